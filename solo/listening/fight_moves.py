"""A fight's moves in the player's own words."""

import re
from dataclasses import dataclass, field

from solo.combat import ground
from solo.combat.rules import rules_of
from solo.combat.state import spec_of
from solo.engine.step import Option
from solo.errors import SoloError
from solo.listening import fight_targets, fight_verbs, moves
from solo.listening.lexicon import (
    FightVerb,
    Words,
    as_written,
    lexicon,
    stem,
    stemmed,
    words_of,
)
from solo.listening.situation import Situation
from solo.words import joined, slug

_RIVAL = 0.5  # a listed plan that fits the spare words this well is asked about too
_FINAL = ("yield",)  # asked about unless the line says nothing else
_NOT_ORDERS = ("control", "boost", "hinder")

_OWN_ACTIONS = ("shoot", "grenade", "frag", "evade", "dodge", "aid", "work")
_TO_A_PLACE = ("go", "move")
_MOST_OWN = 2  # of a person's unlisted moves, which an order to them may mean
_LONGEST_ORDER = 7  # telling words; a longer line is asked about, and not refused
_OF_A_FEATURE = 0.25  # the fit at which unlisted ground is asked about
_BY_LABEL = 0.7  # the fit that picks a move by its own name
_OWN_MOVE_LEAD = 1.0  # the lead that settles an order on a move of the person addressed


@dataclass
class Reading:
    option: Option | None  # the likeliest move
    others: list[Option] = field(default_factory=list)  # to ask about, if it is not certain
    refusal: str = ""  # why the move that the line seems to name cannot be made


def _typed(here: Situation, command: str) -> Option | None:
    assert here.decision
    exact = (each for each in here.options if slug(command) == slug(each.command))
    aliased = (each for each in here.options if slug(command) in each.aliases)
    return next(exact, None) or here.decision.typed(here.play, command) or next(aliased, None)


def _ground(here: Situation, line: Words) -> tuple[str, int]:
    """The key of the feature that the line names, and how many of its words fit."""
    counts = {
        key: len({stem(key), *words_of(f"{feature.name} {feature.do}").telling} & {*line.telling})
        for key, feature in ground.free(here.play).items()
        if {stem(key), *words_of(feature.name).telling} & {*line.telling}
    }
    return max(counts.items(), key=lambda each: each[1], default=("", 0))


def move(here: Situation, line: Words, to: str = "") -> Reading:
    """Raises SoloError if the line is plainly a move that cannot be made now."""
    aimed, refusal = fight_targets.targets(here, line), ""
    nouns = _enemy_and_kit_words(here, line)
    rest = line.without([*nouns, *map(stem, aimed), *(word for word, _ in here.who.people(line))])
    own = _concerning(here, to, line)
    unlisted = [each for each in own[:_MOST_OWN] if not each.listed and _names_who_acts(each)]
    offered = moves.fits(here, line, [*here.listed, *unlisted], to)
    try:
        option = _named_move(here, line, rest, aimed)
    except SoloError as error:
        vague = _is_vague(fight_verbs.unexplained(rest, None), anchored=bool(aimed))
        if not (vague or line.telling[_LONGEST_ORDER:] or moves.sure(offered)):
            raise
        option, refusal = None, str(error)
    ranked = [fit.option for fit in moves.ranked(here, line, to)]
    if offered and offered[0].option in own and moves.lead(offered) >= _OWN_MOVE_LEAD:
        return Reading(
            offered[0].option, ranked if moves.is_opposed(offered[0].option, line) else []
        )
    if option is None:
        sure = moves.sure(offered)
        if sure and not (
            refusal or _is_anothers(sure, to, own) or fight_verbs.leaves_out_the_means(sure, line)
        ):
            return Reading(sure)
        features = [each for each in here.options if each.command.startswith("use ")]
        likeliest = moves.scored(here, Words(" ".join(rest.telling)), features)[:1]
        at_hand = [fit.option for fit in likeliest if fit.score >= _OF_A_FEATURE]
        return Reading(sure, [*moves.likely(offered), *at_hand, *own[:2], *ranked], refusal)
    if aimed and option not in own and (theirs := _aimed_at(own, aimed)):
        return Reading(theirs[0], [option, *ranked])
    spare = fight_verbs.unexplained(rest, option)
    agreed = bool(offered) and offered[0].option.command == option.command
    crew = rules_of(here.play.game).acts_as_one  # whose gunner fires for all
    plain = agreed and moves.lead(offered) >= _BY_LABEL
    bystanders = {word for word, key in here.who.people(line) if key != to}
    rival = _rival(here, line.without(nouns), option, spare | bystanders)
    doubtful = (
        (_is_vague(spare, anchored=bool(aimed) or agreed) and not plain)
        or (option.command in _FINAL and len(line.content) > 1)
        or _is_anothers(option, to, own)
        or _is_misdirected(option, aimed, own if spare or not crew else [])
        or (bool(spare) and not (aimed or agreed) and bool(spec_of(here.play).work()))
        or moves.is_opposed(option, line)
        or _is_a_guess_at_where(option, line)
        or fight_verbs.leaves_out_the_means(option, line)
        or (not aimed and _has_another_object(line, spare))
        or fight_verbs.leaves_some_behind(option, line)
        or (len({key for _, key in here.who.people(line)}) > 1 and not plain)
    )
    if not (doubtful or rival):
        return Reading(option)
    at_them = _aimed_at(here.options, aimed)[:1] if aimed else []
    return Reading(option, [*filter(None, [rival]), *own[:1], *at_them, *ranked])


