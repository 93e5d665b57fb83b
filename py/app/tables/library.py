"""Every table, and the search through their names and rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import screen
from app.tables.preview import find_source
from app.tables.records import HISTORY, TABLE, find_table
from app.tables.sheet import mentions
from app.ui.view import View
from pickings.matching import matches
from pickings.tables.starter import STARTER_TABLES

MOST_MATCHES = 3


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    about: str = ""
    find: str = ""  # what to look for in its rows, where those matched and not its name


class LibraryView(View, template="tables/library.html"):
    wanted: str
    own: Paged[Listed]
    starters: list[Listed]
    waiting: bool  # an import is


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
    view = LibraryView(
        wanted,
        paged(request, _matching(request, own, wanted)),
        list(_matching(request, starters, wanted)),
        find_source(request) is not None,
    )
    return Page(view, "Loot tables", HISTORY)


def _rows(count: object) -> str:
    return "1 row" if count == 1 else f"{count} rows"


def _matching(request: Request, tables: Iterable[Listed], wanted: str) -> Iterator[Listed]:
    for listed in tables:
        if matches(wanted, listed.name):
            yield listed
        elif table := find_table(request.records, listed.id):
            names = [row.name for row in table.rows if mentions(row, wanted)]
            more = f" and {len(names) - MOST_MATCHES:,} more" if names[MOST_MATCHES:] else ""
            if names:
                yield Listed(listed.id, listed.name, ", ".join(names[:MOST_MATCHES]) + more, wanted)
