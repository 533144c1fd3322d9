"""The game's standing orders in the player's words: purchases, scans, polishing armour."""

from solo.engine.step import Option
from solo.freeplay.ideas import Weigh
from solo.listening import ideas, moves, rewordings
from solo.listening.lexicon import Words, alike, as_written, stem, words_of
from solo.listening.situation import Situation
from solo.listening.utterance import Utterance
from solo.words import slug


def propose(
    here: Situation, said: Utterance, line: Words, fitting: list[moves.Fit]
) -> Option | None:
    """Asks about the orders that a line names, beside any listed options that are `fitting`."""
    selling = sells(here)
    if not (orders := _named(here, said.whole if selling else line, anywhere=not fitting)):
        return None
    people = here.who.people(Words(line.text.partition(" for ")[2]), by_title=False)
    if selling and people and (name := here.who.name(people[0][1])):
        offers = [
            rewordings.reworded(f"For {name}: {each.label}", f"{each.command} for {slug(name)}")
            for each in orders
        ]
        return here.aside(Weigh(offers))
    several = orders[1:] or not line.written.isdisjoint(as_written("cardinals") - {"one"})
    prompt = "One at a time. Which comes first?" if several and selling else ""
    return ideas.propose(here, said, [*orders, *moves.likely(fitting)], prompt=prompt)


def named_goods(here: Situation, line: Words) -> list[Option]:
    goods = (each for each in here.options if each.command.startswith("buy "))
    return [each for each in goods if _object_of(each) & {*line.telling}]


def sells(here: Situation) -> bool:
    return any(each.command.startswith("buy ") for each in here.options)


def _named(here: Situation, line: Words, anywhere: bool) -> list[Option]:
    """The game's unlisted moves, such as purchases, whose verb and object the line has.

    The verb must open the line, unless `anywhere`.
    """
    unlisted, said = here.play.game.standing_orders(here.play), {*line.telling[:2]}
    if line.has("ordering-goods") or line.starts("carrying"):
        said.add(stem("buy"))
    said = said.union(line.telling if anywhere else (), *map(alike, line.telling[:1]))
    if here.who.people(line, by_title=False):  # "run a scan on Reyes"
        said.update(line.telling, *map(alike, line.telling))
    spoken = [each for each in unlisted if stem(each.command.split()[0]) in said]
    rest = line.without(stem(each.command.split()[0]) for each in spoken)
    whole = [each for each in spoken if {*words_of(each.command).stems[1:]} <= {*line.stems}]
    if named := [each for each in whole if " " in each.command]:
        return named[:3]
    fitting = moves.fits(here, rest, spoken)
    meant = set(line.telling) | {
        each for word in line.telling for each in alike(word) if "-" in each
    }
    partly = [fit for fit in fitting if _object_of(fit.option) & meant]
    return moves.likely(partly or [fit for fit in fitting if fit.covers_most])


def _object_of(order: Option) -> frozenset[str]:
    return words_of(order.command.partition(" ")[2]).grams
