"""Moves that can be typed but are not on the menu, and the reasons for refusing others."""

import re

from solo.combat import ground
from solo.combat.menu import ChoosePlan
from solo.engine.step import Option
from solo.errors import SoloError
from solo.games.trader.fight import actions, plans, specials, stations, wording
from solo.games.trader.fight.drafts import Drafter
from solo.games.trader.fight.state import ACTION, GamePlay, Vessel, enemies, fight_of, is_fighter
from solo.games.trader.sheet import SYSTEMS
from solo.words import joined, slug

_PACES = {"snap": 2, "snap 2": 2, "snap 1": 1, "slow": 4, "slow 1": 4, "slow 2": 5, "slow 3": 6}
_ORDER = re.compile(r"(\S+)\s*(.*?)(?:\s*\b((?:snap|slow)(?:\s+\d+)?))?(\s*\bdodging)?")
_VERBS = {name: verb for verb in actions.VERBS for name in (verb, *wording.SYNONYMS.get(verb, ()))}
_NO_DODGE = "Nothing that is coming is worth a dodge, and no dodge shakes a missile."
_NOT_A_SYSTEM = "Only a system that is knocked out can be patched. `mend` takes off Chase Points."
_UNWANTED = {
    "ghost": "Nobody has a move for a ghost to spoil.",
    "sand": "Sand stops gunfire but not missiles, and no gunfire is declared.",
    "dump": "Only a ship that means to catch you, and has a move declared, will stop for cargo.",
    "burn": "Type `burn` alone: the engineer gives it to the pilot's best manoeuvre.",
}


def options(play: GamePlay) -> list[Option]:
    drafter, verbs = Drafter(play), actions.open_verbs(play)
    drafts = [drafter.draft(verb, foe) for foe in _by_size(play) for verb in verbs]
    found = [wording.option(play, draft, hinted=False) for draft in (*drafts, drafter.draft())]
    if not _station_refusal(play):
        for option in stations.duty_options(play, play.player):
            option.aside = True
            found.append(option)
    return found


def typed(play: GamePlay, text: str) -> Option | None:
    order = _ORDER.fullmatch(" ".join(text.casefold().split())[:200])
    if order is None:
        return None
    word, rest, pace, dodging = order[1], slug(order[2]), order[3], bool(order[4])
    if word in ("patch", "repair", "fix") and rest.removeprefix("the-") in ("ship", "hull", "her"):
        word = "mend"
    if word in _VERBS:
        return _action(play, _VERBS[word], rest, pace, dodging)
    if word == "ghost" and not specials.refusal(play, word):
        foe = _named(play, rest)
        if foe and fight_of(play).intents[foe.id].do != "wait":
            drafter = Drafter(play)
            ghost = drafter.special("ghost", foe.id, [foe.id])
            drafts = (drafter.draft(v, foe, special=ghost) for v in actions.open_verbs(play))
            return wording.option(play, max(drafts, key=lambda draft: draft.worth))
    if word == "mend" and not specials.refusal(play, word):
        # A replay looks the command up, and an engineer's own duty has the same one.
        named = (each for each in ChoosePlan().options(play) if each.command == word)
        return next(named, None) or wording.option(play, plans.mend(Drafter(play)))
    if word == "use":
        rest = _feature_key(play, rest)
        for plan in plans.open_plans(play):
            if plan.verb == word and (option := plan.option()).command == f"use {rest}":
                return option
    if reason := _refusal(play, word, rest):
        raise SoloError(reason)
    return None


def _feature_key(play: GamePlay, words: str) -> str:
    """A feature can also be called by its name on the board, or by part of that."""
    keys, words = fight_of(play).ground, words.removeprefix("the-")
    named = [key for key in keys if f"-{words}-" in f"-{slug(ground.feature(play, key).name)}-"]
    return named[0] if len(named) == 1 and words not in keys else words


def _by_size(play: GamePlay) -> list[Vessel]:
    return sorted(enemies(play), key=lambda foe: (is_fighter(play, foe), -foe.points))


