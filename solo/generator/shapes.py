"""Joins the dealt scenes in a plot's shape, with the junctions that move the plan along."""

from dataclasses import dataclass, field

from solo.generator.folding import as_list
from solo.generator.leads import PlotGraph
from solo.generator.material import Data, Length, Shape, Slot
from solo.words import slug

TIME, STOPS = "time", "stops"  # the plan's clock, and a hidden count of a hub's leads
PLAN, TRUTHS = "plan", "truths"  # decks
CLOSING = "before-the-finale"


@dataclass(frozen=True)
class Size:
    stops: int  # leads played
    leads: int  # leads dealt
    vignettes: int
    steps: tuple[int, int]  # the clock's readings at which the plan's first two steps happen


_OUTWARD = {
    "short": Size(3, 4, 0, (1, 2)),
    "standard": Size(4, 6, 1, (1, 3)),
    "long": Size(6, 7, 2, (2, 4)),
}
_RETURNING = {
    "short": Size(2, 3, 0, (1, 2)),
    "standard": Size(3, 5, 1, (1, 3)),
    "long": Size(5, 7, 2, (2, 4)),
}


def size_of(shape: Shape, length: Length) -> Size:
    return (_RETURNING if shape == "raid" else _OUTWARD)[length]


def is_path(shape: Shape) -> bool:
    return shape in ("journey", "raid")


