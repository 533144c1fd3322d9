"""Who fills each role. Scenes never cast the dead or the absent unless they ask to."""

from collections.abc import Iterable
from functools import lru_cache

from solo.engine import acquaintance, people
from solo.engine.content import AnyContent
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.story.mission import EVERYONE, Effect, Role, Tie
from solo.tables import template

EXTRAS = ("mate", "other")  # two squadmates, drawn afresh for each scene and complication
BUILT_IN = ("you", "actor", "fallen", "late", "waiting", *EXTRAS)
PRONOUNS = ("they", "them", "their", "theirs", "themself")

_MAY_BE_THE_PLAYER = ("you", "actor")
_RECALLED = ("late", "fallen")  # a passage about one of these is only for those who knew them


@lru_cache(maxsize=32)
def role_names(content: AnyContent) -> frozenset[str]:
    game = content.game
    return frozenset((*BUILT_IN, *content.mission.cast, *game.offices, *game.traits(content.stats)))


def holder(play: AnyPlay, role: str) -> AnyPerson | None:
    """The person in a role, whether or not they are still here."""
    run = play.state.run
    if role == "you":
        return play.player
    if role == "fallen":
        return play.people[run.fallen[-1]] if run.fallen else None
    if role in run.roles:
        return play.people[run.roles[role]]
    if role == "actor":
        return play.player
    if role == "waiting":
        return next((p for p in play.people.values() if p.squad and p.standing == "away"), None)
    if role in play.game.offices:
        return play.game.office(play, role, mates(play))
    matching = [p for p in play.people.values() if p.squad and role in p.traits]
    return max(matching, key=lambda p: (p.here, p.standing != "dead"), default=None)


def present(play: AnyPlay, role: str) -> AnyPerson | None:
    person = holder(play, role)
    return person if person and person.here else None


def affected(play: AnyPlay, effect: Effect, everyone: list[AnyPerson]) -> list[AnyPerson]:
    return everyone if effect.who == EVERYONE else list(filter(None, [present(play, effect.who)]))


def mates(play: AnyPlay) -> list[AnyPerson]:
    return [person for person in play.squad() if person.id != play.state.player]


def assign(play: AnyPlay) -> None:
    """Fill those of the mission's own roles that are empty."""
    run, record = play.state.run, play.state.campaign
    wanted = {
        name: role for name, role in play.content.mission.cast.items() if name not in run.roles
    }
    for name, role in wanted.items():
        if old := _old_acquaintance(play, role):
            run.roles[name] = old.id
            run.known.append(name)
    for name, role in wanted.items():
        if name in run.known:
            continue
        if role.new:
            run.roles[name] = _stranger(play, role).id
        elif free := [p for p in _supporting(play) if p.id not in run.roles.values()]:
            fitting = [person for person in free if set(role.trait) & set(person.traits)]
            run.roles[name] = play.dice.pick("cast", fitting or free).id
    if record and (dead := [who for who in record.dead[-4:] if who != play.state.player]):
        known = [who for who in dead if acquaintance.knew(play, play.state.player, who)]
        run.roles["late"] = play.dice.pick("cast", known or dead)


def _old_acquaintance(play: AnyPlay, role: Role) -> AnyPerson | None:
    record, cast = play.state.campaign, play.state.run.roles.values()
    if role.name:
        return None
    held = [play.people[record.roles[name]] for name in role.was if record and name in record.roles]
    free = [
        person
        for person in (*held, *_tied(play, role))
        if person.id not in (*cast, play.state.player)
        and person.squad != bool(role.new)
        and (role.even_dead or person.standing != "dead")
    ]
    return max(free, key=lambda person: person.pronoun == role.pronoun, default=None)


def _tied(play: AnyPlay, role: Role) -> list[AnyPerson]:
    """Everyone who has the tie that a role asks for, the latest first."""
    if not role.tied:
        return []
    tie, graph = Tie.from_text(f"whoever {role.tied}"), play.state.world.graph()
    other = holder(play, tie.other)
    edges = graph.in_edges(other.id, keys=True) if other and other.id in graph else ()
    found = {source for source, _, relation in edges if relation == tie.bond}
    tied = (person for person in reversed(play.people.values()) if person.id in found)
    if not role.trait:
        return list(tied)
    # A part that asks for a kind of person is a new job, and nobody has more than one of those.
    once = (each for each in tied if len(play.state.world.targets(each.id, "visited")) < 2)
    fitting = (each for each in once if set(role.trait) & set(each.traits))
    return [person for person in fitting if role.pronoun in (None, person.pronoun)]


def _stranger(play: AnyPlay, role: Role) -> AnyPerson:
    stranger = play.game.recruit(play, role.new)
    stranger.squad, stranger.standing = False, "away"
    stranger.traits = [*role.trait, *stranger.traits]
    if role.pronoun or role.twin_of:
        people.recast(play, stranger, role.pronoun or stranger.pronoun)
    if role.name:
        given, _, stranger.name = " ".join(role.name.split()).rpartition(" ")
        stranger.given = given or stranger.given
    if role.twin_of:
        stranger.name = stranger.given  # the surname is the twin's, and would not tell them apart
    return stranger


def draw_extras(play: AnyPlay) -> None:
    roles = play.state.run.roles
    for name in EXTRAS:
        roles.pop(name, None)
    leads = [roles.get(name) for name in play.content.mission.cast]
    drawn = play.dice.shuffled("cast", _supporting(play))
    drawn.sort(key=lambda person: (play.game.hurt(person), person.id in leads))
    roles.update(zip(EXTRAS, (person.id for person in drawn), strict=False))


def cast_for(play: AnyPlay, texts: Iterable[str], actor: str = "") -> dict[str, str] | None:
    """The people these texts name, or None if one of them cannot play the part just now."""
    cast: dict[str, str] = {}
    for text in texts:
        for role, needed in _parts(play.content, text):
            person = play.people[actor] if actor and role == "actor" else holder(play, role)
            if person is None or (needed and not person.here):
                return None
            if role not in _MAY_BE_THE_PLAYER and person.id == play.state.player:
                return None
            cast[role] = person.id
    for dead in (cast[role] for role in _RECALLED if role in cast):
        recalling = [who for who in cast.values() if who != dead] or [play.state.player]
        if not all(acquaintance.knew(play, who, dead) for who in recalling):
            return None
    # Nobody holds a conversation with themself.
    return cast if len(set(cast.values())) == len(cast) else None


@lru_cache(maxsize=8192)
def _parts(content: AnyContent, text: str) -> tuple[tuple[str, bool], ...]:
    """Each role in a text, and whether it must be present. A pronoun only follows a name."""
    roles = role_names(content)
    named = (slot for slot in template.slots(text) if slot.role in roles)
    return tuple(
        (slot.role, not (slot.anywhere or slot.verb_only or slot.form in PRONOUNS))
        for slot in named
    )


def _supporting(play: AnyPlay) -> list[AnyPerson]:
    """Squadmates, leaving out the one in charge while there is anyone else."""
    everyone = mates(play)
    leader = holder(play, "leader") if "leader" in play.game.offices else None
    return [person for person in everyone if person is not leader] or everyone
