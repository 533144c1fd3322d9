"""The steps and state of a format-1 `brutal` save."""

from solo.saves.migrations import Plain

STEPS = {"Armoury": "armoury", "AskRace": "ask-race", "Training": "training"}

_FIGURE: Plain = {
    "name": "", "sheet": None, "hidden": False, "asleep": False, "prone": False, "routed": False,
    "empty": [], "jammed": [], "watching": 0, "lost_actions": 0, "dominated": 0,
    "seen_monster": False, "order": None, "goal": None, "intent": None, "stance": "",
    "tested": False,
}  # fmt: skip
_SHEET: Plain = {
    "rank": "", "abilities": {}, "hp": 0, "kit": [], "talents": [], "spent": [], "refusals": 0,
    "secret": False, "xp": 0, "kills": 0, "drops": 0,
}  # fmt: skip


def migrate(state: Plain) -> None:
    for person in state["people"].values():
        person["sheet"] = _SHEET | person["sheet"]
    if fight := state["fight"]:
        fight["losses"] = 0
        fight["figures"] = [_FIGURE | figure for figure in fight["figures"]]
        for figure in fight["figures"]:
            figure["sheet"] = figure["sheet"] and _SHEET | figure["sheet"]
            if figure["intent"]:
                figure["intent"] = {"target": "", "cell": None, "item": ""} | figure["intent"]
