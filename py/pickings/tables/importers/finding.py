"""From the readings of a file's grids to its tables: which are ticked, their names and links."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from pickings.limits import LONGEST_NAME
from pickings.tables.choices import ROLLS
from pickings.tables.importers.assembling import UNTITLED, Reading
from pickings.tables.importers.grid import MOST_TABLES, check_tables
from pickings.tables.importers.remarks import Remarks, quoted
from pickings.tables.importers.vocabulary import is_aside, role_of
from pickings.tables.links import link_key
from pickings.tables.problems import Problem
from pickings.tables.table import Row, Table
from pickings.tables.text import clipped, one_line, unused_name

_USUAL_LENGTHS = (6, 8, 10, 12, 20, 30, 50, 100)
_LONGEST_ITEM = 60
_CODE = re.compile(
    r"^(?:[:~<}\]]|\{(?!\{)|\.\.|//|[a-z_]+:(?: |$))|[{\[;]$| = |[}\])\"'],$|[<\[]/\w+[>\]]|\\\\$"
)
# A row that only names another table, in a generator's brackets or in words.
_REFERENCE = re.compile(
    r"[\[{#@]{1,3}(?:table:)?(?:[^\[\]{}]*[/#])??([^\[\]{}#/]+)[\]}#]{0,2}|"
    r"roll (?:once )?on (?:the )?(.+?)(?: table)?(?: below| above)?\.?",
    re.IGNORECASE,
)
_PLACEHOLDER = re.compile(
    r"\{\{[^{}]{1,80}\}\}|\[@[^\[\]]{1,80}\]|\[[a-z]\w{0,40}[./_][\w./]{1,80}\]"
)

Key = tuple[int, int]  # the place of a grid, and of a table among that grid's


class Look(IntEnum):
    """How much something looks like a roll table."""

    PROSE = 0
    GRID = 1
    LIST = 2
    ROLLED = 3


@dataclass(frozen=True)
class Found:
    key: Key
    table: Table
    likely: bool  # to be a roll table
    ticked: bool


def find_tables(
    readings: Sequence[Reading], name: str, ticks: Mapping[Key, bool], proposed: Sequence[Reading]
) -> list[Found]:
    """Every table, ticked or not. One that has no title is called `name`.

    What is likely goes by the `proposed` readings, so that changing one ticks no other.
    """
    looks = [_look(reading) for reading in proposed]
    best = max(looks)
    ranged = best == Look.ROLLED and any(reading.columns(*ROLLS) for reading in proposed)
    found = []
    for place, (reading, look) in enumerate(zip(readings, looks, strict=True)):
        plain_list = look == Look.LIST and _is_plain_list(proposed[place])
        likely = look == best or (plain_list and (not ranged or _is_headed(reading)))
        among_others = (
            ranged and reading.grid.shape == "bare" if plain_list else set(looks) != {look}
        )
        doubt = _doubt(reading, look, among_others)
        for n, table in enumerate(reading.tables):
            key = place, n
            if doubt and key not in ticks:
                table = replace(table, remarks=(*table.remarks, Problem("guess", doubt)))
            found.append(Found(key, table, likely, ticks.get(key, likely)))
    check_tables(sum(each.ticked for each in found), MOST_TABLES)
    linked = _linked(readings, _named(found, name))
    return _accounted(readings, [_with_placeholders_owned(readings, e) for e in linked], ticks)


def _look(reading: Reading) -> Look:
    grid = reading.grid
    if grid.shape == "prose" or not reading.tables:
        return Look.PROSE
    table = reading.tables[0]
    if not reading.columns(*ROLLS) and 3 * sum(
        bool(_CODE.search(row.text)) for row in table.rows
    ) > len(table.rows):
        return Look.PROSE
    # Among several columns, one of numbers is more often a statistic than a chance.
    telling = reading.columns("chance") or reading.columns("value")
    statistics = len(reading.roles) > 3 and not any(role_of(reading.headings[n]) for n in telling)
    if grid.aside or (statistics and not reading.columns(*ROLLS)):
        return Look.GRID
    counted = all(row.low == row.high == n for n, row in enumerate(table.rows, 1))
    if counted and table.inferred and grid.shape != "cells" and is_aside(grid.title):
        return Look.GRID
    if grid.shape == "numbered" and counted and table.inferred:
        # Steps to follow are numbered too.
        return Look.ROLLED if len(table.rows) in _USUAL_LENGTHS else Look.LIST
    if reading.columns(*ROLLS, "chance") or not table.inferred:
        return Look.ROLLED
    listed = len(reading.roles) == 1 or reading.columns("value", "quantity")
    return Look.LIST if listed else Look.GRID


def _is_plain_list(reading: Reading) -> bool:
    """Whether a list is one of things, and not of sentences, terms or statistics."""
    rows = reading.tables[0].rows
    short = all(len(row.text) <= _LONGEST_ITEM and row.text[-1] not in ".!?:" for row in rows)
    explained = 2 * sum(bool(re.search(": | [-–—] ", row.text)) for row in rows) >= len(rows)
    return short and not explained and (reading.grid.shape != "cells" or len(reading.roles) == 1)


def _is_headed(reading: Reading) -> bool:
    """Whether a list stands under a heading of a note, or is numbered."""
    grid = reading.grid
    return grid.shape == "numbered" or (bool(grid.title) and grid.unit != "Entry")


def _doubt(reading: Reading, look: Look, among_others: bool) -> str:
    if look == Look.PROSE:
        return "This reads like prose or code. Each line was taken as a row."
    if look == Look.ROLLED or (look == Look.LIST and not among_others and len(reading.roles) < 4):
        return ""
    if reading.columns(*ROLLS, "chance"):
        return "Nothing says that this is a roll table. Leave it out if it is not one."
    return "It has no rolls or chances, so it may not be a roll table. Its rows are equally likely."


def _named(found: list[Found], name: str) -> list[Found]:
    """No two have the same name, since rows name the tables that they roll on."""
    untitled = clipped(one_line(name), LONGEST_NAME) or "Imported table"
    taken: set[str] = set()
    named = {}
    for each in sorted(found, key=lambda each: not each.ticked):
        own = unused_name(untitled if each.table.name == UNTITLED else each.table.name, taken)
        taken.add(own)
        named[each.key] = replace(each, table=replace(each.table, id=own, name=own))
    return [named[each.key] for each in found]


def _linked(readings: Sequence[Reading], found: list[Found]) -> list[Found]:
    """A link may give a table's anchor, or its name in another spelling."""
    if len(found) < 2:
        return found
    anchors = {link_key(readings[e.key[0]].grid.anchor): e.table.name for e in reversed(found)}
    names = {link_key(each.table.name): each.table.name for each in reversed(found)} | anchors
    found = [_with_references(each, names) for each in found]
    wanted = {row.table for each in found for row in each.table.rows if row.table}
    wanted -= {each.table.name for each in found}
    links = {link: names[link_key(link)] for link in wanted if link_key(link) in names}

    def led(row: Row) -> Row:
        name = links.get(row.table)
        # A row that is only a link takes the table's name.
        return (
            replace(row, table=name, text=name if row.text == row.table else row.text)
            if name
            else row
        )

    return [
        replace(e, table=replace(e.table, rows=tuple(map(led, e.table.rows)))) if links else e
        for e in found
    ]


