"""The plans that the squad could follow this round."""

from collections.abc import Iterator

from solo.combat import ground
from solo.combat.rules import Plan
from solo.engine.step import Option, Step
from solo.errors import SoloError
from solo.games.troopers.checks import chance
from solo.games.troopers.fight import attacks, enemies, execution, wording
from solo.games.troopers.fight.actions import DRAGGED, Action
from solo.games.troopers.fight.danger import Outlook, successes
from solo.games.troopers.fight.execution import CarryOut, Job
from solo.games.troopers.fight.fire import Shot, expected
from solo.games.troopers.fight.planner import PRICES, Planner, jobs_for
from solo.games.troopers.fight.special_plans import closing, specialists, use
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, fight_spec, on_the_line
from solo.games.troopers.schema import EASY, VERY_EASY
from solo.games.troopers.sheet import Character, pool
from solo.games.troopers.stats import FAR, NEAR
from solo.words import joined, slug, spelled

THROWERS = 3
_WORTH_SPLITTING = 0.75
WORKERS = 2

_QUIET = 0.03


def open_plans(play: GamePlay) -> list[Plan]:
    return list(_plans(Planner(play)))


def contenders(play: GamePlay) -> list[Plan]:
    planner, found = Planner(play), []
    for plan in _plans(planner):
        planner.to_beat = max(planner.to_beat, plan.worth)
        found.append(plan)
    return found


def typed(play: GamePlay, text: str) -> Option | None:
    """A plan with targets of the player's own choosing, as in: split w2 f1."""
    verb, *words = slug(text).split("-")
    keys = [word for word in words if word not in ("and", "on", "at")]
    fight = fight_of(play)
    bugs = [bug for key in dict.fromkeys(keys) if (bug := fight.bug(key))]
    if fight.surprised or not bugs or len(bugs) < len(keys):
        return None
    planner, found = Planner(play), iter(list[Plan]())
    if verb in ("focus", "split"):
        found = _fire_on(planner, bugs, 0.0)
    elif verb == "grenades" and bugs[0].range == NEAR and not (bugs[0].carrying or bugs[2:]):
        found = _throw_at(planner, bugs[0], bugs[1] if bugs[1:] else None)
    elif verb in ("pin", "satchel") and not bugs[1:]:
        found = (plan for plan in specialists(planner, bugs) if plan.verb == verb)
    else:
        return None
    if plan := next(found, None):
        return plan.option()
    raise SoloError(f"Nobody has the means to do that to {wording.names(bugs)} this round.")


def quiet_round(play: GamePlay) -> Step | None:
    fight, spec = fight_of(play), fight_spec(play)
    if any(intent.do not in ("close", "aim") for intent in fight.intents.values()):
        return None
    if any(person.controlled or person.sheet.dying for person in play.party()) and fight.bugs:
        return None
    if fight.bugs and (spec.task or spec.limit):
        return None
    planner = Planner(play, bursts=False)  # there is time for single shots
    if not fight.bugs:
        return CarryOut([Job(who.id, [Action("work")]) for who in _workers(planner)])
    outlook = Outlook(planner.fire(planner.line.people, planner.threats[:1]))
    if planner.forecast.losses(outlook) > _QUIET:
        return None
    return CarryOut(jobs_for(play, outlook.shots))


def _plans(planner: Planner) -> Iterator[Plan]:
    return _when_surprised(planner) if planner.fight.surprised else _ordinary(planner)


def _ordinary(planner: Planner) -> Iterator[Plan]:
    """Fire, then what is spent, then defence, then the way out."""
    if not any(map(planner.line.shots_at, planner.threats)):
        yield planner.plan("wait", "Hang on", Outlook(), usual=True)
    yield from _focus(planner)
    yield from _split(planner)
    yield from _grenades(planner)
    yield from _nuke(planner)
    yield from specialists(planner)
    for key, feature in ground.free(planner.play).items():
        yield from use(planner, key, feature)
    yield from _give_ground(planner)
    yield from _duck(planner)
    yield from _work(planner)
    yield from _run(planner)


def _when_surprised(planner: Planner) -> Iterator[Plan]:
    yield from _duck(planner)
    for key, feature in ground.free(planner.play).items():
        if feature.use == "cover":
            yield from use(planner, key, feature)
    label = "Stand, and take aim"
    price = "+1D to everyone next round."
    yield planner.plan("steady", label, Outlook(), execution.Steady(), price=price, cost=-0.05)


