"""Whether a mission's conditions hold."""

from solo.engine import careers
from solo.engine.acquaintance import has
from solo.engine.cast import holder
from solo.engine.play import AnyPlay
from solo.engine.state import CampaignRecord
from solo.story.conditions import BONDS, Condition, Term

COUNTS = ("squad", "fallen", "prisoners", "missions", "losses")

_NO_PAST = CampaignRecord()


def holds(play: AnyPlay, condition: Condition) -> bool:
    return not condition or all(
        any(all(term.accepts(value(play, term)) for term in each) for each in clause.alternatives)
        for clause in condition
    )


def value(play: AnyPlay, term: Term) -> int:
    run, name = play.state.run, term.name
    if term.kind == "seen":
        return sum(visit.scene == name for visit in run.route)
    record = play.state.campaign or _NO_PAST
    if term.kind == "remembered":
        return name in record.memories or f"remembered {name}" in run.flags
    if term.kind == "campaign":
        return careers.count(play, name)
    if term.kind == "known":
        return name in run.known
    if term.kind == "has":
        return has(play, "thing", name) or any(name in play.game.kit(play, p) for p in play.party())
    if term.kind in ("knows", "visited"):
        return has(play, "fact" if term.kind == "knows" else "place", name)
    if term.kind in BONDS:
        one, other = holder(play, name), holder(play, term.other)
        return bool(one and other and play.state.world.tied(one.id, term.kind, other.id))
    if term.kind:
        return _about_person(play, term.kind, name)
    if name in run.clocks:
        return run.clocks[name]
    if name == "squad":
        return len(play.squad())
    if name == "fallen":
        return len(run.fallen)
    if name == "prisoners":
        return sum(person.standing == "taken" for person in play.people.values())
    if name in ("missions", "losses"):
        return record.count if name == "missions" else record.losses
    if name in play.game.counts:
        return play.game.count(play, name)
    return name in run.flags


def _about_person(play: AnyPlay, kind: str, role: str) -> bool:
    person = holder(play, role)
    if person is None:
        return False
    if kind == "playing":
        return person.id == play.state.player
    if kind == "hurt":
        return person.here and play.game.hurt(person)
    return person.standing == kind
