"""A clone replaces a dead trooper."""

from typing import ClassVar

from solo.engine.step import Step
from solo.games.empire.events import Cloned
from solo.games.empire.fight.damage_codes import OKAY, VAPORIZED
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.sheet import Arm, arm_name

ISSUE_ARM = "blaster"


class NewClone(Step, frozen=True):
    who: str

    tag: ClassVar[str] = "empire.new-clone"

    def run(self, play: GamePlay) -> None:
        sheet, stats = play.people[self.who].sheet, play.stats
        if sheet.alive:
            return
        if sheet.stage == VAPORIZED:
            # A body can be stripped for its successor. A mist cannot.
            sheet.missing += [arm_name(stats, arm) for arm in sheet.arms[:1]]
            sheet.arms, sheet.gear = [Arm(ISSUE_ARM)], stats.gear_of("issue")
        sheet.clones -= 1
        sheet.spent_clones += 1
        sheet.stage, sheet.stunned, sheet.defects = OKAY, 0, []
        sheet.shaken = sheet.dirty = sheet.cover = sheet.exposed = False
        # Each is a copy of a copy.
        flawed = play.dice.roll("clones", 1, 6)[0] <= 1 + (sheet.spent_clones + 1) // 2
        sheet.defects = [play.dice.pick("clones", stats.gear_of("defect"))] if flawed else []
        play.emit(Cloned(self.who, sheet.spent_clones, "".join(sheet.defects)))