def _focus(planner: Planner) -> Iterator[Plan]:
    unlike: dict[tuple[str, int, str], Bug] = {}
    for bug in planner.threats:
        unlike.setdefault((bug.kind, bug.range, planner.fight.intents[bug.id].do), bug)
    for bug in list(unlike.values())[:4]:
        yield from _fire_on(planner, [bug], 0.0)


def _split(planner: Planner) -> Iterator[Plan]:
    for count in range(2, min(3, len(planner.threats)) + 1):
        yield from _fire_on(planner, planner.threats[:count], _WORTH_SPLITTING)


def _fire_on(planner: Planner, bugs: list[Bug], least: float) -> Iterator[Plan]:
    """Unless one of them would get less than this share of the fire that it takes."""
    shots = planner.fire(planner.line.people, bugs)
    if any(expected(shots[b.id]) <= least * planner.line.needed[b.id] for b in bugs):
        return
    keys = " ".join(bug.id for bug in bugs)
    if bugs[1:]:
        yield planner.plan(
            f"split {keys}", f"Split fire: {wording.names(bugs)}", Outlook(shots), stops=bugs
        )
    else:
        label = f"{'Everyone' if planner.line.people[1:] else 'Fire'} on {bugs[0].name}"
        usual = bugs[0] is planner.threats[0]
        yield planner.plan(f"focus {keys}", label, Outlook(shots), stops=bugs, usual=usual)


def _grenades(planner: Planner) -> Iterator[Plan]:
    if planner.too_dear("grenade"):
        return
    near = [bug for bug in planner.threats if bug.range == NEAR and not bug.carrying]
    if bug := min(near, key=lambda bug: (planner.forecast.wait(bug), -bug.hits), default=None):
        if spare := [each for each in planner.threats if each is not bug]:
            yield from _throw_at(planner, bug, spare[0])
        yield from _throw_at(planner, bug, None)


def _throw_at(planner: Planner, bug: Bug, second: Bug | None) -> Iterator[Plan]:
    """The best arms throw until it looks like enough, and the rifles take `second`, or join in."""
    thrown: list[Shot] = []
    for who in [p for p in planner.line.best("fire-in-the-hole") if p.sheet.grenades][:THROWERS]:
        if expected(thrown) < planner.line.needed[bug.id]:
            thrown.append(planner.line.throw(who, bug))
    if not thrown:
        return
    shots = planner.fire(planner.others(*(shot.who for shot in thrown)), [second or bug])
    shots[bug.id] = [*thrown, *shots.get(bug.id, [])]
    what = "Grenades" if thrown[1:] else "A grenade"
    command, label = f"grenades {bug.id}", f"{what} and rifles on {bug.name}"
    if second:
        command, label = f"{command} {second.id}", f"{what} at {bug.name}, rifles on {second.name}"
    price = f"{len(thrown)} of your {sum(p.sheet.grenades for p in planner.play.party())}."
    cost = PRICES["grenade"] * len(thrown)
    yield planner.plan(command, label, Outlook(shots), stops=[bug], price=price, cost=cost)


def _nuke(planner: Planner) -> Iterator[Plan]:
    for who in (p for p in planner.line.people if attacks.LAUNCHER in p.sheet.gear):
        for band, where in ((FAR, "far"), (NEAR, "near")):
            bugs = [bug for bug in planner.threats if bug.range == band]
            if bugs and attacks.can_nuke(planner.play, who, bugs[0]):
                odds = chance(planner.play, planner.line.pool(who, "fire-at-will"), VERY_EASY)
                spare = [bug for bug in planner.threats if bug.range != band]
                outlook = Outlook(planner.fire(planner.others(who), spare[:1]), gate=odds)
                outlook.blasts = {bug.id: bug.hits for bug in bugs}
                price = f"1 of {planner.play.state.supplies.warheads}."
                price += " Everyone must run for cover." if band == NEAR else ""
                yield planner.plan(
                    f"nuke {where}",
                    wording.by(planner.play, who, f"nuke everything at {where}"),
                    outlook,
                    stops=bugs,
                    jobs=[Job(who.id, [Action("nuke", bugs[0].id, vs=VERY_EASY)])],
                    price=price,
                    cost=0.25 if band == NEAR else 0.0,
                )
        return


