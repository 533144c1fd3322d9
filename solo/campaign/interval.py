"""What happens between missions: the record, the roster, and the choice of what is next."""

from typing import ClassVar

from solo.campaign import camp, ending, front
from solo.campaign.deeds import Honour
from solo.campaign.events import Announced, Regrouped, StoryEnded
from solo.campaign.postings import ChooseMission, DealPostings, ShowFront
from solo.engine import acquaintance, careers
from solo.engine.events import TookOver
from solo.engine.play import AnyPlay
from solo.engine.scenes import Perform
from solo.engine.step import Step
from solo.engine.succession import Succession
from solo.story.campaign import FREE
from solo.story.storyline import Storyline

_REMEMBERED_DEAD = 20  # the journal has them all; the state must not grow for ever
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
        hurt = [person.id for person in play.squad() if play.game.hurt(person)]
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
        if run.mission == campaign.finale and careers.arc_of(play) is None:
            play.emit(StoryEnded(run.mission, run.ending.result))
            play.emit(Announced(f"{campaign.title}: the end"))
            record.retired = True
        elif run.mission == campaign.finale:
            play.emit(StoryEnded(run.mission, run.ending.result))
            last = (ending.Pause("Hear how it all came out"), ending.Epilogue(), ending.Farewell())
            play.then(*last, Regroup([], again=True))
        else:
            play.then(Regroup(hurt))


class Regroup(Step, frozen=True):
    """Queues camp: the book's rewards, and then the story's part, if the campaign has one."""

    hurt: list[str]
    again: bool = False  # a story has just ended

    tag: ClassVar[str] = "regroup"

    def run(self, play: AnyPlay) -> None:
        record, storyline = play.state.campaign, play.content.storyline
        assert record
        play.emit(Regrouped(record.count))
        steps: list[Step] = [Camp()] if play.player.here else [Replace(), Camp()]
        if storyline:
            steps += self.story(play, storyline)
        play.then(*steps, ChooseMission())

    def story(self, play: AnyPlay, storyline: Storyline) -> list[Step]:
        arc, run = careers.arc_of(play), play.state.run
        if arc and not arc.taken and run.mission == FREE:
            return [ShowFront()]  # the enemy waits for free play
        debrief = [Perform(beat.at) for beat in storyline.debrief]
        if arc is None or arc.taken is None or self.again:
            return [
                front.BeginStory(),
                *debrief,
                camp.Funeral(),
                Honour(self.hurt),
                camp.OpenShop(),
                DealPostings(),
                ShowFront(),
            ]
        run.details |= storyline.names(arc.enemy)
        if site := storyline.sites.get(arc.taken.site):
            run.details["site"] = site.name
        # A lieutenant's defeat takes the place of the scene with the squad.
        evening = [] if front.lieutenant_beaten(play) else [camp.Evening()]
        return [
            *(*debrief, camp.Funeral(), front.Reckon(), *evening),
            *(Honour(self.hurt), camp.OpenShop()),
            *(front.EnemyMoves(), DealPostings(), ShowFront()),
        ]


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
