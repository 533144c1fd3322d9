"""Weighs the round's proposals, and puts each on the menu with its odds and what it leaves open."""

from functools import cached_property, lru_cache, partial

from solo.combat.rules import Plan
from solo.engine import codec
from solo.engine.step import Option, Step
from solo.games.brutal.fight import wording
from solo.games.brutal.fight.execution import CarryOut
from solo.games.brutal.fight.forecast import Forecast, stopped
from solo.games.brutal.fight.hints import hint
from solo.games.brutal.fight.jobs import Jobs
from solo.games.brutal.fight.manoeuvres import Manoeuvres
from solo.games.brutal.fight.orders import threatened
from solo.games.brutal.fight.proposal import Proposal
from solo.games.brutal.fight.samples import ALL, share
from solo.games.brutal.fight.stand_ins import Board, StandIn
from solo.games.brutal.fight.state import (
    HARMLESS,
    Claim,
    Figure,
    GamePlay,
    fight_of,
    fight_spec,
    held_out,
    known_foes,
    move_of,
    side,
)

_LIKELY = 0.5
_HOPELESS = 0.05
_LONG_SHOT = 0.15
_MOST_KILLS = 3  # in a claim; the errors of a longer one add up
_ROUTINE = 0.85  # the chance of killing all that is left, at which it is only mopping up


def proposals(board: Board, alone: Figure | None = None) -> list[Proposal]:
    """Where two have the same command, the first that is offered stands."""
    found: dict[str, Proposal] = {}
    moves = list(Manoeuvres(board, alone).all())
    leaving = [each for each in moves if each.withdraws or each.abandons]
    for each in (*(m for m in moves if m not in leaving), *Jobs(board, alone).all(), *leaving):
        if each.command not in found or (each.offered and not found[each.command].offered):
            found[each.command] = each
    return list(found.values())


class Survey:
    """One moment's board and proposals, which the menu, typed moves and `auto` all ask for."""

    def __init__(self, play: GamePlay) -> None:
        self.board = Board(play)
        self.proposals = proposals(self.board)

    @cached_property
    def plans(self) -> list[Plan]:
        return _weigh(self.board, self.proposals)


def survey(play: GamePlay) -> Survey:
    return _survey(play, codec.encode(play.state))


@lru_cache(maxsize=1)
def _survey(play: GamePlay, state: bytes) -> Survey:
    """The state is part of the key because a `Play` changes in place."""
    return Survey(play)


def open_plans(play: GamePlay) -> list[Plan]:
    return survey(play).plans


def _weigh(board: Board, proposed: list[Proposal]) -> list[Plan]:
    forecasts = list[Forecast]()
    for each in proposed:
        # The way out is offered only once standing looks costly.
        pressed = board.field.withdrawing or not forecasts or forecasts[0].risk > _LIKELY
        if each.offered and (pressed or not each.withdraws):
            forecasts.append(Forecast(board, each))
    weighed = [(each, each.worth()) for each in forecasts]
    hold, holding = weighed[0]
    return [
        Plan(each.plan.command.split()[0], worth, partial(option, each), each.plan.usual)
        for each, worth in weighed
        if worth > holding or not _futile(each, hold)
    ]


def _futile(forecast: Forecast, hold: Forecast) -> bool:
    """Not worth a line of the menu, unless it does better than holding."""
    plan, cast = forecast.plan, forecast.rehearsal.cast
    if plan.command == "apde" and plan.roll:
        return plan.roll[1] < _LONG_SHOT
    if plan.command == "spray":
        return forecast.risk >= hold.risk
    focus = {key for order in plan.orders.values() for key in order.focus}
    return bool(focus) and all(share(stopped(cast[key])) <= _HOPELESS for key in focus)


def unweighed(plan: Proposal) -> Option:
    """For one that is off the menu, and so needs no forecast."""
    test, odds = plan.roll or (None, None)
    step = _step(plan, Claim("job") if plan.roll else None)
    return Option(plan.command, plan.label, step, plan.price or None, odds, test, plan.aliases)


