"""Cuts a turn that is taller than the terminal into pages."""

from collections.abc import Sequence

from solo.terminal.layout import Block, Row


def pages_of(blocks: Sequence[Block], height: int) -> list[list[Row]]:
    """A page ends before a heading if that costs no extra page, and otherwise after a paragraph."""
    rows: list[Row] = []
    breaks: dict[int, bool] = {}  # the rows that can begin a page, and whether each is a heading
    for before, block in zip([None, *blocks], blocks, strict=False):
        if before and not before.heading:
            breaks[len(rows)] = block.heading
        rows += block.rows
    pages, top = [], 0
    while len(rows) - top > height:
        near = [at for at in breaks if top < at <= top + height]
        scenes = [at for at in near if breaks[at] and len(rows) - at <= height]
        cut = max(scenes or near, default=top + height)
        pages.append(rows[top:cut])
        top = cut
    return [*pages, rows[top:]]
