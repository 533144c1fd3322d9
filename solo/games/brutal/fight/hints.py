"""The line under a plan: its price, the threats that it leaves open, and who may die."""

from collections.abc import Collection

from solo.games.brutal.fight.forecast import Forecast
from solo.games.brutal.fight.samples import share
from solo.games.brutal.fight.state import name_of, tag
from solo.games.brutal.fight.wording import few
from solo.words import capital, joined

_LONGEST = 74
_WORTH_SAYING = 0.025  # a chance of a death
_SERIOUS = 0.15
_LIKELY = 0.5


def hint(forecast: Forecast, stops: Collection[str]) -> str | None:
    """`stops` are the enemies that the plan's odds are about, which are not called open."""
    threats, plan, spec = _open_threats(forecast, stops), forecast.plan, forecast.spec
    price, goal = plan.price, spec.exit if plan.withdraws else spec.reach
    if goal and plan.orders and not any(forecast.behind(goal)):
        price = f"{price} Gets there."
    # The fullest that fits. Who may die is the last thing to be cut.
    wordings = [(count, 3) for count in range(len(threats), 0, -1)]
    text = ""
    for count, names in (*wordings, (1, 2), (1, 1), (0, 3), (0, 2), (0, 1)):
        left_open = f"Risk: {few(threats, count)}." if count and threats else ""
        text = " ".join(filter(None, (price.strip(), left_open, _at_risk(forecast, names))))
        if len(text) <= _LONGEST:
            break
    return text or None


def _at_risk(forecast: Forecast, most: int) -> str:
    """Those in the gravest danger by name, and how many others are in serious danger."""
    play, squad = forecast.board.play, forecast.rehearsal.squad
    risks = [(share(dead), m.figure) for dead, m in zip(forecast.deaths, squad, strict=True)]
    risks.sort(key=lambda each: -each[0])
    likely, serious, slight = (
        [name_of(play, figure) for risk, figure in risks if risk >= least]
        for least in (_LIKELY, _SERIOUS, _WORTH_SAYING)
    )
    if likely:
        others = 0 if likely[most:] else len(serious) - len(likely)
        return f"Likely to die: {few(likely, most)}" + (f"; {others} more may." if others else ".")
    if serious:
        return f"May die: {few(serious, most)}."
    return f"Some danger: {few(slight, most)}." if slight else ""


def _open_threats(forecast: Forecast, stops: Collection[str]) -> list[str]:
    """The worst first."""
    play, rehearsal, found = forecast.board.play, forecast.rehearsal, list[tuple[float, str]]()
    for foe in (each for each in rehearsal.foes if each.figure.id not in stops):
        name, move, targets = tag(play, foe.figure), foe.facts.move, foe.facts.targets
        caught = [m.figure for m in rehearsal.squad if m.cell in foe.figure.marked]
        if (danger := share(foe.killed)) >= _WORTH_SAYING or (caught and share(foe.acting) > 0.2):
            if caught:
                teams = [team for team in targets if any(each.team == team for each in caught)]
                names = [name_of(play, each) for each in caught]
                whom = joined(list(map(capital, teams)) if teams and names[2:] else names)
            elif foe.figure.marked:
                whom = "whoever is slow"
            elif targets and targets[-1] in rehearsal.cast:
                whom = name_of(play, rehearsal.cast[targets[-1]].figure)
            else:
                whom = "whoever moves"
            found.append((danger + 0.1, f"{name} on {whom}"))
        elif move == "call" and share(foe.acting) > _LIKELY and not foe.facts.least:
            found.append((0.05, f"{name} calls more"))
        elif move == "flank" and share(foe.acting) > _LIKELY and targets[0] in rehearsal.stayed():
            found.append((0.1, f"{name} gets behind {capital(targets[0])}"))
    if (danger := share(rehearsal.killed_by_blood)) >= _WORTH_SAYING:
        found.append((danger + 0.2, "acid blood"))
    if any(m.cell in cells for _, cells in forecast.board.barrage for m in rehearsal.squad):
        found.append((1.0, "the barrage"))
    return [text for _, text in sorted(found, key=lambda each: -each[0])]
