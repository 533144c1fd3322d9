"""Questions about what the squad has, what it is good at and how the clocks stand."""

import re

from solo.engine import scenes
from solo.engine.state import AnyPerson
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
from solo.words import capital, joined, slug, spelled, times

_HAVE_WE = re.compile(
    r"(?i)(?:have (?:i|we) got|do (?:i|we) have|didn?['’]?t? (?:i|we) get) ((?:the|an?) .+)"
)


def answer(here: Situation, line: Words) -> str:
    if line.opens_with("why"):
        return ""
    return (
        _of_a_skill(here, line)
        or _of_a_named_clock(here, line)
        or _of_a_tally(here, line)
        or _of_gear(here, line)
        or _of_time(here, line)
        or _of_the_uncounted(here, line)
    )


def _meant(line: Words) -> frozenset[str]:
    return line.grams.union(*map(alike, line.telling))


def _is_of_amount(line: Words) -> bool:
    return line.says("amounts")


def _of_a_tally(here: Situation, line: Words) -> str:
    ours, amount = line.says("mine"), _is_of_amount(line)
    having = line.says("having") or line.has("condition")
    theirs = line.written & {"their", "her", "his", "its"} or line.has("pricing")
    if theirs or line.opens_with("who") or not (ours or having or amount):
        return ""
    wanted, found = set(line.telling) - of_class("vague"), dict[str, set[str]]()
    for words, text in here.tallies().items():
        own = stemmed(words)
        asked = {
            each for each in wanted if each in own or ((having or amount) and alike(each) & own)
        }
        if asked.difference(*found.values()):
            found[text] = asked
    spare = wanted.difference(*found.values(), of_class("condition"), line.stems[:1])
    plain = not spare or (len(spare) == 1 and ((ours and having) or amount))
    return " ".join(found) if plain else ""


def _of_gear(here: Situation, line: Words) -> str:
    play, having = here.play, line.says("having")
    ours = line.says("ours") or line.opens_with("who")
    if not (ours and (having or _is_of_amount(line) or line.opens_with("where"))):
        return ""
    if key := here.held(line):
        return f"You have {play.state.world.nodes[f'thing:{key}'].name}."
    if found := _holders(here, line):
        return found
    if not having or here.thing(line):
        return ""
    if not line.written.isdisjoint({"have-anything", "got-anything", "have-something"}):
        return everything(here)
    gear = play.game.gear(play.stats).items()
    lacking = [name for key, name in gear if {stem(key), *words_of(name).stems[-1:]} & line.grams]
    lacking += [line.spelling(each) for each in line.telling if _is_kit(each)]
    if not lacking or line.opens_with("what"):
        return ""
    return f"The squad's kit has no “{lacking[0]}”. {everything(here)}".strip()


def of_having(here: Situation, line: Words) -> str:
    """'Have we got the cape now?' is settled by what is carried, and never by the oracle."""
    if not (found := _HAVE_WE.match(line.text)) or line.has("timing") or line.has("aims"):
        return ""
    subject = Words(found[1])
    if key := here.held(subject):
        return f"Yes. You have {here.play.state.world.nodes[f'thing:{key}'].name}."
    if _holders(here, subject) or here.thing(subject) or _of_a_tally(here, line):
        return ""
    return f"No, that is not among what you carry. {of_one(here, here.play.player)}"


def everything(here: Situation) -> str:
    play = here.play
    kit = [name for person in play.party() for name in play.game.kit(play, person).values()]
    kit += [node.name for node in play.state.world.of_squad("holds").values()]
    listed = joined([times(name, kit.count(name)) for name in dict.fromkeys(kit)])
    return f"Between you: {listed}." if kit else ""


def of_one(here: Situation, who: AnyPerson) -> str:
    """What someone carries. The player also has what the squad has picked up."""
    play, yours = here.play, who is here.play.player
    kit = list(play.game.kit(play, who).values())
    kit += [node.name for node in play.state.world.of_squad("holds").values() if yours]
    return f"{'You have' if yours else f'{who.name} has'} {joined(kit) or 'nothing worth listing'}."


