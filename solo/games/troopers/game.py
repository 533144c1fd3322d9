"""The troopers rules, as the engine sees them."""

from collections.abc import Iterator
from typing import Any

from solo.engine.content import Content
from solo.engine.game import Game, Mention, Skill, Types
from solo.engine.state import Step
from solo.games.troopers import (
    brawl,
    checks,
    creation,
    forecast,
    mentions,
    service,
    settings,
    stores,
)
from solo.games.troopers import fight as fighting
from solo.games.troopers.field import Field, Patrol
from solo.games.troopers.sheet import Kit, Sheet, Trooper, pool
from solo.games.troopers.specs import EASY, Check, Difficulty, Effect, Fight, Setup
from solo.games.troopers.stats import Stats
from solo.games.troopers.wounds import Bleed, Triage
from solo.story.conditions import Condition
from solo.story.mission import Beat

_BEARERS = {"radio": "comm-pack", "sniper": "sniper-rifle"}
_EXPERTS = {
    "medic": "learned",
    "scout": "bug-hole",
    "grenadier": "fire-in-the-hole",
    "bruiser": "big-and-dumb",
}


class Troopers(Game[Check, Fight, Effect]):
    id = "troopers"
    types = Types(Sheet, Kit, Field, Stats, Setup, Check, Fight, Effect)
    switches = {"points": True, "criticals": False}
    points = "Trooper Points"
    offices = ("leader", "scarred", "replacement", *_BEARERS, *_EXPERTS)
    counts = ("bursts", "grenades", "warheads", "wounded", "rank")

    def muster(self, play: Patrol, create: bool) -> None:
        creation.muster(play, create)

    def equip(self, play: Patrol) -> None:
        setup = play.content.mission.setup or Setup()
        assert isinstance(setup, Setup)
        service.report_for_duty(play, setup)

    def downtime(self, play: Patrol) -> None:
        service.downtime(play)

    def recruit(self, play: Patrol, block: str) -> Trooper:
        return creation.stranger(play, block)

    def traits(self, content: Content[Stats]) -> list[str]:
        return [*content.stats.voices, *content.stats.quirks, *content.stats.motives]

    def office(self, play: Patrol, name: str, among: list[Trooper]) -> Trooper | None:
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

        def seniority(person: Trooper) -> tuple[int, int]:
            return ranks.index(person.sheet.rank), person.sheet.score("follow-me")

        return max(among, key=seniority, default=None)

    def hurt(self, person: Trooper) -> bool:
        return person.sheet.incapacitated

    def kill(self, play: Patrol, person: Trooper) -> None:
        checks.die(play, person, "story")

    def count(self, play: Patrol, name: str) -> int:
        if name == "wounded":
            return sum(person.sheet.incapacitated for person in play.party())
        if name == "rank":
            return list(play.stats.ranks).index(play.player.sheet.rank)
        if name == "grenades":
            return stores.grenades(play)
        return play.state.kit.bursts if name == "bursts" else play.state.kit.warheads

    def sketch(self, play: Patrol, person: Trooper) -> tuple[str, str]:
        sheet, stats = person.sheet, play.stats
        job = stats.squad[sheet.job].name if sheet.job in stats.squad else "rifle"
        about = f"{job}, Fire at Will {sheet.score('fire-at-will')}D, {sheet.hits} Hits"
        about += (
            ", with a bug on top"
            if play.state.fight and play.state.fight.attacker(person.id)
            else ""
        )
        return f"{stats.ranks[sheet.rank].short} {person.name}", about

    def odds(self, play: Patrol, check: Check, who: Trooper) -> float:
        return checks.chance(play, _dice(play, check, who), check.vs.number)

    def stakes(self, play: Patrol, check: Check, who: Trooper) -> str:
        score = play.stats.scores[play.stats.score_key(check.score)].brief
        test = f"{score} {max(0, _dice(play, check, who))}D vs {check.vs.number}"
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: Patrol, check: Check, who: Trooper) -> None:
        extra = [("circumstances", check.dice), ("edge", play.take_edge())]
        score = play.stats.score_key(check.score)
        play.then(checks.Attempt(who.id, score, check.vs.number, "check", extra))

    def skills(self, content: Content[Stats]) -> dict[str, Skill]:
        scores = content.stats.scores
        return {
            key: Skill(scores[key].name, tuple(scores[key].aliases), tuple(scores[key].words))
            for key in sorted(scores, key=lambda key: key != "good-thing")
        }

    def improvised(self, skill: str, level: int = 0) -> Check:
        return Check(score=skill, vs=Difficulty(EASY + 5 * level))

    def fight(self, play: Patrol, fight: Fight, at: str) -> None:
        if fight.brawl:
            brawl.start(play, fight.brawl, at)
        elif play.squad():
            fighting.start(play, fight, at)

    def resume_fight(self, play: Patrol) -> None:
        fighting.resume(play)

    def affect(self, play: Patrol, effect: Effect) -> None:
        stores.affect(play, effect)

    def between_scenes(self, play: Patrol) -> None:
        play.then(Triage(), Bleed(), stores.Salvage())

    def settings(self, play: Patrol) -> list[str]:
        return settings.settings(play)

    def overrule(self, play: Patrol, who: Trooper, what: str, value: str) -> Step:
        return settings.overrule(play, who, what, value)

    def enemies(self, stats: Stats) -> list[str]:
        return list(stats.bugs)

    def stage(
        self, stats: Stats, mission: dict[str, Any], foes: list[Any], ours: list[Any]
    ) -> None:
        mission["scenes"]["fight"]["fight"] = {"bugs": foes, "room": "1"}

    def risk(
        self, content: Content[Stats], fight: Fight, likely: list[float], play: Patrol | None
    ) -> tuple[float, float]:
        return forecast.risk(content.stats, fight, likely, play)

    def worth(self, effect: Effect) -> float:
        return forecast.worth(effect)

    def mentions(self, content: Content[Stats], beat: Beat) -> Iterator[Mention]:
        return mentions.in_beat(content.stats, beat)

    def opening_mentions(self, content: Content[Stats]) -> Iterator[Mention]:
        return mentions.in_opening(content.stats, content.mission)

    def conditions(self, fight: Fight) -> list[Condition]:
        return [wave.when for wave in fight.bugs]

    def outcomes(self, fight: Fight) -> tuple[str, ...]:
        return ("won", "lost") if fight.brawl or fight.limit else ("won",)


def _dice(play: Patrol, check: Check, who: Trooper) -> int:
    score = play.stats.score_key(check.score)
    return pool(play.stats, who.sheet, score) + check.dice + play.state.run.edge


GAME = Troopers()