def _with_references(found: Found, names: Mapping[str, str]) -> Found:
    def led(row: Row) -> Row:
        written = None if row.table else _REFERENCE.fullmatch(row.text[:200])
        name = names.get(link_key(written[1] or written[2])) if written else None
        if not written or not name or name == found.table.name:
            return row
        return replace(row, table=name, text=name if written[1] else row.text)

    return replace(found, table=replace(found.table, rows=tuple(map(led, found.table.rows))))


def _with_placeholders_owned(readings: Sequence[Reading], found: Found) -> Found:
    rows = (row for row in found.table.rows if not row.table)
    first = next(filter(None, (_PLACEHOLDER.search(row.text) for row in rows)), None)
    # Beside a column of quantities, names are left as they are.
    if not first or readings[found.key[0]].columns("quantity"):
        return found
    doubt = f"Placeholders such as {quoted(first[0])} stay in the names, and are not rolled."
    remarks = (*found.table.remarks, Problem("guess", doubt))
    return replace(found, table=replace(found.table, remarks=remarks))


def _accounted(
    readings: Sequence[Reading], found: list[Found], ticks: Mapping[Key, bool]
) -> list[Found]:
    """Whatever the reader left out is a remark on the nearest table above it."""
    ticked = {each.key[0]: place for place, each in enumerate(found) if each.ticked}
    chosen = {each.key[0] for each in found if each.key in ticks}
    nearest = min(ticked.values(), default=None)
    remarks: dict[int, Remarks] = {}
    for place, reading in enumerate(readings):
        nearest = ticked.get(place, nearest)
        if place not in ticked and place not in chosen and nearest is not None:
            if nearest not in remarks:
                remarks[nearest] = Remarks(*found[nearest].table.remarks)
            remarks[nearest].add("skipped", _left_out(reading))
    for place, some in remarks.items():
        table = replace(found[place].table, remarks=some.problems)
        found[place] = replace(found[place], table=table)
    return found


def _left_out(reading: Reading) -> str:
    grid = reading.grid
    first = next((line for line, _ in reading.lines("row")), grid.lines[0])
    what = f"{quoted(grid.title or first.text)}, from {grid.unit.lower()} {first.number},"
    return f"{what} was left out. {reading.failure or 'It does not look like a roll table.'}"
