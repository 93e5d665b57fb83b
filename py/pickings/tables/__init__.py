"""Roll tables: reading them in the forms that GMs have, rolling on them, and writing them out."""

from pickings.tables.problems import Problem
from pickings.tables.table import Row, Table

__all__ = ["Problem", "Row", "Table", "read"]


def read(data: bytes | str, name: str = "Imported table") -> list[Table]:
    """Every table in a file or in pasted text. One that has no title is called `name`."""
    # Imported here, so that the page fetches the readers only when somebody imports a table.
    from pickings.tables.importers import read_tables

    return read_tables(data, name)
