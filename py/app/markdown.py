"""Text for notes and chat."""

import re
from collections.abc import Iterable

from app.log import Line
from pickings.dice import Roll

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&!@$]|^[-+=]|(?<=:)/")
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?: |$))")


def plain(text: str) -> str:
    """A user's text on one line, with nothing in it that Markdown would act on."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def _dice(roll: Roll) -> str:
    return f"{roll.ask.notation}: {', '.join(map(str, roll.faces)) or roll.value}"


def log(title: str, lines: Iterable[Line]) -> str:
    """`lines` come newest first, and are written oldest first."""
    items = []
    for line in reversed(list(lines)):
        dice = "; ".join(map(_dice, line.event.rolls))
        items.append(f"- {plain(line.text)}" + (f" ({dice})" if dice else ""))
    return "\n".join([f"## {plain(title)}", "", *items, ""])
