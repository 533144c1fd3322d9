"""The plans that use the ground or a specialist's move."""

from collections.abc import Iterator

from solo.combat import ground
from solo.combat.rules import Plan
from solo.combat.schema import Feature
from solo.games.troopers.checks import chance
from solo.games.troopers.fight import enemies, execution, wording
from solo.games.troopers.fight.danger import Outlook
from solo.games.troopers.fight.execution import Special, TrySpecial
from solo.games.troopers.fight.harm import cover_of
from solo.games.troopers.fight.planner import Planner
from solo.games.troopers.fight.state import Bug, GamePlay, on_the_line
from solo.games.troopers.sheet import Character
from solo.games.troopers.stats import NEAR
from solo.words import capital, counted, slug

USES = {"pin": 2, "strafe": 1, "satchel": 1}  # in a mission


def is_roofed(play: GamePlay) -> bool:
    """Whether the scene's words put the fight where Fleet cannot reach it."""
    return not ground.scene_words(play).isdisjoint(play.stats.roofed)


def _special(
    planner: Planner,
    command: str,
    label: str,
    move: Special,
    who: Character,
    target: str,
    price: str,
) -> Iterator[Plan]:
    """One person's roll, with everyone else firing on what it leaves."""
    if planner.too_dear(move):
        return
    score, vs, (_, bonus) = execution.ROLLS[move]
    dice = planner.line.pool(who, score, bonus)
    odds, caught = (
        chance(planner.play, dice, vs),
        execution.blast_damage(planner.play, move, target),
    )
    if odds < 0.2 or not (caught or move in ("pin", "block", "patch")):
        return
    label, rest = wording.by(planner.play, who, label), planner.others(who)
    if caught:
        blasts = {b.id: max(0, hits - planner.play.stats.bugs[b.kind].shell) for b, hits in caught}
        dead = [bug for bug, _ in caught if blasts[bug.id] >= planner.line.needed[bug.id]]
        left = [bug for bug in planner.threats if bug not in dead]
        left.sort(key=lambda bug: (planner.forecast.wait(bug), bug.id not in blasts))
        aimed_at, shots = planner.as_many_as_will_fall(rest, left, blasts)
        stops = dead + [bug for bug in aimed_at if bug.id in blasts]
        outlook = Outlook(shots, blasts, gate=odds)
        roll = (
            None if stops else (f"{caught[0][1]} to {wording.names([b for b, _ in caught])}", odds)
        )
        first = TrySpecial(move, who.id, target, judged=not stops)
        yield planner.plan(command, label, outlook, first, stops=stops, roll=roll, price=price)
    else:
        held = (
            closing(planner) if move == "block" else [b for b in planner.threats if b.id == target]
        )
        spare = [bug for bug in planner.threats if move == "block" or bug.id != target]
        outlook = Outlook(planner.as_many_as_will_fall(rest, spare or planner.threats)[1])
        outlook.delays = {bug.id: odds for bug in held}
        test = f"holds up {wording.names(held)}" if held else "stops the bleeding"
        saved = 0.0 if held else odds * (1 - planner.play.people[target].sheet.hits / 7)
        first = TrySpecial(move, who.id, target)
        yield planner.plan(
            command,
            label,
            outlook,
            first,
            stops=held,
            roll=(test, odds),
            price=price,
            cost=-saved,
        )


def specialists(planner: Planner, targets: list[Bug] | None = None) -> Iterator[Plan]:
    used = planner.play.state.supplies.used
    left = {move: most - used.get(move, 0) for move, most in USES.items()}
    jobs = {p.sheet.job: p for p in planner.line.people if not p.sheet.incapacitated}
    if (who := jobs.get("marksman")) and left["pin"] and "sniper-rifle" in who.sheet.gear:
        price = f"{counted(left['pin'], 'such round')} left."
        for bug in targets or planner.threats[:2]:
            yield from _special(
                planner,
                f"pin {bug.id}",
                f"shoot to cripple {bug.name}",
                "pin",
                who,
                bug.id,
                price,
            )
    if (who := jobs.get("grenadier")) and left["satchel"] and who.sheet.gear:
        reach = [
            bug for bug in targets or planner.threats if bug.range == NEAR and not bug.carrying
        ]
        for bug in sorted(reach, key=lambda bug: -bug.hits)[:1]:
            yield from _special(
                planner,
                f"satchel {bug.id}",
                f"the satchel charge, under {bug.name}",
                "satchel",
                who,
                bug.id,
                "Once a mission.",
            )
    who = jobs.get("signaller") if left["strafe"] else None
    if who and "comm-pack" in who.sheet.gear and not is_roofed(planner.play):
        yield from _special(
            planner, "strafe", "call a strafing run on far", "strafe", who, "", "Once a mission."
        )
    for patient in (person for person in on_the_line(planner.play) if person.sheet.dying):
        if (who := jobs.get("medic")) and who is not patient:
            label = f"get to {wording.name(planner.play, patient)}"
            yield from _special(
                planner, f"patch {slug(patient.name)}", label, "patch", who, patient.id, ""
            )


def closing(planner: Planner) -> list[Bug]:
    """Those that giving ground, or blocking the way, would hold up."""
    if planner.fight.blocked:
        return []
    return [bug for bug in planner.threats if enemies.can_be_blocked(planner.play, bug)]


def use(planner: Planner, key: str, feature: Feature) -> Iterator[Plan]:
    if planner.too_dear("use"):
        return
    price = wording.price_of(planner.play, feature)
    if feature.use in ("cover", "height"):
        if ground.held(planner.play, feature.use):
            return
        moving = not planner.fight.surprised
        outlook = Outlook(
            planner.fire(planner.line.people, planner.threats[:1] if moving else [], True)
        )
        outlook.cover, outlook.height = cover_of(feature), feature.use == "height"
        stops, step = planner.threats[:1] if moving else [], execution.TakeGround(key)
        yield planner.plan(
            f"use {key}", capital(feature.do), outlook, step, stops=stops, price=price
        )
    elif planner.line.people and (feature.use == "blast" or closing(planner)):
        move: Special = "blast" if feature.use == "blast" else "block"
        who = planner.line.best(execution.ROLLS[move][0])[0]
        for plan in _special(planner, f"use {key}", feature.do, move, who, key, price):
            plan.worth -= 0.2 * feature.brings.count if feature.brings else 0.0
            yield plan
