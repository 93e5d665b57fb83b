"""One table, and rolling on it."""

from dataclasses import dataclass
from functools import partial

from app.look import Look
from app.pages import Page
from app.routing import action, screen
from app.store.kinds import Kind
from app.tables.records import HISTORY, find_table, need_table, table_names
from app.tables.sheet import level_of, sheet
from app.tap import Tap
from pickings.tables.rolling import Drawn, draw
from pickings.tables.starter import STARTER_TABLES


@dataclass(frozen=True)
class LastRoll:
    """A roll in the library belongs to no campaign, so only the latest is kept."""

    table: str
    drawn: Drawn
    level: int | None = None  # where it was added
    id: str = "last"


LAST_ROLL = Kind("table-roll", LastRoll, local=True)


@screen("/tables/{table}")
def table(look: Look) -> Page:
    table = need_table(look)
    last = look.records.get(LAST_ROLL, LastRoll.id)
    context = {
        "sheet": sheet(look, table, table_names(look.records)),
        "own": table.id not in STARTER_TABLES,
        "last": last if last and last.table == table.id else None,
    }
    return Page("tables/table.html", table.name, context, HISTORY, up="/tables")


@action("tables.roll")
def roll(tap: Tap) -> None:
    table, level = need_table(tap), level_of(tap.form)
    [drawn] = draw([(table, level)], tap.dice, partial(find_table, tap.records))
    tap.records.put(LAST_ROLL, LastRoll(table.id, drawn, level if table.adds_level else None))
    found = ", ".join(f"{result.quantity} × {result.row.name}" for result in drawn.results)
    tap.announced.append(f"Rolled on {table.name}: {found}")
    if tap.address.partition("?")[0] != f"/tables/{table.id}":
        tap.go(f"/tables/{table.id}")


@action("tables.put_away")
def put_away(tap: Tap) -> None:
    tap.records.delete(LAST_ROLL, LastRoll.id)
