"""A JSON Schema for a game's missions, with the shorthands that our reader allows."""

from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import msgspec

from solo import games
from solo.documents.shape import SWITCH, Substitutes, shape
from solo.library.builder import STATS, game_sources
from solo.story.mission import Check, Effect, Fight, Mission, Setup

Schema = dict[str, object]

# An editor's YAML parser reads `3` and `true` as a number and a boolean, where ours keeps text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}


def mission_schema(game_id: str) -> Schema:
    game = games.rules(game_id)
    types = game.types
    builder = _Builder(
        {Check: types.check, Fight: types.fight, Effect: types.effect, Setup: types.setup}
    )
    root = builder.struct(Mission)
    builder.fields[Mission] |= {"game": {"const": game.id}, "stats": builder.of(types.stats)}
    stats = shape(game_sources(game.id)[f"{game.id}/{STATS}"], types.stats)
    for fields in builder.fields.values():
        if "kind" in fields and "round" in fields:
            fields["kind"] = {**fields["kind"], "examples": game.enemy_kinds(stats)}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **root,
        "definitions": builder.definitions,
    }


class _Builder:
    def __init__(self, substitutes: Substitutes) -> None:
        self.substitutes = substitutes
        self.definitions: dict[str, Schema] = {}
        self.fields: dict[type[msgspec.Struct], dict[str, Schema]] = {}  # each one's "properties"

    def of(self, kind: object) -> Schema:
        origin, args = get_origin(kind), get_args(kind)
        if origin in (UnionType, Union):
            return self.of(next(arg for arg in args if arg is not NoneType))
        if origin is list:
            return {"anyOf": [{"type": "array", "items": self.of(args[0])}, self.of(args[0])]}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(args[1])}
        if origin is Literal:
            return {"enum": list(args)}
        if origin is Annotated and args[0] is int:
            return {"type": "integer", "minimum": args[1].ge, "maximum": args[1].le}
        if kind is bool:
            return {"enum": [True, False, *SWITCH]}
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            kind = self.substitutes.get(kind, kind)
            name = f"{kind.__module__.rpartition('.')[2]}.{kind.__name__}"
            if name not in self.definitions:
                self.definitions[name] = {}
                self.definitions[name] |= self.struct(kind)
            reference: Schema = {"$ref": f"#/definitions/{name}"}
            return {"anyOf": [reference, _TEXT]} if hasattr(kind, "from_text") else reference
        return {} if kind is object else dict(_TEXT)

    def struct(self, kind: type[msgspec.Struct]) -> Schema:
        skipped = ("at", "alternatives")
        fields = [field for field in msgspec.structs.fields(kind) if field.name not in skipped]
        own = {field.name.replace("_", "-"): self.of(field.type) for field in fields}
        self.fields[kind] = own
        return {
            "type": "object",
            "properties": own,
            "required": [field.name.replace("_", "-") for field in fields if field.required],
            "additionalProperties": False,
        }
