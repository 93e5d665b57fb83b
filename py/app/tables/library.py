"""Every table, and the search through their names and rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app.pages import Page
from app.paging import paged
from app.request import Request
from app.routing import screen
from app.tables.preview import load_preview
from app.tables.records import HISTORY, TABLE, find_table
from app.tables.sheet import mentions
from app.ui.view import Untyped
from pickings.tables.starter import STARTER_TABLES

MOST_MATCHES = 3


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    about: str = ""
    find: str = ""  # what to look for in its rows, where those matched and not its name


@screen("/tables")
def library(request: Request) -> Page:
    wanted = request.form.get("q")
    own = (
        Listed(
            head.id, head.name, f"{head.about.get('dice', '')} · {_rows(head.about.get('rows'))}"
        )
        for head in request.records.heads(TABLE)
    )
    starters = (Listed(table_id, name) for table_id, name in STARTER_TABLES.items())
    context = {
        "wanted": wanted,
        "own": paged(request, _matching(request, own, wanted)),
        "starters": list(_matching(request, starters, wanted)),
        "waiting": load_preview(request) is not None,
    }
    return Page(Untyped("tables/library.html", context), "Loot tables", HISTORY)


def _rows(count: object) -> str:
    return "1 row" if count == 1 else f"{count} rows"


def _matching(request: Request, tables: Iterable[Listed], wanted: str) -> Iterator[Listed]:
    for listed in tables:
        if wanted.casefold() in listed.name.casefold():
            yield listed
        elif table := find_table(request.records, listed.id):
            names = [row.name for row in table.rows if mentions(row, wanted)]
            more = f" and {len(names) - MOST_MATCHES:,} more" if names[MOST_MATCHES:] else ""
            if names:
                yield Listed(listed.id, listed.name, ", ".join(names[:MOST_MATCHES]) + more, wanted)
