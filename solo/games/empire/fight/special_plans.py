"""Plans that hang on one trooper's move: a colleague stopped, a duty, the Computer, the ground."""

from collections.abc import Iterator

from solo.combat import ground
from solo.combat.rules import Plan
from solo.combat.schema import Feature
from solo.games.empire.checks import odds_for
from solo.games.empire.fight import specials, wording
from solo.games.empire.fight.forecast import Outlook
from solo.games.empire.fight.planner import Planner
from solo.games.empire.fight.specials import DUTIES, SKILLS, TrySpecial
from solo.games.empire.fight.state import (
    BRAWL,
    COMPUTER,
    DISTRACTED,
    FOAM,
    RIDE,
    STEP,
    aboard,
    is_boss,
    is_vehicle,
)
from solo.games.empire.sheet import rating
from solo.narration.fights import arrivals
from solo.words import capital, slug

# What the careful bot thinks each is worth keeping, or avoiding, in lives.
_DUTY = 0.03  # for a later fight
_GRUDGE = 0.02
_ROUSED = 0.02
_IN_COVER = 0.012  # for each trooper, in each round to come


def _odds(planner: Planner, tried: TrySpecial) -> float:
    if (skill := SKILLS.get(tried.move)) is None:
        return 1.0
    play, who = planner.play, planner.play.people[tried.who]
    more = sum(amount for _, amount in specials.extras(play, tried.move, who))
    return odds_for(play, who, rating(play.stats, who.sheet, skill) + more, tried.difficulty)


def _answer(
    planner: Planner,
    command: str,
    deed: str,
    tried: TrySpecial,
    price: str,
    cost: float,
    mood: int = 0,
    draws: int = 0,
) -> Plan:
    """One trooper's move against its targets, with everyone else firing on what it leaves."""
    play, odds, move = planner.play, _odds(planner, tried), tried.move
    jobs = planner.busy(tried.who)
    if move == "tackle":
        jobs |= planner.busy(*tried.targets)
    joined = tried.targets[0] if move == "stop" else ""
    outlook = Outlook(planner.rest_fire(jobs, tried.targets, joined), aim=DISTRACTED)
    outlook.halted = dict.fromkeys(tried.targets, odds)
    outlook.spends, outlook.draws, verb = move, odds * draws, "stops"
    if move in ("ballot", "drop"):
        outlook.removed, verb = outlook.halted, "removes"
    elif move == "tackle":
        outlook.floored = [tried.who, *tried.targets]
    elif move == "blast":
        outlook.blasted = outlook.halted
    elif move == "reboot":
        cost -= odds * sum(0.4 * planner.line.appraisal.removal(key) for key in tried.targets)
    label = wording.by(play, [play.people[tried.who]], deed)
    roll = (f"{verb} {wording.names(play, tried.targets)}", odds)
    return planner.plan(
        command, label, outlook, first=tried, roll=roll, price=price, cost=cost, mood=mood
    )


def stop_colleague(planner: Planner) -> Iterator[Plan]:
    play, line, blunder = planner.play, planner.line, planner.fight.blunder
    if blunder is None or not line.hands:
        return
    name, idea = play.people[blunder.who].name, play.stats.blunders[blunder.kind]
    you = [person for person in line.hands if person is play.player]
    tried = TrySpecial("stop", (you or line.best("intimidation"))[0].id, [blunder.who])
    shout = _answer(planner, f"stop {slug(name)}", f'"{idea.stop}, {name}!"', tried, "", 0.0)
    shout.usual = idea.do != "break"
    yield shout
    if idea.do != "break":
        spare = min(line.hands, key=lambda p: (not p.sheet.shaken, -line.place[p.id]))
        tried = TrySpecial("tackle", spare.id, [blunder.who])
        price = "Both floored; a grudge."
        yield _answer(
            planner, f"tackle {slug(name)}", f"sit on {name}", tried, price, _GRUDGE, BRAWL
        )


def spent(planner: Planner) -> Iterator[Plan]:
    yield from _duties(planner)
    yield from _computer(planner)
    for key, feature in ground.free(planner.play).items():
        if planner.line.hands:
            yield from _use(planner, key, feature)


def _ordinary(planner: Planner) -> list[str]:
    """The enemies that one move could remove outright, the hardest first."""
    play, foes = planner.play, planner.forecast.foes
    worst = planner.hardest_first
    return [key for key in worst if not (is_boss(play, foes[key]) or is_vehicle(play, key))]


