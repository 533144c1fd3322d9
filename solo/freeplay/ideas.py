"""An idea that is not on the menu: its purpose and stakes are settled, and then it is rolled."""

from typing import ClassVar, Literal

from msgspec import Struct, structs

from solo.engine import acquaintance, menus, scenes
from solo.engine.decision import Decision
from solo.engine.events import Resolved
from solo.engine.play import AnyPlay
from solo.engine.standing_orders import standing_orders
from solo.engine.step import Nothing, Option, Step
from solo.freeplay import purposes, skills
from solo.freeplay.events import Noted, Tried
from solo.freeplay.purposes import Purpose
from solo.story.campaign import FREE
from solo.story.mission import SETBACKS, Beat, Check, Choice, Entry
from solo.words import capital, joined

HARDEST = 2
NEVER_MIND = "never-mind"


class Upshot(Struct, frozen=True):
    """What a deed in free play comes to."""

    told: str = ""
    gains: tuple[str, ...] = ()  # in words
    steps: tuple[Step, ...] = ()


class Idea(Struct, frozen=True, kw_only=True):
    """The subject of `listed` is an option's command, of `hidden` and `means` its address, and
    of `reworded` a line to type."""

    purpose: Purpose | Literal["listed", "hidden", "means", "nothing", "reworded"]
    subject: str = ""
    name: str = ""  # the subject, in words
    skill: str = ""
    who: str = ""
    level: int = 0
    tool: str = ""  # a carried thing that makes it easier, and is used up
    upshot: Upshot = Upshot()


def check_for(play: AnyPlay, idea: Idea) -> Check:
    if idea.purpose == "means":
        written = play.beat(idea.subject).check
        assert written
        return structs.replace(written, **{play.game.skill_field: idea.skill})
    level = idea.level - bool(idea.tool) + (0 if _leads(play) else play.state.run.tried)
    check: Check = play.game.improvised_check(idea.skill, min(HARDEST, level))
    return check


def _leads(play: AnyPlay) -> bool:
    """Whether this is free play, in which ideas are the only way on and so cost nothing extra."""
    return play.state.run.mission == FREE and play.state.fight is None


def _only_changes_hands(play: AnyPlay, idea: Idea) -> bool:
    """Whether it is a written option as it stands, but rolled by someone else."""
    if idea.purpose != "means":
        return False
    return idea.skill == skills.of_a_check(play, play.beat(idea.subject).check)


def _clock_to_pay(play: AnyPlay, idea: Idea) -> str:
    """Another way to a listed option takes time, and so does any idea after a scene's first."""
    if play.state.fight or _only_changes_hands(play, idea):
        return ""
    if not (play.state.run.tried or idea.purpose == "means"):
        return ""
    clocks, filled = play.content.mission.clocks.items(), play.state.run.clocks
    return next((key for key, each in clocks if not each.hidden and filled[key] < each.size), "")


def _stakes(play: AnyPlay, idea: Idea) -> str:
    stakes = [f"If it comes off, {joined(idea.upshot.gains)}."] if idea.upshot.gains else []
    if clock := _clock_to_pay(play, idea):
        stakes.append(f"Either way, {play.content.mission.clocks[clock].name} +1.")
    if idea.tool:
        stakes.append(
            f"Easier, but it uses up {play.state.world.nodes[f'thing:{idea.tool}'].name}."
        )
    if idea.purpose != "means":
        penalty = "a setback this round" if play.state.fight else "trouble"
        stakes.append(f"Failure brings {penalty}.")
    return " ".join(stakes)


class Weigh(Decision, frozen=True):
    """Asks what the player is after. `others` are offered if it is none of `ideas`."""

    ideas: list[Idea]
    others: list[Idea] = []
    prompt: str = ""
    guessed: bool = False  # whether the line gave some reason to put the first one first

    idea: ClassVar[str] = "idea"
    settled: ClassVar[bool] = False

    def question(self, play: AnyPlay) -> str | None:
        return self.prompt or (
            "What are you after?" if self.ideas[1:] else "Is this what you mean?"
        )

    def options(self, play: AnyPlay) -> list[Option]:
        found = [self.option(play, idea) for idea in self.ideas]
        commands = [option.command for option in found]
        for number, option in enumerate(found):
            if commands.index(option.command) < number:
                option.command += f"-{number + 1}"
        if self.others:
            label = "I am after something else"
            found.append(Option("else", label, Weigh(self.others), aliases=("something-else",)))
        return [*found, Option(NEVER_MIND, "Never mind", Nothing())]

    def behind(self, play: AnyPlay) -> Decision:
        decision = play.state.steps[-2]
        assert isinstance(decision, Decision)
        return decision

    def option(self, play: AnyPlay, idea: Idea) -> Option:
        if idea.purpose in ("listed", "hidden"):
            option = self.written(play, idea)
            option.command, option.listed = option.command or "do", True
            if not option.aside:
                option.step = Instead(option.step)
            option.aside, option.aliases = False, ()
            # The menu has just shown it, but a plan's hint stays, as it may warn of a death.
            if self.ideas[2:] and idea.purpose == "listed" and play.state.fight is None:
                option.hint = None
            return option
        if idea.purpose == "reworded":
            drawn = idea.subject == "fight" and not play.state.notebook.threat
            hint = "The enemies are drawn at random." if drawn else None
            return Option("instead", idea.name, Reword(idea.subject), hint)
        if idea.purpose == "nothing":
            told = idea.upshot.told
            label = "It simply happens" if told else "Just do it, with nothing riding on it"
            return Option("simply", label, Narrate(told, idea.upshot.steps))
        check, who = check_for(play, idea), play.people[idea.who]
        step: Step
        if idea.purpose == "means":
            how = f"{'you' if who is play.player else who.name} instead"
            how = how if _only_changes_hands(play, idea) else "your way"
            label, step = f"{idea.name}, {how}", Instead(OtherMeans(idea))
        else:
            label, step = (
                purposes.promise(play, idea.purpose, idea.subject, idea.name),
                Attempt(idea),
            )
        odds, test = play.game.odds(play, check, who), play.game.describe_check(play, check, who)
        if any(
            each != idea and each.purpose == idea.purpose and each.subject == idea.subject
            for each in self.ideas
        ):
            label = f"{'You' if who is play.player else who.name}: {label[:1].lower()}{label[1:]}"
        return Option(idea.purpose, label, step, _stakes(play, idea) or None, odds, test)

    def written(self, play: AnyPlay, idea: Idea) -> Option:
        behind = self.behind(play)
        if idea.purpose == "listed":
            legal = (*behind.options(play), *standing_orders(play))
            named = (each for each in legal if each.command == idea.subject)
            option = next(named, None) or behind.typed(play, idea.subject)
            assert option
            return option
        assert isinstance(behind, menus.Menu)
        hidden = behind.choices(play, secret=True)
        return next(behind.option(play, *each) for each in hidden if each[0].at == idea.subject)


