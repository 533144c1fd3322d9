"""Finds the names and words in enemies' moves, ground and turning points that mean nothing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solo.combat.intents import SITUATIONS
from solo.combat.rules import rules_of
from solo.combat.schema import Feature, Fight, Move, Reinforcement, TurningPoint
from solo.documents.reader import Place
from solo.engine.content import AnyContent
from solo.games.validation import Mention, mentioned

Prose = tuple[Place, str]


class Missing(NamedTuple):
    place: Place
    key: str


class FightNames:
    """Yields each name to look up, and each piece of prose whose slots must be checked."""

    def __init__(self, content: AnyContent) -> None:
        self.stats = content.stats
        self.rules = rules_of(content.game)
        self.kinds = self.rules.kinds(self.stats)

    def in_stats(self) -> Iterator[Mention | Missing | Prose]:
        for key, kind in self.kinds.items():
            place = ("stats", self.rules.kinds_key, key)
            yield from self.moves(place, kind.moves)
            for phase in kind.phases:
                yield place, phase.text
                yield from self.moves(place, phase.moves)
                yield from self.brought(place, phase.brings)
        for key, feature in self.stats.ground.items():
            yield from self.feature(("stats", "ground", key), feature)
        for key, point in self.stats.turns.items():
            yield from self.turning_point(("stats", "turns", key), point)

    def in_fight(self, fight: Fight) -> Iterator[Mention | Missing | Prose]:
        for key, feature in (fight.ground or {}).items():
            if feature == Feature():
                yield from mentioned(("ground", key), "ground", [key], self.stats.ground)
            else:
                yield from self.feature(("ground", key), feature)
        for index, point in enumerate(fight.turns or ()):
            yield from self.turning_point(("turns", index), point)

    def moves(self, place: Place, moves: Iterable[Move]) -> Iterator[Mention]:
        known = [*SITUATIONS, *self.rules.situations, *(f"after-{do}" for do in self.rules.moves)]
        for move in moves:
            yield from mentioned(place, "move", [move.do], self.rules.moves)
            words = (word.removeprefix("not-") for word in move.when)
            yield from mentioned(place, "situation", words, known)
            yield from self.brought(place, move.brings)

    def feature(self, place: Place, feature: Feature) -> Iterator[Mention | Missing | Prose]:
        yield from mentioned(place, "use", [feature.use], self.rules.uses)
        for key in ("name", "use", "do"):
            if not getattr(feature, key):
                yield Missing(place, key)
        yield place, feature.text
        yield from self.placed(place, feature.where)
        yield from self.brought(place, feature.brings)

    def turning_point(
        self, place: Place, point: TurningPoint
    ) -> Iterator[Mention | Missing | Prose]:
        yield place, point.text
        yield from mentioned(place, "enemy", point.against, self.kinds)
        yield from self.brought(place, point.brings)

    def brought(self, place: Place, brings: Reinforcement | None) -> Iterator[Mention]:
        if brings:
            yield from mentioned(place, "enemy", [brings.kind], self.kinds)
            yield from self.placed(place, brings.where)

    def placed(self, place: Place, where: str) -> Iterator[Mention]:
        if self.rules.places is not None:
            yield from mentioned(place, "place", [where], self.rules.places)
