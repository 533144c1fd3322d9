"""Fits a game in progress to a mission that has just been edited."""

from solo.engine import cast, turns
from solo.engine.play import AnyPlay
from solo.engine.scenes import Enter
from solo.errors import SoloError


def restart_scene(play: AnyPlay) -> None:
    """The present scene begins again. People, supplies and flags stand as they are."""
    state, mission, beats = play.state, play.content.mission, play.content.story.beats
    run = state.run
    if run.scene not in mission.scenes:
        advice = "Put it back, or `undo` to an earlier scene."
        raise SoloError(f"The scene '{run.scene}' is no longer in the mission. {advice}")
    run.route = [visit for visit in run.route[:-1] if visit.scene in mission.scenes]
    for visit in run.route:
        visit.offered = [at for at in visit.offered if hasattr(beats.get(at), "do")]
        visit.taken = [at for at in visit.taken if hasattr(beats.get(at), "do")]
    run.used = [at for at in run.used if not at.startswith(f"scenes/{run.scene}/")]
    run.clocks = {name: min(run.clocks.get(name, 0), c.size) for name, c in mission.clocks.items()}
    run.goal, run.ending, state.fight = run.goal if run.goal in beats else "", None, None
    state.steps.clear()
    cast.assign(play)
    turns.draw_details(play)
    play.then(Enter(run.scene))
    turns.settle(play)
