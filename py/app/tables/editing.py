"""Making, describing, mending and deleting a table."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.tables.records import TABLE, need_own_table, need_table, table_names
from app.tables.sheet import described, repaired
from pickings.dice import Formula
from pickings.limits import LONGEST_NAME
from pickings.tables.table import Table
from pickings.tables.text import clipped, paragraphs


@action("tables.new", "Make a table")
def new(request: ActionRequest) -> None:
    table = Table(request.new_id(), "New table", Formula.parse("d6"))
    request.records.put(TABLE, table)
    request.go(f"/tables/{table.id}")


@action("tables.copy", "Copy a table")
def copy(request: ActionRequest) -> None:
    table, mark = need_table(request), " (copy)"
    table = replace(
        table, id=request.new_id(), name=clipped(table.name, LONGEST_NAME - len(mark)) + mark
    )
    request.records.put(TABLE, table)
    request.say("This is your copy. Tap a row to edit it.")
    request.go(f"/tables/{table.id}")


@action("tables.describe", "Edit a table")
def describe(request: ActionRequest) -> None:
    table = described(request.form, need_own_table(request))
    request.records.put(TABLE, replace(table, notes=paragraphs(request.form.text("notes"))))


@action("tables.repair")
def repair(request: ActionRequest) -> None:
    request.records.put(
        TABLE, repaired(request, need_own_table(request), table_names(request.records))
    )
    request.say(f"Done: {request.step_name}")


@action("tables.delete", "Delete a table")
def delete(request: ActionRequest) -> None:
    table = need_own_table(request)
    request.records.delete(TABLE, table.id)
    request.say(f"Deleted “{table.name}”. Whatever was found on it stays.")
    request.go("/tables")