@dataclass
class Layout:
    """The scenes in the order of play, and where each dealt one goes next."""

    graph: PlotGraph
    decks: list[str]
    time_left: list[str]
    order: list[str] = field(default_factory=list)
    exits: dict[str, str] = field(default_factory=dict)
    junctions: dict[str, Data] = field(default_factory=dict)
    hubs: list[str] = field(default_factory=list)  # the junctions at which the player picks a lead

    def place(self, name: str, then: str) -> None:
        for each in self.graph.continuing(name) if name in self.graph.scenes else [name]:
            if each not in self.exits:
                self.order.append(each)
                self.exits[each] = then

    def join(self, name: str, scene: Data) -> None:
        self.order.append(name)
        self.junctions[name] = scene

    def one(self, slot: Slot) -> list[str]:
        return self.graph.in_slot(slot)[:1]

    def proofs(self) -> list[Data]:
        return [{"complication": TRUTHS} for _ in self.graph.truths]

    def news(self, *more: Data) -> list[Data]:
        """What the squad works out, and then what the villain does, after a lead."""
        return [*self.proofs(), *more, {"complication": PLAN}]

    def way_to(self, lead: str) -> Data:
        scene = self.graph.scenes[lead]
        option = {"do": scene.get("way", ""), "command": slug(str(scene.get("command", lead)))}
        option |= {key: scene[key] for key in ("hint", "words") if key in scene}
        needs: Data = {"when": self.graph.needs(lead)} if self.graph.needs(lead) else {}
        return option | needs | {"to": lead}

    def hub(self) -> tuple[str, Data, list[object]]:
        """The hub's name, its scene, and its text for each visit."""
        (name,) = self.one("hub")
        scene = {k: v for k, v in self.graph.scenes[name].items() if k not in ("slot", "visits")}
        return name, scene, as_list(self.graph.scenes[name].get("visits"))

    def round_a_hub(self, leads: list[str], stops: int, vignettes: dict[str, list[str]]) -> None:
        name, scene, visits = self.hub()
        self.place(self.one("opening")[0], name)
        told = [{"when": f"{STOPS} = {n}", "text": text} for n, text in enumerate(visits[:stops])]
        left = [
            {"when": f"{STOPS} = {stops - more}", "text": self.time_left[more - 1]}
            for more in sorted({1, stops})
        ]
        options = [self.way_to(lead) | {"once": "yes"} for lead in leads]
        also = [*told, *as_list(scene.get("also")), *left]
        due = dict.fromkeys(self.one("middle"), stops // 2)
        due |= {each: min(stops - 1, stops // 2 + 1) for each in self.one("twist")}
        breaks = (f"“{self.graph.scenes[each]['title']}” after {n}" for each, n in due.items())
        scene["notes"] = (
            f"They choose {stops} leads, each +1 on the clock. Play {', and '.join(breaks)}."
        )
        self.hubs.append(name)
        self.join(name, scene | {"also": also, "options": options, "to": "what-next-at-last"})
        for lead in leads:
            self.place(lead, "after-a-lead")
        first: list[Data] = [{"when": f"{STOPS} = 1", "complication": deck} for deck in self.decks]
        self.join(
            "after-a-lead", {"tick": [TIME, STOPS], "also": self.news(*first), "to": "what-next"}
        )
        spare = [n for n in range(1, stops) if n not in due.values()] or [1]
        turns: list[Data] = [
            {"when": [f"not seen {each}", f"{STOPS} >= {stop} or late"], "to": each}
            for each, stop in due.items()
        ]
        for n, (each, needs) in enumerate(vignettes.items()):
            stop = spare[n * 2 % len(spare)]
            when = [f"{STOPS} = {stop} and not late and not seen {each}", *needs]
            turns.append({"when": when, "to": each})
        turns.append({"when": f"{STOPS} < {stops} and not late", "to": name})
        self.join("what-next", {"also": self.proofs(), "first": turns, "to": CLOSING})
        # A hub can run out of open leads before the twist is due.
        self.join("what-next-at-last", {"tick": f"{STOPS} {stops}", "to": "what-next"})
        for each in (*due, *vignettes):
            self.place(each, "what-next")

    def along_a_path(
        self, stages: list[list[str]], vignettes: dict[str, list[str]], returns: bool
    ) -> None:
        hub, scene, visits = self.hub()
        forks = [n for n, stage in enumerate(stages) if len(stage) > 1]
        starts = [
            f"{hub}-{forks.index(n) + 1}" if n in forks else s[0] for n, s in enumerate(stages)
        ]
        starts.append("way-in-ends" if returns else CLOSING)
        between: dict[int, list[tuple[str, list[str]]]] = {n: [] for n in range(len(stages))}
        for n, pair in enumerate(vignettes.items()):
            between[n * 2 % len(stages)].append(pair)
        if not returns:
            between[(len(stages) - 1) // 2] += [(each, []) for each in self.one("middle")]
            between[min(len(stages) - 2, len(stages) // 2)] += [(e, []) for e in self.one("twist")]
        self.place(self.one("opening")[0], starts[0])
        for n, stage in enumerate(stages):
            if n in forks:
                told = {"text": visits[forks.index(n) % len(visits)]} if visits else {}
                self.hubs.append(starts[n])
                self.join(starts[n], scene | told | {"options": list(map(self.way_to, stage))})
            after = f"after-stage-{n + 1}"
            for lead in stage:
                self.place(lead, after)
            first: list[Data] = [{"complication": deck} for deck in self.decks if n == 0]
            self.in_turn(
                after, {"tick": TIME, "also": self.news(*first)}, between[n], starts[n + 1]
            )
        if returns:
            heart = [(each, list[str]()) for each in (*self.one("middle"), *self.one("twist"))]
            self.in_turn("way-in-ends", {}, heart, "way-out")
            passed = [lead for stage in reversed(stages) for lead in stage if self.graph.back(lead)]
            again = [(self.graph.back(lead), [f"seen {lead}"]) for lead in passed]
            self.in_turn("way-out", {"also": self.news()}, again, CLOSING)

    def in_turn(
        self, name: str, junction: Data, scenes: list[tuple[str, list[str]]], then: str
    ) -> None:
        """A junction, and after it each scene whose condition holds."""
        names = [name, *(f"after-{each}" for each, _ in scenes)]
        for n, (each, when) in enumerate(scenes):
            way: Data = (
                {"first": {"when": when, "to": each}, "to": names[n + 1]} if when else {"to": each}
            )
            self.join(names[n], (junction if n == 0 else {"also": self.proofs()}) | way)
            self.place(each, names[n + 1])
        self.join(names[-1], ({"also": self.proofs()} if scenes else junction) | {"to": then})

    def close(self, unproved: list[Data]) -> None:
        finale = self.one("finale")[0]
        catching_up = [{"complication": PLAN}] * 2
        self.join(CLOSING, {"also": [*self.news(), *catching_up, *unproved], "to": finale})
        self.place(finale, "")
