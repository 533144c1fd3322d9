"""Missions that have no file: generated ones and single fights."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from solo import games
from solo.campaign import front
from solo.combat.staged import waves
from solo.documents import reader
from solo.documents.reader import Document
from solo.documents.shape import place_of
from solo.engine import careers
from solo.engine.game import AnyGame
from solo.engine.play import AnyPlay
from solo.engine.state import Offer
from solo.errors import SoloError
from solo.generator import calibration
from solo.generator.assembly import RETURNS, generate
from solo.generator.material import Data, Difficulty, Length, Material
from solo.generator.premise import Request
from solo.library import paths
from solo.library.builder import STATS, game_sources, storyline_file
from solo.library.packs import MATERIAL, SPECIAL, Pack, laid_over, merged
from solo.story.campaign import COMMISSIONS
from solo.story.storyline import Risk

_ESCORT = 15  # per cent more enemies, with a lieutenant
_RISKS: dict[Risk, tuple[Length, Difficulty]] = {
    "low": ("short", "easy"),
    "usual": ("standard", "standard"),
    "high": ("long", "deadly"),
}


def material_folder(game: str) -> Path:
    return paths.BUNDLED / "missions" / games.rules(game).id / "generator"


def material_of(game: str, adding: Sequence[Pack] = ()) -> Material:
    own = {name: doc for pack in adding for name, doc in pack.under("generator").items()}
    if not own:
        return _bundled_material(game)
    files = dict(_bundled_material(game).files)
    for name in own:
        written = [pack.files.get(f"generator/{name}") for pack in adding]
        base = files[name]() if name in MATERIAL else Document(name, "")
        files[name] = partial(merged, base, written)
    return Material(files)


@cache
def _bundled_material(game: str) -> Material:
    folder = material_folder(game)
    found = {
        path.relative_to(folder).with_suffix("").as_posix(): path for path in folder.rglob("*.yaml")
    }
    return Material(
        {name: cache(partial(reader.read_bundled, path)) for name, path in found.items()}
    )


def generated(game: str, request: Request, adding: Sequence[Pack] = ()) -> Document:
    return Document(f"{game} {request.seed}", generate(material_of(game, adding), request).mission)


def standing_alone(mission: Document, adding: Sequence[Pack]) -> dict[str, object]:
    """A generated mission with its packs' stat blocks and tables, so that it plays without them."""
    data = mission.mapping()
    for name, document in (pair for pack in adding for pair in pack.under("tables").items()):
        if name == "stats" or name not in SPECIAL:
            key = "stats" if name == "stats" else "tables"
            data[key] = laid_over(document.data, data.get(key, {}))
    return data


def for_campaign(play: AnyPlay, offer: Offer | None, name: str, adding: Sequence[Pack]) -> Document:
    """The mission for a posting, or for a commission in a campaign that has no story yet."""
    state, storyline = play.state, play.content.storyline
    assert state.campaign
    away = [person.id for person in play.people.values() if person.standing == "away"]
    ties = {
        f
        for f, bond in RETURNS.items()
        for who in away
        if state.world.tied(who, bond, state.player)
    }
    request = Request(
        f"{state.seed} {state.campaign.count + 1}",
        earlier=state.campaign.dealt,
        facts=frozenset(ties),
    )
    if offer is None or storyline is None:
        commission = COMMISSIONS[name]
        request = replace(request, length=commission.length, difficulty=commission.difficulty)
        return generated(play.game.id, request, adding)
    material, site = material_of(play.game.id, adding), storyline.sites.get(offer.site)
    pins = {"plot": name} if name in material.plots else {}
    if pins and site and site.place and material.plot(name).suits(site.place, None):
        pins["place"] = site.place
    length, difficulty = _RISKS[offer.risk]
    strength = 100 + storyline.pace.postings + careers.more_enemies(play)
    strength += _ESCORT * bool(offer.lieutenant)
    words = {"title": offer.title} | (site.words if site else {})
    request = replace(
        request, length=length, difficulty=difficulty, pins=pins, words=words, strength=strength
    )
    return generated(play.game.id, replace(request, guest=_meeting(play, offer)), adding)


def _meeting(play: AnyPlay, offer: Offer) -> Data | None:
    """The lieutenant's next scene, as it is written in the storyline."""
    foe = front.enemy_of(play).lieutenant(offer.lieutenant)
    scene = foe and foe.scene(front.parts(play)[1].defeats.get(offer.lieutenant, 0))
    file = scene and storyline_file(play.game.id, play.content.sources)
    return deepcopy(reader.as_mapping(file.at(place_of(scene.at)))) if scene and file else None


def fingerprint(game: str, plot: str) -> str:
    stats = game_sources(game)[f"{game}/{STATS}"].data
    return calibration.fingerprint(material_of(game), plot, stats)


def uncalibrated(game: str) -> list[str]:
    """The plots whose calibration is missing, or was fitted to other numbers."""
    material = material_of(game)
    fitted = {plot: calibration.read(material, plot).fingerprint for plot in material.plots}
    return [plot for plot in fitted if fitted[plot] != fingerprint(game, plot)]


def single_fight(game: AnyGame, stats: object, foes: list[str]) -> Document:
    """A one-fight mission. `foes` are as typed (warrior:3); any before 'vs' are the player's."""
    cut = foes.index("vs") + 1 if "vs" in foes else 0
    if cut and not game.either_side:
        raise SoloError(f"In {game.id} you always have the usual squad. Name only the enemy.")
    if cut in (1, len(foes)):
        raise SoloError("Name both sides, as in: grey:3 vs rifleman:6")
    ours = waves(game.id, foes[: cut - 1], game.enemy_kinds(stats)) if cut else []
    theirs = waves(game.id, foes[cut:], game.enemy_kinds(stats))
    scenes: dict[str, dict[str, object]] = {
        "fight": {
            "title": "Contact",
            "won": {"to": "won"},
            "fled": {"to": "fled"},
            "lost": {"to": "lost"},
        },
        "won": {"title": "The field is yours", "ending": "success"},
        "fled": {"title": "Away", "ending": "partial"},
        "lost": {"title": "Beaten", "ending": "failure"},
    }
    mission: dict[str, object] = {
        "title": f"A fight: {' '.join(foes)}",
        "game": game.id,
        "wipeout": "lost",
        "scenes": scenes,
    }
    scenes["fight"]["fight"] = game.staged_fight(stats, theirs)
    if ours:
        mission["setup"] = {"roster": [w["kind"] for w in ours for _ in range(int(w["count"]))]}
    return Document("fight", mission)
