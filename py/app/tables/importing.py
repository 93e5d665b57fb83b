"""Importing: paste or choose a file, check the preview, add to the library."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Missing, Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.tables.preview import Preview, drop_preview, is_saved, keep_preview, load_preview
from app.tables.records import HISTORY, TABLE, table_names
from app.tables.sheet import described, repaired, sheet
from app.ui.view import Untyped
from app.ui.widgets import plural
from pickings import tables
from pickings.errors import Invalid
from pickings.tables.links import relinked
from pickings.tables.table import LARGEST_FILE, Table

PREVIEW_ADDRESS = "/tables/import/preview"
LONGEST_KEPT_PASTE = 50_000


@screen("/tables/import")
def source(request: Request) -> Page:
    preview = load_preview(request)
    context = {"preview": preview, "largest": LARGEST_FILE}
    return Page(Untyped("tables/source.html", context), "Import a table", HISTORY, up="/tables")


@action("tables.read")
def read(request: ActionRequest) -> None:
    chosen = request.form.file("file")
    pasted = "" if chosen else request.form.raw("text")
    if not chosen and not pasted.strip():
        raise Invalid("Paste a table here, or choose a file.", "text")
    try:
        if chosen:
            found = tables.read(chosen[1], chosen[0].rpartition(".")[0] or chosen[0])
        else:
            found = tables.read(pasted)
    except Invalid as error:
        raise Invalid(str(error), "file" if chosen else "text") from error
    kept = request.form.get("text") if len(pasted) <= LONGEST_KEPT_PASTE and not chosen else ""
    keep_preview(
        request, Preview(tuple(replace(t, id=request.new_id()) for t in found), pasted=kept)
    )
    request.announced.append(f"Read {plural(len(found), 'table')}.")
    request.go(PREVIEW_ADDRESS)


def _shown(request: Request) -> tuple[Preview, Table]:
    preview = load_preview(request)
    if preview is None:
        raise Missing("preview")
    chosen = (table for table in preview.tables if table.id == request.form.get("shown"))
    return preview, next(chosen, preview.tables[0])


def _linkable(request: Request, preview: Preview) -> dict[str, str]:
    """By each name that a row might give, the id of that table. The file's own tables win."""
    ids = {name: table_id for table_id, name in table_names(request.records).items()}
    return ids | {table.name: table.id for table in (*preview.read, *preview.tables)}


def _names(request: Request, preview: Preview) -> dict[str, str]:
    return {name: name for name in _linkable(request, preview)}


def _namesakes(request: Request, preview: Preview) -> dict[str, str]:
    """By the id of a table in the preview, the id of the library's table of the same name."""
    own = {head.name: head.id for head in request.records.heads(TABLE)}
    return {table.id: own.pop(table.name) for table in preview.tables if table.name in own}


@screen(PREVIEW_ADDRESS)
def check(request: Request) -> Page:
    try:
        preview, table = _shown(request)
    except Missing:
        raise Redirect("/tables/import") from None
    context = {
        "preview": preview,
        "sheet": sheet(request, table, _names(request, preview)),
        "choices": [(t.id, _summary(t)) for t in preview.tables] if preview.read[1:] else [],
        "namesakes": len(_namesakes(request, preview)),
        "saved": is_saved(request),
    }
    return Page(Untyped("tables/preview.html", context), "Preview", HISTORY, up="/tables/import")


def _summary(table: Table) -> str:
    problems = sum(problem.kind != "missing" for problem in table.problems)
    to_check = f", {problems:,} to check" if problems else ""
    return f"{table.name} ({plural(len(table.rows), 'row')}{to_check})"


def _change(request: ActionRequest, preview: Preview, before: Table, after: Table) -> None:
    after = replace(after, inferred=before.inferred and after.dice == before.dice)
    if after != before:
        keep_preview(request, replace(preview, changed=preview.changed | {after.id: after}))


@action("tables.describe_preview")
def describe(request: ActionRequest) -> None:
    preview, table = _shown(request)
    _change(request, preview, table, described(request.form, table))


@action("tables.repair_preview")
def repair(request: ActionRequest) -> None:
    preview, table = _shown(request)
    _change(request, preview, table, repaired(request, table, _names(request, preview)))
    request.announced.append(f"Done: {request.step_name}")


@action("tables.restore_preview")
def restore(request: ActionRequest) -> None:
    preview, table = _shown(request)
    changed = {id: other for id, other in preview.changed.items() if id != table.id}
    keep_preview(request, replace(preview, changed=changed))
    request.announced.append("The table is as it was read.")


@action("tables.leave_out")
def leave_out(request: ActionRequest) -> None:
    preview, table = _shown(request)
    keep_preview(request, replace(preview, read=tuple(t for t in preview.read if t.id != table.id)))
    request.say(f"Left out “{table.name}”.")


@action("tables.discard")
def discard(request: ActionRequest) -> None:
    drop_preview(request)
    request.go("/tables")


@action("tables.add", "Import tables")
def add(request: ActionRequest) -> None:
    preview, _ = _shown(request)
    # A replacement takes over the old table's id, so whatever used that now uses it.
    moved = _namesakes(request, preview) if request.form.flag("replace") else {}
    links = {name: moved.get(id, id) for name, id in _linkable(request, preview).items()}
    added = [
        replace(t, id=moved.get(t.id, t.id), inferred=False, remarks=()) for t in preview.tables
    ]
    # Tables imported earlier may have been waiting for one of these.
    earlier = filter(None, [request.records.get(TABLE, id) for id in request.records.ids(TABLE)])
    for table in (*earlier, *added):
        request.records.put(TABLE, relinked(table, links))
    drop_preview(request)
    request.say(f"Imported {plural(len(added), 'table')}.")
    request.go("/tables" if added[1:] else f"/tables/{added[0].id}")
