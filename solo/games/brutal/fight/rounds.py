"""A fight on a map: setting it out, the ten segments of a round, and how it ends."""

from typing import Literal

from solo.engine import cast
from solo.engine.conditions import holds
from solo.engine.scenes import conclude
from solo.engine.standing_orders import directed
from solo.engine.step import Step
from solo.games.brutal import events
from solo.games.brutal.checks import test
from solo.games.brutal.creation import sheet_for
from solo.games.brutal.fight import actions, attacks, blasts
from solo.games.brutal.fight.harm import heal, horror
from solo.games.brutal.fight.menu import Turn, stragglers
from solo.games.brutal.fight.state import (
    CROWD,
    FightState,
    Figure,
    GamePlay,
    Strike,
    fight_of,
    fight_spec,
    ground,
    known_foes,
    label,
    mark,
    sheet_of,
    side,
)
from solo.games.brutal.fight.tactics import Act
from solo.games.brutal.schema import COMPLEXITY, Allowance, Fight
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import MINE, SHUT, START, TURRET, Cell, inches

SEGMENTS = 10


def start(play: GamePlay, fight: Fight, at: str) -> None:
    waves = [index for index, wave in enumerate(fight.foes) if holds(play, wave.when)]
    field = play.state.fight = FightState(at=at, waves=waves)
    terrain = ground(play)
    field.shut = terrain.signs(SHUT)
    field.mines = [(cell, f"{fight.mines}-mine") for cell in terrain.signs(MINE)]
    field.turrets = [actions.emplaced(play, cell) for cell in terrain.signs(TURRET)]
    field.support, field.enemy_support = (
        _allowed(play, each) for each in (fight.support, fight.enemy_support)
    )
    # The player takes the middle, and everyone else the squares round it.
    for person in sorted(play.party(), key=lambda person: person is not play.player):
        field.figures.append(
            Figure(id=person.id, ours=True, cell=_room_near(play, mark(play, START), 2))
        )
    traitor = cast.present(play, fight.traitor) if fight.traitor else None
    if traitor and traitor is not play.player:
        turned = next(figure for figure in field.figures if figure.id == traitor.id)
        turned.ours, turned.cell = False, _room_near(play, turned.cell, 1)
        traitor.sheet.secret, traitor.squad = False, False
        play.emit(events.Did(traitor.id, "turns"))
        for figure in side(play, True):
            horror(play, figure)
    play.then(NewRound())


def resume(play: GamePlay) -> None:
    play.then(*([Declare(), Segments(), EndRound()] if fight_of(play).round else [NewRound()]))


def _allowed(play: GamePlay, allowance: Allowance | None) -> Strike | None:
    granted = allowance and holds(play, allowance.when)
    return Strike(kind=allowance.kind, uses=allowance.uses) if allowance and granted else None


def _room_near(play: GamePlay, cell: Cell, crowd: int, ours: bool = True) -> Cell:
    field = fight_of(play)
    cells = [figure.cell for figure in field.figures]
    barred = {*field.shut, *(figure.cell for figure in field.figures if figure.ours != ours)}
    free = (
        each
        for each in ground(play).steps_to(cell)
        if cells.count(each) < crowd and each not in barred
    )
    return next(free, cell)


def _arrive(play: GamePlay) -> None:
    field, fight = fight_of(play), fight_spec(play)
    for index in [index for index in field.waves if fight.foes[index].round <= field.round]:
        field.waves.remove(index)
        wave = fight.foes[index]
        for _ in range(wave.count):
            initial = wave.kind[0]
            number = field.seen[initial] = field.seen.get(initial, 0) + 1
            foe = Figure(
                id=f"{initial}{number}",
                ours=False,
                cell=_room_near(play, mark(play, wave.enter), CROWD - 1, False),
            )
            foe.name, foe.sheet = (
                f"{play.stats.blocks[wave.kind].name} {number}",
                sheet_for(play, wave.kind),
            )
            foe.hidden, foe.asleep = wave.hidden, fight.unaware and field.round == 1
            field.figures.append(foe)


class NewRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.round += 1
        field.lull += 1
        field.smoke = [(cell, last) for cell, last in field.smoke if last >= field.round]
        for figure in field.figures:
            figure.tested = False
        _arrive(play)
        falling = (
            s
            for s in (field.support, field.enemy_support)
            if s and s.stage in ("falling", "cancelled")
        )
        play.then(Declare(), Segments(), EndRound())
        for support in falling:
            blasts.rain(play, support)


class Declare(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field, squad = fight_of(play), side(play, True)
        if not side(play, False) and not field.waves:
            return
        gaps = (inches(foe.cell, each.cell) for foe in known_foes(play) for each in squad)
        play.emit(events.RoundBegan(field.at, field.round, min(gaps, default=0)))
        steered = [each for each in squad if directed(play, play.people[each.id])]
        for figure in squad:
            figure.order = figure.order if figure in steered else None
        play.then(
            *(Turn(each.id) for each in sorted(steered, key=lambda f: f.id != play.state.player))
        )


class Segments(Step, frozen=True):
    """Counting down from ten, each figure acts on its MV and again on half of it."""

    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.edge = play.take_edge()
        moments = []
        for figure in () if field.leaving else field.figures:
            speed = min(SEGMENTS, sheet_of(play, figure).abilities["mv"])
            moments += [(speed, figure), (-(-speed // 2), figure)]
        moments.sort(key=lambda moment: (-moment[0], not moment[1].ours))
        play.then(*(Act(figure.id) for _, figure in moments))


class EndRound(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        for figure in field.figures:
            sheet = sheet_of(play, figure)
            if has(play.stats, sheet, "repairs"):
                heal(play, sheet, label(figure), "", play.roll(1, 6)[0])
            if figure.stance == "game-over":
                sheet.spent.append(attacks.automatic(play, figure))
            figure.stance = ""
            if figure.intent and figure.intent.deed in ("shoot", "spray"):
                figure.intent = None
            if figure.routed and test(play, figure, "wp", COMPLEXITY + 1, "rally") > 0:
                figure.routed = False
                play.emit(events.Did(label(figure), "rallied"))
        how = _ending(play)
        play.then(End(how) if how else NewRound())


def _ending(play: GamePlay) -> events.End | None:
    field, fight = fight_of(play), fight_spec(play)
    withdrawing = (
        fight.exit and field.order in ("go", "run") and field.goal == mark(play, fight.exit)
    )
    if fight.task and field.progress >= fight.task.need:
        return "done"
    if fight.reach and not stragglers(play, fight.reach):
        return "reached"
    if not side(play, False) and not field.waves:
        return "cleared"
    if field.round >= (fight.hold or 99) or 0 < field.shuttle <= field.round:
        return "held"
    if withdrawing and not stragglers(play, fight.exit):
        return "fled"
    return "late" if field.round >= fight.limit else None


class End(Step, frozen=True):
    how: events.End

    def run(self, play: GamePlay) -> None:
        field = fight_of(play)
        for figure in (each for each in side(play, False) if each.sheet is None):
            play.people[figure.id].standing = "away"  # a traitor who got away
        beat, play.state.fight = play.beat(field.at), None
        play.emit(events.FightEnded(self.how))
        beaten: Literal["lost", "fled"] = "lost" if self.how == "late" and beat.lost else "fled"
        gave_up = self.how == "fled" or (self.how == "late" and (beat.lost or beat.fled))
        conclude(play, field.at, beaten if gave_up else "won")
