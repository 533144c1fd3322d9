"""Plays a round: running first, then the ten segments, then whatever lands as it ends."""

from solo.games.brutal.checks import test
from solo.games.brutal.events import Decided, Did, RoundEnded
from solo.games.brutal.fight import (
    actions,
    attacks,
    enemy_actions,
    full_auto,
    movement,
    support,
)
from solo.games.brutal.fight.harm import heal
from solo.games.brutal.fight.orders import rallier, refuge, worker
from solo.games.brutal.fight.routes import LEAP, Routes, can_jump, pace, timetable
from solo.games.brutal.fight.state import (
    ATTACKS,
    Figure,
    GamePlay,
    fight_of,
    fight_spec,
    in_sight,
    known_foes,
    label,
    move_of,
    sheet_of,
    side,
    teams,
    urgency,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import has
from solo.games.brutal.terrain import Cell, inches


def has_action(figure: Figure, action: int) -> bool:
    """A figure that is an action short loses its first."""
    return figure.actions >= 2 - action


class Round:
    def __init__(self, play: GamePlay) -> None:
        self.play, self.field, self.routes = play, fight_of(play), Routes(play)
        self.known = set(known_foes(play))

    def play_out(self) -> None:
        play = self.play
        leader = rallier(play, {each.id: each.order for each in side(play, True)})
        tries = leader.actions if leader else 0
        if leader:
            leader.actions = 0
        for marine in side(play, True):
            if marine.order.pace == "run" or marine.routed:
                self.run(marine)
        for ours, acting in timetable(play, self.field.figures):
            if ours:
                # Those who stand shoot first, and so can clear the way for those who move.
                for marine, action in sorted(acting, key=lambda a: a[0].order.pace != "stand"):
                    self.act(marine, action)
            else:
                self.enemies_act([foe for foe, action in acting if self.ready(foe, action)])
        self.overwatch(side(play, False))
        self.count_standing()
        enemy_actions.end_round(play)
        for guns in filter(None, (self.field.support, self.field.enemy_support)):
            support.rain(play, guns)
        for _ in range(tries):
            running = [each for each in side(play, True) if each.routed and each is not leader]
            if leader and running and leader in self.field.figures:
                play.emit(Decided(label(leader), "hurt"))
                actions.tend(play, leader, running[0], rallying=True)
        self.recover()

    def ready(self, figure: Figure, action: int) -> bool:
        """Getting up, or getting over a fright, uses the action."""
        if figure not in self.field.figures or not has_action(figure, action):
            return False
        if not (figure.prone or figure.lost_actions):
            return True
        figure.actions -= 1
        if figure.prone:
            figure.prone = False
        else:
            figure.lost_actions -= 1
        return False

    def run(self, marine: Figure) -> None:
        goal = refuge(self.play, marine) if marine.routed else marine.order.goal
        for _ in range(marine.actions):
            if goal and marine in self.field.figures and not marine.prone:
                movement.walk(self.play, self.routes, marine, goal, pace(self.play, marine, True))
        marine.actions = 0

    def act(self, marine: Figure, action: int) -> None:
        play, goal = self.play, marine.order.goal
        if marine.routed or not self.ready(marine, action):
            return
        if goal and goal != marine.cell:
            leaping = can_jump(play, marine) and not in_sight(play, marine, side(play, False))
            stride = LEAP if leaping or marine.kata else pace(play, marine)
            play.emit(Decided(label(marine), "orders"))
            free = movement.walk(play, self.routes, marine, goal, stride, leaping=leaping)
            marine.actions -= 1
            if free and not leaping:
                self.fire(marine, side(play, False))
        elif marine is self.worker():
            marine.actions -= 1
            actions.work(play, marine)
        elif self.fire(marine, side(play, False)):
            marine.actions -= 1

    def worker(self) -> Figure | None:
        task = fight_spec(self.play).task
        if task is None or self.field.progress >= task.need:
            return None
        settled = (f for f in side(self.play, True) if f.order.goal in (None, f.cell))
        return worker(self.play, ((each, each.cell) for each in settled if not each.routed))

    def fire(self, marine: Figure, foes: list[Figure]) -> bool:
        """One action's shooting or reloading. False if there was nothing to do."""
        play, focus = self.play, marine.order.focus
        if attacks.must_reload(play, marine):
            play.emit(Decided(label(marine), "reload"))
            attacks.reload(play, marine)
            return True
        seen = [foe for foe in in_sight(play, marine, foes) if foe in self.field.figures]
        if gun := full_auto.automatic(play, marine) if marine.order.spray else "":
            open_to_harm = [foe for foe in seen if attacks.can_be_hurt(play, foe)]
            if targets := full_auto.pack(play, marine, gun, open_to_harm):
                play.emit(Decided(label(marine), "pack"))
                full_auto.spray(play, marine, gun, targets)
                return True
        seen.sort(
            key=lambda f: urgency(move_of(play, f), f.id in focus, inches(marine.cell, f.cell))
        )
        # Whatever has only now come into view waits until those in the plan are dealt with.
        for foe in sorted(seen, key=lambda foe: foe not in self.known):
            if not attacks.can_be_hurt(play, foe):
                continue
            if (best := attacks.best_gun(play, marine, foe)) is not None:
                play.emit(Decided(label(marine), "focus" if foe.id in focus else "nearest"))
                attacks.fire_all_hands(play, marine, best, foe)
                return True
        return False

    def overwatch(self, foes: list[Figure]) -> None:
        """Those who stand spend their actions early, but not on an enemy behind their own team."""
        busy = self.worker()
        for _ in range(2):
            for marine in side(self.play, True):
                steady = not (marine.routed or marine.prone or marine is busy)
                if steady and marine.order.pace == "stand" and marine.actions > marine.lost_actions:
                    facing = [foe for foe in foes if foe.behind != marine.team]
                    if marine in self.field.figures and self.fire(marine, facing):
                        marine.actions -= 1

    def enemies_act(self, foes: list[Figure]) -> None:
        """They move together and then attack together, so that a swarm counts all its members."""
        play, routes = self.play, self.routes
        was = {foe.id: foe.cell for foe in foes}
        crossed = {foe.id: list[Cell]() for foe in foes}
        for foe in foes:
            foe.actions -= 1
        going = [foe for foe in foes if enemy_actions.approach(play, routes, foe, crossed[foe.id])]
        due = [foe for foe in going if move_of(play, foe) in ATTACKS]
        due = [foe for foe in due if enemy_actions.about_to_attack(play, foe, was[foe.id])]
        charging = [f for f in due if f.cell != was[f.id] or enemy_actions.gap(play, f)]
        if charging:
            self.overwatch(charging)
        due = [foe for foe in due if enemy_actions.make_contact(play, routes, foe, crossed[foe.id])]
        if arrived := [foe for foe in charging if foe in due]:
            self.overwatch(arrived)
        for foe in due:
            enemy_actions.attack(play, foe)

    def count_standing(self) -> None:
        was, self.field.stood = self.field.stood, {}
        for team, members in teams(self.play).items():
            moved = sum(each.moved for each in members)
            self.field.stood[team] = was.get(team, 0) + 1 if 2 * moved < len(members) else 0

    def recover(self) -> None:
        play = self.play
        for figure in self.field.figures:
            sheet = sheet_of(play, figure)
            if has(play.stats, sheet, "repairs") and sheet.hp < sheet.most_hp:
                heal(play, sheet, label(figure), "", play.roll(1, 6)[0])
            if figure.routed and test(play, figure, "wp", COMPLEXITY + 1, "rally") > 0:
                figure.routed = False
                play.emit(Did(label(figure), "rallied"))
        gaps = (inches(foe.cell, f.cell) for foe in known_foes(play) for f in side(play, True))
        play.emit(RoundEnded(min(gaps, default=0)))
