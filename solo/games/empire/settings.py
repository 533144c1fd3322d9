"""What `set` can change."""

from functools import partial

from solo.engine.events import Overruled
from solo.engine.game import Setter
from solo.errors import SoloError, suggest
from solo.games.empire.fight.damage_codes import KILLED, OKAY, PEOPLE, SNAFU
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.sheet import TRAITOR, Arm, Character, rating
from solo.games.settings import gear, on_sheet
from solo.typed_numbers import whole_number
from solo.words import slug


def settings(play: GamePlay) -> dict[str, Setter]:
    stats = play.stats
    setters: dict[str, Setter] = {
        "teamwork": on_sheet(play, "teamwork", 0, 99),
        "clones": on_sheet(play, "clones", 0, 99),
        "treason": on_sheet(play, "treason", 0, TRAITOR - 1),
        "credits": on_sheet(play, "credits", 0, 999_999),
        "rank": on_sheet(play, "rank", 0, 10),
        "health": partial(_set_health, play),
        "gear": gear(play, {k: k for k in (*stats.weapons, *stats.gear)}, partial(_carry, play)),
        **{name: partial(_set_rating, play, key) for name, key in stats.skill_names().items()},
        **{key: partial(_set_rating, play, key) for key in stats.attributes},
    }
    return {name: partial(_if_alive, setter) for name, setter in setters.items()}


def _if_alive(setter: Setter, who: Character, text: str) -> None:
    if not who.sheet.alive:
        raise SoloError(f"{who.name} is dead just now. Wait for the clone.")
    setter(who, text)


def _set_health(play: GamePlay, who: Character, text: str) -> None:
    stages = [name.lower() for name in PEOPLE[:KILLED]]
    if slug(text) not in stages:
        raise SoloError(f"'{text[:40]}' is not on the track.{suggest(text, stages)}")
    stage = stages.index(slug(text))
    who.sheet.stage, who.sheet.shaken = OKAY if stage == SNAFU else stage, stage == SNAFU
    play.emit(Overruled(who.id, "health", PEOPLE[stage]))


def _set_rating(play: GamePlay, key: str, who: Character, text: str) -> None:
    sheet, value = who.sheet, whole_number(text.removeprefix("+"), 1, 20, "That")
    if key in play.stats.attributes:
        sheet.attributes[key] = value + (sheet.penalty == key)
    else:
        sheet.training[key] = sheet.training.get(key, 0) + value - rating(play.stats, sheet, key)
    play.emit(Overruled(who.id, key, str(value)))


def _carry(play: GamePlay, who: Character, item: str, carried: bool) -> None:
    sheet = who.sheet
    sheet.arms = [arm for arm in sheet.arms if arm.kind != item]
    sheet.gear = [key for key in sheet.gear if key != item]
    if carried and item in play.stats.weapons:
        sheet.arms.insert(0, Arm(item))
    elif carried:
        sheet.gear.append(item)
