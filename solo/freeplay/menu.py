"""Free play's menu, at which the player says what happens next."""

import re
from typing import ClassVar

from solo.combat import staged
from solo.engine import scenes
from solo.engine.decision import Decision
from solo.engine.play import AnyPlay
from solo.engine.step import Option, Step
from solo.errors import SoloError, suggest
from solo.freeplay import lists_and_clocks, skills, strangers, threads
from solo.freeplay.draws import draw_entry
from solo.freeplay.events import Checked
from solo.freeplay.random_events import NewScene, RandomEvent
from solo.words import slug

LEVELS = {"easy": -1, "normal": 0, "hard": 1, "extreme": 2}

_EXAMPLES = {
    "thread": "thread Find out who cut the cable",
    "person": "person Odile Marsh, who sold us the map",
    "clock": "clock The storm 6",
}


class FreePlayMenu(Decision, frozen=True):
    tag: ClassVar[str] = "free-play"
    idea: ClassVar[str] = "free"
    improvising: ClassVar[bool] = True
    verbs: ClassVar[tuple[str, ...]] = (
        *_EXAMPLES,
        "scene",
        "event",
        "meet",
        "check",
        "tick",
        "progress",
        "resolve",
    )

    def options(self, play: AnyPlay) -> list[Option]:
        book, game = play.state.notebook, play.game
        fight = f"Fight them: {book.threat}" if book.threat else "Run into enemies"
        found = [
            Option(
                "scene", "Go on to a new scene", NewScene(""), "Or name it: scene The pump room"
            ),
            Option("event", "Let something happen", RandomEvent(), "It draws on your `lists`."),
            Option(
                "meet", "Meet a stranger", RandomEvent("stranger"), "Or list your own: person NAME"
            ),
            Option(
                "fight",
                fight,
                StartOwnFight(""),
                f"Or choose them: fight {game.enemy_kinds(play.stats)[1]}:2",
            ),
            Option("end", "End this adventure", scenes.Travel("end"), "Missions are offered next."),
        ]
        if book.scenes:
            for option in found:
                option.hint = None
        # These are unlisted: they exist for tab completion and `help`.
        more = [self.check(play, skill) for skill in game.skills(play.stats)]
        more += [self.fight(play, kind) for kind in game.enemy_kinds(play.stats)]
        entries = lists_and_clocks.entries(play)
        # Of two entries with the same words, `close` takes the first.
        first = {slug(text): (kind, text) for kind, text in reversed(entries)}
        more += [_close_option(*first[slug(text)]) for _, text in entries]
        more += [_tick_option(clock.name, 1) for clock in book.clocks]
        for option in more:
            option.listed = False
        return found + more

    def typed(self, play: AnyPlay, text: str) -> Option | None:
        verb, _, rest = text.partition(" ")
        match verb := verb.casefold().removesuffix(":"):
            case "scene":
                title = lists_and_clocks.checked_text(rest, "scene The pump room")
                return Option(f"scene {title}", "A new scene", NewScene(title))
            case "thread" | "person" | "clock":
                step = lists_and_clocks.new_entry(play, verb, rest, _EXAMPLES[verb])
                added = strangers.Meet(step.text) if verb == "person" else step
                return Option(f"{verb} {rest}", f"A new {verb}", added)
            case "progress" | "resolve":
                return self.pursue(play, verb, rest)
            case "check":
                return self.check(play, rest)
            case "fight":
                return self.fight(play, rest)
            case "close" | "drop":
                return self.close(play, rest)
            case "tick":
                return self.tick(play, rest)
        return None

    def advice(self, play: AnyPlay) -> Option:
        book = play.state.notebook
        return self.options(play)[3 if book.threat else 4 if len(book.scenes) >= 8 else 0]

    def check(self, play: AnyPlay, text: str) -> Option:
        """The option for a typed check, such as 'check pilot hard' or 'check reyes sneak'."""
        words, known = slug(text).split("-"), play.game.skills(play.stats)
        level = next((word for word in words if word in LEVELS), "normal")
        named = (p for p in play.party() if f"-{slug(p.name)}-" in f"-{slug(text)}-")
        who = next(named, None) if slug(text) not in known else None
        spare = (*LEVELS, "by", "for", "best", *(slug(who.name).split("-") if who else ()))
        wanted = "-".join(word for word in words if word not in spare)
        if not (skill := skills.named(wanted, known)):
            raise SoloError(
                f"Check what? As in: check [NAME] SKILL [easy|hard].{suggest(wanted, known)}"
            )
        check = play.game.improvised_check(skill, LEVELS[level])
        who = who or (scenes.roller(play, check) if "best" in words else play.player)
        return Option(
            f"check {text}",
            play.game.describe_check(play, check, who),
            MakeOwnCheck(skill, LEVELS[level], who.id),
        )

    def fight(self, play: AnyPlay, foes: str) -> Option:
        for person in strangers.listed(play):
            if slug(foes) and f"-{slug(foes)}-" in f"-{slug(person.name)}-":
                return Option(f"fight {foes}", f"Fight {person.name}", strangers.Attack(person.id))
        staged.address(play.content, foes)
        return Option(f"fight {foes}", f"Fight {foes}", StartOwnFight(foes))

    def pursue(self, play: AnyPlay, verb: str, words: str) -> Option:
        listed = [entry for entry in lists_and_clocks.entries(play) if entry[0] == "thread"]
        if not listed:
            raise SoloError(f"You have no thread yet. Add one, as in: {_EXAMPLES['thread']}")
        if spoken := re.match(r"(?i)on (?:(?:my|our|the) )?(.+)", words):
            words = spoken[1] if listed[1:] else listed[0][1]
        thread = lists_and_clocks.named(listed, words)[1]
        if verb == "progress":
            return Option(f"progress {thread}", "Mark progress", threads.Advance(thread, 1))
        if not play.state.notebook.progress.get(thread):
            raise SoloError("That has no progress yet. Work at it, mark `progress`, or `close` it.")
        return Option(f"resolve {thread}", "Resolve a thread", threads.Resolve(thread))

    def close(self, play: AnyPlay, words: str) -> Option:
        return _close_option(*lists_and_clocks.named(lists_and_clocks.entries(play), words))

    def tick(self, play: AnyPlay, text: str) -> Option:
        clocks = [entry for entry in lists_and_clocks.entries(play) if entry[0] == "clock"]
        amount = re.fullmatch(r"(?:(.*)\s)?([-+]?[0-9]{1,2})", text)
        if slug(text) in (slug(name) for _, name in clocks):  # the number is part of its name
            amount = None
        words, by = (amount[1] or "", int(amount[2])) if amount else (text, 1)
        return _tick_option(lists_and_clocks.named(clocks, words)[1], by)


def _close_option(kind: lists_and_clocks.Kind, text: str) -> Option:
    return Option(f"close {text}", f"Close a {kind}", lists_and_clocks.Close(kind, text))


def _tick_option(name: str, by: int) -> Option:
    return Option(f"tick {name} {by:+}", "Move a clock", lists_and_clocks.MoveClock(name, by))


class MakeOwnCheck(Step, frozen=True):
    skill: str
    level: int
    who: str

    def run(self, play: AnyPlay) -> None:
        play.state.run.roles["actor"] = self.who
        play.then(OwnCheckResult())
        play.game.check(
            play, play.game.improvised_check(self.skill, self.level), play.people[self.who]
        )


class OwnCheckResult(Step, frozen=True):
    def run(self, play: AnyPlay) -> None:
        passed = play.state.outcome.passed
        play.state.notebook.trouble += -1 if passed else 1
        play.emit(Checked(passed))


class StartOwnFight(Step, frozen=True):
    foes: str

    def run(self, play: AnyPlay) -> None:
        book = play.state.notebook
        foes, book.threat = self.foes or book.threat or draw_entry(play, "foes"), ""
        book.trouble += 1
        play.then(scenes.StartFight(staged.address(play.content, foes)))
