"""The core: a choice goes in, and play runs on until the player must decide again."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from solo.engine import acquaintance, careers, cast, codec, standing_orders
from solo.engine.content import AnyContent
from solo.engine.decision import Decision
from solo.engine.events import Event, MissionBegan, Mustered
from solo.engine.play import AnyPlay, DiceWanted, Play
from solo.engine.real_dice import Throw
from solo.engine.scenes import WHOLE_SQUAD, Enter, Perform, Travel, perks_due
from solo.engine.state import AnyState, CampaignRecord, Run, State
from solo.engine.step import Option, Step
from solo.errors import SoloError, suggest
from solo.tables.drawer import Drawer

MOST_STEPS = 20_000


def begin(
    content: AnyContent,
    seed: str,
    switches: Mapping[str, bool] | None = None,
    own_dice: bool = False,
    create: bool = False,
    campaign: bool = False,
    at: str = "",
    flags: Sequence[str] = (),
) -> AnyPlay:
    game, chosen = content.game, switches or {}
    for name in chosen:
        if name not in game.switches:
            raise SoloError(f"{game.id} has no rule '{name}'.{suggest(name, game.switches)}")
    state: AnyState = State(
        seed=seed,
        switches={**game.switches, **chosen},
        own_dice=own_dice,
        supplies=game.types.supplies(),
        run=_new_run(content),
        campaign=CampaignRecord() if campaign else None,
    )
    if flags:  # any that the mission does not set itself is a memory of an earlier one
        own = content.story.flags()
        state.run.flags = sorted({f if f in own else f"remembered {f}" for f in flags})
    play = Play(content, state)
    play.then(CreatePlayer(create), BeginMission(at))
    settle(play)
    return play


def embark(content: AnyContent, state: AnyState) -> list[Event]:
    """Start a campaign's next mission, in place."""
    assert state.campaign
    state.campaign.bound_for, state.run, state.notebook.scenes = "", _new_run(content), []
    play = Play(content, state)
    play.then(BeginMission())
    settle(play)
    return play.events


def _new_run(content: AnyContent) -> Run:
    return Run(mission=content.id, clocks=dict.fromkeys(content.mission.clocks, 0))


def advance(content: AnyContent, state: AnyState, option: Option) -> tuple[AnyState, list[Event]]:
    """Pure: it works on a copy, so a refusal or a crash changes nothing."""
    play = Play(content, codec.copy(content.game, state))
    choose(play, option)
    return play.state, play.events


def choose(play: AnyPlay, option: Option) -> None:
    """`advance` in place, for callers that would throw the old state away."""
    if not option.aside:
        play.state.steps.pop()
    play.then(option.step)
    settle(play)


def pending(state: AnyState) -> Decision | None:
    top = state.steps[-1] if state.steps else None
    return top if isinstance(top, Decision) else None


def options(play: AnyPlay) -> list[Option]:
    """Everything legal now, listed or not."""
    if (decision := pending(play.state)) is None:
        return []
    return decision.options(play) + (
        standing_orders.standing_orders(play) if decision.settled else []
    )


def settle(play: AnyPlay) -> None:
    travelled = []
    for count in range(MOST_STEPS):
        state = play.state
        if not state.steps:
            record = state.campaign
            if state.run.ending and (not record or record.bound_for or record.retired):
                return
            following = play.content.after_ending if state.run.ending else play.content.when_idle
            if following is None:
                raise SoloError(f"The mission stops in '{state.run.scene}' with no way on.")
            play.then(following)
        step = state.steps[-1]
        if isinstance(step, Decision) and step.waits(play):
            return
        if count > MOST_STEPS // 2 and isinstance(step, Enter):
            travelled.append(step.scene)
        if state.own_dice:
            _run_or_wait_for_dice(play)
        else:
            state.steps.pop().run(play)
    scenes = ", ".join(dict.fromkeys(travelled[-50:] or [play.state.run.scene]))
    raise SoloError(f"The mission loops for ever without a decision, through: {scenes}.")


def _run_or_wait_for_dice(play: AnyPlay) -> None:
    """A step that wants real dice is taken back, and runs again once they are typed."""
    before, told = codec.copy(play.game, play.state), len(play.events)
    play.throws_used = 0
    try:
        play.state.steps.pop().run(play)
    except DiceWanted as wanted:
        play.restore(before)
        del play.events[told:]
        play.then(Throw(wanted.count, wanted.sides, wanted.purpose))
    else:
        if play.throws_used:
            play.state.thrown.clear()


class CreatePlayer(Step, frozen=True):
    create: bool

    def run(self, play: AnyPlay) -> None:
        play.game.create_player(play, self.create)


class BeginMission(Step, frozen=True):
    at: str = ""

    tag: ClassVar[str] = "begin-mission"

    def run(self, play: AnyPlay) -> None:
        play.emit(MissionBegan(play.content.id))
        play.emit(Mustered(play.state.player))
        play.then(CastRoles(self.at), Prologue(), Travel(self.at or play.content.mission.opening))
        play.game.prepare_squad(play)
        draw_details(play)


def draw_details(play: AnyPlay) -> None:
    """A name drawn for a bystander should not be somebody's in the story already."""
    taken = {name for person in play.people.values() for name in (person.name, person.given)}
    drawer = Drawer(play.content.tables, play.dice, {})
    for name, choices in play.content.mission.details.items():
        if name in play.state.run.details:
            continue
        text = play.dice.pick("details", choices)
        tries = (drawer.expand(text) for _ in range(20))
        play.state.run.details[name] = next(
            (w for w in tries if w not in taken), drawer.expand(text)
        )


class Prologue(Step, frozen=True):
    """What a campaign brings to a mission: its names, a lieutenant and the squad's perks."""

    tag: ClassVar[str] = "prologue"

    def run(self, play: AnyPlay) -> None:
        if (arc := careers.arc_of(play)) is None:
            return
        storyline, details = play.content.storyline, play.state.run.details
        assert storyline
        details |= storyline.names(arc.enemy)
        cast.draw_extras(play)
        play.then(*perks_due(play, "mission"))
        if arc.taken and (site := storyline.sites.get(arc.taken.site)):
            details.setdefault("site", site.name)
        if arc.taken and (foe := storyline.enemy(arc.enemy).lieutenant(arc.taken.lieutenant)):
            beaten = arc.defeats.get(arc.taken.lieutenant, 0)
            play.then(Perform(foe.meets[min(beaten, len(foe.meets) - 1)].at))


class CastRoles(Step, frozen=True):
    at: str

    tag: ClassVar[str] = "cast-roles"

    def run(self, play: AnyPlay) -> None:
        cast.assign(play)
        for person in (
            each for each in play.people.values() if each.squad and each.standing == "away"
        ):
            acquaintance.introduce(play, person)
        # Starting midway, everyone who would have joined by now has.
        for role in play.content.story.joined_before(self.at) if self.at else ():
            for person in play.people.values():
                if person is cast.holder(play, role) or (role == WHOLE_SQUAD and person.squad):
                    person.standing = "here"
