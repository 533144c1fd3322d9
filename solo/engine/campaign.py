"""What happens between missions: the record, the roster, and the choice of what is next."""

from typing import ClassVar

from solo.engine.decision import Decision, Option
from solo.engine.events import Regrouped, TookOver
from solo.engine.play import AnyPlay
from solo.engine.state import Step
from solo.engine.succession import Succession
from solo.story.campaign import COMMISSIONS, FREE

_REMEMBERED_DEAD = 20  # the journal has them all; the state must not grow for ever


class Interval(Step, frozen=True):
    """Follows each of a campaign's missions."""

    def run(self, play: AnyPlay) -> None:
        state, run, campaign = play.state, play.state.run, play.content.campaign
        saga = state.saga
        assert saga and run.ending
        saga.count += 1
        if run.mission in campaign.missions and run.mission not in saga.played:
            saga.played.append(run.mission)
        outcomes = (run.ending.result, run.ending.id)
        opened = [campaign.start, *campaign.after(run.mission, outcomes, "opens")]
        saga.closed = sorted({*saga.closed, *campaign.after(run.mission, outcomes, "closes")})
        gone = (*saga.played, *saga.closed)
        saga.open = [m for m in campaign.missions if m in (*saga.open, *opened) and m not in gone]
        saga.roles |= {
            role: run.roles[role] for role in play.content.mission.cast if role in run.roles
        }
        for person in play.people.values():
            if person.standing == "taken":
                person.standing = "dead"
                run.fallen += [person.id] * person.squad
            elif person.standing != "dead":
                person.standing = "here" if person.squad else "away"
        saga.dead = [*saga.dead, *run.fallen][-_REMEMBERED_DEAD:]
        saga.losses += len(run.fallen)
        play.emit(Regrouped(saga.count))
        play.then(Downtime(), Posted())
        if not play.player.here:
            play.then(Replace())


class Replace(Step, frozen=True):
    """A character's end is not the campaign's."""

    tag: ClassVar[str] = "replace-player"

    def run(self, play: AnyPlay) -> None:
        if play.squad():
            play.then(Succession())
        else:
            play.game.muster(play, create=False)
            play.emit(TookOver(play.state.player))


class Downtime(Step, frozen=True):
    tag: ClassVar[str] = "camp"

    def run(self, play: AnyPlay) -> None:
        play.game.downtime(play)


class Posted(Decision, frozen=True):
    tag: ClassVar[str] = "choose-mission"
    idea: ClassVar[str] = "campaign"

    def question(self, play: AnyPlay) -> str:
        return "What next?"

    def options(self, play: AnyPlay) -> list[Option]:
        saga, postings = play.state.saga, play.content.campaign.missions
        assert saga
        written = [Option(m, postings[m].title, Embark(m), postings[m].pitch) for m in saga.open]
        made = [Option(key, each.title, Embark(key)) for key, each in COMMISSIONS.items()]
        return [*(written or made), Option(FREE, "Lead the story yourself", Embark(FREE))]


class Embark(Step, frozen=True):
    """The engine stops here, for its caller to fetch the mission and call `turns.embark`."""

    mission: str

    def run(self, play: AnyPlay) -> None:
        saga = play.state.saga
        assert saga
        saga.bound_for = self.mission
        wanted = {*saga.dead, *saga.roles.values(), play.state.player}
        for key, person in list(play.people.items()):
            if not person.here and key not in wanted:
                del play.people[key]
