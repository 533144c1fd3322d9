"""The player's choice of the ship's action."""

import re
from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Option
from solo.errors import SoloError
from solo.games.trader.events import Move
from solo.games.trader.fight import attacks
from solo.games.trader.fight.attacks import ACTION, Act
from solo.games.trader.fight.endings import End
from solo.games.trader.fight.state import OURS, GamePlay, Vessel, enemies, fight_of, hands_on, hull
from solo.words import slug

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


class ShipTurn(Decision, frozen=True):
    idea: ClassVar[str] = "fight"
    improvising: ClassVar[bool] = True

    def options(self, play: GamePlay) -> list[Option]:
        chase, foes = fight_of(play), sorted(enemies(play), key=lambda foe: -_menace(play, foe))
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

    def typed(self, play: GamePlay, text: str) -> Option | None:
        found = re.fullmatch(r"(.*?)\s+((?:snap|slow)(?:\s+\d+)?)", text.casefold())
        if not found:
            return None
        if found[2] not in _PACES:
            raise SoloError("A snap shot takes 2 shots or 1, and going slow adds 1 to 3.")
        for foe in sorted(enemies(play), key=lambda foe: -_menace(play, foe)):
            for verb in _VERBS:
                plain = _option(play, verb, foe)
                if slug(found[1]) in (slug(plain.command), *plain.aliases) and (
                    verb != "ram" or fight_of(play).gap == "near"
                ):
                    option = _option(play, verb, foe, _PACES[found[2]])
                    option.command += f" {found[2]}"
                    return option
        return None

    def advice(self, play: GamePlay) -> Option:
        chase = fight_of(play)

        def appeal(option: Option) -> float:
            act = option.step
            assert isinstance(act, Act)
            foe = next(foe for foe in chase.foes if foe.id == act.target)
            points = sum(
                attacks.worth(play, chase.ours, foe, m, ACTION, len(act.moves) > 1)
                for m in act.moves
            )
            wanted = "close" if chase.plan in ("board", "fight") else "open"
            return points * _menace(play, foe) + (
                (3 if chase.plan == "board" and chase.gap == "far" else 0.1)
                if wanted in act.moves
                else 0
            )

        return max(
            (option for option in self.options(play) if isinstance(option.step, Act)), key=appeal
        )


def _menace(play: GamePlay, foe: Vessel) -> float:
    """Fighters are a nuisance. Of the rest, the one nearest to beaten comes first."""
    return 0.6 if hull(play, foe).scale == "fighter" else 1 + foe.points / 100


def _option(play: GamePlay, verb: str, foe: Vessel, shots: int = ACTION) -> Option:
    ours, (each, label) = fight_of(play).ours, _VERBS[verb]
    both, last = len(each) > 1, each[-1]
    lead, vs = attacks.margin(play, ours, foe, last, shots, both), attacks.defence(play, foe, last)
    names = (verb, *_SYNONYMS.get(verb, ()))
    aliases = (
        *names,
        *(f"{name}-{target}" for name in names for target in (foe.id, slug(foe.name))),
    )
    option = Option(
        f"{verb} {foe.id}", label.format(foe.name), Act(OURS, foe.id, each, shots), aliases=aliases
    )
    option.odds = attacks.odds(play, ours, foe, last, shots, both)
    who = hands_on(play, attacks.station_for(last))
    fighter = hull(play, foe).scale == "fighter"
    skill, needs = (
        "Guns" if last == "fire" else "Piloting",
        vs + (attacks.SPLASH + 1 if fighter else 0),
    )
    test = f"{skill} {lead + vs} vs {needs}"
    points = sum(attacks.worth(play, ours, foe, move, shots, both) for move in each)
    option.test = test if who is play.player else f"{who.name}, {test}"
    option.label += "" if fighter else f" (~{points:.0f})"
    return option
