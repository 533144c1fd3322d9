"""The round that every game's fights share: declare, plan, resolve, end."""

from msgspec import structs

from solo.combat import ground, intents, turning_points
from solo.combat.events import QuietRound, RoundBegan, RoundPassed
from solo.combat.menu import ChoosePlan
from solo.combat.rules import Ending, rules_of
from solo.combat.schema import Reinforcement, Wave
from solo.combat.staged import STAGED
from solo.combat.state import spec_of, state_of, task_done
from solo.engine import careers
from solo.engine.conditions import holds
from solo.engine.events import FightEnded, FightResult
from solo.engine.play import AnyPlay
from solo.engine.scenes import conclude, perks_due
from solo.engine.step import Step


def start(play: AnyPlay, at: str) -> None:
    if not play.squad():
        return
    rules = rules_of(play.game)
    fight = play.state.fight = rules.new_state(play, at)
    spec = spec_of(play)
    fight.waves = [index for index, wave in enumerate(spec.waves()) if holds(play, wave.when)]
    dealing = spec.ground is None and rules.gives_ground(play)
    fight.ground = dict.fromkeys(ground.deal(play) if dealing else spec.ground or (), "free")
    fight.turns, fight.out_before = turning_points.deal(play), rules.out_of_action(play)
    _arrive(play, 1)
    play.then(NewRound())
    rules.begin(play)


def resume(play: AnyPlay) -> None:
    """Begin the present round again, for a save whose action in hand was dropped."""
    fight = state_of(play)
    fight.intents = {}
    if not rules_of(play.game).mid_round(play):
        fight.round = max(0, fight.round - 1)
    play.then(NewRound())


def due_next(play: AnyPlay) -> list[Wave | Reinforcement]:
    """The enemies that will arrive as the next round begins."""
    fight, spec = state_of(play), spec_of(play)
    if fight.round == (spec.hold or spec.limit):
        return []
    waves = (_reinforced(play, spec.waves()[index]) for index in fight.waves)
    return [*(wave for wave in waves if wave.round <= fight.round + 1), *fight.coming]


def _reinforced(play: AnyPlay, wave: Wave) -> Wave:
    """A written mission's later waves grow for veterans. The first stays as its prose has it."""
    if wave.round == 1 or play.content.mission.dealt or not (more := careers.more_enemies(play)):
        return wave
    boss = rules_of(play.game).kinds(play.stats)[wave.kind].phases
    return (
        wave if boss else structs.replace(wave, count=wave.count + round(wave.count * more / 100))
    )


def _arrive(play: AnyPlay, round_number: int) -> None:
    fight, waves = state_of(play), spec_of(play).waves()
    due = [index for index in fight.waves if waves[index].round <= round_number]
    arriving: list[Wave | Reinforcement] = [
        *(_reinforced(play, waves[index]) for index in due),
        *fight.coming,
    ]
    fight.waves, fight.coming = [index for index in fight.waves if index not in due], []
    for wave in arriving:
        # Kinds that share an initial share a count, so that w2 is always one enemy.
        initial = wave.kind[0]
        first = fight.seen.get(initial, 0) + 1
        fight.seen[initial] = first + wave.count - 1
        names = [(f"{initial}{number}", number) for number in range(first, first + wave.count)]
        rules_of(play.game).spawn(play, wave, names)


class NewRound(Step, frozen=True):
    def run(self, play: AnyPlay) -> None:
        fight = state_of(play)
        fight.last_moves |= {enemy: intent.do for enemy, intent in fight.intents.items()}
        fight.intents = {}
        if not rules_of(play.game).mid_round(play):
            fight.round += 1
        if play.state.run.prepared:
            play.state.run.prepared -= 1
            play.shift_edge(1)
        fight.asked, fight.edge = False, play.take_edge()
        _arrive(play, fight.round)
        play.then(Declare())
        rules_of(play.game).begin_round(play)


class Declare(Step, frozen=True):
    def run(self, play: AnyPlay) -> None:
        fight, rules = state_of(play), rules_of(play.game)
        enemies = rules.enemies(play)
        for enemy in enemies:
            fight.intents[enemy] = rules.declare(play, enemy)
        # Someone who has asked for a fight gets at least one choice in it.
        asked_for = fight.at.startswith(STAGED) and fight.round == 1 and bool(enemies)
        if unasked := None if asked_for else rules.quiet_round(play):
            if enemies:
                play.emit(QuietRound())
            play.then(unasked, Resolve(), CountGone(list(enemies.items())), EndRound())
        else:
            play.emit(RoundBegan(fight.at, fight.round, rules.round_title(play)))
            play.then(ChoosePlan(), Resolve(), EndRound())
        fight.still += 1


class Resolve(Step, frozen=True):
    def run(self, play: AnyPlay) -> None:
        rules_of(play.game).resolve(play)


class CountGone(Step, frozen=True):
    enemies: list[tuple[str, str]]  # the id and kind of each, as the round began

    def run(self, play: AnyPlay) -> None:
        left = rules_of(play.game).enemies(play)
        gone = [kind for enemy, kind in self.enemies if enemy not in left]
        play.emit(RoundPassed(gone))


class EndRound(Step, frozen=True):
    def run(self, play: AnyPlay) -> None:
        if ending := _ending(play):
            play.then(End(*ending))
            return
        intents.enter_phases(play)
        turning_points.happen(play)
        play.then(NewRound())


def _ending(play: AnyPlay) -> Ending | None:
    fight, spec, rules = state_of(play), spec_of(play), rules_of(play.game)
    if own := rules.ending(play):
        return own
    if task_done(play):
        return "done", "won"
    if not (rules.enemies(play) or fight.waves or fight.coming):
        return "cleared", "won"
    if rules.mid_round(play):
        return None
    if spec.hold and fight.round >= spec.hold:
        return "held", "won"
    if spec.limit and fight.round >= spec.limit:
        return "late", "lost"
    return None


class End(Step, frozen=True):
    how: str
    result: FightResult

    def run(self, play: AnyPlay) -> None:
        fight, rules = state_of(play), rules_of(play.game)
        put_out = max(0, rules.out_of_action(play) - fight.out_before)
        run, waiting = play.state.run, len(play.state.steps)
        afterwards = rules.finish(play, (self.how, self.result))
        play.state.fight, run.fought, run.said = None, self.how, []
        play.emit(FightEnded(self.how, self.result, fight.losses + put_out))
        # Anything that tidying up began, such as choosing a new character, comes first.
        begun, play.state.steps[waiting:] = play.state.steps[waiting:], []
        conclude(play, fight.at, self.result)
        play.then(*reversed(begun), *afterwards, *perks_due(play, "aftermath"))