def _enemy_and_kit_words(here: Situation, line: Words) -> set[str]:
    """The stems that name a kind of enemy and, if the line names a move, the squad's kit."""
    play = here.play
    kinds = rules_of(play.game).kinds(play.stats).items()
    found = {each for key, kind in kinds for each in (stem(key), *words_of(kind.name).stems)}
    if fight_verbs.verb(line):
        kit = (name for person in play.party() for name in play.game.kit(play, person).values())
        found |= {each for name in kit for each in words_of(name).stems} - fight_verbs.move_words()
    return found


def _is_vague(spare: set[str], anchored: bool) -> bool:
    """Whether too many words are left over. A target, or the menu's agreement, allows one more."""
    return len(spare) > (2 if anchored else 1)


def _names_who_acts(option: Option) -> bool:
    """One person's move is labelled "NAME: what they do"."""
    return ":" in option.label


def _is_anothers(option: Option, to: str, own: list[Option]) -> bool:
    """Whether an order to one person would make someone else's move."""
    return bool(to) and _names_who_acts(option) and option not in own


def _is_misdirected(option: Option, aimed: list[str], own: list[Option]) -> bool:
    """Whether a move leaves out the enemies named or, with none named, the person addressed."""
    if aimed:
        return set(aimed).isdisjoint(option.command.split())
    return bool(own) and option not in own


def _is_a_guess_at_where(option: Option, line: Words) -> bool:
    """Whether a move goes to a square that the line does not name: "pull back" has a direction."""
    squares = {word for word in option.command.split() if re.fullmatch(r"\d+[a-z]", word)}
    return bool(squares) and squares.isdisjoint(line.words)


def _has_another_object(line: Words, spare: set[str]) -> bool:
    """'Blow the bridge' is no order to shoot at whoever is nearest."""
    before = (line.words[max(0, at - 2) : at] for at, e in enumerate(line.stems) if e in spare)
    return any(not as_written("determiners").isdisjoint(words) for words in before)


def _speaks_for_one(here: Situation, line: Words) -> bool:
    """Whether "I" asks for the player's own action."""
    return line.opens_with("alone") and not rules_of(here.play.game).acts_as_one


def _concerning(here: Situation, who: str, line: Words) -> list[Option]:
    """The moves that name someone: those that fit the line, and then the listed ones."""
    name = here.who.name_stem(who)
    found = [
        each for each in here.options if name in words_of(f"{each.command} {each.label}").grams
    ]
    found = [each for each in found if each.command.split()[0] not in _NOT_ORDERS]
    found.sort(key=lambda each: not each.listed)
    return [fit.option for fit in moves.scored(here, line, found)]


def _rival(here: Situation, line: Words, option: Option, spare: set[str]) -> Option | None:
    """A listed plan that fits the words which the likeliest move leaves over."""
    spare |= {
        each for each in line.telling if each not in words_of(option.label).grams
    } - fight_verbs.usual(line)
    fitting = moves.fits(here, line.without(set(line.stems) - spare), here.listed)
    other = fitting and fitting[0].option.command != option.command
    return fitting[0].option if other and fitting[0].score >= _RIVAL else None


