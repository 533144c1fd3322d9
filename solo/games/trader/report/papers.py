"""The ship's papers: sheets, the crew list, the accounts, and blocks for an outline."""

from collections.abc import Callable

from solo.engine.content import Content
from solo.engine.events import MissionEnded
from solo.games.trader.ship import BEATEN_AT, OUR_CLASS, WEAPONS, Spacer, Voyage
from solo.games.trader.specs import Fight
from solo.games.trader.stats import Ship, Stats
from solo.narration.lines import Line, system, table
from solo.narration.teller import Teller
from solo.story.conditions import Condition
from solo.words import joined

_VERDICTS = {"success": "A good run", "partial": "Still flying", "failure": "A bad run"}


def _skills(play: Voyage, person: Spacer) -> str:
    return ", ".join(f"{play.stats.skills[key].name} {n}" for key, n in person.sheet.skills.items())


def _accounts(play: Voyage) -> str:
    books = play.state.kit
    return f"{books.credits}k in hand, {books.debt}k owing, damage {books.damage}."


def introduce(teller: Teller) -> None:
    if not teller.play.player.sheet.voyages:
        teller.story("you-are", who=teller.play.player)


def sheet(teller: Teller, person: Spacer) -> list[Line]:
    own = person.sheet
    attributes = ", ".join(f"{name.capitalize()} {value}" for name, value in own.attributes.items())
    lines = [system(teller.full_name(person), "heading")]
    lines += [Line("story", teller.draw("portrait", who=person))] if person.squad else []
    lines.append(system(f"{attributes}, Fortune {own.fortune}{', hurt (-2)' * own.hurt}."))
    return [*lines, system(f"{_skills(teller.play, person)}. Anything else rolls an attribute.")]


def roster(teller: Teller) -> list[Line]:
    play: Voyage = teller.play
    ours = play.stats.ships[OUR_CLASS]
    rows = [
        f"  {p.name + ' (you)' * (p is play.player):<16} {p.sheet.station or 'aboard':<8} "
        f"{play.game.sketch(play, p)[1]}; Fortune {p.sheet.fortune}{', hurt' * p.sheet.hurt}"
        for p in play.party()
    ]
    about = f"{ours.name} class: {_numbers(ours)}. {_accounts(play)}"
    return [system(play.state.kit.ship, "heading"), *table(rows), system(about)]


def sum_up(teller: Teller, ended: MissionEnded) -> None:
    play: Voyage = teller.play
    teller.add("system", _VERDICTS[ended.result], "heading")
    teller.add("system", _accounts(play))
    if lost := [teller.full_name(play.people[who]) for who in play.state.run.fallen]:
        teller.add("system", f"Lost: {joined(lost)}.", "grave")
    teller.add("speech", teller.draw(f"bank.{ended.result}"))


def _numbers(ship: Ship) -> str:
    return f"Acceleration {ship.acceleration}, Handling {ship.handling}, Frame {ship.frame}"


def encounter(stats: Stats, fight: Fight, wording: Callable[[Condition], str]) -> str:
    parts = [
        f"{stats.ships[wave.kind].name}"
        + f" ×{wave.count}" * (wave.count > 1)
        + f" “{wave.name}”" * bool(wave.name)
        + f" to {wave.aim or stats.ships[wave.kind].aim}"
        + f" in sequence {wave.round}" * (wave.round > 1)
        + f" {wording(wave.when)}" * bool(wave.when)
        for wave in fight.ships
    ]
    parts += [fight.gap, *[f"{fight.start} start"] * (fight.start != "even")]
    parts += [f"talk ends it on {fight.parley}"] * bool(fight.parley)
    return "; ".join(parts + [f"last {fight.hold} sequences"] * bool(fight.hold))


def stat_blocks(content: Content[Stats]) -> list[tuple[str, list[str]]]:
    fights = (beat.fight for beat in content.story.beats.values() if isinstance(beat.fight, Fight))
    blocks = []
    for kind in dict.fromkeys(
        [OUR_CLASS, *(wave.kind for fight in fights for wave in fight.ships)]
    ):
        ship = content.stats.ships[kind]
        rows = [_numbers(ship) + f", Classic {ship.classic}" * bool(ship.classic)]
        if ship.scale == "fighter":
            rows.append(f"Score {ship.piloting}; out on an outcome above 5")
        else:
            rows += [f"Piloting {ship.piloting}, Guns {ship.guns}, Mind {ship.mind}"] * (
                kind != OUR_CLASS
            )
            rows.append(
                f"Weapon {WEAPONS[ship.scale]} ×{ship.batteries}; beaten at {BEATEN_AT[ship.scale]}"
            )
        blocks.append((f"{ship.name} ({ship.scale})", rows))
    return blocks
