"""Moves that come before anyone's turn: stopping a colleague, duties, the Computer, the ground."""

from solo.combat import ground
from solo.engine.events import Resolved
from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.checks import attempt
from solo.games.empire.effects import shift_mood
from solo.games.empire.events import Special
from solo.games.empire.fight import enemies
from solo.games.empire.fight.attacks import wreck
from solo.games.empire.fight.damage_codes import DOWN, KILLED
from solo.games.empire.fight.state import (
    BRAWL,
    COMPUTER,
    RETREAT,
    GamePlay,
    edge,
    fight_of,
    foe_of,
    living,
    name_of,
)
from solo.games.empire.schema import ROUTINE, TRICKY
from solo.games.empire.sheet import Character, Modifier, favour, rating

# Each duty's title, and the skill that its holder is picked for.
DUTIES: dict[Special, tuple[str, str]] = {
    "ballot": ("shop steward", "customs"),
    "reboot": ("technical contact", "hacking"),
    "foam": ("fire warden", "chemistry"),
}
# A move that is not here needs no roll.
SKILLS: dict[Special, str] = {
    "stop": "intimidation",
    "computer": "bootlicking",
    "ballot": "customs",
    "reboot": "hacking",
    "blast": "demolitions",
    "drop": "maintenance",
}
TRAINED = 2  # what having been on the course adds to a duty's roll
LABELLED = 3  # to a blast or a drop, because the warning label says just what not to do
BLASTED = 2  # enemies, unless the feature says how many


def appoint(play: GamePlay) -> None:
    """Duties are handed out at an errand's first fight, one to a squadmate."""
    duties = play.state.supplies.duties
    if duties:
        return
    free = [person for person in play.squad() if person is not play.player]
    for duty, (_, skill) in DUTIES.items():
        free.sort(key=lambda person: rating(play.stats, person.sheet, skill))
        duties[duty] = free.pop().id if free else ""


def extras(play: GamePlay, move: Special, who: Character) -> list[Modifier]:
    if move == "stop":
        return [edge(play), ("rank", who.sheet.rank)]
    if move == "computer":
        return [edge(play), *favour(who.sheet, play.state.supplies)]
    return [edge(play), ("the course", TRAINED) if move in DUTIES else ("the label", LABELLED)]


class TrySpecial(Step, frozen=True):
    move: Special
    who: str
    targets: list[str] = []
    feature: str = ""

    @property
    def difficulty(self) -> int:
        """Talking your own side round is easier than doing something to the enemy."""
        return ROUTINE if self.move == "stop" or self.targets == [COMPUTER] else TRICKY

    def run(self, play: GamePlay) -> None:
        who, supplies = play.people[self.who], play.state.supplies
        if self.move in DUTIES:
            supplies.duties[self.move] = ""
        play.then(SpecialLands(self))
        if skill := SKILLS.get(self.move):
            more = extras(play, self.move, who)
            play.then(attempt(play, who, skill, self.difficulty, "special", *more, shown=True))
        elif self.move in ("tackle", "block", "move"):
            play.emit(Resolved(True))


class SpecialLands(Step, frozen=True):
    tried: TrySpecial

    def run(self, play: GamePlay) -> None:
        move, targets = self.tried.move, self.tried.targets
        worked = move not in SKILLS or play.state.outcome.passed
        if worked and self.tried.feature:
            ground.use(play, self.tried.feature, hold=move == "cover")
        else:
            target = name_of(play, targets[0]) if targets else ""
            play.emit(events.SpecialUsed(self.tried.who, move, worked, target))
        if worked:
            self.take_effect(play)
        if move == "computer":
            play.state.supplies.done.append("computer")
            if targets != [COMPUTER]:
                shift_mood(play, -1)  # it does not like to be bothered

    def take_effect(self, play: GamePlay) -> None:
        fight, move, targets = fight_of(play), self.tried.move, self.tried.targets
        if move == "stop":
            fight.blunder = None
        elif move == "tackle":
            fight.blunder = None
            play.people[targets[0]].sheet.grudge = True
            for key in (self.tried.who, *targets):
                play.people[key].sheet.flat = True
            shift_mood(play, BRAWL)
        elif move == "foam":
            fight.foam = True
        elif move == "block":
            fight.rallied = fight.round + 1
        elif move == "cover":
            fight.still = 0
            for person in living(play):
                person.sheet.cover |= person.sheet.stage < DOWN
        elif move == "move":
            fight.still = 0
            enemies.lose_cover(play)
            shift_mood(play, RETREAT)
        elif targets == [COMPUTER]:
            fight.opinion = None
            shift_mood(play, 1)
        for foe in filter(None, (foe_of(play, key) for key in targets)):
            enemies.stop(play, foe.id)
            if move == "ballot":
                foe.gone = True
            elif move == "reboot":
                foe.stunned = max(1, foe.stunned)
            elif move in ("blast", "drop"):
                wreck(play, self.tried.who, foe, KILLED if move == "drop" else DOWN)
                foe.shaken = False  # it has lost this round's move already
