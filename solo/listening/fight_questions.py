"""Questions in a fight, answered from the board and the plans."""

import re
from collections import Counter

from solo.combat import rounds
from solo.combat.rules import rules_of
from solo.combat.state import spec_of, state_of
from solo.freeplay.ideas import Weigh
from solo.listening import fight_targets, looking, moves, recall, rewordings, terms
from solo.listening.lexicon import Words, of_class, question_words, words_of
from solo.listening.situation import Meaning, Situation, known
from solo.narration import fights
from solo.narration.lines import Line, system
from solo.words import times

_CHANCE = re.compile(r"(\d+)%( fatal)?")


def of_the_fight(here: Situation, line: Words) -> Meaning | None:
    """A question that the fight's own numbers answer."""
    play, rules = here.play, rules_of(here.play.game)
    aimed = fight_targets.targets(here, line)
    general = line.without(fight_targets.words_for_enemies(here))
    reasoning = line.opens_with("why") or line.has("supposing") or line.has("weak-spot")
    if reasoning and (how := terms.how_to(here, general, loosely=True)):
        return [system(how, lead="Rule")]
    threatened = line.has("supposing") and not line.says("ours-first")
    if threatened and (term := terms.mentioned(here, line)):
        return [*_as_known(_rows_of(here, aimed)), system(term, lead="Rule")]
    if line.has("supposing") and line.has("failing"):
        return known(_of_the_aim(here))
    if line.has("supposing") and (found := looking.of_a_plan(here, line)):
        return found
    if line.has("saving") and (people := here.who.people(line)):
        return _ways_to_save(here, here.who.name(people[0][1]))
    if line.has("reach") and not aimed:
        weapon = terms.mentioned(here, line.without(of_class("distance") | of_class("reach")))
        return [
            system(
                weapon or "A weapon that is out of range is left out of the plans.", lead="Rule"
            ),
            *_as_known(_rows_of(here, [])),
        ]
    if line.has("weak-spot"):
        return _of_their_kind(here, aimed)
    if line.has("worst-threat"):
        return _worst_threat(here)
    by_pronoun = line.says("them") and not {*line.telling} - of_class("distance") - of_class(
        "health"
    ) - of_class("vague")
    if (
        line.has("of-the-past")
        and not aimed
        and (told := recall.lately(here, line.without(question_words())))
    ):
        return known(told)
    of_them = aimed or line.has("enemies") or by_pronoun
    if of_them and (line.has("distance") or line.says("intending")):
        return _as_known(_rows_of(here, aimed))
    faring = line.has("health") and line.opens_with("how-or-is") and not here.who.people(line)
    if of_them and faring:
        return _as_known(_rows_of(here, aimed))
    if line.says("outlook"):
        return _board(here)
    if line.has("rounds") or line.has("timing") or line.has("winning"):
        how = terms.how_to(here, line) if line.has("winning") else ""
        return [*known(_of_the_aim(here)), *([system(how, lead="Rule")] if how else [])]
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


def _rows_of(here: Situation, enemies: list[str]) -> list[str]:
    """The board's rows for these enemies, or for all of them."""
    wanted = set(enemies or rules_of(here.play.game).enemies(here.play))
    return [row.strip() for row in here.board() if wanted.intersection(words_of(row).words[:12])]


def threats_to(here: Situation, name: str) -> list[str]:
    return [row for row in _rows_of(here, []) if name in row]


def _ways_to_save(here: Situation, name: str) -> Meaning:
    """Each plan says whom it leaves in danger, so the plans are the answer."""
    if not (threats := threats_to(here, name)):
        return known(f"Nothing on the board is aimed at {name} by name this round.")
    return [*_as_known(threats), *looking.of_every_option(here)]


def _as_known(rows: list[str]) -> list[Line]:
    return [system(row, lead="Known") for row in rows] or known("No enemy is in sight.")


def _worst_threat(here: Situation) -> list[Line]:
    def danger(row: str) -> tuple[bool, int, bool]:
        chances = [(bool(fatal), int(chance)) for chance, fatal in _CHANCE.findall(row)]
        return *max(chances, default=(False, 0)), "will " in row

    rows = _rows_of(here, [])
    worst = max(map(danger, rows), default=None)
    return _as_known([f"Worst this round: {row}" for row in rows if danger(row) == worst][:2])


def _of_their_kind(here: Situation, aimed: list[str]) -> Meaning:
    play, rules = here.play, rules_of(here.play.game)
    enemies, kinds = rules.enemies(play), rules.kinds(play.stats)
    present = dict.fromkeys(enemies[each] for each in aimed or enemies)
    about = [f"{kinds[key].name}: {kinds[key].about}" for key in present if kinds[key].about]
    opening = "No aim does better than the odds that the plans show. This much is known:"
    return [system(opening), *(system(each, lead="Known") for each in about)]


def _board(here: Situation) -> list[Line]:
    return [system("This is how things stand."), *map(system, here.board())]


def otherwise(here: Situation, line: Words, asked: Words) -> Meaning:
    """The board has all that can be known in a fight, and the oracle must not contradict it."""
    enemies = list(rules_of(here.play.game).enemies(here.play))
    if how := terms.how_to(here, line.without(fight_targets.words_for_enemies(here)), True):
        return [system(how, lead="Rule")]
    if found := _by_its_words(here, line, asked if asked.telling else Words(here.typed)):
        return found
    of_them = not {"they", "it", "thing", "things"}.isdisjoint(line.words[:4])
    if of_them and enemies and line.opens_with("what"):
        return "sheet", enemies[0]
    if line.has("health") or line.has("condition") or line.has("limbs"):
        return _board(here)
    if not (here.open and asked.telling):
        return _board(here)
    offers = [
        rewordings.reworded("What they are about to do", "what are they about to do?"),
        *(rewordings.reworded("What is known of them", f"sheet {each}") for each in enemies[:1]),
        rewordings.reworded("How your own side stands", "squad"),
        rewordings.reworded("How this fight is won", "how do we win?"),
    ]
    prompt = "There is no telling that in the thick of it. Would one of these help?"
    return here.aside(Weigh(offers, prompt=prompt))


def _by_its_words(here: Situation, line: Words, asked: Words) -> Meaning | None:
    """An enemy's sheet, a plan, the board's rows or a rule, whichever has the question's words."""
    if line.opens_with("why") and here.who.people(asked):
        return "why", ""
    if aimed := fight_targets.targets(here, asked):
        return "sheet", aimed[0]
    if here.thing(asked) and not here.who.people(asked):
        return looking.examine(here, asked)
    if found := looking.of_the_ground(here, asked, described=not line.has("using-it")):
        return found
    wanted = set(asked.telling) - of_class("enemies")
    if rows := [row.strip() for row in here.board() if words_of(row).grams & wanted]:
        return _as_known(rows)
    if people := here.who.people(asked):
        person = here.play.people.get(people[0][1])
        if person and person.standing == "away":
            return _as_known(_rows_of(here, []))
        return known(here.who.standing(people[0][1]))
    if moves.fits(here, asked, here.listed):
        return looking.of_a_plan(here, asked)
    if told := recall.lately(here, asked):
        return known(told)
    return [system(term, lead="Rule")] if (term := terms.mentioned(here, asked)) else None
