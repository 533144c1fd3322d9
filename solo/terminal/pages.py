"""Fits a turn to the terminal, and cuts it into pages if it is still too tall."""

from collections.abc import Sequence

from msgspec import structs

from solo.session.session import Session
from solo.session.view import View
from solo.terminal.layout import Block, Layout, Row
from solo.terminal.tips import Tips

_LEAST_PAGE = 5


def pages_of_turn(session: Session, layout: Layout, tips: Tips) -> list[list[Row]]:
    """The session's last answer, with its tips."""
    now, view = session.now, session.view
    if not session.menu_due:
        return paged(layout, view, False)
    # A first fight comes in two steps: the board and how to read it, and then the plans.
    between = layout.lines(tips.about_board(now) if view.board else [])
    count = len(paged(layout, view, True))
    if count > 1 and view.board and not (between or session.looking or session.plain):
        brief = structs.replace(view, board=now.reporter.brief_board(now.play))
        if (fewer := len(paged(layout, brief, True))) < count:
            view, count = brief, fewer
    room = len(paged(layout, view, True, below=[[]])) == count
    below = layout.lines(tips.tip(now, view, room))
    if session.plain and view.status:
        below += layout.paragraph(view.status, "")
    return paged(layout, view, True, below, between)


def paged(
    layout: Layout, view: View, menu: bool, below: Sequence[Row] = (), between: Sequence[Row] = ()
) -> list[list[Row]]:
    """The loosest setting that takes the fewest pages.

    `below` follows the menu. Any rows `between` the board and the menu end a page.
    """
    height, found = max(_LEAST_PAGE, layout.height), []
    for *told, board, offers in layout.settings(view, menu):
        last = Block([*offers.rows, *below])
        if between:
            pages = pages_of([*told, Block([*board.rows, *between])], height)
            pages += pages_of([last], height)
        else:
            pages = pages_of([*told, board, last], height)
        found.append(pages)
        if len(pages) == 1:
            break
    return min(found, key=len)


def pages_of(blocks: Sequence[Block], height: int) -> list[list[Row]]:
    """A page ends before a heading if that costs no extra page, and otherwise after a paragraph."""
    rows: list[Row] = []
    breaks: dict[int, bool] = {}  # the rows that can begin a page, and whether each is a heading
    for before, block in zip([None, *blocks], blocks, strict=False):
        if before and not before.with_next:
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
