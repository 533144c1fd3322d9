"""What a trooper can do in a round, and the price of doing several things."""

from typing import Literal

from msgspec import Struct

from solo.combat import ground
from solo.combat.events import Unperformed
from solo.engine.scenes import SayResolved
from solo.engine.standing_orders import directed
from solo.engine.step import Step
from solo.games.troopers.checks import Attempt, Stakes
from solo.games.troopers.events import DraggedClear, Worked
from solo.games.troopers.fight import attacks
from solo.games.troopers.fight.harm import first_aid
from solo.games.troopers.fight.state import (
    Bug,
    GamePlay,
    fight_of,
    fight_spec,
    least_hits,
    shot_difficulty,
)
from solo.games.troopers.schema import MODERATE, NUTS, VERY_EASY
from solo.games.troopers.sheet import Character, Modifier
from solo.games.troopers.stats import CONTACT, NEAR

DRAGGED = 1  # dice

Verb = Literal["shoot", "grenade", "mouth", "ride", "knife", "nuke", "evade", "aid", "work"]


class Action(Struct, frozen=True, omit_defaults=True):
    verb: Verb
    target: str = ""
    weapon: str = ""
    points: int = 0
    vs: int | None = None  # settled by a plan, whose shots are all fired at once
    helper: str = ""  # drags them clear, as they evade
    timer: bool = False  # the grenade goes off once the bugs have moved


def round_modifiers(play: GamePlay, actions: int) -> list[Modifier]:
    fight = fight_of(play)
    return [
        ("extra actions", 1 - actions),
        ("moving", -1 if fight.moving else 0),
        ("edge", fight.edge),
    ]


def round_dice(play: GamePlay) -> int:
    """What the round adds to a single action."""
    return sum(dice for _, dice in round_modifiers(play, 1))


def test_of(play: GamePlay, who: Character, action: Action) -> tuple[str, int, list[Modifier]]:
    """The score an action rolls, its difficulty, and the dice its weapon adds."""
    match action.verb:
        case "shoot":
            bug, weapon = fight_of(play).bug(action.target), play.stats.weapons[action.weapon]
            assert bug
            vs = shot_difficulty(play, who.id, bug) if action.vs is None else action.vs
            high = ground.held(play, "height") and not fight_of(play).moving
            return "fire-at-will", vs, [("scope", weapon.dice), ("high ground", 1 if high else 0)]
        case "grenade" | "knife":
            return "fire-in-the-hole", MODERATE, []
        case "mouth":
            return "fire-in-the-hole", NUTS, []
        case "ride":
            return "big-and-dumb", NUTS, []
        case "nuke":
            return "fire-at-will", VERY_EASY, []
        case "evade":
            return "evasion", 0, []
        case "aid":
            return "learned", MODERATE, []
        case "work":
            task = fight_spec(play).task
            assert task
            return play.stats.score_key(task.score), task.vs.number, []


def attacks_on(play: GamePlay, who: Character, bug: Bug) -> list[Action]:
    """Every attack this person could make on this bug."""
    found = [Action("shoot", bug.id, key) for key in attacks.usable(play, who, bug)]
    if who.sheet.grenades and bug.range <= NEAR:
        found.append(Action("grenade", bug.id))
        if play.stats.bugs[bug.kind].mouth:
            found += [Action("mouth", bug.id), Action("ride", bug.id)]
    if "blade" in who.sheet.gear and bug.range <= NEAR:
        found.append(Action("knife", bug.id))
    if attacks.can_nuke(play, who, bug):
        found.append(Action("nuke", bug.id))
    return found


class Do(Step, frozen=True):
    who: str
    actions: list[Action]
    judged: bool = False  # odds were shown for its one roll

    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        if self.who == play.state.player:
            fight.edge += play.take_edge()  # won or lost by `try` or `ask` this round
        fight.acted.append(self.who)
        extra = round_modifiers(play, len(self.actions))
        # Evasion goes first, so that the round's one question can be kept for it.
        ordered = sorted(self.actions, key=lambda action: action.verb != "evade")
        play.then(*[Act(self.who, action, extra, self.judged) for action in ordered])


