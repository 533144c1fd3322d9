"""The empire rules, as the engine sees them."""

from collections.abc import Iterator
from typing import Any

from solo.engine.content import Content
from solo.engine.decision import Option
from solo.engine.game import Game, Mention, Skill, Types
from solo.engine.state import Outcome, Step
from solo.games.empire import (
    attacks,
    career,
    checks,
    clones,
    creation,
    datapad,
    debrief,
    forecast,
    mentions,
    settings,
    stores,
    treason,
)
from solo.games.empire import fight as fighting
from solo.games.empire.damage import PEOPLE
from solo.games.empire.field import STEP, Errand, Field
from solo.games.empire.sheet import Arm, Kit, Modifier, Sheet, Trooper, contraband, rating
from solo.games.empire.specs import TRICKY, Check, Effect, Fight, Setup
from solo.games.empire.stats import Stats
from solo.story.conditions import Condition
from solo.story.mission import Beat
from solo.words import counted, slug

_EXPERTS = {
    "medic": "medical",
    "gearhead": "hacking",
    "sneak": "sneaking",
    "gunner": "blasters",
    "driver": "vehicles",
}
_HIDDEN = {"informer": "informer", "rebel": "rebel", "sensitive": "force", "alien": "alien"}


class Empire(Game[Check, Fight, Effect]):
    id = "empire"
    types = Types(Sheet, Kit, Field, Stats, Setup, Check, Fight, Effect)
    switches: dict[str, bool] = {}
    points = "Teamwork"
    offices = (*_EXPERTS, *_HIDDEN)
    secrets = tuple(_HIDDEN)
    counts = ("treason", "clones", "deaths", "credits", "rank", "dirty", "past", "contraband",
              "datapad", "prototype", "mood", "wounded")  # fmt: skip

    def muster(self, play: Errand, create: bool) -> None:
        creation.muster(play, create)

    def equip(self, play: Errand) -> None:
        setup = play.content.mission.setup or Setup()
        assert isinstance(setup, Setup)
        career.report_for_duty(play, setup)

    def recruit(self, play: Errand, block: str) -> Trooper:
        return creation.stranger(play, block)

    def traits(self, content: Content[Stats]) -> list[str]:
        return [*content.stats.voices, *content.stats.pasts]

    def office(self, play: Errand, name: str, among: list[Trooper]) -> Trooper | None:
        if name in _HIDDEN:
            return next((p for p in among if p.sheet.secret == _HIDDEN[name]), None)
        skill = _EXPERTS[name]
        return max(among, key=lambda p: rating(play.stats, p.sheet, skill), default=None)

    def hurt(self, person: Trooper) -> bool:
        return person.sheet.hurt

    def kill(self, play: Errand, person: Trooper) -> None:
        clones.die(play, person, "story")

    def count(self, play: Errand, name: str) -> int:
        sheet, weapons = play.player.sheet, play.stats.weapons
        return {
            "treason": sheet.treason,
            "clones": sheet.clones,
            "deaths": sheet.spent_clones,
            "credits": sheet.credits,
            "rank": sheet.rank,
            "dirty": sheet.dirty,
            "past": bool(sheet.penalty),
            "contraband": len(contraband(play.stats, sheet)),
            "datapad": "datapad" in sheet.gear,
            "prototype": any(weapons[arm.kind].prototype for arm in sheet.arms),
            "mood": play.state.kit.mood,
            "wounded": sheet.hurt,
        }[name]

    def sketch(self, play: Errand, person: Trooper) -> tuple[str, str]:
        sheet = person.sheet
        return person.name, f"{sheet.race}, {PEOPLE[sheet.stage]}, {counted(sheet.clones, 'clone')}"

    def odds(self, play: Errand, check: Check, who: Trooper) -> float:
        odds = checks.chance(_bonus(play, check, who), check.vs)
        if check.weapon and who.sheet.arms:
            unsafe = max([1, *(play.stats.mods[mod].unsafe for mod in who.sheet.arms[0].mods)])
            return min(odds, (20 - unsafe) / 20)
        return odds

    def stakes(self, play: Errand, check: Check, who: Trooper) -> str:
        skill = play.stats.skills[play.stats.skill_key(check.skill)].brief
        test = f"{skill} {_bonus(play, check, who):+} vs {check.vs}"
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: Errand, check: Check, who: Trooper) -> None:
        extra, skill = _extras(play, check, who), play.stats.skill_key(check.skill)
        play.take_edge()
        if check.weapon and who.sheet.arms:
            play.then(TestFire(who.id, who.sheet.arms[0], check.vs))
        play.then(checks.attempt(play, who, skill, check.vs, "check", *extra))

    def skills(self, content: Content[Stats]) -> dict[str, Skill]:
        return {
            key: Skill(skill.name, (slug(skill.brief),), tuple(skill.words))
            for key, skill in content.stats.skills.items()
        }

    def improvised(self, skill: str, level: int = 0) -> Check:
        return Check(skill=skill, vs=TRICKY + 5 * level)

    def fight(self, play: Errand, fight: Fight, at: str) -> None:
        if play.squad():
            fighting.start(play, fight, at)

    def resume_fight(self, play: Errand) -> None:
        fighting.resume(play)

    def affect(self, play: Errand, effect: Effect) -> None:
        stores.affect(play, effect)

    def between_scenes(self, play: Errand) -> None:
        play.state.kit.done.clear()
        play.then(clones.SickParade(), treason.Glimpse())

    def debrief(self, play: Errand) -> None:
        debrief.begin(play)

    def downtime(self, play: Errand) -> None:
        career.downtime(play)

    def standing_orders(self, play: Errand) -> list[Option]:
        return datapad.standing_orders(play)

    def settings(self, play: Errand) -> list[str]:
        return settings.settings(play)

    def overrule(self, play: Errand, who: Trooper, what: str, value: str) -> Step:
        return settings.overrule(play, who, what, value)

    def enemies(self, stats: Stats) -> list[str]:
        return list(stats.enemies)

    def stage(
        self, stats: Stats, mission: dict[str, Any], foes: list[Any], ours: list[Any]
    ) -> None:
        mission["scenes"]["fight"]["fight"] = {"foes": foes}

    def risk(
        self, content: Content[Stats], fight: Fight, likely: list[float], play: Errand | None
    ) -> tuple[float, float]:
        return forecast.risk(content.stats, fight, likely, play)

    def worth(self, effect: Effect) -> float:
        return forecast.worth(effect)

    def mentions(self, content: Content[Stats], beat: Beat) -> Iterator[Mention]:
        return mentions.in_beat(content.stats, beat)

    def opening_mentions(self, content: Content[Stats]) -> Iterator[Mention]:
        return mentions.in_opening(content.stats, content.mission)

    def conditions(self, fight: Fight) -> list[Condition]:
        return [wave.when for wave in fight.foes]

    def outcomes(self, fight: Fight) -> tuple[str, ...]:
        return ("won", "lost") if fight.limit else ("won",)


class TestFire(Step, frozen=True):
    """A check made with a weapon backfires as an attack would."""

    who: str
    arm: Arm
    vs: int

    def run(self, play: Errand) -> None:
        if attacks.backfires(play, self.arm, self.vs):
            play.then(attacks.Backfire(self.who, self.arm), Botched())
        else:
            attacks.side_effects(play, self.who, self.arm)


class Botched(Step, frozen=True):
    def run(self, play: Errand) -> None:
        play.state.outcome = Outcome()


def _extras(play: Errand, check: Check, who: Trooper) -> list[Modifier]:
    extra = [("circumstances", check.bonus), ("edge", STEP * play.state.run.edge)]
    return extra + [attacks.weapon_bonus(play, arm) for arm in who.sheet.arms[:1] if check.weapon]


def _bonus(play: Errand, check: Check, who: Trooper) -> int:
    skill = rating(play.stats, who.sheet, play.stats.skill_key(check.skill))
    return skill + sum(amount for _, amount in _extras(play, check, who))


GAME = Empire()
