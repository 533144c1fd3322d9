"""Everything that somebody in the squad could be told to do, and how much it is wanted."""

from collections.abc import Iterator

from solo.engine.step import Option, Step
from solo.games.brutal.checks import beats
from solo.games.brutal.events import Did
from solo.games.brutal.fight import actions, attacks, blast_tactics, blasts
from solo.games.brutal.fight.state import (
    Deed,
    Figure,
    GamePlay,
    Intent,
    fight_of,
    fight_spec,
    figure_of,
    in_sight,
    known_foes,
    mark,
    sheet_of,
    side,
)
from solo.games.brutal.schema import COMPLEXITY
from solo.games.brutal.sheet import ability, attack_adj, has, knows_kata
from solo.games.brutal.terrain import INCHES, Cell, inches
from solo.words import capital, slug

Ranked = tuple[float, Option]  # with how much a careful officer would want it


class Jobs:
    def __init__(self, play: GamePlay, asker: Figure, able: list[Figure]) -> None:
        self.play, self.asker, self.able = play, asker, able
        self.foes = known_foes(play)

    def job(
        self, who: Figure, intent: Intent, command: str, text: str, odds: float | None = None
    ) -> Option:
        name = "" if who.id == self.play.state.player else self.play.people[who.id].name
        label = f"{name}: {text}" if name else capital(text)
        return Option(
            command, label, Assign(who.id, intent), odds=odds, aliases=(command.split()[0],)
        )

    def all(self) -> Iterator[Ranked]:
        for who in self.able:
            # The player's own hands come first, when anyone would do.
            own = 0.05 if who is self.asker else 0.0
            for merit, option in (*self.weapons(who), *self.tech(who), *self.minds(who)):
                yield merit + (own if merit > 0 else 0.0), option

    def weapons(self, who: Figure) -> Iterator[Ranked]:
        play, sheet = self.play, sheet_of(self.play, who)
        seen, gun = in_sight(play, who, self.foes), attacks.automatic(play, who)
        for foe in seen if who is self.asker else ():
            if shot := attacks.best_shot(play, who, [foe]):
                odds = attacks.odds(play, who, *shot)
                option = self.job(
                    who,
                    Intent("shoot", foe.id),
                    f"shoot {foe.id}",
                    f"pick off {foe.name or 'the traitor'}",
                    odds,
                )
                option.test = (
                    f"{attacks.dice_for(play, who, *shot)}d vs {attacks.against(play, *shot)}d"
                )
                yield 0.7 + odds / 10, option
        if gun and (targets := attacks.pack(play, who, gun, seen)):
            adjs = zip(targets, attacks.shares(play, who, len(targets)), strict=True)
            hits = sum(attacks.odds(play, who, gun, target, adj) for target, adj in adjs)
            yield (
                1.5 + hits,
                self.job(who, Intent("spray"), "spray", f"spray the pack of {len(targets)}"),
            )
        close = [foe for foe in self.foes if inches(foe.cell, who.cell) <= 4 * INCHES]
        if gun and close:
            option = self.job(who, Intent("game-over"), "game-over", "Game Over Man")
            option.hint = "Hits all who come close, friends too, and empties the gun for good."
            yield (
                (6 if len(close) >= 3 and play.stats.weapons[gun].ranges[0] > INCHES else 0.4)
                + play.stats.weapons[gun].rating / 100,
                option,
            )
        if knows_kata(play.stats, sheet) and seen:
            yield 3.5, self.job(who, Intent("kata"), "kata", "gun-kata")
        for item in blast_tactics.rounds_of(play, who):
            yield from self.bursts(who, item)

    def bursts(self, who: Figure, item: str) -> Iterator[Ranked]:
        play, name = self.play, self.play.stats.item_name(item)
        if item.endswith("-mine"):
            yield (
                5.2 if not self.foes and not fight_spec(play).reach else 1.1,
                self.job(who, Intent("mine", item=item), "mine", f"lay {name} ahead"),
            )
            return
        places = {foe.cell: (foe.id, foe.name or "the traitor") for foe in self.foes}
        places |= {
            mark(play, k): (slug(n).removeprefix("the-"), n)
            for k, n in fight_spec(play).marks.items()
        }
        verb = "smoke" if item.startswith("smoke") else "grenade"
        for cell, (word, where) in places.items():
            aim = blasts.difficulty(play, who, item, cell)
            near = min(inches(each.cell, cell) for each in side(play, True))
            if aim and (verb == "smoke" or near > blasts.area_of(play, item)):
                known = any(foe.cell == cell for foe in self.foes)
                worth = blast_tactics.burst_worth(play, who, item, cell) if known else 0.0
                odds = beats(attack_adj(play.stats, sheet_of(play, who), True), aim[1])
                option = self.job(
                    who, Intent("lob", "", cell, item), f"{verb} {word}", f"{name} at {where}", odds
                )
                yield (
                    1 + 2.5 * worth if worth > 0.15 else 0.3 if verb == "smoke" and known else 0.0,
                    option,
                )

    def tech(self, who: Figure) -> Iterator[Ranked]:
        play, field, fight = self.play, fight_of(self.play), fight_spec(self.play)
        kit, support = sheet_of(play, who).kit, field.support
        wits = ability(play.stats, sheet_of(play, who), "in")

        def job(
            merit: float, deed: Deed, text: str, dice: int = COMPLEXITY, cell: Cell | None = None
        ) -> Ranked:
            odds = beats(wits, dice)
            busy = who.intent is not None
            return merit + odds / 10 if not busy else 0.0, self.job(
                who, Intent(deed, cell=cell), deed, text, odds
            )

        if "motion-sensor" in kit and field.sensed < field.round:
            yield job(1.3 if self.foes else 5.1, "sensor", "sweep with the motion sensor")
        if "apde" in kit:
            yield job(1 if fight.reach else 5.4, "apde", "set up the APDE", actions.APDE)
        for cell, item in field.mines:
            under = [each.ours for each in blasts.caught(play, cell, blasts.area_of(play, item))]
            yield job(
                5.5 if under and not any(under) else 0, "detonate", "fire a mine by wire", cell=cell
            )
        if "comm" not in kit:
            return
        if fight.shuttle and not field.shuttle:
            yield job(9, "shuttle", "call the shuttle")
        if support and support.stage == "falling":
            danger = blasts.endangers(play, support, True)
            yield job(7 if danger else 0.4, "cancel", "cancel the barrage")
            yield job(0.5, "adjust", "walk the barrage onto them")
        elif support and support.uses and support.stage != "cancelled" and self.foes:
            far = min(inches(foe.cell, each.cell) for foe in self.foes for each in side(play, True))
            text = f"call in {play.stats.support[support.kind].name} ({support.uses} left)"
            yield job(6.5 if far > blasts.reach_of(play, support) else 0.4, "support", text)

    def minds(self, who: Figure) -> Iterator[Ranked]:
        play, sheet = self.play, sheet_of(self.play, who)
        medic = has(play.stats, sheet, "medic")
        for friend in side(play, True):
            theirs, name = sheet_of(play, friend), play.people[friend.id].name
            if friend.routed:
                odds = beats(sheet.abilities["wp"] + (2 if medic else 0), COMPLEXITY)
                yield (
                    2 + odds,
                    self.job(
                        who,
                        Intent("rally", friend.id),
                        f"rally {slug(name)}",
                        f"rally {name}",
                        odds,
                    ),
                )
            if (
                theirs.hp < theirs.most_hp
                and (medic or "med-kit" in sheet.kit)
                and inches(who.cell, friend.cell) <= 2 * INCHES
            ):
                yield (
                    0.6 + medic,
                    self.job(
                        who, Intent("heal", friend.id), f"heal {slug(name)}", f"patch up {name}"
                    ),
                )
        talents = () if actions.damped(play, who.cell) else sheet.talents
        for talent in talents:
            if talent in ("oneness", "sense"):
                wanted = sheet.hp < sheet.most_hp if talent == "oneness" else not self.foes
                yield (
                    1.4 if wanted else 0.0,
                    self.job(
                        who,
                        Intent(talent),
                        talent,
                        "heal by psi" if talent == "oneness" else "sense the living",
                    ),
                )
                continue
            for foe in actions.in_psi_reach(who, in_sight(play, who, self.foes)):
                if (
                    actions.has_a_mind(play, foe)
                    if talent == "dominate"
                    else not has(play.stats, sheet_of(play, foe), "machine")
                ):
                    odds = beats(
                        sheet.abilities["wp"] + sheet.abilities.get("ps", 0),
                        sheet_of(play, foe).abilities["wp"],
                    )
                    yield (
                        1.2 + odds,
                        self.job(
                            who,
                            Intent(talent, foe.id),
                            f"{talent} {foe.id}",
                            f"{talent} {foe.name or 'the traitor'}",
                            odds,
                        ),
                    )


class Assign(Step, frozen=True):
    who: str
    intent: Intent

    def run(self, play: GamePlay) -> None:
        field, figure = fight_of(play), figure_of(play, self.who)
        assert figure
        # Nobody can do a job and run, so the rest slow to a fighting retreat.
        field.order = "go" if field.order == "run" else field.order
        if self.intent.deed == "game-over":
            attacks.game_over(play, figure)
        elif self.intent.deed == "kata":
            figure.stance = "kata"
            play.emit(Did(figure.id, "kata"))
        else:
            figure.intent = self.intent
