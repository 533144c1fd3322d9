"""Fights on a map, as the shared round sees them."""

from collections.abc import Mapping

from solo.combat.rules import Ending, Plan, Rules
from solo.combat.schema import Move, Reinforcement, Wave
from solo.combat.state import Intent, task_done
from solo.engine.step import Option, Step
from solo.games.brutal.events import FinishedUnopposed
from solo.games.brutal.fight import (
    attacks,
    deployment,
    doors,
    enemies,
    plans,
    senses,
    support,
    typed_moves,
)
from solo.games.brutal.fight.execution import PlayRound
from solo.games.brutal.fight.orders import stragglers
from solo.games.brutal.fight.state import (
    FightState,
    GamePlay,
    Order,
    fight_of,
    fight_spec,
    figure_of,
    held_out,
    sheet_of,
    side,
    teams,
)
from solo.games.brutal.stats import Block, Stats


class BrutalRules(Rules[GamePlay, Stats]):
    kinds_key = "blocks"
    moves = enemies.MOVES
    situations = enemies.SITUATIONS
    uses = ("blast", "block", "cover", "light", "seal")

    def kinds(self, stats: Stats) -> Mapping[str, Block]:
        return stats.kinds

    def usual_moves(self, stats: Stats, kind: str) -> list[Move]:
        return enemies.usual_moves(stats, stats.blocks[kind])

    def enemies(self, play: GamePlay) -> dict[str, str]:
        return {foe.id: sheet_of(play, foe).block for foe in side(play, False)}

    def health(self, play: GamePlay, enemy: str) -> float:
        foe = figure_of(play, enemy)
        return sheet_of(play, foe).hp / sheet_of(play, foe).most_hp if foe else 0.0

    def new_state(self, play: GamePlay, at: str) -> FightState:
        return FightState(at=at)

    def spawn(
        self, play: GamePlay, wave: Wave | Reinforcement, names: list[tuple[str, int]]
    ) -> None:
        deployment.spawn(play, wave, names)

    def begin(self, play: GamePlay) -> None:
        if not fight_of(play).figures:
            deployment.lay_out(play)
        deployment.turn_traitor(play)

    def begin_round(self, play: GamePlay) -> None:
        field = fight_of(play)
        field.smoke = [(cell, last) for cell, last in field.smoke if last >= field.round]
        field.still = max((field.stood.get(team, 0) for team in teams(play)), default=0)
        field.attacked = []
        for figure in field.figures:
            figure.order, figure.marked, figure.surfaces = Order(), [], None
            figure.tested = figure.moved = figure.kata = False
            figure.hosing = ""
        for figure in field.figures:
            senses.look_round(play, figure)
        for figure in field.figures:
            figure.actions = max(0, 2 - figure.lost_actions - (1 if figure.prone else 0))
            figure.lost_actions, figure.prone = 0, False
        doors.crack_weld(play)
        _pass_the_comm(play)
        support.enemy_calls(play)

    def declare(self, play: GamePlay, enemy: str) -> Intent:
        foe = figure_of(play, enemy)
        assert foe
        return enemies.declare(play, foe)

    def plans(self, play: GamePlay) -> list[Plan]:
        return plans.open_plans(play)

    def quiet_round(self, play: GamePlay) -> Step | None:
        return plans.quiet_round(play)

    def single_actions(self, play: GamePlay) -> list[Option]:
        return typed_moves.single_actions(play)

    def typed(self, play: GamePlay, text: str) -> Option | None:
        return typed_moves.typed(play, text)

    def resolve(self, play: GamePlay) -> None:
        field = fight_of(play)
        if field.leaving:
            return
        steered = (f for f in side(play, True) if f.id != play.state.player)
        asked = (typed_moves.ChooseAction(f.id) for f in steered if play.people[f.id].controlled)
        play.then(*asked, PlayRound())

    def ending(self, play: GamePlay) -> Ending | None:
        field, spec = fight_of(play), fight_spec(play)
        if spec.reach and not stragglers(play, spec.reach):
            return "reached", "won"
        cleared = not (side(play, False) or field.waves or field.coming)
        if cleared or task_done(play):
            return None
        if held_out(play):
            return "held", "won"
        if field.withdrawing and not stragglers(play, spec.exit):
            return "fled", "fled"
        if field.round < spec.limit:
            return None
        beat = play.beat(field.at)
        return "late", "lost" if beat.lost else "fled" if beat.fled else "won"

    def finish(self, play: GamePlay, ending: Ending) -> list[Step]:
        for figure in (each for each in side(play, False) if each.sheet is None):
            play.people[figure.id].standing = "away"  # a traitor who got away
        for marine in side(play, True):
            attacks.reload_afterwards(play, marine)
        if (task := fight_spec(play).task) and ending == ("cleared", "won"):
            play.emit(FinishedUnopposed(task.do, task.need))
        return []


def _pass_the_comm(play: GamePlay) -> None:
    """If the last comm's bearer is dead, someone takes it from the body."""
    if any("comm" in person.sheet.kit for person in play.squad()) or not play.squad():
        return
    bodies = (play.people[who].sheet for who in play.state.run.fallen)
    if body := next((sheet for sheet in bodies if "comm" in sheet.kit), None):
        body.kit.remove("comm")
        play.player.sheet.kit.append("comm")


RULES = BrutalRules()
