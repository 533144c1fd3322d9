"""Finds the enemies that a line names."""

import re

from solo.combat.rules import rules_of
from solo.combat.state import state_of
from solo.errors import SoloError
from solo.listening.fight_acts import fight_words
from solo.listening.lexicon import (
    Words,
    alike,
    as_written,
    in_order,
    of_class,
    stem,
    stemmed,
    words_of,
)
from solo.listening.situation import Situation
from solo.words import joined, slug, spelled


def targets(here: Situation, line: Words) -> list[str]:
    """One enemy for each that the line names. Of several alike, the menu's first."""
    offered = [word for each in here.listed for word in each.command.split()]
    found = (next((e for e in offered if e in group), group[0]) for group in groups(here, line))
    return list(dict.fromkeys(found))


def groups(here: Situation, line: Words) -> list[list[str]]:
    """Those that the line may mean, by id, kind, number or what they are about to do."""
    called = _callings(here)
    found = [[word] for word in line.words if word in called]
    for at, word in enumerate(line.stems):
        of_kind = [enemy for enemy in called if word in called[enemy]]
        # In "brain bug", the second word does not name a bug of its own.
        if at and (narrowed := [e for e in of_kind if line.stems[at - 1] in called[e]]):
            of_kind, found = narrowed, found[:-1]
        if of_kind:
            found += _among(here, line, at, of_kind) or [of_kind]
    for at, word in enumerate(line.words):
        if not found and (word in as_written("the-one") or word in ("number", "on")):
            found = _among(here, line, at, list(called))
    return found or [group for group in [_singled_out(here, line, list(called))] if group]


def _callings(here: Situation) -> dict[str, set[str]]:
    """The stems that call each enemy."""
    play, rules = here.play, rules_of(here.play.game)
    enemies, kinds = rules.enemies(play), rules.kinds(play.stats)
    called = {e: {stem(k), *words_of(kinds[k].name).stems} for e, k in enemies.items()}
    for own in called.values():
        others = [words for name, words in fight_words().enemy_names.items() if stem(name) in own]
        own.update(*map(stemmed, others))
    party = {stem(slug(person.name)) for person in play.party()}
    for option in here.options:  # a ship or a boss may have a name of its own, in the labels
        if len(ids := [word for word in option.command.split() if word in enemies]) == 1:
            names = {stem(name.casefold()) for name in re.findall(r"(?<= )[A-Z]\w+", option.label)}
            called[ids[0]] |= names.difference(party, *called.values())
    return called


def words_for_enemies(here: Situation) -> set[str]:
    called = _callings(here)
    numbers = of_class("ordinals") | of_class("cardinals") | {str(n) for n in range(40)}
    return {*called, *of_class("enemies"), *numbers}.union(*called.values())


def in_a_label(here: Situation, label: str) -> list[str]:
    """The enemies that a label names in words, as in "pull away from Fighter 2"."""
    enemies = rules_of(here.play.game).enemies(here.play)
    named = (f"{name[0].lower()}{n}" for name, n in re.findall(r"([A-Z][a-z]+) (\d+)", label))
    return [each for each in named if each in enemies]


def _among(here: Situation, line: Words, at: int, among: list[str]) -> list[list[str]]:
    """Those of a kind that the words around `at` pick out. Empty if they pick out none."""
    before, after = line.words[max(0, at - 1) : at], line.words[at + 1 : at + 4]
    numbers = {word: n for n in range(1, 31) for word in (str(n), spelled(n))}
    counted = after[:1] + after[2:3] if after[1:2] == ["and"] else after[:1]
    counted = [] if line.words[at] == "on" and after[:1] == ["one"] else counted
    if stated := [numbers[word] for word in counted if word in numbers]:
        return [[_numbered(among, number)] for number in stated]
    if before and before[0] in in_order("ordinals"):
        place = in_order("ordinals").index(before[0])
        own = [enemy for enemy in among if enemy[1:] == str(place + 1)]
        return [own[:1] or among[place : place + 1] or [_numbered(among, place + 1)]]
    if before in (["both"], ["two"]) and among[1:]:
        return [among[:1], among[1:2]] if len(among) == 2 else [among]
    if singled := _singled_out(here, line, among):
        return [singled]
    return [among[-1:]] if before and before[0] in as_written("the-last") else []


def _numbered(among: list[str], number: int) -> str:
    if found := next((enemy for enemy in among if enemy[1:] == str(number)), ""):
        return found
    raise SoloError(f"There is no such one in the fight, only {joined(among)}.")


def _singled_out(here: Situation, line: Words, among: list[str]) -> list[str]:
    play, intents = here.play, state_of(here.play).intents
    if among and not of_class("weakest").isdisjoint(line.stems) and not here.who.people(line):
        return [min(among, key=lambda enemy: rules_of(play.game).health(play, enemy))]
    described = re.search(r"(?i)\b(?:one|ones|guy|thing|off|before|going for|on) (.+)", line.text)
    after = Words(described[1] if described else "")
    wards = {key for _, key in here.who.people(after)}
    wards |= {play.state.player} if "me" in after.words else set()
    if found := [e for e in among if e in intents and wards & set(intents[e].targets)]:
        return found
    # "The one with the grenade" is found by its row on the board.
    if not line.says("the-one"):
        return []
    meant = {like for word in after.telling for like in (word, *alike(word))}
    rows = {e: " ".join(r for r in here.board() if e in words_of(r).words[:12]) for e in among}
    counts = {enemy: len(meant & words_of(row).grams) for enemy, row in rows.items()}
    best = [enemy for enemy in among if counts[enemy] == max(counts.values()) > 0]
    return best if len(best) < len(among) else []
