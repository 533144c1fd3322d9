"""Standing orders that every game has: who the player steers, and when to be asked about points."""

from solo.engine.events import Controlled, Overruled
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson, Spending
from solo.engine.step import Option, Step
from solo.words import slug

_POLICIES: dict[Spending, str] = {
    "ask": "Ask before spending {}",
    "auto": "Spend {} without asking",
    "never": "Never offer {}",
}


def directed(play: AnyPlay, who: AnyPerson) -> bool:
    return who.controlled or who.id == play.state.player


def standing_orders(play: AnyPlay) -> list[Option]:
    found = []
    for person in (person for person in play.party() if person is not play.player):
        direct = not person.controlled
        command = f"{'control' if direct else 'release'} {slug(person.name)}"
        label = f"Choose {person.name}'s actions" if direct else f"Let {person.name} choose"
        found.append(Option(command, label, Control(person.id, direct)))
    if points := play.game.points:
        for policy, label in _POLICIES.items():
            found.append(Option(f"points {policy}", label.format(points), SetSpending(policy)))
    found += play.game.standing_orders(play)
    for option in found:
        option.listed, option.aside = False, True
    return found


class Control(Step, frozen=True):
    who: str
    direct: bool

    def run(self, play: AnyPlay) -> None:
        play.people[self.who].controlled = self.direct
        play.emit(Controlled(self.who, self.direct))


class SetSpending(Step, frozen=True):
    policy: Spending

    def run(self, play: AnyPlay) -> None:
        play.state.spending = self.policy
        play.emit(Overruled(None, play.game.points, self.policy))
