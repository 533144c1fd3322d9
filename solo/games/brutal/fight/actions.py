"""Does a job: USE TECH, medicine, the ground, a burst, or calling down fire."""

from solo.combat import ground
from solo.combat.events import Unperformed
from solo.combat.schema import Feature
from solo.games.brutal.checks import contest, test
from solo.games.brutal.events import Did, Worked
from solo.games.brutal.fight import attacks, blasts, movement, psi, support
from solo.games.brutal.fight.doors import way_in
from solo.games.brutal.fight.harm import heal
from solo.games.brutal.fight.routes import Routes
from solo.games.brutal.fight.state import (
    OUT_OF_REACH,
    SENSOR_RANGE,
    Figure,
    GamePlay,
    Job,
    Sight,
    Turret,
    edge_of,
    fight_of,
    fight_spec,
    figure_of,
    known_foes,
    label,
    map_of,
    move_of,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import ability, attack_adj, has
from solo.games.brutal.terrain import INCHES, Cell, inches

MED_KIT = 4
APDE = 4
LIFE_SENSOR = 4  # dice added to spotting
MEDIC_RALLY = 2
GROUND_BLAST = 7  # dice, unless the feature gives its power
BLAST_REACH = 2 * INCHES


def do(play: GamePlay, job: Job) -> bool:
    """Whether its roll succeeded. One that has no roll always does."""
    figure, target = figure_of(play, job.who), figure_of(play, job.target)
    if figure is None:
        return False
    tries, figure.actions = figure.actions, 0
    if job.target and job.deed != "use" and target is None:
        play.emit(Unperformed(job.who, "does nothing: the target is already gone."))
        return False
    match job.deed:
        case "lob":
            return blasts.lob(play, figure, job.item, job.cell or figure.cell)
        case "game-over":
            attacks.game_over(play, figure)
        case "kata":
            figure.kata, figure.actions = True, 1
            play.emit(Did(figure.id, "kata"))
        case "heal" | "rally" if target:
            return any(tend(play, figure, target, job.deed == "rally") for _ in range(tries))
        case "oneness" | "sense" | "dominate" | "blast":
            victim = psi.nearest_friend(play, target) if target else None
            return any(
                psi.use(play, figure, job.deed, target or figure, victim) for _ in range(tries)
            )
        case "support" | "adjust":
            return support.call(play, figure, tries, job.deed == "adjust")
        case "mine" | "minefield":
            _lay(play, figure, job.item)
        case "use":
            return _use_ground(play, figure, job.target)
        case _:
            return _tech(play, figure, job, tries)
    return True


def use_tech(play: GamePlay, figure: Figure, complexity: int = COMPLEXITY) -> bool:
    return test(play, figure, "in", complexity, "tech") > 0


def tend(play: GamePlay, figure: Figure, patient: Figure, rallying: bool) -> bool:
    medic = has(play.stats, sheet_of(play, figure), "medic")
    if rallying:
        if test(play, figure, "wp", COMPLEXITY, "rally", MEDIC_RALLY if medic else 0) <= 0:
            return False
        patient.routed = False
        play.emit(Did(label(patient), "rallied"))
        return True
    if not (medic or use_tech(play, figure, MED_KIT)):
        return False
    amount = sum(play.roll(1 if medic else 2, 6, figure.id, "the hit points healed"))
    heal(play, sheet_of(play, patient), label(patient), label(figure), amount)
    return True


def ahead(play: GamePlay, squares: int = 1) -> Cell:
    """This far in front of the squad, on the way to where the enemy is or will come from."""
    squad, terrain = side(play, True), map_of(play)
    goal = way_in(play) or squad[0].cell
    cell = min((each.cell for each in squad), key=lambda cell: terrain.steps_to(goal)[cell])
    for _ in range(squares):
        cell = next(iter(terrain.toward(cell, goal)), cell)
    return cell


def _lay(play: GamePlay, figure: Figure, item: str) -> None:
    field = fight_of(play)
    sheet_of(play, figure).kit.remove(item)
    if item == "minefield":
        field.minefield += map_of(play).near(ahead(play, 3), 1)
    else:
        field.mines.append((ahead(play), item))
    play.emit(Did(label(figure), "lays-mine"))


def _tech(play: GamePlay, figure: Figure, job: Job, tries: int) -> bool:
    field, who = fight_of(play), label(figure)
    if job.deed == "door" and job.cell:
        movement.walk(play, Routes(play), figure, job.cell, 2, short=1)
        if inches(figure.cell, job.cell) > INCHES or figure not in field.figures:
            play.emit(Unperformed(who, "does not get as far as the door."))
            return False
        field.shut = sorted({*field.shut, job.cell})
    complexity = APDE if job.deed == "apde" else COMPLEXITY
    if not any(use_tech(play, figure, complexity) for _ in range(tries)):
        play.emit(Did(who, "fumbles"))
        return False
    if job.deed == "sensor":
        psi.unmask(play, figure, SENSOR_RANGE)
    elif job.deed == "scan":
        spot(play, figure, LIFE_SENSOR)
        play.emit(Did(who, "senses"))
    elif job.deed == "door" and job.cell:
        field.sealed.append(job.cell)
        play.emit(Did(who, "seals"))
    elif job.deed == "detonate":
        for mine in [mine for mine in field.mines if mine[0] == job.cell]:
            blasts.detonate(play, mine)
    elif job.deed == "apde":
        sheet_of(play, figure).kit.remove("apde")
        field.turrets.append(emplaced(play, ahead(play)))
        play.emit(Did(who, "deploys"))
    elif job.deed == "cancel" and field.support:
        field.support.stage = "cancelled"
        play.emit(Did(who, "cancels"))
    elif job.deed == "shuttle":
        field.shuttle = field.round + (fight_spec(play).shuttle or 0)
        play.emit(Did(who, "shuttle"))
    return True


def spot(play: GamePlay, figure: Figure, bonus: int = 0) -> None:
    """NT against the CN of each hider in sight."""
    sight = Sight(play)
    for foe in side(play, False):
        if foe.hidden and sight.sees(figure, figure.cell, foe.cell):
            against = sheet_of(play, foe).abilities["cn"]
            foe.hidden = test(play, figure, "nt", against, "spot", bonus) <= 0


def emplaced(play: GamePlay, cell: Cell) -> Turret:
    """An APDE with its back to the squad."""
    home, goal = map_of(play).marks["@"], map_of(play).marks.get("N", cell)
    dx, dy = goal[0] - home[0], goal[1] - home[1]
    return Turret(
        cell, ((dx > 0) - (dx < 0), 0) if abs(dx) >= abs(dy) else (0, (dy > 0) - (dy < 0))
    )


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


def _use_ground(play: GamePlay, figure: Figure, key: str) -> bool:
    feature = ground.feature(play, key)
    if contest(play, figure.id, *ground_dice(play, figure, feature), "ground") <= 0:
        play.emit(Did(figure.id, "fumbles"))
        return False
    ground.use(play, key, hold=feature.use in ("cover", "light", "seal"))
    for foe in stopped_by(play, feature):
        del fight_of(play).intents[foe.id]
    for foe in in_blast(play, feature) if feature.use == "blast" else ():
        if foe in fight_of(play).figures:
            blasts.beneath_armour(play, figure, foe, feature.name, feature.power or GROUND_BLAST)
    return True


def work(play: GamePlay, figure: Figure) -> None:
    field, task = fight_of(play), fight_spec(play).task
    assert task
    if test(play, figure, task.ability, task.vs, "task", edge_of(play)) > 0:
        field.progress += 1
        play.emit(Worked(label(figure), field.progress, task.need))
