"""A tour of duty: kit before each mission, and the rewards and costs that follow one."""

from typing import ClassVar

from solo.engine.campaign import Replace
from solo.engine.decision import Decision, Option
from solo.engine.state import Step
from solo.games.troopers import creation, events, stores
from solo.games.troopers.field import Patrol
from solo.games.troopers.sheet import INCAPACITATED, Trooper
from solo.games.troopers.specs import Setup
from solo.games.troopers.weapons import LAUNCHER
from solo.words import slug

SURVIVAL_POINTS = 3
WARHEADS = 5


def report_for_duty(play: Patrol, setup: Setup) -> None:
    veterans = any(person.sheet.drops for person in play.squad())
    recruits = creation.fill_squad(play, setup.squad)
    if veterans and recruits:
        play.emit(events.Replaced([person.id for person in recruits]))
    for person in play.people.values():
        person.sheet.kills = 0
    mates = [person for person in play.squad() if person is not play.player]
    for person in play.squad():
        build = play.stats.squad.get(person.sheet.job)
        person.sheet.gear = [*creation.ISSUE, *(build.gear if build else ())] * setup.armed
        person.sheet.grenades = int(setup.armed)
    for person in mates[0 if setup.alone else setup.squad - 1 :]:
        person.standing = "away"
    for item in setup.gear:
        stores.issue(play, item)
    play.state.kit.bursts = setup.bursts
    play.state.kit.warheads = WARHEADS * setup.gear.count(LAUNCHER)


def downtime(play: Patrol) -> None:
    for person in play.people.values():
        if person.standing == "dead":
            person.sheet.gear, person.sheet.grenades = [], 0
        else:
            _sick_bay(play, person)
    if not play.content.mission.interlude:
        play.then(Reward(), Vacancy("sergeant"), Vacancy("corporal"))
    if not play.player.here:
        play.then(Replace())


def _sick_bay(play: Patrol, person: Trooper) -> None:
    sheet = person.sheet
    sheet.scarred |= sheet.hits <= INCAPACITATED
    sheet.hits, sheet.stable, sheet.morale, sheet.guards = sheet.most_hits, False, 0, ""
    if sheet.lost and person.squad:
        play.emit(events.Discharged(person.id, "leg" if "leg" in sheet.lost else "arm"))
    if "leg" in sheet.lost:
        person.squad, person.standing = False, "away"
    sheet.cybernetic |= "arm" in sheet.lost
    sheet.lost = [limb for limb in sheet.lost if limb == "leg"]


class Reward(Step, frozen=True):
    """Surviving earns 1D and three Trooper Points."""

    tag: ClassVar[str] = "troopers.reward"

    def run(self, play: Patrol) -> None:
        for person in play.squad():
            sheet = person.sheet
            sheet.drops += 1
            sheet.points += SURVIVAL_POINTS * play.state.switches["points"]
            if person is play.player:
                play.then(AskScore())
            else:
                build = (play.stats.players | play.stats.squad)[sheet.job or "bruiser"]
                score = play.dice.pick("recruits", [*build.dice, *build.likes])
                play.then(Improve(person.id, score))


class AskScore(Decision, frozen=True):
    tag: ClassVar[str] = "troopers.ask-reward"
    settled: ClassVar[bool] = False

    def question(self, play: Patrol) -> str:
        return "You lived, which earns 1D. Where does it go? Any score can be typed by name."

    def options(self, play: Patrol) -> list[Option]:
        sheet, found = play.player.sheet, []
        usual = ("fire-at-will", "follow-me", "nerves", "do-you-get-me", "evasion", "get-out")
        others = [key for key in creation.trooper_scores(play) if key not in usual]
        for key in [*sorted(usual, key=lambda key: sheet.score(key) > 5), *others]:
            score, dice = play.stats.scores[key], sheet.score(key)
            label = f"{score.name}, {dice}D to {dice + 1}D: {score.use}"
            step, aliases = Improve(play.player.id, key), (slug(score.name), *score.aliases)
            found.append(Option(key, label, step, aliases=aliases, listed=key in usual))
        return found


class Improve(Step, frozen=True):
    who: str
    score: str

    tag: ClassVar[str] = "troopers.improve"

    def run(self, play: Patrol) -> None:
        sheet = play.people[self.who].sheet
        sheet.scores[self.score] = sheet.score(self.score) + 1
        play.emit(events.Improved(self.who, self.score, sheet.scores[self.score]))


class Vacancy(Decision, frozen=True):
    """The player has first refusal, if they have the authority for the rank."""

    rank: str

    tag: ClassVar[str] = "troopers.vacancy"
    settled: ClassVar[bool] = False

    def candidates(self, play: Patrol) -> list[Trooper]:
        ranks, least = list(play.stats.ranks), play.stats.ranks[self.rank].authority
        if any(person.sheet.rank == self.rank for person in play.squad()):
            return []
        fit = [
            person
            for person in play.squad()
            if ranks.index(person.sheet.rank) < ranks.index(self.rank)
            and person.sheet.score("do-you-get-me") >= least
        ]
        return sorted(fit, key=lambda p: (-ranks.index(p.sheet.rank), -p.sheet.drops))

    def waits(self, play: Patrol) -> bool:
        return play.player in self.candidates(play)

    def run(self, play: Patrol) -> None:
        play.then(self.otherwise(play))

    def otherwise(self, play: Patrol) -> "Promote":
        others = (p.id for p in self.candidates(play) if p is not play.player)
        return Promote(next(others, ""), self.rank)

    def question(self, play: Patrol) -> str:
        return f"The squad needs a {self.rank}."

    def options(self, play: Patrol) -> list[Option]:
        odds = len(play.stats.ranks[self.rank].singled)
        price = f"A lone bug will pick you out {odds} times in 6."
        return [
            Option("accept", "Take the stripes", Promote(play.player.id, self.rank), price),
            Option("decline", "Let somebody else have them", self.otherwise(play)),
        ]


class Promote(Step, frozen=True):
    who: str  # nobody, when a replacement will have to bring the rank
    rank: str

    def run(self, play: Patrol) -> None:
        if self.who:
            play.people[self.who].sheet.rank = self.rank
            play.emit(events.Promoted(self.who, self.rank))
