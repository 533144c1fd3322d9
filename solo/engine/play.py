"""What a rule has to hand while it runs: the state, the content, dice, and a place for events."""

from typing import Any, Generic

from solo.dice.streams import Dice
from solo.engine.content import Content
from solo.engine.events import EdgeChanged, Event
from solo.engine.game import StatsT
from solo.engine.state import FightStateT, Person, SheetT, State, SuppliesT
from solo.engine.step import Step
from solo.story.mission import Beat


class DiceWanted(Exception):
    """Stops a step until the player has thrown real dice. The step then runs again."""

    def __init__(self, who: str, count: int, sides: int, purpose: str) -> None:
        self.who, self.count, self.sides, self.purpose = who, count, sides, purpose


class Play(Generic[SheetT, SuppliesT, FightStateT, StatsT]):
    def __init__(
        self, content: Content[StatsT], state: State[SheetT, SuppliesT, FightStateT]
    ) -> None:
        self.content = content
        self.game = content.game
        self.stats = content.stats
        self.events: list[Event] = []
        self.throws_used = 0
        self.restore(state)

    def restore(self, state: State[SheetT, SuppliesT, FightStateT]) -> None:
        self.state = state
        self.people = state.people
        self.dice = Dice(state.seed, state.counters)

    @property
    def player(self) -> Person[SheetT]:
        return self.people[self.state.player]

    def party(self) -> list[Person[SheetT]]:
        """Everyone alive and present, guests included."""
        return [person for person in self.people.values() if person.standing == "here"]

    def squad(self) -> list[Person[SheetT]]:
        return [p for p in self.people.values() if p.squad and p.standing == "here"]

    def beat(self, at: str) -> Beat:
        return self.content.beat(at)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """Do these next, in this order, before whatever was already waiting."""
        self.state.steps += steps[::-1]

    def roll(self, count: int, sides: int, by: str | None = None, purpose: str = "") -> list[int]:
        """Dice for the rules. A player with real dice may give one total in place of the faces."""
        faces = self.dice.roll("rules", count, sides)
        if not (self.state.own_dice and count and by == self.state.player):
            return faces
        if self.throws_used == len(self.state.thrown):
            raise DiceWanted(self.state.player, count, sides, purpose)
        self.throws_used += 1
        return list(self.state.thrown[self.throws_used - 1]) or faces

    def count_death(self) -> None:
        if route := self.state.run.route:
            route[-1].deaths += 1

    def count_loss(self) -> None:
        """Someone on the player's side has been killed or taken."""
        if self.state.fight:
            self.state.fight.losses += 1

    def shift_edge(self, by: int) -> None:
        run, before = self.state.run, self.state.run.edge
        run.shift_edge(by)
        if run.edge != before:
            self.emit(EdgeChanged(run.edge - before, run.edge))

    def take_edge(self) -> int:
        edge, self.state.run.edge = self.state.run.edge, 0
        return edge


AnyPlay = Play[Any, Any, Any, Any]
