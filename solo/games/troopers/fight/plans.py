"""The plans that the squad could follow this round."""

from collections.abc import Iterator
from math import prod

from solo.combat import ground
from solo.combat.rules import Plan
from solo.combat.schema import Feature
from solo.engine.step import Option, Step
from solo.games.troopers.checks import chance
from solo.games.troopers.fight import attacks, enemies, execution, wording
from solo.games.troopers.fight.actions import DRAGGED, Action
from solo.games.troopers.fight.danger import Forecast, Outlook, successes
from solo.games.troopers.fight.execution import CarryOut, Job, Special, TrySpecial
from solo.games.troopers.fight.fire import FiringLine, Shot, exact_chance
from solo.games.troopers.fight.harm import cover_of
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, fight_spec, on_the_line
from solo.games.troopers.schema import EASY, VERY_EASY
from solo.games.troopers.sheet import Character, pool
from solo.games.troopers.stats import FAR, NEAR
from solo.words import capital, counted, joined, slug, spelled

USES = {"pin": 2, "strafe": 1, "satchel": 1}  # in a mission
THROWERS = 3
WORKERS = 2

# What the careful bot thinks each is worth keeping for later, in lives.
_PRICES = {"grenade": 0.025, "back": 0.1, "use": 0.07, "pin": 0.06, "strafe": 0.15, "satchel": 0.15}
_PRICES |= {"nuke": 0.12, "run": 4.5}
_QUIET = 0.03
_HOPELESS = 0.05


def open_plans(play: GamePlay) -> list[Plan]:
    planner = _Planner(play)
    return list(planner.surprised() if planner.fight.surprised else planner.all())


def quiet_round(play: GamePlay) -> Step | None:
    fight, spec = fight_of(play), fight_spec(play)
    if any(intent.do not in ("close", "aim") for intent in fight.intents.values()):
        return None
    if any(person.controlled or person.sheet.dying for person in play.party()) and fight.bugs:
        return None
    planner = _Planner(play)
    if not fight.bugs:
        return CarryOut([Job(who.id, [Action("work")]) for who in planner.workers()])
    planner.line.bursts = set()  # there is time for single shots
    outlook = Outlook(planner.fire(planner.line.people, planner.threats[:1]))
    if planner.forecast.losses(outlook) > _QUIET or spec.task or spec.limit:
        return None
    return CarryOut(_jobs(play, outlook.shots))


def _jobs(play: GamePlay, shots: dict[str, list[Shot]]) -> list[Job]:
    """The player goes first, and grenades before rifles."""
    every = sorted(
        (shot for each in shots.values() for shot in each),
        key=lambda shot: (shot.who is not play.player, shot.actions[0].verb == "shoot"),
    )
    return [Job(shot.who.id, shot.actions) for shot in every]


