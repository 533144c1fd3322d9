"""What an enemy declares, whom it picks, and how it then moves, strikes and takes prisoners."""

from solo.combat import ground, intents
from solo.combat.schema import Move
from solo.combat.spending import WORTH_ASKING
from solo.combat.state import Intent, task_done
from solo.dice.odds import at_least
from solo.engine.state import Outcome
from solo.engine.step import Step
from solo.engine.succession import lose
from solo.games.troopers.checks import offer_points, points_of
from solo.games.troopers.events import Attacked, CarriedOff, Moved, Picked, Prepared, Seized
from solo.games.troopers.fight.harm import RANGED, measure, protection
from solo.games.troopers.fight.last_stand import last_stand
from solo.games.troopers.fight.state import Bug, GamePlay, fight_of, fight_spec, on_the_line
from solo.games.troopers.schema import MODERATE
from solo.games.troopers.sheet import INCAPACITATED, MORTAL, Character
from solo.games.troopers.stats import CONTACT, FAR, NEAR, RANGES, Breed

MOVES = {
    "close": "close a band",
    "strike": "strike someone it has reached",
    "pounce": "leap into contact and strike in one move",
    "dive": "dive on someone, and climb away",
    "spray": "spray someone from a distance",
    "shoot": "shoot someone from a distance",
    "shell": "land a burst among several of you",
    "aim": "take a round to get ready",
    "burrow": "tunnel into contact, under anything that blocks the way",
    "call": "call more in",
    "wreck": "wreck the ground, or undo your work",
    "carry": "carry off a prisoner",
}
ATTACKS = ("strike", "pounce", *RANGED)
_SEIZES_ON = {"never": 0, "sometimes": 1, "often": 3}


def usual_moves(breed: Breed) -> list[Move]:
    attack = (
        "dive" if breed.flies else {"contact": "strike", "near": "spray"}.get(breed.reach, "shoot")
    )
    return [Move(do="close"), Move(do=attack, when=["in-reach"])]


def in_reach(play: GamePlay, bug: Bug) -> bool:
    breed = play.stats.bugs[bug.kind]
    return bug.range - (breed.speed if breed.flies else 0) <= RANGES.index(breed.reach)


def leaps(breed: Breed) -> bool:
    return breed.flies or any(move.do == "pounce" for move in breed.moves)


def can_be_blocked(play: GamePlay, bug: Bug) -> bool:
    on_foot = bug.range > CONTACT and not play.stats.bugs[bug.kind].flies
    return on_foot and fight_of(play).intents[bug.id].do in ("close", "pounce")


def declare(play: GamePlay, key: str) -> Intent:
    fight = fight_of(play)
    bug = fight.bug(key)
    assert bug
    if bug.carrying and play.people[bug.carrying].here:
        return Intent(do="carry", targets=[bug.carrying])
    bug.carrying = ""
    facts = {RANGES[bug.range]: True, "in-reach": in_reach(play, bug), "alone": not fight.bugs[1:]}
    move = intents.next_move(play, key, bug.kind, [name for name, true in facts.items() if true])
    if move.do == "carry" or (move.do == "strike" and bug.range > CONTACT):
        move = Move(do="close")
    intent = intents.intent_of(move, [])
    arrives = move.do == "burrow" or (
        move.do == "close" and band_after(play, bug, intent) == CONTACT
    )
    if (arrives or move.do in ATTACKS) and (first := pick(play, bug)):
        others = [person.id for person in on_the_line(play) if person is not first]
        more = play.dice.shuffled("targets", others) if move.targets > 1 else []
        intent.targets = [first.id, *more[: move.targets - 1]]
    return intent


def band_after(play: GamePlay, bug: Bug, intent: Intent | None = None) -> int:
    """Where closing leaves it. A move's `power` is that many bands more."""
    breed = play.stats.bugs[bug.kind]
    nearest = min(bug.range, RANGES.index(breed.reach))
    return max(nearest, bug.range - breed.speed - (intent.power if intent else 0))


