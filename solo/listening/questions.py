"""Questions: answered from the state and what has been told, and only then by the oracle."""

import re

from solo.combat.rules import rules_of
from solo.engine import acquaintance, cast
from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay import asides, oracle
from solo.freeplay.events import Noted
from solo.freeplay.ideas import Weigh
from solo.freeplay.oracle import EVEN
from solo.listening import (
    clauses,
    fight_questions,
    ideas,
    knowledge,
    looking,
    moves,
    recall,
    remarks,
    rewordings,
    status,
    stock,
    talking,
    terms,
)
from solo.listening.lexicon import (
    Words,
    as_written,
    lexicon,
    of_class,
    question_words,
    words_of,
)
from solo.listening.naming import is_person_id
from solo.listening.situation import Meaning, Situation, known
from solo.narration.lines import Line, system
from solo.words import capital, slug

_LONGEST_QUESTION = 100  # characters kept
_ABOUT_A_THING = 0.6  # the share of a question's words that a thing's text must have
_ABOUT_AN_OPTION = 0.9  # the fit at which an option's hint is the answer
_MOST_OF_IT = 0.6  # the share of its words that a sentence must have, to be worth repeating
_TRY_IT = "You would have to try it. Say what you do, and you will see the stakes first."
_A_WAY_TO_TELL = 0.6  # and that at which it is offered as a way to find out


def with_odds(line: Words) -> tuple[int, Words]:
    """The number that a yes needs, and the question without its odds words."""
    parts = line.text.split()
    for length in (3, 2, 1) if parts else ():
        for odds, rest in ((parts[:length], parts[length:]), (parts[-length:], parts[:-length])):
            needs = lexicon().odds.get(slug(" ".join(odds)))
            # In "is he certain?" the word belongs to the question.
            own = odds != parts[:length] and odds[-1].endswith("?") and "likely" not in odds[-1]
            if needs and not own:
                return needs, Words(" ".join(rest).strip(" ,:;"))
    return EVEN, line


def answer(here: Situation, typed: Words, insisted: bool = False) -> Meaning:
    """With `insisted`, the player has called on the oracle by name."""
    needs, line = with_odds(typed)
    if not line.words:
        raise SoloError("Ask what? Put a question, as in: ask likely is the door open?")
    line = clauses.question_in(line)
    if found := (not insisted and of_the_game(here, line)) or status.answer(here, line):
        return found
    asked = line.without(question_words() | of_class("vague"))
    if not insisted and (how := terms.how_to(here, line)):
        return [system(how, lead="Rule")]
    if line.has("the-options") and len(asked.telling) <= 2 and not here.free:
        return looking.of_every_option(here)
    if not insisted and (topic := knowledge.rule_asked_about(here, line, asked)):
        return "rules", topic
    if line.opens_with("open"):
        return _open(here, line, asked) or _unsettled(here, line, asked, insisted)
    if line.opens_with("doubting"):
        # The player is checking their memory, and not asking what is so.
        return known(told) if (told := recall.latest(here, asked)) else ("log", "")
    if line.has("doing-something") and not (here.free or insisted):
        return _ways_to_help(here, asked)
    weighing = {*asked.telling} - {"got"} <= of_class("advice") and asked.has("advice")
    if weighing and (found := _advice(here)):
        return found
    if not (asked.telling or insisted or here.free or here.play.state.fight):
        return "look", ""  # "is anyone here?" is answered by the scene
    if here.open and (thing := stock.written_kit(here, line)):
        return here.aside(asides.Examine(thing))
    if found := _settled(here, line) or _in_the_scene(here, asked, closed=True):
        return found
    if here.play.state.fight and not insisted:
        return fight_questions.otherwise(here, line, asked)
    if (
        line.words[0] == "would"
        and not (here.free or insisted)
        and (plan := looking.of_a_plan(here, asked))
    ):
        return plan
    if (line.has("other-way") or line.words[0] == "would") and not (here.free or insisted):
        return [system(f"Perhaps. {_TRY_IT}")]
    if knowledge.is_written(here, asked) or (
        line.says("third-person") and not (here.free or insisted)
    ):
        return _cannot_tell(here, asked, _so_far(here, line, asked))
    if not insisted and (spoken := remarks.from_anyone(here, asked)):
        return here.aside(*spoken)
    return _rolled(here, line, needs) if here.open or insisted else _cannot_tell(here, asked)


def of_the_game(here: Situation, line: Words) -> list[Line] | None:
    """What a word means, or what was said of something earlier."""
    if found := terms.meaning(here, line):
        return [system(found, lead="Rule")]
    if not line.has("reminding") or here.who.people(line, by_title=False):
        return None
    subject = Words(re.split(r"(?i) (?:about|of|me) ", line.text)[-1])
    return known(told) if (told := recall.about(here, subject)) else None


