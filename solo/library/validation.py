"""Finds what would fail in play, such as an unknown name or a scene with no exit."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import structs

from solo import games
from solo.combat.schema import Fight
from solo.documents.reader import Place
from solo.documents.shape import place_of
from solo.engine import careers, cast, conditions, menus, scenes
from solo.engine.content import MISSION, AnyContent
from solo.errors import Problem, SoloError, suggest
from solo.games.validation import Mention
from solo.library import packs
from solo.library.fight_validation import FightNames, Missing, Prose
from solo.library.world_validation import WorldValidator, unknown
from solo.narration.teller import NAME_FORMS
from solo.story.conditions import ABOUT_THE_WORLD, Condition, terms
from solo.story.mission import EVERYONE, SHARED, Beat, CampaignEffect, Choice, Passage, Scene
from solo.tables import template
from solo.tables.table import Row, Table
from solo.tables.template import Slot
from solo.tables.validation import Fault, reference_faults


def faults(content: AnyContent) -> Iterator[Problem]:
    own = (
        pack.files.get("tables/complications")
        for pack in packs.among(content.game.id, content.sources)
    )
    decks = next(filter(None, own), content.sources[f"{content.game.id}/complications.yaml"])
    for place, message in Validator(content).mission():
        yield (decks if place[0] == SHARED else content.sources[MISSION]).problem(place, message)


def table_faults(
    content: AnyContent, own: Mapping[str, Table], bundled: Mapping[str, Table]
) -> Iterator[str]:
    """Faults in the player's overrides, which may name only roles that the original table does."""

    def filled(name: str, slot: Slot) -> bool:
        rows = bundled[name].rows if name in bundled else []
        parts = games.reporter(content.game.id).parts
        named = (each.role for row in rows for each in template.slots(row.text))
        return slot.role in parts and slot.role in named and slot.form in Validator(content).forms

    # An imported row keeps its wording if a table that it calls is missing.
    strict = {
        n: structs.replace(t, rows=[r for r in t.rows if not r.plain] or [Row("")])
        for n, t in own.items()
    }
    for _, message in reference_faults(strict, content.tables, filled):
        yield message


