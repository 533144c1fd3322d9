"""The player's one decision a round: an order for the squad, or a job for whoever can do it."""

from collections.abc import Iterator
from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.brutal.events import Did
from solo.games.brutal.fight import attacks, doors, tactics
from solo.games.brutal.fight.harm import die
from solo.games.brutal.fight.jobs import Jobs, Ranked
from solo.games.brutal.fight.state import (
    Figure,
    GamePlay,
    Order,
    fight_of,
    fight_spec,
    figure_of,
    ground,
    in_sight,
    known_foes,
    mark,
    sheet_of,
    side,
)
from solo.games.brutal.sheet import guns
from solo.games.brutal.terrain import INCHES, Cell, inches
from solo.words import joined, slug

MOST_LISTED = 5
PATIENCE = 4  # rounds; whoever comes through the door first comes off worse
THERE = 2  # squares from a mark


class Turn(Decision, frozen=True):
    who: str

    idea: ClassVar[str] = "fight"
    improvising: ClassVar[bool] = True

    def waits(self, play: GamePlay) -> bool:
        return figure_of(play, self.who) is not None

    def question(self, play: GamePlay) -> str | None:
        return None if self.who == play.state.player else f"And {play.people[self.who].name}?"

    def ranked(self, play: GamePlay) -> list[Ranked]:
        figure, whole = figure_of(play, self.who), self.who == play.state.player
        assert figure
        hands, now = side(play, True) if whole else [figure], fight_of(play).round
        able = [each for each in hands if not (each.routed or each.dominated >= now)]
        return [*_orders(play, figure, whole), *Jobs(play, figure, able).all()]

    def options(self, play: GamePlay) -> list[Option]:
        best: dict[str, Ranked] = {}
        for merit, option in self.ranked(play):
            if option.command not in best or merit > best[option.command][0]:
                best[option.command] = (merit, option)
        verbs: list[str] = []
        for merit, option in sorted(best.values(), key=lambda each: -each[0]):
            verb = option.command.split()[0]
            option.listed = merit > 0 and verb not in verbs and len(verbs) < MOST_LISTED
            if option.listed:
                verbs.append(verb)
        return [option for _, option in best.values()]

    def advice(self, play: GamePlay) -> Option:
        return max(self.ranked(play), key=lambda each: each[0])[1]


def mark_name(play: GamePlay, letter: str) -> str:
    return fight_spec(play).marks.get(letter.lower(), f"mark {letter.upper()}")


def stragglers(play: GamePlay, letter: str) -> list[Figure]:
    steps = ground(play).steps_to(mark(play, letter))
    return [
        each for each in side(play, True) if steps[each.cell] > THERE + len(side(play, True)) // 7
    ]


def _orders(play: GamePlay, figure: Figure, whole: bool) -> Iterator[Ranked]:
    field, fight, foes = fight_of(play), fight_spec(play), known_foes(play)
    who, squad = "" if whole else figure.id, side(play, True)
    steps = ground(play).steps_to(figure.cell)
    gap = min((inches(foe.cell, each.cell) for foe in foes for each in squad), default=99)
    shooters = any(
        guns(play.stats, sheet_of(play, foe)) or sheet_of(play, foe).talents for foe in foes
    )
    able = sum(bool(attacks.best_shot(play, each, in_sight(play, each, foes))) for each in squad)
    charging = bool(foes) and not shooters and gap <= 24
    waiting = bool(fight.hold or field.shuttle or fight.shuttle)
    objective = fight.reach or (fight.task.place if fight.task else "")

    def order(
        command: str, text: str, what: Order, goal: Cell | None = None, *aliases: str
    ) -> Option:
        return Option(command, text, Give(who, what, goal), aliases=aliases)

    yield (
        5 if charging else 3 if waiting or not objective else 1,
        order("hold", "Hold here, on overwatch", "hold", None, "overwatch", "wait"),
    )
    pushing = not (waiting or objective) and (field.lull > PATIENCE or fight.unaware)
    pushing &= 2 * able < len(squad)
    yield (
        4.5 if pushing else 0.5,
        order("advance", "Advance on them", "advance", None, "attack", "charge"),
    )
    if any(tactics.nearest_cover(play, each, 3) for each in squad):
        yield (
            4 if shooters and not objective and field.order != "cover" else 0.8,
            order("cover", "Take cover", "cover", None, "take-cover"),
        )
    if doors.door_to_hold(play):
        yield (
            5.5 if (waiting or fight.reach) and gap > 2 * INCHES and charging else 1.2,
            order("door", "Seal the door and hold it", "door", None, "hold-the-door", "hold-door"),
        )
    for letter, cell in ground(play).marks.items():
        key, name = letter.lower(), mark_name(play, letter)
        if key in fight.marks or key in (objective, fight.exit):
            word = slug(name).removeprefix("the-")
            beaten = key == fight.exit and 3 * len(squad) <= len(foes) + 3 and len(foes) > 2
            merit = (
                4.6
                if key == objective
                else 7
                if beaten
                else 0.9
                if key == fight.exit and field.round > 2
                else 0.0
            )
            verb = "Fall back" if key == fight.exit else "Move"
            aliases = (
                f"fall-back-{word}",
                f"move-{word}",
                word,
                *(["fall-back"] if key == (fight.exit or fight.reach) else []),
            )
            yield merit, order(f"go {word}", f"{verb} to {name}, firing", "go", cell, *aliases)
            dash = order(f"run {word}", f"Run for {name}", "run", cell)
            dash.hint = "Twice as far, and nobody shoots."
            yield (
                merit + (0.2 if merit and gap > 24 and not shooters and steps[cell] > 3 else -0.2),
                dash,
            )
    for letter in filter(None, (fight.reach, fight.exit) if whole else ()):
        late = stragglers(play, letter)
        if late and figure not in late and field.goal == mark(play, letter):
            names = joined([play.people[each.id].name for each in late])
            leave = Option(
                "leave",
                f"Go now, without {names if len(late) < 4 else f'the last {len(late)}'}",
                Abandon(letter),
            )
            yield (
                8 if gap <= 2 * INCHES and len(late) <= 2 and letter == fight.reach else 0.6,
                leave,
            )


class Give(Step, frozen=True):
    who: str  # nobody, for the whole squad
    order: Order
    goal: Cell | None

    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        if figure := figure_of(play, self.who):
            figure.order, figure.goal = self.order, self.goal
            return
        field.order, field.goal = self.order, self.goal
        for each in side(play, True) if self.order in ("run", "go") else ():
            if self.order == "run":
                each.watching = 0


class Abandon(Step, frozen=True):
    letter: str

    def run(self, play: GamePlay) -> None:
        for figure in stragglers(play, self.letter):
            fight_of(play).figures.remove(figure)
            play.emit(Did(figure.id, "left-behind"))
            die(play, play.people[figure.id])
        fight_of(play).order, fight_of(play).goal = "run", mark(play, self.letter)
        fight_of(play).leaving = True