def pick_again(play: GamePlay) -> None:
    """The squad has closed round its passengers, so what was meant for them finds a trooper."""
    fight = fight_of(play)
    for bug in fight.bugs:
        targets = fight.intents[bug.id].targets
        if len(targets) == 1 and not (bug.carrying or play.people[targets[0]].squad):
            bug.on = ""
            targets[:] = [who.id for who in [pick(play, bug)] if who]


def singled_out(play: GamePlay, people: list[Character], roll: int) -> list[Character]:
    """Those in line for a lone bug's attack on this d6."""

    def rank(person: Character) -> str:
        special = any(play.stats.gear[item].special for item in person.sheet.gear)
        return "lieutenant" if special else person.sheet.rank

    wanted = [key for key, each in play.stats.ranks.items() if roll in each.singled]
    return [person for person in people if wanted and rank(person) in wanted]


def pick(play: GamePlay, bug: Bug) -> Character | None:
    fight, line = fight_of(play), on_the_line(play)
    if held := next((person for person in line if person.id == bug.on), None):
        return held
    if not line:
        return None
    lone = play.stats.bugs[bug.kind].flies or fight.ambushed or len(fight.bugs) == 1
    roll = play.roll(1, 6)[0] if lone else 0
    ranking = singled_out(play, line, roll)
    who = wanted = play.dice.pick("targets", ranking or line)
    able = [p for p in line if p.squad and not (p.sheet.incapacitated or p.sheet.stunned)]
    guards = [person for person in able if person.sheet.guards == wanted.id]
    covered = fight.cover and not wanted.squad and not play.stats.bugs[bug.kind].flies
    if guards or (covered and able):
        who = play.dice.pick("targets", guards or able)
    play.emit(Picked(bug.name, roll, bool(ranking), wanted.id, who.id))
    bug.on = who.id
    return who


class BugsAct(Step, frozen=True):
    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        # A clean break leaves only those already in contact a parting blow.
        acting = [bug for bug in fight.bugs if fight.fleeing != "clean" or bug.range == CONTACT]
        if not task_done(play):
            play.then(*(BugActs(bug.id) for bug in acting))


class BugActs(Step, frozen=True):
    bug: str

    def run(self, play: GamePlay) -> None:
        fight = fight_of(play)
        bug, intent = fight.bug(self.bug), fight.intents.get(self.bug)
        if not (bug and intent) or (fight.blocked and can_be_blocked(play, bug)):
            return
        if intent.do == "carry":
            _withdraw(play, bug)
        elif intent.do in ("close", "burrow"):
            advance(play, bug, intent)
        elif intent.do == "wreck":
            _wreck(play, bug)
        elif intent.do in ("call", "aim"):
            play.emit(Prepared(bug.name, intent.do))
        elif intent.do in ("pounce", "dive"):
            bug.range = CONTACT
        if intent.brings:
            fight.coming.append(intent.brings)
        if intent.do in RANGED:
            play.then(WheelAway(bug.id))
        if intent.do in ATTACKS or (fight.fleeing and bug.range == CONTACT and not bug.carrying):
            play.then(*(Attack(bug.id, who) for who in intent.targets))


def advance(play: GamePlay, bug: Bug, intent: Intent | None = None) -> None:
    bug.range = CONTACT if intent and intent.do == "burrow" else band_after(play, bug, intent)
    reached = bug.on if bug.on and play.people[bug.on].here else ""
    play.emit(Moved(bug.name, bug.kind, bug.range, reached, ""))


def _wreck(play: GamePlay, bug: Bug) -> None:
    fight = fight_of(play)
    play.emit(Prepared(bug.name, "wreck"))
    if fight.progress:
        fight.progress -= 1
    elif fight.ground:
        ground.lose(play, wrecked(play))


def wrecked(play: GamePlay) -> str:
    """The feature that a wrecker goes for: one that is held, if any is."""
    features = fight_of(play).ground
    return max(features, key=lambda key: features[key] == "held")


