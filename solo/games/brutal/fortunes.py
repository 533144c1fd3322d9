"""What a mission, or the player's `set`, does to a marine outside a fight."""

from typing import get_args

from solo.dice import notation
from solo.engine import cast
from solo.engine.events import Overruled
from solo.engine.overruling import whole_number
from solo.engine.state import Step
from solo.errors import SoloError, suggest
from solo.games.brutal import armoury, harm
from solo.games.brutal.contest import beats, contest
from solo.games.brutal.deeds import MED_KIT
from solo.games.brutal.events import Harmed, Issued
from solo.games.brutal.field import Sortie
from solo.games.brutal.sheet import Marine, has
from solo.games.brutal.specs import Effect
from solo.games.brutal.stats import Talent
from solo.story.mission import Amount
from solo.words import slug


def affect(play: Sortie, effect: Effect) -> None:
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


def _rolled(play: Sortie, amount: Amount) -> int:
    return max(0, notation.total_of(notation.parse(amount.dice), play.dice, "rules"))


def _belongings(play: Sortie, who: Marine, effect: Effect) -> None:
    sheet, stats = who.sheet, play.stats
    sheet.xp += effect.xp
    for item in effect.give:
        sheet.kit.append(item)
        play.emit(Issued(who.id, "gains", stats.item_name(item)))
    for item in effect.take:
        if holder := next((p for p in (who, *play.party()) if item in p.sheet.kit), None):
            holder.sheet.kit.remove(item)
            play.emit(Issued(holder.id, "loses", stats.item_name(item)))
    unknown = [talent for talent in get_args(Talent) if talent not in sheet.talents]
    if effect.artifact and unknown and has(stats, sheet, "psi-capable"):
        sheet.talents.append(play.dice.pick("artifacts", unknown))
        sheet.abilities["ps"] = max(1, sheet.abilities.get("ps", 0))
        play.emit(Issued(who.id, "talent", sheet.talents[-1]))


class Regroup(Step, frozen=True):
    """Between scenes the living take what matters from the dead, and see to the worst hurt."""

    def run(self, play: Sortie) -> None:
        stats, party = play.stats, play.party()
        if not (squad := play.squad()):
            return
        for body in (play.people[who].sheet for who in play.state.run.fallen):
            for item in [key for key in body.kit if key in stats.equipment]:
                body.kit.remove(item)
                max(
                    squad, key=lambda p: (item not in p.sheet.kit, p.sheet.abilities["in"])
                ).sheet.kit.append(item)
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


def settings(play: Sortie) -> list[str]:
    return ["hp", "xp", "credits", "gear", *play.stats.abilities]


def overrule(play: Sortie, who: Marine, what: str, value: str) -> Step:
    if what != "gear":
        low, high = {"hp": (1, who.sheet.most_hp), "xp": (0, 999), "credits": (0, 999_999)}.get(
            what, (1, 20)
        )
        return SetValue(who.id, what, str(whole_number(value, low, high, what.upper())))
    if slug(value) not in play.stats.items():
        raise SoloError(
            f"There is no gear called '{value[:40]}'.{suggest(value, play.stats.items())}"
        )
    return SetValue(who.id, slug(value), "gone" if value.startswith("-") else "carried")


class SetValue(Step, frozen=True):
    who: str
    what: str
    value: str

    def run(self, play: Sortie) -> None:
        sheet, what = play.people[self.who].sheet, self.what
        if not self.value.isdecimal():
            sheet.kit = [key for key in sheet.kit if key != what] + [what] * (
                self.value == "carried"
            )
        elif what in play.stats.abilities:
            sheet.abilities[what] = int(self.value)
            sheet.hp = min(sheet.hp, sheet.most_hp)
        else:
            setattr(play.state.kit if what == "credits" else sheet, what, int(self.value))
        play.emit(Overruled(None if what == "credits" else self.who, what, self.value))
