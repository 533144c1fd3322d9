"""What a mission leaves on people: wounds, blame, friendships, nicknames and moves."""

from collections.abc import Iterator
from typing import ClassVar

from solo.campaign import front
from solo.engine import careers, cast
from solo.engine.play import AnyPlay
from solo.engine.scenes import Cast, Perform
from solo.engine.state import AnyPerson, Deed
from solo.engine.step import Step
from solo.story.mission import Beat, CampaignEffect

LONG_SHOT = 50  # per cent, or less
ROLLS_FOR_A_MOVE = 3
KILLS_FOR_A_NAME = 10
MOST_MOVES = 2
_MOST_TOLD = 2

Earned = tuple[Beat, AnyPerson, AnyPerson | None, CampaignEffect]  # who earned it, and with whom


class Honour(Step, frozen=True):
    """Tells the two deeds that matter most. `hurt` is from before camp healed anyone."""

    hurt: list[str]

    tag: ClassVar[str] = "honour-deeds"

    def run(self, play: AnyPlay) -> None:
        for deed in play.state.run.deeds:
            if deed.passed and (person := _alive(play, deed.who)):
                passed = careers.career_of(play, person).passed
                passed[deed.skill] = passed.get(deed.skill, 0) + 1
        steps: list[Step] = []
        for _, (beat, who, mate, effect) in zip(range(_MOST_TOLD), self.earned(play), strict=False):
            others = [each for each in cast.mates(play) if each is not who]
            mate = mate or (play.dice.pick("story", others) if others else None)
            steps += [
                Cast("actor", who.id),
                Cast("mate", mate.id if mate else ""),
                Award(effect.nickname, effect.perk, beat.at),
            ]
        play.then(*steps)

    def earned(self, play: AnyPlay) -> Iterator[Earned]:
        storyline, run = front.parts(play)[2], play.state.run
        if (deeds := storyline.deeds) is None:
            return
        wounds = [name for name, perk in storyline.perks.items() if perk.scar]
        hurt = [p for who in self.hurt if (p := _alive(play, who)) and not careers.wounds(play, p)]
        if hurt and wounds:
            yield deeds.wound, hurt[0], None, CampaignEffect(perk=[play.dice.pick("story", wounds)])
        deadly = {visit.scene for visit in run.route if visit.deaths}
        if blamed := _doer(play, [d for d in run.deeds if d.passed is False and d.scene in deadly]):
            yield deeds.blame, blamed[0], None, CampaignEffect()
        if named := _nickname(play):
            yield deeds.nickname, named[0], None, CampaignEffect(nickname=named[1])
        if moved := _move(play):
            yield deeds.move, moved[0], None, CampaignEffect(perk=[moved[1]])
        alone = [d for d in run.deeds if d.passed and not careers.friends(play, play.people[d.who])]
        if admired := _doer(play, alone):
            yield deeds.friendship, admired[0], None, CampaignEffect()


class Award(Step, frozen=True):
    """Gives the actor what they earned. Its beat can name it."""

    nickname: str
    perks: list[str]
    at: str

    tag: ClassVar[str] = "award"

    def run(self, play: AnyPlay) -> None:
        details, perks = play.state.run.details, front.parts(play)[2].perks
        if self.nickname:
            details["nickname"] = self.nickname
        play.then(Perform(self.at), Confer(self.nickname, [p for p in self.perks if p in perks]))


class Confer(Step, frozen=True):
    nickname: str
    perks: list[str]

    tag: ClassVar[str] = "confer"

    def run(self, play: AnyPlay) -> None:
        effect = CampaignEffect(nickname=self.nickname, perk=self.perks)
        careers.apply(play, effect, cast.holder(play, "actor"))


def _alive(play: AnyPlay, who: str) -> AnyPerson | None:
    return next((person for person in play.squad() if person.id == who), None)


def _doer(play: AnyPlay, deeds: list[Deed]) -> tuple[AnyPerson, Deed] | None:
    """Whoever still living faced the longest odds among these rolls."""
    ranked = sorted(deeds, key=lambda deed: deed.odds)
    return next(((who, deed) for deed in ranked if (who := _alive(play, deed.who))), None)


def _nickname(play: AnyPlay) -> tuple[AnyPerson, str] | None:
    record, _, storyline = front.parts(play)
    taken = {career.nickname for career in record.careers.values()}
    unnamed = [person for person in play.squad() if not careers.career_of(play, person).nickname]
    shots = [d for d in play.state.run.deeds if d.passed and d.odds <= LONG_SHOT]
    claims = [(person, deed.skill) for deed in shots for person in unnamed if person.id == deed.who]
    claims += [(p, "kills") for p in unnamed if play.game.record(p)[1] >= KILLS_FOR_A_NAME]
    for person, reason in claims:
        if names := [name for name in storyline.nicknames.get(reason, []) if name not in taken]:
            return person, play.dice.pick("story", names)
    return None


def _move(play: AnyPlay) -> tuple[AnyPerson, str] | None:
    perks = front.parts(play)[2].perks
    known = {name for person in play.squad() for name in careers.perks_of(play, person)}
    for person in play.squad():
        passed = careers.career_of(play, person).passed
        moves = sum(bool(perk.learned) for perk in careers.perks_of(play, person).values())
        for name, perk in perks.items() if moves < MOST_MOVES else ():
            rolls = sum(passed.get(skill, 0) for skill in perk.learned)
            if name not in known and rolls >= ROLLS_FOR_A_MOVE:
                return person, name
    return None