class Validator:
    def __init__(self, content: AnyContent) -> None:
        self.content = content
        self.game = content.game
        self.own = games.validation_of(content.game.id)
        self.written = content.mission
        self.roles = cast.role_names(content)
        self.flags = content.story.flags()
        remembered = (name for beat in content.story.beats.values() for name in beat.remember)
        self.memories = {*content.campaign.memories, *remembered}
        self.numbers = {*self.written.clocks, *conditions.COUNTS, *self.game.counts}
        self.world = WorldValidator(content, self)
        self.facts = self.flags | self.numbers
        tabled = (name[7:] for name in content.tables if name.startswith("anyone."))
        self.forms = {*NAME_FORMS, *tabled, *games.reporter(self.game.id).forms}

    def mission(self) -> Iterator[Fault]:
        mission, tables = self.written, self.content.tables
        if not mission.scenes:
            yield ("scenes",), "a mission needs at least one scene."
            return
        yield from unknown(("start",), "scene", [mission.start], mission.scenes)
        yield from unknown(("wipeout",), "scene", [mission.wipeout], mission.scenes)
        if (last := mission.scenes.get(mission.wipeout)) and not last.ending:
            yield ("wipeout",), f"'{mission.wipeout}' needs an 'ending:', as nobody is left."
        yield from self.mentions((), self.own.in_opening(self.content.stats, mission))
        yield from self.fight_parts((), FightNames(self.content).in_stats())
        for key, text in (
            ("notes", mission.notes),
            *(("timeline", each) for each in mission.timeline),
        ):
            yield from self.words((key,), text, self.roles)
        for name, role in mission.cast.items():
            yield from unknown(("cast", name, "twin-of"), "role", [role.twin_of], mission.cast)
            yield from self.world.lasting(("cast", name, "seems"), role.seems)
            for key in ("wants", "knows", "voice"):
                yield from self.words(("cast", name, key), getattr(role, key), self.roles)
            yield from self.world.tied(("cast", name, "tied"), role.tied)
            if name in (*cast.BUILT_IN, *self.game.offices):
                yield ("cast", name), f"'{name}' is a role that every mission has. Rename it."
        for name, choices in mission.details.items():
            if not choices:
                yield ("details", name), f"'{name}' needs at least one line to choose from."
            for index, text in enumerate(choices):
                yield from self.words(("details", name, index), text, (), details=False)
        parts = games.reporter(self.game.id).parts

        def filled(name: str, slot: Slot) -> bool:
            # Only tables that narration draws can have slots for people.
            narrated = "." in name or name not in self.content.own_tables
            return slot.table in mission.details or (narrated and slot.role in parts)

        own = {name: tables[name] for name in self.content.own_tables}
        yield from reference_faults(own, tables, filled)
        for beat in self.content.story.beats.values():
            yield from self.beat(place_of(beat.at), beat)
        yield from self.world.asides((), mission)

    def passages(self, place: Place, passages: list[Passage]) -> Iterator[Fault]:
        for index, passage in enumerate(passages):
            yield from self.condition((*place, index, "when"), passage.when)
            yield from self.words((*place, index), passage.text, self.roles)

    def beat(self, place: Place, beat: Beat) -> Iterator[Fault]:
        mission = self.written
        yield from unknown((*place, "to"), "scene", [beat.to], mission.scenes)
        yield from unknown((*place, "tick"), "clock", (t.clock for t in beat.tick), mission.clocks)
        yield from unknown((*place, "clear"), "flag", beat.clear, self.flags)
        deck = [beat.complication]
        yield from unknown((*place, "complication"), "deck", deck, mission.complications)
        for flag in self.numbers.intersection(beat.set):
            yield (*place, "set"), f"'{flag}' is a clock or a count, not a flag. Rename the flag."
        for key in ("join", "leave", "kill"):
            known = self.roles if key == "kill" else {*self.roles, scenes.WHOLE_SQUAD}
            yield from unknown((*place, key), "role", getattr(beat, key), known)
        yield from self.condition((*place, "when"), beat.when)
        yield from self.passages((*place, "text"), beat.text)
        yield from self.passages((*place, "say"), beat.say)
        yield from self.world.changes(place, beat)
        yield from self.words((*place, "goal"), beat.goal, mission.cast)
        yield from self.mentions(place, self.own.in_beat(self.content.stats, beat))
        for index, effect in enumerate(beat.effect):
            yield from unknown(
                (*place, "effect", index), "role", {effect.who} - {EVERYONE}, self.roles
            )
        yield from self.branches(place, beat)
        if beat.campaign:
            yield from self.lasting((*place, "campaign"), beat.campaign)
        if isinstance(beat, Choice):
            yield from self.words((*place, "do"), beat.do, self.roles)
            yield from self.words((*place, "hint"), beat.hint, self.roles)
        if isinstance(beat, Scene):
            yield from self.scene(place, beat)
        commands = [menus.command_of(choice) for choice in beat.options]
        for index, command in enumerate(commands):
            guarded = beat.options[index].when
            if not command or (command in commands[:index] and not guarded):
                yield (*place, "options", index), "give this option a 'command:' of its own."

    def perks(self) -> list[str]:
        return list(self.content.storyline.perks) if self.content.storyline else []

    def lasting(self, place: Place, effect: CampaignEffect) -> Iterator[Fault]:
        yield from unknown(place, "perk", [*effect.kit, *effect.scrap, *effect.perk], self.perks())
        yield from unknown((*place, "who"), "role", [effect.who], self.roles)
        blocks = self.game.stranger_blocks(self.content.stats)
        yield from unknown((*place, "recruit"), "stranger", [effect.recruit], blocks)
        yield from self.words((*place, "fate"), effect.fate, ["actor"], details=False)

    def scene(self, place: Place, scene: Scene) -> Iterator[Fault]:
        yield from self.words((*place, "title"), scene.title, self.written.cast)
        yield from self.words((*place, "notes"), scene.notes, self.roles)
        yield from self.world.asides(place, scene)
        if scene.when:
            yield (*place, "when"), "a scene takes no 'when'. Put it on what leads here."
        if scene.ending and any(beat.to for beat in scene.family()):
            yield (*place, "ending"), "an ending cannot lead on. Remove 'ending' or its 'to'."
        elif not scene.ending and (loose := self.loose_end(scene)):
            yield loose

    def branches(self, place: Place, beat: Beat) -> Iterator[Fault]:
        if beat.check:
            rollers = [*scenes.ROLLERS, *self.roles]
            yield from unknown((*place, "check", "who"), "role", [beat.check.who], rollers)
        if isinstance(beat.fight, Fight):
            yield from self.fight_parts(
                (*place, "fight"), FightNames(self.content).in_fight(beat.fight)
            )
        if beat.fight:
            yield from self.words((*place, "fight", "aim"), beat.fight.aim, self.written.cast)
            for condition in beat.fight.conditions():
                yield from self.condition((*place, "fight"), condition)
        for key in ("success", "failure", "won", "fled", "lost"):
            needs = "check" if key in ("success", "failure") else "fight"
            if getattr(beat, key) and not getattr(beat, needs):
                yield (*place, key), f"'{key}' needs a '{needs}:' beside it."

    def loose_end(self, beat: Beat) -> Fault | None:
        """A way through this beat that never reaches a `to`."""
        if beat.to:
            return None
        forks: list[list[Beat | str]] = []
        if beat.check:
            forks.append([beat.success or "success", beat.failure or "failure"])
        if beat.fight:
            hows = list(beat.fight.outcomes())
            if beat.fled and "fled" not in hows:
                hows.append("fled")
            forks.append([getattr(beat, how) or how for how in hows])
        leaving = [choice for choice in beat.options if not choice.stay]
        for group in (beat.first, beat.random, leaving):
            if group:
                always = any(not each.when and not getattr(each, "secret", 0) for each in group)
                forks.append([*group] if always else [*group, "case where no 'when' holds"])
        forks += [[each] for each in beat.also if not each.when]
        fault: Fault = place_of(beat.at), "this leads nowhere. Add 'to:', 'options:' or 'ending:'."
        for fork in forks:
            ends = (
                (place_of(beat.at), f"nothing handles the {way}. Add it, or a 'to:' for all cases.")
                if isinstance(way, str)
                else self.loose_end(way)
                for way in fork
            )
            if (found := next(filter(None, ends), None)) is None:
                return None
            fault = found
        return fault

    def fight_parts(
        self, place: Place, parts: Iterable[Mention | Missing | Prose]
    ) -> Iterator[Fault]:
        for part in parts:
            if isinstance(part, Mention):
                yield from self.mentions(place, [part])
            elif isinstance(part, Missing):
                yield (*place, *part.place), f"add '{part.key}:'."
            else:
                yield from self.words((*place, *part[0]), part[1], self.written.cast)

    def mentions(self, place: Place, mentions: Iterable[Mention]) -> Iterator[Fault]:
        for each in mentions:
            known = self.roles if each.known is None else each.known
            yield from unknown((*place, *each.place), each.kind, [each.name], known)

    def condition(self, place: Place, condition: Condition) -> Iterator[Fault]:
        for term in terms(condition):
            if term.kind == "seen":
                yield from unknown(place, "scene", [term.name], self.written.scenes)
            elif term.kind == "remembered":
                if term.name not in self.memories:
                    storyline = self.content.storyline
                    told = storyline.memories() if storyline else set()
                    yield from unknown(place, "memory", [term.name], self.memories | told)
            elif term.kind == "campaign":
                yield from unknown(
                    place, "count or kit", [term.name], [*careers.COUNTS, *self.perks()]
                )
            elif term.kind in ABOUT_THE_WORLD:
                yield from self.world.tested(place, term)
            elif term.kind:
                yield from unknown(place, "role", [term.name, term.other], self.roles)
            elif term.name not in self.facts:
                hint = suggest(term.name, self.facts)
                yield place, f"the flag '{term.name}' is tested but nothing sets it.{hint}"

    def words(
        self, place: Place, text: str, roles: Iterable[str], details: bool = True
    ) -> Iterator[Fault]:
        try:
            slots = template.calls(text)
        except SoloError as error:
            yield place, str(error)
            return
        facts = self.written.details if details else {}
        for slot in slots:
            if slot.role in roles:
                yield from unknown(place, "form", [slot.form], self.forms)
            elif slot.table not in self.content.tables and slot.role not in facts:
                hint = suggest(slot.role or slot.table, [*roles, *facts, *self.content.tables])
                yield place, f"{{{slot.written}}} is no table, detail or role to use here.{hint}"
