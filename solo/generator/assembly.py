"""Deals a premise and its scenes, and compiles them to an ordinary mission file."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle

from solo.documents.reader import as_mapping
from solo.errors import SoloError
from solo.generator import calibration, mystery
from solo.generator.folding import Known, as_list, fold, fold_condition, mappings, names_under
from solo.generator.leads import PlotGraph, deal_leads
from solo.generator.material import Data, Difficulty, Material
from solo.generator.placeholders import Filler
from solo.generator.premise import Dealer, Request, card, deal
from solo.generator.shapes import PLAN, STOPS, TIME, TRUTHS, Layout, is_path, size_of
from solo.story.conditions import Bond
from solo.story.storyline import MEETING

_SLACK: dict[Difficulty, int] = {"easy": 4, "standard": 3, "deadly": 3}
_FIRST = (
    "title",
    "game",
    "blurb",
    "briefing",
    "truth",
    "notes",
    "timeline",
    "dealt",
    "wipeout",
    "setup",
    "details",
    "cast",
    "clocks",
)
_FOR_DEALING = ("slot", "way", "hint", "needs", "back", "command", "words")
_NEXT = "\0"  # stands for $next until the scenes are laid out
# A campaign gives one of these for each kind of person that it could bring back.
RETURNS: dict[str, Bond] = {
    "old-enemy": "hates",
    "old-friend": "trusts",
    "old-debtor": "owes",
    "old-creditor": "saved",
}


@dataclass(frozen=True)
class Generated:
    mission: Data
    ids: dict[str, str]
    hard: int
    clues: dict[str, int]  # how many were dealt, for each truth


def generate(material: Material, request: Request) -> Generated:
    return _Assembly(material, request).finish()


def _merge(base: Data, extra: Mapping[str, object]) -> None:
    for key, value in extra.items():
        if isinstance(value, dict) and isinstance(old := base.get(key), dict):
            _merge(old, value)
        elif key in ("talk", "clues"):
            base[key] = [*as_list(base.get(key)), *as_list(value)]
        else:
            base[key] = value


class _Assembly:
    def __init__(self, material: Material, request: Request) -> None:
        self.material, self.request, self.dealer = material, request, Dealer(request)
        self.premise = deal(material, request)
        self.plot, self.name = self.premise.plot, self.premise.ids["plot"]
        self.size = size_of(self.plot.shape, request.length)
        self.hard = self._calibrated() if request.hard is None else request.hard
        self.filler = self._filler()
        self.scenery = {
            word: cycle(self.dealer.dice("scenery").shuffled(word, choices))
            for piece in self.premise.pieces
            for word, choices in piece.words.items()
            if word in material.frame.scenery
        }
        written = {name: self._filled(scene) for name, scene in self.plot.scenes.items()}
        self.scenes = {n: as_mapping(s) for n, s in fold(dict(written), self.premise.facts).items()}
        self.graph = PlotGraph(self.plot, self.scenes)
        for slot in ("opening", "hub", "finale"):
            if not self.graph.in_slot(slot):
                raise SoloError(f"The plot '{self.name}' needs a scene with 'slot: {slot}'.")

    def _calibrated(self) -> int:
        request, written = self.request, calibration.read(self.material, self.name).weights
        present = calibration.features(self.premise.ids, request.length, request.difficulty)
        weights = {name: float(weight) for name, weight in written.items()}
        luck = self.dealer.dice("difficulty").pick("step", range(100)) / 100
        return calibration.solve(weights, present, request.difficulty, self.material.budgets, luck)

    def _filler(self) -> Filler:
        ids, budgets, dice = self.premise.ids, self.material.budgets, self.dealer.dice("words")
        words = {"villain": ids["villain"], "name": f"{{{ids['villain']}?}}"}
        for piece in self.premise.pieces:
            if empty := [name for name, choices in piece.words.items() if not choices]:
                raise SoloError(f"${empty[0]} has no words. In {{ }}, quote text that has a comma.")
            words |= {name: dice.pick(name, choices) for name, choices in piece.words.items()}
        words |= self.request.words
        if self.request.villain_name and not words["name"].startswith("{"):
            words["name"] = self.request.villain_name
        words |= {"hard": str(self.hard), "fair": str(max(1, self.hard - budgets.ease))}
        words["next"] = _NEXT
        ranks = self.material.frame.oppositions[ids["opposition"]].ranks
        usual = budgets.encounters[self.request.difficulty]
        spending = {size: each * self.request.strength // 100 for size, each in usual.items()}
        stock = self.dealer.dice("stock")
        return Filler(dice, stock, words, self.premise.facts, ranks, budgets.costs, spending)

    def _filled(self, scene: Data) -> Data:
        text = str(scene).lower()
        local = {word: next(turn) for word, turn in self.scenery.items() if f"${word}" in text}
        return self.filler.fill_each(scene, local)

    def _vignettes(self) -> dict[str, list[str]]:
        """Those that fit, each with what it still needs in play. Someone returning comes first."""
        flags = self.graph.established(self.scenes)
        facts = {name: holds for name, holds in self.premise.facts.items() if name not in flags}
        deck = self.dealer.order("vignette", self.material.vignettes)
        turn = self.request.rerolls.count("scenes") * self.size.vignettes
        fitting: dict[str, list[str]] = {}
        returning: dict[str, list[str]] = {}
        for name in deck:
            needs = self.material.vignettes[name].needs
            if (left := fold_condition(needs, facts)) and name not in self.plot.scenes:
                among = returning if RETURNS.keys() & needs.split() else fitting
                among[name] = [] if left is True else left
        names = list(fitting)
        names = names[turn % len(names) :] if names else []
        fresh = [name for name in returning if not self.dealer.last_seen("vignette", name)]
        room = self.size.vignettes - bool(self.request.guest)
        wanted = [*fresh[:1], *names][: max(room, len(fresh[:1]))]
        return {name: (returning | fitting)[name] for name in wanted}

    def finish(self) -> Generated:
        size, in_order = self.size, is_path(self.plot.shape)
        stages = deal_leads(self.graph, self.dealer, self.name, size.leads, size.stops, in_order)
        leads = [name for stage in stages for name in stage]
        vignettes = self._vignettes()
        mission: Data = {}
        for piece in (*(self.material.vignettes[name] for name in vignettes), *self.premise.pieces):
            _merge(mission, self.filler.fill_each(piece.mission, {}))
        layout = self._layout(
            stages, {MEETING: [], **vignettes} if self.request.guest else vignettes
        )
        scenes = {name: self._scene(layout, name) for name in layout.order}
        shared = {n: s for n, s in self.scenes.items() if n not in scenes and "slot" not in s}
        mission["scenes"] = scenes | shared | as_mapping(mission.pop("scenes", {}))
        mission["notes"] = self.filler.stock("how-it-runs")
        self._add_plan(mission)
        self._add_mystery(mission, scenes, layout)
        self._cast(mission, scenes)
        ids = self.premise.ids
        cards = [card(part, ids[part]) for part in ("plot", "place", "opposition")]
        cards += [card(part, ids[part], self.name) for part in ("villain", "motive", "twist")]
        cards += [card("scene", name, self.name) for name in leads]
        mission["dealt"] = " ".join([*cards, *(card("vignette", name) for name in vignettes)])
        mission = self._pruned(mission)
        keys = sorted(mission, key=lambda key: _FIRST.index(key) if key in _FIRST else len(_FIRST))
        clues = self.graph.clues(name for name in layout.order if name in self.scenes)
        return Generated({key: mission[key] for key in keys}, ids, self.hard, clues)

    def _layout(self, stages: list[list[str]], vignettes: dict[str, list[str]]) -> Layout:
        frame = self.material.frame
        layout = Layout(self.graph, frame.decks, frame.time_left)
        if is_path(self.plot.shape):
            layout.along_a_path(stages, vignettes, returns=self.plot.shape == "raid")
        else:
            layout.round_a_hub(stages[0], self.size.stops, vignettes)
        layout.close(
            [
                {"when": f"not proved-{name}", "text": self.filler.fill(truth.unproved, {})}
                for name, truth in self.plot.truths.items()
            ]
        )
        return layout

    def _scene(self, layout: Layout, name: str) -> Data:
        if name in layout.junctions:
            return layout.junctions[name]
        if name == MEETING and self.request.guest:
            return self.request.guest | {"to": layout.exits[name]}
        written = self.scenes.get(name) or self._filled(self.material.vignettes[name].scene)
        scene = {key: item for key, item in written.items() if key not in _FOR_DEALING}
        for lead in (each for each in self.scenes if self.graph.back(each) == name):
            scene["notes"] = f"Only after “{self.scenes[lead]['title']}”: {scene.get('notes', '')}"
        if then := layout.exits[name]:
            for beat in mappings(scene):
                if beat.get("to") == _NEXT:
                    beat["to"] = then
            if "ending" not in scene:
                scene.setdefault("to", then)
        return scene

    @property
    def clock_size(self) -> int:
        return self.size.stops + _SLACK[self.request.difficulty]

    def _add_plan(self, mission: Data) -> None:
        """The villain's steps are a deck, drawn between scenes as the clock reaches each."""
        steps, timeline, clock = [], [], self.filler.fill("$clock", {})
        marks = (*self.size.steps, self.clock_size)
        if len(self.plot.plan) != len(marks):
            raise SoloError(f"The plot '{self.name}' needs a plan of {len(marks)} steps.")
        for number, (step, mark) in enumerate(zip(self.plot.plan, marks, strict=True), 1):
            beat = self._filled(step)
            if "notes" in beat:
                timeline.append(f"{clock} clock, at {mark}: {beat.pop('notes')}")
            after = f" and plan-{number - 1}" if number > 1 else ""
            flags = [f"plan-{number}", *as_list(beat.get("set"))]
            steps.append(beat | {"when": f"{TIME} >= {mark}{after}", "set": flags})
        clocks: Data = {TIME: {"name": clock, "size": str(self.clock_size)}}
        if not is_path(self.plot.shape):
            clocks[STOPS] = {
                "name": "Leads followed",
                "size": str(self.size.stops),
                "hidden": "yes",
            }
        if timeline:
            mission["timeline"] = timeline
        mission["clocks"] = clocks | as_mapping(mission.get("clocks", {}))
        _merge(mission, {"complications": {PLAN: steps}})

    def _add_mystery(self, mission: Data, scenes: dict[str, Data], layout: Layout) -> None:
        premise, filler, graph = self.premise, self.filler, self.graph
        decks = {TRUTHS: mystery.proofs(premise, filler)}
        mystery.add_clues(mission, premise, filler)
        if mystery.has_suspects(premise, scenes[layout.order[0]]):
            hubs = [scenes[name] for name in layout.hubs]
            leads = [scenes[n] for n in graph.in_slot("lead") if n in scenes]
            cast = as_mapping(mission["cast"])
            decks |= mystery.add_accusation([*hubs, *leads], hubs, cast, premise, filler)
        _merge(mission, {"complications": decks})

    def _cast(self, mission: Data, scenes: dict[str, Data]) -> None:
        cast = as_mapping(mission.get("cast", {}))
        own = as_mapping(self.plot.mission.get("cast", {}))
        for name, role in ((name, as_mapping(cast[name])) for name in own):
            # So that someone who comes back is the kind of person that the part was written for.
            if "new" in role:
                role.setdefault("trait", [role["new"]])
            if name == self.premise.ids["villain"] and self.request.villain_name:
                role["name"] = self.request.villain_name
            since = role.pop("since", None)
            if "new" in role and "tied" in role:
                _explain_return(name, since or self.filler.stock("new-job", name), scenes)

    def _pruned(self, mission: Data) -> Data:
        """Removes whatever hangs on a flag or a scene that was not dealt, until nothing does."""
        late = (f"{TIME} >= {self.clock_size}", f"{TIME} < {self.clock_size}")
        plot = [self.plot.scenes, self.plot.plan, self.plot.mission]
        flags = names_under(plot, "set") | {c for t in self.plot.truths.values() for c in t.clues}
        flags |= {f"proved-{name}" for name in self.plot.truths}
        before = None
        while True:
            scenes = _reached(mission)
            mission["scenes"] = scenes
            settable = names_under(mission, "set")
            if (now := (len(scenes), len(settable))) == before:
                break
            before = now
            known: Known = {
                **{
                    name: holds
                    for name, holds in self.premise.facts.items()
                    if name not in settable
                },
                **dict.fromkeys(flags - settable, False),
                **{f"seen {name}": False for name in self.plot.scenes if name not in scenes},
                "late": late,
            }
            mission = fold(mission, known)
        for beat in mappings(mission):
            if "clear" in beat:
                beat["clear"] = [
                    f for f in as_list(beat["clear"]) if f in settable or f not in flags
                ]
        return mission


def _explain_return(role: str, since: object, scenes: dict[str, Data]) -> None:
    """Says how someone whom the squad knows came by this part, in the scene that brings them on."""
    for scene in scenes.values():
        also = as_list(scene.get("also"))
        told = [f"{{{role}?" in str(each) for each in (scene.get("text"), *also)]
        if any(told):
            # After the first words that name them, unless those are already the greeting.
            at = told.index(True)
            if at and f"known {role}" in str(also[at - 1]):
                at -= 1
            # In a plot that is met again, they may be back in their old part.
            line = {"when": f"known {role} and not again", "text": since}
            scene["also"] = [*also[:at], line, *also[at:]]
            return


def _reached(mission: Data) -> Data:
    scenes = as_mapping(mission["scenes"])
    elsewhere = {key: item for key, item in mission.items() if key != "scenes"}
    found = [next(iter(scenes)), str(mission.get("wipeout")), *names_under(elsewhere, "to")]
    for name in found:
        found += [to for to in names_under(scenes.get(name), "to") if to not in found]
    return {name: scene for name, scene in scenes.items() if name in found}
