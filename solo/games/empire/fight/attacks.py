"""An attack: the roll against AC, the damage code, and what happens when it backfires."""

from functools import cache

from solo.engine.events import Resolved
from solo.engine.state import Outcome
from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.checks import Attempt, Roll
from solo.games.empire.fight.damage_codes import (
    DOWN,
    KILLED,
    VAPORIZED,
    Code,
    after_hit,
    track_of,
)
from solo.games.empire.fight.harm import die, suffer
from solo.games.empire.fight.state import (
    BASE_AC,
    RIDE,
    Foe,
    GamePlay,
    aboard,
    beaten,
    body_of,
    defences,
    enemies,
    fight_of,
    fighting,
    foe_of,
    is_vehicle,
    living,
    name_of,
    worst_stage,
)
from solo.games.empire.fight.weapons import attack_parts, effective, spread, unsafe
from solo.games.empire.sheet import Arm, Modifier, arm_name
from solo.games.empire.stats import Mishap

BACKFIRE_MARGIN = -10


def side_of(play: GamePlay, key: str) -> list[str]:
    """Everyone standing on the same side as this one."""
    if key in play.people or key == RIDE:
        return [RIDE] if aboard(play) and key == RIDE else [person.id for person in living(play)]
    return [foe.id for foe in enemies(play)]


def _weapon_name(play: GamePlay, who: str, arm: Arm) -> str:
    """A lob that the board gave in its own words hurts like a grenade, but need not be one."""
    intent = fight_of(play).intents.get(who) if foe_of(play, who) else None
    if intent and intent.do == "lob" and intent.says:
        return "projectile"
    return arm_name(play.stats, arm)


@cache
def _margin_to_reach(code: Code, armour: int, stage: int, reached: int) -> int | None:
    margins = (m for m in range(40) if after_hit(stage, code.stage(m, armour)) >= reached)
    return next(margins, None)


class Attack(Step, frozen=True):
    """One roll, held against the AC of each that it catches."""

    who: str  # nobody, for a hazard
    arm: Arm
    target: str
    others: list[str] | None = None  # caught as well; by default, as many neighbours as it covers
    power: int = 0
    lobbed: bool = False  # comes down behind cover, and beside anyone lying flat
    shown: bool = False  # its odds were on a menu

    def caught(self, play: GamePlay) -> list[str]:
        if self.others is not None:
            return [self.target, *self.others]
        if (more := spread(play, self.arm) - 1) == 0:
            return [self.target]
        others = [key for key in side_of(play, self.target) if key not in (self.target, self.who)]
        return [self.target, *others[:more]]

    def parts(self, play: GamePlay) -> list[Modifier]:
        return [*attack_parts(play, self.who, self.arm), ("the move", self.power)]

    def vs(self, play: GamePlay, key: str) -> int:
        found = defences(play, key, play.stats.weapons[self.arm.kind].vehicle_scale)
        useless = ("cover", "diving", "foam") if self.lobbed else ()
        return BASE_AC + sum(amount for why, amount in found if why not in useless)

    def ruinous_total(self, play: GamePlay, key: str) -> int | None:
        """The least that would kill a trooper, or leave the squad's vehicle Busted."""
        how, stage = effective(play, self.arm, key), body_of(play, key).stage
        if how.code is None or how.harmless:
            return None
        margin = _margin_to_reach(how.code, how.armour, stage, DOWN if key == RIDE else KILLED)
        return None if margin is None else self.vs(play, key) + margin

    def run(self, play: GamePlay) -> None:
        weapon, person = play.stats.weapons[self.arm.kind], play.people.get(self.who)
        if weapon.thrown and person and self.others is None:
            person.sheet.arms.remove(self.arm)
        ours = [key for key in self.caught(play) if key in play.people]
        totals = [(total, key) for key in ours if (total := self.ruinous_total(play, key))]
        fatal, victim = min(totals, default=(0, ours[0] if ours else ""))
        roll = Roll(self.who, self.vs(play, self.target), "attack", victim, fatal)
        at = name_of(play, self.target) if not ours else ""
        play.then(Attempt(roll, weapon.skill, self.parts(play), at=at), Land(self))


class Land(Step, frozen=True):
    attack: Attack

    def run(self, play: GamePlay) -> None:
        attack, outcome = self.attack, play.state.outcome
        who, arm, target = attack.who, attack.arm, attack.target
        botched = bool(who) and backfires(play, arm, attack.vs(play, target))
        if attack.shown:
            play.emit(Resolved(outcome.passed and not botched))
        if botched:
            play.then(Backfire(who, arm))
            return
        margins = [(key, outcome.total - attack.vs(play, key)) for key in attack.caught(play)]
        play.then(*(Strike(who, arm, key, margin) for key, margin in margins if margin >= 0))
        if all(margin < 0 for _, margin in margins):
            play.emit(events.Missed(name_of(play, who), name_of(play, target)))
        side_effects(play, who, arm)


def backfires(play: GamePlay, arm: Arm, vs: int) -> bool:
    wild = play.state.outcome.total - vs <= BACKFIRE_MARGIN
    return play.state.supplies.natural <= unsafe(play, arm) or wild


