"""How well a line fits each of the options."""

from dataclasses import dataclass
from typing import NamedTuple

from solo.engine import menus
from solo.engine.step import Option
from solo.freeplay.ideas import Attempt, Instead
from solo.listening import clauses
from solo.listening.lexicon import (
    Words,
    affirmed,
    alike,
    as_written,
    lexicon,
    noun_kind,
    of_class,
    stemmed,
    words_of,
)
from solo.listening.situation import Situation
from solo.story.mission import Choice

_WORTHS = (1.0, 0.45, 0.27)  # of a word in the label, the hint or what would follow
_ALIKE = 0.75  # the share of that for a word like it
_IN_THE_LABEL, _LIKE_THE_LABEL = _WORTHS[0], _WORTHS[0] * _ALIKE
_BEYOND = 0.1  # for a word of the next scene, which only orders the options
_NEARBY = 0.25  # for a word that the scene puts beside one of the label's
_REACH = 6  # words from a verb to its particle
_DENIED = 0.4  # taken off an option that does what the line says not to do
_ROOT = 5  # the fewest letters that count as a shared root
_PART = 4  # and as each half of a compound
_LIGHT = 0.3  # the share that a word such as "go" or "through" counts for
_SHARED = 0.5  # the share that a word loses by fitting another option too
_BY_THE_ROLLER = 0.35  # for an order to the person who would make the option's roll
_POSSIBLE, _SURE = 0.36, 0.7
_CLEAR_LEAD, _WELL_AHEAD, _FAR_AHEAD = 0.45, 1.4, 1.9
_SOME = 0.25  # of a line's words, which an option that is well ahead must account for
_WORTH_ASKING = 0.5  # as a share of the best score


_Strengths = dict[str, float]  # how well each of a line's words fits one option


@dataclass
class Fit:
    option: Option
    score: float
    coverage: float  # the share of the line's telling words that the option accounts for
    verb: bool  # whether it accounts for the line's verb, and no other option does so better
    agrees: bool  # False if the line says no to something and the label does not
    contested: bool  # whether the line names a weapon, or another label's word, that this lacks
    hearsay: float  # the part of the score that only the scene's prose gives

    @property
    def covers_most(self) -> bool:
        return self.coverage > 0.5


class _Texts(NamedTuple):
    """What is written about an option."""

    label: Words
    hint: Words
    follows: Words
    cues: frozenset[str]  # stems that count as the label's, though their synonyms do not
    beyond: frozenset[str]  # those of the scene that it leads to
    nearby: frozenset[str]  # those that the scene puts with one of the label's


def _texts(here: Situation, option: Option) -> _Texts:
    play, (label, hint) = here.play, here.worded(option)
    label, follows, cues, beyond = f"{option.command}. {label}", "", "", ""
    step = option.step.step if isinstance(option.step, Instead) else option.step
    if isinstance(step, Attempt):
        cues = lexicon().purposes.get(step.idea.purpose, "")
    if isinstance(step, menus.Take):
        choice = play.beat(step.at)
        assert isinstance(choice, Choice)
        label, hint = ". ".join((label, *choice.words)), hint or choice.hint
        beats = filter(None, (choice, choice.success))
        follows = " ".join((choice.to, *(each.text for beat in beats for each in beat.text)))
        if scene := play.content.mission.scenes.get(choice.to):
            beyond = " ".join((scene.title, *(each.text for each in scene.text)))
    return _Texts(
        words_of(label),
        words_of(f"{hint or ''} {option.test or ''}"),
        words_of(follows),
        stemmed(cues),
        words_of(beyond).grams,
        _nearby(here, words_of(label)) if isinstance(step, menus.Take) else frozenset(),
    )


def _nearby(here: Situation, label: Words) -> frozenset[str]:
    own = set(label.telling) - set(here.who.names)
    return frozenset().union(*(group for group in here.words_together if group & own))


