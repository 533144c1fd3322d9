"""The moment at which a fight turns."""

from solo.combat import ground
from solo.combat.events import Happened
from solo.combat.rules import rules_of
from solo.combat.schema import TurningPoint
from solo.combat.state import spec_of, state_of
from solo.engine.play import AnyPlay

SMALLEST = 3  # a fight with fewer enemies is over too soon to be dealt one


def deal(play: AnyPlay) -> list[str]:
    spec = spec_of(play)
    if spec.turns is not None:
        return [str(index) for index in range(len(spec.turns))]
    waves = [spec.waves()[index] for index in state_of(play).waves]
    kinds = {wave.kind for wave in waves}
    fitting = [
        key
        for key, each in play.stats.turns.items()
        if (not each.against or kinds.intersection(each.against))
        and (each.after != "progress" or spec.work())
    ]
    big_enough = sum(wave.count for wave in waves) >= SMALLEST or spec.work()
    return [play.dice.pick("ground", fitting)] if fitting and big_enough else []


def happen(play: AnyPlay) -> None:
    """At most one a round, as it ends."""
    fight = state_of(play)
    for key in fight.turns:
        point = _written(play, key)
        if _due(play, point):
            fight.turns.remove(key)
            play.emit(Happened(point.text, "turning-points"))
            if point.brings:
                fight.coming.append(point.brings)
            for name in list(fight.ground) if point.wrecks else ():
                ground.lose(play, name)
            return


def _written(play: AnyPlay, key: str) -> TurningPoint:
    own = spec_of(play).turns
    return play.stats.turns[key] if own is None else own[int(key)]


def _due(play: AnyPlay, point: TurningPoint) -> bool:
    fight = state_of(play)
    match point.after:
        case "half":
            return 2 * len(rules_of(play.game).enemies(play)) <= sum(fight.seen.values())
        case "progress":
            return fight.progress > 0
        case "loss":
            return fight.losses > 0
    return fight.round >= point.round and not rules_of(play.game).mid_round(play)
