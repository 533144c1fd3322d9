"""The captain's calls: the plan, each of the ship's actions, and the loser's fate."""

import re
from typing import ClassVar, Literal

from solo.engine.decision import Decision, Option
from solo.engine.scenes import conclude
from solo.engine.state import Step
from solo.errors import SoloError
from solo.games.trader import moves, swerve
from solo.games.trader.checks import Attempt
from solo.games.trader.events import Booked, Move, Planned, Settled
from solo.games.trader.moves import ACTION, Act
from solo.games.trader.ship import (
    OURS,
    Plan,
    Vessel,
    Voyage,
    chase_of,
    enemies,
    hands_on,
    hull,
    skill_of,
    spec_of,
)
from solo.games.trader.specs import Fate
from solo.words import slug

LASTING = 4  # one in this many Chase Points is still there after the chase

PLANS: dict[Plan, tuple[str, str]] = {
    "run": ("Run for it", "Everything to the pilot, and dodge what would hurt."),
    "fight": ("Stand and fight", "Everything to the gunner, who is not kept waiting by dodges."),
    "board": ("Get alongside", "Close in and stay there. You must be near to board."),
    "weather": (
        "Keep her in one piece",
        "Jam and dodge everything. Each dodge delays your next move.",
    ),
}
_VERBS: dict[str, tuple[list[Move], str]] = {
    "fire": (["fire"], "Fire on {}"),
    "open": (["open"], "Pull away from {}"),
    "close": (["close"], "Close on {}"),
    "both": (["open", "fire"], "Pull away from {}, firing"),
    "strafe": (["close", "fire"], "Close on {}, firing"),
    "ram": (["ram"], "Ram or sideswipe {}"),
}
_SYNONYMS = {
    "fire": ("shoot", "attack"),
    "open": ("run", "manoeuvre", "maneuver", "evade"),
    "ram": ("sideswipe",),
}
_PACES = {"snap": 2, "snap 2": 2, "snap 1": 1, "slow": 4, "slow 1": 4, "slow 2": 5, "slow 3": 6}
_TALK = ("deception", "intimidation", "trader", "command")
_FATES: dict[Fate, str] = {
    "escape": "Leave them behind",
    "board": "Board them",
    "destroy": "Finish them",
}


def plan_option(plan: Plan) -> Option:
    return Option(f"plan {plan}", PLANS[plan][0], SetPlan(plan), PLANS[plan][1], aliases=(plan,))


class Orders(Decision, frozen=True):
    """One order, which every station then works to."""

    idea: ClassVar[str] = "plan"
    improvising: ClassVar[bool] = True

    def waits(self, play: Voyage) -> bool:
        return chase_of(play).plan is None

    def question(self, play: Voyage) -> str:
        return "Everyone is looking at you. What is the plan?"

    def options(self, play: Voyage) -> list[Option]:
        found, fight, chase = [plan_option(plan) for plan in PLANS], spec_of(play), chase_of(play)
        found[2].listed = "board" in _fates(play) and any(
            hull(play, f).scale == "trader" for f in chase.foes
        )
        if fight.parley and not (chase.shooting or chase.parleyed):
            skill = max(_TALK, key=lambda each: skill_of(play, play.player, each))
            value = skill_of(play, play.player, skill)
            talk = Option(
                "parley", "Talk them out of it", Parley(skill), "One try, before any shooting."
            )
            talk.odds, talk.aside = swerve.chance(fight.parley - value), True
            talk.test = f"{play.stats.skills[skill].name} {value} vs {fight.parley}"
            found.insert(0, talk)
        return found

    def advice(self, play: Voyage) -> Option:
        options, fight = self.options(play), spec_of(play)
        if options[0].command == "parley":
            return options[0]
        armoured = any(hull(play, foe).scale == "capital" for foe in enemies(play))
        boarding = _fates(play)[0] == "board"
        return plan_option(
            "weather" if fight.hold else "run" if armoured else "board" if boarding else "fight"
        )


class SetPlan(Step, frozen=True):
    plan: Plan

    def run(self, play: Voyage) -> None:
        chase_of(play).plan = self.plan
        play.emit(Planned(self.plan))


class Parley(Step, frozen=True):
    skill: str

    def run(self, play: Voyage) -> None:
        chase_of(play).parleyed = True
        you, vs = play.player, spec_of(play).parley or 0
        play.then(
            Attempt(you.id, self.skill, skill_of(play, you, self.skill), vs, "parley"), Listen()
        )


class Listen(Step, frozen=True):
    def run(self, play: Voyage) -> None:
        if play.state.outcome.passed:
            play.then(End("parley", None))


