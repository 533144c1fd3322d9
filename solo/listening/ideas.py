"""Works out what an idea might be for and who would roll what, or why it cannot work."""

from msgspec.structs import replace

from solo.engine import menus
from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay.ideas import Idea, Weigh
from solo.listening import clauses, deeds, looking, moves, rewordings
from solo.listening.idea_reader import IdeaReader, has_purpose
from solo.listening.lexicon import (
    Words,
    affirmed,
    of_class,
    stem,
    words_of,
)
from solo.listening.situation import Situation
from solo.listening.utterance import Utterance

MOST_OFFERED = 8
THE_FIRST = "Do you mean the first of these?"
THIS_ONE = "Do you mean this one?"
ONE_OF_THESE = "Is that one of these, or an idea of your own?"
TO_FIND_OUT = "You could try to find out."
_MOST_LISTED = 6
_AHEAD = 0.3  # the lead at which the first option is put as a guess
_FEW, _WELL_AHEAD = 2, 0.7  # how many options are listed when the first has this lead


def propose(
    here: Situation, said: Utterance, candidates: list[Option], sure: bool = True, prompt: str = ""
) -> Option:
    """Asks what the player is after. The line might mean `candidates`, the likeliest first.

    Unless `sure`, they are only what is on the menu, and the line's own purposes come before them.
    """
    line = affirmed(said.body) if affirmed(said.body).content else said.body
    reader = IdeaReader(here, line, said)
    fitting = [] if here.free else moves.fits(here, line, here.listed, said.to)
    offers = _in_free_play(reader) if here.free else _in_a_scene(reader, candidates, fitting, sure)
    if offers and offers[0].skill and offers[0].purpose not in ("means", "edge"):
        offers[1:1] = reader.by_the_best(offers[0])
    offers = list(dict.fromkeys(offers))[:MOST_OFFERED]
    others = [idea for idea in _fallbacks(reader) if idea not in offers][:MOST_OFFERED]
    if not offers:
        return here.aside(Weigh(others, prompt=prompt))
    guessed = offers[0].purpose in ("hidden", "means", "win", "recruit") or (
        offers[0].purpose == "listed" and sure and (not fitting or moves.lead(fitting) >= _AHEAD)
    )
    return here.aside(Weigh(offers, others, prompt or _prompt(offers, said, guessed), guessed))


def _prompt(offers: list[Idea], said: Utterance, guessed: bool) -> str:
    aims = {(idea.purpose, idea.subject) for idea in offers if idea.purpose != "reworded"}
    kinds, willing = {purpose for purpose, _ in aims}, "You can try. " if said.tentative else ""
    if offers[0].purpose in ("listed", "means", "hidden"):
        return (THE_FIRST if offers[1:] else THIS_ONE) if guessed else f"{willing}{ONE_OF_THESE}"
    if len(kinds) == 2 and offers[0].skill and offers[-1].upshot.told:
        return "Do you want to roll for that?"
    if len(aims) == 1 and offers[0].purpose != "reworded":
        return "Here are the stakes."
    return f"{willing}What do you want to come of it?" if offers[1:] else ""


def _in_free_play(reader: IdeaReader) -> list[Idea]:
    """The game master's moves that the line hints at, its own purpose, and then the deed itself."""
    here, said = reader.here, reader.said
    named = _own_purposes(reader, is_secret=False, fits_an_option=False)
    moves_on, deed = rewordings.in_free_play(here, said.whole), reader.deed()
    # A statement is more often told than rolled, and so is what anyone could do.
    if clauses.only_states(said.body.text) or (said.body.starts("easy-deeds") and not named):
        return [*moves_on[:2], *named[:1], *reversed(deed)]
    if (
        named
        and named[0].purpose in ("aid", "recruit", "win")
        and (reader.is_plain(named) or said.whole.has("bargaining"))
    ):
        return [*(idea for idea in named if idea.purpose == named[0].purpose)]
    sought = bool(named) and named[0].purpose == "learn" and bool(named[0].name)
    if sought or (reader.is_plain(named) and not (moves_on or deed[-1].upshot.gains)):
        return [*named[:1], deed[-1], *moves_on[:1]]
    if named and named[0].purpose == "win" and not (moves_on or deed[-1].upshot.gains):
        return [*named[:1], *deed]
    return [*moves_on[:2], *deed, *named[:1]]


def _in_a_scene(
    reader: IdeaReader, candidates: list[Option], fitting: list[moves.Fit], sure: bool
) -> list[Idea]:
    """What the line might be for, in the order to offer it."""
    here, said = reader.here, reader.said
    secret, listed = hidden(here, reader.line), _ways_to(reader, candidates)
    named = _own_purposes(reader, is_secret=bool(secret), fits_an_option=sure and bool(listed))
    plainer, edge = rewordings.of_a_deed(here, said), reader.idea("edge")
    by_verb = bool(fitting) and (fitting[0].verb or fitting[0].covers_most)
    idle = [replace(each, upshot=deeds.in_a_scene(here, said)) for each in reader.idea("nothing")]
    if taking := [i for i in plainer if i.subject.startswith("pocket") and not by_verb]:
        return [*secret, *taking, *(listed[:1] if fitting else []), *edge]
    if fitting and candidates[:1] == [fitting[0].option] and moves.lead(fitting) >= _WELL_AHEAD:
        listed = listed[:_FEW]
    listed = listed[:_MOST_LISTED]
    if sure:
        # A line may share only a noun with an option, and mean something else by it.
        first = named[:1] if reader.is_plain(named) and fitting and not by_verb else []
        own = named[:1] or ([] if fitting and fitting[0].covers_most else edge)
        return [*secret, *first, *listed, *own]
    if reader.is_plain(named) and not (secret or fitting):
        looks = [idea for idea in plainer if idea.subject.startswith("examine")]
        return [*named[:1], *looks, *listed] if named[0].purpose != "aid" else named[:2]
    # A line that fits nothing is most often one of the options, in words that no list has.
    own = [*(named or reader.win_outsider())[:1], *edge]
    if not (fitting or secret) and _is_done_to_a_prop(reader):
        return [*listed[:_MOST_LISTED], *own, *idle, *plainer[:1]]
    spoken = [i for i in plainer if i.subject.startswith("talk") and not said.ordered]
    return [*secret, *listed, *own, *(spoken or ([] if said.to else idle))]


