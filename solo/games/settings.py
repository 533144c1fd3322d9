"""The kinds of thing that `set` can change, from which each game lists its own."""

from collections.abc import Callable, Mapping

from solo.engine.events import Overruled
from solo.engine.game import Setter
from solo.engine.play import AnyPlay
from solo.engine.state import AnyPerson
from solo.errors import SoloError, suggest
from solo.typed_numbers import whole_number
from solo.words import slug


def on_sheet(play: AnyPlay, field: str, low: int, high: int) -> Setter:
    """A number on someone's sheet."""

    def change(who: AnyPerson, text: str) -> None:
        setattr(who.sheet, field, value := whole_number(text, low, high, field.capitalize()))
        play.emit(Overruled(who.id, field, str(value)))

    return change


def in_supplies(play: AnyPlay, field: str, low: int, high: int, name: str = "") -> Setter:
    """A number that the whole squad shares."""

    def change(who: AnyPerson, text: str) -> None:
        value = whole_number(text, low, high, field.capitalize())
        setattr(play.state.supplies, field, value)
        play.emit(Overruled(None, name or field, str(value)))

    return change


def gear(
    play: AnyPlay, names: Mapping[str, str], carry: Callable[[AnyPerson, str, bool], None]
) -> Setter:
    """An item given by its key or its name, or taken away with a minus."""

    def change(who: AnyPerson, text: str) -> None:
        item = slug(text)
        if item not in names:
            item = next((key for key, name in names.items() if slug(name) == item), item)
        if item not in names:
            raise SoloError(f"There is no gear called '{item[:40]}'.{suggest(item, names)}")
        carry(who, item, carried := not text.startswith("-"))
        play.emit(Overruled(who.id, names[item], "carried" if carried else "gone"))

    return change
