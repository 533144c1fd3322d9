"""Runs a plan through a thousand imagined rounds, in the order that `segments` plays a real one.

It knows only what the board shows. It leaves out knock-downs and routs, and gives each figure one
square in all the rounds, so its figures are given as "about".
"""

from solo.games.brutal.checks import beats
from solo.games.brutal.fight import attacks, enemy_actions, full_auto, mines, movement, psi
from solo.games.brutal.fight.enemies import SHELL_POWER
from solo.games.brutal.fight.harm import BLOOD, area_defence, defence
from solo.games.brutal.fight.orders import Orders, rallier, refuge, worker
from solo.games.brutal.fight.routes import LEAP, first_in_arc, pace
from solo.games.brutal.fight.samples import ALL, SAMPLES, blow, happens, share
from solo.games.brutal.fight.stand_ins import Attack, Board, StandIn
from solo.games.brutal.fight.state import ATTACKS, TEAMS, Sight, fight_spec
from solo.games.brutal.sheet import ability
from solo.games.brutal.terrain import INCHES, Cell, within

_RUNS_DRY = 1 / 6


class Rehearsal:
    def __init__(self, board: Board, orders: Orders) -> None:
        self.board, self.play = board, board.play
        self.squad = [StandIn(board.facts[each.id], orders.get(each.id)) for each in board.squad]
        self.foes = [StandIn(board.facts[each.id]) for each in board.foes]
        self.cast = {each.figure.id: each for each in (*self.squad, *self.foes)}
        self.shut, self.sealed = set(board.field.shut), set(board.field.sealed)
        self.sight = Sight(self.play, self.shut)
        self.turrets = board.field.turrets
        self.mines = dict.fromkeys(board.field.mines, ALL)  # with the rounds in which each is live
        self.targets = [foe for foe in self.foes if foe.facts.exposed]
        self.watchers = [foe for foe in self.foes if foe.facts.move in ("watch", "shoot")]
        self.hosing: tuple[StandIn, str] | None = None
        self.in_kata: StandIn | None = None
        self.bonus = 0  # dice that this plan adds to the squad's attacks
        self.shelter = 0  # and to its defence
        self.floor_sealed = 0  # the rounds in which this plan ends all burrowing
        self.work: list[int] = []  # the rounds in which each try at the task succeeds
        self.killed_by_blood = 0  # the rounds in which a dying enemy's acid kills a marine
        self.orders, self.shots = orders, board.shots
        self.paths = board.paths

    def play_out(self, busy: str = "") -> None:
        if leader := rallier(self.play, self.orders, busy):
            self.cast[leader.id].first = self.cast[leader.id].second = 0
        for marine in self.squad:
            if marine.order.pace == "run" or marine.figure.routed:
                self.run(marine)
        for ours, acting in self.board.timetable:
            moments = [(self.cast[figure.id], action) for figure, action in acting]
            if ours:
                for marine, action in sorted(moments, key=lambda m: m[0].order.pace != "stand"):
                    self.act(marine, action)
            else:
                self.enemies_act(moments)
        self.overwatch(self.targets)
        self.end_round()

    def hit(
        self, by: StandIn, target: StandIn, rounds: int, attack: Attack, blood: bool = False
    ) -> None:
        """`by` lends its rolls, and is credited with any death but one by its blood."""
        roll, body = by.roll(), target.body
        if not (rounds & body.up and (dead := body.take(rounds, blow(roll, *attack, body.hp)))):
            return
        if target.figure.ours and "refuses-death" in target.facts.traits:
            dead = target.refuse(dead)
        if dead and "fearless" not in target.facts.traits:
            friends = self.squad if target.figure.ours else self.foes
            target.frighten(friends, self.board.terrain.inches_to(target.cell), dead)
        if blood:
            self.killed_by_blood |= dead
        elif dead and target.figure.ours:
            by.killed |= dead
        elif dead and "acid" in target.facts.traits and not target.facts.least:
            rating = self.play.stats.weapons[BLOOD].rating
            if target.cell != target.figure.cell:
                dead &= ~target.stopped  # in those rounds it never came this far
            gaps = self.board.terrain.inches_to(target.cell)
            for marine in [each for each in self.squad if gaps[each.cell] <= INCHES]:
                splash = (rating + 1, self.burn_defence(marine), rating)
                self.hit(target, marine, dead, splash, blood=True)

    def shot(self, by: StandIn, target: StandIn) -> Attack | None:
        """If it can see the target and reach it. Most plans ask about the same few squares."""
        key = (by.facts.number, by.cell, target.facts.number, target.cell)
        if key not in self.shots:
            sees = self.sight.sees(by.figure, by.cell, target.cell)
            self.shots[key] = self.board.attack(by, target) if sees else None
        return self.shots[key]

    def sight_changed(self) -> None:
        """A door has opened or shut, or there is new smoke."""
        self.shots, self.paths = {}, {}

    def burn_defence(self, marine: StandIn) -> int:
        return self.board.burn_defence(marine) + self.shelter

    def path(
        self, who: StandIn, goal: Cell, squares: int, short: int
    ) -> tuple[list[Cell], Cell | None]:
        """An enemy's depends on no other figure, so plans can share it."""
        routes, key = self.board.routes, (who.facts.number, who.cell, goal, squares, short)
        if who.figure.ours:
            gaps, most = self.board.terrain.inches_to(who.cell), squares * INCHES
            near = (foe for foe in self.targets if gaps[foe.cell] <= most)
            likely = [foe.cell for foe in near if foe.body.up.bit_count() > SAMPLES // 2]
            return routes.path(who.figure, who.cell, goal, squares, self.shut, likely, short)
        if key not in self.paths:
            self.paths[key] = routes.path(who.figure, who.cell, goal, squares, self.shut, (), short)
        return self.paths[key]

    def walk(
        self, who: StandIn, goal: Cell, squares: int, short: int = 0, rounds: int = ALL
    ) -> bool:
        """`rounds` are those in which a marine has the action for it."""
        start = who.cell
        cells, door = self.path(who, goal, squares, short)
        if cells:
            who.cell = cells[-1]
            if who.figure.ours:
                self.marine_moved(who, cells, rounds)
            else:
                self.enemy_moved(who, start, cells)
        if door and (who.figure.ours or door not in self.sealed):
            self.shut.discard(door)
            self.sight_changed()
        return door is None

    def marine_moved(self, who: StandIn, cells: list[Cell], rounds: int) -> None:
        rounds &= who.body.up & ~who.fallen
        for cell in cells:
            if cell not in self.board.placer.threatened:
                who.stranded &= ~(rounds & ~who.fallen)
            if cell in self.board.routes.splats and not who.facts.airborne:
                who.fallen |= rounds & ~self.keeps_feet(who)
        self.cross_minefield(who, cells, rounds)
        for foe in self.watchers:
            aimed = foe.facts.move == "watch" or who.figure.id in foe.facts.targets
            if aimed and foe.figure.actions and (attack := self.shot(foe, who)):
                ready = foe.second if foe.facts.move == "watch" else ~foe.attacked
                firing = rounds & foe.acting & ready & who.body.up
                foe.attacked |= firing
                foe.spend(firing)
                self.hit(foe, who, firing, (attack[0], attack[1] + who.dodge, attack[2]))

    def keeps_feet(self, who: StandIn) -> int:
        return happens(who.roll(), beats(who.facts.sheet.abilities["cn"], 1))

    def enemy_moved(self, who: StandIn, start: Cell, cells: list[Cell]) -> None:
        play = self.play
        if self.hosing:
            self.hose(who, start)
        for turret in self.turrets:
            if cell := first_in_arc(self.sight, turret, who.crossed, cells):
                against = defence(play, who.figure, cell=cell)
                self.hit(
                    who, who, who.acting, (movement.TURRET_DICE, against, movement.TURRET_DAMAGE)
                )
        if self.turrets or self.board.routes.minefield:
            self.cross_minefield(who, cells, who.acting)
            who.crossed = (*who.crossed, *cells)
        if who.facts.airborne:
            return
        for cell in cells if self.mines or self.board.routes.splats else ():
            for mine in (mine for mine in self.mines if mine[0] == cell):
                rounds = self.mines[mine] & who.acting
                self.mines[mine] ^= rounds
                self.mine(who, mine[1], rounds)
            if cell in self.board.routes.splats:
                who.stopped |= ALL ^ self.keeps_feet(who)

    def cross_minefield(self, who: StandIn, cells: list[Cell], rounds: int) -> None:
        if self.board.routes.first_mined(who.crossed, cells) and not who.facts.airborne:
            chance = sum(min(n - 1, 13 - n) for n in range(2, self.board.spec.density + 1)) / 36
            self.mine(who, mines.MINEFIELD_CHARGE, rounds & happens(who.roll(), chance))

    def mine(self, who: StandIn, item: str, rounds: int) -> None:
        rating = self.play.stats.rounds[item].charge.rating
        self.hit(who, who, rounds, (rating, who.facts.sheet.abilities["cn"], rating))

    def hose(self, foe: StandIn, came_from: Cell | None) -> None:
        assert self.hosing
        (gunner, gun), play = self.hosing, self.play
        short = play.stats.weapons[gun].ranges[0]
        if gunner.gap(foe.cell) <= short and (came_from is None or gunner.gap(came_from) > short):
            dice = attacks.dice_at(play, gunner.figure, gun, short)
            against = attacks.against(play, gun, foe.figure, foe.cell)
            attack = (dice, against, attacks.damage_dice(play, gunner.figure, gun))
            self.hit(gunner, foe, gunner.body.up & foe.acting, attack)

    def run(self, marine: StandIn) -> None:
        figure = marine.figure
        if goal := refuge(self.play, figure) if figure.routed else marine.order.goal:
            for _ in range(figure.actions):
                self.walk(marine, goal, pace(self.play, figure, running=True))
        marine.first = marine.second = 0

    def worker(self) -> StandIn | None:
        if self.board.spec.task is None:
            return None
        settled = (m for m in self.squad if m.order.goal in (None, m.cell) and not m.figure.routed)
        found = worker(self.play, ((each.figure, each.cell) for each in settled))
        return self.cast[found.id] if found else None

    def act(self, marine: StandIn, action: int) -> None:
        rounds = (marine.second if action else marine.first) & marine.body.up & ~marine.fallen
        if not rounds:
            return
        if (goal := marine.order.goal) and goal != marine.cell:
            stride = LEAP if marine is self.in_kata else marine.facts.stride
            if self.walk(marine, goal, stride, rounds=rounds):
                self.fire(marine, self.targets, rounds & marine.body.up & ~marine.fallen)
            marine.spend(rounds)
        elif marine is self.worker() and (task := fight_spec(self.play).task):
            dice = ability(self.play.stats, marine.facts.sheet, task.ability) + self.board.edge
            self.work.append(rounds & happens(marine.roll(), beats(dice, task.vs)))
            marine.spend(rounds)
        else:
            marine.spend(self.fire(marine, self.targets, rounds))

    def fire(self, marine: StandIn, foes: list[StandIn], rounds: int) -> int:
        """Returns the rounds in which the action was used."""
        reloading = rounds & marine.dry
        marine.dry ^= reloading
        left = able = rounds ^ reloading
        gaps, reach = self.board.terrain.inches_to(marine.cell), marine.facts.range
        foes = [foe for foe in foes if foe.body.up & left and gaps[foe.cell] <= reach]
        if not foes:
            return reloading
        hurried = marine.cell != marine.figure.cell and marine is not self.in_kata
        bonus = self.bonus - (attacks.ON_THE_MOVE if hurried else 0)
        focus, sprayed = marine.order.focus, 1
        foes.sort(key=lambda f: f.facts.urgency[f.figure.id in focus] + gaps[f.cell])
        if marine.order.spray and (sprayed := self.spray(marine, foes, left)) > 1:
            left = 0
        for foe in foes:
            if not left:
                break
            if (at := left & foe.body.up) and (attack := self.shot(marine, foe)):
                for _ in range(marine.facts.shots):
                    self.hit(marine, foe, at, (attack[0] + bonus, attack[1], attack[2]))
                left ^= at
        if marine.facts.runs_dry and able != left:
            marine.dry |= (able ^ left) & happens(marine.roll(), sprayed * _RUNS_DRY)
        return reloading | (able ^ left)

    def spray(self, marine: StandIn, foes: list[StandIn], rounds: int) -> int:
        """Returns how many it covers, which is 1 if there is no pack to spray."""
        play, figure = self.play, marine.figure
        gun = full_auto.automatic(play, figure)
        likely = (foe for foe in foes if 2 * share(foe.body.up & rounds) > share(rounds))
        seen = [foe for foe in likely if self.shot(marine, foe)]
        cells = [foe.cell for foe in seen]
        pack = (
            [seen[n] for n in full_auto.arc(play.stats.weapons[gun], marine.cell, cells)]
            if gun
            else []
        )
        if not pack:
            return 1
        for foe, adj in zip(pack, full_auto.shares(play, figure, len(pack)), strict=True):
            dice = attacks.dice_at(play, figure, gun, marine.gap(foe.cell), adj) + self.bonus
            against = attacks.against(play, gun, foe.figure, foe.cell)
            self.hit(marine, foe, rounds, (dice, against, attacks.damage_dice(play, figure, gun)))
        return len(pack)

    def overwatch(self, foes: list[StandIn]) -> None:
        if not (foes := [foe for foe in foes if foe.body.up]):
            return
        busy = self.worker()
        standing = [each for each in self.squad if each.order.pace == "stand" and each is not busy]
        for _ in range(2):
            used = 0
            for marine in standing:
                if able := marine.second & marine.body.up:
                    facing = [foe for foe in foes if foe.figure.behind != marine.figure.team]
                    marine.spend(fired := self.fire(marine, facing, able))
                    used |= fired
            if not used:
                return

    def steps(self, foe: StandIn, marine: StandIn) -> int:
        return self.board.terrain.steps_to(marine.cell).get(foe.cell, 999)

    def enemies_act(self, moments: list[tuple[StandIn, int]]) -> None:
        foes = [foe for foe, action in moments if foe.figure.actions >= 2 - action]
        seconds = {foe.figure.id for foe, action in moments if action}
        due, charging = list[tuple[StandIn, StandIn]](), list[StandIn]()
        nearest = self.board.nearest(self.squad)
        for foe in foes:
            move, stride, foe.crossed = foe.facts.move, foe.facts.stride, ()
            if move == "watch":
                foe.spend(foe.second if foe.figure.id in seconds else foe.first)
            if not foe.acting or move not in ("close", *ATTACKS):
                continue
            if move == "close":
                self.walk(foe, nearest[foe.cell][1], stride, enemy_actions.SHORT)
                continue
            if (target := self.cast.get(foe.facts.targets[0])) is None:
                continue
            gap = self.steps(foe, target) - 1 if move == "strike" else 0
            if move == "strike":
                arrives = self.walk(foe, target.cell, stride, enemy_actions.SHORT) and gap <= stride
            else:
                arrives = self.sight.sees(foe.figure, foe.cell, target.cell)
            if arrives:
                due.append((foe, target))
                if gap > 0:
                    charging.append(foe)
        self.overwatch(charging)
        for foe, target in list(due):
            if foe.facts.move == "strike" and not self.walk(foe, target.cell, 1, 1):
                due.remove((foe, target))
        self.overwatch([foe for foe, _ in due if foe in charging])
        for foe, target in due:
            rounds = foe.second if foe.figure.id in seconds else foe.first
            self.attack(foe, target, rounds & foe.acting & target.body.up)
            foe.spend(rounds)

    def attack(self, foe: StandIn, target: StandIn, rounds: int) -> None:
        play = self.play
        if foe.facts.move == "psi":
            self.use_psi(foe, target, rounds & ~foe.attacked)
        elif "explodes" in foe.facts.traits:
            burst = play.stats.rounds[enemy_actions.SELF_DESTRUCT]
            rating, area = burst.charge.rating, burst.casing.area
            for marine in (each for each in self.squad if within(target.cell, each.cell, area)):
                self.hit(foe, marine, rounds, (rating, marine.facts.sheet.abilities["cn"], rating))
            foe.body.up &= ~rounds
        elif attack := self.board.attack(foe, target):
            self.hit(
                foe, target, rounds, (attack[0], attack[1] + self.shelter + target.dodge, attack[2])
            )
        else:
            return
        foe.attacked |= rounds

    def use_psi(self, foe: StandIn, target: StandIn, rounds: int) -> None:
        rounds &= happens(
            foe.roll(), beats(*psi.dice(self.play, foe.figure, "blast", target.figure))
        )
        friend = self.cast.get(foe.facts.targets[-1])
        if friend is target:
            self.hit(foe, target, rounds, (1, 0, 0))
            return
        target.first &= ~rounds
        target.second &= ~rounds
        if friend and (attack := self.board.attack(target, friend)):
            self.hit(foe, friend, rounds, attack)

    def caught(self, marked: list[Cell]) -> dict[StandIn, int]:
        """Who is on these squares and in which rounds. Fear or a slip can keep a mover there."""
        found = {}
        for each in self.squad if marked else ():
            if each.cell in marked:
                found[each] = ALL
            elif each.figure.cell in marked and each.stranded & each.body.up:
                found[each] = each.stranded
        return found

    def come_out(self, foe: StandIn, caught: dict[StandIn, int]) -> None:
        """A burrower attacks the nearest of those who are still there."""
        left = foe.acting
        for marine in sorted(caught, key=lambda each: each.gap(foe.cell)):
            if rounds := left & caught[marine] & marine.body.up:
                sent_to = marine.cell
                marine.cell = sent_to if sent_to in foe.figure.marked else marine.figure.cell
                self.attack(foe, marine, rounds)
                marine.cell, left = sent_to, left ^ rounds

    def end_round(self) -> None:
        for foe in self.foes:
            caught = self.caught(foe.figure.marked)
            if foe.facts.move in ("shell", "call"):
                foe.attacked |= foe.acting
                power = self.board.field.intents[foe.figure.id].power or SHELL_POWER
                for marine, rounds in caught.items():
                    burn = (power, self.burn_defence(marine), power)
                    self.hit(foe, marine, foe.acting & rounds, burn)
            elif foe.figure.surfaces and foe.acting:
                foe.cell = foe.figure.surfaces
                self.come_out(foe, caught)
        for block, cells in self.board.barrage:
            for each in (each for each in self.cast.values() if each.cell in cells):
                against = area_defence(self.play, each.figure, block.burn, cell=each.cell)
                self.hit(each, each, ALL, (block.rating, against, block.rating))

    def under_fire(self, foe: StandIn) -> bool:
        """Whether it is sure to be shot at, even if it never leaves its square."""
        if "fearless" in foe.facts.traits and not self.board.routes.splats:
            return True
        still = StandIn(foe.facts)
        return any(self.shot(each, still) for each in self.squad if each.order.pace != "run")

    def stayed(self) -> list[str]:
        """The fireteams that will not have moved."""
        squad = self.squad
        moved = {t: [m.cell != m.figure.cell for m in squad if m.figure.team == t] for t in TEAMS}
        return [team for team in TEAMS if 2 * sum(moved[team]) < len(moved[team])]

    def deaths(self) -> list[int]:
        """For each marine, the rounds in which they die."""
        return [ALL ^ marine.body.up for marine in self.squad]
