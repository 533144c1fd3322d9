"""Words a condition on flags by what sets them, since a game master never sees the flags."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from solo.generator.shapes import PLAN
from solo.gm.outline_parts import OutlineParts
from solo.story.conditions import Condition, terms
from solo.story.mission import Beat, Choice
from solo.story.networks import nx
from solo.words import joined

_CHOSEN, _ROLL = "is chosen", "the roll"
_OUTCOMES = {
    "success": (_ROLL, "works"),
    "failure": (_ROLL, "fails"),
    "won": ("the fight", "is won"),
    "fled": ("the fight", "is fled"),
    "lost": ("the fight", "is lost"),
}


@dataclass(frozen=True)
class _Cause:
    scene: str
    what: str = ""  # a choice's label, a roll or a fight; nothing if the scene itself does it
    how: str = ""


class Causes:
    def __init__(self, parts: OutlineParts) -> None:
        self.parts, self.mission = parts, parts.mission
        self.by_flag: dict[str, list[_Cause]] = defaultdict(list)
        for scene in self.mission.scenes.values():
            if shown := parts.scene_of(scene):
                for flag, cause in self._gather(scene, _Cause(shown)):
                    self.by_flag[flag].append(cause)

    def _gather(self, beat: Beat, cause: _Cause) -> Iterator[tuple[str, _Cause]]:
        yield from ((flag, cause) for flag in beat.set)
        for each in (*beat.also, *beat.first, *beat.random):
            yield from self._gather(each, cause)
        for key, (what, how) in _OUTCOMES.items():
            if outcome := getattr(beat, key):
                own = cause.what if cause.how == _CHOSEN and what == _ROLL else what
                yield from self._gather(outcome, _Cause(cause.scene, own, how))
        for choice in beat.options:
            label = f"“{self.parts.words(choice.do)}”"
            yield from self._gather(choice, _Cause(cause.scene, label, _CHOSEN))

    def _before(self, flags: list[str], scene: str) -> list[_Cause]:
        earlier = nx.ancestors(self.parts.content.story.graph, scene) | {scene}
        found = (cause for flag in flags for cause in self.by_flag.get(flag, []))
        return [cause for cause in dict.fromkeys(found) if cause.scene in earlier]

    def needs(self, choice: Choice) -> str:
        """The earlier scenes in which the players can open this option."""
        scene = self.parts.scene_of(choice)
        causes = self._before(_flags(choice.when, negated=False), scene)
        where = self.parts.links([cause.scene for cause in causes if cause.scene != scene])
        return f"needs {where}" if where else ""

    def when(self, scene: str, most: int | None, condition: Condition) -> str:
        """What decides a condition in this scene. Past `most` causes, only their scenes."""
        flags = {negated: _flags(condition, negated) for negated in (False, True)}
        either = any(len(clause.alternatives) > 1 for clause in condition)
        found = []
        for negated, names in flags.items():
            # "not a and not b" is "unless a or b".
            groups = [names] if either != negated else [[name] for name in names]
            told = [self._told(group, scene, most, negated) for group in groups if group]
            if not all(told):
                return self.parts.condition(condition)
            if told:
                found.append(f"{'unless' if negated else 'if'} {' and '.join(dict.fromkeys(told))}")
        only_flags = sum(map(len, flags.values())) == len(list(terms(condition)))
        return ", ".join(found) if only_flags else self.parts.condition(condition)

    def _told(self, flags: list[str], scene: str, most: int | None, negated: bool) -> str:
        causes = _whatever_the_roll(self._before(flags, scene))
        places: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for cause in causes:
            places[cause.scene][cause.how].append(cause.what)
        if all(cause.what for cause in causes) and (most is None or len(causes) <= most):
            told = [
                " or ".join(f"{joined(whats, 'or')} {how}" for how, whats in places[name].items())
                + f" in {self.parts.reference(name)}"
                for name in sorted(places, key=self.parts.numbers.__getitem__)
            ]
        else:
            told = [f"{'prevented' if negated else 'caused'} in {self.parts.links(list(places))}"]
        steps = [
            str(number)
            for number, step in enumerate(self.mission.complications.get(PLAN, []), 1)
            if any(flag in beat.set for beat in step.family() for flag in flags)
        ]
        told += [f"timeline step {joined(steps, 'or')} has struck"] if steps else []
        return ", or ".join(told)


def _whatever_the_roll(causes: list[_Cause]) -> list[_Cause]:
    """A choice whose success and failure both count needs only to be chosen."""

    def merged(cause: _Cause) -> _Cause:
        both = all(replace(cause, how=how) in causes for how in ("works", "fails"))
        return replace(cause, how=_CHOSEN if cause.what != _ROLL else "is made") if both else cause

    return list(dict.fromkeys(map(merged, causes)))


def _flags(condition: Condition, negated: bool) -> list[str]:
    return [term.name for term in terms(condition) if not term.kind and term.negated == negated]
