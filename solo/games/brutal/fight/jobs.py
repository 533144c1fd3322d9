"""Plans in which one marine does something other than shoot, and the rest hold."""

from collections.abc import Iterator

from solo.combat import ground
from solo.games.brutal.checks import beats
from solo.games.brutal.fight import (
    actions,
    blasts,
    doors,
    features,
    full_auto,
    psi,
    support,
    wording,
)
from solo.games.brutal.fight.orders import rallier
from solo.games.brutal.fight.proposal import Proposal, Roll
from solo.games.brutal.fight.stand_ins import Board
from solo.games.brutal.fight.state import (
    HARMLESS,
    Figure,
    Job,
    JobKind,
    Order,
    fight_spec,
    in_sight,
    name_of,
    tag,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import knows_kata
from solo.games.brutal.terrain import INCHES, Cell, inches, square_name
from solo.words import capital, slug

_NEAR = 4 * INCHES
_A_ROUND, _THE_RIDE = 0.6, 3.0  # in lives


class Jobs:
    """Each goes to whoever can do it best. A merit is in lives, and below 0 for what is used up."""

    def __init__(self, board: Board, alone: Figure | None = None) -> None:
        self.board, self.play, self.field = board, board.play, board.field
        self.spec, self.foes = fight_spec(self.play), board.foes
        self.able = [f for f in ([alone] if alone else board.squad) if f.actions and not f.routed]
        self.exposed = [foe for foe in self.foes if board.facts[foe.id].exposed]
        self.held = sorted({item for who in self.able for item in blasts.rounds_of(self.play, who)})

    def all(self) -> Iterator[Proposal]:
        yield from self.ground()
        yield from self.bursts()
        yield from self.last_resorts()
        yield from self.talents()
        yield from self.door()
        yield from self.equipment()
        yield from self.radio()
        yield from self.care()

    def propose(
        self, job: Job, command: str, text: str, roll: Roll | None = None, merit: float = 0.0
    ) -> Proposal:
        name = name_of(self.play, self.board.facts[job.who].figure)
        label = capital(text) if name == "you" else f"{name}: {text}"
        return Proposal(
            command, label, job=job, roll=roll, merit=merit, aliases=(command.split()[0],)
        )

    def kit(self, who: Figure) -> list[str]:
        return self.board.facts[who.id].sheet.kit

    def tries(self, who: Figure, dice: int, against: int) -> float:
        """The chance of a success with either action."""
        return 1 - (1 - beats(dice, against)) ** who.actions

    def tech_odds(self, who: Figure, complexity: int = COMPLEXITY) -> float:
        return self.tries(who, self.board.facts[who.id].sheet.abilities["in"], complexity)

    def cleverest(self, *items: str) -> Figure | None:
        holders = (f for f in self.able if not items or any(key in self.kit(f) for key in items))
        return max(holders, key=self.tech_odds, default=None)

    def tech(
        self, who: Figure, deed: JobKind, text: str, merit: float, cell: Cell | None = None
    ) -> Proposal:
        odds = self.tech_odds(who, actions.APDE if deed == "apde" else COMPLEXITY)
        plan = self.propose(
            Job(who.id, deed, cell=cell), deed, text, ("it works", odds), merit * odds
        )
        plan.offered = merit > 0
        return plan

    def ground(self) -> Iterator[Proposal]:
        play = self.play
        for key, feature in ground.free(play).items() if self.able else ():
            who = max(self.able, key=lambda each: features.ground_dice(play, each, feature)[1])
            odds = beats(*features.ground_dice(play, who, feature)[1:])
            caught = features.in_blast(play, feature) if feature.use == "blast" else []
            stopped = [foe for foe in features.stopped_by(play, feature) if foe in self.foes]
            roll = None if caught else (wording.ground_claim(play, feature, stopped), odds)
            merit = {"cover": 0.0, "light": 0.15, "seal": 0.1}.get(feature.use, -0.07)
            merit -= 0.15 * feature.brings.count if feature.brings else 0.0
            plan = self.propose(Job(who.id, "use", key), f"use {key}", feature.do, roll, merit)
            plan.price = wording.ground_price(play, feature)
            plan.stops = [foe.id for foe in stopped]
            plan.offered = bool(
                caught or stopped or (self.foes and feature.use in ("cover", "light"))
            )
            yield plan

    def lob(self, item: str, cell: Cell, word: str, where: str) -> Proposal | None:
        """By whoever is likeliest to land it. Nobody throws at their own feet."""
        play, smoke = self.play, item.startswith("smoke")
        aims = [
            (beats(blasts.aim_dice(play, who), aim[1]), who)
            for who in self.able
            if item in self.kit(who) and (aim := blasts.difficulty(play, who, item, cell))
        ]
        near = min(inches(each.cell, cell) for each in self.board.squad)
        if not aims or (near <= blasts.area_of(play, item) and not smoke):
            return None
        odds, who = max(aims, key=lambda aim: aim[0])
        command = f"{'smoke' if smoke else 'grenade'} {word}"
        text = f"{play.stats.item_name(item)} at {where}"
        plan = self.propose(
            Job(who.id, "lob", "", cell, item), command, text, ("on target", odds), -0.03
        )
        plan.price = f"1 of {sum(self.kit(each).count(item) for each in self.board.squad)}."
        if not smoke and near <= _NEAR:
            plan.price += " A miss may land on you."
            plan.merit -= 0.15 * (1 - odds)
        return plan

    def rounds(self, smoke: bool) -> list[str]:
        """The strongest first."""
        fit = (i for i in self.held if i.startswith("smoke") == smoke and not i.endswith("-mine"))
        return sorted(fit, key=lambda item: -self.play.stats.rounds[item].charge.rating)

    def burst_at(self, foe: Figure, smoke: bool = False) -> Proposal | None:
        facts, items = self.board.facts[foe.id], self.rounds(smoke)
        suits = "emp" if "machine" in facts.traits else "neural" if facts.sheet.talents else "-"
        items.sort(key=lambda item: not item.startswith(suits))
        word, name = tag(self.play, foe), name_of(self.play, foe)
        return next(filter(None, (self.lob(item, foe.cell, word, name) for item in items)), None)

    def bursts(self) -> Iterator[Proposal]:
        """Offered at the first enemy that it stands a fair chance of hurting."""
        facts = self.board.facts
        for smoke in (False, True):
            offering = True
            for foe in self.exposed if self.rounds(smoke) else ():
                if plan := self.burst_at(foe, smoke):
                    assert plan.job and plan.roll
                    wanted = (
                        facts[foe.id].move == "shoot" if smoke else self.hurts(plan.job.item, foe)
                    )
                    plan.offered = offering and wanted and plan.roll[1] > 0.3
                    offering = offering and not plan.offered
                    yield plan

    def hurts(self, item: str, foe: Figure) -> bool:
        attack = blasts.attack_on(self.play, item, foe)
        return attack is not None and beats(*attack[:2]) > 0.3

    def last_resorts(self) -> Iterator[Proposal]:
        play, weapons = self.play, self.play.stats.weapons
        gunners = [(who, gun) for who in self.able if (gun := full_auto.automatic(play, who))]
        if gunners and self.foes:
            who, gun = max(gunners, key=lambda each: weapons[each[1]].rating)
            plan = self.propose(Job(who.id, "game-over"), "game-over", "Game Over Man", merit=-0.15)
            plan.price = f"No more {weapons[gun].name} this mission."
            plan.offered = sum(self.board.facts[foe.id].move == "strike" for foe in self.foes) > 1
            yield plan
        if self.foes and (monk := self.kata_master()):
            yield self.kata(monk)

    def kata_master(self) -> Figure | None:
        facts = self.board.facts
        return next((f for f in self.able if knows_kata(self.play.stats, facts[f.id].sheet)), None)

    def kata(self, who: Figure, cell: Cell | None = None) -> Proposal:
        """On the spot, or with a move to `cell`."""
        word = f" {square_name(cell)}" if cell else ""
        plan = self.propose(
            Job(who.id, "kata"), f"kata{word}", "gun-kata" + (word and f" to{word}")
        )
        plan.orders = {who.id: Order("go", cell)} if cell else {}
        return plan

    def talents(self) -> Iterator[Proposal]:
        play = self.play
        for who in self.able:
            sheet = self.board.facts[who.id].sheet
            for talent in sheet.talents:
                hostile = talent in psi.HOSTILE
                targets = in_sight(play, who, self.exposed) if hostile else [who]
                targets = [each for each in targets if not psi.obstacle(play, who, talent, each)]
                for target in targets:
                    odds = self.tries(who, *psi.dice(play, who, talent, target))
                    command = f"{talent} {tag(play, target)}" if hostile else talent
                    text, claim = wording.TALENTS[talent]
                    job = Job(who.id, talent, target.id if hostile else "")
                    plan = self.propose(
                        job, command, text.format(name_of(play, target)), (claim, odds)
                    )
                    plan.stops = [target.id] if talent == "dominate" else []
                    plan.offered = target is targets[0] and {
                        "sense": not self.foes and self.field.sensed < self.field.round,
                        "oneness": 2 * sheet.hp <= sheet.most_hp,
                    }.get(talent, self.board.facts[target.id].move not in HARMLESS)
                    yield plan

    def door(self) -> Iterator[Proposal]:
        if door := doors.door_to_hold(self.play):
            steps = self.board.terrain.steps_to(door)
            if near := [each for each in self.able if steps[each.cell] <= 3]:
                who = max(near, key=self.tech_odds)
                plan = self.tech(who, "door", "seal the door", 0.03, door)
                plan.aliases += ("hold-the-door", "hold-door")
                plan.price = "It blocks your fire too."
                yield plan

    def equipment(self) -> Iterator[Proposal]:
        field, staying = self.field, not self.spec.reach
        unseen = 0.0 if self.foes or field.sensed >= field.round else 0.02
        if who := self.cleverest("motion-sensor"):
            yield self.tech(who, "sensor", "sweep with the motion sensor", unseen)
        if who := self.cleverest("life-sensor"):
            yield self.tech(who, "scan", "scan with the life form sensor", unseen)
        if who := self.cleverest("apde"):
            yield self.tech(who, "apde", "set up the APDE", 0.15 if staying else 0.0)
        for cell, item in field.mines if self.able else ():
            under = blasts.caught(self.play, cell, blasts.area_of(self.play, item))
            theirs = under and all(each in self.foes for each in under)
            if (theirs or cell == field.mines[-1][0]) and (who := self.cleverest()):
                yield self.tech(
                    who, "detonate", "fire a mine by wire", 0.05 if theirs else 0.0, cell
                )
        for who in self.able:
            for item in dict.fromkeys(self.kit(who)):
                if item.endswith("-mine") or (item == "minefield" and field.round == 1):
                    deed: JobKind = "minefield" if item == "minefield" else "mine"
                    text = f"lay the {self.play.stats.item_name(item)} ahead"
                    plan = self.propose(Job(who.id, deed, item=item), deed, text, merit=0.02)
                    plan.offered = staying
                    yield plan

    def shuttle(self, who: Figure, rounds: int) -> Proposal:
        """Each round's delay is a round more to hold, and one try fewer before it is too late."""
        spare = self.spec.limit - self.field.round - rounds
        merit = _A_ROUND + _THE_RIDE * 0.5**spare if spare >= 0 else 0.0
        plan = self.tech(who, "shuttle", "call the shuttle", merit)
        warning = "" if spare > 0 else ": last chance" if spare == 0 else ": too late"
        plan.price, plan.usual = f"It takes {rounds} rounds{warning}.", spare >= 0
        return plan

    def radio(self) -> Iterator[Proposal]:
        play, field, guns = self.play, self.field, self.field.support
        if (who := self.cleverest("comm", "hardened-comm")) is None:
            return
        if self.spec.shuttle and not field.shuttle:
            yield self.shuttle(who, self.spec.shuttle)
        if (
            guns is None
            or not guns.uses
            or guns.stage == "cancelled"
            or not support.can_call(play, who)
        ):
            return
        name, cell = play.stats.support[guns.kind].name, support.thickest(self.foes)
        if guns.stage == "falling":
            yield self.tech(
                who, "cancel", f"cancel {name}", 0.3 if support.endangers(play, guns) else 0.0
            )
        if cell is None:
            return
        safe = min(inches(cell, each.cell) for each in self.board.squad) > support.reach_of(
            play, guns
        )
        if guns.stage == "falling":
            plan = self.propose(Job(who.id, "adjust"), "adjust", f"walk {name} onto them")
        else:
            raising = guns.stage in ("idle", "calling")
            text = f"{'get a marker down for' if raising else 'call in'} {name}"
            roll = ("they answer", self.tech_odds(who)) if raising else None
            plan = self.propose(
                Job(who.id, "support"), "support", text, roll, 0.008 * len(self.foes)
            )
            plan.price = f"{guns.uses} left." + (" Call it in next round." if raising else "")
        plan.offered = safe
        yield plan

    def care(self) -> Iterator[Proposal]:
        play, facts = self.play, self.board.facts
        medics = [who for who in self.able if "medic" in facts[who.id].traits]
        for friend in self.board.squad:
            sheet, name = facts[friend.id].sheet, play.people[friend.id].name
            if friend.routed and self.able:
                dice = {f.id: facts[f.id].sheet.abilities["wp"] for f in self.able}
                dice |= {f.id: dice[f.id] + actions.MEDIC_RALLY for f in medics}
                who = max(self.able, key=lambda each: dice[each.id])
                roll = ("comes back", self.tries(who, dice[who.id], COMPLEXITY))
                plan = self.propose(
                    Job(who.id, "rally", friend.id), f"rally {slug(name)}", f"rally {name}", roll
                )
                plan.offered = rallier(play, {}) is None
                yield plan
            if sheet.hp < sheet.most_hp:
                helpers = (*medics, *(each for each in self.able if "med-kit" in self.kit(each)))
                for who in [f for f in helpers if inches(f.cell, friend.cell) <= 2 * INCHES][:1]:
                    odds = 1.0 if who in medics else self.tech_odds(who, actions.MED_KIT)
                    job, kit_roll = (
                        Job(who.id, "heal", friend.id),
                        None if who in medics else ("it helps", odds),
                    )
                    plan = self.propose(
                        job, f"heal {slug(name)}", f"patch up {name}", kit_roll, 0.02 * odds
                    )
                    plan.offered = 2 * sheet.hp <= sheet.most_hp
                    yield plan
