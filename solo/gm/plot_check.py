"""Checks that a plot is complete, and that every way of dealing it is a sound mission."""

from collections.abc import Iterator
from itertools import product

from solo.documents import reader
from solo.documents.reader import as_mapping
from solo.errors import ContentError, SoloError
from solo.generator.assembly import RETURNS, Generated, generate
from solo.generator.folding import as_list, fold_condition, mappings, names_under
from solo.generator.leads import ENOUGH_CLUES
from solo.generator.material import DIFFICULTIES, LENGTHS, Data, Material, Plot
from solo.generator.premise import Request, card, deal
from solo.generator.shapes import size_of
from solo.generator.yaml_writer import as_yaml
from solo.gm.check import flaws
from solo.library import loader
from solo.story.conditions import Clause, terms


def requests(material: Material, name: str) -> Iterator[Request]:
    """Every villain, motive and twist together, while lengths, places and the rest take turns."""
    plot = material.plot(name)
    places = plot.places or list(material.frame.places)
    oppositions = plot.oppositions or list(material.frame.oppositions)
    for n, (villain, motive, twist) in enumerate(product(plot.villains, plot.motives, plot.twists)):
        pins = {"plot": name, "villain": villain, "motive": motive, "twist": twist}
        pins |= {"place": places[n % len(places)], "opposition": oppositions[n % len(oppositions)]}
        earlier = [f"plot:{name}"] if n % 2 else []
        yield Request(f"check {n}", LENGTHS[n % 3], DIFFICULTIES[n // 3 % 3], pins, earlier=earlier)


def request_with(material: Material, vignette: str) -> Request | None:
    """A request that deals this vignette, if any plot can take it."""
    needs = material.vignettes[vignette].needs.split()
    others = [card("vignette", name) for name in material.vignettes if name != vignette]
    facts = frozenset(RETURNS.keys() & needs)
    for name in material.plots:
        places = material.plot(name).places or material.frame.places
        for place in places if any(each.gives for each in material.frame.places.values()) else [""]:
            pins = {"plot": name} | ({"place": place} if place else {})
            request = Request(vignette, pins=pins, earlier=others, facts=facts)
            fits = fold_condition(" ".join(needs), deal(material, request).facts)
            if fits and vignette in as_mapping(generate(material, request).mission["scenes"]):
                return request
    return None


def faults(material: Material, request: Request) -> list[str]:
    """What is wrong with the mission that this request deals."""
    try:
        made = generate(material, request)
    except SoloError as error:
        return [str(error)]
    text = as_yaml(made.mission, "")
    try:
        content, problems = loader.with_problems("generated", reader.parse(text, "generated"))
        problems += flaws(content)
    except ContentError as error:
        problems = error.problems
    lines = text.splitlines()
    found = [f"{each.message} Near: {lines[each.line - 1].strip()}" for each in problems]
    least = 2 if request.length == "short" else ENOUGH_CLUES
    found += [
        f"only {n} clues to '{truth}' were dealt." for truth, n in made.clues.items() if n < least
    ]
    return found


def shortfalls(material: Material, name: str) -> Iterator[str]:
    """Where the plot's own file is thinner than the generator needs."""
    plot, frame = material.plot(name), material.frame
    for part, choices in (
        ("villains", plot.villains),
        ("motives", plot.motives),
        ("twists", plot.twists),
    ):
        if len(choices) < 2:
            yield f"it needs two or more {part}."
    for word in sorted({"prize", "target"} - plot.words.keys()):
        yield f"it needs the word '{word}', which vignettes use."
    parts = [*frame.places, *frame.oppositions, *plot.villains, *plot.motives, *plot.twists]
    clues = [clue for truth in plot.truths.values() for clue in truth.clues]
    flags = names_under([plot.scenes, plot.plan], "set") - {*frame.facts, *clues}
    names = [*parts, *clues, *flags, *frame.facts]
    for clash in sorted({each for each in names if names.count(each) > 1}):
        yield f"'{clash}' names two things. Rename one."
    slots = [scene.get("slot") for scene in plot.scenes.values()]
    if slots.count("lead") < (leads := size_of(plot.shape, "long").leads):
        yield f"it needs {leads} leads."
    if plot.shape in ("siege", "raid") and "middle" not in slots:
        yield f"a {plot.shape} needs a scene with 'slot: middle'."
    if not names_under(plot.scenes, "tie"):
        yield "it leaves no enemy, debt or friend. Add a 'tie'."
    yield from _thin_scenes(plot)


def _thin_scenes(plot: Plot) -> Iterator[str]:
    for name, scene in plot.scenes.items():
        slot = scene.get("slot")
        if slot and "title" not in scene:
            yield f"{name}: it needs a title."
        if slot == "lead" and not ("way" in scene and "hint" in scene):
            yield f"{name}: a lead needs a 'way' and a 'hint'."
        if slot not in (None, "hub") and not scene.get("things"):
            yield f"{name}: it has no things to examine."
        for beat in mappings(scene):
            if (fight := as_mapping(beat.get("fight", {}))) and not {
                "ground",
                "map",
                "brawl",
            } & fight.keys():
                yield f"{name}: its fight has no ground of its own."


def payoffs(made: Generated, plot: Plot) -> tuple[set[str], set[str]]:
    """The plot's flags that one scene sets and another tests, and those that open an option."""
    scenes = as_mapping(made.mission["scenes"])
    tested: set[str] = set()
    opening: set[str] = set()
    for name in scenes.keys() & plot.scenes.keys():
        elsewhere = names_under([s for other, s in scenes.items() if other != name], "set")
        beats = list(mappings(scenes[name]))
        tested |= elsewhere & _tested(beats)
        opening |= elsewhere & _tested([beat for beat in beats if "do" in beat])
    return tested, opening


def _tested(beats: list[Data]) -> set[str]:
    written = (str(each) for beat in beats for each in as_list(beat.get("when")))
    return {term.name for term in terms([Clause.from_text(each) for each in written])}
