"""What a person has to say, from who they are and what has happened."""

from solo.engine import acquaintance, menus
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.engine.step import Option
from solo.freeplay.asides import said
from solo.freeplay.events import Replied
from solo.story.mission import Beat

_GRIEF = {
    "loves": "loves",
    "saved": "saved",
    "owes": "saved",
    "hates": "hates",
    "betrayed": "hates",
}


def grief(play: AnyPlay, who: str, dead: str) -> str:
    """The occasion for what someone says of a death."""
    kind = _GRIEF.get(acquaintance.bond_with(play, who, dead) or "")
    return f"grief-{kind}" if kind else "grief"


def on_their_mind(play: AnyPlay, who: AnyPerson) -> Replied:
    """The most pressing thing that they have not yet said in this scene."""
    run = play.state.run
    if play.state.fight:
        return Replied(who.id, "in-fight")
    if play.state.world.tied(who.id, "hates", play.state.player):
        return Replied(who.id, "sulks")
    dead = [each for each in reversed(run.fallen) if acquaintance.knew(play, who.id, each)]
    dead.sort(key=lambda each: grief(play, who.id, each) == "grief")
    replies = [Replied(who.id, grief(play, who.id, d), play.people[d].name) for d in dead[:1]]
    if play.game.hurt(who):
        replies.append(Replied(who.id, "hurt"))
    if run.fought:
        replies.append(Replied(who.id, "after-fight"))
    return next((each for each in replies if said(each) not in run.said), Replied(who.id, "chat"))


def is_troubled(play: AnyPlay, who: AnyPerson) -> bool:
    """Whether they are hurt or bereaved, so that a kind word counts for something."""
    fallen = play.state.run.fallen
    return play.game.hurt(who) or any(acquaintance.knew(play, who.id, dead) for dead in fallen)


def of_person(play: AnyPlay, who: AnyPerson, other: str) -> Replied:
    world = play.state.world
    if other == who.id:
        return Replied(who.id, "self")
    bond = acquaintance.bond_with(play, who.id, other)
    if other == play.state.player:
        fond = "sulks" if bond in ("hates", "betrayed") else "of-you-fond"
        return Replied(who.id, fond if bond else "of-you")
    name = play.people[other].name if other in play.people else world.nodes[other].name
    if not acquaintance.knew(play, who.id, other):
        return Replied(who.id, "never-knew", name)
    if not world.nodes[other].dead:
        return Replied(who.id, bond or "neutral", name)
    lately = other in play.state.run.fallen or bond
    return Replied(who.id, grief(play, who.id, other) if lately else "remembers", name)


def favoured(play: AnyPlay, who: AnyPerson, options: list[Option]) -> Option | None:
    """The option that suits their temper. They know only what the menu shows and hints."""
    tables = (play.content.tables.get(f"{trait}.leans") for trait in who.traits)
    leaning = next((table.rows[0].text for table in tables if table), "careful")

    def appeal(option: Option) -> float:
        beat = play.beat(option.step.at) if isinstance(option.step, menus.Take) else Beat()
        odds = 1.0 if option.odds is None else option.odds
        delay = sum(tick.by for tick in beat.tick)
        if leaning == "bold":
            return bool(beat.fight) + (odds < 1) - abs(odds - 0.6)
        return odds - bool(beat.fight) - (delay if leaning == "quick" else 0)

    return max(options, key=appeal, default=None)
