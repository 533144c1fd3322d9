"""Why an order in a fight fits none of the round's moves."""

from solo.combat import ground
from solo.listening import fight_moves, moves
from solo.listening.lexicon import Words, alike, of_class, words_of
from solo.listening.situation import Situation
from solo.words import slug


def reason(here: Situation, line: Words) -> str:
    """Empty if there is no plain reason, or if the line may well be one of the moves."""
    if any(fit.score > 0 for fit in moves.ranked(here, line)):
        return ""
    word = fight_moves.closed_move(here, line)
    return word and f"There is no “{word}” move this round."


def of_a_weapon(here: Situation, line: Words, to: str) -> str:
    """For a weapon that the line names and no move does."""
    play = here.play
    weapons = of_class("equipment") | of_class("flaming")
    theirs = (each for at, each in enumerate(line.stems) if "that" in line.words[:at][-2:])
    weapons -= words_of(" ".join(here.board())).grams
    named = [each for each in line.without(theirs).telling if each in weapons]
    if (
        not named
        or any(moves.accounts_for(here, each, named) for each in here.options)
        or _is_lit(here, line)
    ):
        return ""
    meant = {*named, *alike(named[0])}
    for person in sorted(play.party(), key=lambda person: person.id != to):
        for name in play.game.kit(play, person).values():
            if words_of(name).stems[-1] not in meant:
                continue
            if any(each.command == f"control {slug(person.name)}" for each in here.options):
                return (
                    f"{person.name} has the {name}, and uses it when the squad fires, if it suits."
                    f" `control {slug(person.name)}` leaves that to you."
                )
            return ""
    flaming = named[0] in of_class("flaming")
    return "Nobody has a flamer." if flaming else f"The squad has no {line.spelling(named[0])}."


def _is_lit(here: Situation, line: Words) -> bool:
    """'Torch the drums' is a use of the ground, and takes no flamer."""
    return any(
        {*words_of(each.name).telling} & line.grams for each in ground.free(here.play).values()
    )
