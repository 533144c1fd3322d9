"""A mission's effects on the ship and her crew."""

from typing import Literal

from solo.engine import cast
from solo.games.trader.events import Booked, Crewed, Restored
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.schema import Effect
from solo.games.trader.sheet import MOST_DAMAGE


def book(
    play: GamePlay, what: Literal["damage", "credits", "debt", "classic"], change: int
) -> None:
    """What cannot be paid is owed."""
    supplies = play.state.supplies
    before = getattr(supplies, what)
    now = max(0, min(MOST_DAMAGE, before + change) if what == "damage" else before + change)
    setattr(supplies, what, now)
    if now != before:
        play.emit(Booked(what, now - before, now))
    if what == "credits" and before + change < 0:
        book(play, "debt", -(before + change))


def pay_bank(play: GamePlay, amount: int) -> None:
    """It takes no more than is owed."""
    paid = min(amount, play.state.supplies.debt)
    book(play, "debt", -paid)
    book(play, "credits", -paid)


def apply_effect(play: GamePlay, effect: Effect) -> None:
    credits = effect.credits
    if credits < 0 and effect.debt < 0:  # a payment to the bank, which takes only what is owed
        credits = max(credits, -play.state.supplies.debt)
    book(play, "damage", effect.damage)
    book(play, "credits", credits)
    book(play, "debt", effect.debt)
    if effect.repay:
        pay_bank(play, play.state.supplies.credits)
    book(play, "classic", effect.classic)
    if effect.damage < 0 and (broken := play.state.supplies.broken):
        play.emit(Restored(broken))
        play.state.supplies.broken = []
    for who in cast.affected(play, effect, play.squad()):
        sheet = who.sheet
        change = max(effect.fortune, -sheet.fortune)
        sheet.fortune += change
        if change and who is play.player:
            play.emit(Booked("fortune", change, sheet.fortune))
        if effect.hurt is not None and effect.hurt != sheet.hurt:
            sheet.hurt = effect.hurt
            play.emit(Crewed(who.id, "hurt" if sheet.hurt else "well"))
