"""The preview of an import: which tables were found, and what each will be."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.action_request import ActionRequest
from app.pages import OwnHistory, Page, Redirect
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.tables import preview
from app.tables.importing import HISTORY, links_for, namesakes
from app.tables.mending import ProblemsView, mend_of, problems_view
from app.tables.reading import ReadingView, fixes_for, reading_view, shown
from app.tables.records import table_names
from app.tables.sheet import RowsView, description_of, rows_view
from app.tables.slots import find_slot, import_address
from app.ui.view import View
from app.ui.widgets import plural
from pickings.errors import Refused
from pickings.tables.edits import Edit
from pickings.tables.table import Table
from pickings.tables.text import clipped

if TYPE_CHECKING:
    from pickings.tables.importers.editing import Edited
    from pickings.tables.importers.finding import Found


@dataclass(frozen=True)
class Listed:
    key: str
    name: str
    about: str
    ticked: bool | None  # None where the reading gives no table
    showing: bool


class PreviewView(View, template="tables/preview.html"):
    saved: bool
    purpose: str
    listed: Paged[Listed] | None  # unless there is only one
    table: Table | None
    left_out: bool
    problems: ProblemsView | None
    reading: ReadingView
    rows: RowsView | None
    ticked: int
    namesakes: int

    @property
    def adding(self) -> str:
        return f"Add {plural(self.ticked, 'table')}" if self.ticked > 1 else "Add to library"

    @property
    def replacing(self) -> str:
        if self.ticked == 1:
            return "Replace my table of this name"
        return f"Add, replacing {plural(self.namesakes, 'table')} of the same name"


@screen(preview.ADDRESS)
def check(request: Request) -> Page:
    source = preview.find_source(request)
    if source is None:
        raise Redirect("/tables/import")
    edited, edits = preview.edited(request), preview.edits_of(request)
    grid, found = shown(request, edited)
    table = found.table if found else None
    names = _linked_names(request, edited, table) if table else {}
    fixes = fixes_for(edited.readings[grid])
    listed = _listed(edited, found.key if found else (grid, 0))
    view = PreviewView(
        saved=preview.is_saved(request),
        purpose=str(find_slot(request, source.slot) or ""),
        listed=paged(request, listed, field="tables") if listed[1:] else None,
        table=table,
        left_out=bool(found and not found.ticked),
        problems=problems_view(request, table, names, mend, fixes) if table else None,
        reading=reading_view(request, edited.readings[grid]),
        rows=rows_view(request, table, names) if table else None,
        ticked=len(edited.ticked),
        namesakes=len(namesakes(request, edited.ticked)),
    )
    last = [_step_name(steps[-1]) if steps else "" for steps in (edits.done, edits.undone)]
    up = import_address(source.slot, source.back) if source.back else "/tables/import"
    return Page(view, "Preview", HISTORY, up=up, own_history=OwnHistory(travel.name, *last))


def _linked_names(request: Request, edited: "Edited", table: Table) -> dict[str, str]:
    """By what the table's rows call them, the names of the tables that they roll on."""
    names = table_names(request.records) | {each.id: each.name for each in edited.ticked}
    links = links_for(request, table, {each.id: each.id for each in edited.ticked})
    return {link: names[table_id] for link, table_id in links.items()}


def _listed(edited: "Edited", showing: tuple[int, int]) -> list[Listed]:
    """What looked like a roll table comes first, and stays in its place when a tick changes."""
    entries = [
        (not each.likely, each.key, each.table.name, _summary(each), each.ticked)
        for each in edited.found
    ]
    failed = [
        (True, (n, 0), clipped(r.grid.title or r.grid.lines[0].text, 60), r.failure, None)
        for n, r in enumerate(edited.readings)
        if not r.tables
    ]
    return [
        Listed(f"{key[0]}.{key[1]}", name, about, ticked, key == showing)
        for _, key, name, about, ticked in sorted([*entries, *failed], key=lambda e: e[:2])
    ]


def _summary(found: "Found") -> str:
    table, rows = found.table, plural(len(found.table.rows), "row")
    if not (found.likely or found.ticked):
        return f"May not be a roll table · {rows}"
    to_check = f" · {len(table.problems):,} to check" if table.problems else ""
    return f"{table.rolled_with} · {rows}{to_check}"


def _step_name(edit: Edit) -> str:
    if edit.ticked is not None:
        return "Tick a table" if edit.ticked else "Leave a table out"
    if edit.choices:
        return "Change the reading"
    return "Repair the table" if edit.mend else "Change the name or die"


def _shown_table(request: Request) -> tuple[tuple[int, int], Table]:
    found = shown(request, preview.edited(request))[1]
    if found is None:
        raise Refused("As it is read now, this gives no table.")
    return found.key, found.table


@action("tables.tick")
def tick(request: ActionRequest) -> None:
    key, table = _shown_table(request)
    ticked = request.form.flag("ticked")
    preview.add_edit(request, Edit(*key, ticked=ticked))
    request.announced.append(f"“{table.name}” is {'ticked' if ticked else 'left out'}.")


@action("tables.describe_preview")
def describe(request: ActionRequest) -> None:
    key, table = _shown_table(request)
    description = description_of(request.form, table)
    if description.applied(table) != table:
        preview.add_edit(request, Edit(*key, description=description))


@action("tables.repair_preview")
def mend(request: ActionRequest) -> None:
    key, table = _shown_table(request)
    preview.add_edit(request, Edit(*key, mend=mend_of(request.form, table)[0]))
    request.announced.append("Repaired.")


@action("tables.travel_preview")
def travel(request: ActionRequest) -> None:
    back = request.form.flag("back")
    edit = preview.travel(request, back)
    if edit is None:
        raise Refused(f"There is nothing to {'undo' if back else 'redo'} in this preview.")
    request.say(f"{'Undone' if back else 'Redone'}: {_step_name(edit)}")
