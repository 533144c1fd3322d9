"""What `set` can change."""

from functools import partial

from solo.engine.events import Overruled
from solo.engine.game import Setter
from solo.games.settings import gear, in_supplies, on_sheet
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.sheet import Character
from solo.typed_numbers import whole_number


def settings(play: GamePlay) -> dict[str, Setter]:
    return {
        "hits": partial(_set_hits, play),
        "points": on_sheet(play, "points", 0, 99),
        "grenades": on_sheet(play, "grenades", 0, 9),
        "bursts": in_supplies(play, "bursts", 0, 999, "Bursts"),
        "warheads": in_supplies(play, "warheads", 0, 99, "Warheads"),
        "gear": gear(play, {key: item.name for key, item in play.stats.gear.items()}, _carry),
        **{name: partial(_set_score, play, key) for name, key in play.stats.score_names().items()},
    }


def _set_hits(play: GamePlay, who: Character, text: str) -> None:
    on_sheet(play, "hits", 1, 99)(who, text)
    who.sheet.most_hits = max(who.sheet.most_hits, who.sheet.hits)


def _set_score(play: GamePlay, key: str, who: Character, text: str) -> None:
    dice = who.sheet.scores[key] = whole_number(text.casefold().removesuffix("d"), 1, 12, "A score")
    play.emit(Overruled(who.id, play.stats.scores[key].name, f"{dice}D"))


def _carry(who: Character, item: str, carried: bool) -> None:
    who.sheet.gear = [key for key in who.sheet.gear if key != item]
    if carried:
        who.sheet.gear.append(item)
