"""Making a stormtrooper. The quick creator answers the same questions with dice."""

import re
from typing import ClassVar, Literal

from solo.engine import naming, people
from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.errors import SoloError
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.sheet import CLONES, Arm, Character, Sheet
from solo.words import capital, joined, slug

ATTRIBUTE_POINTS = 12
SPECIALTIES = 6
OWN_RACE = "own"
_LISTED = 18

Question = Literal[
    "race", "gift", "flaw", "past", "knack", "weakness", "blast", "specialty", "job", "service",
    "front", "handler", "trained",
]  # fmt: skip

_ASKED: dict[Question, str] = {
    "race": "Form 1: species.",
    "gift": "Your people are known for their... (+1)",
    "flaw": "But not for their... (-1)",
    "past": "What landed you in Boar Squad?",
    "knack": "It did teach you something. (+1)",
    "weakness": "And it has cost you, until you put it right. (-1)",
    "blast": "Pick six specialties, at +3 each. The first is from basic training.",
    "specialty": "Pick a specialty. Any skill can be typed by name.",
    "job": "Your job, when there is a mission?",
    "service": "And your service, the rest of the time?",
    "front": "Which service do you pretend to work for?",
    "handler": "And which do you report back to?",
    "trained": "That trains one skill. (+1)",
}


class AskBox(Decision, frozen=True):
    """One box on the enlistment form."""

    who: str
    box: Question
    among: list[str] = []  # attributes to choose a skill from, or not to choose again
    asked: bool = True

    tag: ClassVar[str] = "empire.ask-box"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return self.asked

    def run(self, play: GamePlay) -> None:
        choices = [key for key in self.choices(play) if key != OWN_RACE]
        if self.box == "past":
            choices = [people.unused_trait(play, choices)]
        play.then(FillBox(self, play.dice.pick("recruits", choices)))

    def question(self, play: GamePlay) -> str:
        return _ASKED[self.box]

    def choices(self, play: GamePlay) -> dict[str, str]:
        stats, sheet = play.stats, play.people[self.who].sheet
        match self.box:
            case "race":
                races = {key: _race_label(play, key) for key in stats.races}
                return {**races, OWN_RACE: "Something else: you name it and choose"}
            case "gift" | "flaw" | "knack" | "weakness":
                return {k: name for k, name in stats.attributes.items() if k not in self.among}
            case "past":
                return stats.pasts
            case "job" | "service" | "front" | "handler":
                posts = stats.jobs if self.box == "job" else stats.services
                honest = self.box in ("front", "handler")
                return {
                    key: post.name
                    for key, post in posts.items()
                    if not (honest and (post.spy or key == sheet.service))
                }
        skills = stats.skills_of(self.among or list(stats.attributes))
        free = [key for key in skills if self.box == "trained" or key not in sheet.specialties]
        return {k: f"{stats.skills[k].name} ({stats.attributes[stats.skills[k].of]})" for k in free}

    def options(self, play: GamePlay) -> list[Option]:
        choices, stats = self.choices(play), play.stats
        options = [Option(key, label, FillBox(self, key)) for key, label in choices.items()]
        for option in options:
            if skill := stats.skills.get(option.command):
                option.aliases = (slug(skill.name), slug(skill.brief))
        if self.box == "specialty":
            # All twenty-four would not fit the screen, so the strongest attributes come first.
            strength = play.people[self.who].sheet.attributes
            options.sort(key=lambda option: -strength[stats.skills[option.command].of])
            for option in options[_LISTED:]:
                option.listed = False
        return options


def _race_label(play: GamePlay, key: str) -> str:
    race, names = play.stats.races[key], play.stats.attributes
    if not race.plus:
        return f"{race.name}: your choice"
    return (
        f"{race.name}: good at {joined([names[a] for a in race.plus])}, bad at {names[race.minus]}"
    )


