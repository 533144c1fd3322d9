"""Between missions: rank, pay, training, and kit for the next one."""

import re
from collections import Counter
from typing import ClassVar

from solo.engine.decision import Decision
from solo.engine.step import Nothing, Option, Step
from solo.errors import SoloError
from solo.games.empire import creation, effects, treason
from solo.games.empire.clones import ISSUE_ARM
from solo.games.empire.events import Noted
from solo.games.empire.fight.damage_codes import OKAY
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.schema import Setup
from solo.games.empire.sheet import CLONES, TEAMWORK, Arm, Supplies, rating
from solo.words import counted, slug

SKILL_POINTS = 3
PAY = 50  # a week, for each rung of the ladder
CLONE_PRICE = 250

_STAPLES = ("blasters", "bootlicking", "bluff")
_LISTED = 4
_POINTS = {"1": 1, "2": 2, "3": 3, "one": 1, "two": 2, "three": 3}
_JOINING = {"and", "in", "into", "on", "to", "point", "points", "put", "split", "train", "each"}
_SIDEARMS = {
    "exotic": "flamethrower",
    "thrown": "frag",
    "demolitions": "frag",
    "unarmed-combat": "vibroblade",
}


def prepare_squad(play: GamePlay, setup: Setup) -> None:
    play.then(Issue(setup.gear))
    for _ in range(setup.squad - len(play.squad())):
        creation.recruit(play)


class Issue(Step, frozen=True):
    extra: list[str]

    tag: ClassVar[str] = "empire.issue-kit"

    def run(self, play: GamePlay) -> None:
        stats = play.stats
        mood = play.dice.pick("computer", range(-effects.MOODS, effects.MOODS + 1))
        play.state.supplies = Supplies(mood=mood)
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
            sheet.earlier_kills += sheet.kills
            sheet.teamwork, sheet.kills = TEAMWORK, 0
        play.player.sheet.arms.append(Arm("frag"))  # there is one to a squad
        treason.deal_secrets(play)


def between_missions(play: GamePlay) -> None:
    ending, verdict, you = play.state.run.ending, play.state.supplies.verdict, play.player.sheet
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
        for _ in range(
            (SKILL_POINTS if succeeded else 0) if person in treason.suspects(play) else 0
        ):
            play.then(Train(person.id, play.dice.pick("recruits", sheet.specialties)))
    rung = {"commended": 1, "retrained": -1, "terminated": -1}.get(verdict, 0)
    rank = max(0, min(len(play.stats.ranks) - 1, you.rank + rung))
    if rank != you.rank:
        play.emit(Noted(play.state.player, "rank", rank - you.rank, rank))
        you.rank = rank
    pay = PAY * (you.rank + 1) * (1 + succeeded)
    you.credits += pay
    play.emit(Noted(play.state.player, "credits", pay, you.credits))
    play.then(*([AskSkill(SKILL_POINTS)] if succeeded else []), AskClone())


class AskSkill(Decision, frozen=True):
    """Spends all the points that are left, on one skill or on several."""

    left: int

    tag: ClassVar[str] = "empire.ask-skill"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        earned = f"Success earns {counted(self.left, 'skill point')}."
        if self.left == 1:
            return f"{earned} Any skill can be typed by name."
        return f"{earned} Type any skill, or a split: `{self.example()}`."

    def example(self) -> str:
        return f"bluff {self.left - 1} hide 1" if self.left > 1 else "bluff"

    def options(self, play: GamePlay) -> list[Option]:
        sheet, found = play.player.sheet, []
        usual = list(dict.fromkeys([*_STAPLES, *sheet.specialties]))
        if self.left > 1:
            spread = usual[: self.left]
            names = ", ".join(play.stats.skills[key].brief for key in spread)
            found.append(Option("spread", f"One each: {names}", Study(spread)))
        for key in [*usual, *(key for key in play.stats.skills if key not in usual)]:
            skill, now = play.stats.skills[key], rating(play.stats, sheet, key)
            label, step = f"{skill.name}, {now:+} to {now + self.left:+}", Study([key] * self.left)
            aliases = (slug(skill.name), slug(skill.brief))
            found.append(Option(key, label, step, aliases=aliases, listed=key in usual[:_LISTED]))
        return found

    def typed(self, play: GamePlay, text: str) -> Option | None:
        """Skills with their points, all before or all after them. A skill with none gets one."""
        skills = play.stats.skills
        keys = {slug(n): key for key, each in skills.items() for n in (key, each.name, each.brief)}
        names = "|".join(sorted(keys, key=len, reverse=True))
        words = re.findall(rf"\b(?:{names})\b|[^-]+", slug(text))
        words = [word for word in words if word not in _JOINING]
        if len(words) < 2 or not any(word in keys for word in words):
            return None
        if words[0] in keys:
            words.reverse()  # so that a number comes before its skill
        chosen: list[str] = []
        points = 0
        for word in words:
            if word in keys:
                chosen, points = chosen + [keys[word]] * (points or 1), 0
            elif word in _POINTS and not points:
                points = _POINTS[word]
            elif word.isdigit() or word in _POINTS or _POINTS.keys() & words:
                raise self.refusal()
            else:
                return None
        if points or len(chosen) != self.left:
            raise self.refusal()
        shares = Counter(sorted(chosen)).items()
        command = " ".join(f"{key} {share}" for key, share in shares)
        label = ", ".join(f"{skills[key].brief} {share:+}" for key, share in shares)
        return Option(command, label, Study(sorted(chosen)))

    def refusal(self) -> SoloError:
        points = counted(self.left, "point")
        return SoloError(f"Spend exactly {points}, on skills by name, as in `{self.example()}`.")


class Study(Step, frozen=True):
    skills: list[str]  # one entry a point

    def run(self, play: GamePlay) -> None:
        # An older save has a further question queued for each point, and these answer them all.
        play.state.steps[:] = [step for step in play.state.steps if not isinstance(step, AskSkill)]
        sheet = play.player.sheet
        for key, points in Counter(self.skills).items():
            sheet.training[key] = sheet.training.get(key, 0) + points
            now, name = rating(play.stats, sheet, key), play.stats.skills[key].name
            play.emit(Noted(play.state.player, "trained", points, now, name))


class Train(Step, frozen=True):
    who: str
    skill: str

    tag: ClassVar[str] = "empire.train"

    def run(self, play: GamePlay) -> None:
        sheet = play.people[self.who].sheet
        sheet.training[self.skill] = sheet.training.get(self.skill, 0) + 1
        if self.who == play.state.player:
            now, name = rating(play.stats, sheet, self.skill), play.stats.skills[self.skill].name
            play.emit(Noted(self.who, "trained", 1, now, name))


class AskClone(Decision, frozen=True):
    tag: ClassVar[str] = "empire.ask-clone"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        sheet = play.player.sheet
        return sheet.credits >= CLONE_PRICE and sheet.clones < CLONES

    def question(self, play: GamePlay) -> str:
        sheet = play.player.sheet
        return f"A vat technician could mislay a clone your way. You have {sheet.clones} left."

    def options(self, play: GamePlay) -> list[Option]:
        return [
            Option("buy", f"Pay {CLONE_PRICE} credits", BuyClone(), aliases=("yes",)),
            Option("save", "Keep the money for bribes", Nothing(), aliases=("no",)),
        ]


class BuyClone(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        sheet = play.player.sheet
        sheet.credits -= CLONE_PRICE
        sheet.clones += 1
        play.emit(Noted(play.state.player, "clones", 1, sheet.clones))
