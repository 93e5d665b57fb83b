"""Adding, editing and deleting one row."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.forms import Form
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.tables.records import HISTORY, TABLE, need_own_table, need_table, table_choices
from app.tables.sheet import PAGE
from app.ui.view import Untyped
from pickings.errors import Invalid, Refused
from pickings.tables.table import HIGHEST_TECH_LEVEL, LARGEST_AMOUNT, LARGEST_RESULT, Row, Table
from pickings.tables.text import figure, one_line, paragraphs


def _place(form: Form, table: Table) -> int | None:
    """Where the address's row is, or None for a new one."""
    if form.get("row") == "new":
        return None
    try:
        return form.integer("row", "The row", 1, len(table.rows)) - 1
    except Invalid:
        raise Refused("That row is no longer here.") from None


@screen("/tables/{table}/row/{row}")
def row_form(request: Request) -> Page:
    whole = f"/tables/{need_table(request).id}"
    try:
        table = need_own_table(request)
        place = _place(request.form, table)
    except Refused:
        raise Redirect(whole) from None
    row = None if place is None else table.rows[place]
    others = [choice for choice in table_choices(request.records) if choice[0] != table.id]
    if row and row.table and row.table not in dict(others):
        others.insert(0, (row.table, "This table" if row.table == table.id else "A missing table"))
    gaps = (problem.low for problem in table.problems if problem.kind == "gap")
    context = {
        "table": table,
        "row": row,
        "low": row.low if row else next(gaps, table.top + 1),
        "others": [("", "No other table"), *others],
        "figure": figure,
    }
    title = "Edit a row" if row else "Add a row"
    return Page(Untyped("tables/row.html", context), title, HISTORY, up=_address(table, place or 0))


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


@action("tables.save_row", "Edit a row")
def save_row(request: ActionRequest) -> None:
    table = need_own_table(request)
    place, row = _place(request.form, table), _row(request.form)
    rows = list(table.rows)
    if place is None:
        request.name_step("Add a row")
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
