"""Moves that are typed rather than listed, and the reason when one cannot be made."""

import re
from typing import ClassVar

from solo.combat import ground
from solo.engine.decision import Decision
from solo.engine.step import Option
from solo.errors import SoloError
from solo.games.brutal.fight import blasts, plans, psi
from solo.games.brutal.fight.execution import DoJob, GiveOrder
from solo.games.brutal.fight.jobs import Jobs
from solo.games.brutal.fight.manoeuvres import Manoeuvres, Send
from solo.games.brutal.fight.proposal import Proposal
from solo.games.brutal.fight.routes import LEAP
from solo.games.brutal.fight.stand_ins import Board
from solo.games.brutal.fight.state import (
    TEAMS,
    Figure,
    GamePlay,
    Order,
    Pace,
    fight_spec,
    figure_of,
    mark,
    name_of,
    tag,
)
from solo.games.brutal.fight.wording import ids, mark_name, mark_word
from solo.games.brutal.terrain import Cell, inches, square_name
from solo.words import capital, joined, slug

_FILLER = frozenset({"the", "to", "at", "on", "for", "and", "team", "a"})
_MOVING = ("go", "move", "run", "send", "scatter")
_NEEDS = {
    "spray": "That takes a loaded automatic, and two or more of them close together in range.",
    "game-over": "That takes a loaded automatic, and an enemy in sight.",
    "kata": "That takes a psi-monk with WP 4 and CN 6, and an enemy in sight.",
    "sidestep": "That takes some marines on ! squares, and others who are not.",
    "pull-back": "That takes a marine who is being charged, with room to run.",
    "cover": "There is no free cover within four squares of anyone who lacks it.",
    "door": "There is no unsealed door within three squares, between you and them.",
    "bound": "That takes two fireteams, and a fight whose aim is to reach somewhere.",
    "leave": "That is for when you have reached the way out, and others have not.",
    "task": "Either there is no task here, or someone is at it already and `hold` carries on.",
    "mine": "Nobody who can act has a mine.",
    "minefield": "That takes a bought minefield, and it must be laid in the first round.",
    "detonate": "No mine is laid.",
    "apde": "Nobody who can act has an APDE.",
    "sensor": "Nobody who can act has a motion sensor.",
    "scan": "Nobody who can act has a life form sensor.",
    "shuttle": "That takes a comm, and a shuttle that is waiting for the call.",
    "support": "That takes a comm, idle guns with shots left, and a target. Greys have no support.",
    "adjust": "That takes a comm, a barrage that is falling, and a target.",
    "cancel": "That takes a comm, and a barrage that is falling.",
    "heal": "That takes someone hurt, with a medic or a med-kit within two squares.",
    "rally": "That is for someone who is running.",
    "oneness": "That takes the talent, and no Queen within 24 inches.",
    "sense": "That takes the talent, and no Queen within 24 inches.",
}


def single_actions(play: GamePlay) -> list[Option]:
    survey = plans.survey(play)
    return [plans.unweighed(each) for each in (*survey.proposals, *_extras(survey.board, None))]


def _everything(board: Board, alone: Figure | None) -> list[Proposal]:
    return [*plans.proposals(board, alone), *_extras(board, alone)]


def _extras(board: Board, alone: Figure | None) -> list[Proposal]:
    """What can be typed, and is never weighed for the menu."""
    play = board.play
    shooter = alone.id if alone else play.state.player
    moves = Manoeuvres(board, alone)
    found = list(moves.other_places())
    for foe in moves.targets:
        label = f"Pick off {name_of(play, foe)}"
        found.append(Proposal(f"shoot {tag(play, foe)}", label, {shooter: Order(focus=[foe.id])}))
    return found


def typed(play: GamePlay, text: str) -> Option | None:
    plan = _Reader(Board(play), None).read(text)
    return plans.unweighed(plan) if plan else None


class ChooseAction(Decision, frozen=True):
    """For a marine under `control`, once the squad's plan is chosen."""

    who: str

    idea: ClassVar[str] = "fight"

    def waits(self, play: GamePlay) -> bool:
        marine = figure_of(play, self.who)
        return bool(
            marine and marine.actions and not marine.routed and play.people[self.who].controlled
        )

    def question(self, play: GamePlay) -> str:
        return f"And {play.people[self.who].name}?"

    def options(self, play: GamePlay) -> list[Option]:
        marine = figure_of(play, self.who)
        assert marine
        found = [Option("follow", "Keep to the plan", GiveOrder(self.who, marine.order))]
        verbs = ["follow"]
        for plan in _everything(Board(play), marine):
            found.append(option := self.option(play, plan))
            verb = plan.command.split()[0]
            option.listed = plan.offered and verb not in verbs and len(verbs) < 5
            if option.listed:
                verbs.append(verb)
        return found

    def option(self, play: GamePlay, plan: Proposal) -> Option:
        option = plans.unweighed(plan)
        option.step = GiveOrder(self.who, plan.orders.get(self.who, Order()))
        if plan.job:
            option.step = DoJob(plan.job, plan.roll is not None, plan.orders.get(self.who, Order()))
        return option

    def typed(self, play: GamePlay, text: str) -> Option | None:
        plan = _Reader(Board(play), figure_of(play, self.who)).read(text)
        return self.option(play, plan) if plan else None


