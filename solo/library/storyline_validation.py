"""Finds what would fail in a campaign's storyline."""

from collections.abc import Iterator, Sized

from msgspec import structs

from solo.documents.reader import Place
from solo.documents.shape import place_of
from solo.engine.content import AnyContent
from solo.generator.shapes import TIME
from solo.library import made_missions, packs
from solo.library.validation import Validator
from solo.library.world_validation import unknown
from solo.story.mission import Beat, Clock, Scene
from solo.story.storyline import BESTED, DETAILS, LIEUTENANTS, LOST, Storyline
from solo.tables.validation import Fault

_MOST = 12


def faults(content: AnyContent, storyline: Storyline) -> Iterator[Fault]:
    """`content` is free play's, which has no cast or clocks for a storyline to lean on."""
    validator = Validator(content)
    validator.written = structs.replace(content.mission, details={name: [""] for name in DETAILS})
    validator.flags |= {flag for beat in storyline.beats.values() for flag in beat.set}
    validator.facts |= validator.flags
    camp = validator.written
    posting = structs.replace(camp, clocks={TIME: Clock(name=TIME, size=1)})
    meetings = {beat.at for scene in _meetings(storyline) for beat in scene.family()}
    for beat in storyline.beats.values():
        validator.written = posting if beat.at in meetings else camp
        # The generator gives a lieutenant's scene its way on.
        joined = structs.replace(beat, to=camp.opening) if isinstance(beat, Scene) else beat
        yield from validator.beat(place_of(beat.at), joined)
        if beat.to or beat.fight or beat.complication:
            yield place_of(beat.at), "a storyline cannot have 'to', 'fight' or 'complication'."
    for beat in (each for root in _in_missions(storyline) for each in root.family()):
        if beat.options or beat.check:
            yield (
                place_of(beat.at),
                "this comes during a mission, and cannot have 'options' or 'check'.",
            )
    for scene in _meetings(storyline):
        if scene.ending or not scene.title or all(BESTED not in b.set for b in scene.family()):
            yield (
                place_of(scene.at),
                f"a lieutenant's scene needs a 'title', a way to 'set: {BESTED}', and no 'ending'.",
            )
    yield from _names(content, storyline)
    for place, items, least, most in _lists(storyline):
        if not least <= len(items) <= most:
            yield place, f"give {least if least == most else f'{least} to {most}'} of these."


def _lists(storyline: Storyline) -> Iterator[tuple[Place, Sized, int, int]]:
    yield ("states",), storyline.states, LOST + 1, LOST + 1
    yield ("enemies",), storyline.enemies, 1, _MOST
    yield ("sites",), storyline.sites, 2, _MOST
    for name, job in storyline.jobs.items():
        yield ("jobs", name), job.titles, 1, _MOST
    for name, enemy in storyline.enemies.items():
        yield ("enemies", name, "plan"), enemy.plan, 2, _MOST
        yield ("enemies", name, "lieutenants"), enemy.lieutenants, 0, len(LIEUTENANTS)
        for index, each in enumerate(enemy.lieutenants):
            yield ("enemies", name, "lieutenants", index, "meets"), each.meets, 1, _MOST
            yield ("enemies", name, "lieutenants", index, "beaten"), each.beaten, 1, _MOST


def _meetings(storyline: Storyline) -> Iterator[Scene]:
    for enemy in storyline.enemies.values():
        yield from (scene for lieutenant in enemy.lieutenants for scene in lieutenant.scenes)


def _in_missions(storyline: Storyline) -> Iterator[Beat]:
    yield from (perk.does for perk in storyline.perks.values() if perk.does)
    for enemy in storyline.enemies.values():
        yield from (beat for lieutenant in enemy.lieutenants for beat in lieutenant.meets)


def _names(content: AnyContent, storyline: Storyline) -> Iterator[Fault]:
    game, material = (
        content.game,
        made_missions.material_of(content.game.id, packs.among(content.game.id, content.sources)),
    )
    skills = list(game.skills(content.stats))
    yield from unknown(("jobs",), "plot", storyline.jobs, material.plots)
    yield from unknown(("nicknames",), "skill", storyline.nicknames, [*skills, "kills"])
    yield from unknown(
        ("stories",), "trait", storyline.stories, [*game.traits(content.stats), "anyone"]
    )
    for name, site in storyline.sites.items():
        yield from unknown(("sites", name, "place"), "place", [site.place], material.frame.places)
    for name, perk in storyline.perks.items():
        yield from unknown(
            ("perks", name), "skill", [*perk.helps, *perk.hinders, *perk.learned], skills
        )
        if bool(perk.comes) != bool(perk.does):
            yield ("perks", name), "'comes' and 'does' go together. Add the other."
    for name, enemy in storyline.enemies.items():
        if (marks := [step.reached for step in enemy.plan]) != sorted(set(marks)):
            yield (
                ("enemies", name, "plan"),
                "each step must be 'reached' later than the one before.",
            )
