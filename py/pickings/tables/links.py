"""Rows that roll on other tables. A file names those tables; the library knows them by id."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from pickings.tables.problems import Problem
from pickings.tables.table import Table


def relinked(table: Table, links: Mapping[str, str]) -> Table:
    """The table with each link that is a key of `links` turned into its value."""
    if not any(row.table in links for row in table.rows):
        return table
    rows = (
        replace(row, table=links[row.table]) if row.table in links else row for row in table.rows
    )
    return replace(table, rows=tuple(rows))


def missing_links(table: Table, exists: Callable[[str], bool]) -> tuple[Problem, ...]:
    return tuple(
        Problem(
            "missing", f"“{row.name}” rolls on a table that is missing.", row.low, row.high, (n,)
        )
        for n, row in enumerate(table.rows)
        if row.table and not exists(row.table)
    )
