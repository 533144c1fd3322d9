"""Questions about what the squad has, what it is good at and how the clocks stand."""

from solo.engine import scenes
from solo.listening import looking
from solo.listening.lexicon import (
    Words,
    alike,
    as_written,
    noun_kind,
    of_class,
    stem,
    stemmed,
    words_of,
)
from solo.listening.situation import Situation
from solo.words import capital, joined, times


def answer(here: Situation, line: Words) -> str:
    if line.opens_with("why"):
        return ""
    return (
        _of_a_skill(here, line)
        or _of_a_named_clock(here, line)
        or _of_a_tally(here, line)
        or _of_gear(here, line)
        or _of_time(here, line)
    )


def _meant(line: Words) -> frozenset[str]:
    return line.grams.union(*map(alike, line.telling))


def _is_of_amount(line: Words) -> bool:
    return not line.written.isdisjoint(as_written("amounts"))


def _of_a_tally(here: Situation, line: Words) -> str:
    ours = not line.written.isdisjoint(as_written("mine"))
    having = not line.written.isdisjoint(as_written("having")) or line.has("condition")
    wanted = set(line.telling) - of_class("vague")
    for words, text in here.tallies().items():
        own = stemmed(words)
        asked = {each for each in wanted if each in own or alike(each) & own}
        spare = wanted - asked - of_class("condition") - {line.stems[0]}
        if asked and len(spare) <= 1 and ((ours and having) or _is_of_amount(line) or not spare):
            theirs = line.written & {"their", "her", "his", "its"} or line.has("pricing")
            return "" if theirs or not (ours or having or _is_of_amount(line)) else text
    return ""


def _of_gear(here: Situation, line: Words) -> str:
    play, having = here.play, not line.written.isdisjoint(as_written("having"))
    ours = not line.written.isdisjoint(as_written("ours")) or line.opens_with("who")
    if not (ours and (having or _is_of_amount(line) or line.opens_with("where"))):
        return ""
    if key := here.held(line):
        return f"You have {play.state.world.nodes[f'thing:{key}'].name}."
    if found := looking.carried(here, line):
        return f"There is this: {found}."
    if not having or here.thing(line):
        return ""
    gear = play.game.gear(play.stats).items()
    lacking = [name for key, name in gear if {stem(key), *words_of(name).stems[-1:]} & line.grams]
    lacking += [line.spelling(each) for each in line.telling if _is_kit(each)]
    if not lacking or line.opens_with("what"):
        return ""
    kit = [name for person in play.party() for name in play.game.kit(play, person).values()]
    kit += [node.name for node in play.state.world.of_squad("holds").values()]
    listed = joined([times(name, kit.count(name)) for name in dict.fromkeys(kit)])
    return f"Nobody has any {lacking[0]}." + (f" Between you: {listed}." if kit else "")


def written_kit(here: Situation, line: Words) -> str:
    """The mission's own thing that "do we still have the...?" asks after."""
    ours = not line.written.isdisjoint(as_written("mine"))
    having = ours and not line.written.isdisjoint(as_written("having")) and len(line.telling) <= 2
    thing = here.thing(line) if having else ""
    return thing if thing in here.play.content.mission.things else ""


def _is_kit(word: str) -> bool:
    return word in of_class("portable") | of_class("equipment") or noun_kind(word) == "weapon"


def _of_a_skill(here: Situation, line: Words) -> str:
    """'Who is our best shot?' and 'am I any good at lying?'"""
    play, meant = here.play, _meant(line.without(of_class("ability")))
    mine = "am-i" in line.written or "my" in line.words
    if not (line.has("ability") and (line.opens_with("who") or mine)):
        return ""
    skills = play.game.skills(play.stats).items()
    cues = {key: stemmed(" ".join((key, *skill.words))) for key, skill in skills}
    best = max(cues, key=lambda key: (len(cues[key] & line.grams), len(cues[key] & meant)))
    if not cues[best] & meant:
        return ""
    check = play.game.improvised_check(best)
    who = play.player if mine else scenes.roller(play, check)
    test = play.game.describe_check(play, check, who)
    whose = "You would roll" if mine else "You are best at that:" if who is play.player else "Best:"
    return f"{whose} {test}, for an ordinary try."


def _clocks(here: Situation) -> dict[str, str]:
    """How each clock that can be seen stands, by its name."""
    state, written = here.play.state, here.play.content.mission.clocks.items()
    clocks = [(c.name, state.run.clocks[key], c.size) for key, c in written if not c.hidden]
    if here.free:
        clocks = [(clock.name, clock.filled, clock.size) for clock in state.notebook.clocks]
    return {
        name: f"{capital(name)} is at {filled} of {size}, with {size - filled} to go."
        for name, filled, size in clocks
    }


def _of_a_named_clock(here: Situation, line: Words) -> str:
    if not line.opens_with("how") and not line.has("timing"):
        return ""
    clocks, meant = _clocks(here), _meant(line)
    return " ".join(text for name, text in clocks.items() if meant & {*words_of(name).telling})


def _of_time(here: Situation, line: Words) -> str:
    ours = not line.written.isdisjoint(as_written("mine") | {"left", "until", "before"})
    if not (line.has("timing") and (ours or len(line.telling) <= 2)):
        return ""
    clocks = _clocks(here)
    return " ".join(clocks.values()) or ("" if here.free else "No clock is running.")
