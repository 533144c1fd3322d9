"""From format 1, which stored class names and left out any field that had its default."""

from solo.saves.migrations import Migration, Plain

RELEASE = "0.1.0"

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
_GAME_STEPS = {
    "troopers": {
        "AskMotive": "ask-motive",
        "AskRank": "ask-rank",
        "AskScore": "ask-reward",
        "AskScores": "ask-scores",
        "Exchange": "brawl",
        "Improve": "improve",
        "Reward": "reward",
        "RollHits": "roll-hits",
        "Vacancy": "vacancy",
    },
    "empire": {
        "Accuse": "accuse",
        "AskSkill": "ask-skill",
        "Canteen": "ask-clone",
        "Charge": "charge",
        "Decant": "new-clone",
        "Execute": "execute",
        "Fill": "ask-box",
        "FillIn": "ask-plea",
        "Issue": "issue-kit",
        "Judge": "judge",
        "NameRace": "ask-race-name",
        "ShareOut": "ask-attributes",
        "Train": "train",
    },
    "trader": {"AskBackground": "ask-background", "AskSkill": "ask-skill", "Yard": "port"},
    "brutal": {"Armoury": "armoury", "AskRace": "ask-race", "Training": "training"},
}

_NOTEBOOK: Plain = {
    "threads": [], "people": [], "clocks": [], "scenes": [], "tension": 2, "trouble": 0,
    "threat": "", "drawn": {},
}  # fmt: skip
_BODY: Plain = {
    "stage": 0, "machine": False, "shaken": False, "stunned": 0, "cover": False, "running": False,
    "exposed": False,
}  # fmt: skip
_SHEETS: dict[str, Plain] = {
    "troopers": {
        "job": "", "scores": {}, "hits": 0, "most_hits": 0, "points": 0, "gear": [], "grenades": 0,
        "fleet": False, "lost": [], "stable": False, "stunned": False, "morale": 0, "guards": "",
        "kills": 0, "drops": 0, "scarred": False, "cybernetic": False,
    },
    "empire": _BODY | {
        "race": "", "attributes": {}, "specialties": [], "training": {}, "penalty": "", "job": "",
        "service": "", "spying_for": "", "rank": 0, "title": "", "clones": 0, "spent_clones": 0,
        "defects": [], "teamwork": 0, "arms": [], "gear": [], "app": "", "dirty": False,
        "missing": [], "treason": 0, "credits": 0, "errands": 0, "kills": 0, "secret": "",
        "tells": 0, "proven": False, "grudge": False,
    },
    "trader": {
        "title": "", "attributes": {}, "skills": {}, "fortune": 0, "most_fortune": 0, "station": "",
        "hurt": False, "voyages": 0,
    },
    "brutal": {
        "rank": "", "abilities": {}, "hp": 0, "kit": [], "talents": [], "spent": [], "refusals": 0,
        "secret": False, "xp": 0, "kills": 0, "drops": 0,
    },
}  # fmt: skip
_FIGURE: Plain = {
    "name": "", "sheet": None, "hidden": False, "asleep": False, "prone": False, "routed": False,
    "empty": [], "jammed": [], "watching": 0, "lost_actions": 0, "dominated": 0,
    "seen_monster": False, "order": None, "goal": None, "intent": None, "stance": "",
    "tested": False,
}  # fmt: skip


def _terms(terms: Plain) -> None:
    del terms["rules"]


def _content(bundle: Plain) -> None:
    stats = next(name for name in bundle["files"] if name.endswith("/stats.yaml"))
    bundle.update(game=stats.partition("/")[0], release=RELEASE)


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
    state["notebook"] = _NOTEBOOK | state["notebook"]
    for person in state["people"].values():
        person["sheet"] = _SHEETS[game] | person["sheet"]
        if game == "empire":
            person["sheet"]["arms"] = [{"mods": []} | arm for arm in person["sheet"]["arms"]]
    if state["fight"]:
        _fight(state["fight"], game)


def _steps(stack: list[Plain], game: str, fighting: bool) -> tuple[list[tuple[str, Plain]], bool]:
    tags = _ENGINE_STEPS | {name: f"{game}.{tag}" for name, tag in _GAME_STEPS[game].items()}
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


def _fight(fight: Plain, game: str) -> None:
    if game == "empire":
        fight["foes"] = [_BODY | foe for foe in fight["foes"]]
        fight["ride"] = fight["ride"] and _BODY | fight["ride"]
    elif game == "brutal":
        fight["figures"] = [_FIGURE | figure for figure in fight["figures"]]
        for figure in fight["figures"]:
            figure["sheet"] = figure["sheet"] and _SHEETS[game] | figure["sheet"]
            if figure["intent"]:
                figure["intent"] = {"target": "", "cell": None, "item": ""} | figure["intent"]


MIGRATION = Migration(_terms, _content, _turn)
