"""A mission's effects on the squad, and what happens between scenes."""

from typing import get_args

from solo.dice import notation
from solo.engine import cast
from solo.engine.step import Step
from solo.games.brutal import armoury
from solo.games.brutal.checks import beats, contest
from solo.games.brutal.events import Harmed, Issued
from solo.games.brutal.fight import harm
from solo.games.brutal.fight.actions import MED_KIT
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.schema import COMPLEXITY, Effect
from solo.games.brutal.sheet import Character, has
from solo.games.brutal.stats import Talent
from solo.story.mission import Amount


def apply_effect(play: GamePlay, effect: Effect) -> None:
    armoury.pay(play, effect.credits)
    for who in cast.affected(play, effect, play.party()):
        _belongings(play, who, effect)
        if effect.heal:
            harm.heal(play, who.sheet, who.id, "", _rolled(play, effect.heal))
        if who.sheet.secret and (effect.reveal or (effect.hurt and effect.burn)):
            harm.reveal(play, who)
        if effect.hurt:
            loss = min(who.sheet.hp, _rolled(play, effect.hurt))
            who.sheet.hp -= loss
            play.emit(Harmed(who.id, "", -loss, who.sheet.hp))
            if not who.sheet.hp and not harm.refuses_death(play, who.sheet, who.id):
                harm.die(play, who)


def _rolled(play: GamePlay, amount: Amount) -> int:
    return max(0, notation.total_of(notation.parse(amount.dice), play.dice, "rules"))


def _belongings(play: GamePlay, who: Character, effect: Effect) -> None:
    sheet, stats = who.sheet, play.stats
    sheet.xp += effect.xp
    for item in effect.give:
        # What a story hands over is never refused, but goes to someone with room if it can.
        taker = who if armoury.can_carry(play, who, item) else armoury.bearer(play, item) or who
        taker.sheet.kit.append(item)
        play.emit(Issued(taker.id, "gains", stats.item_name(item)))
    for item in effect.take:
        if holder := next((p for p in (who, *play.party()) if item in p.sheet.kit), None):
            holder.sheet.kit.remove(item)
            play.emit(Issued(holder.id, "loses", stats.item_name(item)))
    unknown = [talent for talent in get_args(Talent) if talent not in sheet.talents]
    if effect.artifact and unknown and has(stats, sheet, "psi-capable"):
        if contest(play, who.id, "in", sheet.abilities["in"], COMPLEXITY, "artifact") <= 0:
            play.emit(Issued(who.id, "baffled", ""))
            return
        sheet.talents.append(play.dice.pick("artifacts", unknown))
        sheet.abilities["ps"] = max(1, sheet.abilities.get("ps", 0))
        play.emit(Issued(who.id, "talent", sheet.talents[-1]))


class BetweenScenes(Step, frozen=True):
    """Between scenes the living take what matters from the dead, and see to the worst hurt."""

    def run(self, play: GamePlay) -> None:
        stats, party = play.stats, play.party()
        if not play.squad():
            return
        for body in (play.people[who].sheet for who in play.state.run.fallen):
            for item in [key for key in body.kit if key in stats.equipment]:
                if taker := armoury.bearer(play, item):
                    body.kit.remove(item)
                    taker.sheet.kit.append(item)
        patient = min(party, key=lambda person: person.sheet.hp / person.sheet.most_hp)
        medic = next((person for person in party if has(stats, person.sheet, "medic")), None)
        kits = [
            p
            for p in party
            if "med-kit" in p.sheet.kit and beats(p.sheet.abilities["in"], MED_KIT) > 0.1
        ]
        if patient.sheet.hp == patient.sheet.most_hp:
            return
        if medic:
            harm.heal(
                play, patient.sheet, patient.id, medic.id, play.roll(1, 6, medic.id, "healing")[0]
            )
        elif (
            kits
            and contest(play, kits[0].id, "in", kits[0].sheet.abilities["in"], MED_KIT, "aid") > 0
        ):
            harm.heal(play, patient.sheet, patient.id, kits[0].id, sum(play.roll(2, 6)))
