"""A line in a fight that is no question: a look, a word with someone, or the round's move."""

from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay import asides, strangers
from solo.freeplay.events import Noted
from solo.freeplay.ideas import Weigh
from solo.listening import fight_acts, fight_moves, fight_targets, ideas, looking, talking, terms
from solo.listening.fight_moves import FAINT, Fit, Order
from solo.listening.idea_reader import IdeaReader
from solo.listening.lexicon import affirmed, of_class, words_of
from solo.listening.situation import Meaning, Situation
from solo.listening.utterance import Utterance
from solo.narration.lines import system

_BRIEF = 2  # the most telling words in a line that is only a kind or unkind word
_LIKELY, _WITHIN = 0.75, 0.8  # a fit that is asked about alone, with those this near to it
_MOST_LIKELY = 3


def order(here: Situation, said: Utterance) -> Meaning:
    line = affirmed(said.body)
    aimed = line.starts("looking") and fight_targets.targets(here, line)
    if line.starts("only-looking") or aimed:
        return looking.examine(here, line)
    if said.whole.has("reporting"):
        return "squad", ""
    if line.has("repeating") and (same := fight_moves.as_before(here)):
        return same[0] if len(same) == 1 else _ask(here, said, same)
    heard = Order(here, said.body, said.to)
    found = heard.ranked(heard.every_move())
    if _is_to_the_enemy(here, said, heard, found[0]):
        return _parley(here, said, found)
    if _is_only_talk(here, said, heard, found[0]):
        return talking.talk(here, said)
    if said.tentative and not found[0].whole and (how := terms.how_to(here, said.whole)):
        return [system(how, lead="Rule")]
    refusal = _lacking(here, heard, found[0]) or ("" if found[0].whole else heard.refusal)
    if refusal and len(found[0].spare) <= 1 and not (said.tentative or heard.asked[1:]):
        raise SoloError(refusal)
    if not (refusal or said.tentative) and (option := heard.sure(found)):
        return option
    within = _WITHIN * (2 if found[0].spare or said.body.says("the-others") else 1)
    likely = [fit.option for fit in found[:_MOST_LIKELY] if fit.score >= found[0].score - within]
    if found[0].score >= _LIKELY and heard.is_answered_by(found[0]) and not refusal:
        return _ask(
            here, said, likely, ideas.THE_FIRST if likely[1:] else ideas.THIS_ONE, own=False
        )
    unlisted = [fit.option for fit in found[:2] if fit.score >= FAINT]
    found = [fit for fit in found if fit.option.command != "yield" or fit is found[0]]
    every = [*unlisted, *(fit.option for fit in found if fit.option.listed)]
    return _ask(here, said, every, f"{refusal} These are open:" if refusal else ideas.ONE_OF_THESE)


def _question(
    here: Situation, said: Utterance, options: list[Option], prompt: str, own: bool
) -> Weigh:
    edge = IdeaReader(here, said.body, said).idea("edge")
    offered = [*ideas.as_listed(options), *(edge if own else [])]
    others = [each for each in (*ideas.as_listed(here.listed), *edge) if each not in offered]
    return Weigh(offered, others, prompt, guessed=prompt in (ideas.THIS_ONE, ideas.THE_FIRST))


def _ask(
    here: Situation, said: Utterance, options: list[Option], prompt: str = "", own: bool = True
) -> Option:
    return here.aside(_question(here, said, options, prompt, own))


def _lacking(here: Situation, heard: Order, best: Fit) -> str:
    """For a weapon that the line would use, and that neither side has."""
    play, line = here.play, heard.deed
    kit = [name for person in play.party() for name in play.game.kit(play, person).values()]
    known = words_of(" ".join((*kit, *here.board(), best.option.label))).grams
    if "flamer" in known or "flamethrow" in known:
        known |= {"flamer", "flamethrow"}
    used = (each for at, each in enumerate(line.stems) if {"with", "use"} & {*line.words[:at]})
    lacking = [each for each in used if each in of_class("equipment") - known]
    ship = play.game.id == "trader"  # whose weapons are in nobody's kit
    return f"Nobody here has a {line.spelling(lacking[0])}." if lacking and not ship else ""


def _is_only_talk(here: Situation, said: Utterance, heard: Order, best: Fit) -> bool:
    person = here.play.people.get(said.to)
    if person and not person.here:
        return not (heard.aims and best.whole)
    if said.tentative or best.score >= _LIKELY or (heard.denied and best.score > 0):
        return False
    if not said.to:
        return said.body.starts("talking") and bool(here.who.addressee(said.body))
    if not person:
        return best.score <= FAINT
    if len(said.body.telling) <= _BRIEF and (talking.praises(said) or talking.insults(said)):
        return True
    # "Reyes, I need that door open" is an order, though it is put as a statement.
    if (
        all("restrain" in each.acts for each in heard.asked) and best.score <= FAINT
    ):  # "put that flask away"
        return not (
            said.ordered and any(heard.people & words_of(e.label).grams for e in here.listed)
        )
    return False


def _is_to_the_enemy(here: Situation, said: Utterance, heard: Order, best: Fit) -> bool:
    """Someone who has been met, and is not with the squad, may be on the other side."""
    play = here.play
    if (person := play.people.get(said.to)) and not person.squad:
        friendly = not play.state.world.tied(person.id, "hates", play.state.player)
        return person.standing == "away" and not (friendly and person in strangers.listed(play))
    spoken = any("parley" in each.acts and not each.is_general for each in heard.asked)
    does = fight_acts.done_by(heard.game, best.option).main - {"parley", "yield", "fire"}
    otherwise = any(each.acts & does for each in heard.asked) or said.body.says("giving-in")
    return spoken and not (
        otherwise
        or any(key in {p.id for p in play.party()} for _, key in here.who.people(heard.deed))
    )


def _parley(here: Situation, said: Utterance, found: list[Fit]) -> Option:
    game = here.play.game.id
    does = {fit.option.command: fight_acts.done_by(game, fit.option) for fit in found}
    spoken = [
        fit.option
        for fit in found
        if "parley" in does[fit.option.command].main or "strike" in does[fit.option.command].main
    ]
    if spoken:
        question = _question(here, said, spoken[:2], "Words can do this much here:", own=True)
        return here.aside(asides.Tell(Noted("", "talk.hailed")), question)
    return here.aside(asides.Tell(Noted("", "talk.hailed")))
