"""For a table of people: a sheet for each, and fights to suit their number."""

from itertools import count

from msgspec import structs

from solo.combat.rules import rules_of
from solo.combat.schema import Fight, Wave
from solo.engine.content import AnyContent
from solo.library.start_options import StartOptions
from solo.narration.lines import Line, system
from solo.session.position import Position

FOR_A_PLAYER = "on-a-sheet"


def sheets(content: AnyContent, seed: str, players: int) -> list[list[Line]]:
    """The seed's squad, and then other seeds' if there are more players than that."""
    found, taken = list[list[Line]](), set[str]()
    rules = [system(topic.ours) for topic in filter(None, [content.topics.get(FOR_A_PLAYER)])]
    for attempt in count():
        now = Position.opening(
            content, StartOptions(target=content.id, seed=seed + " again" * attempt)
        )
        for person in [each for each in now.state.people.values() if each.squad]:
            now.state.player = person.id  # a sheet is complete only for its own player
            if not {person.name, person.given} & taken:
                taken |= {person.name, person.given} - {""}
                found.append([*now.reporter.sheet(now.teller(), person), *rules])
            if len(found) == players:
                return found
    raise AssertionError("the count never ends")


def scaled(content: AnyContent, fight: Fight, share: float) -> list[Wave]:
    """The fight's waves with this share of their enemies. Fractions carry on, and a boss stays."""
    kinds, owed, found = rules_of(content.game).kinds(content.stats), 0.5, list[Wave]()
    for wave in fight.waves():
        owed += 0 if kinds[wave.kind].phases else wave.count * share
        number = wave.count if kinds[wave.kind].phases else max(int(owed), int(not found))
        owed -= 0 if kinds[wave.kind].phases else number
        found += [structs.replace(wave, count=number)] if number else []
    return found