def _give_ground(planner: Planner) -> Iterator[Plan]:
    if planner.fight.room and not planner.too_dear("back") and (held := closing(planner)):
        outlook = Outlook(planner.fire(planner.line.people, planner.threats[:1], moving=True))
        outlook.delays = dict.fromkeys((bug.id for bug in held), 1.0)
        times = "Once" if planner.fight.room == 1 else f"{planner.fight.room} times"
        price = f"{times}. Holds up {wording.names(held)}."
        label = f"Give ground, firing on {planner.threats[0].name}"
        yield planner.plan(
            "back", label, outlook, execution.GiveGround(), stops=planner.threats[:1], price=price
        )


def _duck(planner: Planner) -> Iterator[Plan]:
    """Each one who is about to be attacked evades, and someone else stops firing to help."""
    attacked = {
        key for i in planner.fight.intents.values() if i.do in enemies.ATTACKS for key in i.targets
    }
    marked = [p for p in on_the_line(planner.play) if p.id in attacked and not p.controlled]
    if not marked:
        return
    free = planner.line.best("fire-at-will", planner.others(*marked))
    helpers: list[Character] = []
    jobs, outlook = [], Outlook()
    for who in marked:
        helper = free.pop() if free else None
        own = (
            0 if who.sheet.stunned else planner.line.pool(who, "evasion", DRAGGED if helper else 0)
        )
        theirs = planner.line.pool(helper, "evasion") if helper else 0
        if helper and theirs > own:  # dead weight goes as fast as whoever drags it
            jobs.append(Job(helper.id, [Action("evade", who.id)]))
        elif own:
            jobs.append(Job(who.id, [Action("evade", helper=helper.id if helper else "")]))
        outlook.evading[who.id] = max(own, theirs)
        helpers += [helper] if helper else []
    if not jobs:
        return
    stops: list[Bug] = []
    if not planner.fight.surprised and (rest := planner.others(*marked, *helpers)):
        stops, outlook.shots = planner.threats[:1], planner.fire(rest, planner.threats[:1])
    names = (
        joined([wording.name(planner.play, who) for who in marked])
        if len(marked) < 3
        else spelled(len(marked))
    )
    label = f"Drag {names} clear" if helpers and marked != [planner.play.player] else "Get down"
    label += f", and fire on {stops[0].name}" if stops else ""
    yield planner.plan("duck", label, outlook, stops=stops, jobs=jobs)


def _workers(planner: Planner) -> list[Character]:
    task = fight_spec(planner.play).task
    return planner.line.best(planner.play.stats.score_key(task.score))[:WORKERS] if task else []


def _work(planner: Planner) -> Iterator[Plan]:
    task, workers = fight_spec(planner.play).task, _workers(planner)
    if not (task and workers):
        return
    score, lacking = planner.play.stats.score_key(task.score), task.need - planner.fight.progress
    outlook = Outlook(planner.fire(planner.others(*workers), planner.threats[:1]))
    outlook.work = [
        chance(planner.play, planner.line.pool(p, score), task.vs.number) for p in workers
    ]
    done = successes(outlook.work, lacking)
    label = wording.by(planner.play, workers[0], task.do, workers[1:])
    jobs = [Job(who.id, [Action("work")]) for who in workers]
    roll, stops = (("finishes it", done), []) if done else (None, planner.threats[:1])
    price = "" if done else f"About {sum(outlook.work):.1f} of the {lacking} still needed."
    yield planner.plan(
        "task", label, outlook, stops=stops, roll=roll, jobs=jobs, price=price, usual=True
    )


def _run(planner: Planner) -> Iterator[Plan]:
    if not planner.play.beat(planner.fight.at).fled:
        return
    odds = chance(
        planner.play, pool(planner.play.stats, planner.play.player.sheet, "get-out"), EASY
    )
    hint = "Any in contact still strike. If it fails, so do all who reach you."
    aliases = ("flee", "retreat", "escape")
    option = Option(
        "run", "Break off and run", execution.Run(), hint, odds, "a clean break", aliases
    )
    yield Plan("run", -PRICES["run"], lambda: option)
