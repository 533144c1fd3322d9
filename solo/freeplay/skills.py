"""Finds the skill that the player has named."""

from solo.engine.game import Skill
from solo.engine.play import AnyPlay
from solo.story.mission import Check
from solo.words import slug


def names(key: str, skills: dict[str, Skill]) -> tuple[str, ...]:
    return key, slug(skills[key].name), *skills[key].aliases


def exactly(name: str, skills: dict[str, Skill]) -> str:
    return next((key for key in skills if name in names(key, skills)), "")


def named(name: str, skills: dict[str, Skill]) -> str:
    """The skill with this name, a name that starts so, or this cue word. Empty if none fits."""
    begun = (k for k in skills if name[2:] and any(n.startswith(name) for n in names(k, skills)))
    forms = {name, name.removesuffix("s"), name.removesuffix("ing"), f"{name.removesuffix('ing')}e"}
    hinted = (key for key in skills if forms.intersection(skills[key].words))
    return exactly(name, skills) or next(begun, "") or next(hinted, "")


def of_a_check(play: AnyPlay, check: Check | None) -> str:
    """The key of the skill that a written check rolls, which may be written by another name."""
    written: str = getattr(check, play.game.skill_field)
    return exactly(written, play.game.skills(play.stats)) or written
