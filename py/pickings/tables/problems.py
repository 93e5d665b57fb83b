"""What is wrong with a table's ranges."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from pickings.dice import Formula
from pickings.limits import check_length
from pickings.tables.choices import Layout

# Found in the rows themselves, at any time.
Flaw = Literal["gap", "overlap", "unreachable", "empty", "missing"]
# Made while a file is read. A guess is a choice between two readings.
Remark = Literal["die", "guess", "joined", "skipped", "changed"]


class Ranged(Protocol):
    @property
    def low(self) -> int: ...
    @property
    def high(self) -> int: ...
    @property
    def name(self) -> str: ...


@dataclass(frozen=True)
class Problem:
    """`low` and `high` are the results concerned, and `rows` the places of the rows concerned."""

    kind: Literal[Flaw, Remark]
    message: str
    low: int = 0
    high: int = 0
    rows: tuple[int, ...] = ()
    line: int | None = None  # the place in its grid of a line that could be read another way
    layout: Layout | None = None  # the other way in which its columns could be read

    def __post_init__(self) -> None:
        check_length("A remark on a table", self.message)

    def __str__(self) -> str:
        return self.message


def span(low: int, high: int) -> str:
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 else f"{low}–{high}"


def find_problems(
    rows: Sequence[Ranged], dice: Formula, reach: tuple[int, int]
) -> tuple[Problem, ...]:
    if not rows:
        return (Problem("empty", "This table has no rows yet."),)
    return (*_gaps_and_overlaps(rows, *reach), *_unreachable(rows, dice, *reach))


def _gaps_and_overlaps(rows: Sequence[Ranged], lowest: int, highest: int) -> Iterator[Problem]:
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


def _unreachable(
    rows: Sequence[Ranged], dice: Formula, lowest: int, highest: int
) -> Iterator[Problem]:
    for place, row in enumerate(rows):
        if row.high < lowest or row.low > highest:
            message = f"“{row.name}” is unreachable: {dice} never gives "
            message += f"{span(row.low, row.high)}."
            yield Problem("unreachable", message, row.low, row.high, (place,))
