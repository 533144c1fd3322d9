"""Turns an order into the rolls that it will mean, for both sides."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from solo.combat import ground
from solo.combat.intents import STILL
from solo.games.trader.events import FLYING, Move, Special
from solo.games.trader.fight import actions, enemies, specials
from solo.games.trader.fight.attacks import Attack
from solo.games.trader.fight.execution import CarryOut
from solo.games.trader.fight.forecast import Forecast, forecast
from solo.games.trader.fight.shots import PACES
from solo.games.trader.fight.specials import Try
from solo.games.trader.fight.state import ACTION, GamePlay, Vessel, fight_of, hands_on, is_fighter
from solo.games.trader.fight.worth import Scales

MOST_TARGETS = 3
_UNANSWERED = ("unanswered", enemies.UNANSWERED)
_EASY = ("easy target", enemies.EASY_TARGET)


@dataclass(slots=True)
class Draft:
    """A plan, before it is put into words."""

    plan: CarryOut
    ahead: Forecast
    worth: float
    verb: str  # of the ship's action, if it has one
    foe: Vessel | None  # and its target
    dodging: bool
    second: Vessel | None


class Drafter:
    def __init__(self, play: GamePlay) -> None:
        self.play, self.scales = play, Scales(play)
        self.incoming = enemies.incoming(play)
        self.in_cover = ground.held(play, "cover") is not None
        self._theirs: dict[tuple[bool, bool, bool], list[Attack]] = {}
        self._surer: dict[tuple[int, tuple[int, ...]], list[Attack]] = {}
        # Many plans share the same rolls, and working them out is most of a simulation's time.
        self._plain: dict[tuple[Move, str, bool], Attack] = {}
        self._edge = actions.edge(play)

    @cached_property
    def targets(self) -> list[Vessel]:
        """The most dangerous few, and always the larger ship that is nearest to beaten."""
        danger = {foe.id: 0.0 for foe in fight_of(self.play).foes}
        for attack in self.incoming:
            danger[attack.ship] += attack.expected_points / 50
            if attack.aimed_at:
                danger[attack.ship] += attack.odds
        foes = [foe for foe in fight_of(self.play).foes if not foe.out]
        foes.sort(key=lambda foe: -danger[foe.id])
        leader = max(foes, key=lambda foe: (not is_fighter(self.play, foe), foe.points))
        return foes[:MOST_TARGETS] + [foe for foe in foes[MOST_TARGETS:] if foe is leader]

    def theirs(self, dodging: bool, covered: bool, manoeuvres: bool = True) -> list[Attack]:
        """A head start meets the ship as she is now, and the rest as the plan leaves her."""
        easy = not manoeuvres and fight_of(self.play).still >= STILL
        if (dodging, covered, easy) not in self._theirs:
            early = [attack for attack in self.incoming if not attack.declared]
            late = [attack for attack in self.incoming if attack.declared]
            if easy:
                late = [structs.replace(each, extra=[*each.extra, _EASY]) for each in late]
            self._theirs[dodging, covered, easy] = [
                *enemies.defended(self.play, early, dodging, self.in_cover),
                *enemies.defended(self.play, late, dodging, covered),
            ]
        return self._theirs[dodging, covered, easy]

    def draft(
        self,
        verb: str = "",
        foe: Vessel | None = None,
        shots: int = ACTION,
        dodging: bool = False,
        special: Try | None = None,
        second: Vessel | None = None,
    ) -> Draft:
        """`second` is another ship for the gunner, while the pilot takes `foe`."""
        kind = special.special if special else ""
        moves = actions.VERBS.get(verb, ())
        covered = kind == "cover" or (self.in_cover and "fire" not in moves)
        manoeuvres = any(move in FLYING for move in moves) or bool(special and special.feature)
        theirs = self.theirs(dodging, covered, manoeuvres)
        dodges = any(attack.dodged for attack in theirs)
        ours = self._ours(verb, foe, second or foe, shots, kind == "burn", dodges) if foe else []
        answered = {roll.target for roll in ours if roll.stops_at is not None}
        theirs = self._unanswered(theirs, answered.union(special.stops if special else ()))
        plan = CarryOut(ours=ours, theirs=theirs, shots=shots, special=special)
        ahead = forecast(self.play, plan)
        return Draft(plan, ahead, self.scales.worth(plan, ahead), verb, foe, dodging, second)

    def _unanswered(self, theirs: list[Attack], answered: set[str]) -> list[Attack]:
        """An aimed attack is surer if the plan does not even try to stop it."""
        free = tuple(
            i for i, each in enumerate(theirs) if each.aimed_at and each.ship not in answered
        )
        if not free:
            return theirs
        if (key := (id(theirs), free)) not in self._surer:
            self._surer[key] = [
                structs.replace(each, extra=[*each.extra, _UNANSWERED]) if i in free else each
                for i, each in enumerate(theirs)
            ]
        return self._surer[key]

    def _ours(
        self, verb: str, foe: Vessel, shot_at: Vessel, shots: int, burn: bool, dodges: bool
    ) -> list[Attack]:
        moves, found = actions.VERBS[verb], list[Attack]()
        added = [
            ("pace", PACES[shots]),
            ("flying and firing", actions.AT_ONCE if moves[1:] else 0),
            ("burn", specials.BURN if burn else 0),
        ]
        for move in moves:
            target = shot_at if move == "fire" else foe
            if (key := (move, target.id, dodges)) not in self._plain:
                self._plain[key] = actions.plain_roll(self.play, move, target, dodges)
            roll = self._plain[key]
            extra = [each for each in (added if found else [*added, self._edge]) if each[1]]
            found.append(structs.replace(roll, extra=roll.extra + extra) if extra else roll)
        return found

    def special(
        self, kind: Special, target: str = "", stops: list[str] | None = None, feature: str = ""
    ) -> Try:
        if feature:
            who = hands_on(self.play, "pilot")
        else:
            who = self.play.player if kind == "parley" else specials.specialist(self.play, kind)
        roll = specials.roll_for(self.play, kind, target, feature)
        return Try(
            special=kind, who=who.id, roll=roll, target=target, feature=feature, stops=stops or []
        )
