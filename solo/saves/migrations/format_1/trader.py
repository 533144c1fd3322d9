"""The steps and state of a format-1 `trader` save."""

from solo.saves.migrations import Plain
from solo.saves.migrations.format_1.fights import SHARED_FIGHT

STEPS = {"AskBackground": "ask-background", "AskSkill": "ask-skill", "Yard": "port"}

_SHEET: Plain = {
    "title": "", "attributes": {}, "skills": {}, "fortune": 0, "most_fortune": 0, "station": "",
    "hurt": False, "voyages": 0,
}  # fmt: skip


def migrate(state: Plain) -> None:
    for person in state["people"].values():
        person["sheet"] = _SHEET | person["sheet"]
    state["supplies"].update(broken=[], used=[])
    if fight := state["fight"]:
        fight.update(SHARED_FIGHT, progress=0, edge=0)
        fight.update(locked=False, dodged=False, flown="", given_up="", results=[])
        for ship in (fight["ours"], *fight["foes"]):
            del ship["outflown"]
            ship["mended"] = False
        fight["ours"]["mended"] = fight.pop("mended")
