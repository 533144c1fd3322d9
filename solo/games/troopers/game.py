"""The troopers rules, as the engine sees them."""

from solo.combat import rounds
from solo.engine import people
from solo.engine.game import Game, Remedy, Setter, Skill, Types, Waves
from solo.games.troopers import camp, checks, creation, effects, settings
from solo.games.troopers.fight import brawl
from solo.games.troopers.fight.harm import Bleed, Triage
from solo.games.troopers.fight.rules import RULES
from solo.games.troopers.fight.state import FightState, GamePlay
from solo.games.troopers.schema import EASY, Check, Difficulty, Effect, Fight, Setup
from solo.games.troopers.sheet import Character, Sheet, Supplies, pool
from solo.games.troopers.stats import Stats

_BEARERS = {"radio": "comm-pack", "sniper": "sniper-rifle"}
_EXPERTS = {
    "medic": "learned",
    "scout": "bug-hole",
    "grenadier": "fire-in-the-hole",
    "bruiser": "big-and-dumb",
}


class Troopers(Game[GamePlay, Stats, Check, Fight, Effect]):
    id = "troopers"
    types = Types(Sheet, Supplies, FightState, Stats, Setup, Check, Fight, Effect)
    combat = RULES
    skill_field = "score"
    first_aid = "It stops the dying from getting worse; Hits come back between missions."
    switches = {"points": True, "criticals": False}
    points = "Trooper Points"
    point_rolls = tuple(one + other for one in range(1, 7) for other in range(1, 7))
    offices = ("leader", "scarred", "replacement", *_BEARERS, *_EXPERTS)
    counts = ("bursts", "grenades", "warheads", "wounded", "rank")
    seasoning = 0.15  # fitted to the losses in simulated campaigns

    def create_player(self, play: GamePlay, create: bool) -> None:
        creation.create_player(play, create)

    def prepare_squad(self, play: GamePlay) -> None:
        setup = play.content.mission.setup or Setup()
        assert isinstance(setup, Setup)
        camp.prepare_squad(play, setup)

    def between_missions(self, play: GamePlay) -> None:
        camp.between_missions(play)

    def recruit(self, play: GamePlay, block: str) -> Character:
        return creation.stranger(play, block)

    def stranger_blocks(self, stats: Stats) -> list[str]:
        return sorted(
            (key for key in stats.strangers if not key.startswith("pod-")),
            key=lambda key: key != "civilian",
        )

    def take_on(self, play: GamePlay, person: Character) -> None:
        person.traits.append(people.unused_trait(play, play.stats.voices))
        person.sheet.rank = "private"
        person.sheet.gear = list(dict.fromkeys((*creation.ISSUE, *person.sheet.gear)))

    def kit(self, play: GamePlay, person: Character) -> dict[str, str]:
        kit = {key: play.stats.gear[key].name for key in person.sheet.gear}
        return kit | {"grenade": "grenades"} if person.sheet.grenades else kit

    def gear(self, stats: Stats) -> dict[str, str]:
        return {key: item.name for key, item in stats.gear.items()} | {"grenade": "grenades"}

    def remedies(self, play: GamePlay) -> list[Remedy]:
        dying = (person.id for person in play.party() if person.sheet.dying)
        return [
            Remedy(who, "learned", 1, "no longer dying", Effect(stabilise=True)) for who in dying
        ]

    def traits(self, stats: Stats) -> list[str]:
        return [*stats.voices, *stats.quirks, *stats.motives]

    def office(self, play: GamePlay, name: str, among: list[Character]) -> Character | None:
        if name in _BEARERS:
            return next((p for p in among if _BEARERS[name] in p.sheet.gear), None)
        if name == "scarred":
            scarred = (person for person in among if person.sheet.scarred)
            return max(scarred, key=lambda person: person.sheet.cybernetic, default=None)
        if name == "replacement":
            veterans = any(person.sheet.drops for person in play.squad())
            return next((p for p in among if veterans and not p.sheet.drops), None)
        if name in _EXPERTS:
            score = _EXPERTS[name]
            return max(among, key=lambda p: pool(play.stats, p.sheet, score), default=None)
        ranks = list(play.stats.ranks)

        def seniority(person: Character) -> tuple[int, int]:
            return ranks.index(person.sheet.rank), person.sheet.score("follow-me")

        return max(among, key=seniority, default=None)

    def hurt(self, person: Character) -> bool:
        return person.sheet.incapacitated

    def kill(self, play: GamePlay, person: Character) -> None:
        checks.die(play, person, "story")

    def count(self, play: GamePlay, name: str) -> int:
        if name == "wounded":
            return sum(person.sheet.incapacitated for person in play.party())
        if name == "rank":
            return list(play.stats.ranks).index(play.player.sheet.rank)
        if name == "grenades":
            return effects.grenades(play)
        return play.state.supplies.bursts if name == "bursts" else play.state.supplies.warheads

    def describe_person(self, play: GamePlay, person: Character) -> tuple[str, str]:
        sheet, stats = person.sheet, play.stats
        job = stats.squad[sheet.job].name if sheet.job in stats.squad else "rifle"
        about = f"{job}, Fire at Will {sheet.score('fire-at-will')}D, {sheet.hits} Hits"
        about += (
            ", with a bug on top"
            if play.state.fight and play.state.fight.attacker(person.id)
            else ""
        )
        rank = stats.ranks[sheet.rank].short if sheet.rank else ""
        return f"{rank} {person.name}".strip(), about if person.squad else f"{sheet.hits} Hits"

    def odds(self, play: GamePlay, check: Check, who: Character) -> float:
        return checks.chance(play, _dice(play, check, who), check.vs.number)

    def record(self, person: Character) -> tuple[int, int]:
        return person.sheet.drops, person.sheet.earlier_kills + person.sheet.kills

    def skill_of(self, stats: Stats, check: Check) -> str:
        return stats.score_key(check.score)

    def difficulty(self, play: GamePlay, check: Check) -> str:
        score = play.stats.scores[play.stats.score_key(check.score)].brief
        return f"{score}{f' {check.dice:+}D' if check.dice else ''} {check.vs.number}"

    def describe_check(self, play: GamePlay, check: Check, who: Character) -> str:
        score = play.stats.scores[play.stats.score_key(check.score)].brief
        test = f"{score} {max(0, _dice(play, check, who))}D vs {check.vs.number}"
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: GamePlay, check: Check, who: Character) -> None:
        extra = [("circumstances", check.dice), ("edge", play.take_edge())]
        score = play.stats.score_key(check.score)
        play.then(checks.Attempt(who.id, score, check.vs.number, "check", extra))

    def skills(self, stats: Stats) -> dict[str, Skill]:
        scores = stats.scores
        return {
            key: Skill(scores[key].name, tuple(scores[key].aliases), tuple(scores[key].words))
            for key in sorted(scores, key=lambda key: key != "good-thing")
        }

    def improvised_check(self, skill: str, level: int = 0) -> Check:
        return Check(score=skill, vs=Difficulty(EASY + 5 * level))

    def fight(self, play: GamePlay, fight: Fight, at: str) -> None:
        if fight.brawl:
            brawl.start(play, fight.brawl, at)
        elif play.squad():
            rounds.start(play, at)

    def apply_effect(self, play: GamePlay, effect: Effect) -> None:
        effects.apply_effect(play, effect)

    def between_scenes(self, play: GamePlay) -> None:
        play.then(Triage(), Bleed(), effects.Salvage())

    def settings(self, play: GamePlay) -> dict[str, Setter]:
        return settings.settings(play)

    def enemy_kinds(self, stats: Stats) -> list[str]:
        return list(stats.bugs)

    def staged_fight(self, stats: Stats, enemies: Waves) -> dict[str, object]:
        return {"bugs": enemies, "room": "1"}


def _dice(play: GamePlay, check: Check, who: Character) -> int:
    score = play.stats.score_key(check.score)
    return pool(play.stats, who.sheet, score) + check.dice + play.state.run.edge


GAME = Troopers()
