"""The brutal rules, as the engine sees them."""

from collections.abc import Iterator
from typing import Any

from solo.engine.content import Content
from solo.engine.decision import Option
from solo.engine.game import Game, Mention, Skill, Types
from solo.engine.state import Outcome, Step
from solo.games.brutal import armoury, forecast, fortunes, harm, mentions, muster
from solo.games.brutal import fight as fighting
from solo.games.brutal.contest import beats, contest
from solo.games.brutal.field import Field, Sortie
from solo.games.brutal.sheet import Marine, Sheet, Stores, ability, guns
from solo.games.brutal.specs import Check, Effect, Fight, Setup
from solo.games.brutal.stats import Stats
from solo.story.conditions import Condition
from solo.story.mission import Beat
from solo.words import slug

_RACES = {"monk": "psi-monk", "medic": "medic", "scout": "nex-6c"}
_RANKS = ("Lieutenant", "Sergeant", "Corporal")
_CARRIED = {"sensor": "motion-sensor", "comm": "comm", "apde": "apde"}


class Brutal(Game[Check, Fight, Effect]):
    id = "brutal"
    types = Types(Sheet, Stores, Field, Stats, Setup, Check, Fight, Effect)
    switches = {"jams": False}
    either_side = True
    offices = ("leader", "heavy", "android", "unmasked", *_RACES)
    secrets = ("android",)
    counts = ("credits", "wounded", "psi", "mines", "flamers", *_CARRIED)

    def muster(self, play: Sortie, create: bool) -> None:
        muster.muster(play, create)

    def equip(self, play: Sortie) -> None:
        setup = play.content.mission.setup or Setup()
        assert isinstance(setup, Setup)
        muster.report_for_duty(play, setup)

    def recruit(self, play: Sortie, block: str) -> Marine:
        return muster.recruit(play, block, voiced=False)

    def traits(self, content: Content[Stats]) -> list[str]:
        return [*content.stats.voices, "dogon", "moyan"]

    def office(self, play: Sortie, name: str, among: list[Marine]) -> Marine | None:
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

    def hurt(self, person: Marine) -> bool:
        return 2 * person.sheet.hp <= person.sheet.most_hp

    def kill(self, play: Sortie, person: Marine) -> None:
        harm.die(play, person)

    def count(self, play: Sortie, name: str) -> int:
        kit = [item for person in play.party() for item in person.sheet.kit]
        return {
            "credits": play.state.kit.credits,
            "wounded": sum(map(self.hurt, play.party())),
            "psi": sum(bool(person.sheet.talents) for person in play.party()),
            "mines": sum(item.endswith("-mine") for item in kit),
            "flamers": sum(item in ("heavy-flamer", "hand-flamer", "m-303") for item in kit),
        }.get(name, kit.count(_CARRIED.get(name, "")))

    def sketch(self, play: Sortie, person: Marine) -> tuple[str, str]:
        sheet, stats = person.sheet, play.stats
        weapon = next((key for key in sheet.kit if key in stats.weapons), "")
        race = stats.races["nex-6a" if sheet.secret else sheet.race].name
        about = f"{race}, {stats.item_name(weapon) or 'unarmed'}, {sheet.hp}/{sheet.most_hp} HP"
        return f"{sheet.rank} {person.name}".strip(), about

    def odds(self, play: Sortie, check: Check, who: Marine) -> float:
        return beats(_dice(play, check, who), check.vs)

    def stakes(self, play: Sortie, check: Check, who: Marine) -> str:
        test = (
            f"{play.stats.abilities[check.ability].name} {_dice(play, check, who)}d vs {check.vs}d"
        )
        return test if who is play.player else f"{who.name}, {test}"

    def check(self, play: Sortie, check: Check, who: Marine) -> None:
        play.then(Test(who.id, check.ability, _dice(play, check, who), check.vs))
        play.take_edge()

    def skills(self, content: Content[Stats]) -> dict[str, Skill]:
        abilities = content.stats.abilities.items()
        return {key: Skill(a.name, (slug(a.name),), tuple(a.words)) for key, a in abilities}

    def improvised(self, skill: str, level: int = 0) -> Check:
        return Check(ability=skill, vs=3 + level)

    def fight(self, play: Sortie, fight: Fight, at: str) -> None:
        if play.squad():
            fighting.start(play, fight, at)

    def resume_fight(self, play: Sortie) -> None:
        fighting.resume(play)

    def affect(self, play: Sortie, effect: Effect) -> None:
        fortunes.affect(play, effect)

    def between_scenes(self, play: Sortie) -> None:
        play.then(fortunes.Regroup())

    def downtime(self, play: Sortie) -> None:
        armoury.downtime(play)

    def standing_orders(self, play: Sortie) -> list[Option]:
        return armoury.shelf(play, play.player) if armoury.is_open(play) else []

    def typed_order(self, play: Sortie, text: str) -> Option | None:
        return armoury.for_another(play, text) if armoury.is_open(play) else None

    def settings(self, play: Sortie) -> list[str]:
        return fortunes.settings(play)

    def overrule(self, play: Sortie, who: Marine, what: str, value: str) -> Step:
        return fortunes.overrule(play, who, what, value)

    def enemies(self, stats: Stats) -> list[str]:
        return [key for key, block in stats.blocks.items() if not block.called]

    def stage(
        self, stats: Stats, mission: dict[str, Any], foes: list[Any], ours: list[Any]
    ) -> None:
        marks = {"a": "the dropship", "n": "their line"}
        mission["scenes"]["fight"]["fight"] = {
            "map": stats.field,
            "marks": marks,
            "exit": "a",
            "foes": foes,
        }
        if ours:
            mission["setup"] = {
                "roster": [wave["kind"] for wave in ours for _ in range(int(wave["count"]))]
            }

    def risk(
        self, content: Content[Stats], fight: Fight, likely: list[float], play: Sortie | None
    ) -> tuple[float, float]:
        granted = [
            chance * bool(each)
            for chance, each in zip(likely[-2:], (fight.support, fight.enemy_support), strict=True)
        ]
        return forecast.risk(content.stats, fight, [*likely[:-2], *granted], play)

    def worth(self, effect: Effect) -> float:
        return forecast.worth(effect)

    def mentions(self, content: Content[Stats], beat: Beat) -> Iterator[Mention]:
        return mentions.in_beat(content.stats, beat)

    def opening_mentions(self, content: Content[Stats]) -> Iterator[Mention]:
        return mentions.in_opening(content.stats, content.mission)

    def conditions(self, fight: Fight) -> list[Condition]:
        allowances = (fight.support, fight.enemy_support)
        return [
            *(wave.when for wave in fight.foes),
            *(each.when if each else [] for each in allowances),
        ]

    def outcomes(self, fight: Fight) -> tuple[str, ...]:
        return ("won",)


class Test(Step, frozen=True):
    who: str
    key: str
    dice: int
    vs: int

    def run(self, play: Sortie) -> None:
        play.state.outcome = Outcome(
            contest(play, self.who, self.key, self.dice, self.vs, "check") > 0
        )


def _dice(play: Sortie, check: Check, who: Marine) -> int:
    return max(0, ability(play.stats, who.sheet, check.ability) + check.dice + play.state.run.edge)


GAME = Brutal()
