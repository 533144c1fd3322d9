"""The features of a fight's ground: dealt, used, held and lost."""

from functools import lru_cache

from solo.combat.events import GroundLost, Happened
from solo.combat.schema import Feature
from solo.combat.state import spec_of, state_of
from solo.engine.play import AnyPlay
from solo.words import slug

DEALT = 2


def deal(play: AnyPlay) -> list[str]:
    """Features with different uses, those that suit the scene's own words first."""
    stock: dict[str, Feature] = play.stats.ground
    words = scene_words(play)
    suited = [key for key, each in stock.items() if words.intersection(each.suits)]
    general = [key for key, each in stock.items() if not each.suits]
    by_use: dict[str, str] = {}
    for key in play.dice.shuffled("ground", suited) + play.dice.shuffled("ground", general):
        by_use.setdefault(stock[key].use, key)
    return list(by_use.values())[:DEALT]


def scene_words(play: AnyPlay) -> frozenset[str]:
    run, beats = play.state.run, [play.beat(state_of(play).at)]
    scene = play.content.story.scene(run.scene) if run.scene else None
    texts = [scene.title, *(passage.text for passage in scene.text)] if scene else []
    texts += [spec_of(play).aim, *(passage.text for beat in beats for passage in beat.text)]
    return _words_in(" ".join(texts))


@lru_cache(maxsize=8)
def _words_in(text: str) -> frozenset[str]:
    words = frozenset(slug(text).split("-"))
    return words | {word.removesuffix("s") for word in words}


def feature(play: AnyPlay, key: str) -> Feature:
    written = (spec_of(play).ground or {}).get(key)
    found: Feature = written if written and written.use else play.stats.ground[key]
    return found


def free(play: AnyPlay) -> dict[str, Feature]:
    return {key: feature(play, key) for key, how in state_of(play).ground.items() if how == "free"}


def held(play: AnyPlay, use: str) -> Feature | None:
    found = (feature(play, key) for key, how in state_of(play).ground.items() if how == "held")
    return next((each for each in found if each.use == use), None)


def use(play: AnyPlay, key: str, hold: bool = False) -> None:
    """Spend a feature or take hold of it, and pay its price. What it does is up to the game."""
    fight, run, used = state_of(play), play.state.run, feature(play, key)
    if hold:
        fight.ground[key] = "held"
    else:
        del fight.ground[key]
    if used.text:
        play.emit(Happened(used.text, "ground"))
    if used.brings:
        fight.coming.append(used.brings)
    run.flags = sorted({*run.flags, *used.set})


def lose(play: AnyPlay, key: str) -> None:
    if state_of(play).ground.pop(key, None):
        play.emit(GroundLost(feature(play, key).name))
