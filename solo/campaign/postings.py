"""The jobs on offer between missions, and the choice among them."""

from typing import ClassVar

from solo.campaign import front
from solo.campaign.events import FrontShown
from solo.engine import careers
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.state import Offer
from solo.engine.step import Option, Step
from solo.story.campaign import COMMISSIONS, FREE
from solo.story.storyline import LOST, Risk

_REMEMBERED_TIED = 8
_SITES_FOR_THREE = 4  # with fewer standing, there are two postings
_RISKS: dict[bool, tuple[Risk, ...]] = {
    False: ("low", "usual", "usual"),
    True: ("usual", "usual", "high"),
}
_BOXES = (
    "A place is lost when its boxes fill. Win its mission to clear them, or leave it and it gains "
    "one."
)
_RISK_COST = {"low": 0.0, "usual": 0.7, "high": 1.6}


class DealPostings(Step, frozen=True):
    tag: ClassVar[str] = "deal-postings"

    def run(self, play: AnyPlay) -> None:
        record, arc, storyline = front.parts(play)
        plan, dice = front.enemy_of(play).plan, play.dice
        sites = dice.shuffled("postings", front.standing(play))
        count = 3 if len(sites) >= _SITES_FOR_THREE else 2
        open_now = [name for name in record.open if name != play.content.campaign.finale]
        written = dice.shuffled("postings", open_now)[: 1 if storyline.jobs else count]
        jobs = sorted(
            dice.shuffled("postings", list(storyline.jobs)), key=lambda j: _last_dealt(play, j)
        )
        risks = dice.shuffled("postings", _RISKS[arc.steps >= len(plan) // 2])
        arc.offers = []
        for number, name in enumerate([*written, *jobs][: count if arc.steps < len(plan) else 0]):
            offer = Offer(mission=name, site=sites[number % len(sites)])
            if name not in written:
                offer.title, offer.risk = (
                    dice.pick("postings", storyline.jobs[name].titles),
                    risks[number],
                )
            elif play.content.campaign.missions[name].rest:
                offer.site, offer.risk = "", "low"
            arc.offers.append(offer)
        generated = [offer for offer in arc.offers if offer.title]
        if generated and arc.steps and (slots := front.at_large(play)):
            # The one who has been met comes back, so that a story with them is finished.
            generated[-1].lieutenant = max(slots, key=lambda slot: arc.meetings.get(slot, 0) % 3)
        for offer in arc.offers:
            offer.reward = _reward(play, offer) if offer.site else ""
        if arc.steps >= len(plan) - 1 or not arc.offers:
            arc.offers.append(Offer(mission=play.content.campaign.finale, risk="high"))


def _last_dealt(play: AnyPlay, plot: str) -> int:
    dealt = front.parts(play)[0].dealt
    return max(
        (n for n, cards in enumerate(dealt, 1) if f"plot:{plot}" in cards.split()), default=0
    )


def _reward(play: AnyPlay, offer: Offer) -> str:
    _, arc, storyline = front.parts(play)
    gone = {*arc.rewarded, *(each.reward for each in arc.offers)}
    left = [
        name
        for name, r in storyline.rewards.items()
        if offer.risk in (r.risk or [offer.risk]) and name not in gone
    ]
    return play.dice.pick("postings", left) if left else ""


class ShowFront(Step, frozen=True):
    tag: ClassVar[str] = "show-front"

    def run(self, play: AnyPlay) -> None:
        play.emit(FrontShown())


class ChooseMission(Decision, frozen=True):
    tag: ClassVar[str] = "choose-mission"
    idea: ClassVar[str] = "campaign"

    def question(self, play: AnyPlay) -> str:
        return f"{_BOXES} What next?" if careers.arc_of(play) else "What next?"

    def options(self, play: AnyPlay) -> list[Option]:
        free = Option(FREE, "Lead the story yourself", Embark(FREE))
        if arc := careers.arc_of(play):
            found = [_option(play, offer) for offer in arc.offers]
            if first := next(
                (o for o, offer in zip(found, arc.offers, strict=True) if offer.title), None
            ):
                first.aliases = ("next",)
            return [*found, free]
        record, postings = play.state.campaign, play.content.campaign.missions
        assert record
        # A campaign with no story comes to its finale when nothing else is open.
        last = [] if play.content.storyline else list(filter(None, [play.content.campaign.finale]))
        written = [
            Option(m, postings[m].title, Embark(m), postings[m].pitch or None)
            for m in record.open or last
        ]
        made = [Option(key, each.title, Embark(key)) for key, each in COMMISSIONS.items()]
        return [*(written or made), free]

    def advice(self, play: AnyPlay) -> Option:
        if (arc := careers.arc_of(play)) is None:
            return self.options(play)[0]
        return _option(play, max(arc.offers, key=lambda offer: _worth(play, offer)))


def _worth(play: AnyPlay, offer: Offer) -> float:
    """Save what is about to fall, and go for the enemy just before their plan is complete."""
    arc = front.parts(play)[1]
    if offer.mission == play.content.campaign.finale:
        return 99 if arc.plan + 1 >= front.enemy_of(play).plan[-1].reached else -99
    return arc.front.get(offer.site, 0) ** 2 + 1.5 * bool(offer.lieutenant) - _RISK_COST[offer.risk]


def _option(play: AnyPlay, offer: Offer) -> Option:
    _, arc, storyline = front.parts(play)
    enemy, written = front.enemy_of(play), play.content.campaign.missions.get(offer.mission)
    job, step = storyline.jobs.get(offer.mission), Embark(offer.mission)
    title = offer.title or (written.title if written else offer.mission)
    hint = [job.pitch if job and offer.title else written.pitch if written else ""]
    if offer.mission == play.content.campaign.finale:
        left = f"If left: {_lower(enemy.plan[-1].name)}." if arc.offers[1:] else ""
        return Option(offer.mission, f"{title} · the end", step, f"{hint[0]} {left}".strip())
    lieutenant = enemy.lieutenant(offer.lieutenant)
    stakes = f"Risk: {offer.risk}{f', and {lieutenant.name}' if lieutenant else ''}"
    if reward := storyline.rewards.get(offer.reward):
        hint.append(f"Reward: {reward.name}.")
    if site := storyline.sites.get(offer.site):
        title += f" · {'' if offer.title else 'for '}{site.name}"
        after = arc.front.get(offer.site, 0) + 1
        left = f"If left, it is {storyline.states[after]}" if after == LOST else _if_left(after)
        if after == LOST or lieutenant:
            hint.append(f"{left}, and with it {site.worth}." if after == LOST else f"{left}.")
        else:
            stakes += f". {left}"
    return Option(offer.mission, title, step, " ".join(hint).strip(), test=stakes)


def _if_left(boxes: int) -> str:
    return f"If left: {'■' * boxes}{'□' * (LOST - boxes)}"


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]


class Embark(Step, frozen=True):
    """The engine stops here, for its caller to fetch the mission and call `turns.embark`."""

    mission: str

    def run(self, play: AnyPlay) -> None:
        record = play.state.campaign
        assert record
        record.bound_for = self.mission
        if arc := careers.arc_of(play):
            arc.taken = next((offer for offer in arc.offers if offer.mission == self.mission), None)
            arc.pressure = front.pressure(play) if arc.taken else 0
        wanted = {*record.dead, *record.roles.values(), play.state.player}
        wanted.update(play.state.notebook.strangers.values(), _tied(play))
        for key, person in list(play.people.items()):
            if not person.here and key not in wanted:
                del play.people[key]
                record.careers.pop(key, None)


def _tied(play: AnyPlay) -> list[str]:
    """The latest of the living who have some tie, and so may be cast again."""
    absent = (person.id for person in play.people.values() if person.standing == "away")
    return [who for who in absent if play.state.world.ties_of(who)][-_REMEMBERED_TIED:]
