"""The plans that are open at one of the ship's actions."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import permutations

from msgspec import structs

from solo.combat import ground
from solo.combat.rules import Plan
from solo.engine.step import Option, Step
from solo.games.trader.events import FLYING
from solo.games.trader.fight import actions, shots, specials, wording
from solo.games.trader.fight.drafts import MOST_TARGETS, Draft, Drafter
from solo.games.trader.fight.execution import Coast, HeaveTo
from solo.games.trader.fight.moves import MOVES
from solo.games.trader.fight.state import (
    GamePlay,
    Vessel,
    enemies,
    fight_of,
    fight_spec,
    is_fighter,
)

_PLAIN = ("fire", *FLYING)
_LAST_BLOW = 0.15
_LONG_SHOT = 0.3
_WORTH_MENDING = 10  # Chase Points at which the mend can be on the menu
_BADLY_HOLED = 20  # and at which it always is
_GIVING_UP = 25  # Chase Points at which heaving to is on the menu


def open_plans(play: GamePlay) -> list[Plan]:
    """Talk, then the ship's actions, the crew's moves, the ground, and the ways to play safe."""
    drafter, chase = Drafter(play), fight_of(play)
    attacks = _attacks(drafter)
    fire, fly = _plain_pair(play, attacks)
    bold = _best([*(each for each in attacks if each.verb not in _PLAIN), *_splits(drafter)])
    drafts = []
    if not specials.parley_refusal(play):
        talk = drafter.special("parley", stops=_moving(play))
        drafts.append(drafter.draft(special=talk))
    last_blow = _last_blow(play, attacks)
    usual = [*drafts, *([last_blow] if last_blow else _worth_listing(fire, fly))]
    if last_blow:
        drafts.append(last_blow)
    drafts += [each for each in (fire, fly, bold) if each is not last_blow]
    if chase.ours.points >= _WORTH_MENDING and not specials.refusal(play, "mend"):
        drafts.append(mend(drafter, attacks))
        usual += drafts[-1:] if chase.ours.points >= _BADLY_HOLED else []
    drafts += [*_crew_moves(drafter, attacks), *_ground(drafter)]
    if dodge := _dodge(drafter, attacks):
        drafts.append(dodge)
    found = [
        Plan(
            wording.command(each).split()[0],
            each.worth,
            partial(wording.option, play, each),
            usual=any(each is other for other in usual),
        )
        for each in drafts
    ]
    if play.beat(chase.at).fled:
        found.append(Plan("yield", -100, _heave_to, usual=_near_defeat(play)))
    return found


def _near_defeat(play: GamePlay) -> bool:
    """Whether heaving to is open, and belongs on the menu."""
    chase = fight_of(play)
    return chase.ours.points >= _GIVING_UP and bool(play.beat(chase.at).fled)


def _worth_listing(*plain: Draft) -> list[Draft]:
    """To fire or to fly is the usual question, unless one of them is a long shot."""
    likely = [
        draft
        for draft in plain
        if any(effect.scores >= _LONG_SHOT for effect in draft.ahead.effects.values())
    ]
    return likely or [_best(plain)]


def _last_blow(play: GamePlay, attacks: list[Draft]) -> Draft | None:
    """The likeliest way to beat a larger ship now with nothing spent, if there is a fair one."""
    best = max(attacks, key=lambda draft: (wording.beats(play, draft), draft.worth))
    return best if wording.beats(play, best) else None


def quiet_round(play: GamePlay) -> Step | None:
    """With nothing coming and nothing to patch or say, the ship takes its best action unasked."""
    chase, foes = fight_of(play), enemies(play)
    if not foes or chase.ours.out:
        return Coast()
    if not chase.last_moves:
        return None  # nobody has made a move yet, so the player has not seen the board
    if _moving(play) or any(shots.head_start(play, foe) for foe in foes):
        return None
    missed = any(specials.missed(play, system) for system in play.state.supplies.broken)
    if missed and not specials.refusal(play, "patch"):
        return None
    if not specials.parley_refusal(play):
        return None
    best, fates = _best(_attacks(Drafter(play))), fight_spec(play).fates
    plan, (effect,) = best.plan, best.ahead.effects.values()
    if effect.points and effect.finishes >= _LAST_BLOW and (not fates or "board" in fates):
        return None  # the gap that it ends at decides whether you can board
    chase.asked = True  # no question about points either, in a round that is not shown
    return structs.replace(plan, ours=[structs.replace(each, unasked=True) for each in plan.ours])


def _best(drafts: Iterable[Draft]) -> Draft:
    return max(drafts, key=lambda draft: draft.worth)


def _moving(play: GamePlay) -> list[str]:
    return [key for key, intent in fight_of(play).intents.items() if intent.do != "wait"]


def _verbs(drafter: Drafter, foe: Vessel) -> list[str]:
    """Every manoeuvre is the same roll against a fighter, so one direction is enough."""
    if not is_fighter(drafter.play, foe):
        return actions.open_verbs(drafter.play)
    return ["fire", "close", "strafe"] if drafter.scales.wants_near else ["fire", "open", "both"]


def _attacks(drafter: Drafter) -> list[Draft]:
    return [drafter.draft(verb, foe) for foe in drafter.targets for verb in _verbs(drafter, foe)]


def _plain_pair(play: GamePlay, attacks: list[Draft]) -> tuple[Draft, Draft]:
    """The best shot and the best manoeuvre. Either does for a fighter, so one goes elsewhere."""
    best = _best(each for each in attacks if each.verb in _PLAIN)
    rest = [each for each in attacks if each.verb in (FLYING if best.verb == "fire" else ["fire"])]
    if best.foe and is_fighter(play, best.foe):
        rest = [each for each in rest if each.foe is not best.foe] or rest
    return (best, _best(rest)) if best.verb == "fire" else (_best(rest), best)


def _splits(drafter: Drafter) -> Iterator[Draft]:
    """The pilot takes one ship and the gunner another."""
    for foe, second in permutations(drafter.targets[:MOST_TARGETS], 2):
        for verb in _verbs(drafter, foe):
            if verb in ("both", "strafe"):
                yield drafter.draft(verb, foe, second=second)


def _contenders(attacks: list[Draft]) -> list[Draft]:
    """The best action against each ship, to be tried again with a dodge or a crew move."""
    ranked = sorted(attacks, key=lambda draft: draft.worth)
    return list({each.plan.ours[0].target: each for each in ranked}.values())


def _dodge(drafter: Drafter, attacks: list[Draft]) -> Draft | None:
    """A dodge leaves time for one snap roll."""
    if not any(attack.dodged for attack in drafter.theirs(True, drafter.in_cover)):
        return None
    single = _contenders([each for each in attacks if each.verb in _PLAIN])
    return _best(drafter.draft(each.verb, each.foe, shots.SNAP, dodging=True) for each in single)


def mend(drafter: Drafter, attacks: list[Draft] | None = None) -> Draft:
    best = _best(attacks or _attacks(drafter))
    return drafter.draft(best.verb, best.foe, special=drafter.special("mend"))


def _crew_moves(drafter: Drafter, attacks: list[Draft]) -> Iterator[Draft]:
    play, best = drafter.play, _best(attacks)
    intents, moving = fight_of(play).intents, _moving(play)
    threats = [foe for foe in drafter.targets if foe.id in moving][:2]
    if not specials.refusal(play, "patch"):
        for system in play.state.supplies.broken:
            yield drafter.draft(best.verb, best.foe, special=drafter.special("patch", system))
    if not specials.refusal(play, "burn"):
        burn = drafter.special("burn")
        flying = _contenders([each for each in attacks if each.verb in FLYING])
        yield _best(drafter.draft(each.verb, each.foe, special=burn) for each in flying)
    if threats and not specials.refusal(play, "ghost"):
        ghosts = [drafter.special("ghost", foe.id, [foe.id]) for foe in threats]
        others = _contenders(attacks)
        yield _best(drafter.draft(a.verb, a.foe, special=g) for g in ghosts for a in others)
    moves = {key: MOVES[intents[key].do] for key in moving}
    firing = [key for key, move in moves.items() if move.attack == "fire" and not move.homing]
    if firing and not specials.refusal(play, "sand"):
        yield drafter.draft(special=drafter.special("sand", stops=firing))
    greedy = [foe.id for foe in enemies(play) if foe.id in moving and foe.aim == "catch"]
    if greedy and not specials.refusal(play, "dump"):
        yield drafter.draft(special=drafter.special("dump", stops=greedy[:2]))


def _ground(drafter: Drafter) -> Iterator[Draft]:
    play, moving = drafter.play, _moving(drafter.play)
    for key, feature in ground.free(play).items():
        if feature.use == "cover" and not drafter.in_cover:
            yield drafter.draft(special=drafter.special("cover", feature=key))
        elif feature.use == "sling" and moving and not specials.drive_refusal(play):
            yield drafter.draft(special=drafter.special("sling", "", moving, key))
        elif feature.use == "hazard":
            lures = (
                drafter.special("hazard", foe.id, [foe.id] if foe.id in moving else [], key)
                for foe in drafter.targets
            )
            yield _best(drafter.draft(special=lure) for lure in lures)


def _heave_to() -> Option:
    label = "Surrender: it ends on their terms, with no more harm done"
    return Option("yield", label, HeaveTo(), aliases=("surrender", "heave-to"))
