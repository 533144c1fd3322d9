"""How well an order fits each of a fight's moves."""

import re
from dataclasses import dataclass

from solo.combat import ground
from solo.combat.rules import rules_of
from solo.engine.step import Option
from solo.errors import SoloError
from solo.listening import fight_acts, fight_targets, moves
from solo.listening.fight_acts import Asked, Does, fight_words
from solo.listening.lexicon import Words, affirmed, as_written, of_class, stem, words_of
from solo.listening.situation import Situation

_PARTICULAR, _GENERAL = 1.2, 0.6  # what an act counts for
_BY_THE_WAY, _LEFT_OUT = 0.7, -0.7  # its share, if the move only does it besides, or does not
_DONE_TO_IT = 0.4  # and if it is done to a piece of ground
_UNASKED, _DENIED = -0.9, -1.5  # for a particular move that nobody asked for; for one ruled out
_NAMED, _IN_THE_NAME, _IN_THE_LABEL, _IN_THE_TELLING = 1.6, 0.7, 0.5, 0.25  # for a noun
_ON_TARGET, _ALSO_HIT, _OFF_TARGET = 1.0, 0.4, -1.0
_PERSON, _ANOTHERS = 0.6, -0.2
_LISTED, _OWN, _EXTRA = 0.3, 0.6, -0.1  # the last is for each further thing that a move does
_DONE_TO_A_PERSON = {"restrain", "tackle", "rally"}
FAINT, _SURE, _CLEAR_LEAD = 0.35, 0.8, 0.45


@dataclass
class Fit:
    option: Option
    score: float
    whole: bool  # it was asked for, and does all that the line asks
    spare: set[str]  # the line's words that it does not account for


