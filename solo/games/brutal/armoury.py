"""Buying and trading in gear."""

from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Nothing, Option, Step
from solo.errors import SoloError
from solo.games.brutal.events import Issued
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.sheet import (
    GUARD,
    RIFLE,
    STAFF,
    Character,
    guns,
    hands_used,
    has_hands_for,
    race_of,
)
from solo.games.brutal.stats import Stats
from solo.words import capital, slug

_SUGGESTED = (
    "battle-armour", "apde", "scout-armour", "chaingun", "thermal-undies", "plasma-mine",
    "motion-sensor", "plasma-grenade", "concussion-mine", "med-kit",
)  # fmt: skip
_MOST_SUGGESTED = 4
BY_HAND = 4  # grenades without a launcher, or mines
MOST_RELOADS = 8


def is_open(play: GamePlay) -> bool:
    """Until the squad leaves its first scene."""
    run = play.state.run
    return len(run.route) == 1 and play.state.fight is None and not run.ending


def replaced(play: GamePlay, who: Character, item: str) -> list[str] | None:
    """What they must hand in to carry this, or None if they cannot carry it at all."""
    if (gone := _in_its_place(play, who, item)) is None:
        return None
    stats, kept = play.stats, [key for key in (*who.sheet.kit, item) if key not in gone]
    if RIFLE in gone:
        gone += _underslung(stats, kept)
        kept = [key for key in kept if key not in gone]
    # A launcher's rounds go with it, but for what the belt will hold.
    for size in {stats.weapons[key].fires for key in gone if key in stats.weapons} - {""}:
        rounds = [key for key in kept if key in stats.rounds and stats.rounds[key].size == size]
        gone += rounds[_room(stats, kept, size) :]
    return sorted(gone)


def _in_its_place(play: GamePlay, who: Character, item: str) -> list[str] | None:
    stats, kit = play.stats, who.sheet.kit
    weapon, armour = stats.weapons.get(item), stats.armour.get(item)
    if (item in kit and item not in stats.rounds) or (item == GUARD and STAFF not in kit):
        return None
    if weapon and weapon.underslung:
        return _underslung(stats, kit) if RIFLE in kit else None
    if armour and armour.kind != "carried":
        return [key for key in kit if key in stats.armour and stats.armour[key].kind == armour.kind]
    if item in stats.rounds or item in stats.equipment:
        return [] if can_carry(play, who, item) else None
    gone, hands = list[str](), race_of(stats, who.sheet).hands
    for key in (key for key in kit if hands_used(stats, [key])):
        if hands_used(stats, [*(k for k in kit if k not in gone), item]) > hands:
            gone.append(key)
    return gone


def _underslung(stats: Stats, kit: list[str]) -> list[str]:
    return [key for key in kit if key in stats.weapons and stats.weapons[key].underslung]


def _room(stats: Stats, kit: list[str], size: str) -> int:
    """For rounds of this size, in launchers or else on the belt."""
    launchers = (stats.weapons[key] for key in kit if key in stats.weapons)
    loaded = sum(each.holds for each in launchers if each.fires == size)
    return loaded or (BY_HAND if size in ("grenade", "mine") else 0)


def can_carry(play: GamePlay, who: Character, item: str) -> bool:
    """Whether they have a hand free for it; or, for a round, room."""
    stats, kit = play.stats, who.sheet.kit
    if item not in stats.rounds:
        return has_hands_for(stats, who.sheet, item)
    size = stats.rounds[item].size
    return stats.loaded(kit, size) < _room(stats, kit, size)


def with_numbers(play: GamePlay, item: str) -> str:
    """An item's name, with its dice and reach if it has any."""
    stats, name = play.stats, play.stats.item_name(item)
    weapon, burst = stats.weapons.get(item), stats.rounds.get(item)
    thing = weapon or stats.armour.get(item) or (burst.charge if burst else None)
    reach = f' to {weapon.ranges[-1]}"' if weapon and weapon.ranges else ""
    return name + (
        f", {thing.rating}d{'*' if thing.burn else ''}{reach}" if thing and thing.rating else ""
    )


def for_sale(play: GamePlay, who: Character) -> list[Option]:
    prices, found = play.stats.prices(), []
    whose = "" if who is play.player else f" for {slug(who.name)}"
    for item, price in prices.items():
        if (gone := replaced(play, who, item)) is not None:
            cost = price - sum(prices.get(key, 0) for key in gone)
            if cost <= play.state.supplies.credits:
                named = capital(with_numbers(play, item))
                label = f"{named}: {abs(cost)} {'cr' if cost >= 0 else 'back'}"
                if gone:
                    label += " with trade-in"
                found.append(
                    Option(f"buy {item}{whose}", label, Buy(who.id, item, cost, gone), aside=True)
                )
    return found + _services(play, who, whose)


