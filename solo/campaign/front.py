"""The enemy's plan and the front: how a story begins, and how each mission moves it."""

from typing import ClassVar, Literal

from solo.campaign.events import Announced
from solo.engine import acquaintance, careers
from solo.engine.play import AnyPlay
from solo.engine.scenes import Perform
from solo.engine.state import Arc, CampaignRecord
from solo.engine.step import Step
from solo.story.storyline import BESTED, LIEUTENANTS, LOST, Enemy, Storyline
from solo.world.graph import Node

Fate = Literal["at large", "waiting for you at the end", "dealt with"]

_PRESSURE_AFTER = {"success": -LOST, "partial": 0, "failure": 1}


def parts(play: AnyPlay) -> tuple[CampaignRecord, Arc, Storyline]:
    record, storyline = play.state.campaign, play.content.storyline
    assert record and record.arc and storyline
    return record, record.arc, storyline


def enemy_of(play: AnyPlay) -> Enemy:
    _, arc, storyline = parts(play)
    return storyline.enemy(arc.enemy)


def standing(play: AnyPlay) -> list[str]:
    _, arc, storyline = parts(play)
    return [site for site in storyline.sites if arc.front.get(site, 0) < LOST]


def note(play: AnyPlay, *memories: str) -> None:
    acquaintance.remember(play, list(memories), [])


class BeginStory(Step, frozen=True):
    """Deals an enemy that the squad has not just faced, and a front that is already pressed."""

    tag: ClassVar[str] = "begin-story"

    def run(self, play: AnyPlay) -> None:
        record, storyline = play.state.campaign, play.content.storyline
        assert record and storyline
        if old := record.arc:
            acquaintance.remember(play, [], sorted(storyline.memories()))
            steps = (beat for step in enemy_of(play).plan for beat in step.family())
            imposed = {name for beat in steps if beat.campaign for name in beat.campaign.kit}
            record.kit = [name for name in record.kit if name not in imposed]
        others = [name for name in storyline.enemies if not old or name != old.enemy]
        name = play.dice.pick("story", others or list(storyline.enemies))
        pressed = play.dice.shuffled("story", list(storyline.sites))[: len(storyline.sites) // 2]
        front = {site: int(site in pressed) for site in storyline.sites}
        record.arc, enemy = Arc(enemy=name, plan=1, front=front), storyline.enemies[name]
        play.state.world.add(f"person:{name}", Node("person", enemy.name, enemy.about))
        play.state.run.details |= storyline.names(name)
        note(play, f"against-{name}")
        play.emit(Announced(enemy.name))
        play.then(Perform(enemy.arrives.at))


class Reckon(Step, frozen=True):
    """What the posting just played has won, at its site and against its lieutenant."""

    tag: ClassVar[str] = "reckon-posting"

    def run(self, play: AnyPlay) -> None:
        (_, arc, storyline), ending = parts(play), play.state.run.ending
        assert ending and arc.taken
        posting, won, beats = arc.taken, ending.result == "success", []
        if posting.site in standing(play):
            arc.front[posting.site] = max(
                0, arc.front.get(posting.site, 0) + _PRESSURE_AFTER[ending.result]
            )
        if won and (reward := storyline.rewards.get(posting.reward)):
            beats.append(reward.at)
            arc.rewarded += [] if reward.again else [posting.reward]
        if lieutenant := enemy_of(play).lieutenant(slot := posting.lieutenant):
            bested = lieutenant_beaten(play)
            arc.meetings[slot] = arc.meetings.get(slot, 0) + 1
            times = min(arc.defeats.get(slot, 0), len(lieutenant.beaten) - 1)
            node = Node("person", lieutenant.name, lieutenant.about)
            play.state.world.add(
                key := f"person:{arc.enemy}-{slot}", play.state.world.nodes.get(key, node)
            )
            play.state.world.record(
                key,
                f"{'Beaten' if bested else 'Got the better of you'}: {play.content.mission.title}.",
            )
            note(play, f"{slot}-met")
            if bested:
                arc.defeats[slot] = times + 1
                note(
                    play,
                    f"{slot}-gone" if times + 1 == len(lieutenant.beaten) else f"{slot}-marked",
                )
                beats.append(lieutenant.beaten[times].at)
            elif not won:
                beats.append(lieutenant.wins.at)
        play.then(*map(Perform, beats))


def lieutenant_beaten(play: AnyPlay) -> bool:
    """In the posting just played. Their scene decides, or else the mission's result."""
    run, posting = play.state.run, parts(play)[1].taken
    if posting is None or (lieutenant := enemy_of(play).lieutenant(posting.lieutenant)) is None:
        return False
    if lieutenant.scenes:
        return BESTED in run.flags
    return bool(run.ending and run.ending.result == "success")


def fates(play: AnyPlay) -> dict[str, Fate]:
    """By lieutenant. One who gets away from their scene waits for the finale."""
    arc, found = parts(play)[1], dict[str, Fate]()
    for slot, each in zip(LIEUTENANTS, enemy_of(play).lieutenants, strict=False):
        defeats = arc.defeats.get(slot, 0)
        if defeats >= len(each.beaten):
            found[slot] = "dealt with"
        elif each.scenes and arc.meetings.get(slot, 0) > defeats:
            found[slot] = "waiting for you at the end"
        else:
            found[slot] = "at large"
    return found


def at_large(play: AnyPlay) -> list[str]:
    return [slot for slot, fate in fates(play).items() if fate == "at large"]


class EnemyMoves(Step, frozen=True):
    """Presses the sites that were left. Each mission and each lost site feeds the plan."""

    tag: ClassVar[str] = "enemy-moves"

    def run(self, play: AnyPlay) -> None:
        record, arc, storyline = parts(play)
        assert arc.taken
        for site in {each.site for each in arc.offers} - {arc.taken.site}:
            if site in arc.front:
                arc.front[site] = min(LOST, arc.front[site] + 1)
        falling = [
            site
            for site in storyline.sites
            if arc.front.get(site, 0) >= LOST and f"lost-{site}" not in record.memories
        ]
        # One falls at a time, and never the last, so that a bad turn is not a rout.
        lost = falling[: 1 if len(standing(play)) + len(falling) > 1 else 0]
        arc.front |= {site: LOST - 1 for site in falling if site not in lost}
        note(play, *(f"lost-{site}" for site in lost))
        arc.plan, arc.taken = arc.plan + 1 + len(lost), None
        play.then(*(Perform(storyline.sites[site].lost.at) for site in lost), TakeStep())


class TakeStep(Step, frozen=True):
    tag: ClassVar[str] = "enemy-step"

    def run(self, play: AnyPlay) -> None:
        arc, plan = parts(play)[1], enemy_of(play).plan
        arc.plan = min(arc.plan, plan[-1].reached)
        if arc.steps < len(plan) and (step := plan[arc.steps]).reached <= arc.plan:
            arc.steps += 1
            play.emit(Announced(step.name, plan=True))
            play.then(Perform(step.at), self)


def pressure(play: AnyPlay) -> int:
    """What is added to the difficulty of the next mission's checks."""
    return int(careers.service(play) * parts(play)[2].pace.difficulty / 100)