class Instead(Step, frozen=True):
    """Answers the decision that the question about an idea had interrupted."""

    step: Step

    def run(self, play: AnyPlay) -> None:
        play.state.steps.pop()
        play.then(self.step)


class Reword(Step, frozen=True):
    """The session takes this line as if it had been typed. To a bot, it only drops the idea."""

    line: str

    def run(self, play: AnyPlay) -> None:
        pass


class Narrate(Step, frozen=True):
    """Something that needs no roll. In free play, the player's words for it become a fact."""

    words: str
    steps: tuple[Step, ...] = ()

    def run(self, play: AnyPlay) -> None:
        play.then(*self.steps)
        if self.words:
            acquaintance.acquire(play, "fact", Entry(capital(self.words)))
        elif not self.steps:
            play.emit(Noted("", "gesture"))


def setback(play: AnyPlay) -> None:
    if play.state.fight is not None or not scenes.complicate(play, SETBACKS):
        play.shift_edge(-1)


class Attempt(Step, frozen=True):
    idea: Idea

    def run(self, play: AnyPlay) -> None:
        idea, run = self.idea, play.state.run
        check = check_for(play, idea)
        run.roles["actor"] = idea.who
        run.said.append(purposes.attempt_key(play, idea.purpose, idea.subject))
        clock = _clock_to_pay(play, idea)
        run.tried += 1
        play.then(Result(idea), *([scenes.TickClock(clock, 1)] if clock else []))
        play.game.check(play, check, play.people[idea.who])


class Result(Step, frozen=True):
    idea: Idea

    def run(self, play: AnyPlay) -> None:
        idea, passed = self.idea, play.state.outcome.passed
        assert idea.purpose not in ("listed", "hidden", "means", "nothing", "reworded")
        play.emit(Resolved(passed))
        play.emit(Tried(idea.who, passed))
        play.state.notebook.trouble += (-1 if passed else 1) if _leads(play) else 0
        if idea.tool:
            acquaintance.drop(play, idea.tool)
        if passed:
            purposes.fulfil(play, idea.purpose, idea.subject, idea.name, play.people[idea.who])
            play.then(*idea.upshot.steps)
        else:
            setback(play)


class OtherMeans(Step, frozen=True):
    """Takes a listed option, with the idea's skill in place of the one that was written."""

    idea: Idea

    def run(self, play: AnyPlay) -> None:
        at, steps = self.idea.subject, play.state.steps
        choice = play.beat(at)
        assert isinstance(choice, Choice)
        clock = _clock_to_pay(play, self.idea)
        as_written = _only_changes_hands(play, self.idea)
        menus.take(play, at.rpartition("/options/")[0], choice, told=False)
        steps[steps.index(scenes.MakeCheck(at))] = Roll(self.idea)
        if not as_written:
            play.state.run.tried += 1
            steps[steps.index(scenes.Branch(at))] = Outcome(self.idea, clock)


class Roll(Step, frozen=True):
    idea: Idea

    def run(self, play: AnyPlay) -> None:
        idea = self.idea
        who = play.people[idea.who] if play.people[idea.who].here else play.player
        play.state.run.roles["actor"] = who.id
        play.game.check(play, check_for(play, idea), who)


class Outcome(Step, frozen=True):
    idea: Idea
    clock: str  # is paid only now, since a clock that fills could change the odds that were shown

    def fallback(self) -> Step:
        return scenes.Branch(self.idea.subject)

    def run(self, play: AnyPlay) -> None:
        passed, choice = play.state.outcome.passed, play.beat(self.idea.subject)
        beat = (choice.success if passed else choice.failure) or Beat()
        play.emit(Resolved(passed))
        # The written words tell of the written means, so they go if the results say enough.
        if not beat.text or beat.effect or beat.gain or beat.learn or (beat.tick and not passed):
            play.emit(Tried(play.state.run.roles["actor"], passed))
            beat = structs.replace(beat, text=[], say=[])
        else:
            play.emit(Noted("", "idea.starts" if passed else "idea.stalls"))
        if beat.at:
            scenes.perform(play, beat)
        play.then(*([scenes.TickClock(self.clock, 1)] if self.clock else []))