def _strength(units: set[str], texts: _Texts) -> float:
    if not units.isdisjoint(texts.cues):
        return _IN_THE_LABEL
    for text, worth in zip(texts[:3], _WORTHS, strict=True):
        if found := likeness(units, text):
            return worth * found
    if not units.isdisjoint(texts.nearby):
        return _NEARBY
    return 0.0 if units.isdisjoint(texts.beyond) else _BEYOND


def likeness(units: set[str], text: Words) -> float:
    """1 if the text has one of these stems, less if it has one like them, and otherwise 0."""
    if not units.isdisjoint(text.grams):
        return 1.0
    similar = any(not alike(each).isdisjoint(text.grams) for each in units)
    return _ALIKE if similar or _same_root(units, text) else 0.0


def _same_root(units: set[str], text: Words) -> bool:
    """The stemmer keeps "threat" from "threaten", and "mine" from "minefield"."""
    if any(f"un{each}" in text.grams for each in units):
        return True
    compounds = (each for each in text.content if len(each) >= _PART)
    if any(
        (a.startswith(b) or a.endswith(b)) and len(a) >= len(b) + _PART
        for b in compounds
        for a in units
        if "-" not in a
    ):
        return True
    long = [each for each in text.content if len(each) >= _ROOT]
    return any(a.startswith(b) or b.startswith(a) for a in units if len(a) >= _ROOT for b in long)


def _units(line: Words, labels: list[frozenset[str]]) -> dict[str, set[str]]:
    """Each meaningful stem, with any phrase that it begins and that a list or a label has."""
    found: dict[str, set[str]] = {}
    for at, each in enumerate(line.stems):
        if each in line.content:
            phrases = {"-".join(line.stems[at : at + n]) for n in (2, 3)} - {each}
            phrases |= {f"{each}-{later}" for later in _particles_after(line, at)}
            solid = line.stems[at + 1 : at + 2] and line.stems[at + 1] in line.content
            listed = (
                p for p in phrases if alike(p) or (solid and any(p in label for label in labels))
            )
            found.setdefault(each, {each}).update(listed)
    # "Go back" is nothing like "go round", though both have "go".
    light = of_class("light")
    return {
        word: units - {word} if word in light and units - {word} else units
        for word, units in found.items()
    }


def _particles_after(line: Words, at: int) -> list[str]:
    """What may finish a verb after its object, as in "turn the beacon off" or "let them live"."""
    later = zip(line.words[at + 2 : at + _REACH], line.stems[at + 2 :], strict=False)
    pronoun = not as_written("objects").isdisjoint(line.words[at + 1 : at + 2])
    found = [each for word, each in later if word in as_written("after-an-object")]
    return found + (line.stems[at + 2 : at + 3] if pronoun else [])


def scored(here: Situation, typed: Words, options: list[Option], to: str = "") -> list[Fit]:
    """Every option's fit, the best first."""
    texts = [_texts(here, option) for option in options]
    kept = affirmed(typed) if affirmed(typed).content else typed
    denied = set(typed.telling) - set(kept.stems) - of_class("negations")
    # "Don't touch it" is matched whole to "Touch nothing".
    echoed = [text.label.says("negations") and _has_any(text, denied) for text in texts]
    line = typed if any(echoed) else kept
    units = _units(line, [text.label.grams | text.cues for text in texts])
    strengths = [{word: _strength(units[word], text) for word in units} for text in texts]
    light = {word for word in units if word in of_class("light") and word in units[word]}
    people = {word for word, _ in here.who.people(line, by_title=False)}
    telling = [word for word in units if word not in light]
    verbs = _verbs(line, people, units)
    name, found = here.who.name_stem(to), []
    for option, text, own, echoes in zip(options, texts, strengths, echoed, strict=True):
        rivals = [other for other in strengths if other is not own]
        score = _score(own, rivals, light, by_the_roller=name in text.label.grams | text.hint.grams)
        covered = len([word for word in telling if own[word] > _NEARBY]) / max(1, len(telling))
        refused = not echoes and _has_any(text, denied if kept is not typed else {*typed.telling})
        agrees = not (refused and typed.says("negations")) or text.label.says("negations")
        has_verb = agrees and _has_verb(verbs, own, rivals, light)
        if isinstance(option.step, menus.Take) and name in text.label.grams:
            score += _BY_THE_ROLLER  # it is about the very person who is spoken to
        hearsay = sum(strength for strength in own.values() if strength == _NEARBY)
        contested = any(
            own[word] < _LIKE_THE_LABEL
            and (noun_kind(word) == "weapon" or any(word in other.label.grams for other in texts))
            for word in telling
            if word not in people
        )
        score -= 0 if agrees else _DENIED
        found.append(Fit(option, score, covered, has_verb, agrees, contested, hearsay))
    return sorted(found, key=lambda fit: -fit.score)


