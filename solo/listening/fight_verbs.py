"""The verbs of a fight, and what a line says that a move does not do."""

from solo.engine.step import Option
from solo.listening.lexicon import (
    FightVerb,
    Words,
    affirmed,
    alike,
    as_written,
    in_order,
    lexicon,
    of_class,
    stem,
    stemmed,
    words_of,
)

_WEAPONS = ("nuke", "satchel", "grenade", "grenades", "smoke", "knife")
_SHOOTING = ("focus", "split", "shoot", "single", "spray", "pin", "hold")


def verb(line: Words) -> list[FightVerb]:
    """The moves that the line names: the particular before the general, and then in its order."""

    def place(verb: FightVerb) -> int | None:
        words = line.words if verb.exact else line.stems
        phrases = verb.says.split() if verb.exact else stemmed(verb.says)
        starts = (
            at
            for at in range(len(words))
            for n in (1, 2, 3)
            if "-".join(words[at : at + n]) in phrases
        )
        return next(starts, None)

    placed = [(verb, at) for verb in lexicon().fight if (at := place(verb)) is not None]
    particular = [verb for verb, _ in sorted(placed, key=lambda each: each[1]) if not verb.general]
    return particular + [verb for verb, _ in placed if verb.general]


def names_a_move(line: Words) -> bool:
    return any(not verb.general for verb in verb(line))


def move_words() -> set[str]:
    return {word for verb in lexicon().fight for word in stemmed(verb.says)}


def leaves_out_the_means(option: Option, line: Words) -> bool:
    """Whether the line names a weapon, such as a grenade, that the move does not use."""
    verbs = verb(before_the_target(line))
    named = [verb for verb in verbs if verb.commands.split()[0] in _WEAPONS]
    label = words_of(f"{option.command} {option.label}").grams
    return bool(named) and all(
        label.isdisjoint(stemmed(f"{verb.says} {verb.commands}")) for verb in named
    )


def leaves_some_behind(option: Option, line: Words) -> bool:
    """Whether an order to everyone would move one team, as in "Blue runs; Green covers"."""
    everyone = not as_written("together").isdisjoint({*line.words} - {"we"})
    staying = option.label.endswith((" covers", " sidesteps"))
    return everyone and staying and "cover" not in line.stems


def goes_against(option: Option, whole: Words) -> bool:
    return is_forbidden(option, whole) or leaves_some_behind(option, whole)


def is_forbidden(option: Option, whole: Words) -> bool:
    """Whether a move does what the line says not to do, as with "no shooting"."""
    kept = affirmed(whole)
    denied = {like for word in {*whole.telling} - {*kept.stems} for like in (word, *alike(word))}
    denied -= {like for word in kept.telling for like in (word, *alike(word))}
    verb, label = option.command.split()[0], words_of(option.label)
    fires = verb in _SHOOTING or label.words[-1:] == ["covers"]
    return not denied.isdisjoint({*affirmed(label).telling, *(["shoot"] if fires else [])})


def usual(line: Words) -> set[str]:
    """The words of a plain order to shoot or move, which any plan's label may have too."""
    general = (verb.says for verb in lexicon().fight if verb.general)
    numbers = {
        *map(stem, in_order("ordinals")),
        *(each for each in line.stems if each[-1:].isdecimal()),
    }
    parts = stemmed(" ".join(general).replace("-", " "))
    return {*parts, *of_class("battle-talk"), *of_class("enemies"), *numbers}


def unexplained(rest: Words, option: Option | None) -> set[str]:
    """The words of an order that neither the usual battle talk nor the move accounts for."""
    phrases = (each for verb in verb(rest)[:1] for each in stemmed(verb.says) & rest.grams)
    usual = {part for each in phrases for part in each.split("-")}
    usual |= {"number", *of_class("cardinals")} if "number" in rest.words else set()
    usual |= of_class("battle-talk") | of_class("enemies") | of_class("vague")
    usual |= words_of(f"{option.command} {option.label}").grams if option else set()
    return {each for each in rest.telling if each not in usual and not each.isdecimal()}


def before_the_target(line: Words) -> Words:
    """In "shoot the one with the grenade", the grenade is not the move."""
    ends = (at for at, word in enumerate(line.words) if word in as_written("the-one"))
    return Words(" ".join(line.words[: next(ends, None)]))
