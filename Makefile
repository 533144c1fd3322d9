PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint pytest bench

play: .venv/.play
	@$(BIN)/solo

# Side by side, since the linters use one core.
test: .venv/.dev
	$(MAKE) --no-print-directory -j2 lint pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: .venv/.dev
	$(BIN)/python -m compileall -q solo
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal

# For one measure: make bench MEASURE=launching
bench: .venv/.dev
	$(BIN)/python bench/speed.py $(MEASURE)

.venv/.play: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.dev: .venv/.play
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev]"
	@touch $@
