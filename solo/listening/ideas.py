"""Works out what an idea might be for and who would roll what, or why it cannot work."""

from solo.engine import menus
from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay.ideas import Idea, Weigh
from solo.listening import clauses, free_narration, looking, moves, rewordings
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
TO_FIND_OUT = "You could try to find out."
_MOST_LISTED = 6
_FEW, _WELL_AHEAD = 2, 0.7  # how many options are listed when the first has this lead


def propose(
    here: Situation, said: Utterance, candidates: list[Option], sure: bool = True, prompt: str = ""
) -> Option:
    """Asks what the player is after. The line might mean `candidates`, the likeliest first.

    Unless `sure`, they are only what is on the menu, and the line's own purposes come before them.
    """
    line = affirmed(said.body) if affirmed(said.body).content else said.body
    reader = IdeaReader(here, line, said)
    guessed = _guesses(reader, candidates, sure)
    if guessed and guessed[0].skill and guessed[0].purpose not in ("means", "edge"):
        guessed[1:1] = reader.by_the_best(guessed[0])
    guessed = guessed[:MOST_OFFERED]
    others = [idea for idea in _fallbacks(reader) if idea not in guessed][:MOST_OFFERED]
    if not guessed:
        return here.aside(Weigh(others, prompt=prompt))
    return here.aside(Weigh(guessed, others, prompt or _prompt(guessed, said)))


def _prompt(guessed: list[Idea], said: Utterance) -> str:
    aims = {(idea.purpose, idea.subject) for idea in guessed if idea.purpose != "reworded"}
    kinds = {purpose for purpose, _ in aims}
    if "listed" in kinds and "edge" in kinds:
        willing = "You can try. " if said.tentative else ""
        if guessed[0].purpose in ("edge", "nothing"):
            return f"{willing}What do you want to come of it?"
        return f"{willing}Is that one of these, or an idea of your own?"
    if kinds <= {"listed", "means", "hidden"}:
        return "Which do you mean?" if aims and guessed[1:] else ""
    return "Here are the stakes." if len(aims) == 1 else ""


def _guesses(reader: IdeaReader, candidates: list[Option], sure: bool) -> list[Idea]:
    """What the line might be for, in the order to offer it."""
    here, said = reader.here, reader.said
    secret = hidden(here, reader.line)
    listed = _ways_to(reader, candidates)
    named = _own_purposes(reader, is_secret=bool(secret), fits_an_option=sure and bool(listed))
    plainer = rewordings.of_a_deed(here, said)
    if here.free:
        moves_on = rewordings.in_free_play(here, said.whole)
        if named and named[0].purpose == "deed":
            if clauses.only_states(said.body.text):  # a statement is more often told than rolled
                return [*plainer[:1], *moves_on[:2], *reversed(named)]
            return [*moves_on[:2], *named, *_other_aims(reader, moves_on), *plainer[:1]]
        goals = moves_on[:1] if free_narration.hinted_goal(said.whole.text) else []
        if reader.is_plain(named) and not goals:
            return [*(i for i in named if i.purpose in (named[0].purpose, "thread")), *moves_on]
        return [*goals, *named, *(idea for idea in moves_on if idea not in goals), *plainer[:1]]
    fitting = moves.fits(here, reader.line, here.listed, said.to)
    # A line may share only a noun with an option, and mean something else by it.
    by_noun = bool(fitting) and not (fitting[0].verb or fitting[0].covers_most)
    taking = [idea for idea in plainer if idea.subject.startswith("pocket")]
    if taking and not (fitting and fitting[0].verb):
        return [*secret, *taking, *listed[:_MOST_LISTED], *reader.idea("edge")]
    leading = (
        fitting[:1] and candidates[:1] == [fitting[0].option] and moves.lead(fitting) >= _WELL_AHEAD
    )
    listed = listed[: _FEW + bool(here.play.state.fight)] if leading else listed
    if sure and by_noun and not here.play.state.fight:
        own = named[:1] or reader.idea("edge")
        first = own if reader.is_plain(named) else []
        return [*secret, *first, *listed[:_MOST_LISTED], *own[len(first) :], *plainer[:1]]
    if sure:
        own = named[:1] or ([] if fitting and fitting[0].covers_most else reader.idea("edge"))
        return [*secret, *listed[:_MOST_LISTED], *own, *([] if fitting else plainer[:1])]
    if reader.is_plain(named) and not (secret or fitting):
        looks = [idea for idea in plainer if idea.subject.startswith("examine")]
        idle = reader.idea("nothing") if named[0].purpose in ("prepare", "time") else []
        faintly = [fit.option for fit in moves.ranked(here, reader.line)[:1] if fit.score > 0]
        return [*named[:2], *as_listed(faintly), *looks, *idle]
    # A line that fits nothing is most often one of the options, in words that no list has.
    own = [*(named or reader.win_outsider())[:1], *reader.idea("edge")]
    offers = [*secret, *listed[:_MOST_LISTED], *own, *plainer[:1]]
    if not (fitting or secret) and _is_done_to_a_prop(reader):
        return [*own, *reader.idea("nothing"), *plainer[:1], *listed][:MOST_OFFERED]
    spoken = bool(plainer) and plainer[0].subject.startswith("talk")
    return [*offers[: MOST_OFFERED - 1], *([] if spoken else reader.idea("nothing"))]


def _other_aims(reader: IdeaReader, moves_on: list[Idea]) -> list[Idea]:
    """What else a deed in free play is most often for."""
    scene = rewordings.reworded("It takes you to a new scene", "scene")
    return [] if moves_on else [*reader.offer("learn"), scene]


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
        return [*reader.deed(), *reader.general(), goal]
    return [*as_listed(reader.here.listed), *reader.general()]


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
    outsider = said.to and not (said.to in here.play.people and here.play.people[said.to].squad)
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
