"""Using the ground: the roll that it takes, whom it catches, and whom it stops."""

from solo.combat import ground
from solo.combat.schema import Feature
from solo.games.brutal.checks import contest
from solo.games.brutal.events import Did
from solo.games.brutal.fight import support
from solo.games.brutal.fight.harm import strike
from solo.games.brutal.fight.state import (
    OUT_OF_REACH,
    Figure,
    GamePlay,
    edge_of,
    fight_of,
    known_foes,
    map_of,
    move_of,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import ability, attack_adj
from solo.games.brutal.terrain import INCHES, inches

GROUND_BLAST = 7  # dice, unless the feature gives its power
BLAST_REACH = 2 * INCHES


def ground_dice(play: GamePlay, figure: Figure, feature: Feature) -> tuple[str, int, int]:
    """The ability that using it takes, this marine's dice, and the dice to beat."""
    sheet = sheet_of(play, figure)
    if feature.use == "blast":
        return "cb", attack_adj(play.stats, sheet, True) + edge_of(play), COMPLEXITY + 1
    key = "in" if feature.use in ("light", "seal") else "st"
    return key, ability(play.stats, sheet, key) + edge_of(play), COMPLEXITY


def in_blast(play: GamePlay, feature: Feature) -> list[Figure]:
    """The enemies round its mark; or, if it has none, round the thickest of them."""
    foes = [foe for foe in known_foes(play) if move_of(play, foe) not in OUT_OF_REACH]
    middle = map_of(play).marks.get(feature.where.upper()) or support.thickest(foes)
    return [foe for foe in foes if middle and inches(foe.cell, middle) <= BLAST_REACH]


def stopped_by(play: GamePlay, feature: Feature) -> list[Figure]:
    """Those whose move it would end."""
    moves = {"block": ("close", "strike"), "seal": OUT_OF_REACH}.get(feature.use, ())
    squad = side(play, True)
    return [
        foe
        for foe in side(play, False)
        if move_of(play, foe) in moves
        and (feature.use == "seal" or all(inches(foe.cell, f.cell) > INCHES for f in squad))
    ]


def use(play: GamePlay, figure: Figure, key: str) -> bool:
    feature = ground.feature(play, key)
    if contest(play, figure.id, *ground_dice(play, figure, feature), "ground") <= 0:
        play.emit(Did(figure.id, "fumbles"))
        return False
    ground.use(play, key, hold=feature.use in ("cover", "light", "seal"))
    for foe in stopped_by(play, feature):
        del fight_of(play).intents[foe.id]
    for foe in in_blast(play, feature) if feature.use == "blast" else ():
        if foe in fight_of(play).figures:
            power, against = feature.power or GROUND_BLAST, sheet_of(play, foe).abilities["cn"]
            strike(play, figure, foe, feature.name, power, against, power, "blast")
    return True
