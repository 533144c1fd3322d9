"""Between missions: healing, pay, experience and replacements."""

from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Nothing, Option, Step
from solo.games.brutal.armoury import (
    Armoury,
    bearer,
    can_carry,
    pay,
)
from solo.games.brutal.creation import ANDROID, recruit, roster
from solo.games.brutal.events import Issued
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.schema import Setup
from solo.games.brutal.sheet import ISSUED_RELOADS, has

_PAY = {"success": 900, "partial": 500, "failure": 200}
_XP = {"success": 4, "partial": 3, "failure": 2}
_FOR_SURVIVAL = ("cb", "cn", "wp")
_TRAINED = (*_FOR_SURVIVAL, "in", "lf", "mv", "st", "nt", "cr")


def between_missions(play: GamePlay) -> None:
    ending, stats = play.state.run.ending, play.stats
    assert ending
    known = stats.prices().keys() | stats.weapons.keys() | stats.armour.keys()
    for person in (person for person in play.people.values() if person.standing != "dead"):
        sheet = person.sheet
        sheet.hp, sheet.spent, sheet.refusals = sheet.most_hp, [], 0
        issued = stats.blocks[sheet.block].kit if sheet.block in stats.blocks else []
        sheet.kit = [key for key in sheet.kit if key in known]
        sheet.reloads, sheet.seen_monster = max(sheet.reloads, ISSUED_RELOADS), False
        for key in (key for key in issued if key in stats.rounds and key not in sheet.kit):
            if can_carry(play, person, key):
                sheet.kit.append(key)
        if person.squad:
            sheet.drops += 1
            sheet.xp += _XP[ending.result]
            play.then(Training(person.id))
    play.emit(Issued(play.state.player, "xp", str(play.player.sheet.xp)))
    pay(play, _PAY[ending.result])
    play.then(Armoury())


class Training(Decision, frozen=True):
    """An ability costs its new rating. You raise one a camp; the others spend on staying alive."""

    who: str

    tag: ClassVar[str] = "brutal.training"
    settled: ClassVar[bool] = False

    def affordable(self, play: GamePlay) -> list[str]:
        sheet = play.people[self.who].sheet
        keys = (*_TRAINED, "ps") if has(play.stats, sheet, "psi-capable") else _TRAINED
        return [key for key in keys if sheet.abilities.get(key, 0) < min(sheet.xp, 10)]

    def waits(self, play: GamePlay) -> bool:
        return self.who == play.state.player and bool(self.affordable(play))

    def run(self, play: GamePlay) -> None:
        if (keys := self.affordable(play)) and keys[0] in _FOR_SURVIVAL:
            play.then(Improve(self.who, keys[0]))

    def question(self, play: GamePlay) -> str:
        return f"Your {play.player.sheet.xp} XP can raise one ability. Prices are in brackets."

    def options(self, play: GamePlay) -> list[Option]:
        abilities, found = play.player.sheet.abilities, []
        for key in self.affordable(play):
            new = abilities.get(key, 0) + 1
            ability = play.stats.abilities[key]
            label = f"{ability.name}, {new - 1}d to {new}d ({new})"
            found.append(Option(f"raise {key}", label, Improve(self.who, key), test=ability.helps))
        return [*found, Option("keep", "Save it", Nothing())]


class Improve(Step, frozen=True):
    who: str
    key: str

    def run(self, play: GamePlay) -> None:
        sheet = play.people[self.who].sheet
        new = sheet.abilities[self.key] = sheet.abilities.get(self.key, 0) + 1
        sheet.xp, sheet.hp = sheet.xp - new, sheet.most_hp
        if self.who == play.state.player:
            play.emit(Issued(self.who, "improves", f"{play.stats.abilities[self.key].name} {new}"))
        else:
            play.then(Training(self.who))


def prepare_squad(play: GamePlay, setup: Setup) -> None:
    stats, veterans = play.stats, play.player.sheet.drops > 0
    size = len(setup.roster) if setup.roster and not play.state.campaign else setup.squad
    wanted = (stats.replacements if veterans else roster(play)[1:]) * size
    blocks = wanted[: max(0, size - len(play.squad()))]
    unsuspected = any(person.sheet.secret for person in play.squad())
    if (
        setup.android
        and not unsuspected
        and not any(stats.blocks[key].race == ANDROID for key in blocks)
    ):
        blocks = [*blocks[1:], ANDROID]
    recruits = [recruit(play, key) for key in blocks]
    if veterans and recruits:
        play.emit(Issued("", "joins", ", ".join(person.name for person in recruits)))
    for person in play.squad():
        person.sheet.earlier_kills += person.sheet.kills
        person.sheet.kills = 0
    issued = list(setup.gear)
    if not any("comm" in person.sheet.kit for person in play.squad()) and "comm" not in issued:
        issued.append("comm")  # or nobody could call a shuttle
    for item in issued:
        (bearer(play, item) or play.player).sheet.kit.append(item)
