"""What can be told about a column from its heading and its cells."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from pickings.tables.choices import Role
from pickings.tables.importers import notation
from pickings.tables.importers.die import without_die
from pickings.tables.importers.grid import Line
from pickings.tables.importers.ranges import Span, chained, parse_spans
from pickings.tables.importers.remarks import quoted
from pickings.tables.importers.vocabulary import role_of, words_of
from pickings.tables.odds import USUAL_SIDES

SAMPLE = 60
_WHOLE = re.compile(r"-?\d{1,9}")
_LOWEST_ROLLS = (*range(-8, 7), 11, 111)


@dataclass(eq=False)
class Column:
    place: int
    heading: str
    cells: list[str]  # those that are not blank
    height: int

    def __str__(self) -> str:
        return quoted(self.heading) if self.heading else f"Column {self.place + 1}"

    def mostly(self, test: Callable[[str], object]) -> bool:
        sample = self.cells[:SAMPLE]
        return bool(sample) and 2 * sum(bool(test(cell)) for cell in sample) >= len(sample)

    def measured_in(self, units: Container[str]) -> bool:
        return self.mostly(
            lambda c: (found := notation.amount(c)) and found[1] and found[1] in units
        )

    @cached_property
    def said(self) -> Role | None:
        """What its heading says that it is."""
        return role_of(self.heading)

    @property
    def words(self) -> str:
        return words_of(self.heading)

    @property
    def names_die(self) -> bool:
        return without_die(self.heading) != self.heading

    @cached_property
    def worded(self) -> bool:
        return self.mostly(lambda cell: not notation.is_figure(cell))

    @cached_property
    def numbers(self) -> list[int]:
        """Empty, unless nearly every cell is a whole number."""
        whole = [int(found[0]) for found in map(_WHOLE.fullmatch, self.cells) if found]
        return whole if 5 * len(whole) > 4 * len(self.cells) else []

    @cached_property
    def spans(self) -> list[Span]:
        """Empty, unless the column is mostly ranges."""
        mostly = self.mostly(parse_spans)
        return [span for cell in self.cells for span in parse_spans(cell)] if mostly else []

    @cached_property
    def has_wide_range(self) -> bool:
        return any(span.wide for span in self.spans)

    @cached_property
    def tiles(self) -> bool:
        """Whether its ranges follow on from each other, from where a die could start."""
        if not self.spans or min(span.start for span in self.spans) not in _LOWEST_ROLLS:
            return False
        return chained(self.spans) >= 0.6 if self.spans[1:] else self.has_wide_range

    @property
    def climbs(self) -> bool:
        """Like 20, 55, 90, 100 or 1, 21, 56, 91: one end of each row's range."""
        steps = [two - one for one, two in pairwise([0, *self.numbers])]
        stepped = len(steps) > 1 and min(steps) > 0 and 2 * steps[1:].count(1) < len(steps) - 1
        tops = (20, 100) if len(steps) < 4 else USUAL_SIDES
        return stepped and (
            self.numbers[-1] in tops or (steps[0] == 1 and len(steps) > 3 and len(set(steps)) > 2)
        )

    @property
    def in_sentences(self) -> bool:
        return self.mostly(lambda cell: cell[-1] in ".!?")

    @property
    def sparse(self) -> bool:
        return len(self.cells) < self.height

    @property
    def length(self) -> float:
        return sum(map(len, self.cells)) / len(self.cells)

    @property
    def variety(self) -> int:
        return len(set(self.cells))


def columns_of(headings: Sequence[str], body: Sequence[Line]) -> list[Column]:
    width = max([len(headings), *(len(line.cells) for line in body)])
    # A title between rows says nothing about its column.
    wide = [line for line in body if len(line.filled) > 1]
    body = wide if 2 * len(wide) > len(body) else body
    columns = []
    for n in range(width):
        heading = headings[n] if n < len(headings) else ""
        cells = [cell for line in body if (cell := line.cell(n))]
        if words_of(heading) not in ("name", "roll on"):  # a row or table may be called "None"
            cells = [cell for cell in cells if not notation.is_blank(cell)]
        columns.append(Column(n, heading, cells, len(body)))
    return columns