def _is_done_to_a_prop(reader: IdeaReader) -> bool:
    """Whether the line's object is something in the scene that no option has to do with."""
    here, noun = reader.here, words_of(looking.noun_phrase(reader.line)).stems[-1:]
    if not (noun and here.mention(noun)) or reader.said.to or here.who.people(reader.line):
        return False
    return not any(moves.accounts_for(here, option, noun) for option in here.listed)


def as_listed(options: list[Option]) -> list[Idea]:
    commands = dict.fromkeys(option.command for option in options)
    return [Idea(purpose="listed", subject=command) for command in commands]


def _ways_to(reader: IdeaReader, candidates: list[Option]) -> list[Idea]:
    """Each candidate once, and a way to do the likeliest one's work with another skill."""
    listed = as_listed(candidates)
    if moves.fits(reader.here, reader.line, candidates[:1]):
        listed[:1] = reader.by_way_of(candidates[0])
    return listed


def _own_purposes(reader: IdeaReader, is_secret: bool, fits_an_option: bool) -> list[Idea]:
    """The purposes that the line names. A line that fits an option is never refused."""
    if fits_an_option:
        try:
            return reader.named_purposes()
        except SoloError:
            return []
    if not is_secret:
        _refuse_the_impossible(reader.here, reader.line)
    return reader.named_purposes()


def _fallbacks(reader: IdeaReader) -> list[Idea]:
    """What to offer a player who is after something else."""
    if reader.here.free:
        goal = rewordings.reworded(
            "Make it one of your goals", f"thread {reader.said.body.text[:150]}"
        )
        scene = rewordings.reworded("It takes you to a new scene", "scene")
        return [*reader.deed(), *reader.general(), goal, scene]
    plainer = rewordings.of_a_deed(reader.here, reader.said)
    return [*as_listed(reader.here.listed), *plainer[:1], *reader.general()]


def hidden(here: Situation, line: Words) -> list[Idea]:
    """The scene's secret option, if the line has one of its words."""
    if not isinstance(menu := here.decision, menus.Menu):
        return []
    return [
        Idea(purpose="hidden", subject=choice.at)
        for choice, _ in menu.choices(here.play, secret=True)
        if any(stem(word) in line.grams for word in choice.secret)
    ][:1]


def to_find_out(here: Situation, asked: Words, how: str = "look") -> Weigh | None:
    """The offer of a roll to learn something, if there is anything here to learn."""
    reader = IdeaReader(here, Words(how), Utterance(asked, "", asked, True, False, False))
    return Weigh(found, prompt=TO_FIND_OUT) if (found := reader.offer("learn")) else None


def to_win_over(here: Situation, said: Utterance, key: str) -> list[Idea]:
    return IdeaReader(here, Words("persuade"), said).idea("win", key, here.who.called(key))


def works_on_someone(here: Situation, said: Utterance) -> bool:
    """Whether something said to a person is an attempt to win them over or sign them on."""
    whom = said.to or here.who.other_party()
    outsider = whom and not (whom in here.play.people and here.play.people[whom].squad)
    if outsider and said.whole.has("bargaining"):
        return True
    return has_purpose(said.whole, "win") or (here.free and said.whole.has("recruiting"))


def _refuse_the_impossible(here: Situation, line: Words) -> None:
    play = here.play
    if line.has("impossible"):
        raise SoloError("That is beyond anyone here. Try something that you have the means for.")
    for _, key in here.who.people(line, by_title=False):
        needs_them = has_purpose(line, "aid") or has_purpose(line, "win") or line.has("talking")
        if play.state.world.nodes[key].dead and needs_them:
            raise SoloError(f"{here.who.name(key)} is dead, and nothing can change that.")
        harmed = line.starts("attacking") or line.starts("harming")
        if harmed and key in play.people and play.people[key].squad and key != play.state.player:
            raise SoloError(
                f"{here.who.name(key)} is on your side, and you need everyone you have."
            )
    if here.held(line) or looking.carried(here, line) or line.starts("carrying"):
        return
    gear = play.game.gear(play.stats)
    lacking = [name for key, name in gear.items() if "-" in key and stem(key) in line.grams]
    used = line.stems[1:4] if line.opens_with("using") else []
    lacking += [line.spelling(each) for each in used if each in of_class("equipment")]
    if lacking and not here.mention(words_of(lacking[0]).stems) and not has_purpose(line, "get"):
        raise SoloError(f"You have no {lacking[0]}.")
