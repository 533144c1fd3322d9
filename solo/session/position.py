"""One moment of a game: its state, what narration remembers, and how it got here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Self

from solo import games
from solo.campaign.events import StoryEnded
from solo.engine import codec, reloading, turns
from solo.engine.content import AnyContent
from solo.engine.decision import Decision
from solo.engine.events import Event, FightEnded, MissionBegan, MissionEnded
from solo.engine.play import AnyPlay, Play
from solo.engine.state import AnyState, Ending
from solo.engine.step import Option
from solo.library.overrides import own_of
from solo.library.start_options import StartOptions
from solo.narration.lines import Line, bar, system
from solo.narration.narrator import narrate
from solo.narration.reporter import Reporter
from solo.narration.teller import Memory, Teller
from solo.saves import half_done, snapshot
from solo.saves.records import Turn
from solo.saves.release import release
from solo.story.campaign import FREE

if TYPE_CHECKING:
    from solo.listening.situation import Situation

Fetch = Callable[[AnyPlay, str], AnyContent]


@dataclass
class Position:
    content: AnyContent
    state: AnyState
    memory: Memory
    number: int
    command: str
    events: list[Event]
    lines: list[Line]
    label: str = ""  # the move, in words
    foreign: bool = False  # another release played this turn, so its events are unknown
    restarted: bool = False  # and its action in hand has gone back to its decision
    unsaved: list[Line] = field(default_factory=list)  # told on the way there
    earlier: Callable[[], list[Turn]] = list  # the latest turns, oldest first

    @classmethod
    def opening(cls, content: AnyContent, terms: StartOptions) -> Self:
        options = (terms.switches, terms.own_dice, terms.create, terms.campaign, terms.at)
        play = turns.begin(content, terms.seed, *options, terms.flags)
        first = cls(content, play.state, Memory(), 0, "", play.events, [])
        first.tell(play.state.player)
        return first

    @classmethod
    def restored(cls, content: AnyContent, turn: Turn, stored: bytes, to_play: bool = True) -> Self:
        found = snapshot.decode(content.game, stored, turn.release == release())
        now = cls(content, found.state, found.memory, turn.number, turn.command, [], turn.lines)
        now.label, now.events, now.foreign = turn.label, found.events or [], found.events is None
        if found.interrupted and to_play:
            now.restart_action()
        return now

    def restart_action(self) -> None:
        play = Play(self.content, self.state)
        half_done.go_back(play)
        turns.settle(play)
        player, self.state, self.restarted = self.state.player, play.state, True
        teller = Teller(play, self.memory, self.reporter.describe)
        told = narrate(teller, self.reporter, play.events, player)
        self.unsaved = [line for line in told if line not in self.lines]

    def after(self, option: Option, command: str, fetch: Fetch) -> "Position":
        state, events = turns.advance(self.content, self.state, option)
        content, memory = self.content, _copied(self.memory)
        if state.campaign and state.campaign.bound_for:
            content = fetch(self.play, state.campaign.bound_for)
            events += turns.embark(content, state)
        later = Position(content, state, memory, self.number + 1, command, events, [])
        later.earlier = self.earlier
        later.tell(self.state.player)
        later.label = self.worded(option)[0]
        if command == "auto":
            later.lines.insert(0, system(later.label, "echo"))
        return later

    def reloaded(self, content: AnyContent) -> "Position":
        """The same game in an edited mission. Between missions, only the content changes."""
        play = Play(content, codec.copy(content.game, self.state))
        memory = _copied(self.memory)
        memory.drawn = {deck: cards for deck, cards in memory.drawn.items() if "/" not in deck}
        if not (play.state.campaign and play.state.run.ending) and content.id != FREE:
            reloading.restart_scene(play)
        later = Position(content, play.state, memory, self.number + 1, "reload", play.events, [])
        later.earlier = self.earlier
        later.tell(self.state.player)
        later.label = "Reload the files"
        later.lines.insert(0, system("Your edits are in. `undo` takes them out again."))
        return later

    def tell(self, was: str) -> None:
        teller = Teller(self.play, self.memory, self.reporter.describe)
        self.lines = narrate(teller, self.reporter, self.events, was)
        if any(isinstance(event, MissionBegan) for event in self.events):
            self.lines += [system(note, "bad") for note in own_of(self.content.sources).notes]

    @cached_property
    def play(self) -> AnyPlay:
        return Play(self.content, self.state)

    @property
    def reporter(self) -> Reporter:
        return games.reporter(self.content.game.id)

    @property
    def decision(self) -> Decision | None:
        return turns.pending(self.state)

    @property
    def ending(self) -> Ending | None:
        """The ending that this very turn reached."""
        ended = any(isinstance(event, MissionEnded) for event in self.events)
        return self.state.run.ending if ended else None

    @property
    def fought(self) -> FightEnded | None:
        """The fight that this very turn ended."""
        return next((event for event in self.events if isinstance(event, FightEnded)), None)

    @property
    def finale(self) -> StoryEnded | None:
        """The story that this very turn ended."""
        return next((event for event in self.events if isinstance(event, StoryEnded)), None)

    @cached_property
    def digest(self) -> str:
        return codec.digest(self.state)

    @cached_property
    def options(self) -> list[Option]:
        return turns.options(self.play)

    def teller(self) -> Teller:
        """For looking: whatever it draws is forgotten, so that the story is not changed."""
        return Teller(self.play, _copied(self.memory), self.reporter.describe)

    def tips(self, idea: str) -> list[str]:
        table = self.content.tables.get(f"tips.{idea}")
        return [row.text for row in table.rows] if table else []

    def worded(self, option: Option) -> tuple[str, str | None]:
        """An option's label and hint."""
        if option.cast is None:
            return option.label, option.hint
        teller = self.teller()
        hint = option.hint and teller.fill(option.hint, option.cast)
        return teller.fill(option.label, option.cast), hint

    def situation(self, typed: str) -> "Situation":
        # Imported here, as a game played by numbers never needs it.
        from solo.listening.situation import Situation

        teller = self.teller()
        told = dict.fromkeys((*self.memory.scene, *self.memory.looks))
        prose = [line.text for line in told if line.kind in ("story", "speech")]
        return Situation(
            self.play,
            self.decision,
            self.options,
            self.worded,
            teller.caption,
            teller.rank,
            lambda: self.reporter.board(self.play, True),
            lambda: self.reporter.tallies(self.play),
            prose,
            lambda: [line for turn in self.earlier() for line in turn.lines],
            typed,
            self.command,
        )

    def status(self) -> str:
        run, mission = self.state.run, self.content.mission
        parts = self.reporter.status(self.play) if run.route else []
        for key, clock in mission.clocks.items():
            if not (clock.hidden or run.ending) and run.clocks[key]:
                parts.append(f"{clock.name} {bar(run.clocks[key], clock.size)}")
        if run.mission == FREE and not run.ending and self.state.fight is None:
            book = self.state.notebook
            parts.append(f"tension {book.tension}")
            parts += [f"{c.name} {bar(c.filled, c.size)}" for c in book.clocks[:3]]
        if run.goal and not run.ending and self.state.fight is None:
            parts.append(self.teller().caption(self.play.beat(run.goal).goal))
        return " · ".join(parts)

    def summary(self) -> str:
        """A line for the list of saves."""
        run = self.state.run
        where = run.ending.result if run.ending else f"turn {self.number}"
        record, title = self.state.campaign, self.content.mission.title
        if record:
            number = record.count + (run.ending is None)
            title, where = f"{self.content.campaign.title}, mission {number}", f"turn {self.number}"
            where = "finished" if record.retired else where
        return f"{title}, {self.play.player.name}, {where}"


def _copied(memory: Memory) -> Memory:
    drawn = {deck: list(cards) for deck, cards in memory.drawn.items()}
    return Memory(dict(memory.counters), drawn, list(memory.scene), list(memory.looks))
