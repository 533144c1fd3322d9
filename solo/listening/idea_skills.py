"""The skill that an idea's words call for."""

import re

from solo.engine import scenes
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.freeplay import skills
from solo.listening.lexicon import Words, alike, noun_kind, of_class, stemmed, words_of

_USUAL_VERBS = {
    "learn": "look",
    "get": "scrounge steal",
    "win": "persuade convince flatter talk",
    "recruit": "persuade convince flatter talk",
    "time": "run navigate plot",
    "prepare": "plan rig",
    "edge": "plan think calculate",
    "thread": "search find",
    "machine": "repair fix rig",
    "deed": "lift force climb",
}
_NAMING = "with|use|uses|using|roll|rolls|that-an?|be"
_LIKE_A_CUE = 0.5  # what a synonym of a skill's cue word counts for
_POOR_ODDS = 0.35


def named(play: AnyPlay, line: Words) -> str:
    """The skill that a line asks to roll, as in "with Bluff" or "can I use Bluff for that?"."""
    text = f"-{'-'.join(line.words)}-"
    found = (
        (len(name), key)
        for key in play.game.skills(play.stats)
        for name in skills.names(key, play.game.skills(play.stats))
        if re.search(rf"-(?:{_NAMING})-(?:my-|his-|her-)?{name}-|-(?:thats|its)-{name}-$", text)
    )
    return max(found, default=(0, ""))[1]


def words_for(play: AnyPlay, skill: str) -> frozenset[str]:
    return stemmed(" ".join(skills.names(skill, play.game.skills(play.stats))).replace("-", " "))


def for_words(play: AnyPlay, line: Words, closely: bool = False) -> str:
    """The skill whose cue words best fit. The verb comes first, so early words count more.

    With `closely`, a word that is only like a cue does not count.
    """
    known = play.game.skills(play.stats)

    # In "check the crate for guns", nothing is fired.
    after = (at for at, word in enumerate(line.words) if at > 1 and word in ("for", "on", "of"))
    objects = set(line.stems[next(after, len(line.stems)) :]) - {*line.stems[:2]}

    def fit(key: str) -> float:
        cues = stemmed(" ".join((key, *known[key].words)))
        return sum(
            _cue_strength(word, cues) * (1 + 2 / (1 + place))
            for place, word in enumerate(line.content)
            if word not in of_class("light") | objects and (word in cues or not closely)
        )

    best = max(known, key=fit)
    return best if fit(best) else ""


def _cue_strength(word: str, cues: frozenset[str]) -> float:
    if word in cues:
        return 1
    return _LIKE_A_CUE if alike(word) & cues else 0


def usual_for(play: AnyPlay, purpose: str, line: Words) -> str:
    """For a line with no cue word. Speech and machines have their own, whatever the purpose."""
    if purpose in ("edge", "deed") and line.has("talking"):
        purpose = "win"
    elif purpose == "deed" and any(
        noun_kind(each) in ("machine", "vehicle") for each in line.telling
    ):
        purpose = "machine"
    return for_words(play, words_of(_USUAL_VERBS.get(purpose, "")))


def with_a_fair_chance(
    play: AnyPlay, skill: str, who: AnyPerson, level: int, usual: str, fixed: AnyPerson | None
) -> tuple[str, AnyPerson]:
    """The skill was a guess, and a game master would not pick one with poor odds."""
    game = play.game
    if game.odds(play, game.improvised_check(skill, level), who) >= _POOR_ODDS:
        return skill, who
    checks = {each: game.improvised_check(each, level) for each in (skill, usual or skill)}
    ways = [(each, fixed or scenes.roller(play, check)) for each, check in checks.items()]
    return max(ways, key=lambda way: game.odds(play, checks[way[0]], way[1]))
