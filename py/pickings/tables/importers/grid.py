"""What every format gives: lines of cells, with whatever the file says about them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pickings.errors import Invalid
from pickings.tables.choices import Layout, Role
from pickings.tables.table import MOST_ROWS

MOST_LINES = 60_000
MOST_COLUMNS = 100
MOST_TABLES = 500
MOST_GRIDS = 2_000  # counting prose, and whatever else is not a table
DEEPEST = 100

Shape = Literal["cells", "numbered", "bare", "prose"]


class Link(NamedTuple):
    """A roll on another table, which a cell shows as `label`."""

    label: str
    table: str
    times: str = ""


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]
    apart: bool = False  # there is a blank line above it
    loose: bool = False  # the format shows that it starts no row
    links: tuple[Link, ...] = ()
    doubt: str = ""  # why it might be read another way
    beneath: bool = False  # it is a point of its own, under the row above

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return " | ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    lines: tuple[Line, ...]
    shape: Shape = "cells"
    title: str = ""
    label: str = ""  # its name if the lines have no title: its sheet's
    group: str = ""  # the same, but shared with other grids
    anchor: str = ""  # what links call it
    notes: str = ""
    dice: str = ""  # as written
    headed: bool = False  # the format marks the first line as the headings
    roles: tuple[Role, ...] = ()  # where the format fixes them
    layout: Layout | None = None
    unit: str = "Line"  # what the file's lines are called
    aside: bool = False  # it stands where a roll table would not
    doubts: tuple[str, ...] = ()

    @property
    def width(self) -> int:
        return max(len(line.cells) for line in self.lines)


def cells_of(cells: list[str]) -> tuple[str, ...]:
    """Without the empty ones at the end, and with any past the limit run together."""
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) > MOST_COLUMNS:
        cells[MOST_COLUMNS - 1 :] = [" ".join(filter(None, cells[MOST_COLUMNS - 1 :]))]
    return tuple(cells)


def check_lines(count: int) -> None:
    if count > MOST_LINES:
        raise Invalid(
            f"A file can have at most {MOST_LINES:,} lines, and a table {MOST_ROWS:,} rows. "
            "Split it up."
        )


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise Invalid(f"A table can have at most {MOST_ROWS:,} rows. Split it up.")


def check_tables(count: int, most: int = MOST_GRIDS) -> None:
    if count > most:
        raise Invalid(f"A file can hold at most {MOST_TABLES} tables. Split it up.")


def check_depth(depth: int, deepest: int = DEEPEST) -> None:
    if depth > deepest:
        raise Invalid(f"This is nested more than {deepest} deep, which no roll table is.")
