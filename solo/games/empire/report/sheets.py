"""Sheets, the roster, and the reports that open and close a mission."""

from collections import Counter

from solo.engine.events import MissionEnded
from solo.games.empire.events import Noted
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.report.board import duties, effects, health, mood
from solo.games.empire.sheet import Character, arm_name, attribute, rating
from solo.narration.lines import Line, system, table
from solo.narration.teller import Teller
from solo.words import counted, joined, times

_VERDICTS = {
    "success": "Errand complete",
    "partial": "Errand partly complete",
    "failure": "Errand failed",
}
_NOTICES = {
    "treason": "{who's} treason {change}, now {now} of 5.",
    "teamwork": "{who's} Teamwork {change}, now {now}.",
    "credits": "{who's} credits {change}, now {now}.",
    "clones": "Clones left for {who}: {now}.",
    "dirty": "{who's} armour is dirty.",
    "clean": "{who's} armour is clean.",
    "gains": "{who gets}: {item}.",
    "hands-in": "{who hands} in the {item}.",
    "loses": "{who has} lost the {item}, which is Imperial property.",
    "redeemed": "{who has} put the past right, and {who:gets} back 1 {item}.",
    "mood": "The Computer is {item}.",
    "app": "{who has} +2 to {item} for this errand.",
    "trained": "{item} is now +{now}.",
    "rank": "{who is} {item}.",
}


def notice(teller: Teller, note: Noted) -> str:
    play: GamePlay = teller.play
    item = note.item
    if note.what == "mood":
        item = mood(note.now)
    elif note.what == "rank":
        item = f"{'promoted' if note.amount > 0 else 'demoted'} to {play.stats.ranks[note.now]}"
    elif note.what == "gains":
        gear = play.stats.gear.get(note.detail)
        about = effects(play, gear) if gear else note.detail
        if about:
            item += f" ({about})"
    who, change = play.people[note.who], f"{note.amount:+}"
    return teller.fill(_NOTICES[note.what], who=who, item=item, change=change, now=note.now)


def introduce(teller: Teller) -> None:
    play: GamePlay = teller.play
    if not play.player.sheet.errands:
        teller.story("you-are", who=play.player)
        teller.add("system", f"Best at {_best(play, play.player, 3)}.")


def _best(play: GamePlay, who: Character, count: int) -> str:
    ratings = {
        skill.brief: rating(play.stats, who.sheet, key) for key, skill in play.stats.skills.items()
    }
    best = sorted(ratings.items(), key=lambda each: -each[1])[:count]
    return joined([f"{name} {bonus:+}" for name, bonus in best])


def sheet(teller: Teller, person: Character) -> list[Line]:
    play: GamePlay = teller.play
    own, stats = person.sheet, play.stats
    lines = [system(teller.full_name(person), "heading")]
    if own.job and own.service:
        spy = f", spying for {stats.services[own.spying_for].name}" if own.spying_for else ""
        posts = f"{own.race}; {stats.jobs[own.job].name}; {stats.services[own.service].name}"
        if person is play.player:
            posts += spy
        lines.append(Line("story", f"{posts}. {teller.draw('portrait', who=person)}"))
    facts = [health(own), counted(own.clones, "clone"), f"{own.teamwork} Teamwork"]
    facts += [f"{own.treason} treason", f"{own.credits} credits", *duties(play, person.id)]
    if kills := own.earlier_kills + own.kills:
        lately = f" ({own.kills} on this errand)" if own.earlier_kills and own.kills else ""
        facts.append(counted(kills, "kill") + lately)
    if own.dirty:
        facts.append("dirty armour")
    lines.append(system(", ".join(facts) + "."))
    for key, name in stats.attributes.items():
        base = attribute(own, key)
        rated = ((stats.skills[s].brief, rating(stats, own, s)) for s in stats.skills_of([key]))
        skills = ", ".join(f"{skill} {bonus:+}" for skill, bonus in rated if bonus != base)
        lines += table([f"  {name:<9}{base:>2}{'*' if own.penalty == key else ' '}  {skills}"])
    carried = [arm_name(stats, arm) for arm in own.arms] + [
        stats.gear[key].name for key in own.gear
    ]
    carried = [times(thing, count) for thing, count in Counter(carried).items()]
    lines.append(system(f"Carries: {joined(carried) or 'nothing'}."))
    lines += [
        system(f"Defect: {stats.gear[d].name} ({effects(play, stats.gear[d])}).")
        for d in own.defects
    ]
    return lines + ([system("* 1 lower until the past is put right.")] if own.penalty else [])


def roster(teller: Teller) -> list[Line]:
    play: GamePlay = teller.play
    lines = [system("Boar Squad", "heading")]
    for person in play.party():
        own = person.sheet
        about = (
            [health(own), counted(own.clones, "clone"), f"{own.teamwork} TW"]
            if person.squad
            else [health(own)]
        )
        if person.squad:
            about += [_best(play, person, 1), *duties(play, person.id)]
        secret = {"force": "Force-sensitive", "alien": "unregistered"}.get(own.secret, own.secret)
        if own.proven:
            about.append(secret or "innocent")
        elif own.tells:
            about.append(f"{own.tells} odd")
        name = person.name + (" (you)" if person is play.player else "")
        lines += table([f"  {name:<16} {own.race or teller.rank(person):<8} {', '.join(about)}"])
    own = play.player.sheet
    purse, temper = tallies(play)["money"], tallies(play)["mood"]
    return [
        *lines,
        system(f"{temper} Your clearance is {own.rank + 1}. {purse}"),
    ]


def tallies(play: GamePlay) -> dict[str, str]:
    own = play.player.sheet
    return {
        "money": f"You have {counted(own.credits, 'credit')}.",
        "clones lives": f"You have {counted(own.clones, 'clone')}.",
        "points teamwork tw": f"You have {own.teamwork} Teamwork.",
        "treason": f"Your treason is {own.treason} of 5.",
        "clean dirty": f"Your armour is {'dirty' if own.dirty else 'clean'}.",
        "mood": f"The Computer is {mood(play.state.supplies.mood)}.",
        "clearance rank": f"Your clearance is {own.rank + 1}.",
        "ammo": "Nobody counts the shots in a blaster.",
    }


def sum_up(teller: Teller, ended: MissionEnded) -> None:
    play: GamePlay = teller.play
    teller.add("system", _VERDICTS[ended.result], "heading")
    if left := [f"{teller.name(p.id)} {p.sheet.clones}" for p in play.squad()]:
        teller.add("system", f"Clones in stock: {joined(left)}.")
    if gone := [play.people[who].name for who in play.state.run.fallen]:
        teller.add("system", f"Discontinued: {joined(gone)}.", "grave")
    teller.add("speech", teller.draw(f"memo.{ended.result}"))
