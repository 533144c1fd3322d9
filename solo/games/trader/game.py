"""The trader rules, as the engine sees them."""

from collections.abc import Iterator
from typing import Any

from solo.engine import people
from solo.engine.content import Content
from solo.engine.decision import Option
from solo.engine.game import Game, Mention, Skill, Types, mentioned
from solo.engine.state import Step
from solo.engine.succession import lose
from solo.games.trader import chase, crew, forecast, ledger, swerve
from solo.games.trader.checks import EDGE, Attempt
from solo.games.trader.events import Crewed
from solo.games.trader.ship import (
    Books,
    Chase,
    Modifier,
    Sheet,
    Spacer,
    Voyage,
    impairment,
    skill_of,
)
from solo.games.trader.specs import USUAL, Check, Effect, Fight, Setup
from solo.games.trader.stats import Stats
from solo.story.conditions import Condition
from solo.story.mission import EVERYONE, Beat

_OFFICES = {"pilot": "piloting", "gunner": "guns", "scientist": "science", "engineer": "repair"}
_FATES = {"escaped": "escape", "destroyed": "destroy", "boarded": "board", "parleyed": "parley"}


class Trader(Game[Check, Fight, Effect]):
    id = "trader"
    types = Types(Sheet, Books, Chase, Stats, Setup, Check, Fight, Effect)
    switches: dict[str, bool] = {}
    points = "Fortune and Classic"
    offices = tuple(_OFFICES)
    counts = ("credits", "debt", "damage", "classic", *_FATES)

    def muster(self, play: Voyage, create: bool) -> None:
        crew.muster(play, create)

    def equip(self, play: Voyage) -> None:
        crew.report_aboard(play)

    def recruit(self, play: Voyage, block: str) -> Spacer:
        return people.enlist(play, crew.sheet_for(play, play.stats.strangers[block], ""), [])

    def traits(self, content: Content[Stats]) -> list[str]:
        return [*content.stats.voices, *content.stats.pasts]

    def office(self, play: Voyage, name: str, among: list[Spacer]) -> Spacer | None:
        return max(among, key=lambda p: p.sheet.skills.get(_OFFICES[name], 0), default=None)

    def hurt(self, person: Spacer) -> bool:
        return person.sheet.hurt

    def kill(self, play: Voyage, person: Spacer) -> None:
        play.emit(Crewed(person.id, "died"))
        lose(play, person, "dead")

    def count(self, play: Voyage, name: str) -> int:
        books = play.state.kit
        return books.fate == _FATES[name] if name in _FATES else int(getattr(books, name))

    def sketch(self, play: Voyage, person: Spacer) -> tuple[str, str]:
        best = sorted(person.sheet.skills.items(), key=lambda each: -each[1])[:2]
        skills = ", ".join(f"{play.stats.skills[skill].name} {value}" for skill, value in best)
        return f"{person.sheet.title} {person.name}", skills

    def odds(self, play: Voyage, check: Check, who: Spacer) -> float:
        return swerve.chance(check.vs - _value(play, check, who))

    def stakes(self, play: Voyage, check: Check, who: Spacer) -> str:
        test = f"{play.stats.skills[check.skill].name} {_value(play, check, who)} vs {check.vs}"
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: Voyage, check: Check, who: Spacer) -> None:
        base, extra = skill_of(play, who, check.skill), _extras(play, check)
        play.take_edge()
        play.then(Attempt(who.id, check.skill, base, check.vs, "check", extra, check.ship))

    def skills(self, content: Content[Stats]) -> dict[str, Skill]:
        skills = content.stats.skills.items()
        return {key: Skill(s.name, tuple(s.aliases), tuple(s.words)) for key, s in skills}

    def improvised(self, skill: str, level: int = 0) -> Check:
        return Check(skill=skill, vs=USUAL + 3 * level)

    def fight(self, play: Voyage, fight: Fight, at: str) -> None:
        if play.squad():
            chase.start(play, fight, at)

    def resume_fight(self, play: Voyage) -> None:
        chase.resume(play)

    def affect(self, play: Voyage, effect: Effect) -> None:
        ledger.affect(play, effect)

    def downtime(self, play: Voyage) -> None:
        ledger.in_port(play)

    def standing_orders(self, play: Voyage) -> list[Option]:
        return crew.standing_orders(play)

    def settings(self, play: Voyage) -> list[str]:
        return ledger.settings(play)

    def overrule(self, play: Voyage, who: Spacer, what: str, value: str) -> Step:
        return ledger.overrule(play, who, what, value)

    def enemies(self, stats: Stats) -> list[str]:
        return list(stats.ships)

    def stage(
        self, stats: Stats, mission: dict[str, Any], foes: list[Any], ours: list[Any]
    ) -> None:
        mission["scenes"]["fight"]["fight"] = {"ships": foes}

    def risk(
        self, content: Content[Stats], fight: Fight, likely: list[float], play: Voyage | None
    ) -> tuple[float, float]:
        return forecast.risk(content.stats, fight, likely, play)

    def worth(self, effect: Effect) -> float:
        return forecast.worth(effect)

    def mentions(self, content: Content[Stats], beat: Beat) -> Iterator[Mention]:
        stats = content.stats
        if isinstance(beat.check, Check):
            yield from mentioned(("check", "skill"), "skill", [beat.check.skill], stats.skills)
        for index, wave in enumerate(beat.fight.ships if isinstance(beat.fight, Fight) else ()):
            yield from mentioned(("fight", "ships", index), "enemy", [wave.kind], stats.ships)
        for index, effect in enumerate(beat.effect):
            if effect.who != EVERYONE:
                yield Mention(("effect", index), "role", effect.who)

    def opening_mentions(self, content: Content[Stats]) -> Iterator[Mention]:
        stats = content.stats
        for name, role in content.mission.cast.items():
            yield from mentioned(("cast", name, "new"), "stat block", [role.new], stats.strangers)
        for key, hand in (stats.captains | stats.crew | stats.strangers).items():
            yield from mentioned(("stats", "strangers", key), "skill", hand.skills, stats.skills)

    def conditions(self, fight: Fight) -> list[Condition]:
        return [wave.when for wave in fight.ships]

    def outcomes(self, fight: Fight) -> tuple[str, ...]:
        return ("won", "lost")


def _extras(play: Voyage, check: Check) -> list[Modifier]:
    damage = impairment(play.state.kit.damage) * check.ship
    return [
        ("circumstances", check.bonus),
        ("edge", EDGE * play.state.run.edge),
        ("damage", damage),
    ]


def _value(play: Voyage, check: Check, who: Spacer) -> int:
    return skill_of(play, who, check.skill) + sum(amount for _, amount in _extras(play, check))


GAME = Trader()
