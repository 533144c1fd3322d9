"""What `set` can change."""

from functools import partial

from solo.engine.events import Overruled
from solo.engine.game import Setter
from solo.engine.people import checked_name
from solo.games.settings import in_supplies, on_sheet
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.sheet import Character
from solo.typed_numbers import whole_number


def settings(play: GamePlay) -> dict[str, Setter]:
    return {
        "credits": in_supplies(play, "credits", 0, 99_999),
        "debt": in_supplies(play, "debt", 0, 99_999),
        "damage": partial(_set_damage, play),
        "classic": in_supplies(play, "classic", 0, 20),
        "fortune": on_sheet(play, "fortune", 0, 20),
        "ship": partial(_set_ship_name, play),
        **{key: partial(_set_skill, play, key) for key in play.stats.skills},
    }


def _set_damage(play: GamePlay, who: Character, text: str) -> None:
    points = whole_number(text, 0, 34, "Damage")
    if fight := play.state.fight:
        fight.ours.points = points
    else:
        play.state.supplies.damage = points
    play.emit(Overruled(None, "damage", str(points)))


def _set_ship_name(play: GamePlay, who: Character, text: str) -> None:
    name = play.state.supplies.ship = checked_name(play, who, text)
    if fight := play.state.fight:
        fight.ours.name = name
    play.emit(Overruled(None, "The ship", name))


def _set_skill(play: GamePlay, key: str, who: Character, text: str) -> None:
    value = who.sheet.skills[key] = whole_number(text, 1, 30, key.capitalize())
    play.emit(Overruled(who.id, key, str(value)))
