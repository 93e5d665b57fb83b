"""Importing: paste or choose a file, check the preview, add to the library."""

from dataclasses import replace

from app.look import Look
from app.pages import Missing, Page, Redirect
from app.routing import action, screen
from app.tables.preview import Preview, drop_preview, is_saved, keep_preview, load_preview
from app.tables.records import HISTORY, TABLE, table_names
from app.tables.sheet import described, repaired, sheet
from app.tap import Tap
from app.ui.widgets import plural
from pickings import tables
from pickings.errors import Invalid
from pickings.tables.links import relinked
from pickings.tables.table import Table

PREVIEW_ADDRESS = "/tables/import/preview"
LONGEST_KEPT_PASTE = 50_000


@screen("/tables/import")
def source(look: Look) -> Page:
    preview = load_preview(look)
    context = {"preview": preview, "largest": tables.LARGEST_FILE}
    return Page("tables/source.html", "Import a table", context, HISTORY, up="/tables")


@action("tables.read")
def read(tap: Tap) -> None:
    chosen = tap.form.file("file")
    pasted = "" if chosen else tap.form.raw("text")
    if not chosen and not pasted.strip():
        raise Invalid("Paste a table here, or choose a file.", "text")
    try:
        if chosen:
            found = tables.read(chosen[1], chosen[0].rpartition(".")[0] or chosen[0])
        else:
            found = tables.read(pasted)
    except Invalid as error:
        raise Invalid(str(error), "file" if chosen else "text") from error
    kept = tap.form.get("text") if len(pasted) <= LONGEST_KEPT_PASTE and not chosen else ""
    keep_preview(tap, Preview(tuple(replace(t, id=tap.new_id()) for t in found), pasted=kept))
    tap.announced.append(f"Read {plural(len(found), 'table')}.")
    tap.go(PREVIEW_ADDRESS)


def _shown(look: Look) -> tuple[Preview, Table]:
    preview = load_preview(look)
    if preview is None:
        raise Missing("preview")
    chosen = (table for table in preview.tables if table.id == look.form.get("shown"))
    return preview, next(chosen, preview.tables[0])


def _linkable(look: Look, preview: Preview) -> dict[str, str]:
    """By each name that a row might give, the id of that table. The file's own tables win."""
    ids = {name: table_id for table_id, name in table_names(look.records).items()}
    return ids | {table.name: table.id for table in (*preview.read, *preview.tables)}


def _names(look: Look, preview: Preview) -> dict[str, str]:
    return {name: name for name in _linkable(look, preview)}


def _namesakes(look: Look, preview: Preview) -> dict[str, str]:
    """By the id of a table in the preview, the id of the library's table of the same name."""
    own = {head.name: head.id for head in look.records.heads(TABLE)}
    return {table.id: own.pop(table.name) for table in preview.tables if table.name in own}


@screen(PREVIEW_ADDRESS)
def check(look: Look) -> Page:
    try:
        preview, table = _shown(look)
    except Missing:
        raise Redirect("/tables/import") from None
    context = {
        "preview": preview,
        "sheet": sheet(look, table, _names(look, preview)),
        "choices": [(t.id, _summary(t)) for t in preview.tables] if preview.read[1:] else [],
        "namesakes": len(_namesakes(look, preview)),
        "saved": is_saved(look),
    }
    return Page("tables/preview.html", "Preview", context, HISTORY, up="/tables/import")


def _summary(table: Table) -> str:
    problems = sum(problem.kind != "missing" for problem in table.problems)
    to_check = f", {problems:,} to check" if problems else ""
    return f"{table.name} ({plural(len(table.rows), 'row')}{to_check})"


def _change(tap: Tap, preview: Preview, before: Table, after: Table) -> None:
    after = replace(after, inferred=before.inferred and after.dice == before.dice)
    if after != before:
        keep_preview(tap, replace(preview, changed=preview.changed | {after.id: after}))


@action("tables.describe_preview")
def describe(tap: Tap) -> None:
    preview, table = _shown(tap)
    _change(tap, preview, table, described(tap.form, table))


@action("tables.repair_preview")
def repair(tap: Tap) -> None:
    preview, table = _shown(tap)
    _change(tap, preview, table, repaired(tap, table, _names(tap, preview)))
    tap.announced.append(f"Done: {tap.label}")


@action("tables.restore_preview")
def restore(tap: Tap) -> None:
    preview, table = _shown(tap)
    changed = {id: other for id, other in preview.changed.items() if id != table.id}
    keep_preview(tap, replace(preview, changed=changed))
    tap.announced.append("The table is as it was read.")


@action("tables.leave_out")
def leave_out(tap: Tap) -> None:
    preview, table = _shown(tap)
    keep_preview(tap, replace(preview, read=tuple(t for t in preview.read if t.id != table.id)))
    tap.say(f"Left out “{table.name}”.")


@action("tables.discard")
def discard(tap: Tap) -> None:
    drop_preview(tap)
    tap.go("/tables")


@action("tables.add", "Import tables")
def add(tap: Tap) -> None:
    preview, _ = _shown(tap)
    # A replacement takes over the old table's id, so whatever used that now uses it.
    moved = _namesakes(tap, preview) if tap.form.flag("replace") else {}
    links = {name: moved.get(id, id) for name, id in _linkable(tap, preview).items()}
    added = [
        replace(t, id=moved.get(t.id, t.id), inferred=False, remarks=()) for t in preview.tables
    ]
    # Tables imported earlier may have been waiting for one of these.
    earlier = filter(None, [tap.records.get(TABLE, id) for id in tap.records.ids(TABLE)])
    for table in (*earlier, *added):
        tap.records.put(TABLE, relinked(table, links))
    drop_preview(tap)
    tap.say(f"Imported {plural(len(added), 'table')}.")
    tap.go("/tables" if added[1:] else f"/tables/{added[0].id}")
