"""Rows that roll on other tables. A file names those tables; the library knows them by id."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from pickings.tables.problems import Problem
from pickings.tables.table import Table


def link_key(name: str) -> str:
    """What a link and a table's name must share: "easy-finds" leads to "Easy Finds"."""
    return "".join(filter(str.isalnum, name.casefold())) or name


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
