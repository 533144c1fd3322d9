"""The empire rules, as the engine sees them."""

from solo.combat import rounds
from solo.engine import people
from solo.engine.game import Game, Remedy, Setter, Skill, Types, Waves
from solo.engine.step import Option
from solo.games.empire import (
    camp,
    checks,
    creation,
    debrief,
    effects,
    settings,
    standing_orders,
    treason,
)
from solo.games.empire.clones import ISSUE_ARM
from solo.games.empire.fight import harm, weapons
from solo.games.empire.fight.attacks import TestFire
from solo.games.empire.fight.damage_codes import PEOPLE
from solo.games.empire.fight.rules import RULES
from solo.games.empire.fight.state import STEP, FightState, GamePlay
from solo.games.empire.schema import TRICKY, Check, Effect, Fight, Setup
from solo.games.empire.sheet import (
    CLONES,
    Arm,
    Character,
    Modifier,
    Sheet,
    Supplies,
    contraband,
    rating,
)
from solo.games.empire.stats import Stats
from solo.words import counted, slug

_EXPERTS = {
    "medic": "medical",
    "gearhead": "hacking",
    "sneak": "sneaking",
    "gunner": "blasters",
    "driver": "vehicles",
}
_HIDDEN = {"informer": "informer", "rebel": "rebel", "sensitive": "force", "alien": "alien"}


