"""A chase, shot by shot, until one side has too many Chase Points."""

from solo.engine.facts import holds
from solo.engine.state import Step
from solo.engine.steering import directed
from solo.games.trader import bridge, events, moves
from solo.games.trader.checks import Attempt
from solo.games.trader.helm import Helm
from solo.games.trader.plans import Orders
from solo.games.trader.ship import (
    BRIDGE,
    OUR_CLASS,
    OURS,
    Chase,
    Vessel,
    Voyage,
    chase_of,
    enemies,
    hull,
    skill_of,
    spec_of,
    vessel_of,
)
from solo.games.trader.specs import Fate, Fight
from solo.games.trader.stats import Aim
from solo.games.trader.verdict import Chasing, End, Verdict

_CHOICES: dict[Aim, Fate] = {"catch": "board", "kill": "destroy", "flee": "escape"}


def start(play: Voyage, fight: Fight, at: str) -> None:
    books = play.state.kit
    ours = Vessel(id=OURS, name=books.ship, kind=OUR_CLASS, points=books.damage)
    waves = [index for index, wave in enumerate(fight.ships) if holds(play, wave.when)]
    play.state.fight = Chase(at=at, ours=ours, gap=fight.gap, waves=waves)
    _arrive(play, 1)
    play.then(Begin(), Count(), Chasing())
    if fight.start == "wary" and enemies(play):
        # Science can always stand in for Mind to detect a ship.
        who = max(play.squad(), key=lambda person: skill_of(play, person, "science"))
        vs = max(hull(play, foe).piloting for foe in enemies(play))
        play.then(
            Attempt(who.id, "science", skill_of(play, who, "science"), vs, "detect", [], True)
        )


def resume(play: Voyage) -> None:
    chase = chase_of(play)
    play.then(Count(), Chasing())
    if chase.round == 0 or OURS not in chase.shots:
        play.then(Sequence(), *([Orders()] if chase.foes else []))
    elif enemies(play) and not chase.ours.out:
        play.then(Helm() if chase.plan else Orders())


def _arrive(play: Voyage, sequence: int) -> None:
    chase, waves, before = chase_of(play), spec_of(play).ships, len(chase_of(play).foes)
    for index in [index for index in chase.waves if waves[index].round <= sequence]:
        chase.waves.remove(index)
        wave, block = waves[index], play.stats.ships[waves[index].kind]
        for _ in range(wave.count):
            initial = wave.kind[0]
            number = chase.seen[initial] = chase.seen.get(initial, 0) + 1
            name = (wave.name or block.name) + f" {number}" * (wave.count > 1 or not wave.name)
            chase.foes.append(
                Vessel(
                    id=f"{initial}{number}", name=name, kind=wave.kind, aim=wave.aim or block.aim
                )
            )
    if chase.foes[before:]:
        play.emit(events.Arrived([foe.name for foe in chase.foes[before:]]))


class Begin(Step, frozen=True):
    def run(self, play: Voyage) -> None:
        chase, start = chase_of(play), spec_of(play).start
        if start == "ambush" or (start == "wary" and not play.state.outcome.passed):
            chase.shots[OURS], chase.gap, chase.shooting = -moves.ACTION, "near", start == "ambush"
        play.then(Sequence(), *[Orders()] * bool(chase.foes))


class Sequence(Step, frozen=True):
    """Everyone rolls initiative. Shots overspent in the last sequence come off it."""

    def run(self, play: Voyage) -> None:
        chase = chase_of(play)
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

    def run(self, play: Voyage) -> None:
        chase, fight, foes = chase_of(play), spec_of(play), enemies(play)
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


def _turn(play: Voyage, key: str) -> Step:
    chase = chase_of(play)
    if key == OURS:
        return Helm()
    if who := play.people.get(key):
        # The player is asked once a sequence, and otherwise works to the plan like the rest.
        if directed(play, who) and (who.controlled or not chase.posted):
            chase.posted |= who is play.player
            return bridge.Post(key)
        duty, reason = bridge.choose(play, who)
        play.emit(events.Decided(key, reason))
        return bridge.Work(key, duty)
    return _enemy_move(play, vessel_of(play, key))


def _enemy_move(play: Voyage, foe: Vessel) -> moves.Act:
    """A captain does whatever their ship is best at, among the things that serve their aim."""
    chase = chase_of(play)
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
        choices, key=lambda move: moves.worth(play, foe, chase.ours, move, moves.ACTION, False)
    )
    play.emit(events.Decided(foe.name, "heavier" if best == "ram" else foe.aim))
    return moves.Act(foe.id, OURS, [best])