def _named(play: GamePlay, words: str) -> Vessel | None:
    words = re.sub(r"^((on|at|from|the)-)+", "", words)
    for foe in _by_size(play):
        if not words or words in (foe.id, slug(foe.name), slug(foe.kind)):
            return foe
    for foe in fight_of(play).foes:
        if words in (foe.id, slug(foe.name)):
            raise SoloError(f"{foe.name} is already out of the chase.")
    return None


def _action(play: GamePlay, verb: str, rest: str, pace: str | None, dodging: bool) -> Option | None:
    if verb not in actions.open_verbs(play):
        raise SoloError("You must be near to ram. `close` comes first.")
    if pace and pace not in _PACES:
        raise SoloError("A snap shot takes 2 shots or 1, and going slow adds 1 to 3.")
    second = None
    if actions.VERBS[verb][1:] and (pair := re.fullmatch(r"(\w[0-9]+)-(\w[0-9]+)", rest)):
        foe, second = _named(play, pair[1]), _named(play, pair[2])
        if not (foe and second) or foe is second:
            raise SoloError("Name two ships that are here: the pilot's, and then the gunner's.")
    else:
        foe = _named(play, rest)
    if foe is None and (pace or dodging or re.fullmatch(r"[a-z][0-9]+", rest)):
        here = joined([each.id for each in enemies(play)][:8])
        raise SoloError(f"No ship here is called '{rest[:40]}'. On the plot: {here}.")
    if foe is None:
        return None
    drafter = Drafter(play)
    if dodging and not any(attack.dodged for attack in drafter.theirs(True, drafter.in_cover)):
        raise SoloError(_NO_DODGE)
    draft = drafter.draft(verb, foe, _PACES[pace] if pace else ACTION, dodging, second=second)
    option = wording.option(play, draft)
    words = (verb, foe.id, second.id if second else "", pace, "dodging" if dodging else "")
    option.command = " ".join(filter(None, words))
    return option


def _station_refusal(play: GamePlay) -> str:
    chase = fight_of(play)
    if chase.posted:
        return "You have worked your station once this round."
    if chase.shots.get(play.state.player, 0) <= 0:
        return "You have no shots left in this sequence."
    return ""


def _duty_refusal(play: GamePlay, word: str) -> str:
    station = stations.DUTIES[word].station
    if play.player.sheet.station != station:
        return (
            f"That is the {station} station's. Take it with `station {station}`, or use `control`."
        )
    if word in stations.open_duties(play, play.player):
        return _station_refusal(play) or "That +2 is already waiting, and they do not stack."
    return specials.refusal(play, "mend")


def _ground_refusal(play: GamePlay, words: str) -> str:
    chase, free = fight_of(play), ground.free(play)
    if chase.ground.get(words) == "held" or (words in free and free[words].use == "cover"):
        return "You are in cover already."
    if words in free:
        return specials.drive_refusal(play) or "Nobody has a move for that to spoil."
    if not free:
        return "There is nothing left here to use."
    if any(key.startswith(words) for key in free):
        return ""  # short for one of them
    return f"You can {joined([f'`use {key}`' for key in free], 'or')}."


def _refusal(play: GamePlay, word: str, rest: str) -> str:
    if word in specials.ONCE:
        return specials.refusal(play, word) or _UNWANTED[word]
    if word in stations.DUTIES:
        return _duty_refusal(play, word)
    match word:
        case "use":
            return _ground_refusal(play, rest)
        case "patch":
            name = rest.removeprefix("the-")
            if name in play.state.supplies.broken:
                return specials.refusal(play, word)
            known = f"The {name} {'are' if name == 'sensors' else 'is'} working."
            return known if name in SYSTEMS else _NOT_A_SYSTEM
        case "mend":
            return specials.refusal(play, word)
        case "parley":
            return specials.parley_refusal(play)
        case "dodge" if not rest:
            return _NO_DODGE
        case "yield" | "surrender":
            return (
                "" if play.beat(fight_of(play).at).fled else "There is no heaving to in this one."
            )
    return ""
