"""Tells a round of ten segments as one short paragraph, under a few lines of figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from solo.engine.events import Event
from solo.games.brutal import events as e
from solo.games.brutal.fight.state import GamePlay
from solo.games.brutal.report.figures import Figures, any_dead, kind_of
from solo.narration.lines import Tone, shown_dice
from solo.narration.paragraphs import Paragraphs
from solo.narration.teller import Part, Teller
from solo.words import capital

_DEATH, _SERIOUS = 10, 6  # how much a moment matters
_CLOSE = 9  # inches
# The deeds that get a sentence, and how much each matters.
_TOLD = {
    "revealed": 12, "turns": 12, "refuses": 11, "left-behind": 10, "game-over": 9, "dominated": 8,
    "springs": 7, "breaks-door": 7, "routs": 6, "shuttle": 6, "kata": 6, "seals": 5, "deploys": 5,
    "calls": 5, "cancels": 5, "fried": 4, "senses": 3, "lays-mine": 3, "marks": 3, "rallied": 2,
    "erupts": 7, "flanks": 6, "fumbles": 5, "last-load": 2, "jams": 2, "blasts": 2,
    "slips": 1, "dry": 1,
}  # fmt: skip
# The player has ordered these, so they are told whatever else happens.
_ORDERED = ("lays-mine", "rallied", "seals", "deploys", "senses", "marks", "shuttle", "blasts")
_TOLD_KILLS = ("burn", "psi", "melee")  # any other is told by the race of what died
_UNDONE = ("deed.refuses", "deed.rallied")  # by a death later in the round
_EITHER_SIDE = ("springs", "breaks-door", "dominated", "erupts", "flanks")
_NOTES = {
    "gains": "{who gets}: {detail}.",
    "loses": "{who} no longer {who:has} the {detail}.",
    "spent": "{who has} nothing left for the {detail}.",
    "talent": "{who learns} a psi talent: {detail}.",
    "baffled": "{who gets} nothing from it but a headache.",
    "improves": "{who has} {detail}.",
    "xp": "{who has} {detail} XP to spend.",
    "credits": "Credits {detail}.",
    "joins": "Replacements: {detail}.",
}


@dataclass(eq=False)
class Moment:
    """Something that is worth a sentence from this table."""

    table: str
    weight: float
    who: str
    foe: str = ""

    @property
    def topic(self) -> str:
        return self.table if self.table.startswith("deed.") else self.table.partition(".")[0]


class Narration:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.play: GamePlay = teller.play
        self.out = Paragraphs(teller)
        self.round: list[Event] = []

    def tell(self, events: Sequence[Event]) -> None:
        nearest = None
        for event in events:
            match event:
                case e.Tested(purpose="check"):
                    verdict = "Success" if sum(event.faces) > sum(event.against) else "Failure"
                    self.out.say(self.teller.name(event.who), f"{self.tested(event)} {verdict}.")
                case e.Issued():
                    who = self.play.people.get(event.who, "")
                    self.out.note(
                        self.teller.fill(_NOTES[event.what], who=who, detail=event.detail)
                    )
                case e.RoundEnded():
                    nearest = event.nearest
                case e.FinishedUnopposed():
                    self.close(nearest)
                    nearest = None
                    task = capital(self.teller.caption(event.task))
                    job = f"{task}: {event.need} of {event.need}."
                    self.teller.add("system", f"Nothing is left to stop the work. {job}", "good")
                case _:
                    self.round.append(event)
        self.close(nearest)

    def part(self, who: str) -> Part:
        return self.play.people.get(who) or f"the {kind_of(who) or 'thing'}"

    def tested(self, test: e.Tested) -> str:
        name = self.play.stats.abilities[test.ability].name
        return f"{name} {shown_dice(test.faces)} = {sum(test.faces)} vs {sum(test.against)}."

    def close(self, nearest: int | None) -> None:
        """`nearest` is the gap to the enemy if a round has just ended."""
        events, self.round = self.round, []
        Figures(self.teller, self.out).tell(events)
        kept = _worth_telling(self.moments(events))
        sentences = [
            self.teller.draw(each.table, who=self.part(each.who), foe=self.part(each.foe))
            for each in kept
        ]
        if nearest is not None and not sentences:
            sentences.append(self.teller.draw(f"round.{_mood(events, nearest)}"))
        if sentences:
            tone: Tone = "grave" if any_dead(self.play, events) else ""
            self.teller.add("story", " ".join(sentences), tone)
        self.last_words(events, nearest is not None and not kept)

    def last_words(self, events: list[Event], room: bool) -> None:
        you, mates = self.teller.you, [p for p in self.play.squad() if p.id != self.teller.you]
        if any(isinstance(event, e.Died) and event.who == you for event in events):
            self.teller.epitaph(self.play.people[you])
        elif room and mates and self.teller.drawer.deal("chatter", range(2)):
            self.teller.bark(self.teller.drawer.dice.pick("speaker", mates), "fear")

    def moments(self, events: list[Event]) -> list[Moment]:
        """In the order in which they happened. Each matters less for every one like it."""
        found: list[Moment] = []
        dead = [event.who for event in events if isinstance(event, e.Died)]
        spent = [event.who for event in events if isinstance(event, e.Harmed) and not event.left]
        for event in events:
            moment = self.moment(event, spent)
            if moment and moment.weight and not (moment.who in dead and moment.table in _UNDONE):
                moment.weight /= 1 + sum(each.topic == moment.topic for each in found)
                found.append(moment)
        return found

    def moment(self, event: Event, spent: list[str]) -> Moment | None:
        """`spent` are those whose last hit points went to something other than an attack."""
        people = self.play.people
        match event:
            case e.Died() if event.who in people and (event.how != "story" or event.who in spent):
                how = "acid" if event.cause == "acid" or "blood" in event.cause else event.how
                table = f"death.{'wounds' if how == 'story' else how}"
                return Moment(table, _DEATH + (event.who == self.teller.you), event.who, event.by)
            case e.Died() if event.by in people:
                table = f"kill.{event.how if event.how in _TOLD_KILLS else event.race}"
                known = table in self.play.content.tables
                return Moment(table if known else "kill.any", 5, event.by, event.who)
            case e.Did() if event.who in people or event.deed in _EITHER_SIDE:
                return Moment(f"deed.{event.deed}", _TOLD.get(event.deed, 0), event.who)
            case e.Exploded():
                return Moment(f"blast.{_blast_kind(event)}", 6, event.who)
            case e.Attacked() if event.damage and event.left and event.target in people:
                table = "wound.acid" if "blood" in event.weapon else "wound.any"
                return Moment(table, 4, event.target)
        return None


def _worth_telling(moments: list[Moment]) -> list[Moment]:
    """The weightiest, a second if it is serious, and any that outweighs a death. Only one kill."""
    ranked = sorted(moments, key=lambda each: -each.weight)
    kills = [each for each in ranked if each.topic == "kill"]
    ranked = [each for each in ranked if each not in kills[1:]]
    kept = [*ranked[:1], *(each for each in ranked[1:2] if each.weight > _SERIOUS)]
    ordered = {each.table: each for each in moments if each.table[len("deed.") :] in _ORDERED}
    kept += ordered.values()
    return [each for each in moments if each in kept or each.weight > _DEATH]


def _mood(events: list[Event], nearest: int) -> str:
    if not nearest:
        return "quiet"
    if nearest <= _CLOSE:
        return "close"
    return "firing" if any(isinstance(event, e.Attacked) for event in events) else "coming"


def _blast_kind(blast: e.Exploded) -> str:
    if blast.what.startswith("smoke"):
        return "smoke"
    if blast.what in ("shell", "acid"):
        return blast.what
    if blast.what.endswith("-mine"):
        return "mine"
    if not blast.who:
        return "support"
    return "wide" if blast.scatter > 2 else "burst"
