"""The commands available at every prompt. One list drives dispatch, help and completion."""

from collections.abc import Callable
from dataclasses import dataclass

from solo.combat.menu import ChoosePlan
from solo.engine.step import Option
from solo.errors import SoloError, suggest
from solo.freeplay import asides
from solo.freeplay.menu import FreePlayMenu
from solo.narration.lines import Line, system, table
from solo.session import (
    look_commands,
    map_command,
    move_commands,
    roll_and_note_commands,
    set_command,
    undo_commands,
    who_command,
)
from solo.session.position import Position
from solo.session.timeline import Timeline
from solo.words import percent, slug

# `help` only names these, so that it fits one screen.
_RARER = ("redo", "rewind", "branches", "log", "inspire", "reload")


def _nothing(now: Position) -> list[str]:
    return []


@dataclass(frozen=True)
class Command:
    usage: str
    about: str
    run: Callable[[Timeline, str], list[Line]] | None  # None if the whole line is listened to
    more: str = ""
    aliases: tuple[str, ...] = ()
    arguments: Callable[[Position], list[str]] = _nothing
    menu: bool = False  # whether the options are shown again afterwards

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def _people(now: Position) -> list[str]:
    return [slug(person.name) for person in now.state.people.values() if person.standing != "away"]


def _offer(now: Position, option: Option) -> str:
    odds = "" if option.odds is None else f" ({option.test or 'odds'}: {percent(option.odds)})"
    return f"  {option.command:<21} {now.worded(option)[0]}{odds}"


def _help(timeline: Timeline, topic: str) -> list[Line]:
    if topic:
        if (name := NAMES.get(topic.casefold())) is None:
            standing = timeline.now.content.game.standing_orders(timeline.now.play)
            legal = {each.command: each for each in (*standing, *timeline.now.options)}
            offered = [o for o in legal.values() if o.command.split()[0] == slug(topic)]
            if offered:
                return table([_offer(timeline.now, option) for option in offered])
            if isinstance(decision := timeline.now.decision, ChoosePlan):
                decision.typed(
                    timeline.now.play, topic
                )  # says why, if it is a move that is not open
            if slug(topic) in timeline.now.content.topics:
                return look_commands.rules(timeline, topic)
            raise SoloError(f"There is no command '{topic[:40]}'.{suggest(topic, COMMANDS)}")
        command = COMMANDS[name]
        return [
            system(command.usage, "heading"),
            system(f"{command.about}. {command.more}".strip()),
        ]
    usual = (command for command in COMMANDS.values() if command.name not in (*_RARER, "help"))
    rows = [f"  {command.usage:<21} {command.about}" for command in usual]
    lines = [
        system("Type an option's number, or say what you do in your own words. Or type:"),
        *table(rows),
        system(f"Also {', '.join(_RARER)}. `help NAME` explains any."),
    ]
    unlisted = (option.command.split()[0] for option in timeline.now.options if not option.listed)
    if verbs := list(dict.fromkeys(unlisted)):
        lines.append(
            system(f"Off the menu now: {', '.join(verbs)}. `help {verbs[0]}` explains one.")
        )
    if isinstance(timeline.now.decision, FreePlayMenu):
        lines.append(
            system("Also scene, thread, progress, resolve, person, clock: see `rules free-play`.")
        )
    return lines


_ALL = (
    Command(
        "try IDEA",
        "Do something that is not on the menu; 'try' is optional",
        None,
        "You are told what it would gain and cost before any roll. The best of the squad rolls, "
        "unless you start with 'I' or 'have NAME'. End with 'with SKILL' to choose the roll.",
    ),
    Command(
        "examine THING",
        "Look closely at anything that the scene mentions",
        None,
        aliases=("x",),
        arguments=lambda now: list(asides.things(now.play)),
    ),
    Command(
        "talk NAME",
        "Hear what someone thinks; add 'about SUBJECT'",
        None,
        "Kind and unkind words are remembered.",
        arguments=_people,
    ),
    Command(
        "ask QUESTION",
        "Ask the oracle; any line that ends in ? does too",
        None,
        "It answers from what is known, and otherwise rolls. Start or end with 'likely', 'very "
        "unlikely', 'almost certain' or 'no way' to shift the odds.",
        arguments=lambda now: ["likely", "unlikely"],
    ),
    Command(
        "who [NAME]",
        "Everyone you have met, or one person's history",
        who_command.who,
        arguments=lambda now: [slug(name) for name in who_command.names(now).values()],
    ),
    Command(
        "auto [N|fight]",
        "Let the game choose: once, N times, or for this fight",
        move_commands.auto,
        arguments=lambda now: ["fight"] if now.state.fight is not None else [],
        menu=True,
    ),
    Command(
        "set [WHO] WHAT VALUE",
        "Overrule the game: a name, a number, gear, a clock",
        move_commands.overrule,
        "Type `set` alone for what can be set. Gear is added by name and removed with a minus.",
        arguments=lambda now: set_command.settings(now.play) + _people(now),
        menu=True,
    ),
    Command(
        "look", "The scene and your options again", look_commands.look, aliases=("l",), menu=True
    ),
    Command(
        "sheet [WHO]",
        "Your sheet, or anyone's",
        look_commands.sheet,
        "",
        ("me", "inventory", "i"),
        _people,
    ),
    Command("squad", "Everyone at a glance", look_commands.squad, aliases=("party", "roster")),
    Command("map", "Your route and the ways not taken, or the battlefield", map_command.draw),
    Command(
        "lists",
        "What you know and carry, and free play's lists",
        look_commands.lists,
        aliases=("threads", "clues", "facts"),
    ),
    Command("log [N]", "The last few turns again", look_commands.log),
    Command("why", "The last turn's arithmetic, reasons and rules", look_commands.why),
    Command(
        "rules [TOPIC]",
        "A rule, and whether it is the book's or ours",
        look_commands.rules,
        arguments=lambda now: list(now.content.topics),
    ),
    Command(
        "roll DICE|TABLE",
        "Roll for yourself; the game's dice are not touched",
        roll_and_note_commands.roll,
        "For example 2d6+1, 3D, d%, 4d6kh3, or a few words of a table's name; + joins two. "
        "`roll` alone lists the tables, `roll WORD?` searches them, and `roll WHAT = RESULT` "
        "records a roll that you made yourself.",
        arguments=roll_and_note_commands.tables,
    ),
    Command("inspire", "A few words to spark an idea", roll_and_note_commands.inspire),
    Command("note TEXT", "Write in your journal", roll_and_note_commands.note),
    Command(
        "undo [MOVES]", "Take back a move; the dice stay the same", undo_commands.undo, menu=True
    ),
    Command("redo", "Put it back", undo_commands.redo, menu=True),
    Command(
        "rewind TURN",
        "Go back to any turn, and play on from there",
        undo_commands.rewind,
        menu=True,
    ),
    Command(
        "branches [N]", "List the ways you have played it, or return to one", undo_commands.branches
    ),
    Command(
        "reload",
        "For authors: take in your edits to the files",
        move_commands.reload,
        "The scene starts again, with people, supplies and flags as they stand.",
        menu=True,
    ),
    Command(
        "help [COMMAND]",
        "The commands, or more about one",
        _help,
        "",
        ("?", "h"),
        lambda now: list(COMMANDS),
    ),
    Command("quit", "Leave; every move is already saved", lambda *_: [], aliases=("q", "exit")),
)

COMMANDS: dict[str, Command] = {command.name: command for command in _ALL}
NAMES: dict[str, str] = {key: each.name for each in _ALL for key in (each.name, *each.aliases)}
