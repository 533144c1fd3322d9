"""What `set` can overrule on a stormtrooper's sheet."""

from solo.engine.events import Overruled
from solo.engine.overruling import whole_number
from solo.engine.state import Step
from solo.errors import SoloError, suggest
from solo.games.empire.damage import KILLED, PEOPLE, SNAFU
from solo.games.empire.field import Errand
from solo.games.empire.sheet import TRAITOR, Arm, Trooper, rating
from solo.words import slug

_RANGES = {
    "teamwork": (0, 99),
    "clones": (0, 99),
    "treason": (0, TRAITOR - 1),
    "credits": (0, 999_999),
    "rank": (0, 10),
}


def settings(play: Errand) -> list[str]:
    return [*_RANGES, "health", "gear", *play.stats.attributes, *play.stats.skill_names()]


def overrule(play: Errand, who: Trooper, what: str, value: str) -> Step:
    stats = play.stats
    if not who.sheet.alive:
        raise SoloError(f"{who.name} is dead just now. Wait for the clone.")
    if what == "gear":
        known = [*stats.weapons, *stats.gear]
        if slug(value) not in known:
            raise SoloError(f"There is no gear called '{value[:40]}'.{suggest(value, known)}")
        return SetGear(who.id, slug(value), not value.startswith("-"))
    if what == "health":
        stages = [name.lower() for name in PEOPLE[:KILLED]]
        if slug(value) not in stages:
            raise SoloError(f"'{value[:40]}' is not on the track.{suggest(value, stages)}")
        return SetNumber(who.id, what, stages.index(slug(value)))
    if what in _RANGES:
        return SetNumber(who.id, what, whole_number(value, *_RANGES[what], what.capitalize()))
    key = what if what in stats.attributes else stats.skill_key(what)
    return SetNumber(who.id, key, whole_number(value.removeprefix("+"), 1, 20, "That"))


class SetGear(Step, frozen=True):
    who: str
    item: str
    carried: bool

    def run(self, play: Errand) -> None:
        sheet, item = play.people[self.who].sheet, self.item
        sheet.arms = [arm for arm in sheet.arms if arm.kind != item]
        sheet.gear = [key for key in sheet.gear if key != item]
        if self.carried and item in play.stats.weapons:
            sheet.arms.insert(0, Arm(item))
        elif self.carried:
            sheet.gear.append(item)
        play.emit(Overruled(self.who, item, "carried" if self.carried else "gone"))


class SetNumber(Step, frozen=True):
    who: str
    what: str
    value: int

    def run(self, play: Errand) -> None:
        sheet, what, value = play.people[self.who].sheet, self.what, self.value
        if what == "health":
            sheet.stage, sheet.shaken = value * (value != SNAFU), value == SNAFU
        elif what in _RANGES:
            setattr(sheet, what, value)
        elif what in play.stats.attributes:
            sheet.attributes[what] = value + (sheet.penalty == what)
        else:
            sheet.training[what] = (
                sheet.training.get(what, 0) + value - rating(play.stats, sheet, what)
            )
        play.emit(Overruled(self.who, what, PEOPLE[value] if what == "health" else str(value)))
