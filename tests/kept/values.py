"""What a kept save must still hold, as plain values.

A released format's values.json is never rewritten. When the code renames something, change how
it is read here, so that the same values come out.
"""

from hashlib import blake2b

from msgspec import Struct, structs

from solo.session.history import transcript


def plain(value):
    if isinstance(value, Struct):
        return {key: plain(each) for key, each in structs.asdict(value).items()}
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def enemies(now):
    fight = now.state.fight
    if fight is None:
        return {}
    match now.content.game.id:
        case "troopers":
            return {bug.name: [bug.hits, bug.range] for bug in fight.bugs}
        case "empire":
            return {foe.name: foe.stage for foe in fight.foes}
        case "trader":
            return {ship.name: ship.points for ship in (fight.ours, *fight.foes)}
    return {each.name: [each.sheet.hp, *each.cell] for each in fight.figures if each.sheet}


def values(timeline):
    now, state = timeline.now, timeline.now.state
    text = [line.text for lines in transcript(timeline.save) for line in lines]
    return {
        "turn": now.number,
        "mission": state.run.mission,
        "scene": state.run.scene,
        "flags": state.run.flags,
        "clocks": state.run.clocks,
        "player": state.player,
        "people": plain(state.people),
        "supplies": plain(state.supplies),
        "campaign": plain(state.campaign),
        "lists": plain(state.notebook),
        "enemies": enemies(now),
        "branches": len(timeline.save.tips()),
        "last lines": text[-3:],
        "all text": blake2b("\n".join(text).encode(), digest_size=8).hexdigest(),
    }


def assert_holds(found, kept, path="save"):
    """A later release may add to a record, but may not change or drop what is in it."""
    if isinstance(kept, dict):
        for key, value in kept.items():
            assert_holds(found[key], value, f"{path}.{key}")
    else:
        assert found == kept, path
