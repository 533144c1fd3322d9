"""Tells a run of events: the ship's dice in full, the bridge in a line, and who said what."""

from collections.abc import Sequence

from solo.engine.events import Event
from solo.games.trader import events as e
from solo.games.trader.fight.state import GamePlay
from solo.games.trader.sheet import SYSTEMS, Character
from solo.narration.lines import HEADINGS, Line
from solo.narration.paragraphs import Paragraphs
from solo.narration.teller import Teller
from solo.words import capital, counted, joined

_VERBS = {"open": "pulls away", "close": "closes", "fire": "hits", "ram": "rams you"}
_CREWED = {
    "hurt": "{who is} hurt: -2 to every skill.",
    "well": "{who is} fit again.",
    "station": "{who takes} the {detail} station.",
    "hired": "{who signs} on as {detail}.",
    "trained": "{who has} {detail} now.",
}
_SUPPORTS = {
    "call": "{ship} calls for help.",
    "lock": "{ship} marks you: +2 to their next moves.",
    "mend": "{ship} mends {points}.",
}
_MENDED = "{who takes} {points} off the ship's bar, now {now}."
_LASTING = "Running repairs leave {now} damage, which she takes into the next chase."
_ACCOUNTS = {"fee": "The fee comes in.", "mortgage": "The mortgage falls due."}
_HEAVY = 8
_MOST_ROWS = 5  # of results, above the next board and menu
_COLUMNS = 72


