"""The plans that the squad could follow this round."""

from collections.abc import Iterator

from solo.combat.rules import Plan
from solo.engine.step import Option, Step
from solo.games.empire.checks import odds_for, odds_in_fight
from solo.games.empire.effects import MOODS
from solo.games.empire.fight import special_plans, wording
from solo.games.empire.fight.actions import arms_of
from solo.games.empire.fight.damage_codes import DOWN, MAIMED
from solo.games.empire.fight.execution import Bolt, CarryOut, Lull, escape_skill
from solo.games.empire.fight.forecast import Outlook
from solo.games.empire.fight.harm import healing_difficulty, healing_skill, treatable
from solo.games.empire.fight.planner import Planner
from solo.games.empire.fight.specials import TrySpecial
from solo.games.empire.fight.state import (
    DISTRACTED,
    DIVE,
    RETREAT,
    RIDE,
    STEP,
    VOLLEY,
    Claim,
    GamePlay,
    Job,
    aboard,
    enemies,
    fight_of,
    fight_spec,
    living,
)
from solo.games.empire.schema import ROUTINE
from solo.games.empire.sheet import Character, arm_name, rating
from solo.words import slug

WORKERS = 2

# In lives, to the careful bot.
_GRENADE = 0.01  # for a later fight
_RUNNING = 1.6
_PATCHED = {MAIMED: 0.02, DOWN: 0.12}
_LINED_UP = 0.05


def open_plans(play: GamePlay) -> list[Plan]:
    """Fire, then the colleague, then what is spent, then defence, the task and the way out."""
    planner = Planner(play)
    plans = [*_split(planner), *_focus(planner)]
    if not plans:
        outlook = Outlook(planner.rest_fire({}))
        claim = planner.nobody_dies()
        plans.append(planner.plan("hold", "Keep your heads down", outlook, claim=claim))
    # The menu always has a plan that spends nothing.
    max(plans, key=lambda plan: plan.worth).usual = True
    plans += special_plans.stop_colleague(planner)
    plans += _grenades(planner)
    plans += special_plans.spent(planner)
    return [
        *plans,
        *_duck(planner),
        *_move(planner),
        *_patch(planner),
        *_steer(planner),
        *_task(planner),
        *_run(play),
    ]


def quiet_round(play: GamePlay) -> Step | None:
    """With nobody to fight yet, or one last enemy reeling and no clock to beat."""
    fight, spec, foes = fight_of(play), fight_spec(play), enemies(play)
    if fight.fuse or fight.blunder or fight.opinion:
        return None
    if not foes:
        return Lull()
    if foes[1:] or fight.intents[foes[0].id].do != "reel" or spec.task:
        return None
    if spec.limit == fight.round or any(person.controlled for person in play.party()):
        return None
    return CarryOut(Planner(play).rest_fire({}), aim=VOLLEY)


def _split(planner: Planner) -> Iterator[Plan]:
    volley = planner.volley(planner.line.worst_first)
    targets = sorted({job.target for job in volley.jobs.values() if job.arm})
    if targets[1:]:
        label = f"Spread fire: {wording.names(planner.play, targets)}"
        yield planner.plan("split", label, volley, claim=planner.claim_on(volley.jobs))


def _focus(planner: Planner) -> Iterator[Plan]:
    for key in planner.line.worst_first:
        volley = planner.volley([key])
        if claim := planner.claim_on(volley.jobs):
            shooters = [planner.play.people[who] for who, job in volley.jobs.items() if job.arm]
            name = planner.forecast.foes[key].name
            label = f"Everyone on {name}"
            if not shooters[1:]:
                label = wording.by(planner.play, shooters, f"go for {name}")
            yield planner.plan(f"focus {key}", label, volley, claim=claim)


def _grenades(planner: Planner) -> Iterator[Plan]:
    """The quickest who has one throws it, at the worst of them."""
    play, line = planner.play, planner.line
    armed = (p for p in line.people if p.id in line.shots and p.id != line.blunderer)
    throws = [
        (who, arm)
        for who in armed
        for arm in arms_of(play, who)
        if play.stats.weapons[arm.kind].thrown
    ]
    for who, arm in throws:
        for target in line.worst_first:
            effects = planner.forecast.effects(who.id, arm, target)
            if not effects[0][1].stops:
                continue
            jobs = planner.rest_fire({who.id: Job("attack", target, arm)})
            caught = [key for key, effect in effects if effect.stops]
            what = f"{arm_name(play.stats, arm)} at {wording.names(play, sorted(caught))}"
            claim = planner.claim_on({who.id: jobs[who.id]})
            left = sum(play.stats.weapons[a.kind].thrown for p in line.people for a in p.sheet.arms)
            price = f"1 of {left}." if left > 1 else "The last one."
            label = wording.by(play, [who], what)
            outlook = Outlook(jobs, spends="grenade")
            yield planner.plan("grenades", label, outlook, claim=claim, price=price, cost=_GRENADE)
            return


