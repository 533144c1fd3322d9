"""One trooper's own action, and shouted orders: typed by the player, or chosen under `control`."""

from collections.abc import Callable

from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.games.empire import events
from solo.games.empire.checks import attempt, odds_for
from solo.games.empire.fight import refusals, tactics
from solo.games.empire.fight.actions import FISTS, WAIT, Act, legal
from solo.games.empire.fight.damage_codes import track_of
from solo.games.empire.fight.harm import healing_difficulty, healing_skill
from solo.games.empire.fight.state import (
    GamePlay,
    Job,
    Order,
    armour_class,
    body_of,
    edge,
    enemies,
    fight_of,
    fight_spec,
    living,
    name_of,
)
from solo.games.empire.fight.weapons import attack_parts, effective, spread, unsafe
from solo.games.empire.schema import ROUTINE
from solo.games.empire.sheet import Character, arm_name, rating
from solo.words import capital, slug

MOST_LISTED = 5

_ORDERS: dict[Order, str] = {
    "grenades": "Shout for grenades (free)",
    "cover": "Shout at them to get down (free)",
    "focus": "Shout at them to shoot one target (free)",
    "free": "Let them use their initiative (free)",
}


def options(play: GamePlay, who: Character, step_for: Callable[[Job], Step]) -> list[Option]:
    """The best attacks first. Each weapon is listed once, at its best target."""
    jobs = sorted(legal(play, who), key=lambda j: -tactics.merit(play, who, j) if j.arm else 0)
    guns = (j.arm for j in jobs if j.arm and play.stats.weapons[j.arm.kind].family == "gun")
    usual = next(guns, None)
    found, shown = [], set[tuple[str, str]]()
    for job in jobs:
        if job.arm:
            option = _attack(play, who, job, step_for(job), job.arm == usual)
        else:
            option = _other(play, who, job, step_for(job))
        kind = (job.verb, job.arm.kind if job.arm else "")
        needless = job.arm == FISTS and usual is not None
        option.listed = kind not in shown and not needless and len(shown) < MOST_LISTED
        if option.listed:
            shown.add(kind)
        found.append(option)
    return [*found, Option("wait", "Keep your head down", step_for(WAIT), listed=len(shown) < 2)]


def _other(play: GamePlay, who: Character, job: Job, step: Step) -> Option:
    if job.verb == "cover":
        hint = "+2 AC until you leave it."
        return Option("cover", "Get behind something", step, hint, aliases=("take-cover", "hide"))
    if job.verb == "dodge":
        return Option("dodge", "Run about", step, "+2 AC this round.", aliases=("evade",))
    if job.verb == "aid":
        patient = play.people[job.target]
        skill, vs, name = healing_skill(patient), healing_difficulty(patient), slug(patient.name)
        aliases = ("aid", f"heal-{name}")
        option = Option(f"aid {name}", f"Patch up {patient.name}", step, aliases=aliases)
    elif job.verb == "drive":
        skill, vs = "vehicles", ROUTINE
        option = Option("drive", "Take the controls", step, "+2 to hit and to AC next round.")
    else:
        task = fight_spec(play).task
        assert task
        skill, vs = play.stats.skill_key(task.skill), task.vs
        option = Option("work", capital(task.do), step)
    bonus = rating(play.stats, who.sheet, skill) + edge(play)[1]
    return _tested(play, who, option, skill, bonus, vs)


def _tested(
    play: GamePlay, who: Character, option: Option, skill: str, bonus: int, vs: int, fails: int = 0
) -> Option:
    option.odds = odds_for(play, who, bonus, vs, fails)
    option.test = f"{play.stats.skills[skill].brief} {bonus:+} vs {vs}"
    return option


def _attack(play: GamePlay, who: Character, job: Job, step: Step, usual: bool) -> Option:
    assert job.arm
    arm, weapon, target = job.arm, play.stats.weapons[job.arm.kind], name_of(play, job.target)
    key = "-".join([*arm.mods, arm.kind])
    verbs = [key, arm.kind]
    if usual:
        verbs += ["shoot", "fire", "attack", "blast", "kill"]
    if weapon.thrown:
        verbs += ["grenade", "throw"]
    aliases = (*verbs, *(f"{verb}-{name}" for verb in verbs for name in (job.target, slug(target))))
    code = effective(play, arm, job.target).code
    track = track_of(body_of(play, job.target).machine)
    name = weapon.name if arm.mods[1:] else arm_name(play.stats, arm)
    label = f"{capital(name)} ({code.written(track) if code else 'stun'}) at {target}"
    caught = min(spread(play, arm), len(enemies(play)))
    hint = f"Catches {caught} of them." if caught > 1 else None
    option = Option(f"{'shoot' if usual else key} {job.target}", label, step, hint, aliases=aliases)
    bonus = sum(amount for _, amount in attack_parts(play, who.id, arm))
    vs = armour_class(play, job.target, weapon.vehicle_scale)
    return _tested(play, who, option, weapon.skill, bonus, vs, unsafe(play, arm))


class ChooseAction(Decision, frozen=True):
    """The turn of a squadmate whom the player controls."""

    who: str

    def waits(self, play: GamePlay) -> bool:
        who = play.people[self.who]
        return who.here and bool(legal(play, who))

    def question(self, play: GamePlay) -> str:
        return f"{play.people[self.who].name}'s turn."

    def options(self, play: GamePlay) -> list[Option]:
        return options(play, play.people[self.who], lambda job: Act(self.who, job, shown=True))

    def typed(self, play: GamePlay, text: str) -> Option | None:
        refusals.refuse_action(play, play.people[self.who], text)
        return None

    def advice(self, play: GamePlay) -> Option:
        job, _ = tactics.choose(play, play.people[self.who])
        wanted = Act(self.who, job, shown=True)
        return next(option for option in self.options(play) if option.step == wanted)


def orders(play: GamePlay) -> list[Option]:
    """They guide the squad in a round in which the player types an action in place of a plan."""
    you, found = play.player, list[Option]()
    if fight_of(play).ordered or not you.sheet.alive or not living(play)[1:]:
        return found
    bonus = rating(play.stats, you.sheet, "intimidation") + you.sheet.rank
    for order, label in _ORDERS.items():
        for target in [foe.id for foe in enemies(play)] if order == "focus" else [""]:
            option = Option(f"order {order} {target}".strip(), label, Shout(order, target))
            option.aside = True
            found.append(_tested(play, you, option, "intimidation", bonus, ROUTINE))
    return found


class Shout(Step, frozen=True):
    order: Order
    target: str

    def run(self, play: GamePlay) -> None:
        fight_of(play).ordered = True
        rank = ("rank", play.player.sheet.rank)
        shout = attempt(play, play.player, "intimidation", ROUTINE, "order", rank, shown=True)
        play.then(shout, Heed(self.order, self.target))


class Heed(Step, frozen=True):
    order: Order
    target: str

    def run(self, play: GamePlay) -> None:
        fight, obeyed = fight_of(play), play.state.outcome.passed
        fight.order, fight.focus = self.order if obeyed else "free", self.target
        play.emit(events.Ordered(self.order, obeyed))
