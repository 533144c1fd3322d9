"""Orders that can be given at any time: the datapad, polishing, and promising Teamwork."""

from typing import Literal

from solo.engine.step import Option, Step
from solo.games.empire import effects, events, treason
from solo.games.empire.checks import attempt, odds_for
from solo.games.empire.fight.harm import die
from solo.games.empire.fight.state import GamePlay, enemies, name_of
from solo.games.empire.schema import ABSURD, ROUTINE, TRICKY
from solo.games.empire.sheet import Modifier, Pledge, favour, rating
from solo.words import slug

Chore = Literal["computer", "scan", "polish", "modify"]

_CHORES: dict[Chore, tuple[str, int]] = {
    "computer": ("bootlicking", TRICKY),
    "scan": ("hacking", TRICKY),
    "polish": ("maintenance", ROUTINE),
    "modify": ("maintenance", TRICKY),
}


def standing_orders(play: GamePlay) -> list[Option]:
    if play.state.run.ending:
        return []
    return _pledges(play) + (_chores(play) if play.state.fight is None else [])


def _pledges(play: GamePlay) -> list[Option]:
    you, pledges = play.player, play.state.supplies.pledges
    names = {p.id: "me" if p is you else slug(p.name) for p in play.party()}
    names |= {foe.id: foe.id for foe in enemies(play)} if play.state.fight else {}
    free = [key for key in names if all(pledge.on != key for pledge in pledges)]
    return [
        Option(
            f"{'boost' if helping else 'hinder'} {names[key]}",
            f"Teamwork {'for' if helping else 'against'} their next roll",
            Promise(Pledge(key, helping)),
        )
        for key in (free if you.sheet.teamwork > len(pledges) else [])
        for helping in (True, False)
        if not (key == you.id and (you.sheet.hurt or not helping))
    ]


def _chores(play: GamePlay) -> list[Option]:
    sheet, stats = play.player.sheet, play.stats
    chores: list[tuple[Chore, str, str, str]] = []  # its target, its last word, and its label
    found: list[Option] = []
    if "datapad" in sheet.gear:
        chores.append(("computer", "", "", "Ask the Empirical Computer for advice"))
        for mate in treason.suspects(play):
            name = slug(mate.name)
            if not mate.sheet.proven:
                chores.append(("scan", mate.id, name, f"Scan {mate.name} on the quiet"))
            if mate.sheet.secret or not mate.sheet.proven:
                found.append(
                    Option(f"report {name}", f"Report {mate.name}", treason.Denounce(mate.id))
                )
        for key in () if sheet.app else stats.skills:
            found.append(
                Option(f"download {key}", f"+2 to {stats.skills[key].name}", Download(key))
            )
    if sheet.dirty:
        chores.append(("polish", "", "", "Polish your armour"))
    for key in stats.mods_of("mod") if sheet.arms else ():
        if key not in sheet.arms[0].mods:
            chores.append(("modify", key, key, f"Illegal: {stats.mods[key].does}"))
    for chore, target, word, label in chores:
        if chore not in play.state.supplies.done:
            skill, vs, extra = _test(play, chore, target)
            bonus = rating(stats, sheet, skill) + sum(amount for _, amount in extra)
            step = DoChore(chore, target)
            odds = odds_for(play, play.player, bonus, vs)
            found.append(Option(f"{chore} {word}".strip(), label, step, odds=odds))
    if sheet.hurt and sheet.clones:
        found.append(Option("requisition", "Hand yourself in for a fresh clone", Requisition()))
    return found


def _test(play: GamePlay, chore: Chore, target: str) -> tuple[str, int, list[Modifier]]:
    skill, vs = _CHORES[chore]
    if chore == "computer":
        return skill, vs, favour(play.player.sheet, play.state.supplies)
    return skill, ABSURD if chore == "modify" and play.stats.mods[target].vorpal else vs, []


class DoChore(Step, frozen=True):
    chore: Chore
    target: str

    def run(self, play: GamePlay) -> None:
        play.state.supplies.done.append(self.chore)
        skill, vs, extra = _test(play, self.chore, self.target)
        play.then(attempt(play, play.player, skill, vs, "datapad", *extra), ChoreDone(self))


class ChoreDone(Step, frozen=True):
    did: DoChore

    def run(self, play: GamePlay) -> None:
        you, outcome, target = play.player, play.state.outcome, self.did.target
        match self.did.chore, outcome.passed:
            case "computer", _:
                _consult(play, outcome.total)
            case "scan", True:
                treason.expose(play, play.people[target])
            case "scan", False:
                play.people[target].sheet.grudge = True
            case "polish", True:
                you.sheet.dirty = False
                play.emit(events.Noted(you.id, "clean"))
            case "modify", True:
                effects.modify(play, you, target)
            case "modify", False:
                treason.mark(play, you, 1)


def _consult(play: GamePlay, total: int) -> None:
    if total >= TRICKY:
        play.emit(events.Consulted("gushes" if total >= ABSURD else "helps"))
        play.shift_edge(2 if total >= ABSURD else 1)
    else:
        play.emit(events.Consulted("refuses" if total >= ROUTINE - 2 else "suspects"))
        treason.mark(play, play.player, int(total < ROUTINE - 2))
    effects.shift_mood(play, -1)  # it does not like to be bothered


class Download(Step, frozen=True):
    skill: str

    def run(self, play: GamePlay) -> None:
        play.player.sheet.app = self.skill
        play.emit(events.Noted(play.state.player, "app", item=play.stats.skills[self.skill].name))


class Requisition(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        die(play, play.player, "written-off")


class Promise(Step, frozen=True):
    pledge: Pledge

    def run(self, play: GamePlay) -> None:
        play.state.supplies.pledges.append(self.pledge)
        play.emit(events.Pledged(name_of(play, self.pledge.on), self.pledge.helping))
