"""Service records: sheets, the roster, the casualty list, and blocks for an outline."""

from collections.abc import Callable

from solo.engine.content import Content
from solo.engine.events import MissionEnded
from solo.games.brutal.field import Sortie
from solo.games.brutal.sheet import Marine, attack_adj
from solo.games.brutal.specs import Fight
from solo.games.brutal.stats import Stats
from solo.narration.lines import Line, system, table
from solo.narration.teller import Teller
from solo.story.conditions import Condition
from solo.words import counted, joined

_VERDICTS = {
    "success": "Objective achieved",
    "partial": "Objective revised",
    "failure": "Objective withdrawn",
}
_ORDERS = {
    "advance": "advancing",
    "hold": "holding",
    "cover": "in cover",
    "door": "at the door",
    "go": "moving",
    "run": "running",
}


def status(play: Sortie) -> list[str]:
    sheet, squad = play.player.sheet, len(play.squad())
    parts = [
        f"{play.player.name} {sheet.hp}/{sheet.most_hp}",
        f"squad {squad}/{squad + len(play.state.run.fallen)}",
    ]
    return parts + ([_ORDERS[play.state.fight.order]] if play.state.fight else [])


def _ratings(abilities: dict[str, int]) -> str:
    return " ".join(f"{key.upper()} {value}" for key, value in abilities.items())


def sheet(teller: Teller, person: Marine) -> list[Line]:
    play: Sortie = teller.play
    own, stats = person.sheet, play.stats
    # An android's file says what its makers want it to.
    passing = own.secret and person is not play.player
    abilities = stats.races["nex-6a"].abilities if passing else own.abilities
    lines = [
        system(teller.full_name(person), "heading"),
        system(f"{play.game.sketch(play, person)[1]}, {own.xp} XP."),
    ]
    lines.append(system(_ratings(abilities)))
    if not passing:
        ranged, melee = attack_adj(stats, own, True), attack_adj(stats, own, False)
        lines.append(system(f"Attack Adj {ranged} ranged, {melee} melee."))
    lines += [system(f"Psi: {joined(own.talents)}.")] * bool(own.talents)
    kit = [
        stats.item_name(key) + f" ×{own.kit.count(key)}" * (own.kit.count(key) > 1)
        for key in dict.fromkeys(own.kit)
    ]
    return [*lines, system(f"Carries: {joined(kit) or 'nothing'}.")]


def roster(teller: Teller) -> list[Line]:
    play: Sortie = teller.play
    sketches = ((play.game.sketch(play, person), person) for person in play.party())
    rows = [
        f"  {name + ' (you)' * (person is play.player):<26} {about}"
        for (name, about), person in sketches
    ]
    return [
        system("The squad", "heading"),
        *table(rows),
        system(f"{play.state.kit.credits} credits."),
    ]


def sum_up(teller: Teller, ended: MissionEnded) -> None:
    play: Sortie = teller.play
    teller.add("system", _VERDICTS[ended.result], "heading")
    teller.add("system", f"{counted(len(play.squad()), 'marine')} still on the strength.")
    if lost := [play.people[who].name for who in play.state.run.fallen]:
        teller.add("system", f"Expended: {joined(lost)}.", "grave")
    teller.add("speech", teller.draw(f"bulletin.{ended.result}"))


def encounter(stats: Stats, fight: Fight, wording: Callable[[Condition], str]) -> str:
    parts = [
        f"{stats.blocks[wave.kind].name} ×{wave.count} at {wave.enter.upper()}"
        + ", hidden" * wave.hidden
        + f" in round {wave.round}" * (wave.round > 1)
        + f" {wording(wave.when)}" * bool(wave.when)
        for wave in fight.foes
    ]
    parts += [f"{letter.upper()} is {name}" for letter, name in fight.marks.items()]
    aims = {
        "reach ": fight.reach.upper(),
        "the way out is ": fight.exit.upper(),
        "rounds to hold: ": fight.hold,
        "rounds for a shuttle: ": fight.shuttle,
    }
    parts += [f"{text}{value}" for text, value in aims.items() if value]
    if task := fight.task:
        test = f"{task.ability.upper()} vs {task.vs}d"
        parts.append(f"{task.do} at {task.place.upper()} with {task.need} successes on {test}")
    for whose, each in (("support", fight.support), ("their support", fight.enemy_support)):
        parts += (
            [f"{whose}: {stats.support[each.kind].name} ×{each.uses} {wording(each.when)}".rstrip()]
            if each
            else []
        )
    return "; ".join(parts + [word for word in ("dark", "unaware") if getattr(fight, word)])


def stat_blocks(content: Content[Stats]) -> list[tuple[str, list[str]]]:
    stats = content.stats
    fights = (beat.fight for beat in content.story.beats.values() if isinstance(beat.fight, Fight))
    kinds = [wave.kind for fight in fights for wave in fight.foes]
    kinds += [role.new for role in content.mission.cast.values() if role.new]
    blocks = []
    for block in (stats.blocks[kind] for kind in dict.fromkeys(kinds)):
        race = stats.races[block.race]
        rows = [
            f'{_ratings(race.abilities | block.abilities)} SP {race.speed}" DV {race.dark_vision}"'
        ]
        skin = f"{race.skin}d{'*' * bool(race.skin_burn)}"
        rows.append(f"Natural Attack & Defense: skin {skin}, attack {race.fists}d")
        rows += [f"Special Ability: {', '.join([*race.traits, *block.talents])}"] * bool(
            race.traits or block.talents
        )
        rated = {key: f" {each.rating}d" for key, each in stats.weapons.items()}
        rated |= {key: f" {each.rating}d" for key, each in stats.armour.items()}
        kit = (stats.item_name(key) + rated.get(key, "") for key in block.kit)
        blocks.append((block.name, rows + [f"Carries: {', '.join(kit)}"] * bool(block.kit)))
    return blocks
