"""Making troopers: rolled in a moment, or built one question at a time."""

import re
from typing import ClassVar

from msgspec.structs import replace

from solo.engine import naming, people
from solo.engine.decision import Decision
from solo.engine.step import Option, Step
from solo.errors import SoloError, suggest
from solo.games.troopers.events import HitsRolled
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.sheet import BASE_DICE, STARTING_POINTS, Character, Sheet
from solo.games.troopers.stats import Build
from solo.words import slug

CREATION_DICE = 10
CREATION_CAP = 6
BASE_HITS = 25
ISSUE = ("armour", "rifle")


def trooper(play: GamePlay, job: str, build: Build) -> Character:
    sheet = Sheet(rank=build.rank, job=job, gear=[*ISSUE, *build.gear], grenades=1)
    sheet.points = STARTING_POINTS if play.state.switches["points"] else 0
    sheet.scores = {score: BASE_DICE + dice for score, dice in build.dice.items()}
    _meet_rank(play, sheet)
    _spend_the_rest(play, sheet, build.likes)
    sheet.hits = sheet.most_hits = BASE_HITS + play.dice.roll("recruits", 1, 6)[0]
    voice, quirk = (people.unused_trait(play, t) for t in (play.stats.voices, play.stats.quirks))
    motive = play.dice.pick("traits", list(play.stats.motives))
    return people.enlist(play, sheet, [voice, quirk, motive])


def stranger(play: GamePlay, block: str) -> Character:
    model = play.stats.strangers[block]
    hits = BASE_HITS + play.dice.roll("recruits", 1, 6)[0]
    sheet = Sheet(rank=model.rank, hits=hits, most_hits=hits, fleet=model.fleet)
    sheet.scores, sheet.gear = dict(model.scores), list(model.gear)
    return people.enlist(play, sheet, [])


def create_player(play: GamePlay, create: bool) -> None:
    job = play.dice.pick("recruits", list(play.stats.players))
    you = trooper(play, job, play.stats.players[job])
    you.traits = you.traits[1:]  # the player's voice is the player's own
    play.state.player = you.id
    if create:
        you.sheet.scores, you.sheet.job = {}, ""
        play.then(naming.AskName(), naming.AskPronoun())
        play.then(AskRank(), AskScores(), RollHits(), AskMotive())


def fill_squad(play: GamePlay, size: int) -> list[Character]:
    """Recruit for the empty jobs in order, and round the list again for a big squad."""
    jobs, recruits = list(play.stats.squad), []
    vacant = [job for job in jobs if all(person.sheet.job != job for person in play.squad())]
    spare = [job for job in reversed(jobs) if not play.stats.squad[job].gear] * size
    for job in (vacant + spare)[: max(0, size - len(play.squad()))]:
        build = play.stats.squad[job]
        promoted = any(p.sheet.rank == build.rank and p.sheet.drops for p in play.squad())
        recruits.append(trooper(play, job, replace(build, rank="private") if promoted else build))
    return recruits


def dice_left(sheet: Sheet) -> int:
    return CREATION_DICE - sum(dice - BASE_DICE for dice in sheet.scores.values())


def trooper_scores(play: GamePlay) -> list[str]:
    return [key for key, score in play.stats.scores.items() if score.kind != "fleet"]


def _meet_rank(play: GamePlay, sheet: Sheet) -> None:
    if (least := play.stats.ranks[sheet.rank].authority) > sheet.score("do-you-get-me"):
        sheet.scores["do-you-get-me"] = least


def _spend_the_rest(play: GamePlay, sheet: Sheet, likes: list[str]) -> None:
    for _ in range(dice_left(sheet)):
        liked = [score for score in likes if sheet.score(score) < CREATION_CAP - 1]
        others = (score for score in trooper_scores(play) if sheet.score(score) < CREATION_CAP)
        score = play.dice.pick("recruits", liked or list(others))
        sheet.scores[score] = sheet.score(score) + 1


