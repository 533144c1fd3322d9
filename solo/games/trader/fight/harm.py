"""What an aimed hit knocks out: a system, one of the crew, or some of the cargo."""

from solo.games.trader.effects import book
from solo.games.trader.events import KnockedOut
from solo.games.trader.fight.state import GamePlay, Vessel, fight_of
from solo.games.trader.sheet import SYSTEMS

CARGO = "cargo"
CARGO_LOST = 5  # thousands of credits


def choose_target(play: GamePlay, wanted: str) -> str:
    """`wanted` is a system, "system", "crew" or the cargo. Empty if nothing is left to knock out.

    Nobody aims at what is out already, or at what another ship has picked.
    """
    if wanted == CARGO:
        return CARGO
    taken = {key for intent in fight_of(play).intents.values() for key in intent.targets}
    taken.update(play.state.supplies.broken)
    systems = [system for system in SYSTEMS if system not in taken]
    crew = [p.id for p in play.squad() if not p.sheet.hurt and p.id not in taken]
    if wanted in systems:
        return wanted
    choices = (crew or systems) if wanted == "crew" else (systems or crew)
    return play.dice.pick("intents", choices) if choices else ""


def knock_out(play: GamePlay, by: Vessel, what: str) -> None:
    play.emit(KnockedOut(by.name, what))
    if what == CARGO:
        book(play, "credits", -CARGO_LOST)
        return
    play.count_loss()
    if what in SYSTEMS:
        play.state.supplies.broken.append(what)
    else:
        play.people[what].sheet.hurt = True
