"""The board that each round shows, and the status bar."""

from solo.games.empire.fight.damage_codes import OBJECTS, PEOPLE
from solo.games.empire.fight.state import GamePlay, armour_class, enemies, fight_spec
from solo.games.empire.sheet import TRAITOR, Body
from solo.games.empire.stats import Gear
from solo.narration.lines import bar
from solo.words import capital, counted


def health(body: Body) -> str:
    notes = [(OBJECTS if body.machine else PEOPLE)[body.stage]] if body.stage else []
    notes += (["stunned"] if body.stunned else []) + (
        ["Snafued"] if body.shaken and not body.stage else []
    )
    return ", ".join(notes) or "Okay"


def effects(play: GamePlay, gear: Gear) -> str:
    names = {key: skill.brief for key, skill in play.stats.skills.items()} | play.stats.attributes
    found = [f"{amount:+} {names[key]}" for key, amount in gear.aids.items()]
    found += ([f"{gear.ac:+} AC"] if gear.ac else []) + (
        [f"DR {gear.armour}"] if gear.armour else []
    )
    found += ([f"{gear.credits} credits"] if gear.credits else []) + ["+1 clone"] * gear.clones
    return ", ".join(found + (["illegal"] if gear.illegal else []))


def board(play: GamePlay, plain: bool) -> list[str]:
    field = play.state.fight
    if field is None:
        return []
    rows = []
    for foe in [*enemies(play), *filter(None, [field.ride])]:
        state = health(foe) + (", in cover" if foe.cover else "")
        key, ac = "you" if foe is field.ride else foe.id, armour_class(play, foe.id)
        if plain:
            rows.append(f"  {foe.name} {key}: {state}, AC {ac}.")
        else:
            rows.append(
                f"  {key:<3} {foe.name:<20} {bar(max(0, 5 - foe.stage), 5, '█░')}  AC {ac}  {state}"
            )
    fight, notes = fight_spec(play), []
    if fight.task:
        notes.append(f"{capital(fight.task.do)}: {field.progress} of {fight.task.need}")
    if last := fight.hold or fight.limit:
        notes.append(f"{counted(last - max(1, field.round) + 1, 'round')} left")
    hurt = (p for p in play.party() if p is not play.player and p.sheet.hurt)
    notes += [f"{person.name} {health(person.sheet)}" for person in hurt]
    return rows + (["  " + " · ".join(notes)] if notes else [])


def status(play: GamePlay) -> list[str]:
    sheet = play.player.sheet
    parts = [f"{play.player.name} {health(sheet)}", counted(sheet.clones, "clone")]
    parts.append(f"{sheet.teamwork} TW")
    return parts + (
        [f"Treason {bar(min(TRAITOR, sheet.treason), TRAITOR)}"] if sheet.treason else []
    )
