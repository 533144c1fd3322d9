"""Markdown and Obsidian notes: pipe tables and lists among prose."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile
from statistics import median

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from solo.tables.readers import layouts, lists, markup
from solo.tables.readers.rolls import die_in, name_of, span_of
from solo.tables.table import Table
from solo.words import slug

_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(r"(?s)\A\s*---\r?\n(?=[\w-]+:).*?\n---[ \t\r]*\n")
_COMMENT = re.compile(r"%%[^%]*%%")
_HIGHLIGHT = re.compile(r"(?<!=)==([^=\s][^=\n]*)==")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)$")
_ROLLING = re.compile(r"(?i)\b(roll|random|oracle|table\b|dice:)")
_STEPS = re.compile(r"(?i)\b(steps?|instructions|procedure|how to|in order|contents|to.?do)\b")
_LONGEST_CAPTION = 80
_USUAL_RESULT = 120  # characters; past that, a list that nothing says to roll on is prose


@dataclass
class _Block:
    path: list[str]  # the headings over it, and then its caption
    lead: str  # the prose just before it
    rows: list[list[str]]
    kind: str
    block_id: str = ""
    name: str = field(default="", init=False)

    @property
    def title(self) -> str:
        return self.path[-1] if self.path else ""


def read(text: str, stem: str) -> list[Table]:
    text = _HIGHLIGHT.sub(r"\1", _COMMENT.sub("", _FRONT_MATTER.sub("", text)))
    tree = SyntaxTreeNode(_PARSER.parse(text))
    blocks = list(_Scan().blocks(tree))
    # In a note with next to no prose, every list is there to be rolled on.
    alone = len(blocks) == 1 or all(len(block.lead) < _LONGEST_CAPTION for block in blocks)
    rollable = [block for block in blocks if _tables(block, "t", {}, alone)]
    _name(rollable, stem)
    ids = {block.block_id: block.name for block in rollable if block.block_id}
    return [t for block in rollable for t in _tables(block, block.name, ids, alone)]


def _name(blocks: list[_Block], stem: str) -> None:
    """The nearest heading, under the one above if there are several of that name."""
    paths = [list(dict.fromkeys(filter(None, map(name_of, block.path)))) for block in blocks]
    uses = Counter(path[-1] for path in paths if path)
    for block, path in zip(blocks, paths, strict=True):
        name = ".".join(path[-2:] if path and uses[path[-1]] > 1 else path[-1:])
        block.name = name or name_of(stem) or "table"
    taken: Counter[str] = Counter()
    for block in blocks:
        taken[block.name] += 1
        if (times := taken[block.name]) > 1:
            block.name = name_of(block.block_id) or f"{block.name}-{times}"


def _tables(block: _Block, name: str, ids: dict[str, str], alone: bool) -> list[Table]:
    rows = [[_linked(cell, ids) for cell in row] for row in block.rows]
    dice = die_in(block.title)
    invited = bool(dice or _ROLLING.search(f"{block.title} {block.lead}"))
    if block.kind == "table":
        named = bool(dice or re.search(r"(?i)\b(random|oracle)|dice:", block.title + block.lead))
        if span_of(rows[0][0]) and not all(map(span_of, rows[0])):
            rows.insert(0, [""] * len(rows[0]))  # the first row of results was made the header
        if slug(rows[0][0]) == "roll" and not dice:
            dice = die_in(block.lead[-200:])
        return layouts.tables_in(rows, name, dice, named or (alone and len(rows[0]) == 1))
    lines = [row[0] for row in rows if row[0]]
    if len(lines) < 2 or (not dice and _STEPS.search(f"{block.title} {block.lead[-200:]}")):
        return []
    rolled = bool(lists.rolled_lines(lines))
    short = median(map(len, lines)) <= _USUAL_RESULT
    wanted = {
        "numbers": invited or short,
        "bullets": rolled or bool(dice) or (short and (invited or alone)),
        "lines": rolled,
    }
    if not wanted[block.kind]:
        return []
    return lists.table_of(name, dice or _lead_dice(block, lines), lines)


def _lead_dice(block: _Block, lines: list[str]) -> str:
    """The dice named in the prose before a list ('Roll 2d6'), if they fit the list."""
    dice = die_in(block.lead[-200:])
    return dice if dice == "2d6" and len(lines) == 11 else ""


def _linked(cell: str, ids: dict[str, str]) -> str:
    """Converts Obsidian's Dice Roller code: `dice: 2d6`, or `dice: [[Note#^block]]|Column`."""

    def roll(code: re.Match[str]) -> str:
        formula, _, column = code[1].strip().partition("]]|")
        if markup.is_dice(dice := formula.partition("|")[0].strip()):
            return markup.slot(dice, dice)
        block_id = re.search(r"\^([\w-]+)", formula)
        if block_id is None:
            return formula
        name = ids.get(block_id[1], name_of(block_id[1])) + (f".{slug(column)}" if column else "")
        return markup.slot(name, name.replace("-", " ").replace(".", ": "))

    return markup.clean(re.sub(r"`dice[-+\w]*:([^`]*)`", roll, cell))