class FillBox(Step, frozen=True):
    form: AskBox
    answer: str

    def run(self, play: GamePlay) -> None:
        who, box, answer = play.people[self.form.who], self.form.box, self.answer
        sheet, stats = who.sheet, play.stats

        def ask(question: Question, *among: str) -> AskBox:
            return AskBox(who.id, question, list(among), self.form.asked)

        if box == "race":
            race = stats.races.get(answer)
            sheet.race, sheet.machine = race.name if race else "", answer == "droid"
            for key in race.plus if race else ():
                sheet.attributes[key] += 1
            if race and race.plus:
                sheet.attributes[race.minus] -= 1
            else:
                play.then(*([] if race else [NameRace()]), ask("gift"))
        elif box in ("gift", "knack"):
            sheet.attributes[answer] += 1
            follows: Question = (
                "weakness" if box == "knack" else "flaw" if self.form.among else "gift"
            )
            play.then(ask(follows, *self.form.among, answer))
        elif box == "flaw":
            sheet.attributes[answer] -= 1
        elif box == "weakness":
            sheet.penalty = answer
        elif box == "past":
            who.traits.append(answer)
            play.then(ask("knack"))
        elif box in ("blast", "specialty"):
            sheet.specialties.append(answer)
        elif box == "trained":
            sheet.training[answer] = sheet.training.get(answer, 0) + 1
        elif box == "handler":
            sheet.spying_for = answer
        elif box == "job":
            sheet.job = answer
            play.then(ask("trained", *stats.jobs[answer].trains))
        else:
            sheet.service = answer
            if box == "service":
                cover = [ask("front"), ask("handler")] if stats.services[answer].spy else []
                play.then(*cover, ask("trained", *stats.services[answer].trains))


class NameRace(Decision, frozen=True):
    tag: ClassVar[str] = "empire.ask-race-name"
    takes_text: ClassVar[bool] = True
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        return "What are your people called?"

    def options(self, play: GamePlay) -> list[Option]:
        return [Option("other", "Put down Other", SetRace("Other"))]

    def typed(self, play: GamePlay, text: str) -> Option:
        if len(text) > people.LONGEST_NAME:
            raise SoloError(f"The box on the form holds {people.LONGEST_NAME} characters.")
        return self.options(play)[0] if text == "1" else Option(text, text, SetRace(capital(text)))


class SetRace(Step, frozen=True):
    name: str

    def run(self, play: GamePlay) -> None:
        play.player.sheet.race = self.name


class ShareOut(Decision, frozen=True):
    tag: ClassVar[str] = "empire.ask-attributes"
    takes_text: ClassVar[bool] = True
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        names = joined(list(play.stats.attributes.values()))
        return f"Share {ATTRIBUTE_POINTS} points among {names}, at least 1 each, as in: 3 2 4 1 2"

    def options(self, play: GamePlay) -> list[Option]:
        rolled = list(play.player.sheet.attributes.values())
        return [Option("keep", f"Keep {' '.join(map(str, rolled))}", SetAttributes(rolled))]

    def typed(self, play: GamePlay, text: str) -> Option | None:
        values = [int(number[:4]) for number in re.findall(r"-?[0-9]+", text)]
        if not values:
            return None
        if len(values) != len(play.stats.attributes) or min(values) < 1:
            raise SoloError("Give five numbers, each at least 1.")
        if sum(values) != ATTRIBUTE_POINTS:
            raise SoloError(f"Those come to {sum(values)}, and should come to {ATTRIBUTE_POINTS}.")
        return Option(text, text, SetAttributes(values))


class SetAttributes(Step, frozen=True):
    values: list[int]

    def run(self, play: GamePlay) -> None:
        play.player.sheet.attributes = dict(zip(play.stats.attributes, self.values, strict=True))


def recruit(play: GamePlay, asked: bool = False, voiced: bool = True) -> Character:
    """Adds a blank trooper, and pushes the questions that fill them in."""
    attributes = dict.fromkeys(play.stats.attributes, 1)
    for _ in range(ATTRIBUTE_POINTS - len(attributes)):
        attributes[play.dice.pick("recruits", list(attributes))] += 1
    voice = [people.unused_trait(play, play.stats.voices)] if voiced else []
    who = people.enlist(play, Sheet(attributes=attributes, clones=CLONES), voice)
    boxes: list[Question] = ["race", "past", "blast"]
    boxes += ["specialty"] * (SPECIALTIES - 1)
    boxes += ["job", "service"]
    forms = [AskBox(who.id, box, ["blast"] if box == "blast" else [], asked) for box in boxes]
    play.then(*([ShareOut()] if asked else []), *forms)
    return who


def create_player(play: GamePlay, create: bool) -> None:
    play.then(*([naming.AskName(), naming.AskPronoun()] if create else []))
    play.state.player = recruit(play, asked=create, voiced=False).id


def stranger(play: GamePlay, block: str) -> Character:
    model = play.stats.strangers[block]
    attributes = dict.fromkeys(play.stats.attributes, 2) | model.attributes
    sheet = Sheet(attributes=attributes, rank=model.rank, title=model.title, gear=list(model.gear))
    sheet.arms, sheet.machine = [Arm(model.weapon)] if model.weapon else [], model.machine
    return people.enlist(play, sheet, [])
