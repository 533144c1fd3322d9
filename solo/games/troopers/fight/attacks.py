"""What rifles, grenades and nukes do once the dice are down."""

from typing import Literal

from solo.combat.events import Unperformed
from solo.combat.rounds import EndRound
from solo.engine.state import Outcome
from solo.engine.step import Step
from solo.games.troopers.checks import Attempt
from solo.games.troopers.events import Freed, Harm, Struck
from solo.games.troopers.fight.harm import wound
from solo.games.troopers.fight.state import (
    Bug,
    GamePlay,
    aimed_difficulty,
    fight_of,
    least_hits,
    on_the_line,
)
from solo.games.troopers.schema import EASY
from solo.games.troopers.sheet import Character
from solo.games.troopers.stats import CONTACT, FAR, NEAR, RANGES, Weapon

GRENADE = 100
LAUNCHER = "nuke-launcher"

Throw = Literal["grenade", "mouth", "ride"]


def loaded(play: GamePlay, who: Character) -> dict[str, Weapon]:
    """The ways this person could fire."""
    gear, bursts = who.sheet.gear, play.state.supplies.bursts
    return {
        key: weapon
        for key, weapon in play.stats.weapons.items()
        if weapon.gear in gear and weapon.bursts <= bursts
    }


def usable(play: GamePlay, who: Character, bug: Bug) -> dict[str, Weapon]:
    """Those that reach this bug."""
    weapons = loaded(play, who).items()
    return {key: weapon for key, weapon in weapons if bug.range <= RANGES.index(weapon.reach)}


def can_nuke(play: GamePlay, who: Character, bug: Bug) -> bool:
    """Never with a trooper or a prisoner at ground zero."""
    captives = any(other.carrying for other in fight_of(play).bugs if other.range == bug.range)
    armed = LAUNCHER in who.sheet.gear and play.state.supplies.warheads > 0
    return armed and bug.range > CONTACT and not captives


def harm(play: GamePlay, who: str, bug: Bug, damage: int) -> Harm:
    damage, least = max(0, damage - play.stats.bugs[bug.kind].shell), least_hits(play, bug)
    damage = min(damage, bug.hits - least) if least else damage
    bug.hits = max(0, bug.hits - damage)
    # A boss that has been brought to its next phase loses its attack, but still comes on.
    intents = fight_of(play).intents
    if bug.hits == least and bug.id in intents and not (least and intents[bug.id].do == "close"):
        del intents[bug.id]
    face, flies = play.dice.roll("locations", 1, 6)[0], play.stats.bugs[bug.kind].flies
    where: Literal["pincer", "torso", "leg", "wing"] = (
        "pincer" if face == 1 else "torso" if face <= 4 else "wing" if flies else "leg"
    )
    if bug.hits == 0:
        fight_of(play).bugs.remove(bug)
        play.people[who].sheet.kills += 1
        if bug.carrying:
            play.then(Release(bug.carrying))
    return Harm(bug.name, bug.kind, damage, bug.hits, bug.range, bug.on, where)


