"""Tells a campaign's story: the enemy's plan, the front, careers and the epilogue."""

from solo.campaign import front
from solo.campaign.events import Announced, FateTold, FrontShown
from solo.engine import careers
from solo.engine.events import Awarded, Event
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.narration.lines import Line, bar, system
from solo.narration.teller import Teller
from solo.story.conditions import BONDS
from solo.story.storyline import LOST
from solo.words import capital, counted


def tell(teller: Teller, event: Event) -> None:
    play = teller.play
    match event:
        case Announced(plan=True):
            teller.add("system", event.text, "plan", "Enemy")
        case Announced():
            teller.add("system", capital(event.text), "heading")
        case FrontShown():
            teller.lines += map_of(play)
            teller.remember(map_of(play))
        case Awarded():
            teller.lines.append(_award(teller, event))
        case FateTold():
            person = play.people[event.who]
            node = play.state.world.nodes.get(person.id)
            past = [
                line
                for line in (node.history if node else [])
                if line.startswith(("Saved", "Died"))
            ]
            record = " ".join(
                [f"{teller.full_name(person)}, {record_of(play, person, True)}.", *past[-1:]]
            )
            teller.add("system", record, "fate")
            if event.fate:
                you, teller.you = teller.you, ""  # it was written of a squadmate
                teller.add("story", teller.fill(event.fate, actor=person))
                teller.you = you


def map_of(play: AnyPlay) -> list[Line]:
    """The enemy's plan, and each site with how hard it is pressed."""
    if careers.arc_of(play) is None:
        return []
    (_, arc, storyline), enemy = front.parts(play), front.enemy_of(play)
    ahead = enemy.plan[arc.steps :]
    coming = f"  At {ahead[0].reached}: {ahead[0].name}" if ahead else ""
    size = enemy.plan[-1].reached
    sites = (
        site.name.removeprefix("the ")
        + f" {bar(pressure, LOST) if pressure < LOST else storyline.states[LOST]}"
        for key, site in storyline.sites.items()
        for pressure in [arc.front.get(key, 0)]
    )
    return [
        system(f"{capital(enemy.name)}'s plan {bar(min(size, arc.plan), size)}{coming}", "front"),
        system(" · ".join(sites), "front"),
    ]


def legend(play: AnyPlay) -> list[Line]:
    """What `map` adds: how each site stands and what it is worth, and the lieutenants met."""
    if careers.arc_of(play) is None:
        return []
    _, arc, storyline = front.parts(play)
    met = [
        system(f"{capital(lieutenant.name)} is {fate}.")
        for slot, fate in front.fates(play).items()
        if slot in arc.meetings and (lieutenant := front.enemy_of(play).lieutenant(slot))
    ]
    sites = [
        system(f"{site.name}, {storyline.states[arc.front.get(key, 0)]}: {site.worth}.")
        for key, site in storyline.sites.items()
    ]
    return sites + met


def record_of(play: AnyPlay, person: AnyPerson, ended: bool = False) -> str:
    """With `ended`, it counts the last mission, for which camp has given no credit."""
    assert play.state.campaign
    career, (missions, kills) = play.state.campaign.careers.get(person.id), play.game.record(person)
    missions += ended
    parts = [f'called "{career.nickname}"'] if career and career.nickname else []
    parts.append(counted(missions, "mission") if missions else "first mission")
    parts += [counted(kills, "kill")] if kills else []
    return ", ".join([*parts, *(career.scars if career else [])])


def career(teller: Teller, person: AnyPerson) -> list[Line]:
    """For a sheet: someone's record, moves, wounds and ties, and for the player the squad's kit."""
    play, world = teller.play, teller.play.state.world
    if careers.arc_of(play) is None or not person.squad:
        return []
    lines = [system(f"{capital(record_of(play, person))}.", lead="Career")]
    for perk in careers.perks_of(play, person).values():
        lines.append(
            system(f"{capital(perk.name)}: {perk.about}", lead="Wound" if perk.scar else "Move")
        )
    ties = [
        f"{play.people[one].name} {bond} {play.people[other].name}."
        for one, bond, other in world.ties_of(person.id)
        if bond in BONDS and one in play.people and other in play.people
    ]
    lines += [system(" ".join(ties[-6:]), lead="Ties")] if ties else []
    kit = careers.perks_of(play, None).values() if person is play.player else ()
    return lines + [system(f"{capital(perk.name)}: {perk.about}", lead="Squad") for perk in kit]


def _award(teller: Teller, award: Awarded) -> Line:
    play, storyline = teller.play, front.parts(teller.play)[2]
    name = play.people[award.who].name if award.who else ""
    if award.what == "stores":
        return system(f"{storyline.currency} {award.by:+}, now {award.value}.")
    if award.what == "plan":
        return system(f"The enemy's plan {award.by:+}.", "good" if award.by < 0 else "bad")
    if award.what == "relief":
        return system(f"{storyline.sites[award.value].name} is {storyline.states[0]}.", "good")
    if award.what == "recruit":
        return system(f"{teller.full_name(play.people[award.who])} joins you.", "good")
    if award.what == "scar":
        return system(f"{name} is fit again, with {award.value}.", "good")
    perk = storyline.perks[award.value]
    if award.by < 0:
        return system(capital(perk.name), lead="Gone")
    lead = "Squad" if award.what == "kit" else "Wound" if perk.scar else "Move"
    text = f"{name}, {perk.name}" if name else capital(perk.name)
    return system(f"{text}: {perk.about}", "bad" if perk.hinders else "good", lead)