def side_effects(play: GamePlay, who: str, arm: Arm) -> None:
    for mod in (play.stats.mods[key] for key in arm.mods):
        sheet = play.people[who].sheet
        sheet.shaken |= mod.recoil and play.state.fight is not None
        if mod.messy and not sheet.dirty:
            sheet.dirty = True
            play.emit(events.Noted(who, "dirty"))


class Strike(Step, frozen=True):
    who: str
    arm: Arm
    target: str
    margin: int
    accident: bool = False  # no board warned of it, so in a fight it kills no trooper

    def run(self, play: GamePlay) -> None:
        body, how = body_of(play, self.target), effective(play, self.arm, self.target)
        if body.stage >= KILLED:
            return
        dealt = how.code.stage(self.margin, how.armour) if how.code and not how.harmless else 0
        stun = max(1, self.margin // 2) if how.code is None and not how.harmless else 0
        code = how.code.written(track_of(body.machine)) if how.code else "stun"
        body.stunned = max(body.stunned, stun) if play.state.fight is not None else 0
        working, before = aboard(play), body.stage
        worst = worst_stage(play, body) if isinstance(body, Foe) else VAPORIZED
        if self.accident and self.target in play.people and play.state.fight:
            worst = DOWN
        if isinstance(body, Foe) and how.code and not how.harmless:
            body.gone |= beaten(play, body)
        suffer(play, body, dealt, worst)
        dealt = min(dealt, worst)
        out = not fighting(play, body) if isinstance(body, Foe) else body.stage >= KILLED
        play.emit(
            events.Hit(
                who=name_of(play, self.who),
                target=name_of(play, self.target),
                weapon=_weapon_name(play, self.who, self.arm),
                code=code,
                margin=self.margin,
                armour=how.armour,
                dealt=dealt,
                stage=body.stage,
                stunned=stun,
                machine=body.machine,
                out=out,
                vehicle=is_vehicle(play, self.target),
                in_vain=dealt < before and (dealt > 0 or out),
            )
        )
        if out and self.target in play.people:
            by, weapon = name_of(play, self.who), _weapon_name(play, self.who, self.arm)
            die(play, play.people[self.target], "shot", by, weapon)
        elif out and body is working and body.stage >= KILLED:
            play.then(*(Attack("", Arm("debris"), person.id) for person in living(play)))
        elif out and self.who in play.people and body is not working:
            play.people[self.who].sheet.kills += 1


class Backfire(Step, frozen=True):
    who: str
    arm: Arm

    def run(self, play: GamePlay) -> None:
        who, arm, field = self.who, self.arm, play.state.fight
        family, person = play.stats.weapons[arm.kind].family, play.people.get(who)
        body = body_of(play, who)
        mates = [key for key in side_of(play, who) if key != who]
        possible = {
            "mate": bool(mates),
            "lose": bool(person and arm in person.sheet.arms),
            "dirty": person is not None,
            **dict.fromkeys(("jam", "alarm", "late"), field is not None),
        }
        table = [mishap for mishap in play.stats.backfires[family] if possible.get(mishap, True)]
        mishap: Mishap = play.dice.pick("backfires", table) if table else "dud"
        play.emit(
            events.Backfired(name_of(play, who), family, mishap, _weapon_name(play, who, arm))
        )
        if mishap in ("self", "mate"):
            victim = who if mishap == "self" else play.dice.pick("backfires", mates)
            margin = play.dice.roll("backfires", 1, 12)[0]
            play.then(Strike(who, arm, victim, margin, accident=True))
        elif mishap == "jam":
            body.shaken = True
        elif mishap == "alarm":
            body.exposed, body.cover = True, False
        elif mishap == "late" and field:
            field.fuses.append(arm.kind)
        elif mishap == "dirty" and person:
            person.sheet.dirty = True
        elif mishap == "lose" and person:
            person.sheet.arms.remove(arm)
            person.sheet.missing.append(arm_name(play.stats, arm))


def wreck(play: GamePlay, who: str, foe: Foe, dealt: int) -> None:
    """Harm to an enemy that takes no attack roll, such as a load of scenery."""
    worst = worst_stage(play, foe)
    foe.gone |= beaten(play, foe)
    suffer(play, foe, dealt, worst)
    out, vehicle = not fighting(play, foe), is_vehicle(play, foe.id)
    dealt = min(dealt, worst)
    play.emit(
        events.Hit("", foe.name, "", "", 0, 0, dealt, foe.stage, 0, foe.machine, out, vehicle)
    )
    if out:
        play.people[who].sheet.kills += 1


class TestFire(Step, frozen=True):
    """A check made with a weapon backfires as an attack would."""

    who: str
    arm: Arm
    vs: int

    def run(self, play: GamePlay) -> None:
        if backfires(play, self.arm, self.vs):
            play.then(Backfire(self.who, self.arm), Botched())
        else:
            side_effects(play, self.who, self.arm)


class Botched(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        play.state.outcome = Outcome()
