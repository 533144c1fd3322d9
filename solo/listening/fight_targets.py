"""Finds the enemies that a line names."""

import re

from solo.combat.rules import rules_of
from solo.combat.state import state_of
from solo.errors import SoloError
from solo.listening.lexicon import (
    Words,
    as_written,
    in_order,
    lexicon,
    of_class,
    stem,
    stemmed,
    words_of,
)
from solo.listening.situation import Situation
from solo.words import joined, slug, spelled


def targets(here: Situation, line: Words) -> list[str]:
    """The enemies that the line names by id, by kind and number, or by whom they are attacking."""
    play, rules = here.play, rules_of(here.play.game)
    enemies, kinds = rules.enemies(play), rules.kinds(play.stats)
    found = [word for word in line.words if word in enemies]
    called = {e: {stem(k), *words_of(kinds[k].name).stems} for e, k in enemies.items()}
    for own in called.values():
        others = [words for name, words in lexicon().enemy_names.items() if stem(name) in own]
        own.update(*map(stemmed, others))
    for option in here.options:  # a ship or a boss may have a name of its own, in the labels
        if len(ids := [word for word in option.command.split() if word in enemies]) == 1:
            names = re.findall(r"(?<= )[A-Z][a-z]+", option.label)
            called[ids[0]] |= {stem(name.casefold()) for name in names} - _names_of_others(
                here, called, ids[0]
            )
    for at, word in enumerate(line.stems):
        of_kind = [enemy for enemy in enemies if word in called[enemy]]
        # In "brain bug", the second word does not name a bug of its own.
        narrowed = at and any(line.stems[at - 1] in called[enemy] for enemy in of_kind)
        numbered = line.words[at + 1 :][:1] and _number(line.words[at + 1])
        if narrowed:
            of_kind = [enemy for enemy in of_kind if line.stems[at - 1] in called[enemy]]
            found = found[:-1] if numbered else found
        if of_kind and (numbered or not narrowed):
            found += pick_among(here, line, at, of_kind)
    if not found and "number" in line.words[:-1]:
        found = pick_among(here, line, line.words.index("number"), list(enemies), guess=False)
    if not found and "one" in line.words:
        found = pick_among(here, line, line.words.index("one"), list(enemies), guess=False)
    return list(dict.fromkeys(found or _singled_out(here, line, list(enemies))))


def _number(word: str) -> bool:
    return word.isdecimal() or word in as_written("cardinals")


def _names_of_others(here: Situation, called: dict[str, set[str]], enemy: str) -> set[str]:
    party = {stem(slug(person.name)) for person in here.play.party()}
    return party.union(*(names for key, names in called.items() if key != enemy))


def pick_among(
    here: Situation, line: Words, at: int, among: list[str], guess: bool = True
) -> list[str]:
    if not among:
        return []
    before, after = line.words[max(0, at - 1) : at], line.words[at + 1 : at + 2]
    for number, ordinal in enumerate(in_order("ordinals"), 1):
        if before == [ordinal] or after in ([str(number)], [spelled(number)]):
            if numbered := [enemy for enemy in among if enemy[1:] == str(number)]:
                return numbered[:1]
            if before == [ordinal] and number <= len(among):
                return [among[number - 1]]
            raise SoloError(f"There is no such one in the fight, only {joined(among)}.")
    if before == ["both"]:
        return among[:2]
    if singled := _singled_out(here, line, among):
        return singled
    if not guess:
        return []
    if before and before[0] in as_written("the-last"):
        return among[-1:]
    # Of several alike, take the one that the menu puts first.
    offered = (word for each in here.listed for word in each.command.split() if word in among)
    return [next(offered, among[0])]


def _singled_out(here: Situation, line: Words, among: list[str]) -> list[str]:
    play, intents = here.play, state_of(here.play).intents
    if among and not of_class("weakest").isdisjoint(line.stems) and not here.who.people(line):
        return [min(among, key=lambda enemy: rules_of(play.game).health(play, enemy))]
    wards = [key for word, key in here.who.people(line, by_title=False) if word != line.content[0]]
    wards += [play.state.player] if "me" in line.words else []
    if found := [e for e in among if e in intents and set(wards) & set(intents[e].targets)]:
        return found[:1]
    # "The one with the grenade" is found by its row on the board.
    after = Words(
        " ".join(line.words[line.words.index("one") + 1 :] if "one" in line.words else ())
    )
    rows = {
        enemy: words_of(" ".join(row for row in here.board() if enemy in row.split()))
        for enemy in among
    }
    counts = {enemy: len({*after.telling} & row.grams) for enemy, row in rows.items()}
    best = [enemy for enemy in among if counts[enemy] == max(counts.values()) > 0]
    return best if len(best) == 1 else []
