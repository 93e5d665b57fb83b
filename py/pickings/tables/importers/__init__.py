"""The reader behind `tables.read`. The page fetches it on first use, so import it in a function.

`formats` turns a file into grids of cells. `reading` proposes what each line and column of a grid
is, and makes its tables. `finding` decides which of those look like roll tables.
"""

from dataclasses import replace

from pickings.errors import Invalid
from pickings.tables.choices import Choices
from pickings.tables.importers.assembling import Reading
from pickings.tables.importers.finding import find_tables
from pickings.tables.importers.formats import read_grids
from pickings.tables.importers.reading import read_grid
from pickings.tables.links import missing_links
from pickings.tables.table import Table


def read_file(data: bytes | str) -> list[Reading]:
    """The proposed reading of each grid in a file. At least one has a table."""
    readings = [read_grid(grid, Choices()) for grid in read_grids(data)]
    if not any(r.tables and (r.grid.shape != "prose" or r.uses.count("row") > 1) for r in readings):
        failures = (r.failure for r in readings if r.failure and r.uses.count("row") > 1)
        raise Invalid(
            next(failures, "")
            or "No table was found. Put each row on a line of its own, like “1-3 Rope”, "
            "or give a list of two or more things."
        )
    return readings


def read_tables(data: bytes | str, name: str) -> list[Table]:
    readings = read_file(data)
    tables = [found.table for found in find_tables(readings, name, {}, readings) if found.ticked]
    names = {table.name for table in tables}
    return [replace(t, remarks=t.remarks + missing_links(t, names.__contains__)) for t in tables]
