"""From format 1, which stored class names and left out any field that had its default."""

from solo.saves.migrations import Migration, Plain
from solo.saves.migrations.format_1 import brutal, empire, trader, troopers, world

RELEASE = "0.1.0"
_GAMES = {"troopers": troopers, "empire": empire, "trader": trader, "brutal": brutal}

# The steps that outlast a release, by their class names then. Any other is an action in hand.
_ENGINE_STEPS = {
    "Affect": "effect",
    "AskName": "ask-name",
    "AskPronoun": "ask-pronoun",
    "Branch": "check-result",
    "CastRoles": "cast-roles",
    "Complicate": "complication",
    "Debrief": "debrief",
    "Deploy": "begin-mission",
    "Downtime": "camp",
    "Enter": "enter-scene",
    "Finish": "end-mission",
    "Happen": "random-event",
    "Kill": "kill",
    "Lead": "free-play",
    "MakeCheck": "check",
    "Menu": "menu",
    "Perform": "beat",
    "Posted": "choose-mission",
    "Replace": "replace-player",
    "StartFight": "start-fight",
    "Succession": "succession",
    "TakeAny": "random-beat",
    "TakeFirst": "first-beat",
    "TickClock": "tick",
    "Travel": "travel",
}

_NOTEBOOK: Plain = {
    "threads": [], "people": [], "clocks": [], "scenes": [], "tension": 2, "trouble": 0,
    "threat": "", "drawn": {}, "progress": {}, "strangers": {},
}  # fmt: skip


def _terms(terms: Plain) -> None:
    del terms["rules"]
    terms["flags"] = []


def _content(bundle: Plain) -> None:
    stats = next(name for name in bundle["files"] if name.endswith("/stats.yaml"))
    bundle.update(game=stats.partition("/")[0], release=RELEASE)
    files = bundle["files"].items()
    bundle["files"] = {name.replace("/rules.", "/rules-help."): data for name, data in files}


def _turn(turn: Plain, game: str) -> None:
    del turn["events"]
    for line in turn["lines"]:
        if line.get("lead") in ("Thread", "Person", "Closed") and line["kind"] == "system":
            line["tone"] = line["lead"].lower()
    turn.update(release=RELEASE, history={"lines": turn.pop("lines"), "facts": None})
    snapshot = turn["snapshot"]
    state = snapshot["state"]
    stack, state["steps"] = state["steps"], []
    steps, half_done = _steps(stack, game, fighting=state["fight"] is not None)
    snapshot.update(steps=steps, half_done=half_done, working=None)
    state["supplies"], state["campaign"] = state.pop("kit"), state.pop("saga")
    if state["campaign"]:
        state["campaign"].update(
            dealt=[], arc=None, stores=0, kit=[], careers={}, told=[], retired=False
        )
    state["notebook"] = _NOTEBOOK | state["notebook"]
    run = state["run"]
    del run["asked"]
    run.update(details=snapshot["memory"].pop("details"), tried=int(run["tried"]))
    run.update(company=[], prepared=0, fought="", said=[], deeds=[])
    snapshot["memory"]["looks"] = []
    state["world"] = world.world_of(state)
    _GAMES[game].migrate(state)


def _steps(stack: list[Plain], game: str, fighting: bool) -> tuple[list[tuple[str, Plain]], bool]:
    tags = _ENGINE_STEPS | {name: f"{game}.{tag}" for name, tag in _GAMES[game].STEPS.items()}
    steps: list[tuple[str, Plain]] = []
    half_done = False
    for step in stack:
        if step["step"] not in tags:
            if fighting and not half_done:
                steps.append(("resume-fight", {}))
            half_done = True
            step = _decision_behind(step)
        if (name := step.pop("step")) in tags:
            steps.append((tags[name], step))
    return steps, half_done


def _decision_behind(step: Plain) -> Plain:
    """A punch goes back to its exchange, and a plea to its form."""
    if step["step"] == "Stamp":
        return {"step": "FillIn"}
    return dict(step.get("swing", step).get("bout", step))


MIGRATION = Migration(_terms, _content, _turn)
