"""Everything that the starter tables can give, of which a table's own rows are a sample."""

from typing import NamedTuple

from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import screen
from app.tables.records import HISTORY
from app.ui.view import View
from pickings.matching import matches
from pickings.tables.starter import STARTER_TABLES, TAGS, starter_ranges
from pickings.tables.table import Row


class Listed(NamedTuple):
    row: Row
    table: str
    tags: str


class StarterItemsView(View, template="tables/starter_items.html"):
    wanted: str
    table: str
    tag: str
    count: int
    items: Paged[Listed]

    tables = (("", "All"), *STARTER_TABLES.items())
    tags = (("", "Anywhere"), *TAGS.items())


@screen("/tables/starter/items")
def starter_items(request: Request) -> Page:
    form = request.form
    wanted, table, tag = form.get("q"), form.choice("of", STARTER_TABLES, ""), form.get("tag")
    found = [
        Listed(row, STARTER_TABLES[table_id], ", ".join(TAGS.get(one, "Anywhere") for one in tags))
        for table_id in ([table] if table else STARTER_TABLES)
        for some in starter_ranges(table_id)
        for row, tags in some
        if (not tag or tag in tags) and (not wanted or matches(wanted, row.text, row.notes))
    ]
    view = StarterItemsView(wanted, table, tag, len(found), paged(request, found))
    return Page(view, "Starter items", HISTORY, up=request.back("/tables"))
