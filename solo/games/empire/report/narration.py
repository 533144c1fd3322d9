"""Tells a run of events: the player's dice in full, and the rest in brief."""

from collections.abc import Sequence

from solo.engine.events import Event
from solo.games.empire import events as e
from solo.games.empire.fight.damage_codes import KILLED, MAIMED, track_of
from solo.games.empire.fight.specials import DUTIES
from solo.games.empire.fight.state import GamePlay
from solo.games.empire.report import board, sheets
from solo.games.empire.report.deeds import DEEDS
from solo.narration import fights
from solo.narration.lines import Tone
from solo.narration.paragraphs import Paragraphs
from solo.narration.teller import Part, Teller
from solo.words import capital, counted, joined, spelled, times

_OTHERS = "Others"
_PUBLIC = ("check", "form", "datapad", "special")
_LONG_TOLD = (e.Died, e.Cloned, e.Blundered, e.Backfired, e.SpecialUsed, e.Punished)
_BUSY = 4  # hits in a round


class Narration:
    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.play: GamePlay = teller.play
        self.out = Paragraphs(teller)
        self.missed: list[str] = []
        self.arrived: list[str] = []
        self.coloured = False  # whether this round has had its moment
        self.fighting = False
        self.anyone_hit = False
        self.striking = ""  # whose area attack is being told

    def tell(self, events: Sequence[Event]) -> None:
        # A busy round has no room for colour.
        hits = sum(isinstance(event, e.Hit) for event in events)
        self.coloured |= hits >= _BUSY or any(isinstance(event, _LONG_TOLD) for event in events)
        for event in events:
            if not (self.dice(event) or self.fight(event)):
                self.fates(event)
        self.end_round()

    def part(self, who: str) -> Part:
        return self.play.people.get(who) or who.replace("Your", "your")

    def name(self, who: str) -> str:
        return self.teller.name(who) if who in self.play.people else who.replace("Your", "your")

    def shown(self, who: str) -> bool:
        person = self.play.people.get(who)
        return who == self.teller.you or bool(person and person.controlled)

    def side(self, who: str) -> str:
        """Initiative mixes the two sides, so everyone but the player shares a paragraph."""
        if self.shown(who):
            return self.name(who)
        return _OTHERS if who else "Hazard"

    def say(self, who: str, text: str, **parts: Part) -> None:
        self.out.say(self.side(who), self.teller.fill(text, None, who=self.part(who), **parts))

    def story(self, table: str, tone: Tone = "", **parts: Part) -> None:
        self.out.close()
        self.teller.story(table, tone, **parts)
        self.coloured = True

    def aside(self, who: str, table: str, **parts: Part) -> None:
        """Colour that stays in its paragraph, because a round has few rows to spare."""
        text = self.teller.draw(table, who=self.part(who), **parts)
        self.out.say(self.side(who), text)
        self.coloured = True

    def flush(self) -> None:
        """Misses are not worth a sentence each."""
        if self.missed:
            names = [self.name(who) for who in self.missed]
            subject = joined(names) if len(names) <= 3 else f"{spelled(len(names))} others"
            verb = "miss" if names[1:] else "misses"
            self.out.say(_OTHERS, f"{capital(subject)} {verb}.")
        if self.arrived:
            self.out.say(_OTHERS, f"Enter {joined(self.arrived)}.")
        self.missed, self.arrived = [], []
        self.out.close()

    def dice(self, event: Event) -> bool:
        match event:
            case e.Rolled():
                self.striking = ""
                if self.shown(event.who) or event.purpose in _PUBLIC or not event.who:
                    self.rolled(event)
                elif event.dooms == self.teller.you:
                    self.say(event.who, f"{{who}} takes aim: {event.total} vs {event.vs}.")
            case e.Teamed():
                self.teamed(event)
            case e.Pledged():
                way = "for" if event.helping else "against"
                whose = "your" if event.on == self.teller.you else f"{self.name(event.on)}'s"
                self.out.note(f"You will spend Teamwork {way} {whose} next roll.")
            case _:
                return False
        return True

    def rolled(self, roll: e.Rolled) -> None:
        skill = self.play.stats.skills[roll.skill].brief if roll.who else "Attack"
        text = f"{skill} [{roll.face}] {roll.total - roll.face:+} = {roll.total} vs {roll.vs}."
        verdict = " Success." if roll.total >= roll.vs else " Failure."
        self.out.say(
            self.name(roll.who) or "Hazard", text + (verdict if roll.purpose in _PUBLIC else "")
        )

    def teamed(self, event: e.Teamed) -> None:
        watched = self.shown(event.on) or self.shown(event.who) or event.purpose in _PUBLIC
        if not watched:
            return
        by = "Somebody" if event.unseen else capital(self.name(event.who))
        verdict = "Success" if event.total >= event.vs else "Failure"
        sums = f"half of [{event.face}] is {event.amount:+}, now {event.total}."
        if event.purpose != "attack":
            sums += f" {verdict}."
        whose = "Your" if by == "You" else f"{by}'s"
        self.out.say(self.out.lead or by, f"{whose} Teamwork: {sums}")
        spender = self.play.people[event.who]
        if event.unseen:
            self.story("teamwork.sabotage")
        elif event.purpose != "attack" and event.amount > 0 and event.total >= event.vs:
            table = (
                "corpse" if not spender.sheet.alive else "own" if event.who == event.on else "help"
            )
            self.story(f"teamwork.{table}", who=spender, other=self.part(event.on))

    def fight(self, event: Event) -> bool:
        match event:
            case e.Arrived() if not fights.opening(self.play):
                self.arrived.append(times(self.play.stats.enemies[event.kind].name, event.count))
            case e.FightBegan() if event.start != "even":
                self.flush()
                self.story(f"fight.{event.start}")
            case e.Blundered():
                text = self.play.stats.blunders[event.kind].text
                self.say(event.who, text, other=self.part(event.target))
            case e.PrototypeTested():
                self.say(event.who, f"Prototype [{event.face}], fatal on {event.fatal} or less.")
            case e.Lulled():
                self.story("fight.quiet")
            case e.Punished():
                self.story("fight.punished", who=self.part(event.who))
            case e.SpecialUsed():
                table = f"special.{event.move}{'' if event.worked else '-fails'}"
                self.aside(event.who, table, other=self.part(event.target))
            case e.Grabbed():
                self.say(event.who, "{who} has hold of {other}.", other=self.part(event.target))
            case e.Did(deed="aim"):
                pass  # the next board says what it was getting ready for
            case e.Did(deed="cover" | "dodge") if not self.shown(event.who):
                pass  # a squadmate with no shot to take
            case e.Did():
                self.say(event.who, DEEDS[event.deed])
            case e.Missed():
                self.fighting = True
                if self.shown(event.who) or not event.who:
                    self.say(event.who, "It misses {other}.", other=self.part(event.target))
                else:
                    self.missed.append(event.who)
            case e.Hit():
                self.hit(event)
            case e.Backfired():
                if self.shown(event.who):
                    self.say(event.who, "Backfire.")
                table = f"backfire.{event.family}-{event.mishap}"
                table = table if table in self.play.content.tables else f"backfire.{event.mishap}"
                self.aside(event.who, table, weapon=event.weapon)
            case e.FuseRanOut():
                self.story("backfire.fuse")
            case e.Worked():
                news = (
                    f"headway: {event.progress} of {event.need}" if event.gained else "no headway"
                )
                self.say(
                    event.who, f"{news}." if self.shown(event.who) else f"{{who}} makes {news}."
                )
            case e.FinishedUnopposed():
                self.flush()
                job = f"{capital(self.teller.caption(event.task))}: {event.need} of {event.need}."
                self.teller.add("system", f"Nobody is left to object. {job}", "good")
            case e.FightLost():
                self.flush()
                why = "Nobody in the squad is on their feet" if event.routed else "Time is up"
                self.teller.add("system", f"{why}, and the fight is lost.", "bad")
            case e.Ordered():
                self.out.say(
                    "You",
                    "They do as they are told." if event.obeyed else "They ask for it in writing.",
                )
            case _:
                return False
        return True

    def end_round(self) -> None:
        """A round of nothing but misses gets a line of colour."""
        self.flush()
        mates = [p for p in self.play.squad() if p.id != self.teller.you and p.sheet.alive]
        if self.fighting and not (self.coloured or self.anyone_hit):
            if mates and self.teller.drawer.deal("lull", range(2)):
                self.teller.bark(self.teller.drawer.dice.pick("speaker", mates), "fear")
            else:
                self.teller.story("fight.noise")

    def hit(self, hit: e.Hit) -> None:
        self.anyone_hit = True
        self.missed = [who for who in self.missed if not (hit.out and who == hit.target)]
        track, target = track_of(hit.machine), self.part(hit.target)
        result = track[max(hit.dealt, hit.stage)] if hit.dealt else "no effect"
        if hit.stunned:
            result = f"stunned for {counted(hit.stunned, 'round')}"
        elif hit.in_vain:
            # Naming the stage promises nothing: the next shot of the round may be the last.
            result = "gives up" if hit.out else f"still {track[hit.stage]}"
        again, self.striking = self.striking == hit.who and self.out.lead, hit.who
        if not hit.who or self.shown(hit.who) or hit.who == hit.target or again:
            self.say(
                hit.who if hit.who != hit.target else "", f"{{other}}: {result}.", other=target
            )
        else:
            how = (
                "" if hit.weapon == "blaster" or hit.who not in self.play.people else " ({weapon})"
            )
            self.say(
                hit.who, f"{{who}} hits {{other}}{how}: {result}.", other=target, weapon=hit.weapon
            )
        person = self.play.people.get(hit.target)
        if person and hit.dealt == hit.stage == MAIMED and hit.weapon and not self.coloured:
            self.story("maimed", "bad", who=person)
        elif hit.out and not person and hit.who in self.play.people and not self.coloured:
            self.celebrate(hit)

    def celebrate(self, hit: e.Hit) -> None:
        """The player's own kills get a line, and one in three of a squadmate's."""
        if hit.in_vain:
            return  # one who gives up does not then fall screaming
        if not self.shown(hit.who) and self.teller.drawer.deal("kill", range(3)):
            return
        kind = "vehicle" if hit.vehicle else "machine" if hit.machine else "living"
        kind = "down" if kind == "living" and hit.stage < KILLED else kind
        self.story(f"kill.{kind}", who=self.part(hit.who), foe=hit.target)
        if self.teller.drawer.deal("cheer", range(3)) == 0:
            self.teller.bark(self.play.people[hit.who], "cheer")

    def fates(self, event: Event) -> None:
        match event:
            case e.Died():
                self.died(event)
            case e.DutyLapsed():
                title = next(title for duty, (title, _) in DUTIES.items() if duty == event.duty)
                self.out.note(f"The squad has no {title} now: clones have not been on the course.")
            case e.Cloned():
                self.cloned(event)
            case e.Healed():
                track = track_of(self.play.people[event.patient].sheet.machine)
                text = f"{{who patches}} {{other}} up: {track[event.stage]}."
                text = text if event.worked else "{who's} first aid fails {other}."
                self.say(event.who, text, other=self.part(event.patient))
            case e.Noticed():
                self.story(f"tell.{event.like}", who=self.part(event.who))
            case e.Scanned():
                self.story(f"scan.{event.secret or 'innocent'}", who=self.part(event.who))
            case e.Denounced():
                self.story(f"denounce.{event.secret or 'innocent'}", who=self.part(event.who))
            case e.Consulted():
                self.out.close()
                self.teller.add("speech", self.teller.draw(f"computer.{event.advice}"))
            case e.Charged():
                self.story("form")
                listed = joined([f"{what} ({count})" for what, count in event.charges])
                self.out.note(f"Charges: {listed}." if listed else "Charges: none, so far.")
            case e.Judged():
                self.out.note(f"{capital(counted(event.charges, 'charge'))}: {event.verdict}.")
                self.story(f"verdict.{event.verdict}")
            case e.Noted(what="mood") if self.play.state.fight:
                pass  # the status bar has it
            case e.Noted():
                self.out.note(sheets.notice(self.teller, event))

    def died(self, died: e.Died) -> None:
        who = self.play.people[died.who]
        if died.cause != "story":
            self.out.close()
            text = self.teller.draw(f"death.{died.cause}", who=who)
            self.teller.add("story", text + self.cause_of(died), "grave")
            self.coloured = True
        if not died.clones and who.squad:
            self.out.close()
            self.teller.epitaph(who)
            self.coloured = True

    def cause_of(self, died: e.Died) -> str:
        if not died.weapon:
            return ""
        if died.by == died.who:
            return f" Cause: own {died.weapon}."
        whose = "your " if died.by == self.teller.you else f"{self.name(died.by)}'s "
        return f" Cause: {whose if died.by else ''}{died.weapon}."

    def cloned(self, cloned: e.Cloned) -> None:
        who = self.play.people[cloned.who]
        self.out.close()
        table = "clone.you" if cloned.who == self.teller.you else "clone.mate"
        text = self.teller.draw(table, who=who, number=spelled(cloned.number + 1))
        if cloned.defect and f"defect.{cloned.defect}" in self.play.content.tables:
            text += " " + self.teller.draw(f"defect.{cloned.defect}", who=who)
        self.teller.add("story", text)
        if cloned.defect and cloned.who == self.teller.you:
            gear = self.play.stats.gear[cloned.defect]
            self.out.note(f"Defect: {gear.name} ({board.effects(self.play, gear)}).")
        self.coloured = True