class Narration:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.play: GamePlay = teller.play
        self.out = Paragraphs(teller)
        self.boosts: list[e.Boosted] = []
        self.misses = self.dodges = 0
        self.arrived: list[str] = []
        self.coloured = False
        self.settled = False  # the chase has just ended
        self.asides: list[Line] = []
        self.struck = ""  # the ship that the last sentence named
        self.cheer: tuple[str, Character, str] | None = None

    def tell(self, events: Sequence[Event]) -> None:
        first = len(self.teller.lines)
        for event in events:
            if not isinstance(event, e.Arrived):
                self.arrived = []
            if not isinstance(event, e.Stopped):
                self.struck = event.target if isinstance(event, e.Moved) else ""
                self.tell_cheer()
            if not (self.chase(event) or self.declared_moves(event)):
                self.books(event)
        self.flush()
        self.trim(first)

    def trim(self, first: int) -> None:
        """A busy round keeps its facts and loses its colour, so that it fits on one screen."""
        lines = self.teller.lines
        rows = sum(1 + len(line.text) // _COLUMNS for line in lines)
        if self.play.state.fight and rows > _MOST_ROWS:
            lines[first:] = [line for line in lines[first:] if line not in self.asides]

    def opening(self) -> bool:
        """Whether the first board is about to be shown, under a scene that has text."""
        chase, told = self.play.state.fight, self.teller.lines
        first = chase is not None and bool(chase.intents) and not chase.last_moves
        return first and bool(told) and told[-1].tone not in HEADINGS

    def aside(self) -> None:
        """Mark the last line as one that can be spared."""
        self.asides.append(self.teller.lines[-1])

    def story(self, table: str, **parts: str) -> None:
        self.out.close()
        self.teller.story(table, "", **parts)
        self.coloured = True

    def flush(self) -> None:
        """The board shows the bridge's work, so it gets only a remark now and then."""
        self.tell_cheer()
        self.tell_misses()
        self.out.close()
        speakers = [each for each in self.boosts if each.worked and each.who != self.teller.you]
        if speakers and not self.coloured and self.teller.drawer.deal("chatter", range(3)) == 0:
            boost = self.teller.drawer.dice.pick("speaker", speakers)
            who = self.play.people[boost.who]
            self.teller.add("speech", self.teller.draw(f"says.{boost.duty}", who=who))
            self.aside()
            self.coloured = True
        self.boosts = []

    def tell_cheer(self) -> None:
        """It waits for the end of the ship's own line, so as not to split it."""
        if self.cheer:
            (table, who, foe), self.cheer = self.cheer, None
            self.out.close()
            voiced = who.id != self.teller.you and self.teller.own_table(who, "cheer")
            if voiced and self.teller.drawer.deal("cheer", range(4)) == 0:
                self.teller.bark(who, "cheer")
            else:
                self.teller.story(table, who=who, foe=foe)
            self.aside()

    def tell_misses(self) -> None:
        if self.misses:
            self.out.say(
                "Enemy", f"{self.misses} attacks miss." if self.misses > 1 else "One attack misses."
            )
        if self.dodges:
            self.out.say("Enemy", "Dodging loses you time.")
        self.misses = self.dodges = 0

    def chase(self, event: Event) -> bool:
        match event:
            case e.Rolled() if event.who in self.play.people:
                thrown = self.play.state.own_dice and event.who == self.teller.you
                if event.purpose != "bridge" or thrown:
                    self.tell_misses()
                    self.rolled(event)
            case e.Spent():
                verdict = "Enough." if event.total >= event.vs else "Still short."
                self.out.say(
                    self.teller.name(event.who),
                    f"{event.pool} [{event.face}]: {event.total}. {verdict}",
                )
            case e.Arrived() if self.opening() and not self.arrived:
                pass  # the first board lists them, and the scene has taken most of the screen
            case e.Arrived():
                self.out.close()
                if self.arrived:
                    self.teller.lines.pop()
                self.arrived += event.names
                self.teller.add("system", f"Arriving: {joined(self.arrived)}.", "bad", "Enemy")
            case e.BrokeCover():
                self.out.say("Ship", "You break cover.")
            case e.Surprised():
                self.story("fight.surprised")
            case e.Planned():
                self.story(f"plan.{event.plan}")
            case e.Dodged():
                if event.ship == self.play.state.supplies.ship:
                    self.dodges += 1
                else:
                    self.out.say("Enemy", f"{event.ship} dodges: +3.")
            case e.Moved():
                self.moved(event)
            case e.Boosted():
                self.boosts.append(event)
            case e.Mended():
                self.out.close()
                if not self.coloured:
                    self.teller.story("mend", who=self.play.people[event.who])
                    self.aside()
                points = counted(event.points, "point")
                who = self.play.people[event.who]
                mended = self.teller.fill(_MENDED, who=who, points=points, now=event.now)
                self.teller.add("system", mended, "good")
                self.coloured = True
            case e.Settled():
                self.boosts, self.settled = [], True
                self.flush()
                if event.how == "scattered":
                    self.teller.story("fight.scattered", "good")
            case _:
                return False
        return True

    def declared_moves(self, event: Event) -> bool:
        """What stops the enemy's moves, and what comes of those that are not stopped."""
        match event:
            case e.Stopped():
                ships = "it" if event.ships == [self.struck] else joined(event.ships)
                self.out.say(self.out.lead or "Enemy", f"That stops {ships}.")
            case e.Supported():
                text = _SUPPORTS[event.do].format(ship=event.ship, points=event.points)
                self.out.say("Enemy", text)
            case e.KnockedOut():
                self.knocked_out(event)
            case e.Tried():
                self.tell_misses()
                self.out.close()
                table = f"{'works' if event.worked else 'fails'}.{event.special}"
                self.teller.story(table, who=self.play.people[event.who], foe=event.target)
                self.coloured = True
            case e.Battered() if event.ours:
                self.out.say("Ship", f"You take {event.points}, now {event.now}.")
            case e.Battered():
                text = f"{event.ship} takes {event.points}, now {event.now}."
                self.out.say("Enemy", f"{event.ship} is out." if event.out else text)
            case _:
                return False
        return True

    def knocked_out(self, hit: e.KnockedOut) -> None:
        self.out.close()
        told, self.coloured = self.coloured, True
        if who := self.play.people.get(hit.what):
            self.teller.story("knocked-out.crew", who=who, foe=hit.ship)
            self.teller.add("system", self.teller.fill(_CREWED["hurt"], who=who), "bad")
            return
        if not told or hit.what not in SYSTEMS:
            self.teller.story(f"knocked-out.{hit.what}", foe=hit.ship)
            if hit.what in SYSTEMS:
                self.aside()
        if hit.what in SYSTEMS:
            skill = self.play.stats.skills[SYSTEMS[hit.what]].name
            self.teller.add(
                "system", f"{capital(hit.what)} out: -2 to {skill} until patched.", "bad"
            )

    def rolled(self, roll: e.Rolled) -> None:
        dice, value = roll.swerve, roll.total - roll.swerve.value
        sums = f"{value} + [{dice.plus}] - [{dice.minus}] = {roll.total}"
        text = f"{self.play.stats.skills[roll.skill].name} {sums}"
        text += f" vs {roll.vs}." if roll.vs else "."
        if dice.extreme:
            text = f"Double six, rolled again: {text}"
        if roll.purpose not in ("move", "mend"):
            text += " Success." if roll.total >= roll.vs else " Failure."
        self.out.say(self.teller.name(roll.who), text)

    def moved(self, move: e.Moved) -> None:
        who, gap = self.play.people.get(move.who), f" Range: {move.gap}." if move.gap else ""
        cost = f" It costs {'you' if who else 'them'} {move.recoil}." if move.recoil else ""
        if who is None:
            if move.outcome < 0:
                self.misses += 1
                return
            text = f"{move.who} {_VERBS[move.move]}: you take {move.points}, now {move.now}."
            self.out.say("Enemy", text + gap + cost)
            if move.points >= _HEAVY and not (self.coloured or move.aimed):
                self.story("struck" if move.move in ("fire", "ram") else "outflown", foe=move.who)
                self.aside()
            return
        if move.scale == "fighter":
            text = f"{move.target} is out." if move.out else f"{move.target} stays with you."
        else:
            text = f"{move.target} takes {move.points}, now {move.now}."
            if move.unstopped:
                text += " That is too little to stop it."
            text = text if move.outcome >= 0 else "No good."
        if move.unasked:
            self.out.close()
            text = f"While they turn: {text if move.outcome >= 0 else 'a miss.'}{gap}{cost}"
            self.teller.add("system", text, "good", capital(self.teller.name(who.id)))
            return
        self.out.say(self.teller.name(who.id), text + gap + cost)
        if (move.out or move.points >= _HEAVY) and not self.coloured:
            kind = "fly" if move.move in e.FLYING else move.move
            table = f"splash.{kind}" if move.scale == "fighter" else f"score.{kind}"
            self.cheer = (table, who, move.target)
            self.coloured = True

    def books(self, event: Event) -> None:
        match event:
            case e.Booked(what="damage") if self.settled:
                self.out.note(_LASTING.format(now=event.now))
                self.settled = False
            case e.Booked():
                unit = "k" if event.what in ("credits", "debt") else ""
                self.out.note(
                    f"{capital(event.what)} {event.change:+}{unit}, now {event.now}{unit}."
                )
            case e.Accounted():
                self.out.note(_ACCOUNTS[event.what])
            case e.Restored():
                self.out.note(f"Working again: the {joined(event.systems)}.")
            case e.Crewed(what="died"):
                if (who := self.play.people[event.who]).squad:
                    self.out.close()
                    self.teller.epitaph(who)
            case e.Crewed():
                who = self.play.people[event.who]
                self.out.note(self.teller.fill(_CREWED[event.what], who=who, detail=event.detail))
