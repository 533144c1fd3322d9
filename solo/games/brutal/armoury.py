"""Credits and experience: buying a loadout, and raising abilities."""

from typing import ClassVar

from solo.engine.decision import Decision, Option
from solo.engine.state import Nothing, Step
from solo.errors import SoloError
from solo.games.brutal.events import Issued
from solo.games.brutal.field import Sortie
from solo.games.brutal.sheet import Marine, hands_used, has, race_of
from solo.words import capital, slug

_PAY = {"success": 900, "partial": 500, "failure": 200}
_XP = {"success": 4, "partial": 3, "failure": 2}
_SUGGESTED = (
    "battle-armour", "apde", "scout-armour", "chaingun", "thermal-undies", "plasma-mine",
    "motion-sensor", "plasma-grenade", "concussion-mine", "med-kit",
)  # fmt: skip
_MOST_SUGGESTED = 5


def is_open(play: Sortie) -> bool:
    """Until the squad leaves its first scene."""
    run = play.state.run
    return len(run.route) == 1 and play.state.fight is None and not run.ending


def replaced(play: Sortie, who: Marine, item: str) -> list[str] | None:
    """What they must hand in to carry this, or None if they cannot carry it at all."""
    stats, kit = play.stats, who.sheet.kit
    weapon, armour = stats.weapons.get(item), stats.armour.get(item)
    if item in kit and item not in stats.rounds():
        return None
    if weapon and weapon.underslung:
        slung = [key for key in kit if key in stats.weapons and stats.weapons[key].underslung]
        return slung if "assault-rifle" in kit else None
    if armour and armour.kind != "carried":
        return [key for key in kit if key in stats.armour and stats.armour[key].kind == armour.kind]
    if (size := stats.rounds().get(item, ("", ""))[1]) in ("mini", "rocket"):
        room = sum(
            stats.weapons[key].holds
            for key in kit
            if key in stats.weapons and stats.weapons[key].fires == size
        )
        return [] if sum(key.endswith(f"-{size}") for key in kit) < room else None
    gone: list[str] = []
    for key in (key for key in kit if hands_used(stats, [key])):
        if (
            hands_used(stats, [*(k for k in kit if k not in gone), item])
            > race_of(stats, who.sheet).hands
        ):
            gone.append(key)
    return gone


def _about(play: Sortie, item: str) -> str:
    stats, name = play.stats, capital(play.stats.item_name(item))
    weapon = stats.weapons.get(item)
    thing = weapon or stats.armour.get(item) or stats.payloads.get(item.rpartition("-")[0])
    reach = f' to {weapon.ranges[-1]}"' if weapon and weapon.ranges else ""
    return name + (f", {thing.rating}d{'*' * thing.burn}{reach}" if thing and thing.rating else "")


def shelf(play: Sortie, who: Marine) -> list[Option]:
    prices, found = play.stats.prices(), []
    whose = "" if who is play.player else f" for {slug(who.name)}"
    for item, price in prices.items():
        if (gone := replaced(play, who, item)) is not None:
            cost = price - sum(prices.get(key, 0) for key in gone)
            if cost <= play.state.kit.credits:
                label = f"{_about(play, item)}: {abs(cost)} {'cr' if cost >= 0 else 'back'}"
                label += " with trade-in" * bool(gone)
                found.append(
                    Option(f"buy {item}{whose}", label, Buy(who.id, item, cost, gone), aside=True)
                )
    return found


class Armoury(Decision, frozen=True):
    tag: ClassVar[str] = "brutal.armoury"
    idea: ClassVar[str] = "armoury"

    def question(self, play: Sortie) -> str:
        credits = play.state.kit.credits
        return f"The armoury. You have {credits} credits; `help buy` is the list, with * for burn."

    def options(self, play: Sortie) -> list[Option]:
        options = shelf(play, play.player)
        dearer = {o.command for o in options if isinstance(o.step, Buy) and o.step.cost > 0}
        shown = [f"buy {item}" for item in _SUGGESTED if f"buy {item}" in dearer]
        for option in options:
            option.listed = option.command in shown[:_MOST_SUGGESTED]
        return [
            Option("accept", "Accept the loadout as it is", Nothing(), aliases=("done",)),
            *options,
        ]

    def typed(self, play: Sortie, text: str) -> Option | None:
        return for_another(play, text)


