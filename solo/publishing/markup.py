"""Escaping for Markdown, and the autoescaped HTML templates."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from solo.words import printable

# Beyond CommonMark: $ and %% and == mean something to Obsidian, and ~ and | to GitHub.
_INLINE = re.compile(r"[\\`*_\[\]<>#|~&$]|(?<=%)%|(?<==)=")
_BLOCK = re.compile(r"^(\d+)([.)])|^([-+=:])")


def markdown(text: str) -> str:
    """One line of Markdown that shows exactly this text."""
    line = _INLINE.sub(lambda found: "\\" + found[0], " ".join(printable(text).split()))
    return _BLOCK.sub(lambda found: f"{found[1] or ''}\\{found[2] or found[3]}", line)


def html(template: str, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("solo.publishing", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return printable(environment.get_template(template).render(values)) + "\n"
