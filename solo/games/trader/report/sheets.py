"""Sheets, the roster, and the reports that open and close a mission."""

from solo.engine.events import MissionEnded
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.report.outline import numbers
from solo.games.trader.sheet import OUR_CLASS, Character
from solo.narration.lines import Line, system, table
from solo.narration.teller import Teller
from solo.words import joined

_VERDICTS = {"success": "A good run", "partial": "Still flying", "failure": "A bad run"}


def _skills(play: GamePlay, person: Character) -> str:
    return ", ".join(f"{play.stats.skills[key].name} {n}" for key, n in person.sheet.skills.items())


def _damage(play: GamePlay) -> int:
    return play.state.fight.ours.points if play.state.fight else play.state.supplies.damage


def _accounts(play: GamePlay) -> str:
    supplies, damage = play.state.supplies, _damage(play)
    broken = f", {joined(supplies.broken)} out" if supplies.broken else ""
    return f"{supplies.credits}k in hand, {supplies.debt}k owing, damage {damage}{broken}."


def introduce(teller: Teller) -> None:
    if not teller.play.player.sheet.voyages:
        teller.story("you-are", who=teller.play.player)


def sheet(teller: Teller, person: Character) -> list[Line]:
    own = person.sheet
    attributes = ", ".join(f"{name.capitalize()} {value}" for name, value in own.attributes.items())
    lines = [system(teller.full_name(person), "heading")]
    lines += [Line("story", teller.draw("portrait", who=person))] if person.squad else []
    lines.append(system(f"{attributes}, Fortune {own.fortune}{', hurt (-2)' if own.hurt else ''}."))
    return [*lines, system(f"{_skills(teller.play, person)}. Anything else rolls an attribute.")]


def roster(teller: Teller) -> list[Line]:
    play: GamePlay = teller.play
    ours = play.stats.ships[OUR_CLASS]
    rows = [
        f"  {p.name + (' (you)' if p is play.player else ''):<16} {p.sheet.station or 'aboard':<8} "
        f"{play.game.describe_person(play, p)[1]}; "
        f"Fortune {p.sheet.fortune}{', hurt' if p.sheet.hurt else ''}"
        for p in play.party()
    ]
    about = f"{ours.name} class: {numbers(ours)}. {_accounts(play)}"
    return [system(play.state.supplies.ship, "heading"), *table(rows), system(about)]


def tallies(play: GamePlay) -> dict[str, str]:
    supplies, damage = play.state.supplies, _damage(play)
    fortune = f"You have {play.player.sheet.fortune} Fortune"
    systems = f"Out of action: {joined(supplies.broken)}" if supplies.broken else "Everything works"
    return {
        "money debt owe mortgage": f"You have {supplies.credits}k, and owe {supplies.debt}k.",
        "damage hull ship turret drive engines sensors": (
            f"The {supplies.ship} is at damage {damage}. {systems}."
        ),
        "points fortune luck classic": f"{fortune}, and the ship {supplies.classic} Classic.",
    }


def sum_up(teller: Teller, ended: MissionEnded) -> None:
    play: GamePlay = teller.play
    teller.add("system", _VERDICTS[ended.result], "heading")
    if not play.state.campaign:  # in one, the fee and the mortgage are still to be told
        teller.add("system", _accounts(play))
    if lost := [teller.full_name(play.people[who]) for who in play.state.run.fallen]:
        teller.add("system", f"Lost: {joined(lost)}.", "grave")
    letter = ended.result if play.state.supplies.debt else "paid-off"
    teller.add("speech", teller.draw(f"bank.{letter}"))
