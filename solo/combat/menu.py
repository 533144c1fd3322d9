"""The one decision of a round: the squad's plan."""

from typing import ClassVar

from solo.combat.rules import Plan, rules_of
from solo.combat.state import state_of
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.step import Option

MOST_LISTED = 5
_FIRST_LISTED = 3


class ChoosePlan(Decision, frozen=True):
    idea: ClassVar[str] = "fight"
    improvising: ClassVar[bool] = True

    def options(self, play: AnyPlay) -> list[Option]:
        rules = rules_of(play.game)
        plans = rules.plans(play)
        shown, found = _shortlist(plans, _length(play)), {}
        best = _best(plans)
        for plan in plans:
            option = plan.option()
            option.advised = plan is best
            option.listed = any(plan is each for each in shown)
            found[option.command] = option
        for option in rules.single_actions(play):
            option.listed = False
            found.setdefault(option.command, option)
        return list(found.values())

    def typed(self, play: AnyPlay, text: str) -> Option | None:
        return rules_of(play.game).typed(play, text)

    def advice(self, play: AnyPlay) -> Option:
        return _best(rules_of(play.game).contenders(play)).option()

    def bare_advice(self, play: AnyPlay) -> Option:
        """For a game that nobody reads. It may lack the odds, the hint and a `Resolved`."""
        plan = _best(rules_of(play.game).contenders(play))
        return (plan.bare or plan.option)()


def _length(play: AnyPlay) -> int:
    """A game's very first fight starts with fewer plans to read, and adds one each round."""
    length = rules_of(play.game).menu_length(play)
    if play.state.run.fought or play.content.id != play.content.campaign.start:
        return length
    return min(length, _FIRST_LISTED + max(0, state_of(play).round - 1))


def _best(plans: list[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.worth)


def _shortlist(plans: list[Plan], length: int) -> list[Plan]:
    """The usual plans, then the best of each other verb, then the next best, until it is full."""
    ranked = sorted(plans, key=lambda plan: -plan.worth)
    firsts = {plan.verb: plan for plan in reversed(ranked)}
    usual = [plan for plan in plans if plan.usual]
    varied = [plan for plan in ranked if firsts[plan.verb] is plan]
    unique = {id(plan): plan for plan in (ranked[0], *usual, *varied, *ranked)}
    return list(unique.values())[:length]
