"""Free play's own moves in the player's words: going somewhere, meeting, fighting, a new aim."""

import re

from solo.engine.step import Option, Step
from solo.freeplay import asides, lists_and_clocks, strangers
from solo.freeplay.draws import LONGEST_ENTRY
from solo.freeplay.events import Noted
from solo.freeplay.ideas import Narrate
from solo.listening import answers, clauses, free_narration, recall
from solo.listening.lexicon import Words, known_words, of_class, stem, words_of
from solo.listening.naming import head_words, is_person_id
from solo.listening.situation import Situation
from solo.words import capital, spelled, with_article

_ADDRESSING = re.compile(
    r"(?i)\b(?:(?:talk|speak|chat|word|call out|call|shout|hello|hi|myself|wave) (?:to|with)"
    r"|wave|beckon|summon|asks?|greet|question|interrogate|approach|tell) "
    r"((?:the|an?|that|this|one of the) .+)"
)
_SPOKEN_TO = re.compile(
    r"(?:(?:^|[\"“])(?!\w+ly, (?:I|we) )(?=\w+[,!] )|, (?=\w+\?)"
    r"|\b(?:ask|tell|greet|offer|confront|threaten|promise|meet"
    r"|(?:talk|speak|call out|shout) (?:to|with)) )([A-Z][a-z]+)\b"
)
_TIMING = re.compile(
    r"(?i)\b(?:an?|new) (?:\w+ )?(?:clock|countdown|timer) "
    r"(?:\w+ing )?(?:for|on|called|until|to) (.+)"
)
_SEVERAL = 3  # how many a bare plural means


def move(here: Situation, line: Words) -> Option | None:
    assert here.decision
    play, text = here.play, line.text.strip()
    if command := _fight(here, line):
        return here.decision.typed(play, command) if " " in command else _listed(here, command)
    if found := _gives_what_is_wanted(here, line):
        return found
    if line.has("ending") and not line.has("finishing"):
        return _listed(here, "end")
    first = "" if play.state.notebook.threads else free_narration.hinted_goal(here.typed)
    if goal := free_narration.stated_goal(text) or first:
        return here.decision.typed(play, f"thread {goal}")
    if (timed := _TIMING.search(text)) and not line.starts("looking"):
        name = timed[1] if Words(timed[1]).telling else "time running out"
        return here.decision.typed(play, f"clock {capital(name).rstrip('.!')}")
    if found := _journey(here, line) or to_meet(here, line) or called_by_name(here, text):
        return found
    if line.says("going-there") and (place := _place_told_of(here)):
        return here.decision.typed(play, f"scene {place}")
    if (entry := free_narration.newcomer(text)) and lists_and_clocks.has_room(play, "person"):
        return here.aside(strangers.Meet(entry, speaks=True))
    if line.has("newcomer") and line.has("meeting") and not here.who.people(line, by_title=False):
        return _listed(here, "meet")
    if line.has("next-scene"):
        return _listed(here, "scene")
    if line.has("waiting-to-see"):
        return _listed(here, "event")
    return here.aside(Narrate(text[:LONGEST_ENTRY])) if _is_narration(here, line) else None


def _gives_what_is_wanted(here: Situation, line: Words) -> Option | None:
    """Handing a stranger the very thing that they asked for takes no roll."""
    who = here.who.addressee_key(line) or here.who.other_party()
    things = {
        each for each in words_of(strangers.want(here.play, who)).telling if each in line.grams
    }
    things -= of_class("giving")
    if not (line.has("handing") and things) or line.has("bargaining") or line.has("promising"):
        return None
    if here.play.state.world.tied(who, "trusts", here.play.state.player):
        return None
    held = [asides.PutDown(key, who)] if (key := here.held(line)) else []
    told = [strangers.Confide(who)] if strangers.secret(here.play, who) else []
    thanks = asides.Tell(Noted("", "stranger.given", who=who))
    return here.aside(*held, thanks, asides.Feel(who, "trusts"), *told)


def _is_narration(here: Situation, line: Words) -> bool:
    """A statement of how things are. With someone listening, "it is cold" may be said to them."""
    if not line.words[2:] or enemies_named(here, line):
        return False
    if free_narration.hinted_goal(line.text) or free_narration.deadline(line.text):
        return False
    if line.has("finishing") and here.play.state.notebook.threads:
        return False
    if re.match(r"(?!I |We |It |You |That |This )[A-Z][\w'’]+ (?:is|was|has|had|are) ", line.text):
        return True
    if not clauses.only_states(line.text):
        return False
    unheard = line.words[0] in ("it", "its") and not asides.last_addressed(here.play)
    personal = line.says("yours")
    return (line.opens_with("narrating") or unheard) and not (personal or line.has("attacking"))


def _journey(here: Situation, line: Words) -> Option | None:
    """A new scene, unless the line only crosses the room to someone or something."""
    assert here.decision
    place = free_narration.destination(line.text)
    named = here.who.people(Words(place), by_title=False) and not re.search("['’]s ", place)
    if not place or named:
        return None
    rest = Words(line.text.partition(place)[2])
    nearby = not line.written.isdisjoint({"over-to", "up-to"}) and rest.words[:1] == ["and"]
    person = free_narration.person_in(place) and not free_narration.is_a_place(place)
    if person or (nearby and rest.has("talking")):
        return _meet(here, place, rest)
    if nearby or not free_narration.is_a_place(place):
        return None
    return here.decision.typed(here.play, f"scene {place}")


