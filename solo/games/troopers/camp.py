"""Between missions: rewards, promotions, wounds, and kit for the next one."""

from typing import ClassVar

from solo.campaign.interval import Replace
from solo.engine.decision import Decision
from solo.engine.step import Nothing, Option, Step
from solo.games.troopers import creation, effects, events
from solo.games.troopers.fight.attacks import LAUNCHER
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.schema import Setup
from solo.games.troopers.sheet import INCAPACITATED, Character
from solo.words import counted, slug

SURVIVAL_POINTS = 3
WARHEADS = 5
DROPS_FOR_A_COMMISSION = 4
POINTS_A_DIE = 3  # ours: what drill costs, for each die that the score has already

_USUAL = ("fire-at-will", "follow-me", "nerves", "do-you-get-me", "evasion", "get-out")
_DRILLS_LISTED = 3
_POINTS_KEPT = 4  # by the careful player


def prepare_squad(play: GamePlay, setup: Setup) -> None:
    veterans = any(person.sheet.drops for person in play.squad())
    recruits = creation.fill_squad(play, setup.squad)
    if veterans and recruits:
        play.emit(events.Replaced([person.id for person in recruits]))
    for person in play.people.values():
        person.sheet.earlier_kills += person.sheet.kills
        person.sheet.kills = 0
    mates = [person for person in play.squad() if person is not play.player]
    for person in play.squad():
        build = play.stats.squad.get(person.sheet.job)
        person.sheet.gear = [*creation.ISSUE, *(build.gear if build else ())] if setup.armed else []
        person.sheet.grenades = int(setup.armed)
    for person in mates[0 if setup.alone else setup.squad - 1 :]:
        person.standing = "away"
    for item in setup.gear:
        effects.issue(play, item)
    play.state.supplies.bursts, play.state.supplies.used = setup.bursts, {}
    play.state.supplies.warheads = WARHEADS * setup.gear.count(LAUNCHER)


def between_missions(play: GamePlay) -> None:
    for person in play.people.values():
        if person.standing == "dead":
            person.sheet.gear, person.sheet.grenades = [], 0
        else:
            _sick_bay(play, person)
    if not play.content.mission.interlude:
        play.then(Reward(), Drill(), Commission(), Vacancy("sergeant"), Vacancy("corporal"))
    if not play.player.here:
        play.then(Replace())


def _sick_bay(play: GamePlay, person: Character) -> None:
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

    def run(self, play: GamePlay) -> None:
        for person in play.squad():
            sheet = person.sheet
            sheet.drops += 1
            if play.state.switches["points"]:
                sheet.points += SURVIVAL_POINTS
            if person is play.player:
                play.then(AskScore())
            else:
                build = (play.stats.players | play.stats.squad)[sheet.job or "bruiser"]
                score = play.dice.pick("recruits", [*build.dice, *build.likes])
                play.then(Improve(person.id, score))


class AskScore(Decision, frozen=True):
    tag: ClassVar[str] = "troopers.ask-reward"
    settled: ClassVar[bool] = False

    def question(self, play: GamePlay) -> str:
        return "You lived, which earns 1D. Where does it go? Any score can be typed by name."

    def options(self, play: GamePlay) -> list[Option]:
        sheet, found = play.player.sheet, []
        others = [key for key in creation.trooper_scores(play) if key not in _USUAL]
        for key in [*sorted(_USUAL, key=lambda key: sheet.score(key) > 5), *others]:
            score, dice = play.stats.scores[key], sheet.score(key)
            label = f"{score.name}, {dice}D to {dice + 1}D: {score.use}"
            step, aliases = Improve(play.player.id, key), (slug(score.name), *score.aliases)
            found.append(Option(key, label, step, aliases=aliases, listed=key in _USUAL))
        return found


class Improve(Step, frozen=True):
    who: str
    score: str

    tag: ClassVar[str] = "troopers.improve"

    def run(self, play: GamePlay) -> None:
        sheet = play.people[self.who].sheet
        sheet.scores[self.score] = sheet.score(self.score) + 1
        play.emit(events.Improved(self.who, self.score, sheet.scores[self.score]))


