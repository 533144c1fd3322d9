"""Sums up the automated troopers' fire in a sentence or two."""

from collections import defaultdict

from solo.games.troopers.events import Harm, Struck
from solo.narration.teller import Teller
from solo.words import capital, joined, spelled


class SquadFire:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.shots: list[Struck] = []

    def add(self, shot: Struck) -> None:
        self.shots.append(shot)

    def sum_up(self) -> list[str]:
        shots, self.shots = self.shots, []
        by_bug: dict[str, list[tuple[str, Harm]]] = defaultdict(list)
        for shot in shots:
            for harm in shot.harms:
                by_bug[harm.bug].append((shot.who, harm))
        sentences = [
            f"{self.teller.name(s.who)} fires the nuke." for s in shots if s.weapon == "nuke"
        ]
        if thrown := [shot.who for shot in shots if shot.weapon == "grenade"]:
            many = f"{capital(spelled(len(thrown)))} grenades go out."
            sentences.append(
                many if thrown[1:] else f"{self.teller.name(thrown[0])} throws a grenade."
            )

        killers: dict[str, list[str]] = defaultdict(list)
        for bug, hits in by_bug.items():
            if not hits[-1][1].left:
                killers[hits[-1][0]].append(bug)
        for who, bugs in killers.items():
            helpers = len({each for bug in bugs for each, _ in by_bug[bug]} - {who})
            start = f"{capital(spelled(helpers + 1))} fire, and " if helpers > 1 else ""
            start = "" if len(killers) > 1 or thrown else start
            sentences.append(f"{start}{self.teller.name(who)} finishes {joined(bugs)}.")

        alive = {bug: hits for bug, hits in by_bug.items() if hits[-1][1].left}
        if alive:
            firing = list(dict.fromkeys(who for hits in alive.values() for who, _ in hits))
            damage = [f"{sum(h.damage for _, h in hits)} into {bug}" for bug, hits in alive.items()]
            if len(alive) > 2:
                total = sum(harm.damage for hits in alive.values() for _, harm in hits)
                damage = [f"{total} into {spelled(len(alive))} of them"]
            sentences.append(f"{self.group(firing, 'put', 'puts')} {joined(damage)}.")
        scored = {shot.who for shot in shots if shot.harms}
        if missed := list(dict.fromkeys(shot.who for shot in shots if shot.who not in scored)):
            sentences.append(f"{self.group(missed, 'miss', 'misses')}.")
        return sentences

    def group(self, people: list[str], plural: str, singular: str) -> str:
        names = joined([self.teller.name(who) for who in people])
        subject = names if len(people) <= 2 else capital(spelled(len(people)))
        return f"{subject} {plural if people[1:] else singular}"
