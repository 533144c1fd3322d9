"""After the finale: the epilogue, and then retirement or a new story."""

from typing import ClassVar

from solo.campaign import front
from solo.campaign.events import Announced, FateTold, FrontShown
from solo.engine import careers
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.scenes import Cast, Perform
from solo.engine.step import Nothing, Option, Step

_TO_A_PAGE = 4


class Pause(Decision, frozen=True):
    """Keeps one part of the ending on the screen until it has been read."""

    label: str

    tag: ClassVar[str] = "pause"

    def options(self, play: AnyPlay) -> list[Option]:
        return [Option("on", self.label, Nothing(), aliases=("continue", "next", "yes"))]


class Epilogue(Step, frozen=True):
    tag: ClassVar[str] = "epilogue"

    def run(self, play: AnyPlay) -> None:
        (record, _, storyline), ending = front.parts(play), play.state.run.ending
        assert ending
        play.emit(Announced("Epilogue"))
        play.emit(FrontShown())
        beats = [front.enemy_of(play).epilogue.get(ending.result)]
        beats += [site.epilogue for site in storyline.sites.values()]
        steps: list[Step] = [Perform(beat.at) for beat in beats if beat]
        living = sorted(play.squad(), key=lambda person: person is play.player)
        dead = [who for who in record.dead if who in play.people]
        for label, people in (
            ("Remember the dead", dead),
            ("And those who lived", [p.id for p in living]),
        ):
            for first in range(0, len(people), _TO_A_PAGE):
                page = people[first : first + _TO_A_PAGE]
                steps += [Pause("Go on" if first else label), *map(TellFate, page)]
        play.then(*steps)


class TellFate(Step, frozen=True):
    who: str

    tag: ClassVar[str] = "tell-fate"

    def run(self, play: AnyPlay) -> None:
        person, stories = play.people[self.who], front.parts(play)[2].stories
        fate = careers.career_of(play, person).fate if person.here else ""
        play.emit(FateTold(self.who, fate))
        story = next(
            (stories[each] for each in (*person.traits, "anyone") if each in stories), None
        )
        if story and not fate:
            play.then(
                Cast("actor", self.who), Perform((story.lives if person.here else story.dies).at)
            )


class Farewell(Decision, frozen=True):
    tag: ClassVar[str] = "farewell"

    def question(self, play: AnyPlay) -> str:
        return (
            "That is one way that it could go. Is it how it ends?"
            if play.squad()
            else "Is that the end?"
        )

    def options(self, play: AnyPlay) -> list[Option]:
        again = (
            "Not yet: sign on against a new enemy"
            if play.squad()
            else "Start again with a new squad"
        )
        hint = "Everyone keeps what they have earned, and the opposition rises to match."
        return [
            Option("retire", "Retire", Retire(), "The campaign is over. `solo journal` tells it."),
            Option("again", again, Nothing(), hint if play.squad() else None),
        ]

    def advice(self, play: AnyPlay) -> Option:
        """Only the player ends a campaign."""
        return self.options(play)[1]


class Retire(Step, frozen=True):
    def run(self, play: AnyPlay) -> None:
        front.parts(play)[0].retired = True
        play.state.steps.clear()
        play.emit(Announced(f"{play.content.campaign.title}: the end"))
