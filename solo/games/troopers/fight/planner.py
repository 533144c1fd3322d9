"""Makes a plan of an idea for the round: who fires on what, its odds, and its worth to the bot."""

from math import inf, prod

from solo.combat.rules import Plan
from solo.engine.step import Option, Step
from solo.games.troopers.fight import wording
from solo.games.troopers.fight.danger import Forecast, Outlook, menace
from solo.games.troopers.fight.execution import CarryOut, Job
from solo.games.troopers.fight.fire import FiringLine, Shot, exact_chance, expected
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of
from solo.games.troopers.sheet import Character

# What the careful bot thinks each is worth keeping for later, in lives.
PRICES = {"grenade": 0.025, "back": 0.1, "use": 0.07, "pin": 0.06, "strafe": 0.15, "satchel": 0.15}
PRICES |= {"nuke": 0.12, "run": 4.5}
_HOPELESS = 0.05


def jobs_for(play: GamePlay, shots: dict[str, list[Shot]]) -> list[Job]:
    """The player goes first, and grenades before rifles."""
    every = [(shot, target) for target, each in shots.items() for shot in each]
    every.sort(key=lambda pair: (pair[0].who.id != play.state.player, pair[0].verb == "shoot"))
    return [Job(shot.who.id, shot.actions(target)) for shot, target in every]


class Planner:
    def __init__(self, play: GamePlay, bursts: bool = True) -> None:
        self.play, self.fight = play, fight_of(play)
        self.line = FiringLine(play, bursts)
        self.forecast = Forecast(self.line)
        self.to_beat = -inf  # the best worth so far, when only the best plan is wanted
        # The soonest first, and of those the one that threatens most for the fire it takes.
        self.threats = sorted(
            self.fight.bugs,
            key=lambda bug: (self.forecast.wait(bug), bug.hits / menace(play.stats.bugs[bug.kind])),
        )

    def too_dear(self, verb: str) -> bool:
        """Whether its price would rule it out even if it kept everybody safe."""
        return verb in PRICES and -PRICES[verb] < self.to_beat

    def plan(
        self,
        command: str,
        label: str,
        outlook: Outlook,
        first: Step | None = None,
        *,
        stops: list[Bug] | None = None,
        roll: tuple[str, float] | None = None,
        jobs: list[Job] | None = None,
        price: str = "",
        cost: float = 0.0,
        usual: bool = False,
    ) -> Plan:
        """The odds shown are those of stopping all of `stops`, or else those of `roll`."""
        play, verb = self.play, command.split()[0]

        def step(claimed: list[Bug]) -> CarryOut:
            return CarryOut(
                [*(jobs or []), *jobs_for(play, outlook.shots)],
                first,
                [bug.id for bug in claimed],
                finishes=bool(outlook.work) and roll is not None,
            )

        def option() -> Option:
            claimed = [] if roll else stops or []
            odds = self.chance_to_stop(claimed, outlook) if claimed else None
            if odds is not None and odds < _HOPELESS and verb in ("back", "duck", "use"):
                claimed, odds = [], None  # the fire is not what this plan is for
            test, odds = roll or (wording.stops(play, claimed) if claimed else None, odds)
            if test and play.state.switches["criticals"]:
                test += ", about"
            unnamed = [
                b
                for b in self.threats
                if outlook.shots.get(b.id) and b not in claimed and b.name not in label
            ]
            rifles = f"Rifles on {', '.join(bug.id for bug in unnamed)}." if unnamed else ""
            hint = wording.hint(
                play, f"{price} {rifles}".strip(), outlook, stops if roll and stops else claimed
            )
            return Option(command, label, step(claimed), hint, odds, test)

        worth = -self.forecast.losses(outlook) - cost - PRICES.get(verb, 0)
        return Plan(verb, worth, option, usual, lambda: Option(command, label, step([])))

    def chance_to_stop(self, bugs: list[Bug], outlook: Outlook) -> float:
        def given(blasts: dict[str, int]) -> float:
            needs = ((bug, self.line.needed[bug.id] - blasts.get(bug.id, 0)) for bug in bugs)
            return prod(exact_chance(need, outlook.shots.get(bug.id, ())) for bug, need in needs)

        if not outlook.blasts:
            return given({})
        return outlook.gate * given(outlook.blasts) + (1 - outlook.gate) * given({})

    def fire(
        self, people: list[Character], bugs: list[Bug], moving: bool = False
    ) -> dict[str, list[Shot]]:
        return self.line.share(people, {bug.id: self.line.needed[bug.id] for bug in bugs}, moving)

    def others(self, *busy: Character) -> list[Character]:
        taken = [person.id for person in busy]
        return [person for person in self.line.people if person.id not in taken]

    def as_many_as_will_fall(
        self, people: list[Character], among: list[Bug], blasts: dict[str, int] | None = None
    ) -> tuple[list[Bug], dict[str, list[Shot]]]:
        """The soonest threats, for as long as the fire shared among them looks like enough."""
        needs: dict[str, float] = {}
        shots: dict[str, list[Shot]] = {}
        for count, bug in enumerate(among[:4]):
            needs[bug.id] = self.line.needed[bug.id] - (blasts or {}).get(bug.id, 0)
            tried = self.line.share(people, needs)
            if count and any(expected(tried[key]) < 1.05 * needs[key] for key in needs):
                return among[:count], shots
            shots = tried
        return among[:4], shots
