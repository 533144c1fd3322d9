"""What the player has been told, what the mission keeps to itself, and what may be made up."""

import re

from solo.engine import acquaintance
from solo.freeplay import asides
from solo.listening import terms
from solo.listening.lexicon import Words, first_kind, lexicon, of_class, stem, words_of
from solo.listening.situation import Meaning, Situation
from solo.narration.lines import system

_RECENT_SCENES = 12  # how far back a mission's own answers are looked for


def told(here: Situation, wanted: set[str], share: float = 1.0, most: int = 1) -> str:
    """The facts, or the sentences of this scene, that have the most of these words, and enough."""
    texts = [*reversed(acquaintance.facts(here.play)), *here.sentences]
    counts = {text: len(wanted & words_of(text).grams) for text in texts}
    needed = max(1, share * len(wanted), *counts.values())
    return " ".join([text for text, count in counts.items() if count >= needed][:most])


def rule_asked_about(here: Situation, line: Words, asked: Words) -> str:
    """The topic that answers a question such as "what does DR mean?", if the story does not."""
    wanted = set(asked.without(of_class("of-rules") | of_class("counting")).telling)
    topics = here.play.content.topics
    terse = len(wanted) == 1 and re.search(r"\b[A-Z]{2}\b", line.text) and line.opens_with("what")
    if not ((line.has("of-rules") or terse) and wanted) or here.thing(asked):
        return ""
    titled = [key for key, each in topics.items() if wanted & {*words_of(each.title).telling}]
    initials = {f" {word}" for word in re.findall(r"\b[A-Z]{2,3}\b", line.text)}
    using = (k for k, each in topics.items() if any(i in each.book + each.ours for i in initials))
    explaining = (
        k for k, each in topics.items() if wanted <= words_of(each.book + each.ours).grams
    )
    quoted = re.search(r"['\"“‘]\w", line.text.partition(" ")[2]) and "mean" in line.words
    return next(iter(titled), None) or next(using, "") or (next(explaining, "") if quoted else "")


def rule_for_spending(here: Situation, line: Words) -> Meaning | None:
    """For "can I spend a point on this?"."""
    wanted = set(line.telling) & of_class("points") if line.has("using-points") else set()
    if topic := next((key for key in here.play.content.topics if stem(key) in wanted), ""):
        return "rules", topic
    term = terms.mentioned(here, Words(" ".join(wanted)))
    return [system(term, lead="Rule")] if term else None


def is_written(here: Situation, asked: Words, own: bool | None = None) -> bool:
    """Whether the mission may have its own answer, which the oracle must not make up.

    For a question to a person, `own` says whether a squadmate is asked about themself. Any
    word of such a question counts, since a person's word carries more weight than the oracle's.
    """
    play, story = here.play, here.play.content.story
    if not asked.grams.isdisjoint(map(stem, play.game.secrets)):
        return True
    if here.free or not play.state.run.scene:
        return False
    if asked.has("unseen") or (not own and (here.thing(asked) or here.who.people(asked))):
        return True
    scene = story.scene(play.state.run.scene)
    ahead = map(story.scene, story.onward(play.state.run.scene))
    behind = (story.scene(visit.scene) for visit in play.state.run.route[-_RECENT_SCENES:])
    roots = (*scene.clues, *scene.talk, *([] if own else [*behind, *ahead]))
    beats = [beat for root in roots for beat in root.family()]
    texts = [passage.text for beat in beats for passage in (*beat.text, *beat.say)]
    texts += [play.content.mission.truth, *(each.text for beat in beats for each in beat.learn)]
    written = words_of(" ".join((*texts, *([] if own else here.prose)))).grams
    return not written.isdisjoint(asked.telling[:1] if own is None else asked.telling)


def table_for(here: Situation, line: Words) -> str:
    """The table that makes up an answer to this kind of open question. A mission allows names."""
    opening = first_kind(lexicon().made_up, Words(" ".join(line.words[:1])))
    kind = opening if opening in ("why", "where") else first_kind(lexicon().made_up, line)
    if kind == "name":
        thing = asides.things(here.play).get(here.thing(line))
        text = words_of(" ".join(each.text for each in thing.text) if thing else "")
        named = here.who.people(line) or text.written & {"called", "name", "named"}
        return "" if named else "made-up.name"
    if "look-like" in line.written and here.who.people(line):
        kind = "looks"
    return f"made-up.{kind}" if kind and here.free else ""