def _ways_to_help(here: Situation, asked: Words) -> Meaning:
    """For "is there anything we can do for him?": the options that bear on it, if any do."""
    subject = asked.without(of_class("saving") | {"way"})
    if here.play.state.fight or not subject.telling or moves.fits(here, subject, here.listed):
        return looking.of_every_option(here)
    return _cannot_tell(here, subject, "Not by any of the ways that you can see just now.")


def _so_far(here: Situation, line: Words, asked: Words) -> str:
    """What can be said to a yes-or-no question that the mission may answer later."""
    there = line.words[0] in ("any", "anything") or line.words[1:2] == ["there"]
    there |= "can-i-see" in line.written
    there &= not (here.who.people(asked) or line.has("of-odds"))
    if there and not (asked.has("unseen") or here.mention(asked.telling[:1])):
        return "Not that you can see."
    return "There is no sign of it so far." if line.has("noticing") else "You cannot tell yet."


def _settled(here: Situation, line: Words) -> list[Line] | None:
    key, turned = _key(here, line)
    if (earlier := oracle.answer_to(here.play, key)) is None:
        return None
    yes = (earlier.about == "Yes") == (turned == _key(here, Words(earlier.name))[1])
    return known(f"{'Yes' if yes else 'No'}. It is settled: “{earlier.name}” {earlier.about}.")


def _in_the_scene(here: Situation, asked: Words, closed: bool = False) -> Meaning | None:
    """What has been said already, what a look would show, or the option that would tell."""
    wanted = set(asked.telling)
    whole = len(wanted) > 1 or "there" in asked.words[:-1]
    # That a machine is there does not say whether it works.
    every = {*asked.content} - of_class("vague") if closed or not whole else wanted
    if (whole or asked.content[1:]) and (told := knowledge.told(here, every)):
        return known(told)
    if here.free or not wanted:
        return None
    for name, thing in asides.things(here.play).items():
        text = words_of(" ".join((name, *thing.words, *(each.text for each in thing.text))))
        if len(wanted & text.grams) >= max(2, _ABOUT_A_THING * len(wanted)):
            return _all_there_is(here, name)
    fitting = moves.fits(here, asked, here.listed)
    if fitting and fitting[0].covers_most and fitting[0].score >= _ABOUT_AN_OPTION:
        return looking.of_a_plan(here, asked)
    return None


def _all_there_is(here: Situation, thing: str) -> Meaning:
    if not here.open:
        return [system("You cannot tell yet.")]
    return here.aside(asides.Tell(Noted("See for yourself.")), asides.Examine(thing))


def _cannot_tell(here: Situation, asked: Words, opening: str = "You cannot tell yet.") -> Meaning:
    """Says so, with the nearest thing that is known, and offers ways to find out."""
    if spoken := remarks.from_anyone(here, asked):
        return here.aside(*spoken)
    thing = _thing_meant(here, asked) if here.open and not here.play.state.fight else ""
    seen = [asides.Examine(thing)] if thing and not here.who.person_for(thing) else []
    typed = Words(here.typed)
    if seen and (typed.has("apparent") or typed.says("is-there")):
        return _all_there_is(here, thing)
    nearest = "" if seen else knowledge.told(here, set(asked.telling), _MOST_OF_IT, most=2)
    if not (seen or nearest) and (nearest := recall.latest(here, asked)):
        opening = "Nothing more has been said of it."
    if not (seen or nearest or here.free) and (term := terms.mentioned(here, asked)):
        return [system(term, lead="Rule")]
    words = opening + (f" All you have is this: {nearest}" if nearest else "")
    words += " This much you can see:" if seen else ""
    words = f"{stock.named_clocks(here, asked)} {words}".strip()
    if not here.open or here.play.state.fight:
        return [system(words)]
    few = len(here.listed) <= 3
    ways_on = [
        fit.option
        for fit in ([] if here.free else moves.ranked(here, asked)[:2])
        if fit.score >= _A_WAY_TO_TELL or (_finds_out(here, fit.option) and (fit.score or few))
    ]
    offers = ideas.as_listed(ways_on)
    offers[:0] = rewordings.of_a_question(here, asked, looked=bool(seen))
    offers += found.ideas if (found := ideas.to_find_out(here, asked)) else []
    ways = [Weigh(offers, prompt=ideas.TO_FIND_OUT)] if offers else []
    return here.aside(asides.Tell(Noted(words)), *seen, *ways)


