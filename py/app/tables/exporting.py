"""A table as a file for other tools."""

from app.action_request import ActionRequest
from app.routing import action
from app.tables.records import need_table, table_names
from pickings.errors import Refused
from pickings.tables.export import as_csv, as_foundry, as_markdown
from pickings.tables.links import relinked
from pickings.tables.table import Table

FORMATS = {
    "csv": (as_csv, "csv", "text/csv"),
    "markdown": (as_markdown, "md", "text/markdown"),
    "foundry": (as_foundry, "json", "application/json"),
}


def _portable(request: ActionRequest) -> Table:
    """The table, with other tables named: our ids mean nothing elsewhere."""
    table = need_table(request)
    if not table.rows:
        raise Refused("Add a row first.")
    return relinked(table, table_names(request.records))


@action("tables.export")
def export(request: ActionRequest) -> None:
    table = _portable(request)
    write, ending, media_type = FORMATS[request.form.choice("format", FORMATS)]
    request.download(f"{table.name}.{ending}", write(table), media_type)


@action("tables.copy_markdown")
def copy_markdown(request: ActionRequest) -> None:
    request.copy(as_markdown(_portable(request)))
