"""What a front end is given after each command. docs/json.md describes it."""

from msgspec import Struct

from solo.engine.events import FightResult
from solo.engine.state import Ending
from solo.narration.drawing import Drawing
from solo.narration.lines import Line, system
from solo.session.position import Position


class Offer(Struct, kw_only=True):
    command: str
    label: str
    hint: str | None
    odds: float | None
    test: str | None


class Fought(Struct):
    result: FightResult
    losses: int


class View(Struct, kw_only=True):
    turn: int
    mission: str
    scene: str | None
    lines: list[Line]
    board: list[str]
    drawing: Drawing | None = None  # the same board with its colours; it is not in the JSON
    status: str
    options: list[Offer]
    typing: bool  # the prompt wants text or dice, and its one option is the default
    ending: Ending | None
    fought: Fought | None = None
    finale: Ending | None = None
    error: str | None
    digest: str


def view_of(
    now: Position, lines: list[Line], plain: bool, ending: Ending | None, error: str | None = None
) -> View:
    offers = []
    for option in (option for option in now.options if option.listed):
        label, hint = now.worded(option)
        odds = None if option.odds is None else round(option.odds, 4)
        offers.append(
            Offer(command=option.command, label=label, hint=hint, odds=odds, test=option.test)
        )
    run, settled = now.state.run, bool(now.decision and now.decision.settled)
    drawing = now.reporter.drawing(now.play) if settled and not plain else None
    board = drawing.as_text() if drawing else now.reporter.board(now.play, plain) if settled else []
    return View(
        turn=now.number,
        mission=run.mission,
        scene=run.scene or None,
        lines=lines,
        board=board,
        drawing=drawing,
        status=now.status(),
        options=offers,
        typing=bool(now.decision and now.decision.takes_text),
        ending=ending,
        error=error,
        digest=now.digest,
    )


def question(now: Position) -> list[Line]:
    asked = now.decision and now.decision.question(now.play)
    return [system(asked)] if asked else []
