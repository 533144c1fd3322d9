"""A line typed at a question about an idea, which may answer it or may drop it for another."""

from collections.abc import Mapping

from solo.engine.step import Option
from solo.errors import SoloError
from solo.freeplay.ideas import Reword, Weigh
from solo.session.documented_forms import NUMBER, by_name, numbered
from solo.session.parser import Meaning, understand
from solo.session.position import Fetch, Position


def understand_in_turn(
    now: Position, text: str, commands: Mapping[str, str], fetch: Fetch
) -> tuple[list[Position], Meaning]:
    """The turn that drops the idea, if the line does that, and what the line then means."""
    if not isinstance(now.decision, Weigh):
        return [], understand(now, text, commands)
    from solo.listening import descriptions, replies
    from solo.listening.situation import is_only_told, question_put_by

    if number := NUMBER.fullmatch(text):
        reply: Option | None = numbered(now.options, number[1])
    elif (reply := by_name(now, text)) is None and not _is_a_command(text, commands):
        reply = replies.to_an_idea(now.situation(text), text)
    if reply and not isinstance(reply.step, Reword):
        return [], reply
    dropped = now.after(now.options[-1], now.options[-1].command, fetch)
    if reply is None:
        try:
            meaning = understand(dropped, text, commands)
        except SoloError:
            if (reply := descriptions.rather_than(now.situation(text), text, None)) is None:
                raise
        else:
            if (following := question_put_by(meaning)) or (
                is_only_told(meaning) and "?" not in text
            ):
                reply = descriptions.rather_than(now.situation(text), text, following)
            elif isinstance(meaning, Option):
                reply = descriptions.made_particular(now.situation(text), meaning)
            if reply is None:
                return [dropped], meaning
    if isinstance(reply.step, Reword):
        return [dropped], understand(dropped, reply.step.line, commands)
    return [], reply


def _is_a_command(text: str, commands: Mapping[str, str]) -> bool:
    """The number in `auto 4` is a count, where that in `try 4` is an answer."""
    verb, _, rest = text.casefold().partition(" ")
    return verb in commands and (not rest or (rest.isdecimal() and commands[verb] != "try"))
