"""The acts that an order in a fight asks for, and those that each move does."""

import re
from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from solo.documents import reader
from solo.documents.shape import shape
from solo.engine.step import Option
from solo.listening import clauses
from solo.listening.lexicon import FOLDER, Words, affirmed, as_written, stemmed, words_of

_REACH = 6  # words from a verb to its particle
# What follows one of these gives a reason or picks out a target, and orders nothing.
_ASIDE = re.compile(
    r"(?i)\b(?:before|so (?:we|i|they|that|it)|because|until|if|unless|like (?:\w+ )?said"
    r"|(?:as|while|when) (?:they|it|he|she)|(?<=one )(?:that|who|with|\w+ing|on|in|by|behind)"
    r"|(?<=guy )(?:with|who|making)|that['’]s|save (?:the|your|our) (?:grenade|ammo)s?)\b[^,.;:!?]*"
)
_REMARK = re.compile(
    r"(?i)(?:they|it|he|she|there|that|nobody|i['’]m(?! \w+ing)|we['’]re|you['’](?:re|ll))\b"
)


class FightWords(Struct, rename="kebab"):
    acts: dict[str, str]
    general: list[str]
    weapons: list[str]
    explained: list[str]
    moves: dict[str, dict[str, str]]
    own: list[str]
    settings: list[str]
    final: list[str]
    enemy_names: dict[str, str]


@dataclass(frozen=True)
class Asked:
    """A word or phrase of a line, and the acts that it may ask for."""

    stems: frozenset[str]
    acts: frozenset[str]

    @property
    def is_general(self) -> bool:
        return not self.acts.isdisjoint(fight_words().general)


@dataclass(frozen=True)
class Does:
    main: frozenset[str]  # empty for a move that is known by its nouns
    also: frozenset[str]


@cache
def fight_words() -> FightWords:
    return shape(reader.read_bundled(FOLDER / "fights.yaml"), FightWords)


@cache
def _acts_by_phrase(game: str) -> dict[str, frozenset[str]]:
    """Only the acts that the game has, and talk, which can be tried in any."""
    found: dict[str, frozenset[str]] = {}
    possible = {"parley", *" ".join(fight_words().moves[game].values()).split()}
    for act in possible & fight_words().acts.keys():
        phrases = stemmed(fight_words().acts[act])
        found |= {each: found.get(each, frozenset()) | {act} for each in phrases}
    return found


def is_an_act(game: str, word: str) -> bool:
    return word in _acts_by_phrase(game)


def ordering_part(line: Words) -> Words:
    """The line without its remarks, its reasons and what it says not to do."""
    parts = re.split(r"(?<=[,.;:!?]) ", _ASIDE.sub("", _wanted(line).text))
    deeds = [part for part in parts if not _REMARK.match(part)]
    return Words(" ".join(deeds or parts))


def asked_in(game: str, line: Words) -> list[Asked]:
    """Longer phrases are taken first, so that "open fire" opens nothing."""
    found = []
    for phrase in clauses.phrases(line.text):
        taken: set[int] = set()
        for places in _spans(phrase):
            acts = _acts_by_phrase(game).get("-".join(phrase.stems[at] for at in places))
            if acts and taken.isdisjoint(places):
                taken.update(places)
                found.append(Asked(frozenset(phrase.stems[at] for at in places), acts))
    return list({each.acts: each for each in found}.values())


def _spans(line: Words) -> list[tuple[int, ...]]:
    count, particles = len(line.words), as_written("after-an-object")
    runs = [tuple(range(at, at + n)) for n in (3, 2) for at in range(count - n + 1)]
    apart = [
        (at, later)
        for at in range(count)
        for later in range(at + 2, min(count, at + _REACH))
        if line.words[later] in particles and "and" not in line.words[at:later]
    ]
    # "Get him clear" is not "get him".
    pronoun = [each for each in apart if line.words[each[1] - 1] in as_written("objects")]
    return [*runs[: max(0, count - 2)], *pronoun, *runs, *apart, *((at,) for at in range(count))]


def done_by(game: str, option: Option) -> Does:
    """A label may add to what the command does, as in "Dodge, and fire on Fighter 1"."""
    main, _, also = fight_words().moves[game].get(option.command.split()[0], "").partition("|")
    told = asked_in(game, affirmed(words_of(option.label)))
    labelled = {act for each in told for act in each.acts}
    return Does(frozenset(main.split()), frozenset(also.split()) | labelled)


def commands_for(game: str, asked: Asked) -> list[str]:
    moves = fight_words().moves[game].items()
    return [command for command, does in moves if asked.acts & {*does.partition("|")[0].split()}]


def denied_in(game: str, line: Words) -> frozenset[str]:
    """The acts that a line rules out, as with "no shooting"."""
    kept = {act for each in asked_in(game, _wanted(line)) for act in each.acts}
    return frozenset(act for each in asked_in(game, line) for act in each.acts) - kept


def _wanted(line: Words) -> Words:
    return affirmed(Words(re.sub(r"(?i)\b(?:stop|quit) (?=\w+ing\b)", "no ", line.text)))
