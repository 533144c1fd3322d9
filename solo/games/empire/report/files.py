"""Personnel files: the board, the status bar, sheets, the roster and the closing memo."""

from solo.engine.events import MissionEnded
from solo.games.empire.damage import OBJECTS, PEOPLE
from solo.games.empire.events import Noted
from solo.games.empire.field import Errand, armour_class, enemies, spec_of
from solo.games.empire.sheet import TRAITOR, Body, Trooper, arm_name, attribute, rating
from solo.games.empire.stats import Gear
from solo.narration.lines import Line, bar, system, table
from solo.narration.teller import Teller
from solo.words import capital, counted, joined

_VERDICTS = {
    "success": "Errand complete",
    "partial": "Errand partly complete",
    "failure": "Errand failed",
}
_MOODS = ("livid", "sulking", "indifferent", "gracious", "delighted")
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


def health(body: Body) -> str:
    notes = [(OBJECTS if body.machine else PEOPLE)[body.stage]] * bool(body.stage)
    notes += ["stunned"] * bool(body.stunned) + ["Snafued"] * (body.shaken and not body.stage)
    return ", ".join(notes) or "Okay"


def effects(play: Errand, gear: Gear) -> str:
    names = {key: skill.brief for key, skill in play.stats.skills.items()} | play.stats.attributes
    found = [f"{amount:+} {names[key]}" for key, amount in gear.aids.items()]
    found += [f"{gear.ac:+} AC"] * bool(gear.ac) + [f"DR {gear.armour}"] * bool(gear.armour)
    found += [f"{gear.credits} credits"] * bool(gear.credits) + ["+1 clone"] * gear.clones
    return ", ".join(found + ["illegal"] * gear.illegal)


def notice(teller: Teller, note: Noted) -> str:
    play: Errand = teller.play
    item = note.item
    if note.what == "mood":
        item = _MOODS[note.now + 2]
    elif note.what == "rank":
        item = f"{'promoted' if note.amount > 0 else 'demoted'} to {play.stats.ranks[note.now]}"
    elif note.what == "gains":
        gear = play.stats.gear.get(note.detail)
        about = effects(play, gear) if gear else note.detail
        item += f" ({about})" * bool(about)
    who, change = play.people[note.who], f"{note.amount:+}"
    return teller.fill(_NOTICES[note.what], who=who, item=item, change=change, now=note.now)


def board(play: Errand, plain: bool) -> list[str]:
    field = play.state.fight
    if field is None:
        return []
    rows = []
    for foe in [*enemies(play), *filter(None, [field.ride])]:
        state = health(foe) + ", in cover" * foe.cover
        key, ac = "you" if foe is field.ride else foe.id, armour_class(play, foe.id)
        if plain:
            rows.append(f"  {foe.name} {key}: {state}, AC {ac}.")
        else:
            rows.append(
                f"  {key:<3} {foe.name:<20} {bar(max(0, 5 - foe.stage), 5, '█░')}  AC {ac}  {state}"
            )
    fight, notes = spec_of(play), []
    if fight.task:
        notes.append(f"{capital(fight.task.do)}: {field.progress} of {fight.task.need}")
    if last := fight.hold or fight.limit:
        notes.append(f"{counted(last - max(1, field.round) + 1, 'round')} left")
    hurt = (p for p in play.party() if p is not play.player and p.sheet.hurt)
    notes += [f"{person.name} {health(person.sheet)}" for person in hurt]
    return rows + (["  " + " · ".join(notes)] if notes else [])


def status(play: Errand) -> list[str]:
    sheet = play.player.sheet
    parts = [f"{play.player.name} {health(sheet)}", counted(sheet.clones, "clone")]
    parts.append(f"{sheet.teamwork} TW")
    return parts + [f"Treason {bar(min(TRAITOR, sheet.treason), TRAITOR)}"] * bool(sheet.treason)


def introduce(teller: Teller) -> None:
    play: Errand = teller.play
    if not play.player.sheet.errands:
        teller.story("you-are", who=play.player)
        teller.add("system", f"Best at {_best(play, play.player, 3)}.")


def _best(play: Errand, who: Trooper, count: int) -> str:
    ratings = {
        skill.brief: rating(play.stats, who.sheet, key) for key, skill in play.stats.skills.items()
    }
    best = sorted(ratings.items(), key=lambda each: -each[1])[:count]
    return joined([f"{name} {bonus:+}" for name, bonus in best])


def sheet(teller: Teller, person: Trooper) -> list[Line]:
    play: Errand = teller.play
    own, stats = person.sheet, play.stats
    lines = [system(teller.full_name(person), "heading")]
    if own.job and own.service:
        spy = f", spying for {stats.services[own.spying_for].name}" if own.spying_for else ""
        posts = f"{own.race}; {stats.jobs[own.job].name}; {stats.services[own.service].name}"
        posts += spy * (person is play.player)
        lines.append(Line("story", f"{posts}. {teller.draw('portrait', who=person)}"))
    facts = [health(own), counted(own.clones, "clone"), f"{own.teamwork} Teamwork"]
    facts += [f"{own.treason} treason", f"{own.credits} credits", *["dirty armour"] * own.dirty]
    lines.append(system(", ".join(facts) + "."))
    for key, name in stats.attributes.items():
        base = attribute(own, key)
        rated = ((stats.skills[s].brief, rating(stats, own, s)) for s in stats.skills_of([key]))
        skills = ", ".join(f"{skill} {bonus:+}" for skill, bonus in rated if bonus != base)
        lines += table([f"  {name:<9}{base:>2}{'*' if own.penalty == key else ' '}  {skills}"])
    carried = [arm_name(stats, arm) for arm in own.arms] + [
        stats.gear[key].name for key in own.gear
    ]
    lines.append(system(f"Carries: {joined(carried) or 'nothing'}."))
    lines += [
        system(f"Defect: {stats.gear[d].name} ({effects(play, stats.gear[d])}).")
        for d in own.defects
    ]
    return lines + [system("* 1 lower until the past is put right.")] * bool(own.penalty)


def roster(teller: Teller) -> list[Line]:
    play: Errand = teller.play
    lines = [system("Boar Squad", "heading")]
    for person in play.party():
        own = person.sheet
        about = (
            [health(own), counted(own.clones, "clone"), f"{own.teamwork} TW"]
            if person.squad
            else [health(own)]
        )
        about += [_best(play, person, 1)] if person.squad else []
        secret = {"force": "Force-sensitive", "alien": "unregistered"}.get(own.secret, own.secret)
        about += [secret or "innocent"] if own.proven else [f"{own.tells} odd"] * bool(own.tells)
        name = person.name + " (you)" * (person is play.player)
        lines += table([f"  {name:<16} {own.race or teller.rank(person):<8} {', '.join(about)}"])
    mood = _MOODS[play.state.kit.mood + 2]
    return [
        *lines,
        system(f"The Computer is {mood}. Your clearance is {play.player.sheet.rank + 1}."),
    ]


def sum_up(teller: Teller, ended: MissionEnded) -> None:
    play: Errand = teller.play
    teller.add("system", _VERDICTS[ended.result], "heading")
    if left := [f"{teller.name(p.id)} {p.sheet.clones}" for p in play.squad()]:
        teller.add("system", f"Clones in stock: {joined(left)}.")
    if gone := [play.people[who].name for who in play.state.run.fallen]:
        teller.add("system", f"Discontinued: {joined(gone)}.", "grave")
    teller.add("speech", teller.draw(f"memo.{ended.result}"))
