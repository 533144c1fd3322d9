"""Every percentage on a menu, held against what is then rolled."""

import os
import random
from collections import defaultdict
from itertools import takewhile
from math import sqrt

import pytest
from helpers import bundled

from solo.bots.careful import careful
from solo.engine import codec, turns
from solo.engine.events import FightEnded, Resolved
from solo.engine.play import Play
from solo.games import GAMES
from solo.library.builder import campaign_of

EFFORT = int(os.environ.get("FUZZ", 1))  # bench/faults.py runs this for much longer
OPTIONS_OF_A_KIND = 4 * EFFORT
TRIES = 16
ROUGH = 0.12  # how far out a figure that says "about" may be


def positions(game_id, whim):
    """Decisions from play that is mostly careful, in each of the game's written missions."""
    for name in list(campaign_of(game_id).missions) * EFFORT + [campaign_of(game_id).start]:
        play = turns.begin(bundled(name), str(whim.random()))
        while decision := turns.pending(play.state):
            yield play
            listed = [option for option in decision.options(play) if option.listed]
            turns.choose(play, whim.choice(listed) if whim.random() < 0.3 else careful(play))


def came_true(play, option, seed):
    """With other dice, and no points spent afterwards. None if the option does not say."""
    trial = Play(play.content, codec.copy(play.game, play.state))
    trial.state.seed = trial.dice.seed = seed
    trial.state.spending = "never"
    if trial.game.id == "empire":  # its odds leave out a saboteur, whom they would give away
        trial.state.supplies.done.append("sabotage")
    turns.choose(trial, option)
    # A typed action may say nothing of itself, and the next scene's roll is not its result.
    own = takewhile(lambda each: option.listed or not isinstance(each, FightEnded), trial.events)
    return next((event.passed for event in own if isinstance(event, Resolved)), None)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_percentage_shown_is_the_chance_of_what_is_rolled(game_id):
    whim, trials = random.Random(game_id), defaultdict(list)
    for play in positions(game_id, whim):
        decision = turns.pending(play.state)
        for option in (each for each in decision.options(play) if each.odds is not None):
            verb = option.command.split()[0] if play.state.fight else ""
            kind = (type(decision).__name__, verb, "about" in (option.test or "").split(", "))
            room = OPTIONS_OF_A_KIND * (1 if verb else 8) - len(trials[kind])
            if room > 0 and whim.random() < 0.4:
                results = [came_true(play, option, str(whim.random())) for _ in range(TRIES)]
                assert not (option.listed and results.count(None) == TRIES), option
                if results := [result for result in results if result is not None]:
                    trials[kind].append((option, len(results), sum(results)))
    assert sum(bool(verb and found) for (_, verb, _), found in trials.items()) >= 4
    for (_, _, rough), found in trials.items():
        for sample in (found, *([each] for each in found)):
            expected = sum(tries * option.odds for option, tries, _ in sample)
            spread = sqrt(sum(tries * o.odds * (1 - o.odds) for o, tries, _ in sample))
            slack = 1 + (ROUGH * sum(tries for _, tries, _ in sample) if rough else 0)
            happened = sum(passed for _, _, passed in sample)
            assert abs(happened - expected) <= 3.5 * spread + slack, (happened, expected, sample)