def _named_move(here: Situation, line: Words, rest: Words, aimed: list[str]) -> Option | None:
    """By a feature of the ground, a move's own label, the task, or else the line's verb."""
    verbs = fight_verbs.verb(fight_verbs.before_the_target(line))
    verbs = verbs or ([] if "with" in line.words else fight_verbs.verb(line))
    key, words = _ground(here, rest)
    feature = next((each for each in here.options if each.command == f"use {key}"), None)
    if feature and fight_verbs.leaves_out_the_means(feature, line):
        key = ""  # in "lob a grenade past the racks", they only say where
    if key and (
        words > 1 or not verbs or verbs[0].commands.split()[0] not in ("go", "back", "run")
    ):
        if option := _typed(here, f"use {key}"):
            return option
        raise SoloError(f"Nobody can make use of {ground.feature(here.play, key).name} this round.")
    # The 1 of "fighter 1" is in many labels, and names none of them.
    particular = rest.without(
        {*fight_verbs.move_words(), *filter(str.isdecimal, rest.stems if aimed else ())}
    )
    if option := _by_label(here, particular, aimed, listed_only=bool(verbs)):
        return option
    if option := _with_own_weapon(here, line, aimed):
        return option
    task = spec_of(here.play).work()
    if task and {*words_of(task.do).telling} & {*rest.telling}:
        return _by_verb(here, line, lexicon().fight[-1], [])
    if aimed and not verbs and not fight_verbs.unexplained(rest, None):  # "all of us on number six"
        verbs = fight_verbs.verb(Words("shoot"))
    return _by_verb(here, line, verbs[0], aimed) if verbs else None


def _with_own_weapon(here: Situation, line: Words, aimed: list[str]) -> Option | None:
    """In some games, a weapon that the player carries is a move of its own."""
    carried = here.play.game.kit(here.play, here.play.player).items()
    keys = [key for key, name in carried if words_of(name).stems[-1] in line.stems]
    own = [each for each in here.options if each.command.split()[0] in keys]
    if not (keys and "my" in line.words):
        return None
    typed = " ".join((keys[0], *aimed[:1]))
    return next(iter(_aimed_at(own, aimed[:1])), None) or _typed(here, typed)


def as_before(here: Situation) -> list[Option]:
    """The last move again, or else those of its kind that the menu has."""
    same = [each for each in here.options if each.command == here.last_command]
    verb = here.last_command.partition(" ")[0]
    return same or [each for each in here.listed if each.command.split()[0] == verb]


def closed_move(here: Situation, line: Words) -> str:
    """The player's word for a particular move, if no plan makes that move just now."""
    line = fight_verbs.before_the_target(line)
    verbs = [verb for verb in fight_verbs.verb(line) if not verb.general]
    commands = {option.command.split()[0] for option in here.options}
    if not verbs or any(commands & {*verb.commands.split()} for verb in verbs):
        return ""
    return next((line.spelling(e) for e in line.stems if e in stemmed(verbs[0].says)), "")


def _by_label(here: Situation, line: Words, aimed: list[str], listed_only: bool) -> Option | None:
    """A move with a name of its own, such as a specialist's."""
    common = {word for verb in lexicon().fight for word in verb.commands.split()}
    common |= {"control", "points", "use"}
    special = [each for each in here.options if each.command.split()[0] not in common]
    for fit in moves.fits(here, line, _aimed_at(special, aimed) or special)[:1]:
        if fit.covers_most and fit.score >= _BY_LABEL and (fit.option.listed or not listed_only):
            return fit.option
    return None


def _aimed_at(options: list[Option], aimed: list[str]) -> list[Option]:
    return [each for each in options if set(aimed) <= set(each.command.split())]


def _by_verb(here: Situation, line: Words, verb: FightVerb, aimed: list[str]) -> Option | None:
    commands, refusal = verb.commands.split(), None
    if aimed[1:] and "focus" in commands:
        commands.insert(0, "split")
    if _speaks_for_one(here, line):
        commands.sort(key=lambda command: command not in _OWN_ACTIONS)
    elif not as_written("together").isdisjoint(line.words):
        commands.sort(key=lambda command: command in _OWN_ACTIONS)
    if not aimed and "grenade" in commands:
        aimed = fight_targets.pick_among(
            here, Words(""), 0, list(rules_of(here.play.game).enemies(here.play))
        )
    for command in commands:
        options = [each for each in here.options if each.command.split()[0] == command]
        takes_target = any(
            word[1:].isdecimal() for each in options for word in each.command.split()
        )
        options = _aimed_at(options, aimed) if takes_target else options
        options = [
            each for each in options if not fight_verbs.leaves_some_behind(each, line)
        ] or options
        placed = moves.fits(here, line.without(stemmed(verb.says)), options)
        if placed and options[1:]:
            return placed[0].option
        if options and (command not in _TO_A_PLACE or placed):
            return max(options, key=lambda option: option.listed)
        try:
            if command not in _TO_A_PLACE and (option := _typed(here, " ".join([command, *aimed]))):
                return option
        except SoloError as error:
            refusal = refusal or error
    if refusal:
        raise refusal
    aims = aimed and commands[0] not in _TO_A_PLACE
    if aims and any(each.command.split()[0] in commands for each in here.options):
        raise SoloError(f"That cannot be aimed at {joined(aimed)} this round.")
    return None
