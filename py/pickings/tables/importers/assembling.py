"""Making the tables of a grid, once the use of each line and the role of each column is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME, LONGEST_NOTE
from pickings.tables.choices import NO_HEADING, ROLLS, Layout, Role, Use
from pickings.tables.importers import notation, numbering, rolls
from pickings.tables.importers.cutting import marks_in
from pickings.tables.importers.die import NamedDie, named_die, without_die
from pickings.tables.importers.grid import Grid, Line, check_rows, check_tables
from pickings.tables.importers.remarks import Remarks
from pickings.tables.importers.reshaping import weighted
from pickings.tables.importers.rows import Entry, RowMaker
from pickings.tables.importers.titles import About, about
from pickings.tables.importers.vocabulary import exact_role
from pickings.tables.table import LONGEST_TEXT, Row, Table
from pickings.tables.text import clipped, one_line, paragraphs

UNTITLED = "\u2060"  # no file can give this name, so the caller knows to supply one


@dataclass(frozen=True)
class Reading:
    grid: Grid
    heading: int
    roles: tuple[Role, ...]
    layout: Layout
    uses: tuple[Use, ...]
    cut: str = ""
    tables: tuple[Table, ...] = ()
    failure: str = ""  # why there are none

    @property
    def headings(self) -> list[str]:
        line = self.grid.lines[self.heading] if self.heading != NO_HEADING else None
        return [one_line(line.cell(n)) if line else "" for n in range(len(self.roles))]

    @property
    def marks(self) -> list[str]:
        """At which its cells are, or could be, cut further."""
        return sorted({*marks_in(self.grid), self.cut} - {""})

    def columns(self, *roles: Role) -> list[int]:
        return [n for n, role in enumerate(self.roles) if role in roles]

    def lines(self, *uses: Use) -> Iterator[tuple[Line, Use]]:
        return (each for each in zip(self.grid.lines, self.uses, strict=True) if each[1] in uses)


class _Part(NamedTuple):
    """The columns and the entries of one of a grid's tables."""

    roll: int | None
    name: int | None
    entries: list[Entry]
    subtitle: str = ""


def assemble(reading: Reading, remarks: Remarks) -> Iterator[Table]:
    entries = _entries(reading)
    if not entries:
        raise Invalid("No line is a row.")
    if not reading.columns("name") and reading.layout != "headings":
        raise Invalid("No column holds the names.")
    if reading.layout == "dice":
        reading, entries = _for_one_die(reading, entries, remarks)
    if reading.layout == "rows":
        spare = {*reading.columns("name")[1:], *reading.columns("roll")[1:]}
        roles = ("notes" if n in spare else role for n, role in enumerate(reading.roles))
        reading = replace(reading, roles=tuple(roles))
    told = about(reading.grid, (line for line, _ in reading.lines("about")))
    for part in _parts(reading, entries):
        if part.entries:
            yield _table(reading, part, told, Remarks(*remarks.problems))


def _for_one_die(
    reading: Reading, entries: list[Entry], remarks: Remarks
) -> tuple[Reading, list[Entry]]:
    results = weighted(reading.headings, [entry.cells for entry in entries])
    if not results:
        raise Invalid("The first die goes in the first column, and the second beside or above it.")
    said = "Two dice pick each row, so the rows were renumbered for one die, with the same chances."
    remarks.add("guess", said, layout="columns")
    roles = ["ignore" if role in ROLLS else role for role in reading.roles[: len(results[0][1])]]
    heading = reading.heading if roles[2:] else NO_HEADING
    return (
        replace(reading, heading=heading, roles=(*roles, "chance"), layout="rows"),
        [replace(entries[n], cells=[*cells, str(ways)]) for n, cells, ways in results],
    )


def _entries(reading: Reading) -> list[Entry]:
    entries: list[Entry] = []
    name, rolled = [*reading.columns("name"), 0][0], reading.columns(*ROLLS)
    for line, use in reading.lines("row", "join", "note"):
        cells = [line.cell(n) for n in range(len(reading.roles))]
        if use == "row" or not entries:
            entries.append(Entry(f"{reading.grid.unit} {line.number}", cells, line.links))
        elif use == "note":
            entries[-1].notes.append(line.text)
        elif len(line.filled) == 1 or any(cells[n] for n in rolled):
            _join(entries[-1], name, " ".join(line.filled))
            entries[-1].links += line.links
        else:
            for column, cell in enumerate(cells):
                _join(entries[-1], column, cell)
    return entries


def _join(entry: Entry, column: int, text: str) -> None:
    above = entry.cells[column][: LONGEST_TEXT + 1]
    hyphenated = above[-2:-1].isalpha() and above.endswith("-")
    entry.cells[column] = (above + ("" if hyphenated else " ") + text).strip()


