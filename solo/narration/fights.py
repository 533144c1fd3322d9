"""Tells and shows what every game's fights share: turning points, ground, and an enemy's sheet."""

from collections import Counter
from collections.abc import Iterable

from solo.combat import events, ground, intents, rounds
from solo.combat.rules import rules_of
from solo.combat.schema import Move, Reinforcement, Wave
from solo.combat.state import Intent, spec_of, state_of
from solo.engine.events import Event
from solo.engine.play import AnyPlay
from solo.narration.lines import Line, system
from solo.narration.teller import Teller
from solo.words import capital, counted, counted_in_words, joined, times

_WIDEST_ROW = 77
_SITUATIONS = {
    "still": "if you stand still",
    "not-still": "if you have moved",
    "first": "as its first move",
    "hurt": "once it is hurt",
    "task": "once your work has begun",
    "ground": "while there is ground to wreck",
}


def tell(teller: Teller, event: Event) -> None:
    match event:
        case events.RoundBegan():
            teller.round(event.at, event.title or f"Round {event.round}")
        case events.Happened():
            teller.add("story", teller.caption(event.text))
        case events.GroundLost():
            teller.add("system", f"Lost: {event.name}.", "bad")
        case events.Unperformed():
            who = teller.play.people[event.who]
            verb, _, rest = event.reason.partition(" ")
            teller.add("system", teller.fill(f"{{who {verb}}} {{rest}}", who=who, rest=rest))


def tally(teller: Teller, passed: list[events.RoundPassed]) -> None:
    """How long a run of quiet rounds took, and what it cost the enemy."""
    if not passed:
        return
    spent = counted_in_words(len(passed), rules_of(teller.play.game).round_name)
    text = f"{capital(spent)} {'pass' if passed[1:] else 'passes'}."
    if gone := [kind for each in passed for kind in each.gone]:
        text += f" You finish off: {_by_kind(teller.play, gone)}."
    teller.add("system", text)


def opening(play: AnyPlay) -> bool:
    """Whether the turn ends at a fight's first board, which itself says who has arrived."""
    fight = play.state.fight
    return fight is not None and fight.round == 1 and bool(fight.intents)


def said(intent: Intent, usual: str, targets: str) -> str:
    """An intent on the board: the author's words if there are any, or else the game's."""
    return (intent.says or usual).replace("{target}", targets)


def arrivals(play: AnyPlay, waves: list[Wave | Reinforcement]) -> str:
    return _by_kind(play, (wave.kind for wave in waves for _ in range(wave.count)))


def _by_kind(play: AnyPlay, enemies: Iterable[str]) -> str:
    kinds = rules_of(play.game).kinds(play.stats)
    return ", ".join(times(kinds[kind].name, count) for kind, count in Counter(enemies).items())


def board_notes(play: AnyPlay, more: list[str], brief: bool = False) -> list[str]:
    """The rows under any board: the ground, then the aim, who is coming, and the game's `more`."""
    fight, spec, notes = state_of(play), spec_of(play), []
    if task := spec.work():
        notes.append(f"{capital(task.do)}: {fight.progress} of {task.need}")
    left = (spec.hold or spec.limit or 99) - max(1, fight.round) + 1
    if left < 10:
        notes.append(f"{counted(left, 'round')} {'to hold' if spec.hold else 'left'}")
    if due := rounds.due_next(play):
        notes.append(f"next round: {arrivals(play, due)}")
    here = [
        ground.feature(play, key).name + (" (held)" if how == "held" else "")
        for key, how in fight.ground.items()
    ]
    rows = [f"Here: {' · '.join(here)}" if here and not brief else "", " · ".join(notes + more)]
    rows = [row for row in rows if row]
    if len(" · ".join(rows)) <= _WIDEST_ROW:
        rows = [" · ".join(rows)] if rows else []
    return [f"  {capital(row)}" for row in rows]


def enemy_sheet(play: AnyPlay, kind: str, numbers: str, enemy: str = "") -> list[Line]:
    """`enemy` is the id of one that is in the fight now."""
    rules = rules_of(play.game)
    block = rules.kinds(play.stats)[kind]
    moves = intents.moves_of(play, enemy, kind) if enemy else block.moves
    lines = [system(block.name, "heading")]
    if block.about:
        lines.append(Line("story", block.about))
    lines.append(system(numbers))
    moves = moves or rules.usual_moves(play.stats, kind)
    always = {move.do for move in moves if not move.when}
    told = (_move(rules.moves[m.do], m) for m in moves if not (m.when and m.do in always))
    lines += [system(text, lead="Can") for text in dict.fromkeys(told)]
    if ahead := block.phases[state_of(play).phases.get(enemy, 0) if enemy else 0 :]:
        marks = joined([f"{phase.health}%" for phase in ahead])
        lines.append(system(f"It changes at {marks} of its health. No round takes it past one."))
    return lines


def _move(does: str, move: Move) -> str:
    when = joined([_SITUATIONS.get(word, word.replace("-", " ")) for word in move.when])
    return f"{capital(does)}{f' ({when})' if when else ''}."
