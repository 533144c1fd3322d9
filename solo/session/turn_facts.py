"""Works out the few facts that a save keeps about each turn."""

from collections.abc import Iterator

from solo.freeplay.events import Answered
from solo.freeplay.ideas import Weigh
from solo.freeplay.menu import FreePlayMenu
from solo.saves.records import Facts, Member, Move, Standing
from solo.session.position import Position

_TYPED_MOVES: dict[str, Move] = {"ask": "question", "set": "change", "reload": "change"}


def facts_of(before: Position | None, now: Position) -> Facts:
    state, roster = now.state, _roster(now)
    return Facts(
        game=now.content.game.id,
        campaign=now.content.campaign.title if state.campaign else "",
        mission=now.content.mission.title,
        result=state.run.ending.result if state.run.ending else "",
        move=_move(before, now),
        fighting=state.fight is not None,
        standings=list(_standings(before, now)),
        roster=None if before and roster == _roster(before) else roster,
        summary=now.summary(),
        digest=now.digest,
    )


def _roster(now: Position) -> list[Member]:
    return [
        Member(*now.content.game.describe_person(now.play, person)) for person in now.play.squad()
    ]


def _move(before: Position | None, now: Position) -> Move:
    if before is None or not before.state.run.route:
        return "none"
    verb, decision = now.command.partition(" ")[0], before.decision
    if any(isinstance(event, Answered) for event in now.events[:1]):
        return "question"
    if verb in _TYPED_MOVES:
        return _TYPED_MOVES[verb]
    if isinstance(decision, Weigh):
        return "none" if now.command in ("never-mind", "else") else "choice"
    if isinstance(now.decision, Weigh):
        return "none"  # the journal shows what came of the idea
    if isinstance(decision, FreePlayMenu) and verb not in ("check", "fight"):
        return "none"  # the journal shows only its result
    return "choice" if decision and decision.improvising and not before.state.fight else "move"


def _standings(before: Position | None, now: Position) -> Iterator[Standing]:
    if not now.state.run.route:
        return
    earlier = before.state.people if before and before.state.run.route else {}
    for person in now.state.people.values():
        was = earlier[person.id].standing if person.id in earlier else "away"
        if person.standing != "away" and person.standing != was:
            yield Standing(
                name=person.name,
                player=person.id == now.state.player,
                standing=person.standing,
                rank=now.reporter.describe(now.play, person, "rank") or "",
                where=_scene_of_death(before, now) if person.standing == "dead" else "",
            )


def _scene_of_death(before: Position | None, now: Position) -> str:
    """The first of the turn's scenes in which the number of deaths rose."""
    route = now.state.run.route
    earlier = before.state.run.route if before and before.content is now.content else []
    tolls = [visit.deaths for visit in earlier] + [0] * len(route)
    risen = (visit for visit, toll in zip(route, tolls, strict=False) if visit.deaths > toll)
    scene = now.content.story.scene(next(risen, route[-1]).scene)
    return f"{now.content.mission.title}: {now.teller().caption(scene.title)}"
