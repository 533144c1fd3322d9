"""`who`: everyone met, or one person's history with the squad."""

from solo.engine import acquaintance
from solo.engine.state import AnyPerson
from solo.errors import SoloError, suggest
from solo.freeplay import strangers
from solo.narration.lines import Line, system
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.story.conditions import BONDS
from solo.words import capital, joined, slug


def names(now: Position) -> dict[str, str]:
    """The name of everyone in the world, by key."""
    nodes, people = now.state.world.nodes.items(), now.state.people
    return {k: people[k].name if k in people else n.name for k, n in nodes if n.kind == "person"}


def who(timeline: Timeline, text: str) -> list[Line]:
    now, wanted = timeline.now, slug(text)
    if not wanted:
        return _everyone(now)
    known = {slug(name): key for key, name in names(now).items()}
    begun = (key for name, key in reversed(known.items()) if f"-{wanted}" in f"-{name}")
    if (key := known.get(wanted) or next(begun, None)) is None:
        raise SoloError(f"You have met nobody called '{text[:40]}'.{suggest(text, known)}")
    return _history(now, key)


def _everyone(now: Position) -> list[Line]:
    groups: dict[str, list[str]] = {"Here": [], "Met": [], "Dead": []}
    for key, name in names(now).items():
        node, person = now.state.world.nodes[key], now.state.people.get(key)
        group = "Dead" if node.dead else "Here" if person and person.here else "Met"
        about = "you" if key == now.state.player else node.about if group != "Dead" else ""
        groups[group].append(f"{name} ({about})" if about else name)
    lines = [system("; ".join(found), lead=lead) for lead, found in groups.items() if found]
    return [*lines, system("`who NAME` gives anyone's history.")]


def _history(now: Position, key: str) -> list[Line]:
    world, called = now.state.world, names(now)
    node, person, graph = world.nodes[key], now.state.people.get(key), world.graph()
    # Someone whom the mission gives a single name, such as Auntie, goes by that alone.
    one_name = any(role.name == called[key] for role in now.content.mission.cast.values())
    title = now.teller().full_name(person) if person and not one_name else capital(called[key])
    lines = [system(title, "heading")]
    about = [capital(node.about), *(_described(now, person) if person else [])]
    if any(about):
        lines.append(system(" ".join(f"{each.rstrip('.')}." for each in about if each)))
    edges = [*graph.out_edges(key, keys=True), *graph.in_edges(key, keys=True)]
    if places := [world.nodes[to].name for _, to, relation in edges if relation == "visited"]:
        lines.append(system(joined(list(dict.fromkeys(places))), lead="In"))
    ties = (f"{called[a]} {r} {called[b]}." for a, b, r in edges if r in BONDS and r != "knew")
    if text := " ".join(ties):
        lines.append(system(text, lead="Ties"))
    if want := strangers.want(now.play, key):
        lines.append(system(capital(want), lead="Wants"))
    name = f"-{slug(called[key])}"
    facts = acquaintance.facts(now.play)
    lines += [system(fact, lead="Known") for fact in facts if name in f"-{slug(fact)}"]
    return lines + [system(deed, lead="Past") for deed in node.history]


def _described(now: Position, person: AnyPerson) -> list[str]:
    if person.standing == "dead":
        return ["Dead"]
    teller, about = now.teller(), now.content.game.describe_person(now.play, person)[1]
    where = {"here": "With you", "away": "Not with the squad", "taken": "Taken"}[person.standing]
    found = [f"{where}: {about}"]
    if person.id != now.state.player:
        found += [
            teller.fill(f"{{who}} {{who.{form}}}", who=person)
            for form in ("manner", "habit", "history")
            if teller.own_table(person, form)
        ]
    return found