def _holders(here: Situation, line: Words) -> str:
    """Who carries each piece of gear that the line names."""
    play, found = here.play, dict[str, list[str]]()
    for person in play.party():
        for key, name in play.game.kit(play, person).items():
            if _is_called(key, name, line):
                found.setdefault(name, []).append("you" if person is play.player else person.name)
    found = {name: who for name, who in found.items() if stem(slug(name)) in line.grams} or found
    return " ".join(
        f"{capital(name)}: {spelled(len(who))}, carried by {joined(list(dict.fromkeys(who)))}."
        for name, who in found.items()
    )


def _is_called(key: str, name: str, line: Words) -> bool:
    """By its key or its last word, or by another word for its first: a "radio" is a comm pack."""
    stems = words_of(name).stems
    other_words = {each for word in line.telling for each in alike(word) - {word}}
    return bool({stem(key), *stems[-1:]} & line.grams) or stems[0] in other_words


def written_kit(here: Situation, line: Words) -> str:
    """The mission's own thing that "do we still have the...?" asks after."""
    ours = line.says("mine")
    having = "our" in line.words or (ours and line.says("having"))
    having &= len(line.telling) <= 3
    thing = here.thing(line) if having else ""
    return thing if thing in here.play.content.mission.things else ""


def _is_kit(word: str) -> bool:
    return word in of_class("portable") | of_class("equipment") or noun_kind(word) == "weapon"


def _of_a_skill(here: Situation, line: Words) -> str:
    """'Who is our best shot?' and 'am I any good at lying?'"""
    # In "among those still standing", no skill is named.
    line = Words(re.split(r"(?i) (?:among|out of|of (?:those|us|the))\b", line.text)[0])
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


def clocks(here: Situation) -> dict[str, str]:
    """How each clock that can be seen stands, by its name."""
    state, written = here.play.state, here.play.content.mission.clocks.items()
    shown = [(c.name, state.run.clocks[key], c.size) for key, c in written if not c.hidden]
    if here.free:
        shown = [(clock.name, clock.filled, clock.size) for clock in state.notebook.clocks]
    return {
        name: f"{capital(name)} is at {filled} of {size}, with {size - filled} to go."
        for name, filled, size in shown
    }


def _of_a_named_clock(here: Situation, line: Words) -> str:
    defining = line.opens_with("what") and len(line.without({"clock"}).telling) == 1
    if (line.has("filling") or defining) and (found := named_clocks(here, line)):
        written = here.play.content.mission.clocks.values()
        about = [each.about for each in written if each.about and each.name in found]
        return " ".join((found, *(about or [f"When it fills, {_when_full(here, line)}."])))
    return named_clocks(here, line) if line.opens_with("how") or line.has("timing") else ""


def _when_full(here: Situation, line: Words) -> str:
    """The kind of thing that the mission has written, without its details."""
    story, meant = here.play.content.story, _meant(line)
    written = here.play.content.mission.clocks.values()
    full = (each.full for each in written if meant & {*words_of(each.name).telling})
    beats = [beat for each in full if each for beat in each.family()]
    beats += [story.scene(beat.to) for beat in beats if beat.to in here.play.content.mission.scenes]
    if any(beat.fight for beat in beats):
        return "you will have a fight on your hands"
    if any(beat.to for beat in beats):
        return "you are out of time, and events take over"
    if any(beat.effect or beat.kill for beat in beats):
        return "it will hurt"
    return "you say what arrives" if here.free else "the mission goes on, but it counts against you"


def named_clocks(here: Situation, line: Words) -> str:
    meant = _meant(line)
    return " ".join(
        text for name, text in clocks(here).items() if meant & {*words_of(name).telling}
    )


def _of_time(here: Situation, line: Words) -> str:
    ours = not line.written.isdisjoint(as_written("mine") | {"left", "until", "before"})
    if not (line.has("timing") and (ours or len(line.telling) <= 2)):
        return ""
    return " ".join(clocks(here).values()) or ("" if here.free else "No clock is running.")


def _of_the_uncounted(here: Situation, line: Words) -> str:
    ours = not line.written.isdisjoint({"have-we", "we-have", "have-i", "i-have", "we-got"})
    supply = line.words[3:4] in (["have"], ["do"]) and not line.has("enemies")
    if not (ours and supply and line.words[1] == "much") or here.play.state.fight:
        return ""
    return f"The game keeps no count of {line.words[2]}. You have enough, until the story says not."
