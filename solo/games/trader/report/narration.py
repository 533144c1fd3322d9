"""Tells a run of events: the ship's dice in full, the bridge in a line, and who said what."""

from collections.abc import Sequence

from solo.engine.events import Event
from solo.games.trader import events as e
from solo.games.trader.fight.state import BEATEN_AT, GamePlay
from solo.narration.paragraphs import Paragraphs
from solo.narration.teller import Teller
from solo.words import capital, counted, joined

_DONE = {
    "call-turn": "{who calls} the turn",
    "call-shot": "{who calls} the shot",
    "bluff": "{who feeds} them a false heading",
    "threaten": "{who rattles} them",
    "haggle": "{who keeps} them talking",
    "predict": "{who reads} their drives",
    "weak-spot": "{who finds} a weak spot",
    "jam": "{who jams} them",
    "boost-drive": "{who boosts} the drives",
    "boost-guns": "{who tunes} the guns",
}
_VERBS = {"open": "pulls away", "close": "closes", "fire": "hits", "ram": "rams you"}
_CREWED = {
    "hurt": "{who is} hurt: -2 to every skill.",
    "well": "{who is} fit again.",
    "station": "{who takes} the {detail} station.",
    "hired": "{who signs} on as {detail}.",
    "trained": "{who has} {detail} now.",
}
_HEAVY = 8


class Narration:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.play: GamePlay = teller.play
        self.out = Paragraphs(teller)
        self.boosts: list[e.Boosted] = []
        self.misses = self.dodges = 0
        self.coloured = False

    def tell(self, events: Sequence[Event]) -> None:
        for event in events:
            if not self.chase(event):
                self.books(event)
        self.flush()

    def story(self, table: str, **parts: str) -> None:
        self.out.close()
        self.teller.story(table, "", **parts)
        self.coloured = True

    def flush(self) -> None:
        """The bridge's work and the enemy's misses get a line each, and one of the crew says so."""
        if self.misses:
            self.out.say("Enemy", f"{capital(counted(self.misses, 'miss', 'es'))}.")
        if self.dodges:
            self.out.say("Enemy", f"Dodging costs you {counted(self.dodges, 'shot')}.")
        people, helped = self.play.people, [boost for boost in self.boosts if boost.worked]
        for boost in {boost.duty: boost for boost in helped}.values():
            self.out.say("Bridge", self.teller.fill(_DONE[boost.duty] + ".", who=people[boost.who]))
        self.out.close()
        if speakers := [boost for boost in helped if boost.who != self.teller.you]:
            boost = self.teller.drawer.dice.pick("speaker", speakers)
            if not self.coloured:
                self.teller.add(
                    "speech", self.teller.draw(f"says.{boost.duty}", who=people[boost.who])
                )
                self.coloured = True
        self.boosts, self.misses, self.dodges = [], 0, 0

    def chase(self, event: Event) -> bool:
        match event:
            case e.Rolled() if event.who in self.play.people:
                if event.purpose != "bridge" or event.who == self.teller.you:
                    self.rolled(event)
            case e.Spent():
                verdict = "Enough." if event.total >= event.vs else "Still short."
                self.out.say(
                    self.teller.name(event.who),
                    f"{event.pool} [{event.face}]: {event.total}. {verdict}",
                )
            case e.Arrived():
                self.out.say("Enemy", f"On the plot: {joined(event.names)}.")
            case e.SequenceBegan():
                self.flush()
                self.teller.round(event.at, f"Sequence {event.round}")
            case e.Planned():
                self.story(f"plan.{event.plan}")
            case e.Dodged():
                if event.ship == self.play.state.supplies.ship:
                    self.dodges += 1
                else:
                    self.out.say(self.out.lead or "Enemy", f"{event.ship} dodges.")
            case e.Moved():
                self.moved(event)
            case e.Boosted():
                self.boosts.append(event)
            case e.Mended():
                self.out.say(
                    self.teller.name(event.who), f"Mends {event.points}: you are at {event.now}."
                )
                self.out.close()
                self.teller.story("mend", who=self.play.people[event.who])
            case e.Settled():
                self.boosts = []
                self.flush()
            case _:
                return False
        return True

    def rolled(self, roll: e.Rolled) -> None:
        dice, value = roll.swerve, roll.total - roll.swerve.value
        sums = f"{value} + [{dice.plus}] - [{dice.minus}] = {roll.total}"
        text = f"{self.play.stats.skills[roll.skill].name} {sums}"
        text += f" vs {roll.vs}." if roll.vs else "."
        verdict = " Success." if roll.total >= roll.vs else " Failure."
        text += (" Double six!" if dice.extreme else "") + (
            verdict if roll.purpose not in ("move", "mend") else ""
        )
        self.out.say(self.teller.name(roll.who), text)

    def moved(self, move: e.Moved) -> None:
        who, gap = self.play.people.get(move.who), f" Now {move.gap}." if move.gap else ""
        cost = f" It costs {'you' if who else 'them'} {move.recoil}." if move.recoil else ""
        if who is None:
            if move.outcome < 0:
                self.misses += 1
                return
            self.out.say(
                "Enemy",
                f"{move.who} {_VERBS[move.move]}: {move.points} to you, at {move.now}.{gap}{cost}",
            )
            if move.points >= _HEAVY and not self.coloured:
                self.story("struck" if move.move in ("fire", "ram") else "outflown", foe=move.who)
            return
        if move.scale == "fighter":
            text = f"{move.target} is out." if move.out else f"{move.target} stays with you."
        else:
            text = f"{move.points} to {move.target}, at {move.now} of {BEATEN_AT[move.scale]}."
            text = text if move.outcome >= 0 else "Nothing doing."
        self.out.say(self.teller.name(who.id), text + gap + cost)
        if (move.out or move.points >= _HEAVY) and not self.coloured:
            kind = "fly" if move.move in ("open", "close") else move.move
            table = f"splash.{kind}" if move.scale == "fighter" else f"score.{kind}"
            self.out.close()
            self.teller.story(table, who=who, foe=move.target)
            if self.teller.drawer.deal("cheer", range(3)) == 0:
                self.teller.bark(who, "cheer")
            # Every other big moment leaves room for the bridge to speak as well.
            self.coloured = self.teller.drawer.deal("chatter", range(2)) == 0

    def books(self, event: Event) -> None:
        match event:
            case e.Booked():
                unit = "k" if event.what in ("credits", "debt") else ""
                self.out.note(
                    f"{capital(event.what)} {event.change:+}{unit}, now {event.now}{unit}."
                )
            case e.Crewed(what="died"):
                if (who := self.play.people[event.who]).squad:
                    self.out.close()
                    self.teller.epitaph(who)
            case e.Crewed():
                who = self.play.people[event.who]
                self.out.note(self.teller.fill(_CREWED[event.what], who=who, detail=event.detail))
