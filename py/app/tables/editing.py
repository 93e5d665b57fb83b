"""Making, describing, mending and deleting a table."""

from dataclasses import replace

from app.routing import action
from app.tables.records import TABLE, need_own_table, need_table, table_names
from app.tables.sheet import described, repaired
from app.tap import Tap
from pickings.dice import Formula
from pickings.limits import LONGEST_NAME
from pickings.tables.table import Table
from pickings.tables.text import clipped, paragraphs


@action("tables.new", "Make a table")
def new(tap: Tap) -> None:
    table = Table(tap.new_id(), "New table", Formula.parse("d6"))
    tap.records.put(TABLE, table)
    tap.go(f"/tables/{table.id}")


@action("tables.copy", "Copy a table")
def copy(tap: Tap) -> None:
    table, mark = need_table(tap), " (copy)"
    table = replace(
        table, id=tap.new_id(), name=clipped(table.name, LONGEST_NAME - len(mark)) + mark
    )
    tap.records.put(TABLE, table)
    tap.say("This is your copy. Tap a row to edit it.")
    tap.go(f"/tables/{table.id}")


@action("tables.describe", "Edit a table")
def describe(tap: Tap) -> None:
    table = described(tap.form, need_own_table(tap))
    tap.records.put(TABLE, replace(table, notes=paragraphs(tap.form.text("notes"))))


@action("tables.repair")
def repair(tap: Tap) -> None:
    tap.records.put(TABLE, repaired(tap, need_own_table(tap), table_names(tap.records)))
    tap.say(f"Done: {tap.label}")


@action("tables.delete", "Delete a table")
def delete(tap: Tap) -> None:
    table = need_own_table(tap)
    tap.records.delete(TABLE, table.id)
    tap.say(f"Deleted “{table.name}”. Whatever was found on it stays.")
    tap.go("/tables")
