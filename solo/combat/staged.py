"""Fights that no mission wrote, from enemies as the player types them: warrior:3 flyer."""

import re
from functools import lru_cache

from msgspec import structs

from solo.documents.reader import Document
from solo.documents.shape import shape
from solo.engine.content import AnyContent
from solo.errors import SoloError, suggest
from solo.story.mission import Beat
from solo.words import slug

MOST_OF_A_KIND = 30
MOST_KINDS = 8
STAGED = "staged "  # and then the enemies, in place of a beat's address


def waves(game: str, foes: list[str], known: list[str]) -> list[dict[str, str]]:
    # "3 warriors" is as good as "warrior:3".
    foes = re.sub(
        r"(?<!\S)([0-9]+) ([^\s:]+)(?!\S)", r"\2:\1", " ".join(foes)[:1000].replace(",", " ")
    ).split()
    found = []
    for foe in (foe for foe in foes if foe not in ("a", "an", "and", "the")):
        kind, _, count = foe.partition(":")
        name = slug(kind) if slug(kind) in known else slug(kind).removesuffix("s")
        if name not in known:
            raise SoloError(f"{game} has no enemy '{kind[:40]}'.{suggest(kind, known)}")
        if count and not (re.fullmatch(r"[0-9]{1,2}", count) and 1 <= int(count) <= MOST_OF_A_KIND):
            raise SoloError(f"Write {name}:3, with a number from 1 to {MOST_OF_A_KIND}.")
        found.append({"kind": name, "count": count or "1"})
    if not 1 <= len(found) <= MOST_KINDS:
        raise SoloError(f"Name from 1 to {MOST_KINDS} groups of enemies.{suggest('', known)}")
    return found


def address(content: AnyContent, foes: str) -> str:
    found = waves(content.game.id, foes.split(), content.game.enemy_kinds(content.stats))
    return STAGED + " ".join(f"{wave['kind']}:{wave['count']}" for wave in found)


@lru_cache(maxsize=8)
def staged(content: AnyContent, at: str) -> Beat:
    """The content's own `fight` scene, with these enemies in it."""
    game = content.game
    foes = waves(game.id, at.removeprefix(STAGED).split(), game.enemy_kinds(content.stats))
    fight = shape(Document(at, game.staged_fight(content.stats, foes)), game.types.fight)
    return structs.replace(content.story.scene("fight"), at=at, fight=fight)
