"""Waits between the pages of a turn, without taking any of a move that is being typed."""

from prompt_toolkit import Application
from prompt_toolkit.application import get_app_session
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from solo.terminal.screen import STYLE, Screen

MORE = " More: Enter or Space "


def wait(screen: Screen) -> bool:
    """Whether the player asked for one more page. Any other key asks for all the rest."""
    if _typed_ahead():
        return False
    keys = KeyBindings()

    @keys.add(Keys.Any)
    def pressed(event: KeyPressEvent) -> None:
        key = event.key_sequence[0]
        turned = key.key in (" ", Keys.ControlM, Keys.ControlJ)
        if key.key == Keys.ControlZ:
            event.app.suspend_to_background()
            return
        if not turned and key.key not in (Keys.ControlC, Keys.Escape, Keys.SIGINT):
            store_typeahead(event.app.input, [key])
        event.app.exit(result=turned)

    keys.add(Keys.SIGINT)(pressed)
    notice = Window(FormattedTextControl([("reverse", MORE)]), height=1, always_hide_cursor=True)
    return Application[bool](
        Layout(notice),
        style=STYLE,
        key_bindings=keys,
        color_depth=screen.depth,
        erase_when_done=True,
    ).run()


def _typed_ahead() -> bool:
    keyboard = get_app_session().input
    with keyboard.raw_mode():
        waiting = [*get_typeahead(keyboard), *keyboard.read_keys()]
    waiting = [press for press in waiting if press.key != Keys.CPRResponse]
    store_typeahead(keyboard, waiting)
    return bool(waiting)