class Order:
    """A line in a fight, read for its acts, its targets, its people and its other nouns."""

    def __init__(self, here: Situation, line: Words, to: str = "") -> None:
        self.here, self.line, self.to = here, line, to
        self.game, self.kept = here.play.game.id, affirmed(line)
        self.deed = fight_acts.ordering_part(line)
        self.asked = fight_acts.asked_in(self.game, self.deed)
        self.denied = fight_acts.denied_in(self.game, line)
        if to and self.denied and not self.asked:  # "Vorn, do not shoot!"
            self.asked = [Asked(frozenset(), frozenset({"restrain"}))]
        self.aims = fight_targets.groups(here, self.kept)
        self.enemies = rules_of(here.play.game).enemies(here.play)
        named = here.who.people(self.kept)
        self.people = {here.who.name_stem(key) for key in (to, *(key for _, key in named)) if key}
        usual = fight_targets.words_for_enemies(here) | {word for word, _ in named}
        self.nouns = [e for e in dict.fromkeys(self.kept.telling) if e not in usual]
        self.alone = line.opens_with("alone") and not rules_of(here.play.game).acts_as_one
        self.answering = False
        self.refusal = ""  # why a move that it asks for cannot be made

    def ranked(self, options: list[Option], answering: bool = False) -> list[Fit]:
        """With `answering`, the game has named these moves, so the line need not ask for them."""
        self.answering = answering
        return sorted(map(self._fit, options), key=lambda fit: -fit.score)

    def every_move(self) -> list[Option]:
        """The round's moves, with any that the line asks for and that must be typed."""
        found = [o for o in self.here.options if o.command.split()[0] not in fight_words().settings]
        found.sort(key=lambda option: not option.listed)
        aimed = fight_targets.targets(self.here, self.kept)
        for asked in self.asked:
            if not any(self._answers(option, asked) for option in found):
                commands = fight_acts.commands_for(self.game, asked)
                at = aimed or (list(self.enemies)[:1] if "grenade" in asked.acts else [])
                plainly = len(asked.acts) == 1 and asked.acts <= {*fight_words().explained}
                typed = self._typed([" ".join((each, *at)) for each in commands], plainly)
                if plainly and commands and not (typed or self.refusal):
                    self.refusal = "That cannot be done in this fight."
                found += typed
        if aimed[1:] and any("fire" in each.acts for each in self.asked):
            found += self._typed([" ".join(("split", *aimed))], plainly=False)
        for key, feature in ground.free(self.here.play).items():
            named = {stem(key), *words_of(feature.name).telling} & {*self.deed.telling}
            if named and not any(option.command == f"use {key}" for option in found):
                found += self._typed([f"use {key}"])
        return list({option.command: option for option in reversed(found)}.values())[::-1]

    def _answers(self, option: Option, asked: Asked) -> bool:
        targets = self._targets(f"{option.command} {option.label}")
        on_target = not (self.aims and targets) or any(targets & {*aim} for aim in self.aims)
        if option.command.split()[0] in fight_words().own and asked.is_general and not self.alone:
            return False
        return on_target and bool(fight_acts.done_by(self.game, option).main & asked.acts)

    def _typed(self, commands: list[str], plainly: bool = True) -> list[Option]:
        assert self.here.decision
        refusal = ""
        for command in commands:
            try:
                if option := self.here.decision.typed(self.here.play, command):
                    return [option]
            except SoloError as error:
                refusal = str(error)  # the last is a single action's, which says most
        self.refusal = self.refusal or (refusal if plainly else "")
        return []

    def _fit(self, option: Option) -> Fit:
        does, label = fight_acts.done_by(self.game, option), words_of(option.label)
        weights = self._weights(option, does)
        noun = max(weights.values(), default=0)
        score, whole = self._of_acts(does, noun)
        ranked = sorted(weights.values(), reverse=True)
        score += sum(ranked[:1]) + sum(ranked[1:3]) / 2
        aim = self._of_targets(option)
        score += aim + self._of_people(option, label) + (_LISTED if option.listed else 0)
        if option.command.split()[0] in fight_words().own and not option.listed:
            score += _OWN if self.alone else -_OWN
        if does.main & _DONE_TO_A_PERSON and self.here.who.name_stem(self.to) in label.stems[1:]:
            score += _PERSON  # it is about the very person who is spoken to
        if "twice" in label.words:
            score += _OWN if "twice" in self.line.words else _EXTRA
        if self.denied & (does.main | does.also):
            score, whole = score + _DENIED, False
        said = {each for asked in self.asked for each in asked.stems}
        spare = {*self.deed.telling} & {*self.nouns} - said - {w for w in weights if weights[w]}
        if self.people and self.line.has("saving") and self.answering:  # of all people, them
            whole &= bool(self.people & words_of(f"{option.label} {option.test}").grams)
        whole &= aim >= 0 and not moves.is_opposed(option, self.line)
        return Fit(option, score, whole, spare - of_class("battle-talk"))

    def _of_acts(self, does: Does, noun: float) -> tuple[float, bool]:
        """Whatever is done to a piece of ground that the line names is the use of it."""
        score, whole, every = 0.0, True, does.main | does.also
        particular = (each.acts for each in self.asked if not each.is_general)
        named = not does.main and (noun > _IN_THE_LABEL or any(a & does.also for a in particular))
        for asked in self.asked:
            worth = _GENERAL if asked.is_general else _PARTICULAR
            if asked.acts & does.main:
                score += worth
            elif asked.acts & does.also:
                score += worth * _BY_THE_WAY
            elif named and asked.acts.isdisjoint(fight_words().weapons):
                score += worth * _DONE_TO_IT
            else:
                score += worth * _LEFT_OUT
                whole &= asked.acts <= {"move", "stand"} or (self.answering and asked.is_general)
        wanted = frozenset().union(*(each.acts for each in self.asked))
        if not (named or does.main & wanted):
            plain = "fire" in does.main
            score += 0 if plain else min(0, _UNASKED / (3 if self.answering else 1) + 2 * noun)
            whole &= (plain and bool(self.aims)) or (self.answering and noun >= _IN_THE_LABEL)
        return score + _EXTRA * len({"fire", "flee", "advance"} & every - wanted), whole

    def _weights(self, option: Option, does: Does) -> dict[str, float]:
        """What each of the line's nouns counts for. One in a mere remark counts for half."""
        command, own, name, told = option.command.split(), option.label, "", ""
        if command[0] == "use" and (feature := ground.free(self.here.play).get(command[1])):
            own = f"{command[1]} {' '.join(words_of(feature.name).words[-1:])}"
            name, told = feature.name, feature.text
        elif does.main:
            name = " ".join(command[1:])  # a place, a system or a person
        if "work" in does.main:
            told = " ".join(self.here.prose)
        texts = (
            (_IN_THE_LABEL if does.main else _NAMED, words_of(own)),
            (_IN_THE_NAME, words_of(name)),
            (_IN_THE_LABEL, words_of(option.label)),
            (_IN_THE_TELLING, words_of(f"{told} {option.test or ''}")),
        )
        nouns = (
            each
            for each in self.nouns
            if (command[0] == "use" and each in texts[0][1].stems)
            or each in of_class("equipment")
            or (self.answering and each in words_of(option.label).stems)
            or not fight_acts.is_an_act(self.game, each)
        )
        return {
            each: max(worth * moves.likeness({each}, text) for worth, text in texts)
            * (1 if each in self.deed.stems else 0.5)
            for each in nouns
            if each not in of_class("battle-talk") or each in texts[0][1].stems
        }

    def _targets(self, text: str) -> set[str]:
        return {word for word in words_of(text).words if word in self.enemies}

    def _of_targets(self, option: Option) -> float:
        direct = self._targets(f"{option.command} {option.label}")
        direct |= {*fight_targets.in_a_label(self.here, option.label)}
        besides = self._targets(option.test or "")
        scores = [
            _ON_TARGET if direct & {*aim} else _ALSO_HIT if besides & {*aim} else 0.0
            for aim in self.aims
        ]
        if scores and direct and not any(scores):
            return _OFF_TARGET
        return sum(scores[:1]) + sum(scores[1:]) / 2

    def _of_people(self, option: Option, label: Words) -> float:
        found = len(self.people & label.grams) + ("me" in self.line.words and "you" in label.words)
        anothers = bool(self.to) and bool(re.match(r"\w+:", option.label))
        return _PERSON * min(found + self.answering, 2) if found else _ANOTHERS if anothers else 0.0

    def sure(self, found: list[Fit]) -> Option | None:
        """The best fit, if a game master would not stop to ask."""
        best = found[0]
        verb = best.option.command.split()[0]
        if not best.whole or best.score < _SURE or len(best.spare) > bool(self.aims):
            return None
        does = fight_acts.done_by(self.game, best.option)
        if not (best.option.listed or "fire" in does.main or verb in fight_words().own):
            return None  # its price has not been shown
        others = (
            self.people - words_of(best.option.label).grams - {self.here.who.name_stem(self.to)}
        )
        if self.kept.content != self.line.content or (others and not self.aims):
            return None
        if self._has_another_object(best) or self.line.says("the-others"):
            return None
        if verb in fight_words().final and self.line.content[1:]:
            return None
        squares = set(re.findall(r"\b\d+[a-z]\b", best.option.command))
        if squares and squares.isdisjoint(self.line.words):
            return None  # "pull back" has a direction, which a square chosen for it may not
        rivals = (fit for fit in found[1:] if self._is_a_rival(fit, best.option))
        lead = best.score - next((fit.score for fit in rivals), 0.0)
        return best.option if lead >= _CLEAR_LEAD else None

    def is_answered_by(self, fit: Fit) -> bool:
        return fit.whole and not self._has_another_object(fit)

    def _has_another_object(self, fit: Fit) -> bool:
        """'Blow the bridge' is no order to shoot at whoever is nearest."""
        deed = self.deed
        before = (
            deed.words[max(0, at - 2) : at] for at, e in enumerate(deed.stems) if e in fit.spare
        )
        objects = sum(not as_written("determiners").isdisjoint(words) for words in before)
        if fit.score >= _SURE + _PARTICULAR:
            return objects > 2
        return objects > bool(self.aims) or len(fit.spare) > 3

    def _is_a_rival(self, fit: Fit, best: Option) -> bool:
        """Not if it was not asked for, or is for the same thing at another target."""
        own, other = (fight_acts.done_by(self.game, each).main for each in (fit.option, best))
        return not own or (fit.whole and own != other and "fire" not in own & other)


def as_before(here: Situation) -> list[Option]:
    """The last move again, or else those of its kind that the menu has."""
    same = [each for each in here.options if each.command == here.last_command]
    verb = here.last_command.partition(" ")[0]
    return same or [each for each in here.listed if each.command.split()[0] == verb]
