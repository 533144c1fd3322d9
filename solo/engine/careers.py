"""What a campaign changes in play: perks, ties, and opposition that keeps pace with veterans."""

from solo.engine.events import Awarded
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson, Arc, Career, Deed
from solo.story.conditions import Bond
from solo.story.mission import CampaignEffect, Check
from solo.story.storyline import LOST, Moment, Perk

FRIENDLY: tuple[Bond, ...] = ("loves", "trusts", "owes")
COUNTS = ("stores", "plan", "sites", "injured", "result")
RESULTS = ("failure", "partial", "success")

LEAST_PRESSED = 0.4

_MOST_HELP = 2


def arc_of(play: AnyPlay) -> Arc | None:
    record = play.state.campaign
    return record.arc if record and record.arc and play.content.storyline else None


def career_of(play: AnyPlay, person: AnyPerson) -> Career:
    assert play.state.campaign
    return play.state.campaign.careers.setdefault(person.id, Career())


def perks_of(play: AnyPlay, person: AnyPerson | None) -> dict[str, Perk]:
    """Someone's moves and wounds, or with no person the squad's kit."""
    record = play.state.campaign
    if record is None or record.arc is None or (storyline := play.content.storyline) is None:
        return {}
    career = record.careers.get(person.id) if person else None
    held = record.kit if person is None else career.perks if career else []
    return {name: storyline.perks[name] for name in held if name in storyline.perks}


def service(play: AnyPlay) -> float:
    """The missions that the squad has served, on average. New recruits bring it down."""
    served = [
        play.game.record(p)[0] for p in play.people.values() if p.squad and p.standing != "dead"
    ]
    return sum(served) / len(served) if served else 0.0


def more_enemies(play: AnyPlay) -> int:
    """Per cent, for the squad's service."""
    storyline = play.content.storyline if arc_of(play) else None
    return round(service(play) * storyline.pace.enemies) if storyline else 0


def friends(play: AnyPlay, person: AnyPerson) -> list[AnyPerson]:
    world, squad = play.state.world, play.squad()
    fond = world.sources([other.id for other in squad], FRIENDLY, person.id)
    fond.update(world.targets(person.id, "saved"))
    return [other for other in squad if other.id in fond]


def influences(play: AnyPlay, check: Check, who: AnyPerson) -> list[tuple[str, int]]:
    """What helps or hinders this roll. A tie counts only for someone's first of a mission."""
    skill = play.game.skill_of(play.stats, check)
    perks = (*perks_of(play, None).values(), *perks_of(play, who).values())
    found = [(p.name, by) for p in perks if (by := (skill in p.helps) - (skill in p.hinders))]
    if who.squad and who.id not in [deed.who for deed in play.state.run.deeds]:
        found += [(friend.name, 1) for friend in friends(play, who)[:1]]
        foes = (p for p in play.squad() if play.state.world.tied(p.id, "hates", who.id))
        found += [(foe.name, -1) for foe in foes][:1]
    return found


def adjusted(play: AnyPlay, check: Check, who: AnyPerson) -> Check:
    """A mission's check as this person faces it in a campaign."""
    if (arc := arc_of(play)) is None:
        return check
    steps = min(_MOST_HELP, sum(by for _, by in influences(play, check, who)))
    # Pressure takes the certainty out of a veteran's rolls, and leaves a long shot as it is.
    for harder in range(0 if play.state.run.ending else arc.pressure, 0, -1):
        if play.game.odds(play, pressed := check.shifted(steps, harder), who) >= LEAST_PRESSED:
            return pressed
    return check.shifted(steps, 0)


def odds(play: AnyPlay, check: Check, who: AnyPerson) -> float:
    return play.game.odds(play, adjusted(play, check, who), who)


def describe(play: AnyPlay, check: Check, who: AnyPerson) -> str:
    test = play.game.describe_check(play, adjusted(play, check, who), who)
    named = influences(play, check, who) if arc_of(play) else []
    return " ".join([test, *(f"{'+' if by > 0 else '-'}{name}" for name, by in named[:1])])