def _thing_meant(here: Situation, asked: Words) -> str:
    """A bare "she" is whoever the scene is about."""
    if (thing := here.thing(asked)) or not asked.says("third-person"):
        return thing
    local = here.play.content.story.scene(here.play.state.run.scene).things
    pronouns = {"she", "her"} if {"she", "her"} & {*asked.words} else {"he", "his", "him"}
    for name, written in asides.things(here.play).items():
        if name in local and pronouns & {*words_of(written.text[0].text).words[:3]}:
            return name
    return ""


def _finds_out(here: Situation, option: Option) -> bool:
    return words_of(here.worded(option)[0]).starts("inquiring")


def _key(here: Situation, line: Words) -> tuple[str, bool]:
    """One key for every wording of a question, and whether this wording turns it round."""
    turned, stems = line.says("denying"), []
    skipped = as_written("asking") | as_written("same-question")
    for word, each in zip(line.words, line.stems, strict=True):
        pair = next((row.split() for row in lexicon().opposites if word in row.split()), None)
        if pair:
            turned, each = turned != (word != pair[0]), pair[0]
        if (each in line.content or pair) and word not in skipped:
            stems.append(each)
    local = not stems or not as_written("here").isdisjoint(line.words)
    where = acquaintance.where(here.play) if local else here.play.content.mission.title
    return f"{'-'.join(sorted(set(stems)))[:80]} {slug(where)[:60]}", turned


def _put(here: Situation, step: oracle.Ask | oracle.MakeUp, label: str) -> Option:
    if not here.open:
        raise SoloError("Answer this first; `ask` is for a scene or your turn in a fight.")
    option = here.aside(step)
    option.label = label
    return option


def _rolled(here: Situation, line: Words, needs: int) -> Option:
    question = capital(line.text[:_LONGEST_QUESTION].rstrip("? ")) + "?"
    odds = next(word for word, number in lexicon().odds.items() if number == needs)
    label = question + (f" ({odds.replace('-', ' ')})" if needs != EVEN else "")
    return _put(here, oracle.Ask(needs, _key(here, line)[0], question), label)


def _open(here: Situation, line: Words, asked: Words) -> Meaning | None:
    """An open question that has a plain answer."""
    play, who = here.play, line.opens_with("who")
    people, wanted = here.who.people(asked, by_title=who), set(asked.telling)
    if here.free and people and "look-like" in line.written:
        return _made_up(here, line, asked)
    if people and wanted <= {word for word, _ in people} | of_class("of-a-person"):
        return "who", here.who.name(people[0][1])
    if line.says("their-name") and is_person_id(other := here.who.other_party()):
        return "who", here.who.name(other)
    if line.says("whereabouts") and not wanted:
        return "look", ""
    if here.free and (not wanted or knowledge.table_for(here, line) == "made-up.contents"):
        if line.has("contained") and not knowledge.told(here, wanted):
            return _contents(here)
        if (
            who
            and not line.has("company")
            and not (line.says("who-is-here") and here.who.strangers)
        ):
            return _made_up(here, line, asked)
    sweeping = line.opens_with("what") and wanted <= of_class("surroundings")
    if here.free and sweeping and line.has("in-view") and not line.has("landscape"):
        return looking.around(here)
    of_a_name = line.says("who-is") and len(wanted) <= 3 and not here.thing(asked)
    if who and of_a_name and (told := recall.about(here, asked)):
        return known(told)
    if who and not wanted:
        return ("sheet", "") if "i" in line.words else ("who", "")
    if "know" in line.words and not wanted:
        return "lists", ""
    weighing = line.has("advice") and wanted <= of_class("aims") | of_class("advice")
    weighing |= line.has("likeliest") and wanted <= of_class("aims") | of_class("likeliest")
    if weighing and "did" not in line.words and (found := _advice(here)):
        return found
    circumstance = line.says("of-circumstance")
    if line.has("supposing") and wanted <= of_class("of-odds"):
        return looking.of_every_option(here)
    if play.state.fight and not wanted:
        return fight_questions.otherwise(here, line, asked)
    if wanted <= of_class("aims") and "did" not in line.words and (wanted or not circumstance):
        goal = play.state.run.goal and here.caption(play.beat(play.state.run.goal).goal)
        return known(f"Your goal: {goal}.") if goal and wanted else ("look", "")
    if line.has("weak-spot") and (spoken := remarks.from_anyone(here, asked)):
        return here.aside(*spoken)
    for key, kind in rules_of(play.game).kinds(play.stats).items():
        named = {*words_of(kind.name).stems}
        general = play.state.fight or line.has("weakness") or not here.thing(asked)
        if (
            general
            and not (line.has("numbers") or line.words[0] == "whose")
            and named <= wanted <= named | of_class("weakness")
        ):
            return "sheet", key
    if play.state.fight:
        return fight_questions.otherwise(here, line, asked)
    if len(wanted) < 2 or line.opens_with("explaining") or (here.free and who):
        return None
    told = knowledge.told(here, wanted)
    return known(f"{told} You know no more than that.") if told else None


