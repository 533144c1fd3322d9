"""Sheets, the roster, the status bar, and the report that closes a mission."""

from solo.engine.events import MissionEnded
from solo.games.brutal.armoury import with_numbers
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.sheet import Character, attack_adj, guns
from solo.narration.lines import Line, system, table
from solo.narration.reporter import headcount
from solo.narration.teller import Teller
from solo.words import counted, joined, times

_VERDICTS = {
    "success": "Objective achieved",
    "partial": "Objective revised",
    "failure": "Objective withdrawn",
}


def ratings(abilities: dict[str, int]) -> str:
    return " ".join(f"{key.upper()} {value}" for key, value in abilities.items())


def sheet(teller: Teller, person: Character) -> list[Line]:
    play: GamePlay = teller.play
    own, stats = person.sheet, play.stats
    # An android's file says what its makers want it to.
    passing = own.secret and person is not play.player
    abilities = stats.races["nex-6a"].abilities if passing else own.abilities
    kills = counted(own.earlier_kills + own.kills, "kill")
    kills += f" ({own.kills} on this mission)" if own.earlier_kills and own.kills else ""
    lines = [
        system(teller.full_name(person), "heading"),
        system(f"{play.game.describe_person(play, person)[1]}, {own.xp} XP, {kills}."),
    ]
    named = (f"{stats.abilities[key].name} {value}" for key, value in abilities.items())
    lines.append(system(f"{', '.join(named)}."))
    if not passing:
        ranged, melee = attack_adj(stats, own, True), attack_adj(stats, own, False)
        lines.append(system(f"Attack Adj {ranged} ranged, {melee} melee."))
    if own.talents:
        lines.append(system(f"Psi: {joined(own.talents)}."))
    kit = [
        times(
            ("hardened " if key in own.hardened else "") + stats.item_name(key), own.kit.count(key)
        )
        for key in dict.fromkeys(own.kit)
    ]
    if guns(stats, own):
        kit.append(counted(own.reloads, "reload"))
    described = {key: with_numbers(teller.play, key) for key in own.kit}
    dice = [text for key, text in described.items() if text != stats.item_name(key)]
    dice += [f'short range {gun.ranges[0]}"' for _, gun in guns(stats, own)[:1]]
    lines.append(system(f"Carries: {joined(kit) or 'nothing'}."))
    return lines + ([system(f"Dice: {'; '.join(dice)}.")] if dice else [])


def roster(teller: Teller) -> list[Line]:
    play: GamePlay = teller.play
    sketches = ((play.game.describe_person(play, person), person) for person in play.party())
    rows = [
        f"  {name + (' (you)' if person is play.player else ''):<26} {about}"
        for (name, about), person in sketches
    ]
    return [
        system("The squad", "heading"),
        *table(rows),
        system(f"{play.state.supplies.credits} credits."),
    ]


def tallies(play: GamePlay) -> dict[str, str]:
    reloads = sum(person.sheet.reloads for person in play.squad())
    return {
        "money": f"The squad has {counted(play.state.supplies.credits, 'credit')}.",
        "ammo reloads": f"The squad has {counted(reloads, 'reload')}.",
        "xp experience": f"You have {play.player.sheet.xp} XP.",
    }


def sum_up(teller: Teller, ended: MissionEnded) -> None:
    play: GamePlay = teller.play
    teller.add("system", _VERDICTS[ended.result], "heading")
    teller.add("system", f"{counted(len(play.squad()), 'marine')} still on the strength.")
    if lost := [play.people[who].name for who in play.state.run.fallen]:
        teller.add("system", f"Expended: {joined(lost)}.", "grave")
    teller.add("speech", teller.draw(f"bulletin.{ended.result}"))


def status(play: GamePlay) -> list[str]:
    sheet = play.player.sheet
    parts = [f"{play.player.name} {sheet.hp}/{sheet.most_hp}", headcount(play)]
    if fallen := play.state.run.fallen:
        # The news of a death can scroll off the screen, and this line cannot.
        parts[-1] += f" (lost {play.people[fallen[-1]].name})"
    if play.state.fight:
        parts.append(counted(sum(person.sheet.reloads for person in play.squad()), "reload"))
    return parts
