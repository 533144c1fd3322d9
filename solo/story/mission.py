"""What a mission file holds. docs/missions.md explains it for authors."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from solo.dice import notation
from solo.documents.shape import Change, Name, Positive, Shift
from solo.errors import SoloError
from solo.story.conditions import BONDS, Bond, Condition
from solo.words import slug

Result = Literal["success", "partial", "failure"]

EVERYONE = "everyone"  # in place of a role, for an effect
SETBACKS = "setbacks"  # the complications that a failed `try` or a twist draws
SHARED = "shared"  # the key over a game's own complications, and so the start of their addresses
MAIN_CLOCK = "main-clock"  # stands for a mission's first clock, whatever that is


class Check(Struct, kw_only=True):
    """Each game extends this and the next three with its own fields."""

    who: Name = "best"

    def shifted(self, steps: int, harder: int) -> Self:
        """The same with so many steps of help, each worth an edge, and a higher difficulty."""
        raise NotImplementedError


class Fight(Struct, kw_only=True):
    aim: str = ""

    def conditions(self) -> list[Condition]:
        """The conditions written inside it."""
        return []

    def flags(self) -> list[str]:
        """Those that it can set."""
        return []

    def outcomes(self) -> tuple[str, ...]:
        """The ways it can end even if the mission does not provide for them."""
        return ("won",)


class Effect(Struct, kw_only=True):
    who: Name = "you"


class Setup(Struct, kw_only=True):
    pass


class Amount(Struct, frozen=True):
    """Dice for an effect to roll."""

    dice: str

    @classmethod
    def from_text(cls, text: str) -> Self:
        notation.totals(notation.parse(text))
        return cls(text)


class Passage(Struct):
    text: str
    when: Condition = []

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text.strip())


class Tick(Struct):
    clock: Name
    by: Change = 1

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = re.fullmatch(r"(.*?\S)(?:\s+([-+]?\d{1,3}))?", text.strip())
        if not found:
            raise SoloError("name a clock, as in 'swarm', 'swarm 2' or 'swarm -1'.")
        return cls(slug(found[1]), int(found[2] or 1))


class Entry(Struct):
    """A fact, a thing or a place for the world. Conditions name it by its `key`."""

    text: str
    id: Name = ""

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text.strip())

    @property
    def key(self) -> str:
        return self.id or re.sub(r"^(an?|the|some)-", "", slug(self.text))[:60]


class Tie(Struct):
    who: Name
    bond: Bond
    other: Name

    @classmethod
    def from_text(cls, text: str) -> Self:
        words = [slug(word) for word in text.split()]
        if len(words) != 3 or words[1] not in BONDS:
            raise SoloError(f"write it like 'medic loves you', with one of: {', '.join(BONDS)}.")
        return cls(words[0], words[1], words[2])


class CampaignEffect(Struct, kw_only=True):
    """Changes a campaign's story. It does nothing in a single mission."""

    stores: Change = 0
    plan: Shift = 0
    relieve: bool = False  # the site that is hardest pressed
    kit: list[Name] = []
    scrap: list[Name] = []
    treat: bool = False  # every lasting wound becomes a scar
    recruit: Name = ""
    who: Name = "actor"  # for the rest
    perk: list[Name] = []
    nickname: str = ""
    fate: str = ""  # their epilogue, if they live


class Beat(Struct, kw_only=True):
    """Something that happens. Its parts happen in the order written here."""

    at: str = ""
    when: Condition = []
    weight: Positive = 1
    text: list[Passage] = []
    say: list[Passage] = []
    goal: str = ""
    set: list[Name] = []
    clear: list[Name] = []
    remember: list[Name] = []
    forget: list[Name] = []
    learn: list[Entry] = []
    gain: list[Entry] = []
    drop: list[Name] = []
    visit: list[Entry] = []
    tie: list[Tie] = []
    untie: list[Tie] = []
    join: list[Name] = []
    leave: list[Name] = []
    kill: list[Name] = []
    free: bool = False  # every prisoner comes back
    campaign: CampaignEffect | None = None
    edge: Change = 0
    effect: list[Effect] = []
    tick: list[Tick] = []
    also: list[Beat] = []
    first: list[Beat] = []
    random: list[Beat] = []
    complication: Name = ""
    check: Check | None = None
    success: Beat | None = None
    failure: Beat | None = None
    fight: Fight | None = None
    won: Beat | None = None
    fled: Beat | None = None
    lost: Beat | None = None
    options: list[Choice] = []
    to: Name = ""

    def children(self) -> list[Beat]:
        outcomes = filter(None, (self.success, self.failure, self.won, self.fled, self.lost))
        return [*self.also, *self.first, *self.random, *outcomes, *self.options]

    def family(self) -> list[Beat]:
        found: list[Beat] = [self]
        for child in self.children():
            found += child.family()
        return found


