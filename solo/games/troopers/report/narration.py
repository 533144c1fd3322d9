"""Tells a run of events: the player's dice in full, the rest summed up, and what mattered."""

from collections.abc import Callable, Sequence

from solo.engine.events import Event
from solo.games.troopers import events as e
from solo.games.troopers.fight.state import GamePlay
from solo.games.troopers.report import highlights, sheets
from solo.games.troopers.report.squad_fire import SquadFire
from solo.games.troopers.stats import CONTACT, NEAR, RANGES
from solo.narration import fights
from solo.narration.lines import Line, shown_dice
from solo.narration.paragraphs import Paragraphs
from solo.narration.teller import Teller
from solo.words import capital, counted, counted_in_words, joined, spelled

_PUBLIC = ("check", "spot", "standoff", "punch", "special")  # rolls shown whoever makes them
_ORDERS = {
    "grenades": "Grenades come off every harness.",
    "back": "The squad backs off, firing.",
    "cover": "The squad closes round its passengers.",
    "focus": "Every rifle swings to your target.",
    "save": "Selectors click to single.",
    "bursts": "Selectors click to automatic.",
    "free": "The squad picks its own shots.",
}
_ATTACKS = {
    "strike": "strikes at",
    "pounce": "leaps on",
    "dive": "dives on",
    "spray": "sprays",
    "shoot": "fires at",
    "shell": "drops one near",
}
_PREPARES = {"aim": "is ready", "call": "calls for more", "wreck": "tears into it"}
_STORES = {"points": "Trooper Points"}


