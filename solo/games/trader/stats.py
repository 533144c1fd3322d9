"""The stat blocks in tables/trader/stats.yaml. A mission can add its own."""

from typing import Literal

from msgspec import Struct

from solo.combat import schema as combat
from solo.documents.shape import Count, Name, Positive

Attribute = Literal["body", "mind", "reflexes"]
Aim = Literal["catch", "kill", "flee"]


class Skill(Struct, kw_only=True):
    name: str
    untrained: Attribute = "mind"
    aliases: list[Name] = []
    words: list[Name] = []


class Ship(combat.EnemyKind, kw_only=True):
    """A fighter uses `piloting` for everything."""

    scale: Literal["fighter", "trader", "capital"] = "trader"
    acceleration: Count = 5
    handling: Count = 5
    frame: Count = 5
    classic: Count = 0
    piloting: Positive = 8
    guns: Positive = 8
    batteries: Positive = 1
    mind: Positive = 7
    aim: Aim = "catch"


class Hand(Struct, kw_only=True):
    """A sort of person: their skills, before a little is rolled onto them."""

    name: str
    about: str = ""
    best: Attribute = "mind"
    skills: dict[Name, Positive] = {}


class Stats(combat.Stats, kw_only=True):
    skills: dict[Name, Skill] = {}
    ships: dict[Name, Ship] = {}
    captains: dict[Name, Hand] = {}
    crew: dict[Name, Hand] = {}  # by station
    strangers: dict[Name, Hand] = {}
    voices: list[Name] = []
    pasts: list[Name] = []
