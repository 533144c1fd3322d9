"""A crew member's sheet, and the ship's money and damage."""

from typing import Literal

from msgspec import Struct

from solo.engine.state import Person
from solo.games.trader.schema import Fate

MOST_DAMAGE = 20
OUR_CLASS = "beowulf"
STATIONS = ("command", "pilot", "guns", "science", "repair")
BRIDGE = ("command", "science", "repair")
SYSTEMS = {"drive": "piloting", "turret": "guns", "sensors": "science"}  # and the skill each serves
KNOCKED_OUT = -2  # to that skill, when it is used for the ship

Modifier = tuple[str, int]


class Sheet(Struct, kw_only=True):
    title: str = ""
    attributes: dict[str, int] = {}
    skills: dict[str, int] = {}
    fortune: int = 0
    most_fortune: int = 0
    station: str = ""
    hurt: bool = False
    voyages: int = 0


class Supplies(Struct, kw_only=True):
    ship: str = ""
    credits: int = 20  # in thousands
    debt: int = 300
    damage: int = 0  # the Chase Points that she starts a chase with
    classic: int = 0
    fate: Fate | Literal["", "parley"] = ""  # what the last chase's winner chose
    broken: list[str] = []  # systems that are knocked out
    used: list[str] = []  # the crew's once-a-mission moves


Character = Person[Sheet]
