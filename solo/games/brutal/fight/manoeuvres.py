"""Plans that are orders to the fireteams: whom to shoot, and where to go."""

from collections.abc import Iterator
from itertools import permutations

from solo.games.brutal.fight import full_auto
from solo.games.brutal.fight.orders import Orders, centre, stragglers, worker
from solo.games.brutal.fight.proposal import Proposal
from solo.games.brutal.fight.stand_ins import Board
from solo.games.brutal.fight.state import (
    Figure,
    Order,
    Pace,
    fight_spec,
    in_sight,
    mark,
    name_of,
    tag,
    teams,
    urgency,
)
from solo.games.brutal.fight.wording import ids, mark_name, mark_word, pack_name
from solo.games.brutal.terrain import COVER, INCHES, Cell, inches, square_name
from solo.words import capital, joined, spelled

Send = tuple[str, Pace, Cell]  # a fireteam, how fast, and where to

_MOST_FOCUSED = 2
_CROWD = 20  # enemies, with which a rehearsal is slow enough that fewer moves are weighed
_STRIDES: dict[Pace, tuple[int, ...]] = {"go": (2,), "run": (3, 4)}
_CLOSING = (2, 3, 4)  # squares between two fireteams, at which one is offered a move to the other


class Manoeuvres:
    def __init__(self, board: Board, alone: Figure | None = None) -> None:
        """`alone` is a marine whom the player is steering apart from the rest."""
        self.board, self.play, self.placer = board, board.play, board.placer
        self.spec, self.alone = fight_spec(self.play), alone
        self.teams = {alone.team: [alone]} if alone else teams(self.play)
        self.everyone = [each for members in self.teams.values() for each in members]
        exposed = (foe for foe in board.foes if board.facts[foe.id].exposed)
        self.targets = [
            f for f in exposed if any(board.sight.sees(m, m.cell, f.cell) for m in board.squad)
        ]
        self.targets.sort(key=lambda foe: urgency(board.facts[foe.id].move, False, self.gap(foe)))

    def subject(self, group: str) -> str:
        """Who an order is for, in its label."""
        return capital(name_of(self.play, self.alone) if self.alone else group)

    def gap(self, foe: Figure) -> int:
        return min(inches(foe.cell, each.cell) for each in self.board.squad)

    def all(self) -> Iterator[Proposal]:
        """Standing and shooting, then moving a few, one team, and everyone."""
        yield self.hold()
        yield from self.focus()
        yield from self.spray()
        yield from self.sidestep()
        yield from self.pull_back()
        yield from self.task()
        yield from self.shifts()
        yield from self.cover()
        yield from self.advance()
        yield from self.places()

    def hold(self) -> Proposal:
        label = "Hold, and fire at will" if self.targets else "Hold, on overwatch"
        at_hand = worker(self.play, ((each, each.cell) for each in self.everyone))
        if at_hand and self.spec.task:
            name = name_of(self.play, at_hand)
            label = f"Hold, while {name} {'work' if name == 'you' else 'works'}"
        return Proposal("hold", label, aliases=("overwatch", "wait"), usual=True)

    def pack_of(self, foe: Figure) -> list[Figure]:
        """Those of its kind that are doing the same thing."""
        facts = self.board.facts
        like = (facts[foe.id].sheet.block, facts[foe.id].move)
        return [f for f in self.targets if (facts[f.id].sheet.block, facts[f.id].move) == like]

    def focus_on(self, pack: list[Figure], offered: bool = True) -> Proposal:
        orders = dict.fromkeys((f.id for f in self.everyone), Order(focus=[f.id for f in pack]))
        label = f"{self.subject('everyone')} on {pack_name(self.play, pack)}"
        return Proposal(f"focus {tag(self.play, pack[0])}", label, orders, offered=offered)

    def focus(self) -> Iterator[Proposal]:
        packs = [pack for foe in self.targets if (pack := self.pack_of(foe))[0] is foe]
        for place, pack in enumerate(packs):
            # The first pack is the one that `hold` shoots anyway.
            yield self.focus_on(pack, 0 < place <= _MOST_FOCUSED)

    def split(self, first: Figure, second: Figure) -> Proposal:
        pairs = list(zip(self.teams, (first, second), strict=False))
        orders = {m.id: Order(focus=[foe.id]) for team, foe in pairs for m in self.teams[team]}
        label = ", ".join(f"{capital(team)} on {name_of(self.play, foe)}" for team, foe in pairs)
        return Proposal(f"split {ids(self.play, [first, second], ' ')}", label, orders)

    def spray(self) -> Iterator[Proposal]:
        if len(self.targets) < 2:
            return
        gunners = [
            each
            for each in self.everyone
            if (gun := full_auto.automatic(self.play, each))
            and full_auto.pack(self.play, each, gun, in_sight(self.play, each, self.targets))
        ]
        if gunners:
            orders = dict.fromkeys((each.id for each in gunners), Order(spray=True))
            label = "Spray the pack, on full auto"
            yield Proposal(
                "spray", label, orders, price="Guns run dry.", merit=-0.006 * len(gunners)
            )

    def sidestep(self) -> Iterator[Proposal]:
        """Only those on marked squares move, so the rest keep their overwatch."""
        orders = self.placer.sidestep({})
        moving = [each for each in self.everyone if each.id in orders]
        if moving and (self.alone or len(moving) < len(self.everyone)):
            label = f"Off the marked squares: {self.named(moving)}"
            yield Proposal("sidestep", label, orders, aliases=("dodge",))

    def pull_back(self) -> Iterator[Proposal]:
        """Whoever is being charged runs, and draws the charge across the others' guns."""
        facts, orders = self.board.facts, Orders()
        charging = [foe for foe in self.board.foes if facts[foe.id].move == "strike"]
        for marine in self.everyone:
            hunters = [foe.cell for foe in charging if marine.id in facts[foe.id].targets]
            if hunters and (cell := self.placer.away_from(marine, hunters, orders)):
                orders[marine.id] = Order("run", cell)
        if running := [each for each in self.everyone if each.id in orders]:
            stepping = self.placer.sidestep(orders)
            label = f"Pull {self.named(running)} back"
            if others := len(stepping) - len(orders):
                label += f"; {spelled(others)} {'sidestep' if others > 1 else 'sidesteps'}"
            yield Proposal("pull-back", label, stepping, aliases=("evade",))

    def named(self, marines: list[Figure]) -> str:
        names = [name_of(self.play, each) for each in marines]
        return joined(names) if len(names) < 3 else f"{spelled(len(names))} marines"

    def task(self) -> Iterator[Proposal]:
        """The nearest team goes, and its best at the work goes right up to it."""
        task = self.spec.task
        if not (task and self.teams) or worker(self.play, ((f, f.cell) for f in self.everyone)):
            return
        place, terrain = mark(self.play, task.place), self.board.terrain
        steps, facts = terrain.steps_to(place), self.board.facts
        best = min(
            self.everyone,
            key=lambda f: steps[f.cell] - facts[f.id].sheet.abilities.get(task.ability, 0),
        )
        pace: Pace = "run" if steps[best.cell] > 3 else "go"
        orders = self.placer.send([best], place, pace)
        escort = [each for each in self.teams[best.team] if each is not best]
        orders = self.placer.sidestep(orders | self.placer.send(escort, place, pace, 2, orders))
        verb = "runs for" if pace == "run" else "moves to"
        label = f"{self.subject(best.team)} {verb} {mark_name(self.play, task.place)}"
        label += self.covering([best.team], orders)
        yield Proposal("task", label, orders, aliases=("work",), usual=True)

    def covering(self, moving: list[str], orders: Orders) -> str:
        """What the other team does. Any of it on marked squares will have been told to step off."""
        text = ""
        for team in (each for each in self.teams if each not in moving):
            steps_off = any(each.id in orders for each in self.teams[team])
            text += f"; {capital(team)} {'sidesteps' if steps_off else 'covers'}"
        return text

    def send(self, sends: list[Send]) -> Proposal:
        orders: Orders = {}
        words, parts = [], []
        for team, pace, cell in sends:
            orders |= self.placer.send(self.teams[team], cell, pace, given=orders)
            words.append(
                f"{team} {'run ' if pace == 'run' and sends[1:] else ''}{square_name(cell)}"
            )
            verb = "runs to" if pace == "run" else "moves to"
            parts.append(f"{self.subject(team)} {verb} {square_name(cell)}")
        verb = "scatter" if sends[1:] else "run" if sends[0][1] == "run" else "move"
        orders = self.placer.sidestep(orders)
        label = " and ".join(parts) + self.covering([team for team, _, _ in sends], orders)
        return Proposal(f"{verb} {' '.join(words)}", label, orders)

    def shifts(self) -> Iterator[Proposal]:
        """Either team, or both. With no enemy about, only the one that has stood longer."""
        if not (self.board.foes or self.placer.threatened):
            for team in sorted(self.teams, key=lambda t: -self.board.field.stood.get(t, 0))[:1]:
                if cell := self.best_square(team, "go", []):
                    yield self.send([(team, "go", cell)])
            return
        for pace in _STRIDES:
            best = {t: cell for t in self.teams if (cell := self.best_square(t, pace, []))}
            for team, cell in best.items():
                yield self.send([(team, pace, cell)])
                if len(self.board.foes) < _CROWD:
                    yield self.send([(team, pace, self.other_way(team, pace, cell))])
            if len(best) > 1:
                (first, cell), (second, _) = best.items()
                if apart := self.best_square(second, pace, [cell]):
                    yield self.send([(first, pace, cell), (second, pace, apart)])
        yield from self.close_up()

    def close_up(self) -> Iterator[Proposal]:
        """Teams that are side by side can shoot what charges either."""
        for team, other in permutations(self.teams, 2):
            start, cell = centre(self.teams[team]), centre(self.teams[other])
            if self.board.terrain.steps_to(cell)[start] in _CLOSING:
                yield self.send([(team, "go", cell)])

    def squares(self, team: str, pace: Pace) -> list[Cell]:
        """The safe ones that are a full move away."""
        terrain, start = self.board.terrain, centre(self.teams[team])
        steps, unsafe = terrain.steps_to(start), self.placer.unsafe
        return [c for c in terrain.near(start, 4) if steps[c] in _STRIDES[pace] and c not in unsafe]

    def other_way(self, team: str, pace: Pace, cell: Cell) -> Cell:
        """`best_square` knows nothing of who can shoot whom, so its opposite is rehearsed too."""
        return max(self.squares(team, pace), key=self.board.terrain.steps_to(cell).__getitem__)

    def best_square(self, team: str, pace: Pace, chosen: list[Cell]) -> Cell | None:
        """Clear of what is marked, roomy, sheltered, far from claws and near the objective."""
        terrain, placer = self.board.terrain, self.placer
        goal = self.spec.reach or (self.spec.task.place if self.spec.task else "")
        onward = terrain.steps_to(mark(self.play, goal)) if goal else {}
        claws = [f.surfaces or f.cell for f in self.board.foes if not self.board.facts[f.id].guns]
        taken = {each.cell for each in self.board.squad if each.team != team}
        taken.update(near for cell in chosen for near in terrain.near(cell, 1))

        def appeal(cell: Cell) -> float:
            room = [c for c in terrain.near(cell, 1) if c not in placer.unsafe and c not in taken]
            shelter = sum(terrain.squares[c] == COVER for c in room)
            clear = min((inches(cell, claw) // INCHES for claw in claws), default=0)
            return (
                min(len(room), 7) + 0.4 * shelter + 0.8 * min(clear, 8) - 1.2 * onward.get(cell, 0)
            )

        return max(self.squares(team, pace), key=appeal, default=None)

    def cover(self) -> Iterator[Proposal]:
        if orders := self.placer.take_cover(self.everyone):
            shot_at = any(self.board.facts[foe.id].guns for foe in self.board.foes)
            label = "Get into cover, firing"
            yield Proposal(
                "cover",
                label,
                self.placer.sidestep(orders),
                aliases=("take-cover",),
                offered=shot_at,
            )

    def advance(self) -> Iterator[Proposal]:
        known = sorted(self.board.foes, key=self.gap)
        goal = known[0].cell if known else self.board.terrain.marks.get("N")
        if goal is None or not self.everyone:
            return
        steps, orders = self.board.terrain.steps_to(goal), Orders()
        for members in self.teams.values():
            cell = centre(members)
            for _ in range(min(3, steps.get(cell, 0) - 3)):
                cell = self.board.terrain.toward(cell, goal)[0]
            orders |= self.placer.send(members, cell, "go", given=orders)
        # With something to hold, there is no call to go forward unless it is to get a shot.
        hiding = any(foe not in self.targets and self.board.facts[foe.id].exposed for foe in known)
        wanted = hiding or not (self.spec.hold or self.spec.shuttle)
        offered = wanted and not (self.spec.reach or self.spec.task)
        label = "Advance on them, firing"
        yield Proposal("advance", label, orders, aliases=("attack", "charge"), offered=offered)

    def go(self, cell: Cell, word: str, name: str, pace: Pace) -> Proposal:
        orders = self.placer.gather(self.everyone, cell, pace)
        leaving = bool(self.spec.exit) and cell == mark(self.play, self.spec.exit)
        verb = "Fall back" if leaving else "Move"
        label = f"Run for {name}, not firing" if pace == "run" else f"{verb} to {name}, firing"
        price = "Gives up the fight." if leaving else ""
        return Proposal(f"{pace} {word}", label, orders, price=price, withdraws=leaving)

    def places(self) -> Iterator[Proposal]:
        """The objective, and the way out."""
        spec, play = self.spec, self.play
        if spec.reach:
            if len(self.teams) > 1:
                yield self.bound(
                    mark(play, spec.reach), mark_word(play, spec.reach), mark_name(play, spec.reach)
                )
            go = self.to_mark(spec.reach, "go")
            go.usual = True
            yield from (go, self.to_mark(spec.reach, "run"), *self.leave(spec.reach))
        if spec.exit:
            yield from (self.to_mark(spec.exit, "run"), *self.leave(spec.exit))

    def other_places(self) -> Iterator[Proposal]:
        """Any mark can be typed."""
        for letter in dict.fromkeys(filter(None, (self.spec.exit, *self.spec.marks))):
            if letter != self.spec.reach:
                yield self.to_mark(letter, "go")
            if letter not in (self.spec.reach, self.spec.exit):
                yield self.to_mark(letter, "run")

    def to_mark(self, letter: str, pace: Pace) -> Proposal:
        word = mark_word(self.play, letter)
        plan = self.go(mark(self.play, letter), word, mark_name(self.play, letter), pace)
        if pace == "go":
            plan.aliases = (f"fall-back-{word}", f"move-{word}", word)
            if letter == (self.spec.exit or self.spec.reach):
                plan.aliases += ("fall-back",)
        return plan

    def bound(self, cell: Cell, word: str, name: str) -> Proposal:
        steps = self.board.terrain.steps_to(cell)
        last = max(self.everyone, key=lambda each: steps[each.cell]).team
        orders = self.placer.sidestep(self.placer.gather(self.teams[last], cell, "run"))
        label = f"{capital(last)} runs for {name}{self.covering([last], orders)}"
        return Proposal(f"bound {word}", label, orders)

    def leave(self, letter: str) -> Iterator[Proposal]:
        play, late = self.play, stragglers(self.play, letter)
        bound_for = self.spec.exit if self.board.field.withdrawing else self.spec.reach
        there = len(self.everyone) > 1 and all(each.id != play.state.player for each in late)
        if late and there and letter == bound_for:
            names = joined([name_of(play, each) for each in late])
            label = f"Go now, without {names if len(late) < 4 else f'the last {len(late)}'}"
            offered = len(late) < 4 and bool(self.board.foes)
            yield Proposal("leave", label, price="They die.", abandons=letter, offered=offered)