def to_meet(here: Situation, line: Words) -> Option | None:
    """Speaking to "the cook" makes them a stranger, with a name and a want."""
    found = _ADDRESSING.search(line.text)
    before = Words(line.text[: found.start()] if found else "")
    if any(strangers.want(here.play, key) for _, key in here.who.people(before, by_title=False)):
        return None  # "I promise Reyes a word with the colonel" is said to Reyes
    if not found or (
        found[0].lower().startswith("tell") and not free_narration.person_in(found[1])
    ):
        return None  # "tell the Republic" brings nobody on
    return _meet(here, found[1], Words(line.text[found.start() :]))


def called_by_name(here: Situation, text: str) -> Option | None:
    """Speaking to "Crandle", whom the player or the oracle has only mentioned, brings them on."""
    names = (
        each for each in _SPOKEN_TO.finditer(text) if stem(each[1].lower()) not in known_words()
    )
    found = next((each for each in names if not here.who.people(Words(each[1]))), None)
    if not (found and lists_and_clocks.has_room(here.play, "person")):
        return None
    entry, speech = (
        _told_of(here, found[1]) or found[1],
        text[found.start() :].removeprefix(found[1]),
    )
    return here.aside(strangers.Meet(entry, speaks=True), *_reply(here, found[1], Words(speech)))


def _place_told_of(here: Situation) -> str:
    """The place that the oracle or a lead has named last."""
    said = " ".join(line.text for line in recall.last_lines(here))
    found = re.findall(r"(?:Try|points to|leads to|try next:|direction of) ([^.]+)\.", said)
    return found[-1][:80] if found else ""


def _told_of(here: Situation, word: str) -> str:
    """The entry for someone whom the oracle has named, so that they are not made up twice."""
    answered = (n.about for n in here.play.state.world.nodes.values() if n.kind == "answer")
    entries = (each.rstrip(".") for each in answered if re.match(r"[A-Z]\w+, an? ", each))
    return next(
        (each for each in entries if stem(word.lower()) in head_words(each.replace(",", "", 1))), ""
    )


def _reply(here: Situation, key: str, speech: Words) -> list[Step]:
    """A newcomer's answer to whatever they were asked as they were met."""
    asked = answers.question_of(speech, speech.without(Words(key).stems))
    if not (asked.reported or "?" in speech.text) or asked.words.has("wanting"):
        return []
    later = asides.Tell(Noted("", "talk.holds-back", here.who.called(key)))
    return answers.by_the_oracle(here, key, asked) or [later]


def _meet(here: Situation, phrase: str, speech: Words) -> Option | None:
    about = free_narration.person_in(phrase, surely=True)
    met = is_person_id(here.who.addressee_key(Words(about))) or Words(about).has("anyone")
    if not about or met or not lists_and_clocks.has_room(here.play, "person"):
        return None
    key = about.split()[-1]
    entry = _told_of(here, key) or f", {with_article(about)}"
    return here.aside(
        strangers.Meet(entry, speaks=True), *_reply(here, entry.partition(",")[0] or key, speech)
    )


def _listed(here: Situation, command: str) -> Option:
    return next(option for option in here.listed if option.command == command)


def _kinds(here: Situation, line: Words) -> list[str]:
    every = here.play.game.enemy_kinds(here.play.stats)
    kinds = [kind for kind in every if stem(kind) in line.grams]
    # "Patrol fighters" are of one kind, though both words name one.
    return [a for a in kinds if not any(f"{stem(a)}-{stem(b)}" in line.grams for b in kinds)]


def enemies_named(here: Situation, line: Words) -> str:
    """The enemies that a line names, as `fight` takes them."""
    foes = [f"{kind}:{count_of(line, stem(kind).split('-')[0])}" for kind in _kinds(here, line)]
    return " ".join(foes[-3:])


def stand_ins(here: Situation, line: Words) -> str:
    """As many of the game's usual lone enemy as a line seems to tell of."""
    usual = words_of(here.play.content.tables["free.rival"].rows[0].text)
    kind = next(iter(_kinds(here, usual)), "")
    numbers = [n for n in range(2, 11) if spelled(n) in line.words]
    count = numbers[0] + (line.words[1:2] == ["and"]) if numbers else 1
    return f"{kind}:{count}" if kind and not line.has("monsters") else ""


def _fight(here: Situation, line: Words) -> str:
    """The command for a fight that the line starts, or tells of."""
    play = here.play
    several = any(count_of(line, stem(kind).split("-")[0]) > 1 for kind in _kinds(here, line))
    hostile = line.has("attacking") or line.has("ambushing") or line.starts("harming")
    several |= line.starts("enemies")
    hostile &= not line.starts("travelling") or line.has("enemies")
    theirs = not line.opens_with("ours") or bool(
        re.search(r"(?i)(?:\b(?:but|when|as)|, and) ", line.text)
    )
    if not (hostile or (several and line.has("arriving") and theirs)):
        return ""
    listed = {person.id: person for person in strangers.listed(play)}
    for _, key in here.who.people(line):
        if key in listed and (line.starts("attacking") or line.starts("harming")):
            return f"fight {listed[key].name}"
    foes = enemies_named(here, line)
    if play.state.notebook.threat and (foes or line.has("enemies") or not line.telling[1:]):
        return "fight"
    return f"fight {foes}".strip() if foes or line.has("enemies") or line.has("ambushing") else ""


def count_of(line: Words, kind: str) -> int:
    at = line.stems.index(kind)
    numbers = {spelled(n): n for n in range(1, 11)} | {str(n): n for n in range(1, 31)}
    numbers |= {"couple": 2, "pair": 2, "few": 3, "some": 3, "pack": 4}
    stated = [numbers[word] for word in line.words[max(0, at - 3) : at] if word in numbers]
    if stated:
        return stated[-1]
    return _SEVERAL if line.words[at].endswith("s") else 1