def _contents(here: Situation) -> Meaning:
    step = looking.contents(here)
    if earlier := oracle.answer_to(here.play, step.key):
        return known(f"Inside: {earlier.about}")
    return _put(here, step, step.question)


def _advice(here: Situation) -> Meaning | None:
    mates = cast.mates(here.play)
    view = (
        talking.view(here, cast.present(here.play, "mate") or mates[0])
        if mates and here.open
        else []
    )
    goal = here.play.state.run.goal and here.caption(here.play.beat(here.play.state.run.goal).goal)
    aim = [asides.Tell(Noted(f"{goal}.", lead="Goal"))] if goal else []
    return here.aside(*aim, *view) if view else None


def _unsettled(here: Situation, line: Words, asked: Words, insisted: bool) -> Meaning:
    """An open question that has no plain answer."""
    if here.held(asked) or (looking.carried(here, asked) and line.has("purpose")):
        return looking.examine(here, asked)
    if here.free:
        if line.opens_with("what") and set(asked.telling) <= of_class("aims"):
            return looking.around(here) if line.has("in-view") else ("look", "")
    elif found := _from_the_mission(here, line, asked, insisted):
        return found
    return _made_up(here, line, asked)


def _from_the_mission(here: Situation, line: Words, asked: Words, insisted: bool) -> Meaning | None:
    """None if the player called on the oracle, and the mission has no answer of its own."""
    if here.open and knowledge.table_for(here, line) == "made-up.name" and here.thing(asked):
        return None
    if line.words[0] == "which" and line.says("of-these"):
        return looking.of_every_option(here)
    if line.has("pricing") and not (insisted or knowledge.told(here, set(asked.telling))):
        return _cannot_tell(here, asked, "Nobody has put a figure on that.")
    if line.opens_with("how") and line.has("faring") and (thing := here.thing(asked)) and here.open:
        clocks = [asides.Tell(Noted(text, lead="Known")) for text in stock.clocks(here).values()]
        return here.aside(asides.Examine(thing), *clocks)
    if line.has("supposing"):
        return looking.of_a_plan(here, asked) or [system(_TRY_IT)]
    fitting = moves.fits(here, asked, here.listed)
    if line.has("of-an-option") and fitting and fitting[0].score >= _A_WAY_TO_TELL:
        return looking.of_a_plan(here, asked)
    choosing = line.words[0] == "which" and "did" not in line.words
    if choosing and (asked.starts("aims") or not here.mention(asked.telling)):
        return looking.of_every_option(here)
    if line.words[0] == "why" and not insisted:
        return _cannot_tell(here, asked, "Nothing so far says why.")
    if line.has("numbers") and not insisted:
        told = knowledge.told(here, set(asked.telling))
        if words_of(told).has("counting"):
            return known(told)
        return _cannot_tell(here, asked, "You cannot get an exact count.")
    if found := _in_the_scene(here, asked):
        return found
    if _is_answered_by_looking(here, line, asked):
        if here.thing(asked) or not (found_in := here.mention(asked.telling)):
            return looking.examine(here, asked)
        return known(f"{found_in[0]} You know no more than that.")
    if not insisted or knowledge.is_written(here, asked):
        return _cannot_tell(here, asked)
    return None


def _is_answered_by_looking(here: Situation, line: Words, asked: Words) -> bool:
    wanted, thing = set(asked.telling), here.thing(asked)
    only_names_it = wanted <= here.who.words_for(thing) | {*asked.telling[-1:]}
    brief = line.opens_with("describing") and len(wanted) <= 2 and line.words[0] != "who"
    return (only_names_it or brief) and bool(thing or here.mention(asked.telling[:1]))


def _made_up(here: Situation, line: Words, asked: Words) -> Meaning:
    """A name, a place, an amount or else three words, which stand if it is asked again."""
    key = f"{line.words[0].removesuffix('s')} {_key(here, asked)[0]}"
    if earlier := oracle.answer_to(here.play, key):
        return known(f"You have asked that. The answer was: {earlier.about.rstrip('.')}.")
    question, table = capital(line.text[:_LONGEST_QUESTION]), knowledge.table_for(here, line)
    if table == "made-up.contents" and (told := knowledge.told(here, set(asked.telling))):
        return known(told)
    return _put(here, oracle.MakeUp(table or "inspiration", key, question), question)
