"""Returns an action that another release left half done to its round's or scene's decision."""

from typing import ClassVar

from solo.combat import rounds
from solo.engine import careers, menus, scenes
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.state import AnyState
from solo.engine.step import Option, Step
from solo.story.mission import Choice


def lasting_steps(state: AnyState) -> list[Step]:
    """The steps that any release can resume: tagged ones, and one marker for a fight's steps."""
    steps: list[Step] = []
    unmarked = state.fight is not None
    for step in state.steps:
        if step.tag:
            steps.append(step)
            continue
        if unmarked:
            steps.append(ResumeFight())
            unmarked = False
        if decision := step.fallback():
            steps.append(decision)
    return steps


def go_back(play: AnyPlay) -> None:
    """Returns a state with only lasting steps to a decision. People and supplies are unchanged."""
    state = play.state
    state.thrown = []
    if state.steps and isinstance(waiting := state.steps[-1], scenes.Branch):
        beat = play.beat(waiting.at)
        if isinstance(beat, Choice) and not state.run.ending and _can_be_taken_back(beat):
            _reopen_menu(play, beat)
        else:
            play.then(RollAgain(waiting.at))


def _can_be_taken_back(choice: Choice) -> bool:
    """Whether the choice changes nothing before its roll."""
    before_the_roll = (
        *(choice.set, choice.clear, choice.remember, choice.forget, choice.join, choice.leave),
        *(choice.kill, choice.free, choice.edge, choice.effect, choice.tick, choice.also),
        *(choice.first, choice.random, choice.complication, choice.campaign),
        *(choice.learn, choice.gain, choice.drop, choice.visit, choice.tie, choice.untie),
    )
    return not any(before_the_roll)


def _reopen_menu(play: AnyPlay, choice: Choice) -> None:
    run = play.state.run
    pushed = (choice.check, choice.fight, choice.options, choice.to, choice.stay)
    del play.state.steps[-sum(map(bool, pushed)) :]
    if choice.at in run.used:
        run.used.remove(choice.at)
    if run.route and choice.at in run.route[-1].taken:
        run.route[-1].taken.remove(choice.at)
    play.then(menus.Menu(choice.at.rpartition("/options/")[0]))


class RollAgain(Decision, frozen=True):
    """Offers a check's roll again, when its choice has had effects and cannot be undone."""

    at: str

    tag: ClassVar[str] = "roll-again"
    settled: ClassVar[bool] = False

    def options(self, play: AnyPlay) -> list[Option]:
        check = play.beat(self.at).check
        assert check
        who = scenes.roller(play, check)
        odds, test = careers.odds(play, check, who), careers.describe(play, check, who)
        return [Option("go", "Make the roll", scenes.MakeCheck(self.at), None, odds, test)]


class ResumeFight(Step, frozen=True):
    tag: ClassVar[str] = "resume-fight"

    def run(self, play: AnyPlay) -> None:
        rounds.resume(play)
