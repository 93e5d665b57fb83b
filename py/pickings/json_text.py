"""JSON from outside, refused with its cause."""

import json
import re
from itertools import accumulate
from typing import Any

from pickings.errors import Invalid

DEEPEST = 64

_NOT_BRACKETS = re.compile(r"""(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++""", re.DOTALL)


def parse(text: str) -> Any:
    """Nesting is measured first, since too much would bring Python down."""
    brackets = _NOT_BRACKETS.sub("", text)
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise Invalid(f"It is nested more than {DEEPEST} levels deep.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or 2 * sum(map(brackets.count, "[{")) > len(brackets):
            raise Invalid("It is cut short: its end is missing.") from error
        raise Invalid(f"It is garbled at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise Invalid("It holds a number that is far too long.") from error