class _Reader:
    def __init__(self, board: Board, alone: Figure | None) -> None:
        self.board, self.play = board, board.play
        self.moves, self.jobs = Manoeuvres(board, alone), Jobs(board, alone)

    def read(self, text: str) -> Proposal | None:
        """None leaves it to the parser's looser guesses."""
        verb, *rest = [word for word in slug(text).split("-") if word not in _FILLER] or [""]
        if verb in TEAMS or (verb in _MOVING and rest):
            return self.movement([verb, *rest])
        if verb in ("shoot", "focus", "split", *psi.HOSTILE) and rest:
            return self.aimed(verb, rest)
        if verb in ("grenade", "smoke"):
            return self.burst(verb, "-".join(rest))
        if verb == "kata" and rest and (monk := self.jobs.kata_master()):
            return self.kata(monk, "-".join(rest))
        if verb == "use" and not any(
            key.startswith("-".join(rest)) for key in ground.free(self.play)
        ):
            raise SoloError(
                f"The ground left to use is: {joined(list(ground.free(self.play))) or 'none'}."
            )
        need = _NEEDS.get(slug(text)) or _NEEDS.get(verb)
        if need and not any(p.command.startswith(verb) for p in plans.proposals(self.board)):
            raise SoloError(need)
        return None

    def place(self, word: str) -> tuple[Cell, str] | None:
        """A square, a named mark or an enemy, with its name."""
        play, terrain = self.play, self.board.terrain
        if re.fullmatch(r"[0-9]{1,2}[a-z]{1,2}", word):
            cell = next((cell for cell in terrain.squares if square_name(cell) == word), None)
            if cell is None or cell not in terrain.steps_to(self.board.squad[0].cell):
                raise SoloError(f"Nobody can stand on {word}: it is a wall, or off the map.")
            return cell, word
        for letter in fight_spec(play).marks if word else ():
            if mark_word(play, letter).startswith(word):
                return mark(play, letter), mark_name(play, letter)
        foe = next((foe for foe in self.board.foes if tag(play, foe) == word), None)
        return (foe.cell, name_of(play, foe)) if foe else None

    def movement(self, words: list[str]) -> Proposal | None:
        starts = [index for index, word in enumerate(words) if word in TEAMS]
        pace: Pace = "run" if words[0] == "run" else "go"
        if not starts:
            found = self.place("-".join(words[1:]))
            return self.moves.go(found[0], square_name(found[0]), found[1], pace) if found else None
        sends: dict[str, Send] = {}
        for start, end in zip(starts, [*starts[1:], len(words)], strict=True):
            team, *rest = words[start:end]
            if team not in self.moves.teams:
                raise SoloError(f"Nobody in {capital(team)} can take that order.")
            found = self.place("-".join(w for w in rest if w.removesuffix("s") not in _MOVING))
            if found is None:
                raise SoloError(
                    f"Send {capital(team)} where? Give a column and a row, as in `{team} 5c`."
                )
            sends[team] = (team, "run" if {"run", "runs"} & {*rest} else pace, found[0])
        return self.moves.send(list(sends.values()))

    def target(self, word: str) -> Figure:
        play = self.play
        foe = next((foe for foe in self.board.foes if tag(play, foe) == word), None)
        if foe is None:
            known = ids(play, self.board.foes, " ") or "none"
            raise SoloError(f"There is no '{word[:20]}' here. You know of: {known}.")
        if foe not in self.moves.targets:
            raise SoloError(f"Nobody has a line of fire to {name_of(play, foe)} this round.")
        return foe

    def aimed(self, verb: str, rest: list[str]) -> Proposal | None:
        if not all(re.fullmatch(r"[a-z][0-9]+", word) for word in rest):
            return None
        foes = [self.target(word) for word in rest]
        if verb == "split":
            if len(foes) != 2:
                raise SoloError("Name one enemy for Blue and one for Green, as in `split h1 h2`.")
            return self.moves.split(*foes)
        if verb not in psi.HOSTILE:
            plan = self.moves.focus_on(foes)
            plan.command = f"focus {ids(self.play, foes, ' ')}"
            return plan
        for who in self.jobs.able:
            if verb in self.board.facts[who.id].sheet.talents:
                reason = psi.obstacle(self.play, who, verb, foes[0]) or "it is out of their sight"
                raise SoloError(f"{capital(name_of(self.play, who))} cannot: {reason}.")
        raise SoloError("Nobody who can act has that talent.")

    def kata(self, monk: Figure, word: str) -> Proposal:
        cell = found[0] if (found := self.place(word)) else None
        near = cell and self.board.terrain.steps_to(monk.cell)[cell] <= LEAP
        if not (cell and near and self.board.sight.clear(monk.cell, cell)):
            raise SoloError("Gun-kata goes up to two squares in a straight line, as in `kata 5c`.")
        return self.jobs.kata(monk, cell)

    def burst(self, verb: str, word: str) -> Proposal:
        if not (items := self.jobs.rounds(verb == "smoke")):
            raise SoloError(
                f"Nobody who can act has {'smoke' if verb == 'smoke' else 'a grenade'}."
            )
        if (found := self.place(word)) is None:
            raise SoloError(f"At what? Give an enemy, a place or a square, as in `{verb} 9c`.")
        for item in items:
            if plan := self.jobs.lob(item, found[0], word, found[1]):
                return plan
        gap = min(inches(each.cell, found[0]) for each in self.board.squad)
        if verb != "smoke" and any(gap <= blasts.area_of(self.play, item) for item in items):
            raise SoloError(f"{capital(found[1])} is too near: the burst would catch a marine.")
        raise SoloError(f"{capital(found[1])} is out of range.")
