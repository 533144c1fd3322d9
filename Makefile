PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test bench

play: .venv/.play
	@$(BIN)/solo

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m compileall -q solo
	$(BIN)/pytest -q -n auto --maxprocesses 8

bench: .venv/.dev
	$(BIN)/python bench/speed.py

.venv/.play: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.dev: .venv/.play
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev]"
	@touch $@
