"""What each enemy declares: its move, its victim, and the squares that it will hit."""

from solo.combat import ground, intents
from solo.combat.schema import Move
from solo.combat.state import Intent
from solo.games.brutal.events import Did
from solo.games.brutal.fight import attacks, psi
from solo.games.brutal.fight.orders import centre
from solo.games.brutal.fight.routes import Routes, pace
from solo.games.brutal.fight.state import (
    HARMLESS,
    Figure,
    GamePlay,
    Sight,
    fight_of,
    label,
    map_of,
    sheet_of,
    side,
    teams,
)
from solo.games.brutal.stats import Block, Stats
from solo.games.brutal.terrain import Cell, within

MOVES = {
    "close": "come nearer, and attack nobody this round",
    "strike": "reach one marine and attack; overwatch fires first if it has to move",
    "shoot": "fire twice at one marine, and at once if they move",
    "watch": "fire at the first two moves that marines make in its sight",
    "psi": "turn one marine's gun on another, or blast a mind",
    "shell": "burn the marked squares as the round ends, unless it is killed",
    "burrow": "go where nothing can hit it, and come out on anyone left in the marked squares",
    "flank": "go round unseen; if the fireteam stays put, attack it first next round, from behind",
    "call": "bring others as the round ends, unless it is killed",
    "wait": "stay where it is",
    "flee": "run for its own lines",
}
SITUATIONS = ("in-reach", "in-sight", "in-mind", "seen", "settled", *(f"with-{do}" for do in MOVES))
SHELL = 6  # inches across
SHELL_POWER = 3
_FLANK_GAP = 3  # squares

Prey = dict[str, list[Figure]]  # by kind of attack


def usual_moves(stats: Stats, block: Block) -> list[Move]:
    moves = [Move(do="close")]
    if block.talents or block.rolls_psi:
        moves.append(Move(do="psi", when=["in-mind"]))
    if any(key in stats.weapons and stats.weapons[key].ranges for key in block.kit):
        return [
            *moves,
            Move(do="shoot", when=["in-sight"]),
            Move(do="flank", when=["still", "not-in-sight"]),
        ]
    return [
        *moves,
        Move(do="strike", when=["in-reach"]),
        Move(do="flank", when=["still", "not-in-reach"]),
    ]


def declare(play: GamePlay, foe: Figure) -> Intent:
    if foe.asleep or foe.routed or not side(play, True):
        return Intent(do="flee" if foe.routed else "wait")
    prey = _prey(play, foe)
    sight, squad = Sight(play), side(play, True)
    facts = {
        "in-reach": prey["strike"],
        "in-sight": prey["shoot"],
        "in-mind": prey["psi"],
        "seen": not foe.hidden and any(sight.sees(each, each.cell, foe.cell) for each in squad),
        "settled": fight_of(play).still > 0,
    }
    true = [name for name, fact in facts.items() if fact]
    true += [f"with-{each.do}" for each in fight_of(play).intents.values()]
    return commit(play, foe, intents.next_move(play, foe.id, sheet_of(play, foe).block, true), prey)


def commit(play: GamePlay, foe: Figure, move: Move, prey: Prey | None = None) -> Intent:
    """If this move cannot be made, or it has got behind someone, it attacks or closes instead."""
    prey = prey or _prey(play, foe)
    targets = None if foe.behind else _aim(play, foe, move, prey)
    if targets is None:
        move = Move(do=next((do for do in prey if prey[do]), "close"))
        targets = _aim(play, foe, move, prey) or []
    if foe.hidden and move.do not in HARMLESS:
        foe.hidden = False
        if move.do in prey:
            play.emit(Did(label(foe), "springs"))
    return intents.intent_of(move, targets)


def _prey(play: GamePlay, foe: Figure) -> Prey:
    """Whom each kind of attack could reach this round, the likeliest victim first."""
    field, sight = fight_of(play), Sight(play)
    steps, stride = sight.terrain.steps_to(foe.cell), pace(play, foe)
    chosen = [key for intent in field.intents.values() for key in intent.targets[:1]]
    squad = sorted(
        side(play, True),
        key=lambda each: (
            bool(foe.behind) and each.team != foe.behind,
            steps.get(each.cell, 999) + chosen.count(each.id),
        ),
    )

    def reaches(marine: Figure) -> bool:
        gap = steps.get(marine.cell, 999) - 1
        if gap > 2 * stride or not field.shut:
            return gap <= 2 * stride
        cells, door = Routes(play).path(foe, foe.cell, marine.cell, gap, field.shut)
        return door is None or (
            door not in field.sealed and len(cells) < stride >= gap - len(cells)
        )

    seen = [each for each in squad if sight.sees(foe, foe.cell, each.cell)]
    armed = seen if attacks.ready_guns(play, foe) else []
    minds = seen if sheet_of(play, foe).talents else []
    return {
        "psi": [each for each in minds if psi.talent_against(play, foe, each)],
        "shoot": [each for each in armed if attacks.best_gun(play, foe, each)],
        "strike": [each for each in squad if reaches(each)],
    }


def _aim(play: GamePlay, foe: Figure, move: Move, prey: Prey) -> list[str] | None:
    """Its targets, or None if it cannot make this move now."""
    if move.do in prey:
        if not prey[move.do]:
            return None
        victim = prey[move.do][0]
        turned = move.do == "psi" and psi.talent_against(play, foe, victim) == "dominate"
        friend = psi.nearest_friend(play, victim) if turned else None
        return [victim.id, friend.id] if friend else [victim.id]
    if move.do == "watch":
        return [] if attacks.ready_guns(play, foe) else None
    if move.do in ("shell", "burrow", "flank"):
        return _mark(play, foe, move)
    return []


def _mark(play: GamePlay, foe: Figure, move: Move) -> list[str] | None:
    """These go for the fireteam that has stood longest, and only one of them for each team."""
    field, terrain = fight_of(play), map_of(play)
    taken = {key for intent in field.intents.values() for key in intent.targets}
    free = {team: members for team, members in teams(play).items() if team not in taken}
    if not free or (move.do == "burrow" and ground.held(play, "seal")):
        return None
    steps = terrain.steps_to(foe.cell)
    middles = {team: centre(members) for team, members in free.items()}
    order = sorted(free, key=lambda t: (-field.stood.get(t, 0), steps.get(middles[t], 999)))
    middle = middles[order[0]]
    if move.do == "shell":
        hit = order[: move.targets]
        foe.marked = [c for c in terrain.squares if any(within(middles[t], c, SHELL) for t in hit)]
        return hit
    if move.do == "burrow":
        foe.marked, foe.surfaces = [middle, *terrain.graph[middle]], middle
    else:
        foe.surfaces = far_side(play, middle, foe.cell)
    return order[:1]


def far_side(play: GamePlay, middle: Cell, source: Cell, gap: int = _FLANK_GAP) -> Cell:
    """A square about `gap` from here, clear of the squad, and as far from `source` as can be."""
    terrain, field = map_of(play), fight_of(play)
    away, squad = terrain.steps_to(source), [terrain.steps_to(f.cell) for f in side(play, True)]
    near = [c for c in terrain.near(middle, gap + 2) if c not in field.shut]
    return max(
        near,
        key=lambda c: (min(gap - 1, *(steps.get(c, 0) for steps in squad)), away.get(c, 0), c),
    )
