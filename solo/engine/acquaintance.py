"""Keeps the world true as people meet, die and learn things."""

from itertools import combinations

from solo.engine.events import Gained, Learned, Mourned, Remembered, Tied
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.story.conditions import Bond
from solo.story.mission import Entry
from solo.tables import template
from solo.world.graph import MOST, SQUAD, Kind, Node, Relation

SQUADS: dict[Kind, Relation] = {"fact": "knows", "thing": "holds", "place": "visited"}


def plain(play: AnyPlay, text: str) -> str:
    """A mission's text with its details and names filled in, to outlast the mission."""
    run, words = play.state.run, ""
    for piece in template.parse(text):
        if isinstance(piece, str):
            words += piece
        elif piece.role in run.roles or piece.role == "you":
            person = play.people[run.roles.get(piece.role, play.state.player)]
            words += person.name + ("'s" if piece.form == "'s" else "")
        else:
            words += run.details.get(piece.role or piece.table, piece.written)
    return words


def where(play: AnyPlay) -> str:
    """The present scene and mission, for someone's history."""
    run, mission = play.state.run, play.content.mission.title
    scene = next(reversed(play.state.notebook.scenes), "")
    if not scene and run.scene:
        scene = plain(play, play.content.story.scene(run.scene).title)
    return f"{scene}, {mission}" if scene else mission


def meet(play: AnyPlay, *strangers: AnyPerson) -> None:
    """Everyone present comes to know each other, and these others."""
    world, run = play.state.world, play.state.run
    company = [*play.party(), *(each for each in strangers if each.standing == "away")]
    if all(person.id in run.company for person in company):
        return
    run.company = [person.id for person in company]
    mission = f"place:mission-{play.state.campaign.count if play.state.campaign else 0}"
    if mission not in world.nodes:
        world.add(mission, Node("place", play.content.mission.title))
    for person in company:
        introduce(play, person)
        world.tie(person.id, "visited", mission)
    for earlier, later in combinations(company, 2):
        world.tie(later.id, "knew", earlier.id)


def introduce(play: AnyPlay, person: AnyPerson, about: str = "") -> None:
    """Puts someone in the world, or moves them to its newest end."""
    world, roles = play.state.world, play.state.run.roles
    seems = (r.seems for key, r in play.content.mission.cast.items() if roles.get(key) == person.id)
    node = world.nodes.get(person.id) or Node("person", person.name)
    if not node.history and not person.squad:
        node.history.append(f"First met: {where(play)}.")
    node.name, node.about = person.name, about or plain(play, next(seems, "")) or node.about
    world.add(person.id, node)


def knew(play: AnyPlay, one: str, other: str) -> bool:
    return play.state.world.tied(one, "knew", other)


def record_loss(play: AnyPlay, person: AnyPerson) -> None:
    world = play.state.world
    if person.id not in world.nodes:
        return
    world.nodes[person.id].dead = person.standing == "dead"
    if person.standing in ("dead", "taken"):
        how = "Died" if person.standing == "dead" else "Taken"
        place = play.content.mission.title if play.state.run.ending else where(play)
        world.record(person.id, f"{how}: {place}.")


def mourn(play: AnyPlay) -> None:
    """Those who loved, owed or were saved by someone who has just died say so, once."""
    world, run = play.state.world, play.state.run
    parts = {who for role, who in run.roles.items() if role != "late"}
    for dead in (p.id for p in play.people.values() if p.standing == "dead"):
        if f"mourned {dead}" in run.used or (dead not in run.fallen and dead not in parts):
            continue
        run.used.append(f"mourned {dead}")
        for mourner in (p.id for p in play.party() if p is not play.player):
            if bond := bond_with(play, mourner, dead):
                play.emit(Mourned(mourner, dead, bond))
                world.record(mourner, f"Mourned {play.people[dead].name}.")
                break


def bond_with(play: AnyPlay, who: str, other: str) -> Bond | None:
    """The strongest thing that one person feels for another. `saved` means that they were saved."""
    world = play.state.world
    bonds: tuple[Bond, ...] = ("loves", "saved", "hates", "betrayed", "owes", "trusts")
    for bond in bonds:
        source, target = (other, who) if bond in ("saved", "betrayed") else (who, other)
        if world.tied(source, bond, target):
            return bond
    return None


def tie(play: AnyPlay, one: AnyPerson, bond: Bond, other: AnyPerson, made: bool = True) -> None:
    world = play.state.world
    for person in (one, other):
        if person.id not in world.nodes:
            introduce(play, person)
    if (world.tie if made else world.untie)(one.id, bond, other.id):
        play.emit(Tied(one.id, bond, other.id, made))
        if made and bond in ("saved", "betrayed"):
            world.record(one.id, f"{bond.capitalize()} {other.name}: {where(play)}.")


def acquire(play: AnyPlay, kind: Kind, entry: Entry, trifle: bool = False) -> None:
    """The squad learns a fact, gains a thing or visits a place. The entry's text is final."""
    world, key = play.state.world, f"{kind}:{entry.key}"
    if world.tied(SQUAD, SQUADS[kind], key):
        return
    if kind == "thing" and len(held := world.of_squad("holds")) >= MOST[kind]:
        drop(play, min(held, key=lambda each: not held[each].trifle).removeprefix("thing:"))
    world.add(key, Node(kind, entry.text, where(play), trifle=trifle))
    world.tie(SQUAD, SQUADS[kind], key)
    if kind != "place":
        play.emit(Learned(entry.text) if kind == "fact" else Gained(entry.text, True))


def has(play: AnyPlay, kind: Kind, name: str) -> bool:
    return play.state.world.tied(SQUAD, SQUADS[kind], f"{kind}:{name}")


def drop(play: AnyPlay, name: str) -> None:
    if has(play, "thing", name):
        play.emit(Gained(play.state.world.nodes[f"thing:{name}"].name, False))
        play.state.world.remove(f"thing:{name}")


def remember(play: AnyPlay, kept: list[str], spent: list[str]) -> None:
    """A campaign's memories are facts too, named by their keys in `campaign.yaml`."""
    if (record := play.state.campaign) is None:
        return
    world = play.state.world
    for memory in (memory for memory in kept if memory not in record.memories):
        play.emit(Remembered(memory))
        world.add(f"fact:{memory}", Node("fact", memory))
        world.tie(SQUAD, "knows", f"fact:{memory}")
    for memory in spent:
        world.remove(f"fact:{memory}")
    record.memories = sorted({*record.memories, *kept}.difference(spent))


def facts(play: AnyPlay) -> list[str]:
    """All that the squad knows, in words, the oldest first."""
    worded, record = play.content.campaign.memories, play.state.campaign
    memories = record.memories if record else []
    learned = (node.name for node in play.state.world.of_squad("knows").values())
    names = dict.fromkeys((*memories, *learned))  # a memory outlasts the world's limit
    return [worded.get(name, name) for name in names if name in worded or name not in memories]
