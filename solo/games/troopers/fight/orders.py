"""Typed orders: one a round, free, for a player who takes their own action and leaves the rest."""

from solo.engine.events import Resolved
from solo.engine.step import Step
from solo.games.troopers.checks import Attempt
from solo.games.troopers.events import Ordered
from solo.games.troopers.fight import enemies, tactics
from solo.games.troopers.fight.state import GamePlay, Order, fight_of, give_ground, on_the_line
from solo.games.troopers.schema import EASY
from solo.games.troopers.stats import CONTACT, NEAR


def voice_of_command(play: GamePlay) -> str:
    """Do You Get Me? if the player outranks everyone left, and otherwise Follow Me."""
    ranks = list(play.stats.ranks)
    mine = ranks.index(play.player.sheet.rank)
    others = (ranks.index(p.sheet.rank) for p in play.squad() if p is not play.player)
    return "do-you-get-me" if all(rank < mine for rank in others) else "follow-me"


def open_orders(play: GamePlay) -> list[Order]:
    fight = fight_of(play)
    others = [person for person in on_the_line(play) if person is not play.player]
    if fight.ordered or fight.surprised or not others:
        return []
    found: list[Order] = []
    if tactics.grenade_target(play) and any(person.sheet.grenades for person in others):
        found.append("grenades")
    ground = [bug.range for bug in fight.bugs if not play.stats.bugs[bug.kind].flies]
    if fight.room and NEAR in ground and CONTACT not in ground:
        found.append("back")
    if not fight.cover and any(not person.squad for person in others):
        found.append("cover")
    standing: tuple[Order, ...] = ("focus", "save", "bursts", "free")
    return found + [order for order in standing if order != fight.order or order == "focus"]


class Give(Step, frozen=True):
    order: Order
    target: str = ""

    def run(self, play: GamePlay) -> None:
        fight_of(play).ordered = True
        shout = Attempt(play.state.player, voice_of_command(play), EASY, "order")
        play.then(shout, Heed(play.state.player, self.order, self.target))


class Heed(Step, frozen=True):
    who: str
    order: Order
    target: str

    def run(self, play: GamePlay) -> None:
        fight, obeyed = fight_of(play), play.state.outcome.passed
        play.emit(Ordered(self.who, self.order, obeyed))
        play.emit(Resolved(obeyed))
        if not obeyed:
            fight.order = "free"
        elif self.order == "cover":
            fight.cover = True
            enemies.pick_again(play)
        else:
            fight.order, fight.focus = self.order, self.target
        if obeyed and self.order == "back":
            give_ground(play)
