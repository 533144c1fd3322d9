"""The trader rules, as the engine sees them."""

from solo.combat import rounds
from solo.engine import people
from solo.engine.game import Game, Remedy, Setter, Skill, Types, Waves
from solo.engine.step import Option
from solo.engine.succession import lose
from solo.games.trader import camp, creation, effects, settings, standing_orders, swerve
from solo.games.trader.checks import EDGE, Attempt
from solo.games.trader.events import Crewed
from solo.games.trader.fight.rules import RULES
from solo.games.trader.fight.state import FightState, GamePlay, impairment, skill_of, system_penalty
from solo.games.trader.schema import USUAL, Check, Effect, Fight, Setup
from solo.games.trader.sheet import Character, Modifier, Sheet, Supplies
from solo.games.trader.stats import Stats

_OFFICES = {"pilot": "piloting", "gunner": "guns", "scientist": "science", "engineer": "repair"}
_FATES = {"escaped": "escape", "destroyed": "destroy", "boarded": "board", "parleyed": "parley"}


class Trader(Game[GamePlay, Stats, Check, Fight, Effect]):
    id = "trader"
    types = Types(Sheet, Supplies, FightState, Stats, Setup, Check, Fight, Effect)
    combat = RULES
    points = "Fortune and Classic"
    point_rolls = tuple(range(1, 7))
    offices = tuple(_OFFICES)
    counts = ("credits", "debt", "damage", "classic", *_FATES)

    def create_player(self, play: GamePlay, create: bool) -> None:
        creation.create_player(play, create)

    def prepare_squad(self, play: GamePlay) -> None:
        camp.prepare_squad(play)

    def recruit(self, play: GamePlay, block: str) -> Character:
        return people.enlist(play, creation.sheet_for(play, play.stats.strangers[block], ""), [])

    def stranger_blocks(self, stats: Stats) -> list[str]:
        return sorted(stats.strangers, key=lambda key: key != "passenger")

    def remedies(self, play: GamePlay) -> list[Remedy]:
        hurt = (person.id for person in play.squad() if person.sheet.hurt)
        found = [Remedy(who, "medicine", 0, "fit again", Effect(hurt=False)) for who in hurt]
        if play.state.supplies.damage or play.state.supplies.broken:
            found.append(Remedy("", "repair", 1, "2 less damage", Effect(damage=-2)))
        return found

    def traits(self, stats: Stats) -> list[str]:
        return [*stats.voices, *stats.pasts]

    def office(self, play: GamePlay, name: str, among: list[Character]) -> Character | None:
        return max(among, key=lambda p: p.sheet.skills.get(_OFFICES[name], 0), default=None)

    def hurt(self, person: Character) -> bool:
        return person.sheet.hurt

    def kill(self, play: GamePlay, person: Character) -> None:
        play.emit(Crewed(person.id, "died"))
        lose(play, person, "dead")

    def count(self, play: GamePlay, name: str) -> int:
        supplies = play.state.supplies
        return supplies.fate == _FATES[name] if name in _FATES else int(getattr(supplies, name))

    def describe_person(self, play: GamePlay, person: Character) -> tuple[str, str]:
        best = sorted(person.sheet.skills.items(), key=lambda each: -each[1])[:2]
        skills = ", ".join(f"{play.stats.skills[skill].name} {value}" for skill, value in best)
        return f"{person.sheet.title} {person.name}", skills

    def odds(self, play: GamePlay, check: Check, who: Character) -> float:
        return swerve.chance(check.vs - _value(play, check, who))

    def record(self, person: Character) -> tuple[int, int]:
        return person.sheet.voyages, 0

    def skill_of(self, stats: Stats, check: Check) -> str:
        return check.skill

    def difficulty(self, play: GamePlay, check: Check) -> str:
        return f"{play.stats.skills[check.skill].name} {check.vs - check.bonus}"

    def describe_check(self, play: GamePlay, check: Check, who: Character) -> str:
        test = f"{play.stats.skills[check.skill].name} {_value(play, check, who)} vs {check.vs}"
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: GamePlay, check: Check, who: Character) -> None:
        base, extra = skill_of(play, who, check.skill), _extras(play, check)
        play.take_edge()
        play.then(Attempt(who.id, check.skill, base, check.vs, "check", extra, check.ship))

    def skills(self, stats: Stats) -> dict[str, Skill]:
        skills = stats.skills.items()
        return {key: Skill(s.name, tuple(s.aliases), tuple(s.words)) for key, s in skills}

    def improvised_check(self, skill: str, level: int = 0) -> Check:
        return Check(skill=skill, vs=USUAL + 3 * level)

    def fight(self, play: GamePlay, fight: Fight, at: str) -> None:
        rounds.start(play, at)

    def apply_effect(self, play: GamePlay, effect: Effect) -> None:
        effects.apply_effect(play, effect)

    def between_missions(self, play: GamePlay) -> None:
        camp.between_missions(play)

    def standing_orders(self, play: GamePlay) -> list[Option]:
        return standing_orders.standing_orders(play)

    def settings(self, play: GamePlay) -> dict[str, Setter]:
        return settings.settings(play)

    def enemy_kinds(self, stats: Stats) -> list[str]:
        return list(stats.ships)

    def staged_fight(self, stats: Stats, enemies: Waves) -> dict[str, object]:
        return {"ships": enemies}


def _extras(play: GamePlay, check: Check) -> list[Modifier]:
    found = [("circumstances", check.bonus), ("edge", EDGE * play.state.run.edge)]
    if check.ship:
        found.append(("damage", impairment(play.state.supplies.damage)))
        found.append(system_penalty(play, check.skill))
    return found


def _value(play: GamePlay, check: Check, who: Character) -> int:
    return skill_of(play, who, check.skill) + sum(amount for _, amount in _extras(play, check))


GAME = Trader()
