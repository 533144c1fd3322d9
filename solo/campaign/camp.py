"""Camp in a campaign with a story: a funeral, a scene with the squad, and one thing to spend on."""

from typing import ClassVar

from solo.campaign import front
from solo.engine import careers, cast, menus, scenes
from solo.engine.conditions import holds
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.scenes import Cast, Perform
from solo.engine.step import Nothing, Option, Step
from solo.story.mission import Beat, Choice

_ON_OFFER = 4


def _can_play(play: AnyPlay, beat: Beat) -> bool:
    return holds(play, beat.when) and (not beat.text or bool(scenes.fitting(play, beat.text, {})))


def _draw(play: AnyPlay, deck: list[Beat]) -> bool:
    """Plays a beat that fits and that this campaign has not had, if there is one."""
    record = front.parts(play)[0]
    cast.draw_extras(play)
    if beats := [beat for beat in deck if beat.at not in record.told and _can_play(play, beat)]:
        beat = play.dice.weighted("story", beats, [beat.weight for beat in beats])
        record.told.append(beat.at)
        play.then(Perform(beat.at))
    return bool(beats)


class Funeral(Step, frozen=True):
    tag: ClassVar[str] = "funeral"

    def run(self, play: AnyPlay) -> None:
        if play.state.run.fallen:
            _draw(play, front.parts(play)[2].funerals)


class Evening(Step, frozen=True):
    """The next scene of a squadmate's story. One that has begun goes on before another starts."""

    tag: ClassVar[str] = "camp-scene"

    def run(self, play: AnyPlay) -> None:
        record, _, storyline = front.parts(play)
        roles, mates = play.state.run.roles, play.dice.shuffled("story", cast.mates(play))
        for mate in sorted(mates, key=lambda each: not careers.career_of(play, each).chapter):
            career = careers.career_of(play, mate)
            story = next(
                (storyline.stories[t] for t in mate.traits if t in storyline.stories), None
            )
            if story is None or career.chapter >= len(story.scenes):
                continue
            beat, others = story.scenes[career.chapter], [m.id for m in mates if m is not mate]
            roles.pop("other", None)
            roles |= {"mate": mate.id} | ({"other": others[0]} if others else {})
            if beat.at not in record.told and _can_play(play, beat):
                career.chapter += 1
                record.told.append(beat.at)
                play.then(Cast("actor", mate.id), Perform(beat.at))
                return
        _draw(play, storyline.evenings)


class OpenShop(Step, frozen=True):
    """Deals what is for sale. Anything with more than the usual weight is always there."""

    tag: ClassVar[str] = "open-shop"

    def run(self, play: AnyPlay) -> None:
        cast.draw_extras(play)
        play.state.run.roles.pop("actor", None)
        goods = play.dice.shuffled("story", front.parts(play)[2].shop)
        dealt = sorted((each for each in goods if _for_sale(play, each)), key=lambda c: -c.weight)
        play.then(Shop([choice.at for choice in dealt[:_ON_OFFER]]))


def _for_sale(play: AnyPlay, choice: Choice) -> bool:
    record, effect = front.parts(play)[0], choice.campaign
    if effect and (-effect.stores > record.stores or set(effect.kit) & set(record.kit)):
        return False
    pupil = cast.holder(play, effect.who) if effect and effect.perk else None
    if effect and pupil and careers.perks_of(play, pupil).keys() & set(effect.perk):
        return False
    return holds(play, choice.when) and cast.cast_for(play, (choice.do, choice.hint)) is not None


class Shop(Decision, frozen=True):
    goods: list[str]

    tag: ClassVar[str] = "shop"
    idea: ClassVar[str] = "camp"

    def waits(self, play: AnyPlay) -> bool:
        return bool(self.goods)

    def question(self, play: AnyPlay) -> str:
        record, _, storyline = front.parts(play)
        purse = f"{storyline.currency}: {record.stores}. " if storyline.currency else ""
        return f"{purse}There is time to see to one thing."

    def options(self, play: AnyPlay) -> list[Option]:
        found = []
        for choice in map(play.beat, self.goods):
            assert isinstance(choice, Choice)
            price = (
                f" ({-choice.campaign.stores})"
                if choice.campaign and choice.campaign.stores < 0
                else ""
            )
            named = cast.cast_for(play, (choice.do, choice.hint)) or {}
            label, step = choice.do + price, Perform(choice.at)
            found.append(
                Option(menus.command_of(choice), label, step, choice.hint or None, cast=named)
            )
        return [
            *found,
            Option(
                "save", "Save it for something better", Nothing(), aliases=("no", "pass", "keep")
            ),
        ]
