"""Other things that an unclear line might be, each as a plain line that would be understood."""

from solo.combat.rules import rules_of
from solo.engine import cast
from solo.freeplay import asides
from solo.freeplay.ideas import Idea
from solo.listening import clauses, free_moves, free_narration
from solo.listening.lexicon import Words, noun_kind, of_class, stem, words_of
from solo.listening.naming import is_person_id
from solo.listening.situation import Situation
from solo.listening.utterance import Utterance


def reworded(label: str, line: str) -> Idea:
    return Idea(purpose="reworded", name=label, subject=line)


def of_a_deed(here: Situation, said: Utterance) -> list[Idea]:
    found = [
        *([] if said.to else _taking(here, said.body)),
        *_saying(here, said),
        *_looking(here, said.body),
    ]
    return found[:2]


def of_a_question(here: Situation, asked: Words, looked: bool) -> list[Idea]:
    """Looking at what a question is about, or putting it to someone."""
    named = here.who.addressee_key(asked)
    key = named if is_person_id(named) or named == here.who.other_party() else ""
    key = key or here.who.other_party()
    if not (is_person_id(key) or noun_kind(stem(key)) == "person"):
        key = next((mate.id for mate in cast.mates(here.play)), "")
    found = [] if looked else _looking(here, Words(f"look {asked.text}"))
    if here.who.can_be_addressed(key):
        name = here.who.called(key)
        found.append(reworded(f"Ask {name}", f"talk to {name}: {here.typed[:200]}"))
    return found


def _saying(here: Situation, said: Utterance) -> list[Idea]:
    spoken = bool(said.to) or clauses.only_states(said.body.text)
    key = said.to or (spoken and here.who.other_party()) or here.who.addressee_key(said.body)
    if not here.who.can_be_addressed(key):
        return []
    name = here.who.called(key)
    if not (spoken or here.who.people(said.body) or said.body.has("talking")):
        return []
    words = said.body.text if spoken else ""
    return [
        reworded(
            f"Just {'say it' if words else 'talk'} to {name}",
            f"talk to {name}: {words}".rstrip(": "),
        )
    ]


def _taking(here: Situation, line: Words) -> list[Idea]:
    nouns = [line.spelling(each) for each in line.telling if each in of_class("portable")]
    thing = asides.things(here.play).get(name := here.thing(line))
    if thing and thing.carry and words_of(name).grams & line.grams:
        nouns.insert(0, name.replace("-", " "))
    if (
        not (nouns and (line.has("keeping") or line.says("claiming")))
        or here.held(line)
        or here.play.state.fight
    ):
        return []
    return [reworded(f"Take the {nouns[0]}", f"pocket the {nouns[0]}")]


def _looking(here: Situation, line: Words) -> list[Idea]:
    """A look at a written thing that the line names, or at a plain noun of the scene."""
    if here.play.state.fight or here.who.person_for(thing := here.thing(line)):
        return []
    own = words_of(thing).grams
    nouns = [each for each in line.telling[1:] if noun_kind(each) or each in of_class("portable")]
    named = [each for each in line.telling if each in own] or [
        each for each in nouns if here.mention([each])
    ]
    if own & line.grams:
        name = thing.replace("-", " ")
    elif named:
        name = line.spelling(named[0])
    else:
        return []
    return [reworded(f"Look closer at the {name}", f"examine the {name}")]


def in_free_play(here: Situation, line: Words) -> list[Idea]:
    """The menu's own moves that the line hints at, the likeliest first."""
    found = _endings(here, line)
    if name := free_narration.deadline(line.text):
        found.append(reworded(f"Start a clock: {name}", f"clock {name}"))
    else:
        found += _fight(here, line)
    if goal := free_narration.hinted_goal(line.text):
        found.append(reworded(f"Make it a goal: {goal}", f"thread {goal}"))
    place = free_narration.destination(line.text)
    if not free_narration.is_a_place(place):
        place = free_narration.last_place(line.text)
    if place and not here.who.people(Words(place)):
        found.append(reworded(f"Go there: {place}", f"scene {place}"))
    elif (line.starts("journeying") and not line.has("seeking")) or line.says("leaving"):
        found.append(reworded("Go on to a new scene", "scene"))
    if line.has("summoning") and not goal:
        found.append(reworded("Someone appears", "meet"))
    return found


def _endings(here: Situation, line: Words) -> list[Idea]:
    threads = here.play.state.notebook.threads if line.has("finishing") else []
    named = [each for each in threads if {*words_of(each).telling} & {*line.telling}]
    done = named or (threads[-1:] if line.has("goals") or "job" in line.words else [])
    found = [reworded(f"That ends the thread: {each}", f"close {each}") for each in done[:1]]
    return [*found, reworded("End this adventure", "end")] if line.has("ending") else found


def _fight(here: Situation, line: Words) -> list[Idea]:
    foes = free_moves.enemies_named(here, line)
    hostile = line.has("attacking") or line.has("ambushing")
    if line.says("leaving") and not foes:  # "blast off" shoots nobody
        return []
    if not (hostile or foes) or line.has("beaten") or (not hostile and "'s " in line.text):
        return []
    if not (foes or here.play.state.notebook.threat):
        foes = free_moves.stand_ins(here, line)
    afloat = rules_of(here.play.game).acts_as_one
    label = "Start a fight between ships" if afloat else "Start a fight"
    return [reworded(label, f"fight {foes}".strip())]