def _duties(planner: Planner) -> Iterator[Plan]:
    play, foes, hands = planner.play, planner.forecast.foes, [p.id for p in planner.line.hands]
    holders = {duty: who for duty, who in play.state.supplies.duties.items() if who in hands}
    targets = {
        "ballot": [key for key in _ordinary(planner) if not foes[key].machine],
        "reboot": [key for key in planner.hardest_first if foes[key].machine],
    }
    deeds = {"ballot": "call {} out on strike", "reboot": "turn {} off and on again"}
    for duty in (duty for duty in DUTIES if duty in holders):
        who, price = holders[duty], "Once an errand."
        for key in targets.get(duty, ()):
            deed, tried = deeds[duty].format(foes[key].name), TrySpecial(duty, who, [key])
            yield _answer(planner, f"{duty} {key}", deed, tried, price, _DUTY)
        if duty == "foam" and not all(each.lobbed for each in planner.forecast.dangers.values()):
            outlook = Outlook(planner.rest_fire(planner.busy(who)), aim=DISTRACTED, spends=duty)
            outlook.shelters = True
            outlook.covered = dict.fromkeys([RIDE, *planner.forecast.order], FOAM)
            yield planner.plan(
                "foam",
                wording.by(play, [play.people[who]], "let off the extinguisher"),
                outlook,
                first=TrySpecial(duty, who),
                claim=planner.nobody_dies(),
                price=f"Once. +{FOAM} AC; foes get cover.",
                cost=_DUTY,
            )


def _computer(planner: Planner) -> Iterator[Plan]:
    play, line, you = planner.play, planner.line, planner.play.player
    if "computer" in play.state.supplies.done or "datapad" not in you.sheet.gear:
        return
    if not any(person is you for person in line.hands):
        return
    if COMPUTER in planner.forecast.dangers:
        tried = TrySpecial("computer", you.id, [COMPUTER])
        yield _answer(planner, "computer", "grovel to the Computer", tried, "One call.", 0.0)
    elif line.worst_first and line.threat[key := planner.hardest_first[0]]:
        deed = f"report {planner.forecast.foes[key].name} to the Computer"
        tried = TrySpecial("computer", you.id, [key])
        yield _answer(planner, "computer", deed, tried, "One call.", 0.0, mood=-1)


def _use(planner: Planner, key: str, feature: Feature) -> Iterator[Plan]:
    play, line, command = planner.play, planner.line, f"use {key}"
    price, cost, draws = "Once.", 0.0, 0
    if feature.brings:
        price = f"Draws {arrivals(play, [feature.brings])}."
        draws = feature.brings.count
    if feature.use == "blast" and line.worst_first:
        caught = sorted(planner.hardest_first[: feature.power or specials.BLASTED])
        tried = TrySpecial("blast", line.best(SKILLS["blast"])[0].id, caught, key)
        yield _answer(planner, command, feature.do, tried, price, cost, draws=draws)
    elif feature.use == "drop" and (ordinary := _ordinary(planner)):
        tried = TrySpecial("drop", line.best(SKILLS["drop"])[0].id, ordinary[:1], key)
        yield _answer(planner, command, feature.do, tried, price, cost, draws=draws)
    elif feature.use == "block":
        attackers = [each for each in planner.forecast.foes if each in planner.forecast.dangers]
        if attackers:
            outlook = Outlook(planner.busy(*(person.id for person in line.people)))
            outlook.halted = dict.fromkeys(attackers, 1.0)
            outlook.spends, outlook.draws = "block", draws
            yield planner.plan(
                command,
                capital(feature.do),
                outlook,
                first=TrySpecial("block", line.hands[0].id, attackers, key),
                roll=(f"stops {wording.names(play, attackers)}", 1.0),
                price=f"{price} No shots; foes +2 next round.",
                cost=cost + (_ROUSED if line.appraisal.rounds_left else 0.0),
            )
    elif feature.use == "cover" and not aboard(play):
        exposed = [person.id for person in line.people if not person.sheet.cover]
        if exposed:
            outlook = Outlook(planner.rest_fire({}), aim=DISTRACTED, draws=draws)
            outlook.covered = dict.fromkeys(exposed, STEP)
            later = _IN_COVER * len(exposed) * min(2, line.appraisal.rounds_left)
            yield planner.plan(
                command,
                capital(feature.do),
                outlook,
                first=TrySpecial("cover", line.hands[0].id, [], key),
                claim=planner.claim_on(outlook.jobs) or planner.nobody_dies(),
                price="+2 AC from now on.",
                cost=cost - later,
            )
