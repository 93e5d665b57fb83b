"""One table, and rolling on it."""

from dataclasses import dataclass
from functools import partial

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.store.kinds import Kind
from app.tables.editing import repair
from app.tables.mending import ProblemsView, problems_view
from app.tables.records import HISTORY, find_table, need_table, table_names
from app.tables.sheet import RowsView, level_of, rows_view
from app.tables.slots import all_slots
from app.ui.view import View
from pickings.tables.rolling import Drawn, draw
from pickings.tables.starter import STARTER_TABLES
from pickings.tables.table import Table


@dataclass(frozen=True)
class LastRoll:
    """A roll in the library belongs to no campaign, so only the latest is kept."""

    table: str
    drawn: Drawn
    level: int | None = None  # where it was added
    id: str = "last"


LAST_ROLL = Kind("table-roll", LastRoll, local=True)


class TableView(View, template="tables/table.html"):
    table: Table
    own: bool
    uses: list[str]
    slots: list[tuple[str, str]]  # where else it could be used
    problems: ProblemsView | None
    rows: RowsView
    last: LastRoll | None


@screen("/tables/{table}")
def table(request: Request) -> Page:
    table = need_table(request)
    last = request.records.get(LAST_ROLL, LastRoll.id)
    names, slots = table_names(request.records), all_slots(request)
    own = table.id not in STARTER_TABLES
    view = TableView(
        table,
        own,
        [str(slot) for slot in slots if slot.table == table.id],
        [("", "Choose…"), *((slot.id, str(slot)) for slot in slots if slot.table != table.id)],
        problems_view(request, table, names, repair) if table.rows else None,
        rows_view(request, table, names, editable=own),
        last if last and last.table == table.id else None,
    )
    return Page(view, table.name, HISTORY, up="/tables")


@action("tables.roll")
def roll(request: ActionRequest) -> None:
    table, level = need_table(request), level_of(request.form)
    [drawn] = draw([(table, level)], request.dice, partial(find_table, request.records))
    request.records.put(LAST_ROLL, LastRoll(table.id, drawn, level if table.adds_level else None))
    found = ", ".join(f"{result.quantity} × {result.row.name}" for result in drawn.results)
    request.announced.append(f"Rolled on {table.name}: {found}")
    if request.address.partition("?")[0] != f"/tables/{table.id}":
        request.go(f"/tables/{table.id}")


@action("tables.put_away")
def put_away(request: ActionRequest) -> None:
    request.records.delete(LAST_ROLL, LastRoll.id)