class Act(Step, frozen=True):
    who: str
    action: Action
    extra: list[Modifier]
    judged: bool = False

    def run(self, play: GamePlay) -> None:
        who, verb = play.people[self.who], self.action.verb
        if not who.here:
            return
        if verb == "aid":
            play.then(*first_aid(who.id, self.action.target, self.extra))
            self.judge(play)
        elif verb == "evade":
            if self.action.helper or self.action.target:
                play.emit(DraggedClear(self.action.helper or who.id, self.action.target or who.id))
            extra = [*self.extra, ("dragged clear", DRAGGED if self.action.helper else 0)]
            play.then(
                Attempt(who.id, "evasion", 0, "evade", extra), Brace(self.action.target or who.id)
            )
        elif verb == "work":
            score, vs, _ = test_of(play, who, self.action)
            play.then(Attempt(who.id, score, vs, "work", self.extra), Progress(who.id))
            self.judge(play)
        elif action := _still_possible(play, who, self.action):
            self.attack(play, who, action)
            self.judge(play)
        elif directed(play, who):
            play.emit(Unperformed(who.id, _why_not(play, self.action)))

    def judge(self, play: GamePlay) -> None:
        """Say how the roll went, straight after the step that makes it."""
        if self.judged:
            play.state.steps.insert(-1, SayResolved())

    def attack(self, play: GamePlay, who: Character, action: Action) -> None:
        fight = fight_of(play)
        score, vs, dice = test_of(play, who, action)
        lands: Step
        if action.verb == "shoot":
            play.state.supplies.bursts -= play.stats.weapons[action.weapon].bursts
            fight.sure_shots += [who.id] if vs == 0 else []
            lands = attacks.ShotLands(who.id, action.weapon, action.target)
        elif action.verb == "nuke":
            play.state.supplies.warheads -= 1
            lands = attacks.NukeLands(who.id, action.target)
        elif action.verb == "knife":
            who.sheet.gear.remove("blade")
            lands = attacks.KnifeLands(who.id, action.target)
        elif action.verb == "ride":
            lands = attacks.RideEnds(who.id, action.target)
        else:
            who.sheet.grenades -= 1
            throw: attacks.Throw = "mouth" if action.verb == "mouth" else "grenade"
            lands = attacks.GrenadeLands(who.id, throw, action.target)
            if action.timer:
                lands = attacks.SetTimer(who.id, action.target)
        stakes, extra = _stakes(play, who, action), [*dice, *self.extra]
        play.then(Attempt(who.id, score, vs, "attack", extra, stakes, action.points), lands)


def _still_possible(play: GamePlay, who: Character, action: Action) -> Action | None:
    """An earlier action may have killed the target or used the last burst. Rifles adapt."""
    fight = fight_of(play)
    bug = fight.bug(action.target)
    if action.vs is not None:
        return action if bug and bug.hits > least_hits(play, bug) else None
    if action.verb != "shoot":
        if action.timer:
            return action if bug and who.sheet.grenades else None
        legal = attacks_on(play, who, bug) if bug else []
        return action if Action(action.verb, action.target) in legal else None
    bug = bug or min(fight.bugs, key=lambda bug: (bug.range, bug.hits), default=None)
    if bug is None or not (modes := attacks.usable(play, who, bug)):
        return None
    mode = action.weapon if action.weapon in modes else next(iter(modes))
    return Action("shoot", bug.id, mode, action.points)


def _why_not(play: GamePlay, action: Action) -> str:
    if fight_of(play).bug(action.target) is None or action.vs is not None:
        return "holds off: that one has already been stopped."
    return "has nothing left that can reach it."


def _stakes(play: GamePlay, who: Character, action: Action) -> Stakes:
    fight = fight_of(play)
    bug = fight.bug(action.target)
    assert bug
    if action.vs is not None or (who.id in fight.evasion and fight.attacker(who.id)):
        return "low"
    pressing = bug.range == CONTACT or bug.carrying or play.stats.bugs[bug.kind].flies
    blow = 15 + (play.stats.weapons[action.weapon].damage if action.weapon else attacks.GRENADE)
    if pressing and bug.hits <= blow:
        return "life"
    return "usual" if bug.carrying or action.verb != "shoot" else "low"


class Brace(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        fight_of(play).evasion[self.who] = play.state.outcome.total


class Progress(Step, frozen=True):
    who: str

    def run(self, play: GamePlay) -> None:
        fight, task, gained = fight_of(play), fight_spec(play).task, play.state.outcome.passed
        assert task
        fight.progress += gained
        play.emit(Worked(self.who, gained, fight.progress, task.need))
