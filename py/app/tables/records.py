"""A GM's own tables as records, and the one way to find any table by its id."""

from app.pages import Missing
from app.request import Request
from app.store.kinds import Kind
from app.store.records import Records
from pickings.errors import Refused
from pickings.tables.starter import STARTER_TABLES, starter_table
from pickings.tables.table import Table

HISTORY = "tables"  # the whole library has one undo history

TABLE = Kind(
    "table",
    Table,
    about=lambda table: {"dice": table.rolled_with, "rows": len(table.rows)},
    needs=lambda table: {row.table for row in table.rows if row.table},
    address=lambda table: f"/tables/{table.id}",
)


def find_table(records: Records, table_id: str) -> Table | None:
    return starter_table(table_id) or records.get(TABLE, table_id)


def own_table_names(records: Records) -> dict[str, str]:
    return {head.id: head.name for head in records.heads(TABLE)}


def table_choices(records: Records) -> list[tuple[str, str]]:
    """Ids and names: the GM's own, then the starter tables."""
    own = list(own_table_names(records).items())
    return own + [(table_id, f"{name} (starter)") for table_id, name in STARTER_TABLES.items()]


def table_names(records: Records) -> dict[str, str]:
    """By id, the starter tables first."""
    return STARTER_TABLES | own_table_names(records)


def need_table(request: Request) -> Table:
    """The table that the address or the button names."""
    table = find_table(request.records, request.form.get("table"))
    if table is None:
        raise Missing("table")
    return table


def need_own_table(request: Request) -> Table:
    if request.form.get("table") in STARTER_TABLES:
        raise Refused("A starter table stays as it is. Make a copy, and edit that.")
    return request.need(TABLE)
