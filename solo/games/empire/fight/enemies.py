"""What enemies declare, and what happens when their turn comes."""

from solo.combat import ground, intents
from solo.combat.schema import Move
from solo.combat.state import Intent, task_done
from solo.engine.step import Step
from solo.games.empire import events
from solo.games.empire.fight.attacks import Attack
from solo.games.empire.fight.state import (
    RIDE,
    RUSH,
    Foe,
    GamePlay,
    aboard,
    enemies,
    fight_of,
    fight_spec,
    fighting,
    foe_of,
    living,
    punishing,
    rushed,
)
from solo.games.empire.sheet import Arm
from solo.games.empire.stats import Enemy, Stats

MOVES = {
    "attack": "attack with its weapon",
    "lob": "lob something that neither cover nor diving helps against",
    "aim": "spend a round getting ready for something worse",
    "grab": "take hold of someone, who loses their cover, their next attack and 2 AC",
    "flank": "get round your cover",
    "hide": "take cover",
    "call": "call for more",
    "rally": "give its whole side +2 next round",
    "wreck": "undo your work, or wreck a piece of the ground",
    "close": "close the distance",
    "reel": "do nothing",
}
SITUATIONS = ("alone", "in-cover", "dug-in", "mounted", "upstaged")
LOBBED = Arm("frag")
AIMED = 7  # what a clear line, or a round of aiming, adds to the usual attack
_RUSH = Move(do="attack", power=RUSH, says="is going all out at {target}")
_BIG = 5  # a move or an idea of this power upstages the rest


def usual_moves(stats: Stats, block: Enemy) -> list[Move]:
    its_moment = ["not-upstaged", "not-after-aim"]
    moves = [
        Move(do="attack"),
        Move(do="aim"),
        Move(do="attack", when=its_moment, power=AIMED, says="has a clear line to {target}"),
        Move(do="attack", when=["after-aim"], power=AIMED),
    ]
    if stats.weapons[block.weapon].reach != "short":
        when = [*its_moment, "still", "not-mounted"]
        moves.append(Move(do="lob", when=when, weight=2, power=AIMED, targets=2))
    return moves


def declare(play: GamePlay, foe: Foe) -> Intent:
    weapon = play.stats.weapons[play.stats.enemies[foe.kind].weapon]
    if foe.shaken or foe.stunned or not living(play):
        foe.shaken, foe.stunned = False, max(0, foe.stunned - 1)
        return Intent(do="reel")
    if weapon.reach == "short" and fight_spec(play).distant and fight_of(play).round <= 1:
        return Intent(do="close")
    facts = {
        "alone": len(enemies(play)) == 1,
        "in-cover": foe.cover or not fight_spec(play).cover,
        "dug-in": sum(person.sheet.cover for person in living(play)) >= 2,
        "mounted": aboard(play) is not None,
        "upstaged": _upstaged(play),
    }
    move = intents.next_move(play, foe.id, foe.kind, [name for name in facts if facts[name]])
    if rushed(play) and move.power < RUSH:
        move = _RUSH
    if move.do not in ("attack", "lob", "grab"):
        return intents.intent_of(move, [])
    count = max(move.targets, weapon.targets) if move.do == "attack" else move.targets
    return intents.intent_of(move, [RIDE] if aboard(play) else _targets(play, count))


def _upstaged(play: GamePlay) -> bool:
    """Whether something big is coming already, from anyone, or from an enemy that has aimed."""
    fight = fight_of(play)
    powers = [intent.power for intent in fight.intents.values()]
    if fight.blunder:
        powers.append(play.stats.blunders[fight.blunder.kind].power)
    to_declare = (foe for foe in enemies(play) if foe.id not in fight.intents)
    aimed = any(fight.last_moves.get(foe.id) == "aim" and not foe.shaken for foe in to_declare)
    return aimed or punishing(play) or any(power >= _BIG for power in powers)


