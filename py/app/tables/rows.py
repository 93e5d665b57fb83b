"""Adding, editing and deleting one row."""

import zlib
from contextlib import suppress
from dataclasses import replace

from app.action_request import ActionRequest
from app.forms import Form
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.tables.records import HISTORY, TABLE, need_own_table, need_table, table_choices
from app.tables.sheet import PAGE
from app.ui.view import View
from pickings.errors import Invalid, Refused
from pickings.tables.table import HIGHEST_TECH_LEVEL, LARGEST_AMOUNT, LARGEST_RESULT, Row, Table
from pickings.tables.text import figure, one_line, paragraphs


class RowView(View, template="tables/row.html"):
    table: Table
    row: Row | None
    low: int
    others: list[tuple[str, str]]

    @property
    def value(self) -> str:
        return figure(self.row.value) if self.row else ""

    @property
    def weight(self) -> str:
        return figure(self.row.weight) if self.row else ""


def _mark(table: Table, place: int) -> str:
    """Tells a row from the one that takes its place, so that Back never opens the wrong one."""
    row = table.rows[place]
    return f"{zlib.crc32(ascii((len(table.rows), row.low, row.text)).encode()):x}"


def _place(form: Form, table: Table) -> int | None:
    """Where the address's row is, or None for a new one."""
    if form.get("row") == "new":
        return None
    with suppress(Invalid):
        place = form.integer("row", "The row", 1, len(table.rows)) - 1
        if form.get("is") in ("", _mark(table, place)):
            return place
    raise Refused("That row is no longer here.")


@screen("/tables/{table}/row/{row}")
def row_form(request: Request) -> Page:
    whole = f"/tables/{need_table(request).id}"
    try:
        table = need_own_table(request)
        place = _place(request.form, table)
    except Refused:
        raise Redirect(whole) from None
    if place is not None and not request.form.get("is"):
        raise Redirect(f"{whole}/row/{place + 1}?is={_mark(table, place)}")
    row = None if place is None else table.rows[place]
    others = [choice for choice in table_choices(request.records) if choice[0] != table.id]
    if row and row.table and row.table not in dict(others):
        others.insert(0, (row.table, "This table" if row.table == table.id else "A missing table"))
    gaps = (problem.low for problem in table.problems if problem.kind == "gap")
    low = row.low if row else next(gaps, table.top + 1)
    view = RowView(table, row, low, [("", "No other table"), *others])
    return Page(view, "Edit a row" if row else "Add a row", HISTORY, up=_address(table, place or 0))


def _address(table: Table, place: int) -> str:
    return f"/tables/{table.id}" + (f"?page={place // PAGE + 1}" if place >= PAGE else "")


def _row(form: Form) -> Row:
    low = form.integer("low", "The start of a range", -LARGEST_RESULT, LARGEST_RESULT)
    return Row(
        low=low,
        high=form.integer("high", "The end of this range", low, LARGEST_RESULT, default=low),
        text=one_line(form.get("text")),
        notes=paragraphs(form.get("notes")),
        quantity=form.optional_dice("quantity"),
        value=form.optional_number("value", "A value", 0, LARGEST_AMOUNT),
        weight=form.optional_number("weight", "A weight", 0, LARGEST_AMOUNT),
        tech_level=form.optional_integer("tech_level", "A tech level", 0, HIGHEST_TECH_LEVEL),
        table=form.get("other"),
    )


@action("tables.save_row", lambda new: "Add a row" if new else "Edit a row")
def save_row(request: ActionRequest) -> None:
    table = need_own_table(request)
    place, row = _place(request.form, table), _row(request.form)
    rows = list(table.rows)
    request.name_step(int(place is None))
    if place is None:
        rows.append(row)
    else:
        rows[place] = row
    rows.sort(key=lambda row: row.low)
    request.records.put(TABLE, replace(table, rows=tuple(rows)))
    if request.form.flag("another"):
        request.say(f"Added “{row.name}”.")
        request.reveal("row-form")
    else:
        request.go(_address(table, rows.index(row)))
        request.reveal(f"row-{rows.index(row) + 1}")


@action("tables.delete_row", "Delete a row")
def delete_row(request: ActionRequest) -> None:
    table = need_own_table(request)
    place = _place(request.form, table)
    if place is None:
        raise Refused("This row has not been added yet.")
    request.records.put(TABLE, replace(table, rows=table.rows[:place] + table.rows[place + 1 :]))
    request.say(f"Deleted “{table.rows[place].name}”.")
    request.go(_address(table, max(place - 1, 0)))
