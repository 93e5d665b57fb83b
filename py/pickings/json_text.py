"""JSON from outside, refused with its cause."""

import json
import re
from typing import Any

from pickings.errors import Invalid

DEEPEST = 64
MOST_PARTS = 3_000_000  # lists and objects

_NOT_BRACKETS = re.compile(r"""(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++""", re.DOTALL)
_ROUND = str.maketrans("[]{}", "()()")


def _is_too_deep(brackets: str) -> bool:
    if "(" * (DEEPEST + 1) in brackets:
        return True
    for _ in range(DEEPEST):  # each pass takes away the innermost pairs
        if "()" not in brackets:
            return False
        brackets = brackets.replace("()", "")
    return "()" in brackets


def check_nesting(text: str) -> None:
    """Too much would bring Python down in a browser, before it could raise `RecursionError`."""
    if text.count("{") + text.count("[") > DEEPEST:
        brackets = _brackets(text)
        if _is_too_deep(brackets + ")" * _unclosed(brackets)):
            raise Invalid(f"It is nested more than {DEEPEST} levels deep.")


def _brackets(text: str) -> str:
    return _NOT_BRACKETS.sub("", text).translate(_ROUND)


def _unclosed(brackets: str) -> int:
    return 2 * brackets.count("(") - len(brackets)


def parse(text: str, most_parts: int = MOST_PARTS) -> Any:
    if text.count("{") + text.count("[") > most_parts:
        raise Invalid(f"It is too large: it has more than {most_parts:,} parts.")
    check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or _unclosed(_brackets(text)) > 0:
            raise Invalid("It is cut short: its end is missing.") from error
        raise Invalid(f"It is garbled at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise Invalid("It holds a number that is far too long.") from error