def for_another(play: Sortie, text: str) -> Option | None:
    """As in: buy chaingun for wu."""
    item, _, name = slug(text).partition("-for-")
    who = next((person for person in play.squad() if slug(person.name) == name), None)
    if who is None or not item.startswith("buy-"):
        return None
    for option in shelf(play, who):
        if slug(option.command).partition("-for-")[0] == item:
            return option
    raise SoloError(f"{who.name} cannot carry that, or you cannot afford it.")


class Buy(Step, frozen=True):
    who: str
    item: str
    cost: int
    gone: list[str]

    def run(self, play: Sortie) -> None:
        sheet = play.people[self.who].sheet
        sheet.kit = [*(key for key in sheet.kit if key not in self.gone), self.item]
        play.emit(Issued(self.who, "gains", play.stats.item_name(self.item)))
        pay(play, -self.cost)


def pay(play: Sortie, credits: int) -> None:
    stores = play.state.kit
    if change := max(credits, -stores.credits):
        stores.credits += change
        play.emit(Issued("", "credits", f"{change:+}, now {stores.credits}"))


def downtime(play: Sortie) -> None:
    ending, stats = play.state.run.ending, play.stats
    assert ending
    known = stats.prices().keys() | stats.weapons.keys() | stats.armour.keys()
    for person in (person for person in play.people.values() if person.standing != "dead"):
        sheet = person.sheet
        sheet.hp, sheet.spent, sheet.refusals = sheet.most_hp, [], 0
        issued = stats.blocks[sheet.block].kit if sheet.block in stats.blocks else []
        sheet.kit = [key for key in sheet.kit if key in known]
        sheet.kit += [key for key in issued if key in stats.rounds() and key not in sheet.kit]
        if person.squad:
            sheet.drops += 1
            sheet.xp += _XP[ending.result]
            play.then(Training(person.id))
    play.emit(Issued(play.state.player, "xp", str(play.player.sheet.xp)))
    pay(play, _PAY[ending.result])
    play.then(Armoury())


class Training(Decision, frozen=True):
    """An ability costs its new rating. The others spend theirs on staying alive."""

    who: str

    tag: ClassVar[str] = "brutal.training"
    settled: ClassVar[bool] = False

    def affordable(self, play: Sortie) -> list[str]:
        sheet = play.people[self.who].sheet
        keys = (
            "cb",
            "cn",
            "wp",
            "in",
            "lf",
            "mv",
            "st",
            "nt",
            *["ps"] * has(play.stats, sheet, "psi-capable"),
        )
        return [key for key in keys if sheet.abilities.get(key, 0) < min(sheet.xp, 10)]

    def waits(self, play: Sortie) -> bool:
        return self.who == play.state.player and bool(self.affordable(play))

    def run(self, play: Sortie) -> None:
        play.then(
            *(
                Improve(self.who, key)
                for key in self.affordable(play)[:1]
                if key in ("cb", "cn", "wp")
            )
        )

    def question(self, play: Sortie) -> str:
        return f"You have {play.player.sheet.xp} XP."

    def options(self, play: Sortie) -> list[Option]:
        abilities, found = play.player.sheet.abilities, []
        for key in self.affordable(play):
            new = abilities.get(key, 0) + 1
            found.append(
                Option(
                    f"raise {key}",
                    f"{play.stats.abilities[key].name} {new}, for {new} XP",
                    Improve(self.who, key),
                )
            )
        return [*found, Option("keep", "Save it", Nothing())]


class Improve(Step, frozen=True):
    who: str
    key: str

    def run(self, play: Sortie) -> None:
        sheet = play.people[self.who].sheet
        new = sheet.abilities[self.key] = sheet.abilities.get(self.key, 0) + 1
        sheet.xp, sheet.hp = sheet.xp - new, sheet.most_hp
        if self.who == play.state.player:
            play.emit(Issued(self.who, "improves", f"{play.stats.abilities[self.key].name} {new}"))
        play.then(Training(self.who))
