"""Firefights, as the shared round sees them."""

from collections.abc import Mapping

from solo.combat import ground
from solo.combat.rules import Ending, Plan, Rules
from solo.combat.schema import Move, Reinforcement, Wave
from solo.combat.state import Intent, task_done
from solo.engine.step import Option, Step
from solo.games.empire import events, schema
from solo.games.empire.clones import NewClone
from solo.games.empire.fight import (
    colleagues,
    computer,
    enemies,
    execution,
    plans,
    refusals,
    single_actions,
    specials,
)
from solo.games.empire.fight.damage_codes import DOWN
from solo.games.empire.fight.state import (
    RIDE,
    FightState,
    Foe,
    Fuse,
    GamePlay,
    fight_of,
    fight_spec,
    foe_of,
    in_order,
    is_boss,
    living,
    name_of,
    out_at,
)
from solo.games.empire.fight.state import enemies as standing
from solo.games.empire.sheet import rating
from solo.games.empire.stats import Enemy, Stats


class EmpireRules(Rules[GamePlay, Stats]):
    kinds_key = "enemies"
    moves = enemies.MOVES
    situations = enemies.SITUATIONS
    uses = ("blast", "block", "cover", "drop")
    places = ("cover",)

    def kinds(self, stats: Stats) -> Mapping[str, Enemy]:
        return stats.enemies

    def usual_moves(self, stats: Stats, kind: str) -> list[Move]:
        return enemies.usual_moves(stats, stats.enemies[kind])

    def enemies(self, play: GamePlay) -> dict[str, str]:
        return {foe.id: foe.kind for foe in standing(play)}

    def health(self, play: GamePlay, enemy: str) -> float:
        foe = foe_of(play, enemy)
        return max(0, out_at(play, foe) - foe.stage) / out_at(play, foe) if foe else 0.0

    def new_state(self, play: GamePlay, at: str) -> FightState:
        spec, fight = play.beat(at).fight, FightState(at=at)
        assert isinstance(spec, schema.Fight)
        if spec.ride:
            name = play.stats.enemies[spec.ride].name
            fight.ride = Foe(id=RIDE, name=f"Your {name}", kind=spec.ride, machine=True)
        return fight

    def spawn(
        self, play: GamePlay, wave: Wave | Reinforcement, names: list[tuple[str, int]]
    ) -> None:
        fight, block = fight_of(play), play.stats.enemies[wave.kind]
        for key, number in names:
            foe = Foe(id=key, name=f"{block.name} {number}", kind=wave.kind)
            foe.machine = block.machine or block.vehicle
            if isinstance(wave, Reinforcement):
                foe.cover = wave.where == "cover"
            elif isinstance(wave, schema.Wave):
                foe.cover = wave.cover
            fight.foes.append(foe)
            fight.initiative[key] = play.roll(1, 20)[0] + block.agility
        play.emit(events.Arrived(wave.kind, wave.count))

    def begin(self, play: GamePlay) -> None:
        play.then(RollInitiative())

    def begin_round(self, play: GamePlay) -> None:
        fight = fight_of(play)
        specials.appoint(play)
        fight.ordered = fight.worked = fight.gun_fired = fight.driven = fight.foam = False
        fight.jobs, fight.claim, fight.moved, fight.fuse = {}, None, [], None
        fight.lined_up = fight.next_line == fight.round
        if fight.order == "grenades":
            fight.order = "free"
        for person in play.party():
            # Getting up off the floor in that armour takes a round.
            person.sheet.shaken |= person.sheet.flat and person.sheet.stage < DOWN
            person.sheet.running = person.sheet.flat = False
            person.sheet.cover |= ground.held(play, "cover") is not None
        for foe in fight.foes:
            foe.running = False
            # A boss starts a new phase on its feet, unless the blow spoiled its aim.
            if is_boss(play, foe) and fight.last_moves.get(foe.id, "aim") != "aim":
                foe.shaken = False
        if fight.ride:
            fight.ride.running = fight.lined_up
        if fight.fuses and (people := living(play)):
            fight.fuse = Fuse(fight.fuses.pop(0), play.dice.pick("targets", people).id)
        fight.opinion = computer.declare(play)
        fight.blunder = colleagues.declare(play)

    def declare(self, play: GamePlay, enemy: str) -> Intent:
        foe = foe_of(play, enemy)
        assert foe
        return enemies.declare(play, foe)

    def plans(self, play: GamePlay) -> list[Plan]:
        return plans.open_plans(play)

    def menu_length(self, play: GamePlay) -> int:
        return 4 if len(standing(play)) > 3 else 5

    def quiet_round(self, play: GamePlay) -> Step | None:
        return plans.quiet_round(play)

    def single_actions(self, play: GamePlay) -> list[Option]:
        you = play.player
        own = single_actions.options(play, you, lambda job: execution.CarryOut({you.id: job}))
        for option in own:
            if option.test:
                option.test += ", about"  # they may be hit before their turn comes
        return own + single_actions.orders(play)

    def typed(self, play: GamePlay, text: str) -> Option | None:
        refusals.refuse_action(play, play.player, text)
        refusals.refuse_plan(play, text, [plan.verb for plan in plans.open_plans(play)])
        return None

    def resolve(self, play: GamePlay) -> None:
        execution.resolve(play)

    def ending(self, play: GamePlay) -> Ending | None:
        fight = fight_of(play)
        if fight.fleeing:
            return "fled", "fled"
        if fight.round == fight_spec(play).limit and not (standing(play) or task_done(play)):
            return "cleared", "won"  # anyone who has been sent for would come too late
        routed = all(person.sheet.stage >= DOWN for person in play.squad())
        if routed and standing(play) and not task_done(play) and play.beat(fight.at).lost:
            return "routed", "lost"
        return None

    def finish(self, play: GamePlay, ending: Ending) -> list[Step]:
        ride, supplies = fight_of(play).ride, play.state.supplies
        if ending[0] == "cleared" and (task := fight_spec(play).task):
            play.emit(events.FinishedUnopposed(task.do, task.need))
        if ending[1] == "lost":
            play.emit(events.FightLost(routed=ending[0] == "routed"))
        if ride and ride.stage >= DOWN:
            play.player.sheet.missing.append(play.stats.enemies[ride.kind].name)
        for sheet in (person.sheet for person in play.people.values()):
            sheet.shaken = sheet.cover = sheet.running = sheet.flat = sheet.exposed = False
            sheet.stunned = 0
        supplies.pledges = [pledge for pledge in supplies.pledges if pledge.on in play.people]
        return [NewClone(person.id) for person in play.party() if not person.sheet.alive]


class RollInitiative(Step, frozen=True):
    """The side that is surprised starts Snafued, so round 1 is the other's."""

    def run(self, play: GamePlay) -> None:
        fight, start = fight_of(play), fight_spec(play).start
        for person in play.party():
            bonus = rating(play.stats, person.sheet, "agility")
            asked = f"initiative {bonus:+}, against everyone else's: the highest acts first"
            fight.initiative[person.id] = play.roll(1, 20, person.id, asked)[0] + bonus
            person.sheet.shaken = start == "ambush"
        for foe in fight.foes:
            foe.shaken = start == "drop"
        order = [(name_of(play, key), fight.initiative[key]) for key in in_order(play)]
        play.emit(events.FightBegan(start, order))


RULES = EmpireRules()