def roll(play: AnyPlay, check: Check, who: AnyPerson) -> None:
    """Starts the roll. In a campaign it is noted, for camp to remember."""
    faced, run = adjusted(play, check, who), play.state.run
    if play.state.campaign and not run.ending:
        chance = round(100 * play.game.odds(play, faced, who))
        run.deeds.append(Deed(who.id, play.game.skill_of(play.stats, check), run.scene, chance))
    play.game.check(play, faced, who)


def note_result(play: AnyPlay) -> None:
    if (deeds := play.state.run.deeds) and deeds[-1].passed is None:
        deeds[-1].passed = play.state.outcome.passed


def due(play: AnyPlay, moment: Moment) -> list[tuple[str, str]]:
    """Each holder and beat of the perks that act now. None acts twice in a mission."""
    if play.state.campaign is None or play.content.mission.interlude or not play.squad():
        return []
    found = []
    for person in (None, *play.squad()):
        for name, perk in perks_of(play, person).items():
            if perk.comes == moment and perk.does and f"perk {name}" not in play.state.run.used:
                play.state.run.used.append(f"perk {name}")
                found.append(((person or play.player).id, perk.does.at))
    return found


def wounds(play: AnyPlay, person: AnyPerson) -> list[str]:
    return [name for name, perk in perks_of(play, person).items() if perk.scar]


def count(play: AnyPlay, name: str) -> int:
    """The value of `campaign NAME`: one of COUNTS, or whether the squad has that kit."""
    record, arc, ending = play.state.campaign, arc_of(play), play.state.run.ending
    if record is None or arc is None:
        return 0
    if name == "injured":
        return sum(bool(wounds(play, person)) for person in play.squad())
    counts = {
        "stores": record.stores,
        "plan": arc.plan,
        "sites": sum(pressure < LOST for pressure in arc.front.values()),
        "result": RESULTS.index(ending.result) if ending else 0,
    }
    return counts.get(name, name in record.kit)


def apply(play: AnyPlay, effect: CampaignEffect, who: AnyPerson | None) -> None:
    record, arc, storyline = play.state.campaign, arc_of(play), play.content.storyline
    if record is None or arc is None or storyline is None:
        return
    if change := max(effect.stores, -record.stores):
        record.stores += change
        play.emit(Awarded("stores", str(record.stores), by=change))
    if change := max(effect.plan, -arc.plan):
        arc.plan += change
        play.emit(Awarded("plan", str(arc.plan), by=change))
    standing = {site: pressure for site, pressure in arc.front.items() if 0 < pressure < LOST}
    if effect.relieve and standing:
        arc.front[site := max(standing, key=standing.__getitem__)] = 0
        play.emit(Awarded("relief", site))
    for name in (name for name in effect.kit if name not in record.kit):
        record.kit.append(name)
        play.emit(Awarded("kit", name))
    for name in (name for name in effect.scrap if name in record.kit):
        record.kit.remove(name)
        play.emit(Awarded("kit", name, by=-1))
    if effect.treat:
        _treat(play)
    if effect.recruit:
        who = play.game.recruit(play, effect.recruit)
        who.squad, who.standing = True, "here"
        play.game.take_on(play, who)
        play.state.run.roles["actor"] = who.id
        play.emit(Awarded("recruit", "", who.id))
    if who:
        _change_career(play, effect, who)


def _treat(play: AnyPlay) -> None:
    for person in play.squad():
        for name in wounds(play, person):
            career = career_of(play, person)
            career.scars = [*career.scars, perks_of(play, person)[name].scar][-3:]
            career.perks.remove(name)
            play.emit(Awarded("scar", career.scars[-1], person.id))


def _change_career(play: AnyPlay, effect: CampaignEffect, who: AnyPerson) -> None:
    career = career_of(play, who)
    for name in (name for name in effect.perk if name not in career.perks):
        career.perks.append(name)
        play.emit(Awarded("perk", name, who.id))
    if effect.nickname:
        career.nickname = effect.nickname
    career.fate = effect.fate or career.fate
