"""The moments at which a game is saved to be kept. Each plays a new session up to its moment."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field

from helpers import send

from solo.games import GAMES
from solo.gm import starter
from solo.library.paths import home
from solo.terminal import launch

NOTE = "Zoë owes me €40."

OWN_MISSION = """\
title: The Café Job
game: {game}
clocks: {{heat: {{name: Heat, size: 4}}}}
tables: {{special: [the soup, the other soup]}}
scenes:
  door:
    title: The door
    text: The board says {{special}}, at €5.
    options:
      - {{do: Go in, set: hungry, tick: heat, to: counter}}
      - {{do: Walk on, to: street}}
  counter:
    title: The counter
    text: Nobody is serving.
    options:
      - {{do: Ring the bell, when: hungry, to: fed}}
      - {{do: Leave, to: street}}
  fed: {{title: Fed, text: "They bring {{special}}.", ending: success}}
  street: {{title: The street, ending: failure}}
"""

GALLEY = """\
title: The Last Bun
game: {game}
cast: {{cook: {{}}}}
scenes:
  galley:
    title: The galley
    options:
      - {{do: Take it, fight: {{brawl: {{against: cook}}}}, to: bunk}}
      - {{do: Try the stew, kill: you, to: bunk}}
  bunk: {{title: Your bunk, ending: success}}
"""


@dataclass
class Moment:
    play: Callable
    games: tuple = tuple(GAMES)
    start_options: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)  # in the player's folder
    mission: str = ""
    target: str = ""


def until(reached, then=f"note {NOTE}"):
    def play(game):
        while not reached(game.now):
            send(game, "auto")
            assert game.now.number < 2000
        send(game, then)

    return play


def commands(*typed):
    return lambda game: send(game, *typed, f"note {NOTE}")


def late(now):
    run = now.state.run
    return now.state.campaign.count >= 5 and len(run.route) > 3 and not run.ending


def asked_in_a_fight(now):
    return now.state.fight and not now.decision.settled and now.decision.idea != "death"


def in_camp(now):
    return now.state.run.ending and now.decision.idea != "campaign"


def in_the_finale(now):
    run = now.state.run
    return run.mission == now.content.campaign.finale and len(run.route) > 2


def waiting_at(tag):
    return lambda now: getattr(now.decision, "tag", "") == tag


def an_idea_unanswered(game):
    send(game, "auto", f"note {NOTE}", "try to rig up something clever")
    assert game.now.decision.idea == "idea"


FREE = ("thread Find the cable", "person Odile, who sold us the map", "clock Storm 4", "tick storm")
BRANCHES = ("auto 6", "note A way not kept", "rewind 2", "2", "note The way kept", "auto 2")
OVERRIDES = {
    "tables/replace/surnames.txt": "\n".join(f"{letter}ørsted" for letter in "BCDFGHJKLMNPRSTVW"),
    "tables/extend/complications.yaml": "setbacks: [{text: A goose has got in., edge: -1}]",
}
PACK = {f"packs/tuning/{name}": text for name, text in starter.pack("troopers").items()}

MOMENTS = {
    "mid-scene": Moment(until(lambda now: now.number > 2 and now.decision.idea == "menu")),
    "mid-fight": Moment(until(lambda now: now.state.fight and now.state.fight.round > 1)),
    "mid-roll": Moment(
        until(lambda now: now.decision.takes_text), start_options={"own_dice": True}
    ),
    "mid-attack": Moment(until(asked_in_a_fight), start_options={"own_dice": True}),
    "after-undo": Moment(until(lambda now: now.number == 6, then="undo")),
    "in-camp": Moment(until(in_camp)),
    "between-missions": Moment(until(lambda now: now.decision.idea == "campaign")),
    "late-campaign": Moment(until(late)),
    "creation": Moment(commands("auto 2"), start_options={"create": True}),
    "free-play": Moment(commands(*FREE, "scene"), start_options={"free": True}),
    "branches": Moment(commands(*BRANCHES), ("troopers", "trader")),
    "overrides": Moment(commands("auto 4"), ("troopers",), {"overriding": True}, OVERRIDES),
    "own-mission": Moment(commands("1"), ("empire",), mission=OWN_MISSION),
    "succession": Moment(commands("2"), ("troopers",), mission=GALLEY),
    "brawl": Moment(commands("1"), ("troopers",), mission=GALLEY),
    "shop": Moment(until(lambda now: now.decision.idea == "camp"), ("troopers",)),
    "pack": Moment(commands("1"), ("troopers",), files=PACK, target="tuning"),
    "finished": Moment(commands("auto 300"), ("troopers",), files=PACK, target="tuning"),
    "idea": Moment(an_idea_unanswered, ("troopers",)),
    "finale": Moment(until(in_the_finale), ("trader",)),
    "epilogue": Moment(until(waiting_at("pause")), ("trader",)),
    "farewell": Moment(until(waiting_at("farewell")), ("trader",)),
    "debrief": Moment(until(lambda now: now.decision.idea == "debrief"), ("empire",)),
}


def save_moment(name, game, path):
    moment, files = MOMENTS[name], dict(MOMENTS[name].files)
    if moment.mission:
        files["missions/cafe-job.yaml"] = moment.mission.format(game=game)
    for place, text in files.items():
        (home() / place).parent.mkdir(parents=True, exist_ok=True)
        (home() / place).write_text(text, "utf-8")
    target = "cafe-job" if moment.mission else moment.target or game
    with closing(launch.start(target, "kept", path, **moment.start_options)) as session:
        moment.play(session)