class Release(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        if play.people[self.who].here:
            play.emit(Freed(self.who))


class ShotLands(Step, frozen=True):
    who: str
    weapon: str
    target: str

    def run(self, play: GamePlay) -> None:
        fight, outcome = fight_of(play), play.state.outcome
        weapon, target = play.stats.weapons[self.weapon], fight.bug(self.target)
        assert target
        struck = [target] if outcome.passed else []
        # A sweep is one roll, held against each of the other targets in turn.
        if weapon.targets > 1:
            others = sorted((b for b in fight.bugs if b is not target), key=lambda bug: bug.range)
            swept = others[: weapon.targets - 1]
            struck += [bug for bug in swept if outcome.total >= aimed_difficulty(play, bug)]
        harms = [harm(play, self.who, bug, outcome.total + weapon.damage) for bug in struck]
        hit = bool(harms)
        play.emit(
            Struck(self.who, self.weapon, target.name, hit, outcome.total, weapon.damage, harms)
        )


class GrenadeLands(Step, frozen=True):
    who: str
    throw: Throw
    target: str

    def run(self, play: GamePlay) -> None:
        fight, outcome = fight_of(play), play.state.outcome
        target = fight.bug(self.target)
        assert target
        blast = outcome.total + GRENADE
        inside = outcome.passed and self.throw != "grenade"
        damage = 2 * blast if inside else blast if outcome.passed else blast // 4
        beside = [bug for bug in fight.bugs if bug is not target and bug.range == target.range]
        caught = {target.carrying, target.on if target.range == CONTACT else ""}
        harms = [harm(play, self.who, target, damage)]
        if not inside:
            harms += [harm(play, self.who, bug, blast // 4) for bug in beside[:1]]
            for person in (person for person in play.party() if person.id in caught):
                wound(play, person, blast // 4, "blast", evasion=fight.evasion.get(person.id, 0))
        play.emit(
            Struck(self.who, self.throw, target.name, outcome.passed, outcome.total, GRENADE, harms)
        )


class KnifeLands(Step, frozen=True):
    who: str
    target: str

    def run(self, play: GamePlay) -> None:
        outcome, target = play.state.outcome, fight_of(play).bug(self.target)
        assert target
        bonus = play.stats.gear["blade"].hand
        harms = [harm(play, self.who, target, outcome.total + bonus)] if outcome.passed else []
        play.emit(
            Struck(self.who, "knife", target.name, outcome.passed, outcome.total, bonus, harms)
        )


class SetTimer(Step, frozen=True):
    """The throw is made now, and the blast waits for the end of the round."""

    who: str
    target: str

    def run(self, play: GamePlay) -> None:
        steps = play.state.steps
        last = max(index for index, step in enumerate(steps) if isinstance(step, EndRound))
        steps.insert(last + 1, TimerRunsOut(self, play.state.outcome))


class TimerRunsOut(Step, frozen=True):
    """It takes the bug it was meant for if that is at near, or else any other that is."""

    thrown: SetTimer
    outcome: Outcome

    def run(self, play: GamePlay) -> None:
        near = [bug for bug in fight_of(play).bugs if bug.range == NEAR]
        if bug := max(near, key=lambda bug: bug.id == self.thrown.target, default=None):
            play.state.outcome = self.outcome
            play.then(GrenadeLands(self.thrown.who, "grenade", bug.id))
        else:
            play.emit(Unperformed(self.thrown.who, "wastes the grenade: nothing is at near."))


class RideEnds(Step, frozen=True):
    """A rider who stays on puts the grenade inside. One who falls off keeps it."""

    who: str
    target: str

    def run(self, play: GamePlay) -> None:
        target = fight_of(play).bug(self.target)
        assert target
        if play.state.outcome.passed:
            play.people[self.who].sheet.grenades -= 1
            play.then(GrenadeLands(self.who, "ride", self.target))
        else:
            play.emit(Struck(self.who, "ride", target.name, False, 0, 0, []))


class NukeLands(Step, frozen=True):
    who: str
    target: str

    def run(self, play: GamePlay) -> None:
        fight, outcome = fight_of(play), play.state.outcome
        target = fight.bug(self.target)
        assert target
        ground_zero = [bug for bug in fight.bugs if bug.range == target.range and outcome.passed]
        harms = [
            harm(play, self.who, bug, bug.hits + play.stats.bugs[bug.kind].shell)
            for bug in ground_zero
        ]
        play.emit(Struck(self.who, "nuke", target.name, outcome.passed, outcome.total, 0, harms))
        if outcome.passed and target.range < FAR:
            for person in reversed(on_the_line(play)):
                run = Attempt(person.id, "get-out", EASY, "escape")
                play.then(run, ShockWave(person.id))


class ShockWave(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        if not play.state.outcome.passed:
            wound(play, play.people[self.who], sum(play.roll(2, 6)), "blast", armoured=False)