class Drill(Decision, frozen=True):
    """Ours: Trooper Points buy a second die, so that one spent on a roll is missed."""

    tag: ClassVar[str] = "troopers.drill"
    settled: ClassVar[bool] = False

    def prices(self, play: GamePlay) -> dict[str, int]:
        """The scores that the player can afford, the usual ones first and then the dearest."""
        sheet = play.player.sheet
        every = {k: POINTS_A_DIE * max(1, sheet.score(k)) for k in creation.trooper_scores(play)}
        keys = sorted(every, key=lambda key: (key not in _USUAL, -every[key]))
        return {key: every[key] for key in keys if every[key] <= sheet.points}

    def waits(self, play: GamePlay) -> bool:
        able = play.player.here and play.state.switches["points"]
        return able and any(key in _USUAL for key in self.prices(play))

    def question(self, play: GamePlay) -> str:
        return "Extra drill turns Trooper Points into another 1D, in any score you name."

    def options(self, play: GamePlay) -> list[Option]:
        sheet, found = play.player.sheet, []
        for place, (key, price) in enumerate(self.prices(play).items()):
            score, dice = play.stats.scores[key], sheet.score(key)
            label = f"{score.name}, {dice}D to {dice + 1}D, for {price} of your {sheet.points}"
            aliases, listed = (slug(score.name), *score.aliases), place < _DRILLS_LISTED
            found.append(Option(key, label, Train(key, price), aliases=aliases, listed=listed))
        keep = "Keep them, for a bad roll or a dearer score"
        return [*found, Option("keep", keep, Nothing(), aliases=("no", "pass", "save"))]

    def advice(self, play: GamePlay) -> Option:
        *drills, keep = self.options(play)
        prices, spare = self.prices(play), play.player.sheet.points - _POINTS_KEPT
        return next((o for o in drills if o.listed and prices[o.command] <= spare), keep)


class Train(Step, frozen=True):
    score: str
    price: int

    def run(self, play: GamePlay) -> None:
        play.player.sheet.points -= self.price
        play.then(Improve(play.player.id, self.score))


class Vacancy(Decision, frozen=True):
    """The player has first refusal, if they have the authority for the rank."""

    rank: str

    tag: ClassVar[str] = "troopers.vacancy"
    settled: ClassVar[bool] = False

    def candidates(self, play: GamePlay) -> list[Character]:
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

    def waits(self, play: GamePlay) -> bool:
        return play.player in self.candidates(play)

    def run(self, play: GamePlay) -> None:
        play.then(self.otherwise(play))

    def otherwise(self, play: GamePlay) -> "Promote":
        others = (p.id for p in self.candidates(play) if p is not play.player)
        return Promote(next(others, ""), self.rank)

    def question(self, play: GamePlay) -> str:
        return f"The squad needs a {self.rank}."

    def options(self, play: GamePlay) -> list[Option]:
        odds = len(play.stats.ranks[self.rank].singled)
        price = f"A lone bug will pick you out {counted(odds, 'time')} in 6."
        return [
            Option(
                "accept",
                f"Take the {'bar' if self.rank == 'lieutenant' else 'stripes'}",
                Promote(play.player.id, self.rank),
                price,
            ),
            Option("decline", "Let somebody else have them", self.otherwise(play)),
        ]


class Commission(Step, frozen=True):
    """A sergeant with the service and the authority for it is offered a lieutenant's bar."""

    tag: ClassVar[str] = "troopers.commission"

    def run(self, play: GamePlay) -> None:
        sheet = play.player.sheet
        if play.player.here and sheet.rank == "sergeant" and sheet.drops >= DROPS_FOR_A_COMMISSION:
            play.then(Vacancy("lieutenant"))


class Promote(Step, frozen=True):
    who: str  # nobody, when a replacement will have to bring the rank
    rank: str

    def run(self, play: GamePlay) -> None:
        declined = self.who != play.player.id and Vacancy(self.rank).waits(play)
        if self.who:
            play.people[self.who].sheet.rank = self.rank
            play.emit(events.Promoted(self.who, self.rank))
        if declined:
            _fill_unasked(play)


def _fill_unasked(play: GamePlay) -> None:
    """A player who turns down one rank is not asked about a lesser one in the same camp."""
    steps = play.state.steps
    waiting = [step for step in steps if isinstance(step, Vacancy)]
    steps[:] = [step for step in steps if not isinstance(step, Vacancy)]
    for vacancy in sorted(waiting, key=lambda each: -list(play.stats.ranks).index(each.rank)):
        vacancy.otherwise(play).run(play)