class Helm(Decision, frozen=True):
    idea: ClassVar[str] = "fight"
    improvising: ClassVar[bool] = True

    def options(self, play: Voyage) -> list[Option]:
        chase, foes = chase_of(play), sorted(enemies(play), key=lambda foe: -_menace(play, foe))
        verbs = [verb for verb in _VERBS if verb != "ram" or chase.gap == "near"]
        closing = chase.plan == "board" or chase.plan == "fight"
        shown = ("fire", "close", "strafe", "ram") if closing else ("fire", "open", "both", "ram")
        found = []
        for foe in foes:
            for verb in verbs:
                option = _option(play, verb, foe)
                other_sort = verb == "fire" and hull(play, foe).scale != hull(play, foes[0]).scale
                first = all(
                    hull(play, f).scale != hull(play, foe).scale for f in foes[: foes.index(foe)]
                )
                option.listed = verb in shown if foe is foes[0] else other_sort and first
                found.append(option)
        if play.beat(chase.at).fled:
            yielding = Option("yield", "Heave to", End("yielded", "board"), aliases=("surrender",))
            yielding.listed = chase.ours.points >= 20
            found.append(yielding)
        return found

    def typed(self, play: Voyage, text: str) -> Option | None:
        found = re.fullmatch(r"(.*?)\s+((?:snap|slow)(?:\s+\d+)?)", text.casefold())
        if not found:
            return None
        if found[2] not in _PACES:
            raise SoloError("A snap shot takes 2 shots or 1, and going slow adds 1 to 3.")
        for foe in sorted(enemies(play), key=lambda foe: -_menace(play, foe)):
            for verb in _VERBS:
                plain = _option(play, verb, foe)
                if slug(found[1]) in (slug(plain.command), *plain.aliases) and (
                    verb != "ram" or chase_of(play).gap == "near"
                ):
                    option = _option(play, verb, foe, _PACES[found[2]])
                    option.command += f" {found[2]}"
                    return option
        return None

    def advice(self, play: Voyage) -> Option:
        chase = chase_of(play)

        def appeal(option: Option) -> float:
            act = option.step
            assert isinstance(act, Act)
            foe = next(foe for foe in chase.foes if foe.id == act.target)
            points = sum(
                moves.worth(play, chase.ours, foe, m, ACTION, len(act.moves) > 1) for m in act.moves
            )
            wanted = "close" if chase.plan in ("board", "fight") else "open"
            return points * _menace(play, foe) + (wanted in act.moves) * (
                3 if chase.plan == "board" and chase.gap == "far" else 0.1
            )

        return max(
            (option for option in self.options(play) if isinstance(option.step, Act)), key=appeal
        )


def _menace(play: Voyage, foe: Vessel) -> float:
    """Fighters are a nuisance. Of the rest, the one nearest to beaten comes first."""
    return 0.6 if hull(play, foe).scale == "fighter" else 1 + foe.points / 100


def _option(play: Voyage, verb: str, foe: Vessel, shots: int = ACTION) -> Option:
    ours, (each, label) = chase_of(play).ours, _VERBS[verb]
    both, last = len(each) > 1, each[-1]
    lead, vs = moves.margin(play, ours, foe, last, shots, both), moves.defence(play, foe, last)
    names = (verb, *_SYNONYMS.get(verb, ()))
    aliases = (
        *names,
        *(f"{name}-{target}" for name in names for target in (foe.id, slug(foe.name))),
    )
    option = Option(
        f"{verb} {foe.id}", label.format(foe.name), Act(OURS, foe.id, each, shots), aliases=aliases
    )
    option.odds = moves.odds(play, ours, foe, last, shots, both)
    who = hands_on(play, moves.station_for(last))
    fighter = hull(play, foe).scale == "fighter"
    skill, needs = "Guns" if last == "fire" else "Piloting", vs + (moves.SPLASH + 1) * fighter
    test = f"{skill} {lead + vs} vs {needs}"
    points = sum(moves.worth(play, ours, foe, move, shots, both) for move in each)
    option.test = test if who is play.player else f"{who.name}, {test}"
    option.label += "" if fighter else f" (~{points:.0f})"
    return option


def _fates(play: Voyage) -> list[Fate]:
    return spec_of(play).fates or list(_FATES)


class Verdict(Decision, frozen=True):
    """The winner says what becomes of the loser."""

    idea: ClassVar[str] = "fate"
    settled: ClassVar[bool] = False

    def fates(self, play: Voyage) -> list[Fate]:
        chase = chase_of(play)
        big = [foe for foe in chase.foes if hull(play, foe).scale != "fighter"]
        if not big or any(foe.outflown and hull(play, foe).scale == "capital" for foe in big):
            return ["escape"]
        return [fate for fate in _fates(play) if fate != "board" or chase.gap == "near"] or [
            "escape"
        ]

    def waits(self, play: Voyage) -> bool:
        return len(self.fates(play)) > 1

    def run(self, play: Voyage) -> None:
        play.then(End("won", self.fates(play)[0]))

    def question(self, play: Voyage) -> str:
        return "They are beaten, and it is up to you."

    def options(self, play: Voyage) -> list[Option]:
        return [Option(fate, _FATES[fate], End("won", fate)) for fate in self.fates(play)]


class End(Step, frozen=True):
    how: Literal["won", "lost", "held", "parley", "yielded"]
    fate: Fate | None

    def run(self, play: Voyage) -> None:
        chase, books, steps = chase_of(play), play.state.kit, play.state.steps
        while steps and not isinstance(steps.pop(), Chasing):
            pass  # whatever else was due in the chase is dropped
        books.fate, play.state.fight = self.fate or "parley", None
        play.emit(Settled(self.how, self.fate))
        before = books.damage
        books.damage = min(
            20, min(before, chase.ours.points) + max(0, chase.ours.points - before) // LASTING
        )
        if books.damage != before:
            play.emit(Booked("damage", books.damage - before, books.damage))
        conclude(
            play,
            chase.at,
            "fled" if self.how == "yielded" else "lost" if self.how == "lost" else "won",
        )


class Chasing(Step, frozen=True):
    """Lies under a chase's steps, to mark where they stop."""

    def run(self, play: Voyage) -> None:
        pass
