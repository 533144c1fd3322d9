"""A line in a fight that is no question: a look, a word with someone, or the round's move."""

from solo.engine.step import Option
from solo.freeplay import strangers
from solo.listening import (
    fight_moves,
    fight_refusals,
    fight_targets,
    fight_verbs,
    ideas,
    looking,
    moves,
    talking,
)
from solo.listening.lexicon import Words, affirmed, of_class
from solo.listening.situation import Meaning, Situation
from solo.listening.utterance import Utterance

_NEAREST = "It cannot be done just as you say this round. The first is the nearest:"
_BRIEF = 2  # the most telling words in a line that is only a kind or unkind word


def order(here: Situation, said: Utterance) -> Meaning:
    line = affirmed(said.body)
    if line.starts("only-looking") or (
        line.starts("looking") and fight_targets.targets(here, line)
    ):
        return looking.examine(here, line)
    if said.whole.has("reporting"):
        return "squad", ""
    if _is_to_the_enemy(here, said):
        return _parley(here, said, line)
    if line.has("repeating") and (same := fight_moves.as_before(here)):
        return same[0] if len(same) == 1 else ideas.propose(here, said, same)
    if _is_only_talk(here, said, line):
        return talking.talk(here, said)
    reading = fight_moves.move(here, line, said.to)
    option = reading.option
    if (lacking := fight_refusals.of_a_weapon(here, line, said.to)) and not reading.refusal:
        reading.refusal, reading.others = lacking, reading.others or here.listed
    if option and not (
        reading.others or said.tentative or fight_verbs.is_forbidden(option, said.body)
    ):
        return option
    if not option and line.starts("talking") and not said.to and here.who.addressee(line):
        return talking.talk(here, said)
    prompt = reading.refusal or ("" if option else fight_refusals.reason(here, line))
    prompt = prompt and f"{prompt} These are open:"
    if option and moves.is_opposed(option, line):
        prompt = _NEAREST
    return ideas.propose(here, said, _candidates(here, said, line, reading), prompt=prompt)


def _candidates(
    here: Situation, said: Utterance, line: Words, reading: fight_moves.Reading
) -> list[Option]:
    found = [*filter(None, [reading.option]), *reading.others]
    if any(fight_verbs.is_forbidden(each, said.body) for each in here.options):
        # The move that keeps to "no shooting" may not be on the menu.
        found[1:1] = [fit.option for fit in moves.fits(here, line, here.options)[:2]]
        found += here.listed
    return sorted(found, key=lambda each: fight_verbs.goes_against(each, said.body))


def _is_only_talk(here: Situation, said: Utterance, line: Words) -> bool:
    if not said.to or said.tentative:
        return False
    person = here.play.people.get(said.to)
    if not (person and person.here):  # a word to the pilot may be the call for the shuttle
        return said.question or not any(Words(each.label).starts("calling") for each in here.listed)
    if len(said.body.telling) <= _BRIEF and (talking.praises(said) or talking.insults(said)):
        return True
    # "Reyes, I need that door open" is an order, though it is put as a statement.
    bearing = fight_verbs.names_a_move(line) or moves.fits(here, line, here.options, said.to)
    return not said.ordered and not bearing


def _is_to_the_enemy(here: Situation, said: Utterance) -> bool:
    """Someone who has been met, and is not with the squad, may be on the other side."""
    if person := here.play.people.get(said.to):
        bystander = person in strangers.listed(here.play) and not here.play.state.world.tied(
            person.id, "hates", here.play.state.player
        )
        return not (person.squad or bystander) and person.standing == "away"
    calling = moves.fits(here, said.body.without(of_class("parleying")), here.listed)
    labels = (Words(fit.option.label) for fit in calling)
    otherwise = fight_verbs.names_a_move(said.body) or any(
        each.starts("calling") for each in labels
    )
    return said.body.has("parleying") and not otherwise


def _parley(here: Situation, said: Utterance, line: Words) -> Option:
    spoken = [each for each in here.options if Words(each.command).has("spoken-moves")]
    ranked = [fit.option for fit in moves.ranked(here, line)]
    prompt = (
        "Words can do only so much here." if spoken else "Talk will not stop them in this fight."
    )
    return ideas.propose(here, said, [*spoken[:3], *ranked], prompt=f"{prompt} These are open:")
