"""Walks the mission: enters scenes and performs their beats."""

from typing import ClassVar, Literal

from solo.engine import acquaintance, careers, cast
from solo.engine.conditions import holds
from solo.engine.events import (
    Complicated,
    FightEnded,
    MissionEnded,
    Resolved,
    SceneEntered,
    Ticked,
    Told,
)
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson, Ending, Visit
from solo.engine.step import Step
from solo.story.mission import Beat, Check, Entry, Passage
from solo.story.storyline import Moment
from solo.world.graph import Kind

WHOLE_SQUAD = "squad"  # for `join` and `leave`
ROLLERS = ("best", "anyone")  # the best in the squad; the best of all present


class Leave(Step, frozen=True):
    """Follow the graph's edge for this beat."""

    at: str

    tag: ClassVar[str] = "leave"

    def run(self, play: AnyPlay) -> None:
        play.then(Travel(play.content.story.destination(self.at)))


class Travel(Step, frozen=True):
    """Go to a scene. Whatever was left to do in this one is dropped."""

    scene: str

    tag: ClassVar[str] = "travel"

    def run(self, play: AnyPlay) -> None:
        scene = play.content.story.scene(self.scene)
        play.state.steps.clear()
        if fight := play.state.fight:
            play.state.fight = None
            play.emit(FightEnded("abandoned", "fled" if play.squad() else "lost", fight.losses))
        play.then(Enter(self.scene))
        if scene.title and not scene.ending and play.state.run.route:
            play.game.between_scenes(play)


class Enter(Step, frozen=True):
    scene: str

    tag: ClassVar[str] = "enter-scene"

    def run(self, play: AnyPlay) -> None:
        scene, run = play.content.story.scene(self.scene), play.state.run
        if scene.title or scene.ending:
            run.scene = self.scene
            run.clear_scene()
            run.route.append(Visit(self.scene))
            cast.draw_extras(play)
            acquaintance.meet(play)
            acquaintance.mourn(play)
            play.emit(SceneEntered(self.scene))
        if scene.ending:
            play.then(Debrief(), Finish(self.scene))
        play.then(Perform(scene.at))


class Debrief(Step, frozen=True):
    tag: ClassVar[str] = "debrief"

    def run(self, play: AnyPlay) -> None:
        play.game.debrief(play)


class Finish(Step, frozen=True):
    scene: str

    tag: ClassVar[str] = "end-mission"

    def run(self, play: AnyPlay) -> None:
        result = play.content.story.scene(self.scene).ending
        assert result
        play.state.run.ending = Ending(self.scene, result)
        play.emit(MissionEnded(self.scene, result))


class Perform(Step, frozen=True):
    at: str

    tag: ClassVar[str] = "beat"

    def run(self, play: AnyPlay) -> None:
        beat = play.beat(self.at)
        if holds(play, beat.when):
            perform(play, beat)


def perform(play: AnyPlay, beat: Beat) -> None:
    run, at = play.state.run, beat.at
    _tell(play, beat)
    if beat.goal:
        run.goal = at
    if beat.set or beat.clear:
        run.flags = sorted({*run.flags, *beat.set}.difference(beat.clear))
    if beat.remember or beat.forget:
        acquaintance.remember(play, beat.remember, beat.forget)
    if beat.join or beat.leave or beat.free:
        _come_and_go(play, beat)
        acquaintance.meet(play)
    if beat.learn or beat.gain or beat.drop or beat.visit or beat.tie or beat.untie:
        _change_world(play, beat)
    if beat.campaign:
        careers.apply(play, beat.campaign, cast.holder(play, beat.campaign.who))
    if beat.edge:
        play.shift_edge(beat.edge)

    steps: list[Step] = [*map(Kill, beat.kill)]
    if beat.effect:
        steps += [Affect(at, index) for index in range(len(beat.effect))]
    if beat.tick:
        steps += [TickClock(tick.clock, tick.by) for tick in beat.tick]
    if beat.also:
        steps += [Perform(each.at) for each in beat.also]
    if beat.first:
        steps.append(TakeFirst(at))
    if beat.random:
        steps.append(TakeAny(at))
    if beat.complication:
        steps.append(Complicate(beat.complication))
    if beat.check:
        steps += [MakeCheck(at), Branch(at)]
    if beat.fight:
        steps.append(StartFight(at))
    if beat.options:
        steps.append(play.content.menu_for(at, run.ending is not None))
    if beat.to:
        steps.append(Leave(at))
    play.then(*steps)


