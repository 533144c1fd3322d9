"""`examine`, and picking things up and putting them down."""

import re

from solo.combat import ground
from solo.combat.rules import rules_of
from solo.engine import acquaintance
from solo.engine.step import Option, Step
from solo.errors import SoloError
from solo.freeplay import asides, oracle
from solo.freeplay.events import Noted
from solo.listening import fight_targets, moves
from solo.listening.lexicon import Words, as_written, noun_kind, of_class, stem, words_of
from solo.listening.naming import head_words
from solo.listening.situation import Meaning, Situation, known
from solo.narration.lines import Line, system
from solo.story.mission import Entry
from solo.words import capital, joined, percent, slug, with_article
from solo.world.graph import MOST

_AFTERTHOUGHT = re.compile(r"(?i)(?<=\w) (?:before|while|in case|for a moment|to see) ")
_WORTH_POINTING_TO = 0.5  # the fit at which a look mentions an option


def examine(here: Situation, line: Words) -> Meaning:
    first = Words(_AFTERTHOUGHT.split(line.text)[0])
    play, wanted = here.play, first.without(of_class("looking") | of_class("vague"))
    if not set(wanted.telling) - of_class("surroundings"):
        if as_written("myself") & {*line.words}:
            return "sheet", ""
        return around(here) if here.free else ("look", "")
    if play.state.fight and (aimed := fight_targets.targets(here, wanted)):
        return "sheet", aimed[0]
    named = here.who.people(wanted, by_title=False)
    if "my" in line.words and carried(here, wanted) and not here.thing(wanted):
        return "sheet", ""
    hinted = _is_only_in_an_option(here, wanted)
    pictured = "of" in line.words and here.thing(Words(line.text.partition(" of ")[0]))
    if (pictured or not (named or hinted)) and (name := pictured or here.thing(wanted)):
        return _written(here, wanted, name)
    owned = re.search(r"\w['’]s \w", line.text)  # "Reyes's room" is not Reyes
    if owned and (name := here.thing(wanted.without(word for word, _ in named))):
        return _written(here, wanted, name)
    if owned and named and wanted.has("limbs"):
        return known(here.who.standing(named[0][1]))
    on_them = wanted.without(word for word, _ in named).telling if named else []
    if on_them and (found := here.mention(on_them)) and found[1] == on_them[-1]:
        return _shown(here, wanted, asides.Tell(Noted(found[0], "examine.any")))
    if not owned and (people := named or here.who.people(wanted)):
        return "who", here.who.name(people[0][1])
    if key := here.held(wanted):
        node = play.state.world.nodes[f"thing:{key}"]
        if here.free and line.has("reading"):
            return _made_up(here, "free.clue", f"read-{key}")
        return [system(f"{capital(node.name)}. You came by it at {node.about}.", lead="Have")]
    if play.state.fight and (feature := of_the_ground(here, wanted, described=True)):
        return feature
    if (
        here.free
        and not line.has("watching")
        and not any(noun_kind(each) == "person" for each in wanted.telling)
    ):
        scene = slug(acquaintance.where(play))
        return _made_up(here, "free.sight", f"look-{wanted.telling[-1]}-{scene}")
    if here.free:
        return here.aside(
            oracle.MakeUp("inspiration", slug(here.typed)[:80], capital(here.typed[:80]))
        )
    if not hinted and (found := here.mention(wanted.telling)):
        kind = f"examine.{noun_kind(found[1])}"
        table = kind if kind in play.content.tables else "examine.any"
        return _shown(here, wanted, asides.Tell(Noted(found[0], table)))
    return _unwritten(here, wanted)


def _is_only_in_an_option(here: Situation, wanted: Words) -> bool:
    """'The speeder's glovebox' is not the speeder, if an option's hint tells of a glovebox."""
    head = wanted.telling[-1]
    thing = asides.things(here.play).get(here.thing(wanted))
    described = thing and head in words_of(" ".join(each.text for each in thing.text)).grams
    if here.free or described or here.mention([head]) or head in stem(here.thing(wanted)):
        return False
    return any(head in words_of(here.worded(each)[1] or "").grams for each in here.listed)


def around(here: Situation) -> Meaning:
    """In free play, a look round the scene shows one thing more."""
    return _made_up(here, "free.detail", f"look-round-{slug(acquaintance.where(here.play))}")


def pointer(here: Situation, line: Words) -> list[Step]:
    """A reminder of the options that bear on what was looked at or talked about."""
    fitting = [] if here.free else moves.fits(here, line, here.listed)
    bearing = [fit.option for fit in fitting[:2] if fit.score >= _WORTH_POINTING_TO]
    labels = " · ".join(f"{here.listed.index(each) + 1} {here.worded(each)[0]}" for each in bearing)
    return [asides.Tell(Noted(labels, lead="Could"))] if labels else []


