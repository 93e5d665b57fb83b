"""The die that suits some rows, and each row's exact chance on a die."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from pickings.dice import Formula
from pickings.dice.rolls import MOST_SIDES
from pickings.tables.table import Row, Table

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
# Dice times results: 100d100 is worked out, 1000d1000 would freeze the page.
MOST_WORK = 1_000_000


def die_for(low: int, high: int) -> Formula | None:
    """The dice that a table running from `low` to `high` was most likely written for."""
    if not -MOST_SIDES < low <= high < MOST_SIDES + min(low, 1):
        return None
    if low < 1:
        return Formula(((1, high - low + 1),), low - 1)
    if 2 <= low <= 6 and high % low == 0 and high // low in USUAL_SIDES[:-1]:
        return Formula(((low, high // low),))
    return Formula(((1, high),))


def chances(table: Table, rows: Sequence[Row], level: int = 0) -> list[Fraction] | None:
    """The chance of each of these rows of the table, or None if there are too many dice."""
    up_to = _ways_up_to(table.dice)
    if up_to is None:
        return None
    highest = table.dice.highest
    added, last = (level, table.top) if table.adds_level else (0, None)
    return [
        Fraction(
            up_to(highest if row.high == last else row.high - added) - up_to(row.low - added - 1),
            up_to(highest),
        )
        for row in rows
    ]


@lru_cache(maxsize=4)
def _ways_up_to(dice: Formula) -> Callable[[int], int] | None:
    count = sum(count for count, _ in dice.dice)
    below, results = dice.lowest - 1, dice.highest - dice.lowest + 1
    if count > 1 and count * results > MOST_WORK:
        return None
    running = range(results + 1) if count == 1 else [0, *accumulate(dice.ways().values())]
    return lambda result: running[min(max(result - below, 0), results)]
