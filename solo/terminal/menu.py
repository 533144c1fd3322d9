"""The bare `solo` menu."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from solo.errors import SoloError
from solo.games import GAMES
from solo.library import catalogue
from solo.narration.lines import system
from solo.saves import folder, locations
from solo.session.session import Session
from solo.session.view import Offer
from solo.terminal import launch
from solo.terminal.screen import Screen
from solo.words import slug


@dataclass(frozen=True)
class Entry:
    label: str
    hint: str | None
    act: Callable[[], object]


class MainMenu:
    def __init__(self, plain: bool) -> None:
        self.plain = plain
        self.screen = Screen(plain)
        self.leaving = False

    def run(self) -> None:
        for note in catalogue.notes():
            self.say(note)
        with suppress(EOFError, KeyboardInterrupt):
            while not self.leaving:
                try:
                    self.choose("solo: a game master for one", self.entries())
                except (SoloError, OSError) as error:
                    self.say(str(error))

    def entries(self) -> list[Entry]:
        saves, found = locations.saves(), []
        if saves:
            found.append(
                Entry("Continue", folder.describe(saves[0]), partial(self.resume, saves[0]))
            )
        found.append(Entry("Play a mission", "One evening's story. Start here.", self.missions))
        lasting = "One squad, mission after mission, and it remembers."
        found.append(Entry("New campaign", lasting, self.campaigns))
        free = partial(self.campaigns, free=True)
        found.append(Entry("Free play", "You lead the story, with an oracle and tables.", free))
        if saves:
            found.append(Entry("Saved games", "Resume, rename or delete.", self.saves))
        return [*found, Entry("Quit", None, self.leave)]

    def choose(self, title: str, entries: list[Entry]) -> None:
        layout = self.screen.layout
        rows = [[], *layout.lines([system(title, "heading")])]
        for number, entry in enumerate(entries, 1):
            offer = Offer(command="", label=entry.label, hint=entry.hint, odds=None, test=None)
            rows += layout.offer(number, offer)
        self.screen.show(rows)
        while True:
            typed = slug(input("> "))
            numbered = [entry for n, entry in enumerate(entries, 1) if typed == str(n)]
            named = [entry for entry in entries if typed and f"-{typed}" in f"-{slug(entry.label)}"]
            begun = [entry for entry in named if slug(entry.label).startswith(typed)]
            if len(fitting := numbered or begun or named) == 1:
                fitting[0].act()
                return
            self.say(f"Type a number from 1 to {len(entries)}.")

    def say(self, text: str) -> None:
        self.screen.show(self.screen.layout.paragraph(text, "bad"))

    def leave(self) -> None:
        self.leaving = True

    def missions(self) -> None:
        entries = [
            Entry(GAMES.get(game, game), None, partial(self.missions_of, list(items)))
            for game, items in groupby(catalogue.missions(), lambda item: item.game)
        ]
        self.choose("Which game?", [*entries, Entry("Back", None, tuple)])

    def missions_of(self, items: list[catalogue.Item]) -> None:
        entries = [
            Entry(item.title, item.blurb, partial(self.character, item.id)) for item in items
        ]
        self.choose("Which mission?", [*entries, Entry("Back", None, tuple)])

    def campaigns(self, free: bool = False) -> None:
        entries = [
            Entry(c.title, c.blurb or None, partial(self.character, c.id, free))
            for c in catalogue.campaigns()
        ]
        self.choose("Which game?", [*entries, Entry("Back", None, tuple)])

    def character(self, target: str, free: bool = False) -> None:
        entries = [
            Entry("Roll one for me", None, partial(self.start, target, False, free)),
            Entry("Build my own", None, partial(self.start, target, True, free)),
        ]
        self.choose("Your character", [*entries, Entry("Back", None, tuple)])

    def start(self, target: str, create: bool, free: bool) -> None:
        self.play(launch.start(target, create=create, free=free, overriding=True, plain=self.plain))

    def resume(self, path: Path) -> None:
        self.play(launch.resume(path, self.plain))

    def play(self, session: Session) -> None:
        launch.run(session)
        # Quitting in the middle of a mission exits, and does not return to this menu.
        self.leaving = session.now.decision is not None

    def saves(self) -> None:
        entries = [
            Entry(p.stem, folder.describe(p), partial(self.save, p)) for p in locations.saves()
        ]
        self.choose("Saved games", [*entries, Entry("Back", None, tuple)])

    def save(self, path: Path) -> None:
        entries = [
            Entry("Resume", None, partial(self.resume, path)),
            Entry("Rename", None, lambda: folder.rename(path, input("New name: "))),
            Entry("Delete", None, partial(self.delete, path)),
        ]
        self.choose(path.stem, [*entries, Entry("Back", None, tuple)])

    def delete(self, path: Path) -> None:
        if slug(input("Delete it for good? Type yes: ")) == "yes":
            folder.delete(path)
