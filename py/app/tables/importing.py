"""Importing: paste or choose a file, and after the preview add its tables to the library."""

from binascii import b2a_base64
from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.tables import preview
from app.tables.preview import Source
from app.tables.records import TABLE, own_table_names, table_names
from app.tables.slots import find_slot
from app.ui.view import View
from app.ui.widgets import plural
from pickings.errors import Invalid, Refused
from pickings.limits import LONGEST_NAME
from pickings.tables.links import link_key, relinked
from pickings.tables.table import LARGEST_FILE, MOST_ROWS, Table
from pickings.tables.text import clipped, one_line, unused_name

HISTORY = "table-import"  # has no steps, so Undo here never reaches the library's
LONGEST_KEPT_PASTE = 50_000


class SourceView(View, template="tables/source.html"):
    waiting: bool
    pasted: str
    purpose: str  # what the table will be used for, if that is known
    largest: int = LARGEST_FILE
    most_rows: int = MOST_ROWS


def _back(request: Request) -> str:
    back = request.form.get("back")
    return back if back.startswith("/") else ""


@screen("/tables/import")
def source(request: Request) -> Page:
    waiting = preview.find_source(request)
    kept = waiting and waiting.form == "paste" and len(waiting.content) <= LONGEST_KEPT_PASTE
    slot = find_slot(request, request.form.get("slot"))
    view = SourceView(bool(waiting), waiting.content if waiting and kept else "", str(slot or ""))
    return Page(view, "Import a table", HISTORY, up=_back(request) or "/tables")


@action("tables.read")
def read(request: ActionRequest) -> None:
    slot = find_slot(request, request.form.get("slot"))
    taken = set(table_names(request.records).values())
    name = unused_name(clipped(slot.name, LONGEST_NAME) if slot else "Pasted table", taken)
    source = Source(request.new_id(), name, "", slot=slot.id if slot else "", back=_back(request))
    if chosen := request.form.file("file"):
        name = one_line(chosen[0].rpartition(".")[0] or chosen[0])
        content = b2a_base64(chosen[1], newline=False).decode()
        source = replace(source, name=name, content=content, form="file")
    elif (pasted := request.form.raw("text")).strip():
        source = replace(source, content=pasted)
    else:
        raise Invalid("Paste a table here, or choose a file.", "text")
    try:
        found = preview.import_of(request, source).edited(())
    except Invalid as error:
        raise Invalid(str(error), "file" if chosen else "text") from error
    preview.keep_source(request, source)
    request.announced.append(f"Read {plural(len(found.ticked), 'table')}.")
    request.go(preview.ADDRESS)


@action("tables.discard")
def discard(request: ActionRequest) -> None:
    source = preview.find_source(request)
    preview.drop_preview(request)
    request.go(source.back if source and source.back else "/tables")


def namesakes(request: Request, tables: list[Table]) -> dict[str, str]:
    """By the id of a table in the preview, the id of the library's table of the same name."""
    own = {name: table_id for table_id, name in own_table_names(request.records).items()}
    return {table.id: own.pop(table.name) for table in tables if table.name in own}


def links_for(request: Request, table: Table, arriving: dict[str, str]) -> dict[str, str]:
    """By what its rows call them, the ids of the tables that they roll on. `arriving` ones win."""
    if not (wanted := {row.table for row in table.rows if row.table}):
        return {}
    library = table_names(request.records)
    ids = {name: table_id for table_id, name in library.items()} | arriving
    ids = {link_key(name): table_id for name, table_id in ids.items()} | ids
    found = {link: ids.get(link) or ids.get(link_key(link)) for link in wanted - set(library)}
    return {link: table_id for link, table_id in found.items() if table_id}


@action("tables.add", lambda count: f"Import {plural(count, 'table')}")
def add(request: ActionRequest) -> None:
    source, tables = preview.need_source(request), preview.edited(request).ticked
    if not tables:
        raise Refused("Tick a table first.")
    # A replacement takes over the old table's id, so whatever used that now uses it.
    replaced = namesakes(request, tables) if request.form.flag("replace") else {}
    ids = {table.id: replaced.get(table.id) or request.new_id() for table in tables}
    arriving = {table.name: ids[table.id] for table in tables} | ids
    added = [replace(table, id=ids[table.id], inferred=False, remarks=()) for table in tables]
    # Tables imported earlier may have been waiting for one of these.
    for table in filter(None, [request.records.get(TABLE, i) for i in request.records.ids(TABLE)]):
        if links := links_for(request, table, arriving):
            request.records.put(TABLE, relinked(table, links))
    for table in added:
        request.records.put(TABLE, relinked(table, links_for(request, table, arriving)))
    said = f"Imported {plural(len(added), 'table')}."
    if slot := find_slot(request, source.slot):
        slot.assign(request, added[0].id)
        said += f" “{added[0].name}” is now used for {slot}."
    preview.drop_preview(request)
    request.name_step(len(added))
    request.say(said)
    request.go(source.back or ("/tables" if added[1:] else f"/tables/{added[0].id}"))