class _Planner:
    def __init__(self, play: GamePlay) -> None:
        self.play, self.fight = play, fight_of(play)
        self.line = FiringLine(play)
        self.forecast = Forecast(self.line)
        # Soonest first, as the board has them. Of two that are alike, the weaker.
        self.threats = sorted(self.fight.bugs, key=lambda bug: (self.forecast.wait(bug), bug.hits))

    def all(self) -> Iterator[Plan]:
        """Fire, then what is spent, then defence, then the way out."""
        if not any(self.line.shot(who, bug) for who in self.line.people for bug in self.threats):
            yield self.plan("wait", "Hang on", Outlook(), usual=True)
        yield from self.focus()
        yield from self.split()
        yield from self.grenades()
        yield from self.nuke()
        yield from self.specialists()
        for key, feature in ground.free(self.play).items():
            yield from self.use(key, feature)
        yield from self.give_ground()
        yield from self.duck()
        yield from self.work()
        yield from self.run()

    def surprised(self) -> Iterator[Plan]:
        yield from self.duck()
        for key, feature in ground.free(self.play).items():
            if feature.use == "cover":
                yield from self.use(key, feature)
        label = "Stand, and take aim"
        price = "+1D to everyone next round."
        yield self.plan("steady", label, Outlook(), execution.Steady(), price=price, cost=-0.05)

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

        def option() -> Option:
            claimed = [] if roll else stops or []
            odds = self.chance_to_stop(claimed, outlook) if claimed else None
            if odds is not None and odds < _HOPELESS and verb in ("back", "duck", "use"):
                claimed, odds = [], None  # the fire is not what this plan is for
            step = CarryOut(
                [*(jobs or []), *_jobs(play, outlook.shots)],
                first,
                [bug.id for bug in claimed],
                finishes=bool(outlook.work) and roll is not None,
            )
            test, odds = roll or (wording.stops(play, claimed) if claimed else None, odds)
            if test and play.state.switches["criticals"]:
                test += ", about"
            hint = wording.hint(play, price, outlook, stops if roll and stops else claimed)
            return Option(command, label, step, hint, odds, test)

        return Plan(
            verb, -self.forecast.losses(outlook) - cost - _PRICES.get(verb, 0), option, usual
        )

    def chance_to_stop(self, bugs: list[Bug], outlook: Outlook) -> float:
        def given(blasts: dict[str, int]) -> float:
            needs = ((bug, self.line.needed(bug) - blasts.get(bug.id, 0)) for bug in bugs)
            return prod(exact_chance(need, outlook.shots.get(bug.id, ())) for bug, need in needs)

        if not outlook.blasts:
            return given({})
        return outlook.gate * given(outlook.blasts) + (1 - outlook.gate) * given({})

    def fire(
        self, people: list[Character], bugs: list[Bug], moving: bool = False
    ) -> dict[str, list[Shot]]:
        return self.line.share(people, {bug.id: self.line.needed(bug) for bug in bugs}, moving)

    def others(self, *busy: Character) -> list[Character]:
        return [person for person in self.line.people if all(person is not each for each in busy)]

    def as_many_as_will_fall(
        self, people: list[Character], among: list[Bug], blasts: dict[str, int] | None = None
    ) -> tuple[list[Bug], dict[str, list[Shot]]]:
        """The soonest threats, for as long as the fire shared among them looks like enough."""
        needs: dict[str, float] = {}
        shots: dict[str, list[Shot]] = {}
        for count, bug in enumerate(among[:4]):
            needs[bug.id] = self.line.needed(bug) - (blasts or {}).get(bug.id, 0)
            tried = self.line.share(people, needs)
            if count and any(sum(s.mean for s in tried[key]) < 1.05 * needs[key] for key in needs):
                return among[:count], shots
            shots = tried
        return among[:4], shots

    def focus(self) -> Iterator[Plan]:
        unlike = {(b.kind, b.range, self.fight.intents[b.id].do): b for b in reversed(self.threats)}
        for bug in [bug for bug in self.threats if any(bug is b for b in unlike.values())][:4]:
            outlook = Outlook(self.fire(self.line.people, [bug]))
            label = f"{'Everyone' if self.line.people[1:] else 'Fire'} on {bug.name}"
            usual = bug is self.threats[0]
            if outlook.shots[bug.id]:
                yield self.plan(f"focus {bug.id}", label, outlook, stops=[bug], usual=usual)

    def split(self) -> Iterator[Plan]:
        for bugs in (self.threats[:count] for count in (2, 3) if count <= len(self.threats)):
            shots = self.fire(self.line.people, bugs)
            if all(sum(s.mean for s in shots[b.id]) > 0.8 * self.line.needed(b) for b in bugs):
                command = f"split {' '.join(bug.id for bug in bugs)}"
                yield self.plan(
                    command, f"Split fire: {wording.names(bugs)}", Outlook(shots), stops=bugs
                )

    def grenades(self) -> Iterator[Plan]:
        armed = [p for p in self.line.best("fire-in-the-hole") if p.sheet.grenades]
        near = [bug for bug in self.threats if bug.range == NEAR and not bug.carrying]
        if not (armed and near):
            return
        bug, thrown = near[0], list[Shot]()
        for who in armed[:THROWERS]:
            if sum(shot.mean for shot in thrown) < self.line.needed(bug):
                thrown.append(self.line.throw(who, bug))
        rest = self.others(*(shot.who for shot in thrown))
        spare = [each for each in self.threats if each is not bug]
        for second in [spare[:1], []] if spare else [[]]:
            shots = self.fire(rest, second or [bug])
            shots[bug.id] = [*thrown, *shots.get(bug.id, [])]
            what = "Grenades" if thrown[1:] else "A grenade"
            label = (
                f"{what} at {bug.name}, rifles on {second[0].name}"
                if second
                else f"{what} and rifles on {bug.name}"
            )
            command = " ".join(["grenades", *(each.id for each in (bug, *second))])
            price = f"{len(thrown)} of your {sum(p.sheet.grenades for p in self.play.party())}."
            cost = _PRICES["grenade"] * len(thrown)
            yield self.plan(command, label, Outlook(shots), stops=[bug], price=price, cost=cost)

    def nuke(self) -> Iterator[Plan]:
        for who in (p for p in self.line.people if attacks.LAUNCHER in p.sheet.gear):
            for band, where in ((FAR, "far"), (NEAR, "near")):
                bugs = [bug for bug in self.threats if bug.range == band]
                if bugs and attacks.can_nuke(self.play, who, bugs[0]):
                    odds = chance(self.play, self.line.pool(who, "fire-at-will"), VERY_EASY)
                    spare = [bug for bug in self.threats if bug.range != band]
                    outlook = Outlook(self.fire(self.others(who), spare[:1]), gate=odds)
                    outlook.blasts = {bug.id: bug.hits for bug in bugs}
                    price = f"1 of {self.play.state.supplies.warheads}."
                    price += " Everyone must run for cover." if band == NEAR else ""
                    yield self.plan(
                        f"nuke {where}",
                        wording.by(self.play, who, f"nuke everything at {where}"),
                        outlook,
                        stops=bugs,
                        jobs=[Job(who.id, [Action("nuke", bugs[0].id, vs=VERY_EASY)])],
                        price=price,
                        cost=0.25 if band == NEAR else 0.0,
                    )
            return

    def special(
        self, command: str, label: str, move: Special, who: Character, target: str, price: str
    ) -> Iterator[Plan]:
        """One person's roll, with everyone else firing on what it leaves."""
        score, vs, (_, bonus) = execution.ROLLS[move]
        dice = pool(self.play.stats, who.sheet, score) + self.line.dice + bonus
        odds, rest = chance(self.play, dice, vs), self.others(who)
        label, caught = (
            wording.by(self.play, who, label),
            execution.blast_damage(self.play, move, target),
        )
        if odds < 0.2:
            return
        if caught:
            blasts = {b.id: max(0, hits - self.play.stats.bugs[b.kind].shell) for b, hits in caught}
            dead = [bug for bug, _ in caught if blasts[bug.id] >= self.line.needed(bug)]
            left = [bug for bug in self.threats if bug not in dead]
            aimed_at, shots = self.as_many_as_will_fall(rest, left, blasts)
            stops = dead + [bug for bug in aimed_at if bug.id in blasts]
            outlook = Outlook(shots, blasts, gate=odds)
            roll = (
                None
                if stops
                else (f"{caught[0][1]} to {wording.names([b for b, _ in caught])}", odds)
            )
            first = TrySpecial(move, who.id, target, judged=not stops)
            yield self.plan(command, label, outlook, first, stops=stops, roll=roll, price=price)
        elif move in ("pin", "block", "patch"):
            held = (
                self.closing() if move == "block" else [b for b in self.threats if b.id == target]
            )
            spare = [bug for bug in self.threats if move == "block" or bug.id != target]
            outlook = Outlook(self.as_many_as_will_fall(rest, spare or self.threats)[1])
            outlook.delays = {bug.id: odds for bug in held}
            test = f"holds up {wording.names(held)}" if held else "stops the bleeding"
            saved = 0.0 if held else odds * (1 - self.play.people[target].sheet.hits / 7)
            first = TrySpecial(move, who.id, target)
            yield self.plan(
                command,
                label,
                outlook,
                first,
                stops=held,
                roll=(test, odds),
                price=price,
                cost=-saved,
            )

    def specialists(self) -> Iterator[Plan]:
        used = self.play.state.supplies.used
        left = {move: most - used.get(move, 0) for move, most in USES.items()}
        jobs = {p.sheet.job: p for p in self.line.people if not p.sheet.incapacitated}
        if (who := jobs.get("marksman")) and left["pin"] and "sniper-rifle" in who.sheet.gear:
            price = f"{counted(left['pin'], 'such round')} left."
            for bug in self.threats[:2] if self.threats[1:] else self.threats:
                yield from self.special(
                    f"pin {bug.id}",
                    f"a round in {bug.name}'s nerve stem",
                    "pin",
                    who,
                    bug.id,
                    price,
                )
        if (who := jobs.get("grenadier")) and left["satchel"] and who.sheet.gear:
            reach = [bug for bug in self.threats if bug.range == NEAR and not bug.carrying]
            for bug in sorted(reach, key=lambda bug: -bug.hits)[:1]:
                yield from self.special(
                    f"satchel {bug.id}",
                    f"the satchel charge, under {bug.name}",
                    "satchel",
                    who,
                    bug.id,
                    "Once a mission.",
                )
        if (who := jobs.get("signaller")) and left["strafe"] and "comm-pack" in who.sheet.gear:
            yield from self.special(
                "strafe", "call a strafing run on far", "strafe", who, "", "Once a mission."
            )
        for patient in (person for person in on_the_line(self.play) if person.sheet.dying):
            if (who := jobs.get("medic")) and who is not patient:
                label = f"get to {wording.name(self.play, patient)}"
                yield from self.special(
                    f"patch {slug(patient.name)}", label, "patch", who, patient.id, ""
                )

    def closing(self) -> list[Bug]:
        """Those that giving ground, or blocking the way, would hold up."""
        if self.fight.blocked:
            return []
        return [bug for bug in self.threats if enemies.can_be_blocked(self.play, bug)]

    def use(self, key: str, feature: Feature) -> Iterator[Plan]:
        price = wording.price_of(self.play, feature)
        if feature.use in ("cover", "height"):
            if ground.held(self.play, feature.use):
                return
            moving = not self.fight.surprised
            outlook = Outlook(self.fire(self.line.people, self.threats[:1] if moving else [], True))
            outlook.cover, outlook.height = cover_of(feature), feature.use == "height"
            stops, step = self.threats[:1] if moving else [], execution.TakeGround(key)
            yield self.plan(
                f"use {key}", capital(feature.do), outlook, step, stops=stops, price=price
            )
        elif self.line.people and (feature.use == "blast" or self.closing()):
            move: Special = "blast" if feature.use == "blast" else "block"
            who = self.line.best(execution.ROLLS[move][0])[0]
            for plan in self.special(f"use {key}", feature.do, move, who, key, price):
                plan.worth -= 0.2 * feature.brings.count if feature.brings else 0.0
                yield plan

    def give_ground(self) -> Iterator[Plan]:
        if self.fight.room and (held := self.closing()):
            outlook = Outlook(self.fire(self.line.people, self.threats[:1], moving=True))
            outlook.delays = dict.fromkeys((bug.id for bug in held), 1.0)
            times = "Once" if self.fight.room == 1 else f"{self.fight.room} times"
            price = f"{times}. Holds up {wording.names(held)}."
            label = f"Give ground, firing on {self.threats[0].name}"
            yield self.plan(
                "back", label, outlook, execution.GiveGround(), stops=self.threats[:1], price=price
            )

    def duck(self) -> Iterator[Plan]:
        """Each one who is about to be attacked evades, and someone else stops firing to help."""
        attacked = {
            key for i in self.fight.intents.values() if i.do in enemies.ATTACKS for key in i.targets
        }
        marked = [person for person in self.line.people if person.id in attacked]
        if not marked:
            return
        helpers = self.line.best("fire-at-will", self.others(*marked))[::-1][: len(marked)]
        jobs, outlook = [], Outlook()
        for index, who in enumerate(marked):
            helped = index < len(helpers)
            outlook.evading[who.id] = self.line.pool(who, "evasion") + (DRAGGED if helped else 0)
            jobs.append(Job(who.id, [Action("evade", helper=helpers[index].id if helped else "")]))
        stops: list[Bug] = []
        if not self.fight.surprised and (rest := self.others(*marked, *helpers)):
            stops, outlook.shots = self.threats[:1], self.fire(rest, self.threats[:1])
        names = (
            joined([wording.name(self.play, who) for who in marked])
            if len(marked) < 3
            else spelled(len(marked))
        )
        label = f"Drag {names} clear" if helpers and marked != [self.play.player] else "Get down"
        label += f", and fire on {stops[0].name}" if stops else ""
        yield self.plan("duck", label, outlook, stops=stops, jobs=jobs)

    def workers(self) -> list[Character]:
        task = fight_spec(self.play).task
        return self.line.best(self.play.stats.score_key(task.score))[:WORKERS] if task else []

    def work(self) -> Iterator[Plan]:
        task, workers = fight_spec(self.play).task, self.workers()
        if not (task and workers):
            return
        score, lacking = self.play.stats.score_key(task.score), task.need - self.fight.progress
        outlook = Outlook(self.fire(self.others(*workers), self.threats[:1]))
        outlook.work = [
            chance(self.play, self.line.pool(p, score), task.vs.number) for p in workers
        ]
        done = successes(outlook.work, lacking)
        label = wording.by(self.play, workers[0], task.do, workers[1:])
        jobs = [Job(who.id, [Action("work")]) for who in workers]
        roll, stops = (("finishes it", done), []) if done else (None, self.threats[:1])
        price = "" if done else f"About {sum(outlook.work):.1f} of the {lacking} still needed."
        yield self.plan(
            "task", label, outlook, stops=stops, roll=roll, jobs=jobs, price=price, usual=True
        )

    def run(self) -> Iterator[Plan]:
        if not self.play.beat(self.fight.at).fled:
            return
        odds = chance(self.play, pool(self.play.stats, self.play.player.sheet, "get-out"), EASY)
        hint = "Any in contact still strike. If it fails, so do all who reach you."
        aliases = ("flee", "retreat", "escape")
        option = Option(
            "run", "Break off and run", execution.Run(), hint, odds, "a clean break", aliases
        )
        yield Plan("run", -_PRICES["run"], lambda: option)
