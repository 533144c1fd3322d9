"""The one order that every station works to, and the talk that may come first."""

from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.trader import swerve
from solo.games.trader.checks import Attempt
from solo.games.trader.events import Planned
from solo.games.trader.fight.endings import End, open_fates
from solo.games.trader.fight.state import (
    GamePlay,
    Plan,
    enemies,
    fight_of,
    fight_spec,
    hull,
    skill_of,
)

PLANS: dict[Plan, tuple[str, str]] = {
    "run": ("Run for it", "Everything to the pilot, and dodge what would hurt."),
    "fight": ("Stand and fight", "Everything to the gunner, who is not kept waiting by dodges."),
    "board": ("Get alongside", "Close in and stay there. You must be near to board."),
    "weather": (
        "Keep her in one piece",
        "Jam and dodge everything. Each dodge delays your next move.",
    ),
}
_TALK = ("deception", "intimidation", "trader", "command")


def plan_option(plan: Plan) -> Option:
    return Option(f"plan {plan}", PLANS[plan][0], SetPlan(plan), PLANS[plan][1], aliases=(plan,))


class Orders(Decision, frozen=True):
    """One order, which every station then works to."""

    idea: ClassVar[str] = "plan"
    improvising: ClassVar[bool] = True

    def waits(self, play: GamePlay) -> bool:
        return fight_of(play).plan is None

    def question(self, play: GamePlay) -> str:
        return "Everyone is looking at you. What is the plan?"

    def options(self, play: GamePlay) -> list[Option]:
        found, fight, chase = (
            [plan_option(plan) for plan in PLANS],
            fight_spec(play),
            fight_of(play),
        )
        found[2].listed = "board" in open_fates(play) and any(
            hull(play, f).scale == "trader" for f in chase.foes
        )
        if fight.parley and not (chase.shooting or chase.parleyed):
            skill = max(_TALK, key=lambda each: skill_of(play, play.player, each))
            value = skill_of(play, play.player, skill)
            talk = Option(
                "parley", "Talk them out of it", Parley(skill), "One try, before any shooting."
            )
            talk.odds, talk.aside = swerve.chance(fight.parley - value), True
            talk.test = f"{play.stats.skills[skill].name} {value} vs {fight.parley}"
            found.insert(0, talk)
        return found

    def advice(self, play: GamePlay) -> Option:
        options, fight = self.options(play), fight_spec(play)
        if options[0].command == "parley":
            return options[0]
        armoured = any(hull(play, foe).scale == "capital" for foe in enemies(play))
        boarding = open_fates(play)[0] == "board"
        return plan_option(
            "weather" if fight.hold else "run" if armoured else "board" if boarding else "fight"
        )


class SetPlan(Step, frozen=True):
    plan: Plan

    def run(self, play: GamePlay) -> None:
        fight_of(play).plan = self.plan
        play.emit(Planned(self.plan))


class Parley(Step, frozen=True):
    skill: str

    def run(self, play: GamePlay) -> None:
        fight_of(play).parleyed = True
        you, vs = play.player, fight_spec(play).parley or 0
        play.then(
            Attempt(you.id, self.skill, skill_of(play, you, self.skill), vs, "parley"), Listen()
        )


class Listen(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        if play.state.outcome.passed:
            play.then(End("parley", None))