def _shown(here: Situation, wanted: Words, *steps: Step) -> Meaning:
    if not (here.open or here.at_leisure):
        raise SoloError("Answer this first, and then you can look about.")
    return here.aside(*steps, *pointer(here, wanted))


def _written(here: Situation, wanted: Words, name: str) -> Meaning:
    """If the thing's text leaves out the noun that was typed, the scene's words come first."""
    text = words_of(" ".join((name, *(each.text for each in asides.things(here.play)[name].text))))
    found = None if text.grams & {*wanted.telling} else here.mention(wanted.telling)
    return _shown(
        here, wanted, *([asides.Tell(Noted(found[0]))] if found else []), asides.Examine(name)
    )


def of_the_ground(here: Situation, wanted: Words, described: bool = False) -> Meaning | None:
    """What a feature is good for. With `described`, that comes before whether it can be used."""
    for key, feature in ground.free(here.play).items():
        if not {stem(key), *head_words(feature.name)} & {*wanted.telling}:
            continue
        what = "There is no time to look closer, but you can see a use for it. "
        opening = what if described else ""
        try:
            plan = _plan_for(here, key)
        except SoloError as refusal:
            use = f"You could {feature.do}, but not now. " if feature.do else ""
            return [system(f"{opening}{use}{refusal}")]
        odds = f" {capital(plan.test)}: {percent(plan.odds)}." if plan.test and plan.odds else ""
        return [system(f"{opening}{plan.label}.{odds} {plan.hint or ''}".strip())]
    return None


def _plan_for(here: Situation, feature: str) -> Option:
    command = f"use {feature}"
    plan = next((each for each in here.options if each.command == command), None)
    if plan := plan or (here.decision.typed(here.play, command) if here.decision else None):
        return plan
    raise SoloError("It would do nothing this round.")


def of_a_plan(here: Situation, line: Words) -> Meaning | None:
    """What the option that a line asks about would do."""
    if here.play.state.fight and (feature := of_the_ground(here, line)):
        return feature
    fitting = moves.fits(here, line, here.listed)
    if not fitting or (here.play.state.fight and not fitting[0].covers_most):
        return None
    return [system(f"This much you can judge. {_outlined(here, fitting[0].option)}")]


def of_every_option(here: Situation) -> list[Line]:
    outlines = (system(_outlined(here, option)) for option in here.listed)
    return [system("This much you can judge."), *outlines]


def _outlined(here: Situation, option: Option) -> str:
    label, hint = here.worded(option)
    odds = [option.test or "", "" if option.odds is None else percent(option.odds)]
    chance = f" ({', '.join(filter(None, odds))})" if any(odds) else ""
    return f"{here.listed.index(option) + 1}: {label}{chance}. {hint or ''}".strip()


def _made_up(here: Situation, table: str, key: str) -> Meaning:
    """A look in free play, which shows the same thing if it is taken again."""
    if seen := oracle.answer_to(here.play, key[:80], "sight"):
        return [system(seen.about)]
    return here.aside(oracle.MakeUp(table, key[:80], capital(here.typed[:80])))


def _unwritten(here: Situation, wanted: Words) -> Meaning:
    """A noun that the scene's prose does not have."""
    play = here.play
    for option in (fit.option for fit in moves.fits(here, wanted, here.listed)[:1]):
        label, hint = here.worded(option)
        return [
            system(f"You can tell only this from here. {label}: {hint or 'it is open to you.'}")
        ]
    for key, kind in rules_of(play.game).kinds(play.stats).items():
        if stem(slug(kind.name)) in wanted.grams:
            return "sheet", key
    if carried(here, wanted) or wanted.has("belongings"):
        return "sheet", ""
    if wanted.has("anyone"):
        return "squad", ""
    if noun_kind(wanted.telling[-1]) == "ground" and "examine.ground" in play.content.tables:
        return _shown(here, wanted, asides.Tell(Noted("", "examine.ground")))
    sights = [name.replace("-", " ") for name in asides.things(play)][:6]
    worth = f" Worth a look: {joined(sights)}." if sights else " `look` gives the scene again."
    return [system(f"Nothing about that stands out here.{worth}")]


