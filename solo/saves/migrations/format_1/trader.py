"""The steps and state of a format-1 `trader` save."""

from solo.saves.migrations import Plain

STEPS = {"AskBackground": "ask-background", "AskSkill": "ask-skill", "Yard": "port"}

_SHEET: Plain = {
    "title": "", "attributes": {}, "skills": {}, "fortune": 0, "most_fortune": 0, "station": "",
    "hurt": False, "voyages": 0,
}  # fmt: skip


def migrate(state: Plain) -> None:
    for person in state["people"].values():
        person["sheet"] = _SHEET | person["sheet"]
    if fight := state["fight"]:
        fight["losses"] = 0