def _parts(reading: Reading, entries: list[Entry]) -> Iterator[_Part]:
    rolled, names, headings = reading.columns("roll"), reading.columns("name"), reading.headings
    first_roll, first_name = next(iter(rolled), None), next(iter(names), None)
    if reading.layout == "columns" and len(rolled) > 1:
        for roll in rolled:
            own = [entry for entry in entries if not notation.is_blank(entry.cells[roll])]
            name = next((n for n in names if n > roll), first_name)
            yield _Part(roll, name, own, headings[roll] or f"Column {roll + 1}")
    elif reading.layout == "columns" and len(names) > 1:
        for name in names:
            # One list may be shorter than its neighbours.
            last = max((n for n, entry in enumerate(entries) if entry.cells[name]), default=-1)
            own = [entry for entry in entries[: last + 1] if rolled or entry.cells[name]]
            yield _Part(first_roll, name, own, headings[name] or f"Column {name + 1}")
    else:
        groups: dict[str, list[Entry]] = {}
        title, naming = "", reading.columns("group")
        for entry in entries:
            title = "".join(entry.cells[n] for n in naming) or title  # it may be written only once
            groups.setdefault(title, []).append(entry)
        check_tables(len(groups))
        yield from (_Part(first_roll, first_name, own, title) for title, own in groups.items())


def _table(reading: Reading, part: _Part, told: About, remarks: Remarks) -> Table:
    headings = reading.headings
    rolled = reading.columns("low", "high", "chance") if part.roll is None else [part.roll]
    headed = next(filter(None, (named_die(headings[n]) for n in rolled)), None)
    die, (dice, ranges) = _numbered(reading, part, headed or told.die(remarks), told, remarks)
    title = _title(reading, part, told, die_in_title=not headed)
    notes = paragraphs("\n".join([title if len(title) > LONGEST_NAME else "", *told.notes]))
    if len(notes) > LONGEST_NOTE:
        remarks.add("changed", f"The text above the table was cut to {LONGEST_NOTE:,} characters.")
    return Table(
        "",
        clipped(title, LONGEST_NAME) or UNTITLED,
        dice,
        _rows(reading, part, ranges, remarks),
        clipped(notes, LONGEST_NOTE),
        adds_level=bool(die and die.adds_level),
        inferred=not die or dice != die.dice,
        remarks=remarks.problems,
    )


def _numbered(
    reading: Reading, part: _Part, die: NamedDie | None, told: About, remarks: Remarks
) -> tuple[NamedDie | None, numbering.Numbering]:
    if reading.columns(*ROLLS):
        low, high = (next(iter(reading.columns(end)), None) for end in ("low", "high"))
        spans = rolls.spans_of(part.entries, rolls.Places(part.roll, low, high, part.name), remarks)
        die = die or told.fitting_die([span for row in spans for span in row])
        return die, numbering.by_ranges(spans, die, remarks)
    column = next(iter(reading.columns("chance")), None)
    marks = [] if column is None else [reading.headings[column], part.entries[0].cells[column]]
    shares = rolls.shares_of(part.entries, column, remarks)
    return die, numbering.by_chances(shares, "%" in "".join(marks), die, remarks)


def _rows(
    reading: Reading, part: _Part, ranges: list[list[numbering.Range]], remarks: Remarks
) -> tuple[Row, ...]:
    maker = RowMaker(reading.roles, reading.headings, part.entries, remarks)
    rows: list[Row] = []
    for entry, own in zip(part.entries, ranges, strict=True):
        try:
            for low, high in own:
                if reading.layout == "headings":
                    rows += maker.amounts(entry, low, high)
                else:
                    rows += maker.rows(entry, part.name, low, high)
        except Invalid as error:
            raise Invalid(f"{entry.where}: {error}") from None
        check_rows(len(rows))
    scattered = any(len(own) > 1 for own in ranges)
    return tuple(sorted(rows, key=lambda row: row.low) if scattered else rows)


def _title(reading: Reading, part: _Part, told: About, die_in_title: bool) -> str:
    grid = reading.grid
    title = without_die(told.title) if die_in_title and told.dice == told.title else told.title
    if part.subtitle:
        return one_line(": ".join(filter(None, (title or grid.label, part.subtitle))))
    heading = "" if part.name is None or reading.layout != "rows" else reading.headings[part.name]
    own_heading = "" if exact_role(heading) else heading
    anchor = "" if re.search(r"\d", grid.anchor) else grid.anchor  # most such are made by a machine
    return one_line(title or grid.label or anchor or own_heading or grid.group)
