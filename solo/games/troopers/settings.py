"""What `set` can overrule on a trooper's sheet."""

from solo.engine.events import Overruled
from solo.engine.overruling import whole_number
from solo.engine.state import Step
from solo.errors import SoloError, suggest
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
