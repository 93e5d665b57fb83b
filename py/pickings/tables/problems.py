"""What is wrong with a table's ranges."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from pickings.limits import check_length

if TYPE_CHECKING:
    from pickings.tables.table import Table


@dataclass(frozen=True)
class Problem:
    """`low` and `high` are the results concerned, and `rows` the places of the rows concerned."""

    kind: Literal["gap", "overlap", "unreachable", "empty", "missing", "skipped", "changed"]
    message: str
    low: int = 0
    high: int = 0
    rows: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        check_length("A remark on a table", self.message)

    def __str__(self) -> str:
        return self.message


def span(low: int, high: int) -> str:
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 else f"{low}–{high}"


def find_problems(table: "Table") -> tuple[Problem, ...]:
    if not table.rows:
        return (Problem("empty", "This table has no rows yet."),)
    return (*_gaps_and_overlaps(table), *_unreachable(table))


def _gaps_and_overlaps(table: "Table") -> Iterator[Problem]:
    rows = table.rows
    lowest, highest = table.reach
    covered = lowest - 1
    before: tuple[int, ...] = ()  # the row that reaches furthest so far
    for place in sorted(range(len(rows)), key=lambda n: (rows[n].low, rows[n].high)):
        row = rows[place]
        low, high = max(row.low, lowest), min(row.high, highest)
        if low > high:
            continue
        if low > covered + 1:
            yield _gap(covered + 1, low - 1, (*before, place))
        elif low <= covered:
            end = min(high, covered)
            names = f"“{rows[before[0]].name}” and “{row.name}”"
            message = f"Overlap at {span(low, end)}: {names} both come up."
            yield Problem("overlap", message, low, end, (*before, place))
        if high > covered:
            covered, before = high, (place,)
    if covered < highest:
        yield _gap(covered + 1, highest, before)


def _gap(low: int, high: int, neighbours: tuple[int, ...]) -> Problem:
    return Problem("gap", f"Gap at {span(low, high)}: no row comes up.", low, high, neighbours)


def _unreachable(table: "Table") -> Iterator[Problem]:
    lowest, highest = table.reach
    for place, row in enumerate(table.rows):
        if row.high < lowest or row.low > highest:
            message = f"“{row.name}” is unreachable: {table.dice} never gives "
            message += f"{span(row.low, row.high)}."
            yield Problem("unreachable", message, row.low, row.high, (place,))