class Narration:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.play: GamePlay = teller.play
        self.volley = SquadFire(teller)
        self.kills: list[tuple[e.Struck, e.Harm]] = []
        self.moves: list[e.Moved] = []
        self.arrivals: list[e.Arrived] = []
        self.stories: list[Callable[[], None]] = []  # told after the line of dice they belong to
        self.lead = ""
        self.sentences: list[str] = []
        self.defiant: list[str] = []  # those taking a last heroic action
        self.notes = Paragraphs(teller)
        self.grave = False
        self.enemy = "Bugs"
        self.fought = False
        self.coloured = False  # whether this round has had its moment

    def tell(self, events: Sequence[Event]) -> None:
        kinds = (event.kind for event in events if isinstance(event, e.Attacked | e.Arrived))
        if any(self.play.stats.bugs[kind].human for kind in kinds):
            self.enemy = "Enemy"
        # A death is the round's moment, and needs the room.
        self.grave = self.coloured = any(isinstance(event, e.Died) for event in events)
        for event in events:
            if not (self.dice(event) or self.troopers(event) or self.bugs(event)):
                self.fates(event)
        self.end_round()

    def shown(self, who: str) -> bool:
        return who == self.teller.you or self.play.people[who].controlled

    def name(self, who: str) -> str:
        return self.teller.name(who)

    def open(self, lead: str) -> None:
        if capital(lead) != self.lead:
            self.close()
            self.lead = capital(lead)

    def say(self, lead: str, sentence: str) -> None:
        self.open(lead)
        self.sentences.append(sentence)

    def also(self, text: str, who: str, lead: str = "") -> None:
        """A sentence about someone, on the line in hand if there is one."""
        self.say(self.lead or lead, self.teller.fill(text, who=self.play.people[who]))

    def later(self, moment: Callable[..., None], *args: object) -> None:
        self.stories.append(lambda: moment(self.teller, *args))
        self.coloured = True

    def note(self, text: str) -> None:
        self.close()
        self.notes.note(text)

    def close(self) -> None:
        """Write the line in hand, then the prose that goes with it."""
        sentences = [*self.volley.sum_up(), *self.sentences, *self.moved(), *self.arrived()]
        if sentences:
            self.teller.lines.append(Line("roll", " ".join(sentences), lead=self.lead))
        # The player's own kill waits for the squad's line, so that only the best is told.
        if self.kills and self.lead != "You":
            self.tell_kill()
        for story in self.stories:
            story()
        self.lead, self.sentences, self.stories = "", [], []

    def tell_kill(self) -> None:
        if not self.grave:
            highlights.kill(self.teller, self.kills)
        self.kills, self.coloured = [], True

    def dice(self, event: Event) -> bool:
        match event:
            case e.Rolled() if self.shown(event.who) or event.purpose in _PUBLIC:
                self.rolled(event)
            case e.Spent() if self.shown(event.who):
                verdict = (
                    ""
                    if not event.vs
                    else " Enough."
                    if event.total >= event.vs
                    else " Still short."
                )
                points = counted(event.points, "Trooper Point")
                text = f"{points} {shown_dice(event.faces)}: now {event.total}.{verdict}"
                self.say(self.name(event.who), text)
            case e.HitsRolled():
                self.say("You", f"Hits {shown_dice([event.face])} + 25 = {event.hits}.")
            case e.StoodOff():
                self.say(
                    "Bugs", f"Stand-off: Crunch {shown_dice(event.faces)} = {sum(event.faces)}."
                )
            case _:
                return isinstance(event, e.Rolled | e.Spent)
        return True

    def rolled(self, roll: e.Rolled) -> None:
        score = self.play.stats.scores[roll.score]
        name = score.name if roll.purpose == "check" else score.brief
        text = f"{name} {shown_dice(roll.faces)}" if roll.faces else f"{name} at 0D"
        text += f" + critical {shown_dice(roll.again)}" if roll.again else ""
        text += f" = {roll.total}" if roll.faces else ""
        text += f" vs {roll.vs}" if roll.vs else ""
        verdicts = {
            "check": ("Success", "Failure"),
            "spot": ("Seen in time", "Not seen"),
            "nerves": ("Still in it", ""),
            "last": ("", "No last shot"),
            "run": ("A clean break", "Too slow"),
            "escape": ("Under cover", ""),
            "punch": ("", "Wide"),
        }
        verdict = verdicts.get(roll.purpose, ("", ""))[not roll.passed]
        text = f"{text}. {verdict}." if verdict else f"{text}."
        if roll.purpose in ("nerves", "last") and self.lead:
            self.sentences.append(text)
        else:
            self.say(self.name(roll.who), text)

    def troopers(self, event: Event) -> bool:
        match event:
            case e.Decided():
                self.open("Squad")
                self.fought = True
            case e.Struck():
                self.struck(event)
            case e.SpecialUsed():
                table = f"special.{event.move}-{'works' if event.worked else 'fails'}"
                who = self.play.people[event.who]
                self.stories.append(lambda: self.teller.story(table, who=who, bug=event.target))
                self.coloured = True
                self.close()
            case e.Ordered():
                text = _ORDERS[event.order] if event.obeyed else "Nobody hears you over the guns."
                self.say(self.name(event.who), text)
            case e.Worked():
                news = (
                    f"headway: {event.progress} of {event.need}" if event.gained else "no headway"
                )
                self.also(f"{{who makes}} {news}.", event.who, "Squad")
            case e.Aided():
                patient = self.play.people[event.patient]
                text = (
                    "{who stops} {other's} bleeding."
                    if event.worked
                    else "{who} cannot stop {other's} bleeding."
                )
                who = self.play.people[event.who]
                self.say(self.lead or "Medic", self.teller.fill(text, who=who, other=patient))
            case e.DraggedClear():
                helper, dragged = self.play.people[event.helper], self.play.people[event.who]
                self.say(
                    "Squad",
                    self.teller.fill("{who hauls} {other} back.", who=helper, other=dragged),
                )
            case e.SatOut() if self.shown(event.who):
                self.say(self.name(event.who), "In no state to act this round.")
            case e.Punched():
                held = f", held back from {event.could}" if event.dealt < event.could else ""
                self.say(self.name(event.who), f"It lands for {event.dealt}{held}.")
            case _:
                return False
        return True

    def struck(self, event: e.Struck) -> None:
        self.fought = True
        if event.who not in self.defiant:
            self.kills += [(event, harm) for harm in event.harms if not harm.left]
        if event.weapon in ("blast", "strafe", "satchel"):
            dead, hurt = (
                [h.bug for h in event.harms if bool(h.left) == up] for up in (False, True)
            )
            if dead:
                self.say("Blast", f"Kills {joined(dead)}.")
            if hurt:
                whom = joined(hurt) if len(hurt) < 3 else f"each of {spelled(len(hurt))}"
                self.say("Blast", f"{max(h.damage for h in event.harms)} into {whom}.")
            self.kills, self.coloured = [], True
            return
        if not self.shown(event.who):
            self.open("Squad")
            self.volley.add(event)
            return
        weapon = self.play.stats.weapons.get(event.weapon)
        if not event.harms:
            text = "Thrown off." if event.weapon == "ride" else f"Misses {event.target}."
        elif event.weapon == "nuke":
            text = f"Locked. {capital(joined([harm.bug for harm in event.harms]))}: gone."
        else:
            name = (
                weapon.name
                if weapon
                else "near miss"
                if not event.hit
                else "knife"
                if event.weapon == "knife"
                else "grenade"
            )
            results = [
                f"{h.bug} has {h.left} left" if h.left else f"{h.bug} is dead" for h in event.harms
            ]
            text = f"{capital(name)} for {event.harms[0].damage}: {', '.join(results)}."
        self.say(self.name(event.who), text)

    def bugs(self, event: Event) -> bool:
        match event:
            case e.Moved():
                self.begin_bugs()
                self.moves.append(event)
            case e.Arrived() if event.unannounced and not fights.opening(self.play):
                self.begin_bugs()
                self.arrivals.append(event)
            case e.Attacked():
                self.begin_bugs()
                if event.hit and any(event.who in (m.on, m.carrying) for m in self.moves):
                    self.sentences += self.moved()  # told last, it could follow their death
                text = f"{event.bug} {_ATTACKS[event.move]} {self.name(event.who)}"
                if self.shown(event.who):
                    text += f", {shown_dice(event.faces)} = {sum(event.faces)} vs 15,"
                if event.hit or self.shown(event.who):
                    self.sentences.append(f"{text} and {'hits' if event.hit else 'misses'}.")
                else:
                    self.sentences.append(f"{event.bug} misses {self.name(event.who)}.")
                ward = self.play.people.get(self.play.people[event.who].sheet.guards)
                if ward and ward.here and not self.coloured:
                    self.later(highlights.shield, event.who, ward.id)
                elif not event.hit and not self.coloured:
                    self.later(highlights.near_miss, event)
            case e.Prepared():
                self.begin_bugs()
                self.sentences.append(f"{event.bug} {_PREPARES[event.move]}.")
            case e.Surprised():
                self.close()
                self.teller.story("fight.surprised" if event.start != "standoff" else "fight.slow")
            case _:
                return False
        return True

    def begin_bugs(self) -> None:
        if self.lead != self.enemy:
            self.close()
            if self.kills:
                self.tell_kill()
            self.lead = self.enemy

    def end_round(self) -> None:
        closing = list(self.moves)
        self.close()
        if self.kills:
            self.tell_kill()
        if self.fought and closing and not self.coloured:
            highlights.lull(self.teller, closing)
        self.fought = self.coloured = False

    def moved(self) -> list[str]:
        moves, self.moves = self.moves, []
        found = [f"{m.bug} drags {self.name(m.carrying)} further off." for m in moves if m.carrying]
        reached: dict[str, list[str]] = {}
        for move in (move for move in moves if move.range == CONTACT and move.on):
            reached.setdefault(self.name(move.on), []).append(move.bug)
        if len(reached) > 2:
            found.append(f"{capital(spelled(sum(map(len, reached.values()))))} reach the line.")
            reached = {}
        for name, bugs in reached.items():
            found.append(f"{joined(bugs)} {'reach' if bugs[1:] else 'reaches'} {name}.")
        if near := [m.bug for m in moves if m.range == NEAR and not m.carrying]:
            who = f"{near[0]} closes" if len(near) == 1 else f"{capital(spelled(len(near)))} close"
            found.append(f"{who} to near.")
        return found

    def arrived(self) -> list[str]:
        arrivals, self.arrivals = self.arrivals, []
        counts: dict[tuple[str, int], int] = {}
        for wave in arrivals:
            counts[wave.kind, wave.range] = counts.get((wave.kind, wave.range), 0) + wave.count
        groups = [
            f"{counted_in_words(count, self.play.stats.bugs[kind].name.lower())}"
            f" {'in' if band == CONTACT else 'at'} {RANGES[band]}"
            for (kind, band), count in counts.items()
        ]
        return [f"Incoming: {joined(groups)}."] if groups else []

    def fates(self, event: Event) -> None:
        match event:
            case e.Wounded():
                self.wounded(event)
            case e.Stunned() if self.shown(event.who):
                self.also("{who is} stunned.", event.who, "Wound")
            case e.DeathRolled() if self.shown(event.who) or event.face <= event.hits:
                holds = "{who hangs} on" if event.face <= event.hits else "too high"
                hits = counted(event.hits, "Hit")
                self.also(f"Death roll [{event.face}] vs {hits}: {holds}.", event.who, "Medic")
            case e.Died():
                self.later(highlights.death, event, event.who in self.defiant)
                self.close()
            case e.Seized():
                left = counted(event.left, "Hit")
                self.also(f"It leaves {{who}} {left}, and keeps hold.", event.who)
                self.later(
                    highlights.plain,
                    f"seized.{'flyer' if self.play.stats.bugs[event.kind].flies else 'warrior'}",
                    event.who,
                )
            case e.Freed():
                self.later(highlights.plain, "freed", event.who)
            case e.CarriedOff():
                self.later(highlights.plain, "carried-off", event.who)
            case e.Defied():
                self.later(highlights.plain, "defied", event.who)
                self.defiant.append(event.who)
                self.close()
            case e.FinishedUnopposed():
                self.end_round()
                job = f"{capital(self.teller.caption(event.task))}: {event.need} of {event.need}."
                self.teller.add("system", f"Nothing is left to stop the work. {job}", "good")
            case e.BrawlEnded():
                self.later(highlights.brawl, event)
            case e.Supplied():
                store = _STORES.get(event.what, capital(event.what))
                self.note(f"{store} {event.change:+}, now {event.now}.")
            case e.Replaced() | e.Improved() | e.Promoted() | e.Discharged():
                self.close()
                sheets.personnel(self.teller, event)
            case e.Geared() | e.Heartened() | e.Guarding():
                self.note(highlights.notice(self.teller, event))

    def wounded(self, event: e.Wounded) -> None:
        loss = max(0, event.damage - event.armour - event.evasion)
        if event.condition == "unhurt":
            self.also("Nothing gets through to {who}.", event.who, "Wound")
            return
        if event.condition == "dead" and self.stories:
            self.close()  # prose still waiting may have them alive
        state = {
            "hurt": f"{event.left} left",
            "incapacitated": f"{event.left} left, incapacitated",
            "mortal": f"{event.left} left, dying",
            "maimed": f"{event.left} left, {event.location} gone, dying",
            "dead": "killed",
        }[event.condition]
        where = highlights.where_hit(event)
        self.also(f"{{who takes}} {loss}{where}: {state}.", event.who, "Wound")
        grave = event.condition in ("maimed", "mortal")
        told = grave or (event.condition != "dead" and not self.coloured)
        if told and event.cause in self.play.stats.bugs:
            self.later(highlights.wound, event)
            if grave:
                self.close()
