"""A chase, shot by shot, until one side has too many Chase Points."""

from solo.engine.conditions import holds
from solo.engine.standing_orders import directed
from solo.engine.step import Step
from solo.games.trader import events
from solo.games.trader.checks import Attempt
from solo.games.trader.fight import attacks, stations
from solo.games.trader.fight.endings import Chasing, End, Verdict
from solo.games.trader.fight.menu import ShipTurn
from solo.games.trader.fight.plans import Orders
from solo.games.trader.fight.state import (
    OURS,
    FightState,
    GamePlay,
    Vessel,
    enemies,
    fight_of,
    fight_spec,
    hull,
    skill_of,
    vessel_of,
)
from solo.games.trader.schema import Fate, Fight
from solo.games.trader.sheet import BRIDGE, OUR_CLASS
from solo.games.trader.stats import Aim

_CHOICES: dict[Aim, Fate] = {"catch": "board", "kill": "destroy", "flee": "escape"}


def start(play: GamePlay, fight: Fight, at: str) -> None:
    supplies = play.state.supplies
    ours = Vessel(id=OURS, name=supplies.ship, kind=OUR_CLASS, points=supplies.damage)
    waves = [index for index, wave in enumerate(fight.ships) if holds(play, wave.when)]
    play.state.fight = FightState(at=at, ours=ours, gap=fight.gap, waves=waves)
    _arrive(play, 1)
    play.then(Begin(), Count(), Chasing())
    if fight.start == "wary" and enemies(play):
        # Science can always stand in for Mind to detect a ship.
        who = max(play.squad(), key=lambda person: skill_of(play, person, "science"))
        vs = max(hull(play, foe).piloting for foe in enemies(play))
        play.then(
            Attempt(who.id, "science", skill_of(play, who, "science"), vs, "detect", [], True)
        )


def resume(play: GamePlay) -> None:
    chase = fight_of(play)
    play.then(Count(), Chasing())
    if chase.round == 0 or OURS not in chase.shots:
        play.then(Sequence(), *([Orders()] if chase.foes else []))
    elif enemies(play) and not chase.ours.out:
        play.then(ShipTurn() if chase.plan else Orders())


def _arrive(play: GamePlay, sequence: int) -> None:
    chase, waves, before = fight_of(play), fight_spec(play).ships, len(fight_of(play).foes)
    for index in [index for index in chase.waves if waves[index].round <= sequence]:
        chase.waves.remove(index)
        wave, block = waves[index], play.stats.ships[waves[index].kind]
        for _ in range(wave.count):
            initial = wave.kind[0]
            number = chase.seen[initial] = chase.seen.get(initial, 0) + 1
            name = (wave.name or block.name) + (
                f" {number}" if wave.count > 1 or not wave.name else ""
            )
            chase.foes.append(
                Vessel(
                    id=f"{initial}{number}", name=name, kind=wave.kind, aim=wave.aim or block.aim
                )
            )
    if chase.foes[before:]:
        play.emit(events.Arrived([foe.name for foe in chase.foes[before:]]))


class Begin(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        chase, start = fight_of(play), fight_spec(play).start
        if start == "ambush" or (start == "wary" and not play.state.outcome.passed):
            chase.shots[OURS], chase.gap, chase.shooting = (
                -attacks.ACTION,
                "near",
                start == "ambush",
            )
        play.then(Sequence(), *[Orders()] if chase.foes else [])


class Sequence(Step, frozen=True):
    """Everyone rolls initiative. Shots overspent in the last sequence come off it."""

    def run(self, play: GamePlay) -> None:
        chase = fight_of(play)
        chase.round += 1
        chase.asked = chase.posted = False
        _arrive(play, chase.round)
        speeds = {v.id: hull(play, v).acceleration for v in (chase.ours, *enemies(play))}
        crew = (person for person in play.squad() if person.sheet.station in BRIDGE)
        speeds = {person.id: person.sheet.attributes["reflexes"] for person in crew} | speeds
        chase.shots = {
            key: play.roll(1, 6, key, "initiative")[0] + speed + min(0, chase.shots.get(key, 0))
            for key, speed in speeds.items()
        }
        shots = [
            (k if k in play.people else vessel_of(play, k).name, n) for k, n in chase.shots.items()
        ]
        play.emit(events.SequenceBegan(chase.at, chase.round, shots))


class Count(Step, frozen=True):
    """Whoever is on the highest shot acts. Ties go to the bridge, then the ship, then the enemy."""

    def run(self, play: GamePlay) -> None:
        chase, fight, foes = fight_of(play), fight_spec(play), enemies(play)
        active = {OURS, *(foe.id for foe in foes), *(person.id for person in play.squad())}
        shots = {key: shot for key, shot in chase.shots.items() if key in active and shot > 0}
        if chase.ours.out:
            leader = max(foes or chase.foes, key=lambda foe: hull(play, foe).frame)
            play.then(End("lost", _CHOICES[leader.aim]))
        elif not foes and not chase.waves:
            play.then(Verdict())
        elif foes and shots:
            play.then(_turn(play, max(shots, key=shots.__getitem__)), self)
        elif fight.hold and chase.round >= fight.hold:
            play.then(End("held", "escape"))
        else:
            play.then(Sequence(), self)


def _turn(play: GamePlay, key: str) -> Step:
    chase = fight_of(play)
    if key == OURS:
        return ShipTurn()
    if who := play.people.get(key):
        # The player is asked once a sequence, and otherwise works to the plan like the rest.
        if directed(play, who) and (who.controlled or not chase.posted):
            chase.posted |= who is play.player
            return stations.Post(key)
        duty, reason = stations.choose(play, who)
        play.emit(events.Decided(key, reason))
        return stations.Work(key, duty)
    return _enemy_move(play, vessel_of(play, key))


def _enemy_move(play: GamePlay, foe: Vessel) -> attacks.Act:
    """A captain does whatever their ship is best at, among the things that serve their aim."""
    chase = fight_of(play)
    serving: dict[Aim, list[events.Move]] = {
        "catch": ["close", "ram"],
        "kill": ["fire", "ram"],
        "flee": ["open"],
    }
    scale, choices = hull(play, foe).scale, serving[foe.aim]
    choices = (
        ["fire"] if scale == "capital" or (scale == "fighter" and foe.aim != "flee") else choices
    )
    desperate = chase.shooting and foe.points >= 15
    choices = [*choices, "fire"] if desperate else choices
    choices = [move for move in choices if move != "ram" or chase.gap == "near"]
    best = max(
        choices, key=lambda move: attacks.worth(play, foe, chase.ours, move, attacks.ACTION, False)
    )
    play.emit(events.Decided(foe.name, "heavier" if best == "ram" else foe.aim))
    return attacks.Act(foe.id, OURS, [best])