def _words(inline: Token | None) -> str:
    pieces = []
    for token in (inline.children or []) if inline else []:
        if token.type == "code_inline" and token.content.startswith("dice"):
            pieces.append(f"`{token.content}`")
        else:
            pieces.append("\n" if token.type.endswith("break") else token.content)
    return "".join(pieces)


def _text(node: SyntaxTreeNode) -> str:
    return "\n".join(_words(each.token) for each in node.walk() if each.type == "inline")


class _Scan:
    """Walks a note, tracking the headings and prose above each table or list."""

    def __init__(self) -> None:
        self.headings: dict[int, str] = {}
        self.caption = self.lead = ""
        self.last: _Block | None = None

    def blocks(self, parent: SyntaxTreeNode) -> Iterator[_Block]:
        for node in parent.children:
            if node.type == "blockquote":
                yield from self.blocks(node)
            elif node.type == "heading":
                level = int(node.tag[1])
                above = {n: title for n, title in self.headings.items() if n < level}
                self.headings = above | {level: markup.clean(_text(node))}
                self.caption = self.lead = ""
            elif node.type == "table":
                rows = [row.children for part in node.children for row in part.children]
                yield self.block("table", [[_text(cell) for cell in row] for row in rows])
            elif node.type == "ordered_list":
                yield self.block("numbers", [[line] for line in _numbered(node)])
            elif node.type == "bullet_list":
                yield self.block("bullets", [[_text(item)] for item in node.children])
            elif node.type in ("paragraph", "fence", "code_block"):
                yield from self.paragraph(node)

    def paragraph(self, node: SyntaxTreeNode) -> Iterator[_Block]:
        text = _text(node) if node.type == "paragraph" else node.content
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if (found := _BLOCK_ID.fullmatch(text)) and self.last:
            self.last.block_id = found[1]
            return
        start = next((place for place, line in enumerate(lines[:3]) if lists.numbered(line)), 0)
        rolled = lists.rolled_lines(lines[start:])
        if prose := " ".join(lines[:start] if rolled else lines):
            self.lead = f"{self.lead[-400:]} {prose}" if prose.startswith("`dice") else prose
            inline = node.children[0].children if node.children else []
            parts = [child.type for child in inline if child.type != "text" or child.content]
            titled = parts == ["strong"] or re.match(r"(?i)table ?[\d.]*[-–—:]|\[!\w+\]", prose)
            if titled and len(prose) <= _LONGEST_CAPTION:
                self.caption = markup.clean(re.sub(r"^\[!\w+\][-+]?", "", prose))
        if rolled:
            yield self.block("lines", [[line] for line in lines[start:]])

    def block(self, kind: str, rows: list[list[str]]) -> _Block:
        path = [*self.headings.values(), *filter(None, [self.caption])]
        self.last = block = _Block(path, self.lead, rows, kind)
        # An id that touches a table or list is parsed as part of its last row.
        if found := _BLOCK_ID.search(rows[-1][0]):
            block.block_id, rows[-1][0] = found[1], rows[-1][0][: found.start()]
        self.caption = self.lead = ""
        return block


def _numbered(node: SyntaxTreeNode) -> Iterator[str]:
    """A list's items with their numbers as typed, unless Markdown was left to count them."""
    typed = [int(item.info or 0) for item in node.children]
    counted = range(typed[0], typed[0] + len(typed))
    numbers = typed if len(set(typed)) == len(typed) else counted
    for number, item in zip(numbers, node.children, strict=True):
        first, *rest = _text(item).split("\n")
        # '3-4. Wolves' is no list item to Markdown, so it joins the one above.
        yield " ".join([f"{number}. {first}", *takewhile(lambda s: not lists.numbered(s), rest)])
        yield from dropwhile(lambda s: not lists.numbered(s), rest)
