"""Questions about the squad and what has just happened, answered from the state."""

import re

from solo.engine import acquaintance, scenes
from solo.freeplay.purposes import CAME_OFF
from solo.listening import fight_questions, idea_skills, looking, recall, stock
from solo.listening.lexicon import Words, as_written, noun_kind, of_class, question_words, stem
from solo.listening.situation import Meaning, Situation, known
from solo.story.conditions import BONDS
from solo.words import joined, percent

_BEST_AT = re.compile(
    r"(?i)(?:who|which (?:one )?of (?:us|you|them))(?: here)?(?:['’]s| is) (?:the |our |my )?"
    r"(?:best|better|any good) (?!to |for |placed|target|bet|one|friend)(.+)"
)


def answer(here: Situation, line: Words) -> Meaning | None:
    """Of two questions joined by "and", each that the state can answer is answered."""
    parts = [Words(each) for each in re.split(r",? and (?=how|what|is |are |who)", line.text)]
    found = [each for part in parts if (each := _answer(here, part))]
    if found[1:] and all(isinstance(each, list) for each in found):
        return [told for each in found if isinstance(each, list) for told in each]
    return next(iter(found), None)


def _answer(here: Situation, line: Words) -> Meaning | None:
    if "afford" in line.words:
        line = Words("how much money do we have?")
    if text := stock.of_having(here, line) or _of_a_death(here, line):
        return known(text)
    if _is_of_the_past(here, line):
        asked = line.without(question_words())
        return known(told) if (told := recall.latest(here, asked)) else ("log", "")
    if best := _BEST_AT.match(line.text):
        return _of_the_best(here, best[1])
    if text := _of_a_person(here, line) or _of_the_wounded(here, line):
        return known(text)
    if "-".join(line.words[:2]) in ("did-anybody", "did-anyone") and not here.free:
        return known("Not that you know of. `lists` shows what you carry and have learned.")
    if text := _of_the_last_try(here, line):
        return known(text)
    fighting = here.play.state.fight is not None
    if not (fighting and line.has("timing")) and (text := stock.answer(here, line)):
        return known(text)
    if fighting and (found := fight_questions.of_the_fight(here, line)):
        return found
    if line.has("so-far") and (people := here.who.people(line, by_title=False)):
        return "who", here.who.name(people[0][1])
    if here.free and line.has("goals") and line.opens_with("what"):
        return "lists", ""
    if line.opens_with("what") and line.says("mine") and "carrying" in line.words:
        return known(stock.of_one(here, here.play.player))
    if line.has("belongings") and (people := here.who.people(line, by_title=False)):
        owner = here.play.people.get(people[0][1])
        if owner and owner.here and not line.opens_with("who"):
            return known(stock.of_one(here, owner))
    if line.has("so-far") and acquaintance.facts(here.play):
        return "lists", ""
    mine = "my" in line.words[1:3] and len(line.telling) <= 2 and not line.opens_with("why")
    mine &= any(map(line.has, ("belongings", "health", "of-a-sheet"))) or bool(
        looking.carried(here, line) and not fighting
    )
    if mine and not (here.thing(line) or line.has("aims") or line.has("company")):
        return "sheet", ""
    if _asks_who_is_with_us(here, line):
        return "squad", ""
    if _is_about_us(line) and (line.opens_with("what") or line.has("wearing")):
        return of_belongings(line)
    return None


def _of_a_death(here: Situation, line: Words) -> str:
    """'Did I just die?' is a fair question for a clone."""
    if not (line.words[:2] == ["did", "i"] and line.has("life")):
        return ""
    grave = [each.text for each in recall.last_lines(here) if each.tone == "grave"]
    return " ".join((*grave[-2:], here.who.standing(here.play.state.player)))


def _is_of_the_past(here: Situation, line: Words) -> bool:
    """The log says what has happened to the squad, and the oracle must not contradict it."""
    if "-".join(line.words[:2]) in as_written("recalling") and not line.has("having-kit"):
        return True
    done_to_us = line.words[:1] == ["did"] and line.words[-1] in as_written("me-or-us")
    if (done_to_us and "just" in line.words) or line.has("just-now"):
        return True
    kinds = {stem(kind) for kind in here.play.game.enemy_kinds(here.play.stats)}
    of_them = "they" in line.words or line.has("enemies") or bool(kinds & line.grams)
    return (
        bool(here.play.state.run.fought)
        and not here.play.state.fight
        and (line.has("life") or line.says("what-became"))
        and of_them
    )