def _duck(planner: Planner) -> Iterator[Plan]:
    """Those whom the worst attack is aimed at dive, or all who are in danger. The rest fire."""
    dangers = sorted(planner.forecast.dangers.values(), key=lambda danger: -danger.fatal({}))
    dangers = [danger for danger in dangers if danger.fatal({}) and not danger.lobbed]
    offered: list[list[str]] = []
    for among in (dangers[:1], dangers):
        marked = {key for danger in among for key in danger.targets}
        divers = [person for person in planner.line.hands if person.id in marked]
        keys = [person.id for person in divers]
        if not divers or keys in offered or aboard(planner.play):
            continue
        offered.append(keys)
        yield planner.plan(
            " ".join(["duck", *(slug(person.name) for person in divers)]),
            wording.by(planner.play, divers, "hit the floor"),
            Outlook(planner.rest_fire(dict.fromkeys(keys, Job("dive"))), aim=DISTRACTED),
            claim=Claim("lives", keys),
            price=f"+{DIVE} AC; loses 2 shots.",
        )


def _move(planner: Planner) -> Iterator[Plan]:
    """Whatever the enemy lobs lands where the squad was. A livid Computer forbids it."""
    play, dangers = planner.play, planner.forecast.dangers
    lobbers = [key for key in planner.forecast.foes if key in dangers and dangers[key].lobbed]
    if not (lobbers and planner.line.hands) or play.state.supplies.mood == -MOODS:
        return
    jobs = planner.rest_fire({})
    jobs |= {key: Job("dodge") for key, job in jobs.items() if job.verb == "cover"}
    outlook = Outlook(jobs, dict.fromkeys(lobbers, 1.0), aim=DISTRACTED)
    outlook.covered = {person.id: -STEP for person in living(play) if person.sheet.cover}
    yield planner.plan(
        "move",
        "Be somewhere else, firing as you go",
        outlook,
        first=TrySpecial("move", planner.line.hands[0].id, lobbers),
        roll=(f"foils {wording.names(play, lobbers)}", 1.0),
        price="No cover.",
        mood=RETREAT,
    )


def _patch(planner: Planner) -> Iterator[Plan]:
    play = planner.play
    for patient in (person for person in treatable(play) if person.sheet.stage in _PATCHED):
        skill = healing_skill(patient)
        for who in [person for person in planner.line.best(skill) if person is not patient][:1]:
            odds = odds_in_fight(play, who, skill, healing_difficulty(patient))
            yield planner.plan(
                f"patch {slug(patient.name)}",
                wording.by(play, [who], f"patch {wording.name(play, patient.id)} up"),
                Outlook(planner.rest_fire({who.id: Job("aid", patient.id)})),
                roll=("heals a step", odds),
                roller=who.id,
                price="One try.",
                cost=-odds * _PATCHED[patient.sheet.stage],
            )


def _steer(planner: Planner) -> Iterator[Plan]:
    play = planner.play
    for who in planner.line.best("vehicles")[:1] if aboard(play) else ():
        odds = odds_in_fight(play, who, "vehicles", ROUTINE)
        outlook = Outlook(planner.rest_fire({who.id: Job("drive")}))
        if not planner.fight.lined_up:
            outlook.guard[RIDE] = round(STEP * odds)
        yield planner.plan(
            "steer",
            wording.by(play, [who], "swerve, while the rest fire"),
            outlook,
            roll=("lines you up", odds),
            roller=who.id,
            price="+2 AC, and +2 to hit next round.",
            cost=-odds * _LINED_UP if planner.line.appraisal.rounds_left else 0.0,
        )


def _workers(planner: Planner) -> list[Character]:
    """The best two at it, and anyone who is too Snafued to shoot."""
    task = planner.forecast.task
    hands = planner.line.best(planner.play.stats.skill_key(task.skill)) if task else []
    return hands[:WORKERS] + [person for person in hands[WORKERS:] if person.sheet.shaken]


def _task(planner: Planner) -> Iterator[Plan]:
    task, workers, progress = planner.forecast.task, _workers(planner), planner.fight.progress
    if task and workers:
        outlook = Outlook(planner.rest_fire({who.id: Job("work") for who in workers}))
        goal = task.need if progress + len(workers) >= task.need else progress + 1
        label = wording.by(planner.play, workers, task.do[:1].lower() + task.do[1:])
        yield planner.plan("task", label, outlook, claim=Claim("reaches", number=goal), usual=True)


def _run(play: GamePlay) -> Iterator[Plan]:
    you = play.player
    if play.beat(fight_of(play).at).fled and you.sheet.stage < DOWN:
        odds = odds_for(play, you, rating(play.stats, you.sheet, escape_skill(play)), ROUTINE)
        label, hint = "Advance to the rear, all of you", "If it fails, every enemy makes its move."
        option = Option("run", label, Bolt(), hint, odds, "a clean break", ("flee", "retreat"))
        yield Plan("run", -_RUNNING, lambda: option)
