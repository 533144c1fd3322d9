"""Standing orders, and what `set` can overrule on a trooper's sheet."""

from typing import Literal

from solo.engine.decision import Option
from solo.engine.events import Overruled
from solo.engine.overruling import whole_number
from solo.engine.state import Step
from solo.errors import SoloError, suggest
from solo.games.troopers.events import Controlled
from solo.games.troopers.field import Patrol
from solo.games.troopers.sheet import Trooper
from solo.words import slug

_RANGES = {
    "hits": (1, 99),
    "points": (0, 99),
    "grenades": (0, 9),
    "bursts": (0, 999),
    "warheads": (0, 99),
}
_POLICIES: dict[Literal["ask", "auto", "never"], str] = {
    "ask": "Ask before spending Trooper Points",
    "auto": "Spend Trooper Points without asking",
    "never": "Never offer Trooper Points",
}


def standing_orders(play: Patrol) -> list[Option]:
    found = []
    for person in play.party():
        if person is not play.player:
            direct = not person.sheet.controlled
            command = f"{'control' if direct else 'release'} {slug(person.name)}"
            label = f"Choose {person.name}'s actions" if direct else f"Let {person.name} choose"
            found.append(Option(command, label, Control(person.id, direct)))
    if play.state.switches["points"]:
        for policy, label in _POLICIES.items():
            found.append(Option(f"points {policy}", label, SetSpending(policy)))
    for option in found:
        option.listed, option.aside = False, True
    return found


class Control(Step, frozen=True):
    who: str
    direct: bool

    def run(self, play: Patrol) -> None:
        play.people[self.who].sheet.controlled = self.direct
        play.emit(Controlled(self.who, self.direct))


class SetSpending(Step, frozen=True):
    policy: Literal["ask", "auto", "never"]

    def run(self, play: Patrol) -> None:
        play.state.kit.spending = self.policy
        play.emit(Overruled(None, "Trooper Points", self.policy))


def settings(play: Patrol) -> list[str]:
    return [*_RANGES, "gear", *play.stats.score_names()]


def overrule(play: Patrol, who: Trooper, what: str, value: str) -> Step:
    if what == "gear":
        item, gear = slug(value), play.stats.gear
        item = next((key for key in gear if slug(gear[key].name) == item), item)
        if item not in gear:
            raise SoloError(f"There is no gear called '{item[:40]}'.{suggest(item, gear)}")
        return SetGear(who.id, item, not value.startswith("-"))
    if what in _RANGES:
        return SetNumber(who.id, what, whole_number(value, *_RANGES[what], what.capitalize()))
    dice = whole_number(value.casefold().removesuffix("d"), 1, 12, "A score")
    return SetNumber(who.id, play.stats.score_key(what), dice)


class SetGear(Step, frozen=True):
    who: str
    item: str
    carried: bool

    def run(self, play: Patrol) -> None:
        sheet = play.people[self.who].sheet
        sheet.gear = [item for item in sheet.gear if item != self.item]
        sheet.gear += [self.item] if self.carried else []
        name = play.stats.gear[self.item].name
        play.emit(Overruled(self.who, name, "carried" if self.carried else "gone"))


class SetNumber(Step, frozen=True):
    who: str
    what: str
    value: int

    def run(self, play: Patrol) -> None:
        sheet = play.people[self.who].sheet
        if self.what in ("bursts", "warheads"):
            setattr(play.state.kit, self.what, self.value)
            play.emit(Overruled(None, self.what.capitalize(), str(self.value)))
        elif self.what in _RANGES:
            setattr(sheet, self.what, self.value)
            sheet.most_hits = max(sheet.most_hits, sheet.hits)
            play.emit(Overruled(self.who, self.what, str(self.value)))
        else:
            sheet.scores[self.what] = self.value
            play.emit(Overruled(self.who, play.stats.scores[self.what].name, f"{self.value}D"))
