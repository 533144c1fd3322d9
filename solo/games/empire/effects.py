"""A mission's effects on the squad."""

from solo.engine import cast
from solo.engine.step import Step
from solo.games.empire import treason
from solo.games.empire.events import Hit, Noted
from solo.games.empire.fight.attacks import Attack
from solo.games.empire.fight.damage_codes import KILLED, OKAY, PEOPLE
from solo.games.empire.fight.harm import die, suffer
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.schema import Effect
from solo.games.empire.sheet import Arm, Character, arm_name

IN_HAND = "weapon"  # for `take` and `lose`: whatever they are holding
MOODS = 2


def apply_effect(play: GamePlay, effect: Effect) -> None:
    shift_mood(play, effect.mood)
    for who in reversed(cast.affected(play, effect, play.squad())):
        play.then(ApplyEffect(who.id, effect))


def shift_mood(play: GamePlay, by: int) -> None:
    supplies = play.state.supplies
    if change := max(-MOODS, min(MOODS, supplies.mood + by)) - supplies.mood:
        supplies.mood += change
        play.emit(Noted(play.state.player, "mood", change, supplies.mood))


def give(play: GamePlay, who: Character, item: str) -> None:
    if item in play.stats.weapons:
        arm(play, who, Arm(item))
    elif item not in who.sheet.gear:
        gear = play.stats.gear[item]
        who.sheet.gear.append(item)
        play.emit(Noted(who.id, "gains", item=gear.name, detail=item))


def arm(play: GamePlay, who: Character, weapon: Arm) -> None:
    stats = play.stats
    who.sheet.arms.insert(len(who.sheet.arms) if stats.weapons[weapon.kind].thrown else 0, weapon)
    does = "; ".join(stats.mods[mod].does for mod in weapon.mods)
    play.emit(Noted(who.id, "gains", item=arm_name(stats, weapon), detail=does))


def modify(play: GamePlay, who: Character, mod: str) -> None:
    if who.sheet.arms and mod not in who.sheet.arms[0].mods:
        old = who.sheet.arms.pop(0)
        arm(play, who, Arm(old.kind, [mod, *old.mods]))


def _remove(play: GamePlay, who: Character, item: str) -> str:
    """The name of what was taken, if they had it."""
    sheet = who.sheet
    if item in sheet.gear:
        sheet.gear.remove(item)
        return play.stats.gear[item].name
    held = next((each for each in sheet.arms if item in (IN_HAND, each.kind)), None)
    if held:
        sheet.arms.remove(held)
    return arm_name(play.stats, held) if held else ""


def _roll_for(play: GamePlay, who: Character, what: str) -> None:
    stats, sheet = play.stats, who.sheet
    if what == "prototype":
        kind = play.dice.pick("r-and-d", [key for key, w in stats.weapons.items() if w.prototype])
        mods = [play.dice.pick("r-and-d", stats.mods_of(each)) for each in ("flaw", "feature")]
        arm(play, who, Arm(kind, mods))
    elif fresh := [key for key in stats.gear_of(what) if key not in (*sheet.gear, *sheet.defects)]:
        item = play.dice.pick("r-and-d", fresh)
        (sheet.defects if what == "defect" else sheet.gear).append(item)
        play.emit(Noted(who.id, "gains", item=stats.gear[item].name, detail=item))


class ApplyEffect(Step, frozen=True):
    who: str
    effect: Effect

    def run(self, play: GamePlay) -> None:
        who = play.people[self.who]
        if who.here:
            self.belongings(play, who)
            self.file(play, who)
            self.body(play, who)

    def belongings(self, play: GamePlay, who: Character) -> None:
        effect = self.effect
        for item in (*effect.take, *effect.lose):
            if name := _remove(play, who, item):
                if item in effect.lose:
                    who.sheet.missing.append(name)
                play.emit(Noted(who.id, "loses" if item in effect.lose else "hands-in", item=name))
        for item in effect.give:
            give(play, who, item)
        if effect.mod:
            modify(play, who, effect.mod)
        if effect.roll:
            _roll_for(play, who, effect.roll)

    def file(self, play: GamePlay, who: Character) -> None:
        effect, sheet = self.effect, who.sheet
        if effect.dirty is not None and effect.dirty != sheet.dirty:
            sheet.dirty = effect.dirty
            play.emit(Noted(who.id, "dirty" if sheet.dirty else "clean"))
        if change := max(effect.teamwork, -sheet.teamwork):
            sheet.teamwork += change
            play.emit(Noted(who.id, "teamwork", change, sheet.teamwork))
        if change := max(effect.credits, -sheet.credits):
            sheet.credits += change
            play.emit(Noted(who.id, "credits", change, sheet.credits))
        if effect.redeem and sheet.penalty:
            play.emit(Noted(who.id, "redeemed", item=play.stats.attributes[sheet.penalty]))
            sheet.penalty = ""
        if effect.expose and who.squad and who is not play.player:
            treason.expose(play, who)
        if effect.treason:
            treason.mark(play, who, effect.treason)

    def body(self, play: GamePlay, who: Character) -> None:
        effect, sheet = self.effect, who.sheet
        if effect.heal:
            sheet.stage = OKAY
        if effect.hit:
            play.then(Attack("", Arm(effect.hit), who.id))
        if effect.harm:
            dealt = PEOPLE.index(effect.harm.capitalize())
            suffer(play, sheet, dealt)
            if sheet.stage >= KILLED:
                die(play, who, "story")
            else:
                play.emit(
                    Hit("", who.id, "", "", 0, 0, dealt, sheet.stage, 0, sheet.machine, False)
                )
