"""Tells looks, talk, ideas, the oracle's answers and changes to the world."""

from solo.engine.events import Event, Gained, Learned, Mourned, Tied
from solo.freeplay import conversation
from solo.freeplay.events import Answered, Examined, Noted, Replied, Tried
from solo.narration.teller import Teller
from solo.words import capital, percent

_LOOKS_KEPT = 4


def tell(teller: Teller, event: Event) -> None:
    play = teller.play
    match event:
        case Examined():
            written = play.content.story.scene(event.scene) if event.scene else play.content.mission
            card = teller.drawer.deal(f"{event.scene}/{event.name}", event.passages)
            teller.add("story", teller.fill(written.things[event.name].text[card].text, event.cast))
            teller.memory.looks = [*teller.memory.looks, teller.lines[-1]][-_LOOKS_KEPT:]
        case Noted():
            _note(teller, event)
        case Replied():
            _reply(teller, event)
        case Mourned():
            occasion = conversation.grief(play, event.who, event.dead)
            _reply(teller, Replied(event.who, occasion, play.people[event.dead].name))
        case Learned():
            teller.add("system", capital(event.fact), "good", "Known")
        case Gained():
            lead = "Have" if event.held else "Gone"
            teller.add("system", capital(event.thing), "good" if event.held else "", lead)
        case Tied():
            verb = event.bond if event.made else f"no longer {event.bond}"
            who, other = (teller.name(each) for each in (event.who, event.other))
            verb = verb.removesuffix("s") if event.who == teller.you else verb
            teller.add("system", capital(f"{who} {verb} {other}."), lead="Tie")
        case Tried():
            teller.story("idea.works" if event.passed else "idea.fails", who=play.people[event.who])
        case Answered():
            _tell_answer(teller, event)


def _note(teller: Teller, note: Noted) -> None:
    if note.lead:
        teller.add("system", note.text, lead=note.lead)
        return
    who = teller.play.people.get(note.who, "")
    row = teller.draw(note.table, who=who, subject=note.subject) if note.table else ""
    teller.add("story", f"{note.text} {row}".strip())


def _reply(teller: Teller, reply: Replied) -> None:
    who = teller.play.people[reply.who]
    table = teller.own_table(who, f"talk-{reply.occasion}") or f"talk.{reply.occasion}"
    parts = {"other": reply.other, "subject": reply.subject, "choice": reply.choice}
    teller.add("speech", teller.draw(table, who=who, **parts))


def _tell_answer(teller: Teller, answer: Answered) -> None:
    word = "yes" if answer.yes else "no"
    chance = percent((21 - answer.needs) / 20)
    teller.add("roll", f"[{answer.roll}] vs {answer.needs} ({chance} yes).", lead="Oracle")
    table = f"{word}-{answer.shade}" if answer.shade else word
    if answer.speaker:
        teller.add("speech", teller.draw(f"spoken.{table}", subject=answer.speaker))
    else:
        teller.story(f"oracle.{table}")
    if answer.twist:
        teller.story("oracle.twist")
