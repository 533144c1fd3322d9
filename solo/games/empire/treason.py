"""Secrets, suspicion, and telling on people."""

from typing import ClassVar

from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.fight.harm import die
from solo.games.empire.fight.state import GamePlay, living
from solo.games.empire.sheet import TRAITOR, Character, Secret

BOUNTY = 100

_LOYALTIES: tuple[Secret, ...] = ("informer", "rebel", "")
_CONDITIONS: tuple[Secret, ...] = ("force", "alien", "")
_SECRETS: tuple[Secret, ...] = ("informer", "rebel", "force", "alien")


def suspects(play: GamePlay) -> list[Character]:
    return [person for person in play.squad() if person is not play.player]


def deal_secrets(play: GamePlay) -> None:
    mates = play.dice.shuffled("secrets", suspects(play))
    for person in play.squad():
        sheet = person.sheet
        sheet.secret, sheet.tells, sheet.proven = "", 0, False
    for person, kinds in zip(mates, (_LOYALTIES, _CONDITIONS), strict=False):
        person.sheet.secret = play.dice.pick("secrets", kinds)


def mark(play: GamePlay, who: Character, marks: int) -> None:
    sheet = who.sheet
    if change := max(marks, -sheet.treason):
        sheet.treason += change
        play.emit(events.Noted(who.id, "treason", change, sheet.treason))
    if sheet.treason >= TRAITOR and sheet.alive and who.squad:
        play.then(Execute(who.id))


class Execute(Step, frozen=True):
    who: str

    tag: ClassVar[str] = "empire.execute"

    def run(self, play: GamePlay) -> None:
        who = play.people[self.who]
        who.sheet.treason, who.sheet.secret, who.sheet.tells = 0, "", 0
        if who.here and who.sheet.alive:
            die(play, who, "executed")


class Glimpse(Step, frozen=True):
    """Now and then somebody does something odd. The guilty do so three times as often."""

    def run(self, play: GamePlay) -> None:
        mates = [p for p in living(play) if p in suspects(play) and not p.sheet.proven]
        if not mates or play.dice.roll("secrets", 1, 3)[0] > 1:
            return
        who = play.dice.weighted("secrets", mates, [3 if p.sheet.secret else 1 for p in mates])
        who.sheet.tells += 1
        play.emit(events.Noticed(who.id, who.sheet.secret or play.dice.pick("secrets", _SECRETS)))


def expose(play: GamePlay, who: Character) -> None:
    who.sheet.proven = True
    play.emit(events.Scanned(who.id, who.sheet.secret))


class Denounce(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        who, you = play.people[self.who], play.player
        secret, who.sheet.proven = who.sheet.secret, True
        play.emit(events.Denounced(who.id, secret))
        if secret in ("", "informer"):
            who.sheet.grudge = True
            mark(play, you, 2 if secret else 1)
            return
        you.sheet.credits += BOUNTY
        play.emit(events.Noted(you.id, "credits", BOUNTY, you.sheet.credits))
        mark(play, you, -2)
        play.then(Execute(who.id))
