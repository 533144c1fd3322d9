"""The lines of figures that open a round's report: your dice, the tally, the hurt and the dead."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from solo.engine.events import Event
from solo.games.brutal import events as e
from solo.games.brutal.fight.state import GamePlay
from solo.narration.lines import shown_dice
from solo.narration.paragraphs import Paragraphs
from solo.narration.teller import Teller
from solo.words import capital, counted, joined, spelled

_OWN_ROLLS = 2
_MANY = 4
_A_LINE = 70  # characters, beside a label at 80 columns
_OWN_TESTS = {
    "nerve": ("Nerve", "steady", "shaken"),
    "rally": ("Rally", "done", "no good"),
    "refuse": ("Refuse death", "still here", "not this time"),
    "tech": ("Use tech", "it works", "not yet"),
    "task": ("Work", "headway", "not yet"),
    "psi": ("Psi", "it takes", "nothing"),
    "aim": ("Aim", "on target", "wide"),
    "impact": ("Footing", "upright", "thrown"),
    "ground": ("Effort", "done", "no good"),
    "artifact": ("Intellect", "understood", "it means nothing"),
    "unjam": ("Unjam", "clear", "stuck"),
}


def kind_of(name: str) -> str:
    kind = name.rpartition(" ")[0]
    return kind if kind.startswith(("Dogon", "Grey", "Moyan", "Queen")) else kind.lower()


def any_dead(play: GamePlay, events: Sequence[Event]) -> bool:
    return any(isinstance(each, e.Died) and each.who in play.people for each in events)


class Figures:
    def __init__(self, teller: Teller, out: Paragraphs) -> None:
        self.teller, self.out = teller, out
        self.play: GamePlay = teller.play

    def tell(self, events: list[Event]) -> None:
        # As a fight opens there are only nerves to report, and its scene needs the room.
        fought = any(isinstance(each, e.Attacked | e.Died | e.Worked) for each in events)
        self.own_dice(events)
        self.tally(events, "Squad" if fought else self.out.lead or "Squad")
        self.health(events)
        dead = (each for each in events if isinstance(each, e.Died))
        if fates := [self.fate(death) for death in dead if death.who in self.play.people]:
            self.out.say("Dead", f"{capital(joined(fates))}.")
        self.out.close()

    def own_dice(self, events: list[Event]) -> None:
        mine = [event for event in events if getattr(event, "who", "") == self.teller.you]
        rolls = [text for text in map(self.own_roll, mine) if text][:_OWN_ROLLS]
        # A death needs the line that a second roll would take, and `why` has them all.
        grave = any_dead(self.play, events)
        for roll in rolls[:1] if grave and len(" ".join(rolls)) > _A_LINE else rolls:
            self.out.say("You", roll)

    def own_roll(self, event: Event) -> str:
        if not isinstance(event, e.Attacked | e.Tested):
            return ""
        total, against = sum(event.faces), sum(event.against)
        dice = f"{shown_dice(event.faces)} = {total} vs {against}"
        if isinstance(event, e.Attacked):
            known = event.target in self.play.people
            target = self.teller.name(event.target) if known else event.target
            hit = f"{event.damage} damage" if event.left else "dead"
            return f"{dice}, {target}: {hit if event.damage else 'miss'}."
        if event.purpose not in _OWN_TESTS:
            return ""
        name, passed, failed = _OWN_TESTS[event.purpose]
        return f"{name} {dice}: {passed if total > against else failed}."

    def tally(self, events: list[Event], lead: str) -> None:
        people = self.play.people
        attacks = [event for event in events if isinstance(event, e.Attacked)]
        deaths = [event for event in events if isinstance(event, e.Died)]
        kills = Counter(kind_of(death.who) for death in deaths if death.who not in people)
        if ours := [attack for attack in attacks if attack.ours]:
            hits = sum(attack.damage > 0 for attack in ours)
            self.out.say(lead, f"{counted(len(ours), 'attack')}, {counted(hits, 'hit')}.")
        if kills:
            self.out.say(
                lead, f"Killed: {joined([counted(n, kind) for kind, n in kills.items()])}."
            )
        if frozen := sum(
            isinstance(d, e.Did) and d.deed == "freezes" and d.who in people for d in events
        ):
            self.out.say(lead, f"Fear costs {spelled(frozen)} of you an action.")
        for worked in [event for event in events if isinstance(event, e.Worked)][-1:]:
            self.out.say(lead, f"Headway: {worked.progress} of {worked.need}.")

    def health(self, events: list[Event]) -> None:
        """Each survivor once, under the way that their hit points first moved."""
        if self.alike(events):
            return
        changes: dict[str, list[tuple[str, int]]] = {}
        for event in events:
            if isinstance(event, e.Attacked) and event.damage:
                changes.setdefault(event.target, []).append(("hurt", event.left))
            elif isinstance(event, e.Harmed) and event.change:
                way = "hurt" if event.change < 0 else "healed"
                changes.setdefault(event.who, []).append((way, event.left))
        dead = [event.who for event in events if isinstance(event, e.Died)]
        for lead in ("hurt", "healed"):
            figures = [
                f"{self.teller.name(who)} {_course(each)}"
                for who, each in changes.items()
                if each[0][0] == lead and who in self.play.people and who not in dead
            ]
            if figures:
                self.out.say(lead, f"{capital(joined(figures))}.")

    def alike(self, events: list[Event]) -> bool:
        """Tells in one sentence a scene's harm or healing that is the same for many."""
        if any(isinstance(each, e.Attacked | e.Died) for each in events):
            return False
        moved = [each for each in events if isinstance(each, e.Harmed) and each.change]
        marines = {each.who for each in moved if each.who in self.play.people and each.left}
        if len(marines) < max(_MANY, len(moved)) or len({each.change for each in moved}) > 1:
            return False
        by = moved[0].change
        text = f"{capital(spelled(len(moved)))} of you, by {abs(by)} HP each."
        self.out.say("hurt" if by < 0 else "healed", text)
        return True

    def fate(self, death: e.Died) -> str:
        killer = self.teller.name(death.by) if death.by in self.play.people else death.by
        cause = ", ".join(filter(None, (killer, "" if death.cause == "melee" else death.cause)))
        return self.teller.name(death.who) + (f" ({cause})" if cause else "")


def _course(changes: list[tuple[str, int]]) -> str:
    """Where each run of harm or healing left them: to 3 HP (then healed to 9)."""
    (_, first), *later = (list(run)[-1] for _, run in groupby(changes, key=lambda each: each[0]))
    notes = ["refused to die"] if any(not left for _, left in changes) else []
    notes += [f"then {way} to {max(1, left)}" for way, left in later]
    return f"to {max(1, first)} HP" + (f" ({', '.join(notes)})" if notes else "")
