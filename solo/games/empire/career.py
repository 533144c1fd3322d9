"""Kit before an errand, and the rank, pay and training that follow one."""

from typing import ClassVar

from solo.engine.decision import Decision, Option
from solo.engine.state import Nothing, Step
from solo.games.empire import creation, stores, treason
from solo.games.empire.clones import ISSUE_ARM
from solo.games.empire.damage import OKAY
from solo.games.empire.events import Noted
from solo.games.empire.field import Errand
from solo.games.empire.sheet import CLONES, TEAMWORK, Arm, Kit, rating
from solo.games.empire.specs import Setup
from solo.words import slug

SKILL_POINTS = 3
PAY = 50  # a week, for each rung of the ladder
CLONE_PRICE = 250

_SIDEARMS = {
    "exotic": "flamethrower",
    "thrown": "frag",
    "demolitions": "frag",
    "unarmed-combat": "vibroblade",
}


def report_for_duty(play: Errand, setup: Setup) -> None:
    play.then(Issue(setup.gear))
    for _ in range(setup.squad - len(play.squad())):
        creation.recruit(play)


class Issue(Step, frozen=True):
    extra: list[str]

    tag: ClassVar[str] = "empire.issue-kit"

    def run(self, play: Errand) -> None:
        stats = play.stats
        mood = play.dice.pick("computer", range(-stores.MOODS, stores.MOODS + 1))
        play.state.kit = Kit(mood=mood)
        for sheet in (person.sheet for person in play.squad()):
            own = [key for key in sheet.gear if stats.gear[key].kind == "reward"]
            sheet.gear = [
                *stats.gear_of("issue"),
                *own,
                *(k for k in self.extra if k in stats.gear),
            ]
            side = [_SIDEARMS[skill] for skill in sheet.specialties if skill in _SIDEARMS][:1]
            issued = [key for key in self.extra if key in stats.weapons]
            sheet.arms = [Arm(kind) for kind in (ISSUE_ARM, *side, *issued)]
            sheet.teamwork, sheet.kills = TEAMWORK, 0
        play.player.sheet.arms.append(Arm("frag"))  # there is one to a squad
        treason.deal_secrets(play)


def downtime(play: Errand) -> None:
    ending, verdict, you = play.state.run.ending, play.state.kit.verdict, play.player.sheet
    succeeded = ending is not None and ending.result == "success"
    for person in play.people.values():
        sheet = person.sheet
        if person.standing != "dead":
            sheet.stage, sheet.dirty, sheet.missing, sheet.app = OKAY, False, [], ""
            sheet.treason //= 2
            sheet.errands += 1
        # A mission's own gear means nothing in the next.
        sheet.arms, sheet.gear = (
            [],
            [key for key in sheet.gear if key in play.stats.gear_of("reward")],
        )
        for _ in range(SKILL_POINTS * succeeded * (person in treason.suspects(play))):
            play.then(Train(person.id, play.dice.pick("recruits", sheet.specialties)))
    rung = {"commended": 1, "retrained": -1, "terminated": -1}.get(verdict, 0)
    rank = max(0, min(len(play.stats.ranks) - 1, you.rank + rung))
    if rank != you.rank:
        play.emit(Noted(play.state.player, "rank", rank - you.rank, rank))
        you.rank = rank
    pay = PAY * (you.rank + 1) * (1 + succeeded)
    you.credits += pay
    play.emit(Noted(play.state.player, "credits", pay, you.credits))
    play.then(*(AskSkill(left) for left in range(SKILL_POINTS * succeeded, 0, -1)), Canteen())


class AskSkill(Decision, frozen=True):
    left: int

    tag: ClassVar[str] = "empire.ask-skill"
    settled: ClassVar[bool] = False

    def question(self, play: Errand) -> str:
        return f"Success earns skill points: {self.left} left. Any skill can be typed by name."

    def options(self, play: Errand) -> list[Option]:
        sheet, found = play.player.sheet, []
        usual = list(dict.fromkeys(["blasters", "bootlicking", "bluff", *sheet.specialties]))
        for key in [*usual, *(key for key in play.stats.skills if key not in usual)]:
            skill, now = play.stats.skills[key], rating(play.stats, sheet, key)
            label, step = f"{skill.name}, {now:+} to {now + 1:+}", Train(play.state.player, key)
            aliases = (slug(skill.name), slug(skill.brief))
            found.append(Option(key, label, step, aliases=aliases, listed=key in usual))
        return found

    def advice(self, play: Errand) -> Option:
        return self.options(play)[self.left - 1]


class Train(Step, frozen=True):
    who: str
    skill: str

    tag: ClassVar[str] = "empire.train"

    def run(self, play: Errand) -> None:
        sheet = play.people[self.who].sheet
        sheet.training[self.skill] = sheet.training.get(self.skill, 0) + 1
        if self.who == play.state.player:
            now, name = rating(play.stats, sheet, self.skill), play.stats.skills[self.skill].name
            play.emit(Noted(self.who, "trained", 1, now, name))


class Canteen(Decision, frozen=True):
    tag: ClassVar[str] = "empire.ask-clone"
    settled: ClassVar[bool] = False

    def waits(self, play: Errand) -> bool:
        sheet = play.player.sheet
        return sheet.credits >= CLONE_PRICE and sheet.clones < CLONES

    def question(self, play: Errand) -> str:
        sheet = play.player.sheet
        return f"A vat technician could mislay a clone your way. You have {sheet.clones} left."

    def options(self, play: Errand) -> list[Option]:
        return [
            Option("buy", f"Pay {CLONE_PRICE} credits", BuyClone(), aliases=("yes",)),
            Option("save", "Keep the money for bribes", Nothing(), aliases=("no",)),
        ]


class BuyClone(Step, frozen=True):
    def run(self, play: Errand) -> None:
        sheet = play.player.sheet
        sheet.credits -= CLONE_PRICE
        sheet.clones += 1
        play.emit(Noted(play.state.player, "clones", 1, sheet.clones))