class Empire(Game[GamePlay, Stats, Check, Fight, Effect]):
    id = "empire"
    types = Types(Sheet, Supplies, FightState, Stats, Setup, Check, Fight, Effect)
    combat = RULES
    first_aid = "It is for someone who is Wounded or worse."
    points = "Teamwork"
    point_rolls = tuple(map(checks.teamwork_roll, range(1, 21)))
    offices = (*_EXPERTS, *_HIDDEN)
    secrets = tuple(_HIDDEN)
    counts = ("treason", "clones", "deaths", "credits", "rank", "dirty", "past", "contraband",
              "datapad", "prototype", "mood", "wounded")  # fmt: skip

    def create_player(self, play: GamePlay, create: bool) -> None:
        creation.create_player(play, create)

    def prepare_squad(self, play: GamePlay) -> None:
        setup = play.content.mission.setup or Setup()
        assert isinstance(setup, Setup)
        camp.prepare_squad(play, setup)

    def recruit(self, play: GamePlay, block: str) -> Character:
        return creation.stranger(play, block)

    def stranger_blocks(self, stats: Stats) -> list[str]:
        return sorted(stats.strangers, key=lambda key: key != "clerk")

    def take_on(self, play: GamePlay, person: Character) -> None:
        sheet = person.sheet
        person.traits.append(people.unused_trait(play, play.stats.voices))
        sheet.race, sheet.title = "Droid" if sheet.machine else "Human", ""
        sheet.clones, sheet.arms = CLONES, sheet.arms or [Arm(ISSUE_ARM)]
        play.then(creation.AskBox(person.id, "specialty", [], False))

    def kit(self, play: GamePlay, person: Character) -> dict[str, str]:
        names = self.gear(play.stats)
        return {
            key: names[key] for key in (*(a.kind for a in person.sheet.arms), *person.sheet.gear)
        }

    def gear(self, stats: Stats) -> dict[str, str]:
        return {key: weapon.name for key, weapon in stats.weapons.items()} | {
            key: item.name for key, item in stats.gear.items()
        }

    def remedies(self, play: GamePlay) -> list[Remedy]:
        hurt = sorted((p for p in play.squad() if p.sheet.hurt), key=lambda p: -p.sheet.stage)
        return [Remedy(p.id, "medical", 1, "back to Okay", Effect(heal=True)) for p in hurt]

    def traits(self, stats: Stats) -> list[str]:
        return [*stats.voices, *stats.pasts]

    def office(self, play: GamePlay, name: str, among: list[Character]) -> Character | None:
        if name in _HIDDEN:
            return next((p for p in among if p.sheet.secret == _HIDDEN[name]), None)
        skill = _EXPERTS[name]
        return max(among, key=lambda p: rating(play.stats, p.sheet, skill), default=None)

    def hurt(self, person: Character) -> bool:
        return person.sheet.hurt

    def kill(self, play: GamePlay, person: Character) -> None:
        harm.die(play, person, "story")

    def count(self, play: GamePlay, name: str) -> int:
        sheet, kinds = play.player.sheet, play.stats.weapons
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
            "prototype": any(kinds[arm.kind].prototype for arm in sheet.arms),
            "mood": play.state.supplies.mood,
            "wounded": sheet.hurt,
        }[name]

    def describe_person(self, play: GamePlay, person: Character) -> tuple[str, str]:
        sheet = person.sheet
        if not person.squad:
            return person.name, PEOPLE[sheet.stage]
        return person.name, f"{sheet.race}, {PEOPLE[sheet.stage]}, {counted(sheet.clones, 'clone')}"

    def odds(self, play: GamePlay, check: Check, who: Character) -> float:
        armed = check.weapon and who.sheet.arms
        unsafe = weapons.unsafe(play, who.sheet.arms[0]) if armed else 0
        return checks.odds_for(play, who, _bonus(play, check, who), check.vs, unsafe)

    def record(self, person: Character) -> tuple[int, int]:
        return person.sheet.errands, person.sheet.earlier_kills + person.sheet.kills

    def skill_of(self, stats: Stats, check: Check) -> str:
        return stats.skill_key(check.skill)

    def difficulty(self, play: GamePlay, check: Check) -> str:
        return (
            f"{play.stats.skills[play.stats.skill_key(check.skill)].brief} {check.vs - check.bonus}"
        )

    def describe_check(self, play: GamePlay, check: Check, who: Character) -> str:
        skill = play.stats.skills[play.stats.skill_key(check.skill)].brief
        test = f"{skill} {_bonus(play, check, who):+} vs {check.vs}"
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: GamePlay, check: Check, who: Character) -> None:
        extra, skill = _extras(play, check, who), play.stats.skill_key(check.skill)
        play.take_edge()
        if check.weapon and who.sheet.arms:
            play.then(TestFire(who.id, who.sheet.arms[0], check.vs))
        play.then(checks.attempt(play, who, skill, check.vs, "check", *extra))

    def skills(self, stats: Stats) -> dict[str, Skill]:
        return {
            key: Skill(skill.name, (slug(skill.brief),), tuple(skill.words))
            for key, skill in stats.skills.items()
        }

    def improvised_check(self, skill: str, level: int = 0) -> Check:
        return Check(skill=skill, vs=TRICKY + 5 * level)

    def fight(self, play: GamePlay, fight: Fight, at: str) -> None:
        rounds.start(play, at)

    def apply_effect(self, play: GamePlay, effect: Effect) -> None:
        effects.apply_effect(play, effect)

    def between_scenes(self, play: GamePlay) -> None:
        play.state.supplies.done.clear()
        play.then(harm.SickParade(), treason.Glimpse())

    def debrief(self, play: GamePlay) -> None:
        debrief.begin(play)

    def between_missions(self, play: GamePlay) -> None:
        camp.between_missions(play)

    def standing_orders(self, play: GamePlay) -> list[Option]:
        return standing_orders.standing_orders(play)

    def settings(self, play: GamePlay) -> dict[str, Setter]:
        return settings.settings(play)

    def enemy_kinds(self, stats: Stats) -> list[str]:
        return list(stats.enemies)

    def staged_fight(self, stats: Stats, enemies: Waves) -> dict[str, object]:
        return {"foes": enemies}


def _extras(play: GamePlay, check: Check, who: Character) -> list[Modifier]:
    extra = [("circumstances", check.bonus), ("edge", STEP * play.state.run.edge)]
    return extra + [weapons.weapon_bonus(play, arm) for arm in who.sheet.arms[:1] if check.weapon]


def _bonus(play: GamePlay, check: Check, who: Character) -> int:
    skill = rating(play.stats, who.sheet, play.stats.skill_key(check.skill))
    return skill + sum(amount for _, amount in _extras(play, check, who))


GAME = Empire()