def _targets(play: GamePlay, count: int) -> list[str]:
    """Whoever is out in the open draws twice the fire."""
    people, picked = living(play), []
    for _ in range(min(count, len(people))):
        who = play.dice.weighted("targets", people, [1 if p.sheet.cover else 2 for p in people])
        people = [person for person in people if person is not who]
        picked.append(who.id)
    return picked


def attack_of(play: GamePlay, foe: Foe) -> Attack | None:
    """The attack that it has declared, on those of its targets that are still there."""
    intent = fight_of(play).intents.get(foe.id)
    if intent is None or intent.do not in ("attack", "lob"):
        return None
    there = [RIDE] if aboard(play) else [person.id for person in living(play)]
    if not (targets := [key for key in intent.targets if key in there]):
        return None
    lobbed = intent.do == "lob"
    arm = LOBBED if lobbed else Arm(play.stats.enemies[foe.kind].weapon)
    return Attack(foe.id, arm, targets[0], targets[1:], intent.power, lobbed)


def stop(play: GamePlay, key: str) -> None:
    fight_of(play).intents[key] = Intent(do="reel")


def was_stopped(play: GamePlay, key: str) -> bool:
    """As the round ends. A hit after its turn still spoils an enemy's aim."""
    fight, foe = fight_of(play), foe_of(play, key)
    assert foe
    spoiled = foe.shaken or foe.stunned > 0 or not fighting(play, foe)
    return key not in fight.moved or (fight.intents[key].do == "aim" and spoiled)


def wrecked(play: GamePlay) -> str:
    """The piece of ground that a wrecker would go for: one that is held, if any is."""
    features = fight_of(play).ground
    return max(features, key=lambda key: features[key] == "held", default="")


class EnemyActs(Step, frozen=True):
    foe: str

    def run(self, play: GamePlay) -> None:
        foe, fight = foe_of(play, self.foe), fight_of(play)
        assert foe
        intent = fight.intents[foe.id]
        if not fighting(play, foe) or intent.do == "reel" or task_done(play):
            return
        if foe.shaken or foe.stunned:
            foe.shaken, foe.stunned = False, max(0, foe.stunned - 1)
            stop(play, foe.id)
            play.emit(events.Did(foe.name, "stopped"))
            return
        fight.moved.append(foe.id)
        if attack := attack_of(play, foe):
            play.then(attack)
        elif intent.do == "grab":
            _grab(play, foe, intent)
        else:
            play.emit(events.Did(foe.name, _manoeuvre(play, foe, intent)))


def _grab(play: GamePlay, foe: Foe, intent: Intent) -> None:
    held = [person for person in living(play) if person.id in intent.targets]
    for who in held:
        who.sheet.cover, who.sheet.shaken, who.sheet.exposed = False, True, True
        play.emit(events.Grabbed(foe.name, who.id))
    if not held:
        play.emit(events.Did(foe.name, "wasted"))


def _manoeuvre(play: GamePlay, foe: Foe, intent: Intent) -> events.Deed:
    fight = fight_of(play)
    match intent.do:
        case "aim":
            return "aim"
        case "close":
            foe.running = True
            return "close"
        case "hide":
            foe.cover = True
            return "hide"
        case "rally":
            fight.rallied = fight.round + 1
            return "rally"
        case "call" if intent.brings:
            fight.coming.append(intent.brings)
            return "call"
        case "flank":
            return "flank"
        case "wreck" if fight.progress:
            fight.progress -= 1
            return "undo"
        case "wreck" if key := wrecked(play):
            play.then(LoseGround(key))
            return "wreck"
    return "wasted"


class LoseGround(Step, frozen=True):
    feature: str

    def run(self, play: GamePlay) -> None:
        ground.lose(play, self.feature)


def outflank(play: GamePlay) -> None:
    """A flanking move takes effect as the round ends, so that the board's figures hold."""
    fight = fight_of(play)
    if any(fight.intents[key].do == "flank" for key in fight.moved):
        lose_cover(play)


def lose_cover(play: GamePlay) -> None:
    for person in play.party():
        person.sheet.cover = False
    for key in [key for key, how in fight_of(play).ground.items() if how == "held"]:
        ground.lose(play, key)