def _withdraw(play: GamePlay, bug: Bug) -> None:
    if not play.people[bug.carrying].here:
        return
    if bug.range < FAR:
        bug.range += 1
        play.emit(Moved(bug.name, bug.kind, bug.range, "", bug.carrying))
    else:
        carry_off(play, bug)


def carry_off(play: GamePlay, bug: Bug) -> None:
    fight_of(play).bugs.remove(bug)
    if (captive := play.people[bug.carrying]).here:
        play.emit(CarriedOff(captive.id))
        lose(play, captive, "taken")


class Attack(Step, frozen=True):
    """It keeps to the person it named. If they are gone, the attack is wasted."""

    bug: str
    who: str

    def run(self, play: GamePlay) -> None:
        fight, who = fight_of(play), play.people[self.who]
        bug, intent = fight.bug(self.bug), fight.intents.get(self.bug)
        if not (bug and intent and who.here) or bug.carrying or fight.captor(who.id):
            return
        breed, move = play.stats.bugs[bug.kind], intent.do if intent.do in ATTACKS else "strike"
        faces, bonus = (
            play.roll(breed.crunch, 6),
            breed.damage + (intent.power if move == intent.do else 0),
        )
        hit, damage = sum(faces) >= MODERATE, sum(faces) + bonus
        play.emit(Attacked(bug.name, bug.kind, move, who.id, faces, bonus, hit))
        if not hit:
            return
        left = who.sheet.hits - _loss(play, who, damage, move)
        wanted = who.sheet.hits > MORTAL and left <= INCAPACITATED and seizes_on(play, bug, who)
        if wanted and play.roll(1, 6)[0] <= wanted:
            who.sheet.hits = min(who.sheet.hits, INCAPACITATED)
            bug.carrying, bug.on = who.id, ""
            play.emit(Seized(who.id, bug.kind, who.sheet.hits))
            return
        play.then(Blow(bug.id, bug.kind, who.id, damage, move))
        _strain(play, who, left)


def seizes_on(play: GamePlay, bug: Bug, who: Character) -> int:
    """On a d6, it holds back a crippling blow to take someone alive, most often for their rank."""
    habit, rank = fight_spec(play).prisoners, play.stats.ranks.get(who.sheet.rank)
    wanted = habit == "often" or bool(rank and rank.singled)
    able = play.stats.bugs[bug.kind].seizes and len(on_the_line(play)) > 1
    return _SEIZES_ON[habit] if able and wanted else 0


def _loss(play: GamePlay, who: Character, damage: int, move: str) -> int:
    return damage - protection(play, who, move) - fight_of(play).evasion.get(who.id, 0)


def _strain(play: GamePlay, who: Character, left: int) -> None:
    """Someone already evading may add Trooper Points, if that could be the saving of them."""
    fight = fight_of(play)
    evasion = fight.evasion.get(who.id, 0)
    play.state.outcome = Outcome(False, evasion)
    if not evasion or who.id in fight.strained:
        return
    for short in (MORTAL + 1 - left, 1 - left):
        if short > 0 and at_least(short, points_of(play, who)) >= WORTH_ASKING:
            fight.strained.append(who.id)
            offer_points(play, who, evasion + short, "evade", "life")
            return


class WheelAway(Step, frozen=True):
    """A flyer climbs after each dive, and a sprayer picks afresh each time."""

    bug: str

    def run(self, play: GamePlay) -> None:
        if bug := fight_of(play).bug(self.bug):
            bug.on = ""
            if play.stats.bugs[bug.kind].flies:
                bug.range = max(bug.range, NEAR)


class Blow(Step, frozen=True):
    bug: str
    kind: str
    who: str
    damage: int
    move: str

    def run(self, play: GamePlay) -> None:
        who, evasion = play.people[self.who], play.state.outcome.total
        if evasion:
            fight_of(play).evasion[who.id] = evasion
        suffer = measure(play, who, self.damage, self.kind, evasion=evasion, move=self.move)
        play.then(suffer)
        if suffer.condition == "dead" and self.move in ("strike", "pounce", "dive"):
            last_stand(play, who, self.bug)