def _of_the_last_try(here: Situation, line: Words) -> str:
    """The dice have said whether he believes it, and the oracle must not say otherwise."""
    if not (here.free and line.has("succeeding") and line.opens_with("asking")):
        return ""
    latest = "".join(acquaintance.facts(here.play)[-1:])
    settled = latest.endswith(CAME_OFF) and here.play.state.outcome.passed
    brief = len(line.telling) <= 2
    return f"The dice have settled that. {latest}" if settled and brief else ""


def _of_the_best(here: Situation, work: str) -> Meaning:
    """For "who is the best climber?" and "which of us is better at lying?"."""
    play, verb = here.play, re.sub(r"ar\b", "e", re.sub(r"er\b", "", work))
    if not (skill := idea_skills.for_words(play, Words(f"{work} {verb}"))):
        return "squad", ""
    check, name = play.game.improvised_check(skill), play.game.skills(play.stats)[skill].name
    best = scenes.roller(play, check)
    if any(key != best.id for _, key in here.who.people(Words(work))):
        return "squad", ""  # a doctor may be asked for, and the skill be for doctoring papers
    who = "You have" if best is play.player else f"{best.name} has"
    odds = percent(play.game.odds(play, check, best))
    return known(f"{who} the best chance with {name}: {odds} at a usual task.")


def _is_about_us(line: Words) -> bool:
    return line.says("ours") or line.opens_with("how")


def _asks_who_is_with_us(here: Situation, line: Words) -> bool:
    asks = (line.opens_with("who") and line.has("company")) or line.has("headcount")
    elsewhere = "of" in line.words and not line.says("ours")
    return (
        asks
        and not elsewhere
        and (line.has("commanding") or not here.who.people(line, by_title=False))
    )


def of_belongings(line: Words) -> Meaning | None:
    mine = line.says("mine")
    return ("sheet", "") if mine and line.has("belongings") else None


def _of_a_person(here: Situation, line: Words) -> str:
    world = here.play.state.world
    named = here.who.people(line, by_title=False) or here.who.people(line)
    people, rest = [key for _, key in named], line.without(word for word, _ in named)
    if "my" in line.words and line.has("limbs") and not people:
        people.append(here.play.state.player)
    elif "am-i" in line.written and not line.opens_with("where"):
        people.insert(0, here.play.state.player)
    elif people and line.says("me-or-us"):
        people.append(here.play.state.player)
    for bond in BONDS if people[1:] else ():
        asked = stem("know" if bond == "knew" else bond) in rest.grams
        if asked and world.tied(people[0], bond, people[1]):
            return f"Yes. {here.who.name(people[0])} {bond} {here.who.name(people[1])}."
    # As in "holding up" and "make it".
    topic = set(rest.content) - question_words() - {"up", "make"} - of_class("of-odds")
    placed = line.has("presence") or line.opens_with("how-or-where")
    about_health = topic <= frozenset().union(
        *map(of_class, ("limbs", "health", "life", "presence"))
    )
    person = here.play.people.get(people[0]) if people else None
    if here.play.state.fight and person and person.standing == "away":
        return ""  # they may be the enemy, whom the board tells of
    if not (people and about_health and (topic or placed or rest.has("life"))):
        return ""
    name, rows = here.who.name(people[0]), []
    if here.play.state.fight and line.opens_with("where"):
        rows = [row.strip() for row in here.board() if name in row]
    elif here.play.state.fight:
        rows = fight_questions.threats_to(here, name)
    return " ".join((here.who.standing(people[0]), *rows))


def _of_the_wounded(here: Situation, line: Words) -> str:
    play = here.play
    everyone = line.has("anyone") or line.says("who-or-we")
    guests = {each for each in line.content if noun_kind(each) == "person" or each == "either"}
    everyone |= bool(guests) and any(not person.squad for person in play.party())
    rest = set(line.content) - question_words() - guests
    spare = (
        of_class("health")
        | of_class("light")
        | of_class("presence")
        | of_class("anyone")
        | of_class("life")
    )
    everyone &= not (line.opens_with("what") or line.words[-1] in ("there", "here", "inside"))
    health = "doing" in line.words or line.without({"do"}).has("health")
    if not (everyone and (health or line.has("life")) and rest <= spare):
        return ""
    wounded = {cure.patient for cure in play.game.remedies(play)}
    hurt = [p.name for p in play.party() if play.game.hurt(p) or p.id in wounded]
    dead = [play.people[who].name for who in play.state.run.fallen]
    lost = f" Dead: {joined(dead)}." if dead else ""
    if line.has("life"):
        return f"Alive: {joined([person.name for person in play.party()])}.{lost}"
    if play.state.fight and (ship := stock.answer(here, Words("what damage have we?"))):
        return ship
    state = f"Hurt: {joined(hurt)}" if hurt else "Nobody is badly hurt"
    return f"{state}.{lost} `squad` has the numbers."
