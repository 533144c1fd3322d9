"""What an idea can be for: what it promises before the roll, and what it then changes."""

from typing import Literal

from msgspec import structs

from solo.combat.rules import rules_of
from solo.combat.schema import Fight
from solo.combat.state import state_of
from solo.engine import acquaintance, scenes
from solo.engine.game import Remedy
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.freeplay import asides, strangers, threads
from solo.freeplay.draws import draw, draw_new
from solo.freeplay.events import Noted
from solo.freeplay.lists_and_clocks import MoveClock
from solo.story.campaign import FREE
from solo.story.mission import Entry
from solo.words import capital, slug
from solo.world.graph import Node

CAME_OFF = "It came off."  # ends the fact that a successful deed leaves

Purpose = Literal[
    "learn", "get", "win", "recruit", "time", "aid", "prepare", "edge", "deed", "thread"
]

PREPARED_ROUNDS = 2
_PATIENT = "the patient"  # a role that no mission can have, as it is not a slug
_SCENES_SCOUTED = 6


def attempt_key(play: AnyPlay, purpose: str, subject: str) -> str:
    """Marks an attempt that cannot be made twice: one a round, or one a scene for each aim."""
    if play.state.fight:
        return f"idea {play.state.fight.at} {state_of(play).round}"
    return f"idea {purpose} {subject}"


def can_learn(play: AnyPlay) -> bool:
    return play.state.run.mission == FREE or bool(asides.clues(play) or _signs(play))


def _signs(play: AnyPlay) -> Entry | None:
    """The nearest kind of enemy in the mission's graph that the squad has not yet read signs of."""
    story, kinds = play.content.story, rules_of(play.game).kinds(play.stats)
    ahead = [play.state.run.scene]
    for name in ahead:
        if len(ahead) < _SCENES_SCOUTED:
            ahead += [each for each in story.onward(name) if each not in ahead]
        fights = (b.fight for b in story.scene(name).family() if isinstance(b.fight, Fight))
        for wave in (wave for fight in fights for wave in fight.waves() if not wave.when):
            kind, key = kinds[wave.kind], f"signs-{slug(play.content.mission.title)}-{wave.kind}"
            if not acquaintance.has(play, "fact", key):
                return Entry(
                    f"There are signs of the enemy: {kind.name}. {kind.about}".strip(), key
                )
    return None


def pressing_clock(play: AnyPlay) -> tuple[str, str] | None:
    """The key and name of the fullest clock that can be seen and has not run out."""
    run, written = play.state.run, play.content.mission.clocks.items()
    clocks = [(run.clocks[k] / c.size, k, c.name) for k, c in written if not c.hidden]
    if run.mission == FREE:
        clocks = [
            (each.filled / each.size, each.name, each.name) for each in play.state.notebook.clocks
        ]
    running = [clock for clock in clocks if 0 < clock[0] < 1]
    return max(running)[1:] if running else None


def remedy(play: AnyPlay, patient: str) -> Remedy | None:
    return next((each for each in play.game.remedies(play) if each.patient == patient), None)


def promise(play: AnyPlay, purpose: Purpose, subject: str, name: str) -> str:
    match purpose:
        case "learn":
            return f"Look for {name}" if name else "Find something out"
        case "get":
            return "Turn up something useful"
        case "win":
            gain = "hear what they know" if strangers.secret(play, subject) else "gain an edge"
            return f"Win {name} over, and {gain}"
        case "recruit":
            return f"Talk {name} into joining you"
        case "time":
            return f"Gain time: {name} -1"
        case "aid":
            cure = remedy(play, subject)
            return f"See to {name}: {cure.does if cure else 'no change'}"
        case "prepare":
            return f"Be ready: an edge for the next fight's first {PREPARED_ROUNDS} rounds"
        case "edge":
            when = "this round" if play.state.fight else "on the next roll"
            return f"“{name}”, for an edge {when}" if name else f"Your own idea: an edge {when}"
        case "deed":
            return "Roll to see if it comes off"
        case "thread":
            return f"Make progress: {name}"


def fulfil(play: AnyPlay, purpose: Purpose, subject: str, name: str, by: AnyPerson) -> None:
    match purpose:
        case "learn":
            _learn(play, name)
        case "get":
            acquaintance.acquire(play, "thing", draw_new(play, "thing", "thing"))
        case "win":
            _win(play, subject, name)
        case "recruit":
            strangers.enrol(play, play.people[subject])
        case "time":
            own = play.state.run.mission == FREE
            play.then(MoveClock(subject, -1) if own else scenes.TickClock(subject, -1))
        case "aid":
            _aid(play, subject, by)
        case "prepare":
            play.state.run.prepared = PREPARED_ROUNDS
            ready = f"The next fight's first {PREPARED_ROUNDS} rounds start with an edge."
            play.emit(Noted(ready, lead="Ready"))
        case "edge":
            play.shift_edge(1)
        case "deed":
            acquaintance.acquire(play, "fact", Entry(f"{name} {CAME_OFF}"))
        case "thread":
            play.then(threads.Advance(subject, 1))


def _learn(play: AnyPlay, sought: str) -> None:
    if play.state.run.mission == FREE:
        lead = sought and Entry(f"A lead on {sought}. {draw(play, 'made-up.lead')}")
        acquaintance.acquire(play, "fact", lead or draw_new(play, "fact", "clue"))
        play.then(*threads.advance_latest(play))
    elif found := asides.clues(play):
        play.then(asides.Once(found[0].at))
    elif signs := _signs(play):
        acquaintance.acquire(play, "fact", signs)


def _win(play: AnyPlay, subject: str, name: str) -> None:
    """`subject` is a person's id, or the name of someone who is only in the scene's prose."""
    world = play.state.world
    if person := play.people.get(subject):
        acquaintance.tie(play, person, "hates", play.player, made=False)
        acquaintance.tie(play, person, "trusts", play.player)
        if strangers.secret(play, subject):
            play.then(strangers.Confide(subject))
            return
    else:
        key, where = (
            f"person:{slug(f'{subject} {play.content.mission.title}')}",
            acquaintance.where(play),
        )
        world.add(key, Node("person", name, history=[f"Won over: {where}."]))
        world.tie(key, "trusts", play.state.player)
        play.emit(Noted(f"{capital(name)} trusts you.", lead="Tie"))
    play.shift_edge(1)


def _aid(play: AnyPlay, subject: str, by: AnyPerson) -> None:
    if (cure := remedy(play, subject)) is None:
        return
    patient = play.people.get(subject, play.player)
    play.state.run.roles[_PATIENT] = patient.id
    play.emit(Noted(f"{patient.name if subject else 'The ship'}: {cure.does}.", lead="Aid"))
    if subject and play.game.hurt(patient):
        acquaintance.tie(play, by, "saved", patient)
    play.game.apply_effect(play, structs.replace(cure.effect, who=_PATIENT))
