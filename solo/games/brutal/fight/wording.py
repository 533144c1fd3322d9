"""Names for enemies, places and ground, as a plan's label and its hint give them."""

from collections.abc import Sequence

from solo.combat.schema import Feature
from solo.games.brutal.fight.harm import BARRICADE
from solo.games.brutal.fight.state import Figure, GamePlay, fight_spec, name_of, sheet_of, tag
from solo.narration.fights import arrivals
from solo.words import joined, plural_of, slug, spelled

ONCE = "Once"

# A label, and what its odds are for.
TALENTS = {
    "oneness": ("heal by psi", "it takes"),
    "sense": ("sense the living", "it takes"),
    "dominate": ("turn {} on its own side", "stops it"),
    "blast": ("psi-blast {}", "d6 through armour"),
}


def ids(play: GamePlay, foes: Sequence[Figure], between: str = "") -> str:
    tags = [tag(play, foe) for foe in foes]
    if between:
        return between.join(tags)
    return joined(tags) if len(tags) < 4 else spelled(len(tags))


def by_number(foe: Figure) -> tuple[int, str]:
    return len(foe.id), foe.id


def few(items: Sequence[str], most: int) -> str:
    return ", ".join(items[:most]) + (f" +{len(items) - most}" if items[most:] else "")


def pack_name(play: GamePlay, pack: Sequence[Figure]) -> str:
    if len(pack) == 1:
        return name_of(play, pack[0])
    name = play.stats.blocks[sheet_of(play, pack[0]).block].name
    return f"{plural_of(name)} {ids(play, sorted(pack[:3], key=by_number), ' ')}"


def mark_name(play: GamePlay, letter: str) -> str:
    return fight_spec(play).marks.get(letter.lower(), f"mark {letter.upper()}")


def mark_word(play: GamePlay, letter: str) -> str:
    return slug(mark_name(play, letter)).removeprefix("the-")


def ground_claim(play: GamePlay, feature: Feature, stopped: Sequence[Figure]) -> str:
    if stopped:
        return f"{'holds up' if feature.use == 'block' else 'stops'} {ids(play, stopped)}"
    if feature.use == "cover":
        return f"+{feature.power or BARRICADE}d defence"
    return "+1d to hit" if feature.use == "light" else "it works"


def ground_price(play: GamePlay, feature: Feature) -> str:
    price = {
        "cover": "Until a team moves",
        "light": "For the whole fight",
        "seal": "No burrowing after",
    }.get(feature.use, ONCE)
    if feature.brings:
        price += f"; draws {arrivals(play, [feature.brings])}"
    return f"{price}."
