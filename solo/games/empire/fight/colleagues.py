"""Squadmates' own ideas, which are declared on the board like any other hazard."""

from solo.engine.standing_orders import directed
from solo.engine.step import Step
from solo.games.empire import events, treason
from solo.games.empire.fight.attacks import Attack, wreck
from solo.games.empire.fight.damage_codes import DOWN, KILLED
from solo.games.empire.fight.harm import die
from solo.games.empire.fight.state import (
    Blundering,
    GamePlay,
    enemies,
    fight_of,
    living,
    name_of,
    punishing,
    rushed,
)
from solo.games.empire.sheet import TRAITOR, Arm, Character
from solo.games.empire.stats import Blunder

ROUNDS_IN_SIX = 4  # in which somebody has an idea


def declare(play: GamePlay) -> Blundering | None:
    if rushed(play) or punishing(play):
        return None  # it concentrates the mind
    mates = [
        person
        for person in play.squad()
        if not directed(play, person)
        and person.sheet.stage < DOWN
        and not (person.sheet.shaken or person.sheet.stunned)
    ]
    foes = [foe.id for foe in enemies(play)]
    if not (mates and foes) or play.dice.roll("whims", 1, 6)[0] > ROUNDS_IN_SIX:
        return None
    # A Rebel, or someone with a grudge, has twice as many accidents.
    prone = [2 if p.sheet.secret == "rebel" or p.sheet.grudge else 1 for p in mates]
    who = play.dice.weighted("whims", mates, prone)
    others = [person.id for person in living(play) if person is not who and person.squad]
    ideas = {key: each for key, each in play.stats.blunders.items() if _possible(play, each)}
    if not (ideas and others):
        return None
    weights = [_appeal(idea, who) for idea in ideas.values()]
    kind = play.dice.weighted("whims", list(ideas), weights)
    victim = (
        play.dice.pick("whims", others) if ideas[kind].do in ("wrong-target", "grenade") else ""
    )
    caught = {"grenade": 2, "prototype": 1}.get(ideas[kind].do, 0)
    return Blundering(who.id, kind, victim, play.dice.shuffled("whims", foes)[:caught])


def _possible(play: GamePlay, idea: Blunder) -> bool:
    """A report is never the mark that gets the player shot."""
    return idea.do != "report" or play.player.sheet.treason < TRAITOR - 2


def _appeal(idea: Blunder, who: Character) -> int:
    return 3 * idea.weight if set(idea.voices) & set(who.traits) else idea.weight


def attack_of(play: GamePlay, blunder: Blundering) -> Attack | None:
    """The attack that a wrong target or a grenade comes to, while its victim is alive."""
    idea, victim = play.stats.blunders[blunder.kind], play.people.get(blunder.victim)
    if victim is None or not (victim.here and victim.sheet.alive):
        return None
    foes = [foe.id for foe in enemies(play) if foe.id in blunder.foes]
    arm = Arm("frag" if idea.do == "grenade" else "blaster")
    return Attack(blunder.who, arm, victim.id, foes, idea.power, lobbed=idea.do == "grenade")


class CommitBlunder(Step, frozen=True):
    blunder: Blundering

    def run(self, play: GamePlay) -> None:
        blunder, who = self.blunder, play.people[self.blunder.who]
        idea, attack = play.stats.blunders[blunder.kind], attack_of(play, blunder)
        foes = [foe for foe in enemies(play) if foe.id in blunder.foes]
        fight_of(play).blunder = None
        if blunder.victim and not attack:
            play.emit(events.Did(who.id, "too-late"))
            return
        target = blunder.victim or name_of(play, [*blunder.foes, play.state.player][0])
        play.emit(events.Blundered(who.id, blunder.kind, target))
        if attack:
            play.then(attack)
        elif idea.do == "report":
            treason.mark(play, play.player, 1)
        elif idea.do == "prototype":
            face = play.roll(1, 20)[0]
            play.emit(events.PrototypeTested(who.id, face, idea.power))
            if face <= idea.power:
                die(play, who, "shot", who.id, "prototype")
            elif foes:
                wreck(play, who.id, foes[0], KILLED)
