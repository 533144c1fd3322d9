"""What `set` can change."""

from functools import partial

from solo.engine.events import Overruled
from solo.engine.game import Setter
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.sheet import Character
from solo.games.settings import gear, in_supplies, on_sheet
from solo.typed_numbers import whole_number


def settings(play: GamePlay) -> dict[str, Setter]:
    return {
        "hp": lambda who, text: on_sheet(play, "hp", 1, who.sheet.most_hp)(who, text),
        "xp": on_sheet(play, "xp", 0, 999),
        "credits": in_supplies(play, "credits", 0, 999_999),
        "gear": gear(play, {key: key for key in play.stats.items()}, _carry),
        **{key: partial(_set_ability, play, key) for key in play.stats.abilities},
    }


def _set_ability(play: GamePlay, key: str, who: Character, text: str) -> None:
    sheet = who.sheet
    sheet.abilities[key] = whole_number(text, 1, 20, key.upper())
    sheet.hp = min(sheet.hp, sheet.most_hp)
    play.emit(Overruled(who.id, key, str(sheet.abilities[key])))


def _carry(who: Character, item: str, carried: bool) -> None:
    who.sheet.kit = [key for key in who.sheet.kit if key != item]
    if carried:
        who.sheet.kit.append(item)