def _change_world(play: AnyPlay, beat: Beat) -> None:
    added: dict[Kind, list[Entry]] = {"fact": beat.learn, "thing": beat.gain, "place": beat.visit}
    for kind, entries in added.items():
        for entry in entries:
            acquaintance.acquire(play, kind, Entry(acquaintance.plain(play, entry.text), entry.key))
    for name in beat.drop:
        acquaintance.drop(play, name)
    for made, ties in ((False, beat.untie), (True, beat.tie)):
        for tie in ties:
            one, other = cast.holder(play, tie.who), cast.holder(play, tie.other)
            if one and other:
                acquaintance.tie(play, one, tie.bond, other, made)


def _come_and_go(play: AnyPlay, beat: Beat) -> None:
    def named(roles: list[str]) -> list[AnyPerson | None]:
        squad = [p for p in play.people.values() if p.squad and WHOLE_SQUAD in roles]
        return [*squad, *(cast.holder(play, role) for role in roles if role != WHOLE_SQUAD)]

    freed = [p for p in play.people.values() if beat.free and p.standing == "taken"]
    for person in filter(None, [*named(beat.join), *freed]):
        person.standing = "dead" if person.standing == "dead" else "here"
    for person in filter(None, named(beat.leave)):
        if person.here and person is not play.player:
            person.standing = "away"


def _tell(play: AnyPlay, beat: Beat) -> None:
    named: dict[str, str] = {}
    text, say = fitting(play, beat.text, named), fitting(play, beat.say, named)
    if text or say:
        play.emit(Told(beat.at, text, say, named))
        away = (play.people[who] for who in named.values())
        if strangers := [each for each in away if each.standing == "away" and not each.squad]:
            acquaintance.meet(play, *strangers)


def fitting(play: AnyPlay, passages: list[Passage], named: dict[str, str]) -> list[int]:
    """The passages that can be told now. One written for the occasion beats a general one."""
    if not passages:
        return []
    fits = []
    for index, passage in enumerate(passages):
        if holds(play, passage.when) and (found := cast.cast_for(play, [passage.text])) is not None:
            fits.append(index)
            named.update(found)
    return [index for index in fits if passages[index].when] or fits


class Kill(Step, frozen=True):
    role: str

    tag: ClassVar[str] = "kill"

    def run(self, play: AnyPlay) -> None:
        if (person := cast.holder(play, self.role)) and person.standing != "dead":
            play.game.kill(play, person)


class Affect(Step, frozen=True):
    at: str
    index: int

    tag: ClassVar[str] = "effect"

    def run(self, play: AnyPlay) -> None:
        play.game.apply_effect(play, play.beat(self.at).effect[self.index])


class TickClock(Step, frozen=True):
    clock: str
    by: int

    tag: ClassVar[str] = "tick"

    def run(self, play: AnyPlay) -> None:
        clock, clocks = play.content.mission.clocks[self.clock], play.state.run.clocks
        before = clocks[self.clock]
        after = clocks[self.clock] = max(0, min(clock.size, before + self.by))
        if after != before:
            play.emit(Ticked(self.clock, before, after))
            if after == clock.size and clock.full:
                play.then(Perform(clock.full.at))


