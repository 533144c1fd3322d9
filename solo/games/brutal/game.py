"""The brutal rules, as the engine sees them."""

from solo.combat import rounds
from solo.engine.game import Game, Remedy, Setter, Skill, Types, Waves
from solo.engine.step import Option
from solo.games.brutal import armoury, camp, creation, effects, settings
from solo.games.brutal.checks import Test, beats
from solo.games.brutal.fight import harm
from solo.games.brutal.fight.rules import RULES
from solo.games.brutal.fight.state import FightState, GamePlay
from solo.games.brutal.schema import Check, Effect, Fight, Setup
from solo.games.brutal.sheet import Character, Sheet, Supplies, ability, guns, main_weapon
from solo.games.brutal.stats import Stats
from solo.story.mission import Amount
from solo.words import slug

_RACES = {"monk": "psi-monk", "medic": "medic", "scout": "nex-6c"}
_STRANGERS = ("civilian", "diplomat", "officer", "rifleman", "medic", "scout")
_RANKS = ("Lieutenant", "Sergeant", "Corporal")
_CARRIED = {"sensor": "motion-sensor", "comm": "comm", "apde": "apde"}


class Brutal(Game[GamePlay, Stats, Check, Fight, Effect]):
    id = "brutal"
    types = Types(Sheet, Supplies, FightState, Stats, Setup, Check, Fight, Effect)
    combat = RULES
    skill_field = "ability"
    switches = {"jams": False}
    either_side = True
    offices = ("leader", "heavy", "android", "unmasked", *_RACES)
    secrets = ("android",)
    counts = ("credits", "wounded", "psi", "mines", "flamers", *_CARRIED)

    def create_player(self, play: GamePlay, create: bool) -> None:
        creation.create_player(play, create)

    def prepare_squad(self, play: GamePlay) -> None:
        setup = play.content.mission.setup or Setup()
        assert isinstance(setup, Setup)
        camp.prepare_squad(play, setup)

    def recruit(self, play: GamePlay, block: str) -> Character:
        return creation.recruit(play, block, voiced=False)

    def stranger_blocks(self, stats: Stats) -> list[str]:
        return [key for key in _STRANGERS if key in stats.blocks]

    def kit(self, play: GamePlay, person: Character) -> dict[str, str]:
        return {key: play.stats.item_name(key) for key in person.sheet.kit}

    def gear(self, stats: Stats) -> dict[str, str]:
        return {key: stats.item_name(key) for key in (*stats.weapons, *stats.equipment)}

    def remedies(self, play: GamePlay) -> list[Remedy]:
        hurt = (person for person in play.party() if person.sheet.hp < person.sheet.most_hp)
        worst_first = sorted(hurt, key=lambda person: person.sheet.hp / person.sheet.most_hp)
        effect = Effect(heal=Amount("1d6"))
        return [Remedy(person.id, "in", 0, "1d6 HP back", effect) for person in worst_first]

    def traits(self, stats: Stats) -> list[str]:
        return [*stats.voices, "dogon", "moyan"]

    def office(self, play: GamePlay, name: str, among: list[Character]) -> Character | None:
        if name == "leader":
            return min(
                among, key=lambda p: (*_RANKS, p.sheet.rank).index(p.sheet.rank), default=None
            )
        if name == "heavy":
            return max(
                among,
                key=lambda p: max((w.rating for _, w in guns(play.stats, p.sheet)), default=0),
                default=None,
            )
        race, secret = _RACES.get(name, "android"), name == "android"
        return next((p for p in among if p.sheet.race == race and p.sheet.secret == secret), None)

    def hurt(self, person: Character) -> bool:
        return 2 * person.sheet.hp <= person.sheet.most_hp

    def kill(self, play: GamePlay, person: Character) -> None:
        harm.die(play, person)

    def count(self, play: GamePlay, name: str) -> int:
        kit = [item for person in play.party() for item in person.sheet.kit]
        return {
            "credits": play.state.supplies.credits,
            "wounded": sum(map(self.hurt, play.party())),
            "psi": sum(bool(person.sheet.talents) for person in play.party()),
            "mines": sum(item.endswith("-mine") for item in kit),
            "flamers": sum(item in ("heavy-flamer", "hand-flamer", "m-303") for item in kit),
        }.get(name, kit.count(_CARRIED.get(name, "")))

    def describe_person(self, play: GamePlay, person: Character) -> tuple[str, str]:
        sheet, stats = person.sheet, play.stats
        weapon = main_weapon(stats, sheet)
        race = stats.races["nex-6a" if sheet.secret else sheet.race].name
        about = f"{race}, {stats.item_name(weapon) or 'unarmed'}, {sheet.hp}/{sheet.most_hp} HP"
        return f"{sheet.rank} {person.name}".strip(), about

    def odds(self, play: GamePlay, check: Check, who: Character) -> float:
        return beats(_dice(play, check, who), check.vs)

    def record(self, person: Character) -> tuple[int, int]:
        return person.sheet.drops, person.sheet.earlier_kills + person.sheet.kills

    def skill_of(self, stats: Stats, check: Check) -> str:
        return check.ability

    def difficulty(self, play: GamePlay, check: Check) -> str:
        return f"{check.ability.upper()}{f' {check.dice:+}d' if check.dice else ''} vs {check.vs}d"

    def describe_check(self, play: GamePlay, check: Check, who: Character) -> str:
        test = (
            f"{play.stats.abilities[check.ability].name} {_dice(play, check, who)}d vs {check.vs}d"
        )
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: GamePlay, check: Check, who: Character) -> None:
        play.then(Test(who.id, check.ability, _dice(play, check, who), check.vs))
        play.take_edge()

    def skills(self, stats: Stats) -> dict[str, Skill]:
        abilities = stats.abilities.items()
        return {key: Skill(a.name, (slug(a.name),), tuple(a.words)) for key, a in abilities}

    def improvised_check(self, skill: str, level: int = 0) -> Check:
        return Check(ability=skill, vs=3 + level)

    def fight(self, play: GamePlay, fight: Fight, at: str) -> None:
        rounds.start(play, at)

    def apply_effect(self, play: GamePlay, effect: Effect) -> None:
        effects.apply_effect(play, effect)

    def between_scenes(self, play: GamePlay) -> None:
        play.then(effects.BetweenScenes())

    def between_missions(self, play: GamePlay) -> None:
        camp.between_missions(play)

    def standing_orders(self, play: GamePlay) -> list[Option]:
        return armoury.orders(play)

    def typed_order(self, play: GamePlay, text: str) -> Option | None:
        return armoury.for_another(play, text) if armoury.is_open(play) else None

    def settings(self, play: GamePlay) -> dict[str, Setter]:
        return settings.settings(play)

    def enemy_kinds(self, stats: Stats) -> list[str]:
        return [key for key, block in stats.blocks.items() if not block.called]

    def staged_fight(self, stats: Stats, enemies: Waves) -> dict[str, object]:
        return {
            "map": stats.field,
            "marks": {"a": "the dropship", "n": "their line"},
            "exit": "a",
            "support": {"kind": "artillery", "uses": "2"},
            "foes": enemies,
        }


def _dice(play: GamePlay, check: Check, who: Character) -> int:
    return max(0, ability(play.stats, who.sheet, check.ability) + check.dice + play.state.run.edge)


GAME = Brutal()
