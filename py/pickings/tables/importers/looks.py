"""Which of a file's readings look like roll tables, judged beside each other."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum

from pickings.tables.choices import ROLLS
from pickings.tables.importers.assembling import Reading
from pickings.tables.importers.rows import NOTHING
from pickings.tables.importers.vocabulary import is_aside, role_of
from pickings.tables.links import link_key

_DIE_LENGTHS = (6, 8, 10, 12, 20, 30, 50, 100)
_CODE = re.compile(r"^(?:[:~<}\]]|\{(?!\{)|\.\.|//|[a-z_]+:(?: |$))|[{\[;]$| = |[}\])\"'],$")
_THING = re.compile(r"(?!.*(?:: | [-–—] )).{0,59}[^.!?:]")  # and not a sentence or a definition


class Look(IntEnum):
    PROSE = 0
    GRID = 1
    LIST = 2
    THINGS = 3  # a list of short names
    DIE_LONG = 4  # a list with just enough rows for a die
    ROLLED = 5


def judged(readings: Sequence[Reading]) -> Iterator[tuple[bool, str]]:
    """For each, whether it starts ticked, and any doubt that it is a roll table."""
    titles = {reading.grid.title for reading in readings}
    looks = [_look(reading, titles) for reading in readings]
    best = max(looks)
    ranged = {r.grid.shape for r in readings if best == Look.ROLLED and r.columns(*ROLLS)}
    # The more a file is like a book, the less its lists are to roll on.
    beside_tables = Look.DIE_LONG if ranged and Look.PROSE in looks else Look.THINGS
    least = beside_tables if best == Look.ROLLED else min(best, Look.LIST)
    wanted = {link_key(k.table) for r in readings for line in r.grid.lines for k in line.links}
    for reading, look in zip(readings, looks, strict=True):
        grid = reading.grid
        steps = "cells" in ranged and _only_counts(reading)
        if look == Look.PROSE:
            yield look == best, "This reads like prose or code. Each line was taken as a row."
        elif (look == Look.ROLLED and not steps) or wanted & {
            *map(link_key, (grid.title, grid.anchor))
        }:
            yield True, ""
        elif reading.columns(*ROLLS, "chance"):
            doubt = "Nothing says that this is a roll table. Leave it out if it is not one."
            likely = look >= min(least, Look.THINGS)
            yield likely, "" if likely and look > Look.GRID and not steps else doubt
        else:
            headed = bool(grid.title or grid.label) and grid.unit != "Entry"
            likely = look >= least and (headed or not ranged)
            sure = likely and look > Look.GRID and not ranged and len(reading.roles) < 4
            doubt = "It has no rolls, so it may not be a roll table. Its rows are equally likely."
            yield likely, "" if sure else doubt


def _look(reading: Reading, titles: set[str]) -> Look:
    grid = reading.grid
    if grid.shape == "prose" or not reading.tables:
        return Look.PROSE
    table, rolled = reading.tables[0], reading.columns(*ROLLS)
    names = [row.text[:300] for row in table.rows]
    if not rolled and 3 * sum(bool(_CODE.search(name)) for name in names) > len(names):
        return Look.PROSE
    # Among several columns, one of numbers is more often a statistic than a chance.
    telling = reading.columns("chance") or reading.columns("value")
    statistics = reading.roles[3:] and not any(role_of(reading.headings[n]) for n in telling)
    levels = table.inferred and any(role_of(reading.headings[n]) == "notes" for n in rolled)
    empty = all(row.text == NOTHING for row in table.rows)
    if grid.aside or empty or levels or (statistics and not rolled):
        return Look.GRID
    if not _only_counts(reading) and (rolled or reading.columns("chance") or not table.inferred):
        return Look.ROLLED
    sheet_of_lists = grid.label and reading.layout == "columns"
    if grid.shape == "cells" and reading.roles[1:] and not sheet_of_lists:
        return Look.LIST if reading.columns("value", "quantity") else Look.GRID
    contents = not rolled and 2 * len(titles.intersection(names)) > len(names)
    if contents or is_aside(grid.title):
        return Look.GRID
    if len(names) in _DIE_LENGTHS or (grid.headed and grid.unit == "Line"):
        return Look.ROLLED if rolled else Look.DIE_LONG
    things = sum(bool(_THING.fullmatch(name)) for name in names)
    return Look.THINGS if 4 * things > 3 * len(names) else Look.LIST


def _only_counts(reading: Reading) -> bool:
    """Steps to follow are numbered too."""
    counted = all(table.inferred and table.top == len(table.rows) for table in reading.tables)
    return reading.grid.shape == "numbered" and reading.grid.unit != "Entry" and counted