class AskRank(Decision, frozen=True):
    tag: ClassVar[str] = "troopers.ask-rank"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        return "Welcome to the Mobile Infantry. What rank do you hold?"

    def options(self, play: GamePlay) -> list[Option]:
        found = []
        for key, rank in play.stats.ranks.items():
            hint = "Where everyone starts. Bugs take no special interest in you."
            if rank.singled:
                odds = f"a lone bug picks your rank {len(rank.singled)} in 6"
                hint = f"Needs Do You Get Me? {rank.authority}D out of your dice, and {odds}."
            found.append(Option(key, rank.name, TakeRank(key), hint))
        return found


class TakeRank(Step, frozen=True):
    rank: str

    def run(self, play: GamePlay) -> None:
        play.player.sheet.rank = self.rank
        _meet_rank(play, play.player.sheet)


class AskScores(Decision, frozen=True):
    tag: ClassVar[str] = "troopers.ask-scores"
    settled: ClassVar[bool] = False

    def waits(self, play: GamePlay) -> bool:
        return dice_left(play.player.sheet) > 0

    def question(self, play: GamePlay) -> str:
        left = dice_left(play.player.sheet)
        return f"{left}D left to spend. Pick a score to add 1D, or type: fire at will +3, nerves +1"

    def options(self, play: GamePlay) -> list[Option]:
        sheet, found = play.player.sheet, []
        for key in trooper_scores(play):
            score = play.stats.scores[key]
            if sheet.score(key) < CREATION_CAP:
                label = f"{sheet.score(key)}D {score.name}: {score.use}"
                aliases = (slug(score.name), *score.aliases)
                found.append(Option(key, label, Train({key: 1}), aliases=aliases, aside=True))
        return [*found, Option("rest", "Roll the rest for me", TrainAtRandom(), aside=True)]

    def typed(self, play: GamePlay, text: str) -> Option | None:
        if not re.search(r"(?i)\D\s*\+?\dd?\s*$", text):
            return None
        sheet, names = play.player.sheet, play.stats.score_names()
        known = {name: key for name, key in names.items() if key in trooper_scores(play)}
        dice: dict[str, int] = {}
        for part in text.split(","):
            found = re.fullmatch(r"(?i)(.*?)\+?\s*(?:(\d)d?)?", part.strip())
            assert found
            name = slug(found[1])
            fitting = {key for each, key in known.items() if f"-{name}" in f"-{each}"}
            name = fitting.pop() if name and name not in known and len(fitting) == 1 else name
            if name not in known:
                raise SoloError(f"There is no score '{name[:40]}'.{suggest(name, known)}")
            dice[known[name]] = dice.get(known[name], 0) + int(found[2] or 1)
        if sum(dice.values()) > dice_left(sheet):
            raise SoloError(
                f"That is {sum(dice.values())}D, and you have {dice_left(sheet)}D left."
            )
        for key, added in dice.items():
            if sheet.score(key) + added > CREATION_CAP:
                name = play.stats.scores[key].name
                raise SoloError(f"{name} is at {sheet.score(key)}D and cannot start above 6D.")
        return Option(text, text, Train(dice), aside=True)

    def advice(self, play: GamePlay) -> Option:
        return self.options(play)[-1]


class Train(Step, frozen=True):
    dice: dict[str, int]

    def run(self, play: GamePlay) -> None:
        sheet = play.player.sheet
        for score, added in self.dice.items():
            sheet.scores[score] = sheet.score(score) + added


class TrainAtRandom(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        likes = ["fire-at-will", "fire-at-will", "follow-me", "bug-hole", "get-out", "nerves"]
        _spend_the_rest(play, play.player.sheet, likes)


class RollHits(Step, frozen=True):
    tag: ClassVar[str] = "troopers.roll-hits"

    def run(self, play: GamePlay) -> None:
        face = play.roll(1, 6, play.state.player, "your Hits")[0]
        play.player.sheet.hits = play.player.sheet.most_hits = BASE_HITS + face
        play.emit(HitsRolled(face, BASE_HITS + face))


class AskMotive(Decision, frozen=True):
    tag: ClassVar[str] = "troopers.ask-motive"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        return "Why did you sign up?"

    def options(self, play: GamePlay) -> list[Option]:
        return [Option(key, name, TakeMotive(key)) for key, name in play.stats.motives.items()]


class TakeMotive(Step, frozen=True):
    motive: str

    def run(self, play: GamePlay) -> None:
        play.player.traits[-1] = self.motive