def carried(here: Situation, line: Words) -> str:
    """The name of a piece of the squad's gear that the line names, and who has it."""
    play = here.play
    for person in (play.player, *play.party()):
        for key, name in play.game.kit(play, person).items():
            if {stem(key), *words_of(name).stems[-1:]} & line.grams:
                holder = "you carry" if person is play.player else f"{person.name} carries"
                return f"{name}, which {holder}"
    return ""


def pick_up(here: Situation, line: Words) -> Meaning | None:
    """None if the line names nothing that could simply be picked up."""
    play, wanted = here.play, line.without(of_class("carrying") | {stem("pick")})
    if not wanted.telling:
        return None
    if key := here.held(wanted):
        raise SoloError(f"You already have {play.state.world.nodes[f'thing:{key}'].name}.")
    if len(play.state.world.of_squad("holds")) >= MOST["thing"]:
        raise SoloError(f"You are carrying {MOST['thing']} things, which is the limit. Drop one.")
    thing = asides.things(play).get(name := here.thing(wanted))
    seen = [asides.Examine(name)] if thing and line.has("looking") else []
    if thing and thing.carry and {stem(name), *words_of(thing.carry).telling} & wanted.grams:
        if f"took {Entry(thing.carry).key}" in play.state.run.used:
            raise SoloError("You have had that already, and it has gone.")
        name = acquaintance.plain(play, thing.carry)
        return here.aside(*seen, asides.PickUp(name, Entry(thing.carry).key))
    noun = noun_phrase(line)
    if not can_be_carried(here, noun) or _does_more(line) or line.says("not-taking"):
        return None
    head = words_of(noun).stems[-1:]
    at_hand = (
        here.mention(head)
        or thing
        or line.opens_with("pocketing")
        or here.who.people(Words(noun), by_title=False)
    )
    # "Take cover" and "keep watch" pick nothing up, and "take the lead" may not.
    before = line.words[: line.stems.index(words_of(noun).stems[0])][-1:]
    a_thing = not line.starts("taking") or [stem(word) for word in before] != line.content[:1]
    plainly = not line.starts("taking") or " " in noun or head[0] in of_class("portable")
    small = head[0] in of_class("portable") or (line.starts("pocketing") and here.mention(head))
    if a_thing and ((here.free and plainly) or (small and at_hand)):
        owner = next((key for word, key in here.who.people(Words(noun), by_title=False)), "")
        if owner:
            return here.aside(asides.PickUp(f"{here.who.name(owner)}'s {noun.partition(' ')[2]}"))
        return here.aside(*seen, asides.PickUp(as_a_belonging(noun)))
    return None


def can_be_carried(here: Situation, noun: str) -> bool:
    head = "".join(words_of(noun).stems[-1:])
    lists = ("light", "huge", "intangible", "vague", "places")
    if not head or head in here.who.names or any(head in of_class(each) for each in lists):
        return False
    return noun_kind(head) not in ("person", "sky", "body", "vehicle")


def as_a_belonging(noun: str) -> str:
    plural = noun.endswith("s") and not noun.endswith("ss")
    return f"some {noun}" if plural else with_article(noun)


def contents(here: Situation) -> oracle.MakeUp:
    """What is in the scene's container, in free play."""
    key = f"contents {slug(acquaintance.where(here.play))}"[:80]
    return oracle.MakeUp("made-up.contents", key, "What is inside?")


def _does_more(line: Words) -> bool:
    """In "grab the bag and dig our heels in", getting a bag is not the point."""
    after = Words(line.text.partition(" and ")[2])
    return bool(after.telling) and not (after.has("looking") or after.has("keeping"))


def noun_phrase(line: Words) -> str:
    """The object of a line's verb: 'brass key', from 'take the brass key from the desk'."""
    line = Words(re.split(r"[,.;:!]", line.text)[0])
    words = line.words[line.stems.index(line.content[0]) + 1 :] if line.content else []
    while words and (words[0] == "up" or words[0] in as_written("filler")):
        words = words[1:]
    ends = as_written("filler") - {"of"} | as_written("particles")
    return " ".join(words[: next((at for at, word in enumerate(words) if word in ends), 5)])


def put_down(here: Situation, line: Words) -> Meaning | None:
    if not (key := here.held(line)):
        return None
    if not line.starts("giving"):
        return here.aside(asides.PutDown(key))
    takers = (here.play.people.get(who) for _, who in here.who.people(line))
    taker = next((each for each in takers if each and here.who.can_speak(each)), None)
    if taker is None:
        return None
    thanks = asides.Tell(Noted("", "stranger.given", who=taker.id))
    debt = [] if here.trifle(key) else [asides.Feel(taker.id, "owes")]
    return here.aside(asides.PutDown(key, taker.id), thanks, *debt)