class Choice(Beat, kw_only=True):
    do: str
    command: Name = ""
    hint: str = ""
    words: list[Name] = []  # other ways to say it
    stay: bool = False  # back to the same menu afterwards, without this option
    once: bool = False
    secret: list[Name] = []  # not listed: `try` finds it by one of these words


class Thing(Struct, kw_only=True):
    """Something to examine."""

    at: str = ""
    text: list[Passage]
    words: list[Name] = []  # its other names
    when: Condition = []
    carry: str = ""  # what it is called once picked up; without this it stays where it is
    finds: Beat | None = None  # happens at the first close look for which its `when` holds

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text=[Passage.from_text(text)])


class Remark(Beat, kw_only=True):
    """Something that a person says once, when talked to."""

    who: Name  # a role, `mate` for any squadmate, or one of the scene's things
    words: list[Name] = []  # subjects that bring it up
    asked: bool = False  # only those subjects do


class Scene(Beat, kw_only=True):
    things: dict[Name, Thing] = {}
    talk: list[Remark] = []
    clues: list[Beat] = []  # for ideas that set out to learn something
    notes: str = ""  # for an outline
    title: str = ""  # a scene without one is a junction that the player never sees
    ending: Result | None = None


class Clock(Struct, kw_only=True):
    name: str
    size: Annotated[int, Meta(ge=1, le=20)]
    hidden: bool = False
    about: str = ""  # for a player who asks what it counts, and what happens when it fills
    full: Beat | None = None


class Role(Struct, kw_only=True):
    """A squadmate, or with `new` a stranger made from that stat block."""

    new: Name = ""
    was: list[Name] = []  # in a campaign, whoever held one of these roles before comes first
    even_dead: bool = False
    twin_of: Name = ""
    name: str = ""  # for a stranger, in place of a random one
    pronoun: Literal["he", "she", "they"] | None = None
    trait: list[Name] = []
    about: str = ""  # for the game master
    wants: str = ""  # these three are for an outline too
    knows: str = ""
    voice: str = ""
    seems: str = ""  # for `who`
    tied: str = ""  # in a campaign, someone with this tie comes first: 'hates you'


class Mission(Struct, kw_only=True):
    title: str
    game: Name
    blurb: str = ""
    briefing: str = ""  # for an outline: what the players are told
    truth: str = ""  # and what is really going on
    notes: str = ""
    timeline: list[str] = []  # what the opposition does, if nobody stops it
    dealt: str = ""  # what the generator used, so that it can avoid the same again
    interlude: bool = False
    start: Name = ""  # the first scene written, by default
    wipeout: Name = ""
    setup: Setup | None = None
    details: dict[Name, list[str]] = {}
    cast: dict[Name, Role] = {}
    clocks: dict[Name, Clock] = {}
    complications: dict[Name, list[Beat]] = {}
    scenes: dict[Name, Scene]
    things: dict[Name, Thing] = {}  # these three are open in every scene
    talk: list[Remark] = []
    clues: list[Beat] = []
    tables: object = ""
    stats: object = ""

    @property
    def opening(self) -> str:
        return self.start or next(iter(self.scenes), "")

    def clock_named(self, name: str) -> str:
        return next(iter(self.clocks), "") if name == MAIN_CLOCK else name

    def add_shared_decks(self, decks: dict[str, list[Beat]]) -> None:
        """Add the game's own complications to the decks that this mission draws from."""
        wanted = [SETBACKS] if SETBACKS not in self.complications else []
        beats = list(self.beats())
        wanted += [beat.complication for beat in beats]
        adopted = set()
        for name in wanted:
            if name in decks and name not in adopted:
                adopted.add(name)
                self.complications[name] = [*self.complications.get(name, []), *decks[name]]
                added = [each for root in decks[name] for each in root.family()]
                wanted += [each.complication for each in added]
                beats += added
        for beat in (each for each in beats if each.tick):
            beat.tick = [
                Tick(clock, t.by) for t in beat.tick if (clock := self.clock_named(t.clock))
            ]

    def provide_wipeout(self) -> None:
        """Adds a default ending for the whole squad's death, if the author wrote none."""
        if self.scenes and not self.wipeout:
            self.wipeout = "wipeout"
            silence = Scene(at="scenes/wipeout", title="No survivors", ending="failure")
            self.scenes.setdefault("wipeout", silence)

    def beats(self) -> Iterator[Beat]:
        roots: list[Beat] = [*self.scenes.values()]
        roots += [beat for deck in self.complications.values() for beat in deck]
        roots += [clock.full for clock in self.clocks.values() if clock.full]
        for root in (*roots, *self.asides()):
            yield from root.family()

    def asides(self) -> Iterator[Beat]:
        """The beats that looking, talking and ideas can bring about."""
        for place in self.places():
            yield from (thing.finds for thing in place.things.values() if thing.finds)
            yield from (*place.talk, *place.clues)

    def places(self) -> list[Mission | Scene]:
        return [self, *self.scenes.values()]
