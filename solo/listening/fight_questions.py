"""Questions in a fight, answered from the board and the plans."""

from collections import Counter

from solo.combat import rounds
from solo.combat.rules import rules_of
from solo.combat.state import spec_of, state_of
from solo.listening import fight_targets, looking, moves
from solo.listening.lexicon import Words, alike, of_class, words_of
from solo.listening.situation import Meaning, Situation, known
from solo.narration import fights
from solo.narration.lines import Line, system
from solo.words import times


def of_the_fight(here: Situation, line: Words) -> Meaning | None:
    """A question that the fight's own numbers answer."""
    play, rules = here.play, rules_of(here.play.game)
    if line.has("supposing") and (found := looking.of_a_plan(here, line)):
        return found
    if line.has("health") and line.opens_with("how-or-is"):
        aimed = fight_targets.targets(here, line) or list(rules.enemies(play))[:1]
        if aimed and line.written.isdisjoint({"we", "i"}):
            return "sheet", aimed[0]
    if line.has("rounds") or line.has("timing") or line.has("winning"):
        return known(_of_the_aim(here))
    if line.has("outlook"):
        return _board(here)
    if not (line.has("numbers") or (line.has("enemies") and line.opens_with("asking"))):
        return None
    kinds = rules.kinds(play.stats)
    counts = Counter(kinds[kind].name for kind in rules.enemies(play).values())
    now = ", ".join(times(name, count) for name, count in counts.items()) or "none"
    coming = fights.arrivals(play, rounds.due_next(play)) or "none that you can see"
    return known(f"Enemies here: {now}. Next round: {coming}. `sheet` describes any of them.")


def _of_the_aim(here: Situation) -> str:
    spec, now = spec_of(here.play), state_of(here.play).round
    aim = f"{here.caption(spec.aim)}. " if spec.aim else ""
    if spec.limit:
        end = f"If it is not won by the end of round {spec.limit}, it is lost."
    elif spec.hold:
        end = f"Last to the end of round {spec.hold}, and it is won."
    else:
        end = "There is no limit."
    return f"{aim}This is round {now}. {end}"


def _board(here: Situation) -> list[Line]:
    return [system("This is how things stand."), *map(system, here.board())]


def otherwise(here: Situation, line: Words, asked: Words) -> Meaning:
    """The board has all that can be known in a fight, and the oracle must not contradict it."""
    enemies = list(rules_of(here.play.game).enemies(here.play))
    of_them = not {"they", "it", "thing", "things"}.isdisjoint(line.words[:4])
    described = of_them and enemies and not line.opens_with("how-or-where")
    return _by_its_words(here, asked) or (("sheet", enemies[0]) if described else _board(here))


def _by_its_words(here: Situation, asked: Words) -> Meaning | None:
    """An enemy's sheet, a plan, the board's rows or a rule, whichever has the question's words."""
    if aimed := fight_targets.targets(here, asked):
        return "sheet", aimed[0]
    if found := looking.of_the_ground(here, asked):
        return found
    wanted = set(asked.telling) - of_class("enemies")
    meant = wanted.union(*map(alike, wanted))
    if rows := [row for row in here.board() if words_of(row).grams & meant]:
        return [system(row.strip(), lead="Known") for row in rows]
    if moves.fits(here, asked, here.listed):
        return looking.of_a_plan(here, asked)
    topics = here.play.content.topics.items()
    titled = (key for key, topic in topics if wanted & {*words_of(topic.title).telling})
    return next((("rules", key) for key in titled), None)
