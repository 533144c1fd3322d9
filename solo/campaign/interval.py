"""What happens between missions: the record, the roster, and the choice of what is next."""

from typing import ClassVar

from solo.campaign.events import Regrouped
from solo.engine import acquaintance
from solo.engine.decision import Decision
from solo.engine.events import TookOver
from solo.engine.play import AnyPlay
from solo.engine.step import Option, Step
from solo.engine.succession import Succession
from solo.story.campaign import COMMISSIONS, FREE

_REMEMBERED_DEAD = 20  # the journal has them all; the state must not grow for ever
_REMEMBERED_TIED = 8
_REMEMBERED_DEALS = 14


class Interval(Step, frozen=True):
    """After a mission, updates the campaign's record and queues camp and the next choice."""

    def run(self, play: AnyPlay) -> None:
        state, run, campaign = play.state, play.state.run, play.content.campaign
        record = state.campaign
        assert record and run.ending
        record.count += 1
        if run.mission in campaign.missions and run.mission not in record.played:
            record.played.append(run.mission)
        if dealt := play.content.mission.dealt:
            record.dealt = [*record.dealt, dealt][-_REMEMBERED_DEALS:]
        outcomes = (run.ending.result, run.ending.id)
        opened = [campaign.start, *campaign.after(run.mission, outcomes, "opens")]
        record.closed = sorted({*record.closed, *campaign.after(run.mission, outcomes, "closes")})
        gone = (*record.played, *record.closed)
        record.open = [
            m for m in campaign.missions if m in (*record.open, *opened) and m not in gone
        ]
        record.roles |= {
            role: run.roles[role] for role in play.content.mission.cast if role in run.roles
        }
        for person in play.people.values():
            if person.standing == "taken":
                person.standing = "dead"
                acquaintance.record_loss(play, person)
                if person.squad:
                    run.fallen.append(person.id)
            elif person.standing != "dead":
                person.standing = "here" if person.squad else "away"
        record.dead = [*record.dead, *run.fallen][-_REMEMBERED_DEAD:]
        record.losses += len(run.fallen)
        play.emit(Regrouped(record.count))
        play.then(Camp(), ChooseMission())
        if not play.player.here:
            play.then(Replace())


class Replace(Step, frozen=True):
    """Gives the player a new character: a squadmate, or a fresh one if none is left."""

    tag: ClassVar[str] = "replace-player"

    def run(self, play: AnyPlay) -> None:
        if play.squad():
            play.then(Succession())
        else:
            play.game.create_player(play, create=False)
            play.emit(TookOver(play.state.player))


class Camp(Step, frozen=True):
    tag: ClassVar[str] = "camp"

    def run(self, play: AnyPlay) -> None:
        play.game.between_missions(play)


class ChooseMission(Decision, frozen=True):
    tag: ClassVar[str] = "choose-mission"
    idea: ClassVar[str] = "campaign"

    def question(self, play: AnyPlay) -> str:
        return "What next?"

    def options(self, play: AnyPlay) -> list[Option]:
        record, postings = play.state.campaign, play.content.campaign.missions
        assert record
        written = [Option(m, postings[m].title, Embark(m), postings[m].pitch) for m in record.open]
        made = [Option(key, each.title, Embark(key)) for key, each in COMMISSIONS.items()]
        return [*(written or made), Option(FREE, "Lead the story yourself", Embark(FREE))]


class Embark(Step, frozen=True):
    """The engine stops here, for its caller to fetch the mission and call `turns.embark`."""

    mission: str

    def run(self, play: AnyPlay) -> None:
        record = play.state.campaign
        assert record
        record.bound_for = self.mission
        wanted = {*record.dead, *record.roles.values(), play.state.player}
        wanted.update(play.state.notebook.strangers.values(), _tied(play))
        for key, person in list(play.people.items()):
            if not person.here and key not in wanted:
                del play.people[key]


def _tied(play: AnyPlay) -> list[str]:
    """The latest of the living who have some tie, and so may be cast again."""
    absent = (person.id for person in play.people.values() if person.standing == "away")
    return [who for who in absent if play.state.world.ties_of(who)][-_REMEMBERED_TIED:]
