"""Making, describing, mending, assigning and deleting a table."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Missing
from app.routing import action
from app.tables.mending import mend_of
from app.tables.records import TABLE, need_own_table, need_table, own_table_names
from app.tables.sheet import description_of
from app.tables.slots import all_slots, find_slot
from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME
from pickings.tables.table import Table
from pickings.tables.text import clipped, paragraphs, unused_name

MOST_USES_NAMED = 4


@action("tables.new", "Make a table")
def new(request: ActionRequest) -> None:
    name = unused_name("New table", own_table_names(request.records).values())
    table = Table(request.new_id(), name, Formula.parse("d6"))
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
    table = need_own_table(request)
    table = description_of(request.form, table).applied(table)
    request.records.put(TABLE, replace(table, notes=paragraphs(request.form.text("notes"))))


@action("tables.repair", "Repair {}")
def repair(request: ActionRequest) -> None:
    table = mend_of(request.form, need_own_table(request))[1]
    request.records.put(TABLE, table)
    request.name_step(table.name)
    request.say("Repaired.")


@action("tables.assign", "Use {} in play")
def assign(request: ActionRequest) -> None:
    table, slot = need_table(request), find_slot(request, request.form.get("slot"))
    if not request.form.get("slot"):
        raise Invalid("Choose what to use it for.", "slot")
    if slot is None:
        raise Missing("category or crew")
    slot.assign(request, table.id)
    request.name_step(table.name)
    request.say(f"“{table.name}” is now used for {slot}.")


@action("tables.delete", "Delete {}")
def delete(request: ActionRequest) -> None:
    table = need_own_table(request)
    request.records.delete(TABLE, table.id)
    others = filter(None, [request.records.get(TABLE, i) for i in request.records.ids(TABLE)])
    uses = [str(slot) for slot in all_slots(request) if slot.table == table.id]
    uses += [f"a row of “{t.name}”" for t in others if any(r.table == table.id for r in t.rows)]
    if more := uses[MOST_USES_NAMED:]:
        uses[MOST_USES_NAMED:] = [f"{len(more)} more"]
    used = f" It was used for {', '.join(uses)}: choose another table there." if uses else ""
    request.name_step(table.name)
    request.say(f"Deleted “{table.name}”.{used} Whatever was found on it stays.")
    request.go("/tables")
