"""Chases, as the shared round sees them. Each of the ship's actions gets a plan."""

from collections.abc import Mapping

from solo.combat.rules import Ending, Plan, Rules
from solo.combat.schema import Move, Reinforcement, Wave
from solo.combat.state import Intent
from solo.engine.step import Option, Step
from solo.games.trader import events, schema
from solo.games.trader.checks import Attempt
from solo.games.trader.fight import endings, moves, plans, single_actions
from solo.games.trader.fight.enemies import SITUATIONS, declare
from solo.games.trader.fight.shots import RollInitiative
from solo.games.trader.fight.state import (
    ACTION,
    BEATEN_AT,
    OURS,
    FightState,
    GamePlay,
    Vessel,
    enemies,
    fight_of,
    fight_spec,
    hull,
    is_fighter,
    skill_of,
    system_penalty,
    vessel_of,
)
from solo.games.trader.fight.stations import BridgeActs
from solo.games.trader.sheet import OUR_CLASS
from solo.games.trader.stats import Ship, Stats

_DESCRIPTIONS = {name: rule.does for name, rule in moves.MOVES.items()}


class TraderRules(Rules[GamePlay, Stats]):
    kinds_key = "ships"
    moves = _DESCRIPTIONS
    situations = SITUATIONS
    uses = ("hazard", "sling", "cover")
    places = ()
    round_name = "exchange"
    acts_as_one = True

    def kinds(self, stats: Stats) -> Mapping[str, Ship]:
        return stats.ships

    def usual_moves(self, stats: Stats, kind: str) -> list[Move]:
        return moves.usual_moves(stats.ships[kind])

    def enemies(self, play: GamePlay) -> dict[str, str]:
        return {foe.id: foe.kind for foe in enemies(play)}

    def health(self, play: GamePlay, enemy: str) -> float:
        foe = vessel_of(play, enemy)
        if is_fighter(play, foe):
            return 1.0
        return max(0.0, 1 - foe.points / BEATEN_AT[hull(play, foe).scale])

    def new_state(self, play: GamePlay, at: str) -> FightState:
        spec, supplies = play.beat(at).fight, play.state.supplies
        assert isinstance(spec, schema.Fight)
        ours = Vessel(id=OURS, name=supplies.ship, kind=OUR_CLASS, points=supplies.damage)
        return FightState(at=at, ours=ours, gap=spec.gap, shots={OURS: 0})

    def spawn(
        self, play: GamePlay, wave: Wave | Reinforcement, names: list[tuple[str, int]]
    ) -> None:
        chase, block = fight_of(play), play.stats.ships[wave.kind]
        if isinstance(wave, schema.Wave):
            title, aim = wave.name, wave.aim
        else:
            # Help that is drawn in wants what the hunters want, so the story's endings still fit.
            title, aim = "", next((foe.aim for foe in chase.foes if foe.aim != "flee"), None)
        for key, number in names:
            name = title if title and wave.count == 1 else f"{title or block.name} {number}"
            chase.foes.append(Vessel(id=key, name=name, kind=wave.kind, aim=aim or block.aim))
            # One that comes in the middle of a sequence joins the count on the ship's shot.
            chase.shots[key] = max(0, chase.shots.get(OURS, 0))
        play.emit(events.Arrived([foe.name for foe in chase.foes[-len(names) :]]))

    def begin(self, play: GamePlay) -> None:
        start, foes = fight_spec(play).start, enemies(play)
        if start == "ambush":
            play.then(Surprise())
        elif start == "wary" and foes:
            # Science can always stand in for Mind to detect a ship.
            who = max(play.squad(), key=lambda person: skill_of(play, person, "science"))
            value, extra = skill_of(play, who, "science"), [system_penalty(play, "science")]
            vs, to = max(hull(play, foe).piloting for foe in foes), "see them coming"
            play.then(Attempt(who.id, "science", value, vs, "detect", extra, True, to), Surprise())

    def mid_round(self, play: GamePlay) -> bool:
        return fight_of(play).shots.get(OURS, 0) > 0

    def round_title(self, play: GamePlay) -> str:
        chase = fight_of(play)
        return f"Sequence {chase.round}, shot {chase.shots[OURS]}"

    def begin_round(self, play: GamePlay) -> None:
        chase = fight_of(play)
        chase.posted, chase.results = False, []
        # An edge is for the ship's next roll, which may not come in this round.
        play.state.run.edge, chase.edge = chase.edge, 0
        play.then(BridgeActs())
        if not self.mid_round(play):
            play.then(RollInitiative())

    def declare(self, play: GamePlay, enemy: str) -> Intent:
        return declare(play, vessel_of(play, enemy))

    def plans(self, play: GamePlay) -> list[Plan]:
        return plans.open_plans(play)

    def quiet_round(self, play: GamePlay) -> Step | None:
        return plans.quiet_round(play)

    def single_actions(self, play: GamePlay) -> list[Option]:
        return single_actions.options(play)

    def typed(self, play: GamePlay, text: str) -> Option | None:
        return single_actions.typed(play, text)

    def resolve(self, play: GamePlay) -> None:
        """The plan has brought the enemy's moves with it, so only the bridge can be left."""
        last = fight_of(play).round == fight_spec(play).hold
        if not (self.mid_round(play) or last or endings.ending(play)):
            play.then(BridgeActs())

    def ending(self, play: GamePlay) -> Ending | None:
        return endings.ending(play)

    def finish(self, play: GamePlay, ending: Ending) -> list[Step]:
        return endings.finish(play, ending[0])


class Surprise(Step, frozen=True):
    """They start near, and the ship loses an action's shots."""

    def run(self, play: GamePlay) -> None:
        chase, ambush = fight_of(play), fight_spec(play).start == "ambush"
        if ambush or not play.state.outcome.passed:
            chase.shots[OURS], chase.gap, chase.shooting = -ACTION, "near", ambush
            play.emit(events.Surprised())


RULES = TraderRules()
