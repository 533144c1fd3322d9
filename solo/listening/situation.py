"""What the player can see and name just now, and what a line can turn out to mean."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from solo.engine import menus
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.engine.step import Option, Step
from solo.freeplay import asides
from solo.freeplay.ideas import Narrate, Weigh
from solo.listening.lexicon import Words, stem, words_of
from solo.listening.naming import Names, head_words
from solo.narration.lines import Line, system
from solo.story.campaign import FREE
from solo.words import capital, slug

Command = tuple[str, str]  # a command's name, and the rest of its line
Meaning = Option | Command | list[Line]  # lines are an answer that changes nothing


_SENTENCE = re.compile(r"""(?<=[.!?])\s+(?=["“A-Z])|(?<=[.!?]["”])\s+(?=["“A-Z])""")


def known(text: str) -> list[Line]:
    return [system(text, lead="Known")]


def question_put_by(meaning: Meaning) -> Weigh | None:
    """The question that a line ends in, if it was not clear."""
    step = meaning.step if isinstance(meaning, Option) else None
    last = step.steps[-1] if isinstance(step, asides.Several) else None
    return last if isinstance(last, Weigh) else None


def is_only_told(meaning: Meaning) -> bool:
    """Whether a line is only taken down as a fact, or gets a reply that tells nothing."""
    step = meaning.step if isinstance(meaning, Option) else None
    idle = Narrate | asides.Address | asides.Tell
    return isinstance(step, asides.Several) and all(isinstance(each, idle) for each in step.steps)


def sentences_of(text: str) -> list[str]:
    """A quotation is kept whole, however many sentences it has."""
    found: list[str] = []
    for each in _SENTENCE.split(text):
        if found and len(re.findall('["“”]', found[-1])) % 2:
            found[-1] += f" {each}"
        else:
            found.append(each)
    return found


@dataclass
class Situation:
    play: AnyPlay
    decision: Decision | None
    options: list[Option]
    worded: Callable[[Option], tuple[str, str | None]]
    caption: Callable[[str], str]
    rank_of: Callable[[AnyPerson], str]
    board: Callable[[], list[str]]
    tallies: Callable[[], dict[str, str]]
    prose: list[str]  # what the scene has said
    earlier: Callable[[], list[Line]]  # what the latest turns have shown, oldest first
    typed: str = ""
    last_command: str = ""

    @property
    def open(self) -> bool:
        """Whether there is room to look, talk or try something before deciding."""
        return bool(self.decision and self.decision.improvising)

    @property
    def at_leisure(self) -> bool:
        """Whether it is between missions, when there is time to talk but nothing to try."""
        return bool(self.decision and self.play.state.run.ending and not self.decision.takes_text)

    @property
    def free(self) -> bool:
        """Whether the player is leading the story, with no fight or written choice in hand."""
        state = self.play.state
        written = any(isinstance(step, menus.Menu) for step in state.steps[-2:])
        return state.run.mission == FREE and state.fight is None and not written

    @cached_property
    def who(self) -> Names:
        labels = [] if self.play.state.fight else [self.worded(each)[0] for each in self.listed]
        return Names(self.play, self.free, [*self.prose, *labels], self.rank_of, self.mention)

    @cached_property
    def listed(self) -> list[Option]:
        return [option for option in self.options if option.listed]

    @cached_property
    def sentences(self) -> list[str]:
        return [each for text in self.prose for each in sentences_of(text)]

    @cached_property
    def words_together(self) -> list[frozenset[str]]:
        """The stems of each clause of the scene, and those that call each written thing."""
        clauses = (each for text in self.sentences for each in re.split(r"[,;:] ", text))
        things = asides.things(self.play).items()
        return [
            *(frozenset(words_of(each).telling) for each in clauses),
            *(frozenset(map(stem, (name, *thing.words))) for name, thing in things),
        ]

    def aside(self, *steps: Step) -> Option:
        """A move that is saved as it was typed, and leaves the decision still to be made."""
        return Option(self.typed, capital(self.typed), asides.Several(steps), aside=True)

    def mention(self, stems: list[str]) -> tuple[str, str] | None:
        """The scene's sentence that has most of these words, and the last of them that it has."""
        best = max(self.sentences, key=lambda s: len(words_of(s).grams & {*stems}), default="")
        found = [each for each in stems if each in words_of(best).grams]
        return (best, found[-1]) if found else None

    def thing(self, line: Words) -> str:
        """The written thing that the line names: by the longest name, and then the earliest."""
        ranked = []
        for order, (name, thing) in enumerate(asides.things(self.play).items()):
            names = [stem(each) for each in (name, *thing.words)]
            names += [self._detail(each) for each in (name, *thing.words)]
            if hits := [each for each in names if each in line.grams]:
                first = min(line.stems.index(hit.split("-")[0]) for hit in hits)
                ranked.append(
                    (-max(h.count("-") for h in hits), first, names[0] not in hits, order, name)
                )
            elif "-" in name and (last := stem(name.split("-")[-1])) in line.telling:
                ranked.append((1, line.stems.index(last), True, order, name))
        return min(ranked)[-1] if ranked else ""

    def _detail(self, name: str) -> str:
        return stem(slug(self.play.state.run.details.get(name, "")))

    def held(self, line: Words) -> str:
        """The key of a carried thing that the line names."""
        things = self.play.state.world.of_squad("holds").items()
        counts = {key: len({*head_words(node.name)} & {*line.telling}) for key, node in things}
        best = max(counts, key=counts.__getitem__, default="")
        return best.removeprefix("thing:") if counts.get(best) else ""

    def trifle(self, key: str) -> bool:
        return self.play.state.world.nodes[f"thing:{key}"].trifle
