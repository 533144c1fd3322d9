"""Answers that change who rolls for an idea, or with which skill."""

import re

from msgspec.structs import replace

from solo.engine import scenes
from solo.engine.state import AnyPerson
from solo.engine.step import Option
from solo.freeplay.ideas import Idea, Weigh, check_for
from solo.listening import clauses, descriptions, idea_skills, pending
from solo.listening.idea_reader import by_other_means
from solo.listening.lexicon import Words, of_class
from solo.listening.situation import Situation

_HANDED_TO = re.compile(r"(?i)\b(?:let|have) (the \w+) (?:do|try|handle|roll|have|take)\b")
_ASKED_FOR = re.compile(r"(?i)\b(?:can|could) (\w+) (?:do|say|try|roll|handle) (?:it|that|the)\b")
_MOST_BESIDES = 4  # telling words, in a line that is about the skill


def with_another_skill(here: Situation, line: Words) -> Option | None:
    """'Can I use Bluff for that?' asks for the same idea's stakes with that skill."""
    if not (skill := idea_skills.named(here.play, line)):
        return None
    people = here.who.people(line, by_title=False)
    spare = idea_skills.words_for(here.play, skill) | of_class("of-dice") | of_class("handing-over")
    rest = line.without(spare | {word for word, _ in people})
    if rest.telling[_MOST_BESIDES:]:
        return None
    ideas, meant = pending.question(here).ideas, descriptions.best_of(here, rest)
    named = [idea for idea, each in zip(ideas, pending.offered(here), strict=True) if each is meant]
    rolled = filter(None, (_as_a_roll(here, idea) for idea in (*named, *ideas)))
    if not (idea := next((each for each in rolled if each.purpose != "aid"), None)):
        return None
    if idea.skill == skill:
        return None
    best = scenes.roller(here.play, here.play.game.improvised_check(skill))
    who = here.play.state.player if line.says("about-myself") or "i" in line.words else best.id
    who = next((key for _, key in people if here.play.people.get(key) in here.play.party()), who)
    return pending.ask_instead(here, Weigh([replace(idea, skill=skill, who=who)], ideas))


def _as_a_roll(here: Situation, idea: Idea) -> Idea | None:
    """An idea whose skill and roller can be changed. A written option becomes other means."""
    if idea.purpose == "listed":
        return by_other_means(here, pending.question(here).written(here.play, idea))
    return idea if idea.skill else None


def by_roller(here: Situation, line: Words) -> Option | None:
    """'Let Reyes do it' and 'I'll do it myself'."""
    if found := _of_two_rollers(here, line):
        return found
    if asking := _ASKED_FOR.search(line.text):
        first = pending.offered(here)[0]
        return if_not_theirs(here, Words(f"but {asking[1]}"), first)
    parts, spare = clauses.phrases(line.text), of_class("noises") | of_class("plain-yes")
    for part in parts:
        others = (each for each in parts if each is not part and not clauses.is_statement(each))
        if any(each.without(spare).telling for each in others):
            continue
        by_title = _HANDED_TO.search(part.text)  # "let the scout do it", but not "let's scout"
        named = here.who.people(part, by_title=bool(by_title))
        named = named or (here.who.by_description(Words(by_title[1])) if by_title else [])
        if by_title and not named and any(idea.skill for idea in pending.question(here).ideas):
            prompt = f"Nobody here goes by “{by_title[1]}”. Name someone, or choose:"
            return pending.ask_instead(here, replace(pending.question(here), prompt=prompt))
        who = here.play.people.get(named[0][1]) if named else here.play.player
        bare = Words(re.sub(r"(?i)\bdo the \w+ing\b", "do it", part.text))
        rest = set(bare.without(word for word, _ in named).telling) - of_class("handing-over")
        handing = "myself" in part.words or (named and part.has("handing-over"))
        if who and handing and not rest - of_class("asking"):
            return _theirs(here, who) or _handed_to(here, who, pending.question(here).ideas)
    return None


def if_not_theirs(here: Situation, line: Words, chosen: Option) -> Option | None:
    """'The first, but let Reyes do it', where the roll is someone else's."""
    who, offered = _meant_to_roll(here, line), pending.offered(here)
    if not (who and chosen.test and chosen in offered) or who.name in chosen.label + chosen.test:
        return None
    ideas = pending.question(here).ideas
    idea = ideas[offered.index(chosen)]
    if who is here.play.player and idea.who in ("", who.id):
        return None
    prompt = f"That roll cannot be handed to {who.name}. Do it all the same?"
    return _handed_to(here, who, [idea]) or pending.ask_instead(here, Weigh([idea], ideas, prompt))


def _meant_to_roll(here: Situation, line: Words) -> AnyPerson | None:
    """Whoever follows a "but", or outside a fight is told to do it."""
    if "myself" in line.words:
        return here.play.player
    people = (here.play.people.get(key) for _, key in here.who.people(line, by_title=False))
    who = next((each for each in people if each and each.here), None)
    told = who and line.text.startswith(f"{who.name},") and not here.play.state.fight
    return who if told or "but" in line.words else None


def _of_two_rollers(here: Situation, line: Words) -> Option | None:
    """If the same idea is offered in two pairs of hands, a name is enough."""
    ideas = pending.question(here).ideas
    mentioned = {key for _, key in here.who.people(line, by_title=False)}
    same = [idea for idea in ideas if pending.is_among(idea, ideas[:1])]
    named = [idea for idea in same if idea.who in mentioned]
    if same[1:] and len(named) == 1 and not line.says("negations") and "?" not in line.text:
        return pending.offered(here)[ideas.index(named[0])]
    return None


def _theirs(here: Situation, who: AnyPerson) -> Option | None:
    for idea, option in zip(pending.question(here).ideas, pending.offered(here), strict=True):
        if idea.who == who.id or who.name in f"{here.worded(option)[0]} {option.test}":
            return option
    return None


def _handed_to(here: Situation, who: AnyPerson, among: list[Idea]) -> Option | None:
    rolled = filter(None, (_as_a_roll(here, idea) for idea in among))
    idea = next((each for each in rolled if each.subject != who.id), None)
    if not (idea and who.here and check_for(here.play, idea).who in scenes.ROLLERS):
        return None
    return pending.ask_instead(
        here, Weigh([replace(idea, who=who.id)], pending.question(here).ideas)
    )
