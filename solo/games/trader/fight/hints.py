"""The line under a plan: its price, the points to expect, and what could still go wrong."""

from solo.combat import ground
from solo.games.trader.fight import attacks, forecast, specials
from solo.games.trader.fight.drafts import Draft
from solo.games.trader.fight.enemies import COVER
from solo.games.trader.fight.harm import CARGO
from solo.games.trader.fight.specials import Try
from solo.games.trader.fight.state import GamePlay, fight_of, is_fighter, vessel_of
from solo.words import capital, percent, with_article

HINT_WIDTH = 74
WORTH_A_WARNING = 0.03  # chance of being beaten

_SUPPORT = {"lock": "being marked", "call": "more enemies", "mend": "their repair"}


def target_name(play: GamePlay, key: str) -> str:
    """A system, the cargo or one of the crew."""
    if person := play.people.get(key):
        return "the captain" if person is play.player else person.name
    return f"the {key}"


def hint(play: GamePlay, draft: Draft, claims: list[str]) -> str | None:
    """To fit its line, it drops the points to expect, and then the lesser risks."""
    price, risks = _price(play, draft), _risks(play, draft)
    gains, points = _fighters(play, draft, claims), _points(play, draft)
    versions = [([*price, *gains, *points], risks), ([*price, *gains], risks), (price, risks)]
    for shown in range(len(risks) - 1, 0, -1):
        versions.append((price, [*risks[:shown], "other harm"]))
    lines = [" ".join([*said, f"Risk: {', '.join(r)}."] if r else said) for said, r in versions]
    return next((line for line in lines if len(line) <= HINT_WIDTH), lines[-1]) or None


def _price(play: GamePlay, draft: Draft) -> list[str]:
    tried, parts = draft.plan.special, []
    if tried and tried.special != "patch":
        parts.append(_special_price(play, tried))
    if any(attack.dodged for attack in draft.plan.theirs):
        at_fighter = draft.foe and is_fighter(play, draft.foe)
        parts.append("Loses time." if at_fighter or tried else "Loses time; stops no move.")
    if draft.plan.fires and ground.held(play, "cover"):
        parts.append("Breaks cover.")
    return parts


def _special_price(play: GamePlay, tried: Try) -> str:
    if points := specials.relief(play, tried):
        return f"Once a chase: takes off ~{points}."
    if not tried.feature:
        return {
            "parley": "One try.",
            "dump": f"Once a mission, for {specials.DUMPED}k.",
        }.get(tried.special, "Once a mission.")
    brings = ground.feature(play, tried.feature).brings
    cover = tried.special == "cover"
    if brings:
        price = f"+{COVER} defence" if cover else "One use"
        return f"{price}; draws {with_article(play.stats.ships[brings.kind].name.lower())}."
    return f"+{COVER} defence until you fire." if cover else "One use."


def _fighters(play: GamePlay, draft: Draft, claims: list[str]) -> list[str]:
    """The chance against a fighter that the plan's own odds are not for."""
    claimed = {claim.partition(" ")[2] for claim in claims}
    return [
        f"{foe.name} out {percent(effect.finishes)}."
        for key, effect in draft.ahead.effects.items()
        if is_fighter(play, foe := vessel_of(play, key)) and key not in claimed
    ]


def _points(play: GamePlay, draft: Draft) -> list[str]:
    """Averages over success and failure alike."""
    plan, tried = draft.plan, draft.plan.special
    dealt = sum(effect.points for effect in draft.ahead.effects.values())
    taken = sum(attack.expected_points * draft.ahead.made(attack) for attack in plan.theirs)
    taken += tried.strain if tried else 0
    for roll in plan.ours:
        foe = vessel_of(play, roll.target)
        taken += roll.odds * attacks.recoil(play, fight_of(play).ours, foe, roll.move)
    if tried and tried.special == "hazard":
        points = specials.hazard_points(play, tried.feature)
        taken += (1 - tried.odds) * (points // 2)
        if not is_fighter(play, vessel_of(play, tried.target)):
            dealt += tried.odds * points
    parts = [f"{verb} ~{n:.0f}" for verb, n in (("deal", dealt), ("take", taken)) if n > 0.5]
    return [f"{capital(', '.join(parts))}."] if parts else []


def _risks(play: GamePlay, draft: Draft) -> list[str]:
    """The worst first. Each chance counts the plan's own failure."""
    ahead, theirs, found = draft.ahead, draft.plan.theirs, []
    if (lost := forecast.defeat(play, draft.plan, ahead)) >= WORTH_A_WARNING:
        found.append(f"defeat about {percent(lost)}")
    for attack in sorted(theirs, key=lambda each: -ahead.lands(each)):
        if attack.aimed_at and (odds := ahead.lands(attack)) >= 0.005:
            found.append(f"{_loss(play, attack.aimed_at)} {percent(odds)}")
    for key, intent in fight_of(play).intents.items():
        if intent.do in _SUPPORT and ahead.stops.get(key, 0.0) < 0.5:
            found.append(_SUPPORT[intent.do])
    return list(dict.fromkeys(found))


def _loss(play: GamePlay, key: str) -> str:
    name = target_name(play, key).removeprefix("the ")
    if key in play.people:
        return f"{name} hurt"
    return "cargo stolen" if key == CARGO else f"{name} out"
