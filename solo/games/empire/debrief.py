"""The debrief, which kills more of Boar Squad than the enemy does."""

from typing import ClassVar, Literal

from solo.engine.decision import Decision
from solo.engine.step import Nothing, Option, Step
from solo.games.empire import effects, events, treason
from solo.games.empire.checks import attempt, odds_for
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.schema import ROUTINE, TRICKY
from solo.games.empire.sheet import Modifier, contraband, rating
from solo.words import counted, slug

RETRAINING = 3
TERMINATION = 6
BRIBE = 100

Plea = Literal["honest", "grovel", "blame"]

_RESULTS = {"success": 0, "partial": 1, "failure": 2}
# The skill, its difficulty, and what success and failure do to the charges.
_PLEAS: dict[Plea, tuple[str, int, int, int, str]] = {
    "honest": ("customs", ROUTINE, -1, 1, "Fill it in correctly"),
    "grovel": ("bootlicking", TRICKY, -2, 1, "Fill it with praise of the officer"),
    "blame": ("bluff", TRICKY, -4, 3, "Put it all down to somebody else"),
}


def begin(play: GamePlay) -> None:
    if play.player.here:
        play.then(Accuse(), Charge(), FillIn(), Judge())


def _result(play: GamePlay) -> str:
    return play.content.story.scene(play.state.run.scene).ending or ""


class Accuse(Decision, frozen=True):
    tag: ClassVar[str] = "empire.accuse"
    idea: ClassVar[str] = "debrief"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return len(self.options(play)) > 1

    def question(self, play: GamePlay) -> str:
        return "Debrief. Do you wish to report anyone? A true report takes two marks off your file."

    def options(self, play: GamePlay) -> list[Option]:
        found = [Option("nobody", "Nothing to report", Nothing(), aliases=("no",))]
        for mate in treason.suspects(play):
            sheet, label = mate.sheet, f"Report {mate.name}"
            if sheet.proven and sheet.secret in ("", "informer"):
                continue
            seen = f"{counted(sheet.tells, 'odd thing')} noticed" if sheet.tells else "on a whim"
            label += f" ({'you have proof' if sheet.proven else seen})"
            found.append(Option(f"report {slug(mate.name)}", label, treason.Denounce(mate.id)))
        return found

    def advice(self, play: GamePlay) -> Option:
        options = self.options(play)
        sure = [p.id for p in treason.suspects(play) if p.sheet.proven or p.sheet.tells > 1]
        reports = (
            o for o in options if isinstance(o.step, treason.Denounce) and o.step.who in sure
        )
        return next(reports, options[0])


def charges(play: GamePlay) -> list[Modifier]:
    sheet, mates = play.player.sheet, treason.suspects(play)
    harboured = [p for p in mates if p.sheet.proven and p.sheet.secret not in ("", "informer")]
    informers = [person for person in mates if person.sheet.secret == "informer"]
    found = [
        ("the outcome", _RESULTS[_result(play)]),
        ("treason", sheet.treason),
        ("dirty armour", int(sheet.dirty)),
        *((f"losing the {name}", 1) for name in sheet.missing),
        *((f"the {name}", 2) for name in contraband(play.stats, sheet)),
        *((f"not reporting {person.name}", 2) for person in harboured),
        *((f"what {person.name} wrote about you", 1) for person in informers),
    ]
    return [each for each in found if each[1]]


class Charge(Step, frozen=True):
    tag: ClassVar[str] = "empire.charge"

    def run(self, play: GamePlay) -> None:
        found = charges(play) if play.player.here else []
        play.state.supplies.charges = sum(count for _, count in found)
        play.emit(events.Charged(found))


class FillIn(Decision, frozen=True):
    tag: ClassVar[str] = "empire.ask-plea"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return play.player.here

    def question(self, play: GamePlay) -> str:
        return f"{RETRAINING} charges mean retraining and {TERMINATION} mean termination."

    def options(self, play: GamePlay) -> list[Option]:
        sheet, found = play.player.sheet, []
        for plea, (skill, vs, good, bad, label) in _PLEAS.items():
            bonus = rating(play.stats, sheet, skill)
            test = f"{play.stats.skills[skill].brief} {bonus:+} vs {vs}"
            label += f" ({good:+}, or {bad:+})"
            odds = odds_for(play, play.player, bonus, vs)
            found.append(Option(plea, label, Plead(plea), None, odds, test))
        if sheet.credits >= BRIBE:
            found.append(Option("bribe", f"Staple {BRIBE} credits to it (-2)", Bribe()))
        return found

    def advice(self, play: GamePlay) -> Option:
        def dread(option: Option) -> float:
            good, bad = _PLEAS[option.step.plea][2:4] if isinstance(option.step, Plead) else (-2, 0)
            odds, now = 1 if option.odds is None else option.odds, play.state.supplies.charges
            cost = [
                (n > 0) + (2 if n >= RETRAINING else 0) + (3 if n >= TERMINATION else 0)
                for n in (now + good, now + bad)
            ]
            return odds * cost[0] + (1 - odds) * cost[1] + (0.3 if option.odds is None else 0.0)

        return min(self.options(play), key=dread)


class Plead(Step, frozen=True):
    plea: Plea

    def run(self, play: GamePlay) -> None:
        skill, vs, good, bad, _ = _PLEAS[self.plea]
        play.then(attempt(play, play.player, skill, vs, "form", shown=True), Stamp(good, bad))


class Stamp(Step, frozen=True):
    good: int
    bad: int

    def fallback(self) -> Step:
        return FillIn()

    def run(self, play: GamePlay) -> None:
        play.state.supplies.charges += self.good if play.state.outcome.passed else self.bad


class Bribe(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        sheet = play.player.sheet
        sheet.credits -= BRIBE
        play.state.supplies.charges -= 2
        play.emit(events.Noted(play.state.player, "credits", -BRIBE, sheet.credits))


class Judge(Step, frozen=True):
    tag: ClassVar[str] = "empire.judge"

    def run(self, play: GamePlay) -> None:
        supplies, you = play.state.supplies, play.player
        if not you.here:
            return
        spotless = supplies.charges <= 0 and _result(play) == "success"
        if supplies.charges >= RETRAINING:
            supplies.verdict = "terminated" if supplies.charges >= TERMINATION else "retrained"
        else:
            supplies.verdict = "commended" if spotless else "cleared"
        play.emit(events.Judged(supplies.verdict, max(0, supplies.charges)))
        if supplies.verdict == "terminated":
            play.then(treason.Execute(you.id))
        elif supplies.charges < RETRAINING and _result(play) == "success":
            _reward(play)


def _reward(play: GamePlay) -> None:
    you = play.player
    fresh = [key for key in play.stats.gear_of("reward") if key not in you.sheet.gear]
    if fresh:
        prize = play.dice.pick("rewards", fresh)
        effects.give(play, you, prize)
        gear = play.stats.gear[prize]
        you.sheet.credits += gear.credits
        you.sheet.clones += gear.clones
        if not (gear.aids or gear.ac):
            you.sheet.gear.remove(prize)
