"""Sheets, the roster, and the reports that open and close a mission."""

from solo.engine.events import MissionEnded
from solo.games.troopers import events as e
from solo.games.troopers.effects import grenades
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.report.board import condition
from solo.games.troopers.sheet import BASE_DICE, Character, modifiers
from solo.narration.lines import Line, system, table
from solo.narration.teller import Teller
from solo.words import counted, joined

_VERDICTS = {
    "success": "Mission accomplished",
    "partial": "Partial success",
    "failure": "Mission failed",
}


def introduce(teller: Teller) -> None:
    play: GamePlay = teller.play
    if play.player.sheet.drops:
        return
    teller.story("you-are", who=play.player)
    teller.add("system", f"Best at {_best(play, play.player, 3)}.")


def _best(play: GamePlay, who: Character, count: int) -> str:
    scores = sorted(who.sheet.scores.items(), key=lambda each: -each[1])[:count]
    return joined([f"{play.stats.scores[key].brief} {dice}D" for key, dice in scores]) or "nothing"


def _state(person: Character) -> str:
    sheet = person.sheet
    if not person.here:
        return {"dead": "dead", "taken": "taken by the bugs", "away": "elsewhere"}[person.standing]
    notes = [f"{sheet.hits}/{sheet.most_hits} Hits", condition(sheet)]
    notes += [f"{limb} lost" for limb in sheet.lost] + (
        ["cybernetic arm"] if sheet.cybernetic else []
    )
    notes += [("rattled", "", "fired up")[sheet.morale + 1], "yours" if person.controlled else ""]
    return ", ".join(filter(None, notes))


def sheet(teller: Teller, person: Character) -> list[Line]:
    play: GamePlay = teller.play
    own, stats = person.sheet, play.stats
    title = " ".join(filter(None, (teller.rank(person), person.given, person.name)))
    points = f", {counted(own.points, 'Trooper Point')}" if play.state.switches["points"] else ""
    kills = counted(own.earlier_kills + own.kills, "kill")
    kills += f" ({own.kills} on this mission)" if own.earlier_kills and own.kills else ""
    lines = [system(title, "heading"), system(f"{_state(person)}{points}, {kills}.")]
    if teller.own_table(person, "habit"):
        voiced = person is not play.player and teller.own_table(person, "manner")
        about = ("portrait", "temperament") if voiced else ("portrait",)
        lines.append(Line("story", " ".join(teller.draw(name, who=person) for name in about)))
    cells = []
    for key, score in stats.scores.items():
        if score.kind != "fleet" or own.score(key) > BASE_DICE:
            change = sum(dice for _, dice in modifiers(stats, own, key))
            cells.append(f"{own.score(key)}D{f'{change:+}' if change else '':<2} {score.name:<33}")
    half = (len(cells) + 1) // 2
    right = [*cells[half:], ""]
    lines += table([f"  {cells[row]}{right[row]}".rstrip() for row in range(half)])
    gear = [stats.gear[item].name for item in own.gear]
    gear += [counted(own.grenades, "grenade")] if own.grenades else []
    return [*lines, system(f"Carries {joined(gear) or 'nothing'}.")]


def roster(teller: Teller) -> list[Line]:
    play: GamePlay = teller.play
    stats, lines = play.stats, [system("The squad", "heading")]
    for person in play.people.values():
        gone = person.standing == "dead" and person.id not in play.state.run.fallen
        if person.standing == "away" or gone:
            continue
        own = person.sheet
        name = f"{stats.ranks[own.rank].short if own.rank else ''} {person.name}".strip()
        job = stats.squad[own.job].name if own.job in stats.squad else "Fleet" if own.fleet else ""
        job = "you" if person is play.player else job
        about = f"{_state(person)}; {_best(play, person, 1)}" if person.here else _state(person)
        lines += table([f"  {name:<16} {job:<10} {about}"])
    supplies = play.state.supplies
    stores = [counted(supplies.bursts, "burst"), counted(grenades(play), "grenade")]
    stores += [counted(supplies.warheads, "warhead")] if supplies.warheads else []
    return [*lines, system(f"Between you: {joined(stores)}. `sheet NAME` says more about anyone.")]


def tallies(play: GamePlay) -> dict[str, str]:
    supplies, points = play.state.supplies, counted(play.player.sheet.points, "Trooper Point")
    found = {
        "ammo bursts": f"The squad has {counted(supplies.bursts, 'burst')} of ammunition.",
        "grenades": f"The squad has {counted(grenades(play), 'grenade')}.",
        "points tp": f"You have {points}.",
        "money": "The Mobile Infantry carries no money.",
    }
    if supplies.warheads:
        found["warheads nuke"] = f"The squad has {counted(supplies.warheads, 'warhead')}."
    return found


def sum_up(teller: Teller, ended: MissionEnded) -> None:
    play: GamePlay = teller.play
    interlude = play.content.mission.interlude
    teller.add("system", "Back to duty" if interlude else _VERDICTS[ended.result], "heading")
    run = play.state.run
    involved = {*run.fallen, *(run.roles.get(role) for role in play.content.mission.cast)}
    earlier = {run.roles[role] for role in run.known if play.content.mission.cast[role].even_dead}
    people = [p for p in play.people.values() if p.standing != "dead" or p.id in involved - earlier]
    if kills := sum(person.sheet.kills for person in people):
        best = max(people, key=lambda person: person.sheet.kills)
        tally = f"{counted(kills, 'kill')}, {best.sheet.kills} by {teller.name(best.id)}."
        teller.add("system", f"{counted(len(play.squad()), 'trooper')} came back. {tally}")
    for standing, label in (("dead", "Killed"), ("taken", "Missing")):
        if lost := [teller.full_name(person) for person in people if person.standing == standing]:
            teller.add("system", f"{label}: {joined(lost)}.", "grave")
    for person in play.party() if play.state.campaign is None else ():
        if person.sheet.lost:
            teller.story(f"ward.{'leg' if 'leg' in person.sheet.lost else 'arm'}", who=person)
    teller.add("speech", teller.draw(f"fednet.{'leave' if interlude else ended.result}"))


def personnel(teller: Teller, event: e.Replaced | e.Improved | e.Promoted | e.Discharged) -> None:
    play: GamePlay = teller.play
    match event:
        case e.Replaced():
            names = joined([play.people[who].name for who in event.recruits])
            teller.add("system", f"New to the squad: {names}.")
        case e.Improved() if event.who == teller.you:
            points = f" You have {counted(play.player.sheet.points, 'Trooper Point')}."
            news = f"{play.stats.scores[event.score].name} is now {event.dice}D."
            teller.add("system", news + (points if play.state.switches["points"] else ""), "good")
        case e.Promoted():
            teller.story("promoted", who=play.people[event.who])
        case e.Discharged():
            teller.story(f"ward.{event.limb}", who=play.people[event.who])
