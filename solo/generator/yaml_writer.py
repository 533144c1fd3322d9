"""Writes a mission as YAML that a person would want to edit."""

from typing import Any

import yaml

_FLOW_WIDTH = 70
_PARTS = (
    "title", "ending", "notes", "do", "command", "hint", "when", "text", "say", "goal",
    "set", "learn", "effect", "tick", "also", "first", "random", "complication", "check",
    "success", "failure", "fight", "won", "fled", "lost", "options", "to", "things",
    "talk", "clues",
)  # fmt: skip


class _Dumper(yaml.CSafeDumper):
    # Our reader takes every scalar as text, so `3` and `yes` need no quotes.
    yaml_implicit_resolvers: dict[Any, Any] = {}

    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > _FLOW_WIDTH else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _short(data: object) -> bool:
    return len(str(data)) <= _FLOW_WIDTH and "text" not in str(data)


def _mapping(dumper: _Dumper, data: dict[str, object]) -> yaml.Node:
    items = list(data.items())
    if "to" in data:
        items.sort(
            key=lambda item: _PARTS.index(item[0]) if item[0] in _PARTS else _PARTS.index("set")
        )
    return dumper.represent_mapping("tag:yaml.org,2002:map", items, _short(data))


def _list(dumper: _Dumper, data: list[object]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", data, _short(data))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _list)


def as_yaml(mission: dict[str, object], comment: str) -> str:
    text = yaml.dump(mission, Dumper=_Dumper, width=96, allow_unicode=True)
    return f"# {comment}\n{text}"