def _step(plan: Proposal, claim: Claim | None = None) -> CarryOut:
    return CarryOut(plan.orders, plan.job, claim, plan.withdraws, plan.abandons)


def option(forecast: Forecast) -> Option:
    plan, found = forecast.plan, unweighed(forecast.plan)
    if plan.abandons:
        return found
    on_the_radio = plan.job and plan.job.deed in ("support", "adjust")
    stops = plan.stops
    if not (plan.roll or on_the_radio) and (claimed := _claim(forecast)):
        claim, test, found.odds = claimed
        found.step, found.test = _step(plan, claim), f"{test}, about"
        # A boss acts however badly it is hurt.
        stops = [key for key in claim.foes if not forecast.board.facts[key].least]
    found.hint = hint(forecast, stops)
    if found.hint == f"{wording.ONCE}.":  # too little for a row of its own
        found.label, found.hint = f"{found.label} ({wording.ONCE.lower()})", None
    return found


def _claim(forecast: Forecast) -> tuple[Claim, str, float] | None:
    """Finishing the task; or else stopping as many enemies as it probably can."""
    if (odds := forecast.finishes()) > _HOPELESS:
        return Claim("task"), "finishes it", odds
    play, orders = forecast.board.play, forecast.plan.orders.values()
    focus = {key for order in orders for key in order.focus}
    foes = [foe for foe in forecast.rehearsal.foes if share(stopped(foe)) > _HOPELESS]
    # One that must first walk into range may slip or freeze, so no odds on it would be sound.
    foes = [f for f in foes if f.facts.move != "close" or forecast.rehearsal.under_fire(f)]
    foes.sort(
        key=lambda f: (f.figure.id not in focus, f.facts.move in HARMLESS, -share(stopped(f)))
    )
    claimed, rounds = list[StandIn](), ALL
    for foe in foes:
        # A boss cannot be stopped, so its claim is a different one, and stands alone.
        mixed = claimed and (foe.facts.least or claimed[0].facts.least)
        # One that is no threat would only blur the odds on those that are.
        threats = any(each.facts.move not in HARMLESS for each in claimed)
        enough = foe.facts.move in HARMLESS and (threats or len(claimed) >= _MOST_KILLS)
        if mixed or enough or (claimed and share(rounds & stopped(foe)) < _LIKELY):
            break
        claimed.append(foe)
        rounds &= stopped(foe)
    if not claimed:
        return None
    figures = [foe.figure for foe in forecast.rehearsal.foes if foe in claimed]
    verb = "kills" if all(foe.facts.move in HARMLESS for foe in claimed) else "stops"
    claim = Claim("foes", [each.id for each in figures])
    names, least = wording.ids(play, figures), claimed[0].facts.least
    return claim, f"{names} down to {least} HP" if least else f"{verb} {names}", share(rounds)


def quiet_round(play: GamePlay) -> Step | None:
    field, spec, squad = fight_of(play), fight_spec(play), side(play, True)
    foes = side(play, False)
    if not (foes or field.waves or field.coming):
        return CarryOut()
    if any(move_of(play, foe) not in HARMLESS for foe in foes) or threatened(play):
        return None
    steered = any(play.people[each.id].controlled for each in squad)
    if steered or field.withdrawing or (spec.shuttle and not field.shuttle):
        return None
    if spec.reach or spec.task:
        return None
    if not (known := known_foes(play)):
        # The first round is the time to dig in, and an enemy that never comes must be looked for.
        hunting = foes and not (spec.hold or spec.shuttle) and field.round > 2
        return None if field.round == 1 or hunting else CarryOut()
    if held_out(play):
        return CarryOut()
    if field.round == 1 or field.waves or field.coming or len(known) < len(foes):
        return None
    rounds = ALL
    for foe in Forecast(Board(play), Proposal("hold", "")).rehearsal.foes:
        rounds &= 0 if foe.facts.least else stopped(foe)
    return CarryOut() if share(rounds) >= _ROUTINE else None
