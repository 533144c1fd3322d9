"""A free-play fight with people who have no stat block, whom a random draw would replace."""

from solo.combat.rules import rules_of
from solo.engine.step import Option
from solo.freeplay.ideas import Weigh
from solo.listening import free_moves, ideas, rewordings
from solo.listening.idea_reader import IdeaReader
from solo.listening.lexicon import Words, noun_kind
from solo.listening.situation import Situation
from solo.listening.utterance import Utterance
from solo.words import times


def ask_which(here: Situation, said: Utterance, line: Words) -> Option | None:
    """Asks which kind of enemy "the three guards" are like, and keeps their number."""
    people = (each for each in line.telling if noun_kind(each) == "person")
    word = next((each for each in people if free_moves.count_of(line, each) > 1), "")
    armed = not line.opens_with("alone") and any(
        noun_kind(each) == "weapon" for each in line.telling
    )
    hostile = line.has("attacking") or line.has("ambushing") or armed
    if rules_of(here.play.game).acts_as_one:
        return None  # its fights are between ships, and a brawl is a roll
    if not (word and hostile) or free_moves.enemies_named(here, line):
        return None
    play, count = here.play, free_moves.count_of(line, word)
    kinds = rules_of(play.game).kinds(play.stats)
    offers = [
        rewordings.reworded(f"Fight {times(kinds[key].name, count)}", f"fight {key}:{count}")
        for key in play.game.enemy_kinds(play.stats)[: ideas.MOST_OFFERED]
    ]
    prompt = f"The game has no numbers for “{line.spelling(word)}”. Which are they most like?"
    return here.aside(Weigh(offers, IdeaReader(here, line, said).deed(), prompt))
