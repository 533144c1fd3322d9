"""Reads YAML so that every scalar stays as written and knows its line."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from solo.documents import Place as Place
from solo.documents.text import decoded, read_bytes
from solo.errors import ContentError, Problem, SoloError
from solo.words import slug

MOST_DEPTH = 50
MOST_NODES = 1_000_000

_PROSE = (
    "text",
    "say",
    "title",
    "do",
    "hint",
    "goal",
    "aim",
    "blurb",
    "briefing",
    "truth",
    "notes",
    "about",
)
_NEXT_VALUE = re.compile(r"\S")


@dataclass(slots=True)
class Node:
    value: object
    line: int
    children: dict[str | int, "Node"] = field(default_factory=dict)
    size: int = 1
    height: int = 0


_NO_CHILDREN: dict[str | int, Node] = {}


@dataclass
class Document:
    file: str
    data: object
    root: Node | None = None  # a bundled file, or a copy kept in a save, has no lines

    def at(self, place: Place) -> object:
        data = self.data
        for key in place:
            data = data[int(key)] if isinstance(data, list) else as_mapping(data)[str(key)]
        return data

    def mapping(self, *place: str) -> dict[str, object]:
        return as_mapping(self.at(place))

    def problem(self, place: Place, message: str) -> Problem:
        """A problem on the line of `place`, or of its nearest ancestor that is in the file."""
        node = self.root or Node(None, 1)
        for key in place:
            if key in node.children:
                node = node.children[key]
            elif isinstance(key, str):
                alike = (n for k, n in node.children.items() if slug(str(k)) == slug(key))
                node = next(alike, node)
        return Problem(self.file, node.line, message)


def as_mapping(data: object) -> dict[str, object]:
    """A key with nothing under it counts as an empty mapping."""
    if data == "":
        return {}
    if not isinstance(data, dict):
        raise SoloError("expected lines of the form 'name: value' here.")
    return data


def read_text(path: Path) -> str:
    return as_text(read_bytes(path), str(path))


def as_text(raw: bytes, file: str) -> str:
    text = decoded(raw)
    if "\0" in text:
        raise SoloError(f"{file}: this is not a text file. Save it as UTF-8.")
    # Text pasted from a web page has no-break spaces, which YAML does not count as spaces.
    return text.replace("\xa0", " ")


def read(path: Path) -> Document:
    return parse(read_text(path), str(path))


def read_bundled(path: Path) -> Document:
    """Twice as fast as `read`, as it keeps no lines and checks nothing: the tests do that."""
    root = yaml.compose(path.read_text("utf-8"), yaml.CBaseLoader)
    return Document(str(path), _plain(root) if root else "")


def _plain(node: yaml.Node) -> object:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    return list(map(_plain, node.value)) if isinstance(node, yaml.SequenceNode) else node.value


def read_json(path: Path) -> Document:
    """Reads a JSON file. Several top-level values, as in JSON Lines, become a list."""
    text, values, decoder, start = read_text(path), [], json.JSONDecoder(strict=False), 0
    try:
        while found := _NEXT_VALUE.search(text, start):
            value, start = decoder.raw_decode(text, found.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise ContentError(
            [Problem(str(path), error.lineno, f"not valid JSON: {error.msg.removesuffix(' at')}.")]
        ) from error
    except (RecursionError, ValueError) as error:
        raise SoloError(
            f"{path}: a number is too long, or nesting is over {MOST_DEPTH} deep."
        ) from error
    level, count = values, 0
    for _ in range(MOST_DEPTH + 1):
        inside = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [item for items in inside for item in items]
        if (count := count + len(level)) > MOST_NODES:
            raise SoloError(f"{path}: the file is over the limit of 1,000,000 values.")
    if level:
        raise SoloError(f"{path}: nesting is over the limit of {MOST_DEPTH} deep.")
    return Document(str(path), values[0] if len(values) == 1 else values)


def parse(text: str, file: str) -> Document:
    builder = _Builder(file)
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            if isinstance(event, yaml.ScalarEvent) and builder.in_prose and _is_cut(event, text):
                line = event.end_mark.line + 1 if event.end_mark else 1
                raise builder.refusal(
                    line,
                    "' #' starts a comment, which cuts this text short. Put quotes round the text.",
                )
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise builder.refusal(line, f"not valid YAML: {error.problem}. {_advice(error)}") from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise builder.refusal(line, "there is a control character here. Delete it.") from error
    root = builder.root or Node("", 1)
    return Document(file, root.value, root)


def _is_cut(event: yaml.ScalarEvent, text: str) -> bool:
    """Whether unquoted words run on into something like '#9'."""
    end = event.end_mark.index if event.end_mark else 0
    return (
        not event.style
        and bool(event.value)
        and text[end : end + 2] == " #"
        and text[end + 2 : end + 3].isdigit()
    )


def _advice(error: yaml.MarkedYAMLError) -> str:
    if "nesting" in str(error.problem):
        return f"The limit is {MOST_DEPTH} deep."
    if "tab" in str(error.problem) or "cannot start any token" in str(error.problem):
        return "Indent with spaces, not tabs; remove ``` lines; quote text starting with a sign."
    return "Check the indent, and put quotes round text that holds ': ' or starts with { or \"."


class _Builder:
    """Builds nodes from parser events, so that size and depth limits apply while reading."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.root: Node | None = None
        # Each unfinished node, its anchor, and any key (with its line) that awaits a value.
        self.open: list[tuple[Node, str | None, list[tuple[str, int]]]] = []
        self.anchors: dict[str, Node] = {}
        self.count = 0

    @property
    def in_prose(self) -> bool:
        """Whether the next value is a mission's text, or one of a list of them."""
        keys = (waiting[-1][0] for _, _, waiting in reversed(self.open[-2:]) if waiting)
        return next(keys, "").lower() in _PROSE

    def refusal(self, line: int, message: str) -> ContentError:
        return ContentError([Problem(self.file, line, message)])

    def take(self, event: yaml.Event) -> None:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            self.measure(node := Node(event.value, line, _NO_CHILDREN))
            self.attach(node, event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            empty: object = {} if isinstance(event, yaml.MappingStartEvent) else []
            self.measure(node := Node(empty, line, height=1))
            self.open.append((node, event.anchor, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            self.attach(*self.open.pop()[:2])
        elif isinstance(event, yaml.AliasEvent):
            if (old := self.anchors.get(str(event.anchor))) is None:
                raise self.refusal(line, f"*{event.anchor} needs a finished &{event.anchor} above.")
            self.measure(node := Node(old.value, line, old.children, old.size, old.height))
            self.attach(node, None)

    def measure(self, node: Node) -> None:
        self.count += node.size
        if self.count > MOST_NODES:
            raise self.refusal(node.line, "the file is over the limit of 1,000,000 values.")
        if len(self.open) + node.height > MOST_DEPTH:
            raise self.refusal(node.line, f"nesting is over the limit of {MOST_DEPTH} deep.")

    def attach(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node
        if not self.open:
            if self.root and self.root.value and node.value:
                raise self.refusal(node.line, "a second document starts here. Remove the '---'.")
            self.root = node if node.value else self.root
            return
        parent, _, waiting = self.open[-1]
        parent.size += node.size
        parent.height = max(parent.height, node.height + 1)
        if isinstance(parent.value, list):
            parent.children[len(parent.value)] = node
            parent.value.append(node.value)
        elif waiting and isinstance(parent.value, dict):
            key, node.line = waiting.pop()
            parent.children[key] = node
            parent.value[key] = node.value
        elif not isinstance(node.value, str):
            raise self.refusal(node.line, "text that starts with { or [ needs quotes round it.")
        elif node.value == "<<":
            raise self.refusal(node.line, "'<<' merges are not read. Use *NAME for a whole value.")
        elif first := parent.children.get(node.value):
            message = f"'{node.value}' is written twice; it is also on line {first.line}."
            raise self.refusal(node.line, message)
        else:
            waiting.append((node.value, node.line))
