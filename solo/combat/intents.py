"""Which move an enemy declares, and when a boss changes."""

from collections.abc import Collection

from solo.combat.events import Happened
from solo.combat.rules import rules_of
from solo.combat.schema import Move, Phase
from solo.combat.state import Intent, state_of
from solo.engine.play import AnyPlay

STILL = 2  # rounds in one place, after which moves with `when: still` open up
SITUATIONS = ("first", "hurt", "still", "task", "ground")  # and after-MOVE, and not- before any


def next_move(play: AnyPlay, enemy: str, kind: str, situations: Collection[str]) -> Move:
    """Drawn by weight from those that fit. One written for the occasion beats a general one."""
    rules, true = rules_of(play.game), {*situations, *_shared_situations(play, enemy)}
    for moves in (moves_of(play, enemy, kind), rules.usual_moves(play.stats, kind)):
        fitting = [move for move in moves if all(_holds(word, true) for word in move.when)]
        if fitting := [move for move in fitting if move.when] or fitting:
            break
    if len(fitting) == 1:
        return fitting[0]
    return play.dice.weighted("intents", fitting, [move.weight for move in fitting])


def intent_of(move: Move, targets: list[str]) -> Intent:
    return Intent(do=move.do, targets=targets, says=move.says, power=move.power, brings=move.brings)


def moves_of(play: AnyPlay, enemy: str, kind: str) -> list[Move]:
    entered = _phases(play, kind)[: state_of(play).phases.get(enemy, 0)]
    own = rules_of(play.game).kinds(play.stats)[kind].moves
    return next((phase.moves for phase in reversed(entered) if phase.moves), own)


def floor(play: AnyPlay, enemy: str, kind: str) -> float:
    """The least share of its health that an enemy can be left with this round: 0 but for a boss."""
    ahead = _phases(play, kind)[state_of(play).phases.get(enemy, 0) :]
    return ahead[0].health / 100 if ahead else 0.0


def enter_phases(play: AnyPlay) -> None:
    rules, fight = rules_of(play.game), state_of(play)
    for enemy, kind in rules.enemies(play).items():
        entered = fight.phases.get(enemy, 0)
        for phase in _phases(play, kind)[entered : entered + 1]:
            if 100 * rules.health(play, enemy) <= phase.health:
                fight.phases[enemy] = entered + 1
                play.emit(Happened(phase.text, "bosses"))
                if phase.brings:
                    fight.coming.append(phase.brings)


def _phases(play: AnyPlay, kind: str) -> list[Phase]:
    phases = rules_of(play.game).kinds(play.stats)[kind].phases
    return sorted(phases, key=lambda phase: -phase.health) if phases else phases


def _shared_situations(play: AnyPlay, enemy: str) -> list[str]:
    fight = state_of(play)
    last = fight.last_moves.get(enemy)
    facts = {
        f"after-{last}" if last else "first": True,
        "hurt": rules_of(play.game).health(play, enemy) <= 0.5,
        "still": fight.still >= STILL,
        "task": fight.progress > 0,
        "ground": bool(fight.ground),
    }
    return [name for name, true in facts.items() if true]


def _holds(word: str, true: Collection[str]) -> bool:
    return word.removeprefix("not-") not in true if word.startswith("not-") else word in true
