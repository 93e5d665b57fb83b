"""A table as a file has it, before its ranges and die are settled."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.tables.importers.ranges import Span
from pickings.tables.problems import Problem
from pickings.tables.table import MOST_ROWS
from pickings.tables.text import clipped, one_line

MOST_LINES = 200_000
MOST_TABLES = 500
MOST_REMARKS = 200


class Line(NamedTuple):
    number: int
    text: str


def numbered_lines(text: str) -> list[Line]:
    lines = text.rstrip().split("\n")
    check_length(len(lines))
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def check_length(lines: int) -> None:
    if lines > MOST_LINES:
        raise Invalid(
            f"A file can have at most {MOST_LINES:,} lines, and a table {MOST_ROWS:,} rows. "
            "Split it up."
        )


def check_count(tables: int) -> None:
    if tables > MOST_TABLES:
        raise Invalid(f"A file can hold at most {MOST_TABLES} tables. Split it up.")


def quoted(text: str) -> str:
    return f"“{clipped(one_line(text[:400]), 80)}”"


@dataclass(slots=True)
class Entry:
    where: str  # "Line 7"
    text: str
    span: Span | None = None
    share: Fraction = Fraction(1)  # its weight among the entries, where none has a span
    notes: list[str] = field(default_factory=list)
    # Quantity, value, weight, tech level and table, as written. Where "quantity" is a key, even
    # an empty one, dice that lead the text are part of the name.
    details: dict[str, str] = field(default_factory=dict)


@dataclass
class Draft:
    name: str = ""
    notes: list[str] = field(default_factory=list)
    dice: Formula | None = None
    adds_level: bool = False
    percentages: bool = False  # the entries' shares should add up to 100
    entries: list[Entry] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)
    unlisted: int = 0  # remarks beyond those that anyone would read

    def add(self, entry: Entry) -> None:
        if len(self.entries) == MOST_ROWS:
            raise Invalid(f"A table can have at most {MOST_ROWS:,} rows. Split it up.")
        self.entries.append(entry)

    def take_die(self, named: tuple[Formula, bool] | None) -> None:
        if named:
            self.dice, self.adds_level = named

    def introduce(self, text: str) -> None:
        """Take a line from above the rows: the first is the title, and the rest are notes."""
        if self.name:
            self.notes.append(text)
        else:
            self.name = text

    def entitle(self, title: str) -> None:
        """Put a heading over the table, keeping what had been taken for its title."""
        if title and self.name and self.name != title:
            self.notes.insert(0, self.name)
        self.name = title or self.name

    def skip(self, where: str, text: str, why: str) -> None:
        self._remark(
            "skipped", f"{where} was skipped, as {why}" + (f": {quoted(text)}" if text else ".")
        )

    def change(self, message: str) -> None:
        self._remark("changed", message)

    def _remark(self, kind: Literal["skipped", "changed"], message: str) -> None:
        if len(self.remarks) < MOST_REMARKS:
            self.remarks.append(Problem(kind, message))
        else:
            self.unlisted += 1