class TakeFirst(Step, frozen=True):
    at: str

    tag: ClassVar[str] = "first-beat"

    def run(self, play: AnyPlay) -> None:
        beats = play.beat(self.at).first
        if beat := next((beat for beat in beats if holds(play, beat.when)), None):
            perform(play, beat)


class TakeAny(Step, frozen=True):
    at: str

    tag: ClassVar[str] = "random-beat"

    def run(self, play: AnyPlay) -> None:
        if beats := [beat for beat in play.beat(self.at).random if holds(play, beat.when)]:
            perform(play, play.dice.weighted("story", beats, [beat.weight for beat in beats]))


class Complicate(Step, frozen=True):
    deck: str

    tag: ClassVar[str] = "complication"

    def run(self, play: AnyPlay) -> None:
        complicate(play, self.deck)


def complicate(play: AnyPlay, deck: str) -> bool:
    """Draw a complication that has not come up and whose people are here, if there is one."""
    cast.draw_extras(play)
    record = play.state.campaign
    used = record.told if record and deck in play.content.campaign.once else play.state.run.used
    beats = [
        beat
        for beat in play.content.mission.complications.get(deck, [])
        if beat.at not in used
        and holds(play, beat.when)
        and (not beat.text or fitting(play, beat.text, {}))
    ]
    if beats:
        beat = play.dice.weighted(f"deck/{deck}", beats, [beat.weight for beat in beats])
        used.append(beat.at)
        play.emit(Complicated(deck, beat.at))
        perform(play, beat)
    return bool(beats)


def roller(play: AnyPlay, check: Check) -> AnyPerson:
    """Who makes a check. The player wins ties, and the best stands in for anyone missing."""
    if check.who not in ROLLERS and (person := cast.present(play, check.who)):
        return person
    pool = play.party() if check.who == "anyone" else play.squad()
    you = play.player
    return max(pool, key=lambda p: (careers.odds(play, check, p), p is you), default=you)


class MakeCheck(Step, frozen=True):
    at: str

    tag: ClassVar[str] = "check"

    def run(self, play: AnyPlay) -> None:
        check = play.beat(self.at).check
        assert check
        who = roller(play, check)
        play.state.run.roles["actor"] = who.id
        careers.roll(play, check, who)


class Branch(Step, frozen=True):
    at: str

    tag: ClassVar[str] = "check-result"

    def run(self, play: AnyPlay) -> None:
        careers.note_result(play)
        play.emit(Resolved(play.state.outcome.passed))
        conclude(play, self.at, "success" if play.state.outcome.passed else "failure")


class SayResolved(Step, frozen=True):
    """Follows a roll whose odds an option showed."""

    def run(self, play: AnyPlay) -> None:
        play.emit(Resolved(play.state.outcome.passed))


class StartFight(Step, frozen=True):
    at: str

    tag: ClassVar[str] = "start-fight"

    def run(self, play: AnyPlay) -> None:
        if perks := perks_due(play, "fight"):
            play.then(*perks, self)
        else:
            play.game.fight(play, play.beat(self.at).fight, self.at)


class Cast(Step, frozen=True):
    """Puts someone, or nobody, in a role."""

    role: str
    who: str

    tag: ClassVar[str] = "cast"

    def run(self, play: AnyPlay) -> None:
        play.state.run.roles.pop(self.role, None)
        if self.who:
            play.state.run.roles[self.role] = self.who


def perks_due(play: AnyPlay, moment: Moment) -> list[Step]:
    """Each perk's beat has its holder as the actor."""
    due = careers.due(play, moment)
    steps = [step for who, at in due for step in (Cast("actor", who), Perform(at))]
    return [*steps, Cast("actor", play.state.run.roles.get("actor", ""))] if steps else []


def conclude(
    play: AnyPlay, at: str, how: Literal["success", "failure", "won", "fled", "lost"]
) -> None:
    if beat := getattr(play.beat(at), how):
        play.then(Perform(beat.at))