def _score(
    own: _Strengths, rivals: list[_Strengths], light: set[str], by_the_roller: bool
) -> float:
    score = _BY_THE_ROLLER if by_the_roller else 0.0
    for word, strength in own.items():
        rival = max((other[word] for other in rivals), default=0.0)
        score += max(0.0, strength - _SHARED * rival) * (_LIGHT if word in light else 1)
    return score


def _verbs(line: Words, people: set[str], units: dict[str, set[str]]) -> list[str]:
    """The first word of the line, and of each later deed in it."""
    parts = [line, *map(Words, clauses.deeds(line.text))]
    firsts = (next((w for w in part.content if w not in people), "") for part in parts)
    return [word for word in dict.fromkeys(firsts) if word in units]


def _has_verb(verbs: list[str], own: _Strengths, rivals: list[_Strengths], light: set[str]) -> bool:
    """A light verb suits any option, unless another has it in its label. "Go" always suits."""
    if any(own[verb] >= _LIKE_THE_LABEL for verb in verbs if verb not in light or verb == verbs[0]):
        return True
    verb = next(iter(verbs), "")
    outdone = any(other.get(verb, 0) >= _IN_THE_LABEL for other in rivals)
    return verb in light and (verb in of_class("going") or not outdone)


def _has_any(texts: _Texts, words: set[str]) -> bool:
    """Whether the label has one of these words, or one like it."""
    return any(_strength({word}, texts) >= _LIKE_THE_LABEL for word in words)


def fits(here: Situation, line: Words, options: list[Option], to: str = "") -> list[Fit]:
    """The options that the line might mean, the best first. `to` is whom it was said to."""
    return [fit for fit in scored(here, line, options, to) if fit.score >= _POSSIBLE]


def ranked(here: Situation, line: Words, to: str = "") -> list[Fit]:
    """Every listed option, the best fit first."""
    return scored(here, line, here.listed, to)


def accounts_for(here: Situation, option: Option, stems: list[str]) -> bool:
    """Whether any of these words is in what is written about an option."""
    return any(not text.grams.isdisjoint(stems) for text in _texts(here, option)[:3])


def is_opposed(option: Option, line: Words) -> bool:
    """Whether the line says "near" and the move says "far", or the like."""
    said = {"near" if word in as_written("near") else word for word in affirmed(line).words}
    labelled = set(words_of(option.label).words)
    pairs = (set(row.split()) for row in lexicon().opposites)
    return any(pair & said and pair & labelled and not pair & said & labelled for pair in pairs)


def lead(found: list[Fit]) -> float:
    return found[0].score - (found[1].score if found[1:] else 0.0)


def sure(found: list[Fit]) -> Option | None:
    """The best fit, if a game master would not stop to ask."""
    if not found:
        return None
    best, ahead = found[0], lead(found) - found[0].hearsay
    by_verb = best.verb and best.score >= _SURE and ahead >= _CLEAR_LEAD
    by_verb &= not best.contested or ahead >= _IN_THE_LABEL
    by_verb &= best.covers_most or (ahead >= _WELL_AHEAD and best.coverage >= _SOME)
    by_weight = best.agrees and ahead >= _FAR_AHEAD and best.coverage >= _SOME
    return best.option if by_verb or (by_weight and (best.verb or not best.contested)) else None


def likely(found: list[Fit]) -> list[Option]:
    """Those worth asking about."""
    return [fit.option for fit in found[:3] if fit.score >= _WORTH_ASKING * found[0].score]
