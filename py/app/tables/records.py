"""A GM's own tables as records, and the one way to find any table by its id."""

from app.store.kinds import Kind
from app.store.records import Records
from pickings.tables.starter import STARTER_TABLES, starter_table
from pickings.tables.table import Table

TABLE = Kind(
    "table",
    Table,
    about=lambda table: {"dice": str(table.dice), "rows": len(table.rows)},
    needs=lambda table: {row.table for row in table.rows if row.table},
    address=lambda table: f"/tables/{table.id}",
)


def find_table(records: Records, table_id: str) -> Table | None:
    return starter_table(table_id) or records.get(TABLE, table_id)


def table_choices(records: Records) -> list[tuple[str, str]]:
    """Ids and names: the GM's own, then the starter tables."""
    own = [(head.id, head.name) for head in records.heads(TABLE)]
    return own + [(table_id, f"{name} (starter)") for table_id, name in STARTER_TABLES.items()]