def _services(play: GamePlay, who: Character, whose: str) -> list[Option]:
    """A reload costs a fifth of the gun, and hardening costs the item's price again."""
    sheet, stats, found = who.sheet, play.stats, list[tuple[str, str, int, Step]]()
    prices = [gun.credits // 5 for _, gun in guns(stats, sheet) if not gun.endless]
    if prices and sheet.reloads < MOST_RELOADS:
        found.append(("reload", "A reload", max(prices), BuyReload(who.id, max(prices))))
    for key, item in stats.equipment.items():
        if key in sheet.kit and not item.hardened and key not in sheet.hardened:
            label = f"EMP hardening for the {item.name}"
            found.append((f"{key}-hardening", label, item.credits, Harden(who.id, key)))
    return [
        Option(f"buy {word}{whose}", f"{label}: {cost} cr", step, aside=True)
        for word, label, cost, step in found
        if cost <= play.state.supplies.credits
    ]


class Armoury(Decision, frozen=True):
    tag: ClassVar[str] = "brutal.armoury"
    idea: ClassVar[str] = "armoury"

    def question(self, play: GamePlay) -> str:
        credits = play.state.supplies.credits
        return f"The armoury has these for your {credits} credits. `help buy` lists the rest."

    def options(self, play: GamePlay) -> list[Option]:
        options = for_sale(play, play.player)
        dearer = {o.command for o in options if isinstance(o.step, Buy) and o.step.cost > 0}
        shown = [f"buy {item}" for item in _SUGGESTED if f"buy {item}" in dearer]
        for option in options:
            option.listed = option.command in shown[:_MOST_SUGGESTED]
            if option.listed and isinstance(option.step, Buy):
                _explain(play, option, option.step)
        return [
            Option("accept", "Leave with what you have", Nothing(), aliases=("done",)),
            *options,
        ]

    def typed(self, play: GamePlay, text: str) -> Option | None:
        return for_another(play, text)


def _explain(play: GamePlay, option: Option, buy: "Buy") -> None:
    """Says what a suggestion is for, and how its dice compare with what it replaces."""
    stats = play.stats
    option.label = f"{capital(stats.item_name(buy.item))} ({buy.cost})"
    option.hint, option.cast = f"{{armoury.{buy.item}}}", {}
    for kind, things in (("attack", stats.weapons), ("armour", stats.armour)):
        if buy.item in things:
            old = max((things[key].rating for key in buy.gone if key in things), default=0)
            new = things[buy.item].rating
            option.test = f"{kind} {old}d to {new}d" if old not in (0, new) else f"{kind} {new}d"


def orders(play: GamePlay) -> list[Option]:
    """While it is open, anything can be bought by name, and `buy` alone goes in to look."""
    if not is_open(play) or isinstance(play.state.steps[-1], Armoury):
        return []
    return [Option("buy", "Look round the armoury", Armoury()), *for_sale(play, play.player)]


def for_another(play: GamePlay, text: str) -> Option | None:
    """As in: buy chaingun for wu."""
    item, _, name = slug(text).partition("-for-")
    who = next((person for person in play.squad() if slug(person.name) == name), None)
    if who is None or not item.startswith("buy-"):
        return None
    for option in for_sale(play, who):
        if slug(option.command).partition("-for-")[0] == item:
            return option
    raise SoloError(f"{who.name} cannot carry that, or you cannot afford it.")


class Buy(Step, frozen=True):
    who: str
    item: str
    cost: int
    gone: list[str]

    def run(self, play: GamePlay) -> None:
        sheet = play.people[self.who].sheet
        for key in self.gone:
            sheet.kit.remove(key)
        sheet.kit.append(self.item)
        play.emit(Issued(self.who, "gains", play.stats.item_name(self.item)))
        pay(play, -self.cost)


class BuyReload(Step, frozen=True):
    who: str
    cost: int

    def run(self, play: GamePlay) -> None:
        play.people[self.who].sheet.reloads += 1
        play.emit(Issued(self.who, "gains", "a reload"))
        pay(play, -self.cost)


class Harden(Step, frozen=True):
    who: str
    item: str

    def run(self, play: GamePlay) -> None:
        play.people[self.who].sheet.hardened.append(self.item)
        play.emit(Issued(self.who, "gains", f"a hardened {play.stats.item_name(self.item)}"))
        pay(play, -play.stats.equipment[self.item].credits)


def bearer(play: GamePlay, item: str) -> Character | None:
    """The cleverest who can carry it and has not got one, since most things take USE TECH."""
    able = [person for person in play.squad() if can_carry(play, person, item)]
    return max(able, key=lambda p: (item not in p.sheet.kit, p.sheet.abilities["in"]), default=None)


def pay(play: GamePlay, credits: int) -> None:
    stores = play.state.supplies
    if change := max(credits, -stores.credits):
        stores.credits += change
        play.emit(Issued("", "credits", f"{change:+}, now {stores.credits}"))
