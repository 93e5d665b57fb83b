"""An import that has been read but not yet added. It survives a reload where there is room."""

from binascii import a2b_base64
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from app.action_request import ActionRequest
from app.pages import Missing
from app.request import Request
from app.store import stored
from app.store.kinds import Kind
from app.store.storage import CAPACITY
from pickings.tables.edits import Edit

if TYPE_CHECKING:
    from pickings.tables.importers.editing import Edited, Import

ADDRESS = "/tables/import/preview"


@dataclass(frozen=True)
class Source:
    """What was pasted or chosen. It is read afresh after a reload."""

    token: str  # tells it from the one before
    name: str  # for a table that has no title
    content: str  # a file's bytes are in base 64
    form: Literal["paste", "file"] = "paste"
    slot: str = ""  # where the table is to be used
    back: str = ""  # the screen that asked for it
    id: str = "waiting"


@dataclass(frozen=True)
class Edits:
    done: tuple[Edit, ...] = ()
    undone: tuple[Edit, ...] = ()
    id: str = "waiting"


SOURCE = Kind("table-preview", Source, local=True)
EDITS = Kind("table-edits", Edits, local=True)


def find_source(request: Request) -> Source | None:
    return request.records.get(SOURCE, Source.id) or request.scratch.get(SOURCE.name)


def need_source(request: Request) -> Source:
    if source := find_source(request):
        return source
    raise Missing("preview")


def is_saved(request: Request) -> bool:
    return request.records.get(SOURCE, Source.id) is not None


def keep_source(request: ActionRequest, source: Source) -> None:
    drop_preview(request)
    # Never at the cost of real data: there must be room to save the tables as well.
    fits = len(source.content) < CAPACITY and (
        request.disk.used + 4 * len(stored.write(SOURCE, source, 0)) < CAPACITY
    )
    if fits:
        request.records.put(SOURCE, source)
    else:
        request.scratch[SOURCE.name] = source


def drop_preview(request: ActionRequest) -> None:
    request.records.delete(SOURCE, Source.id)
    request.records.delete(EDITS, Edits.id)
    request.scratch.pop(SOURCE.name, None)


def edits_of(request: Request) -> Edits:
    return request.records.get(EDITS, Edits.id) or Edits()


def add_edit(request: ActionRequest, edit: Edit) -> None:
    request.records.put(EDITS, Edits((*edits_of(request).done, edit)))


def travel(request: ActionRequest, back: bool) -> Edit | None:
    """Undo or redo an edit, and give it."""
    edits = edits_of(request)
    done, undone = list(edits.done), list(edits.undone)
    here, there = (done, undone) if back else (undone, done)
    if not here:
        return None
    there.append(here.pop())
    request.records.put(EDITS, replace(edits, done=tuple(done), undone=tuple(undone)))
    return there[-1]


def import_of(request: Request, source: Source) -> "Import":
    """A source is read once, and kept until the page closes."""
    from pickings.tables.importers.editing import Import

    token, found = request.scratch.get("table-import", ("", None))
    if token != source.token:
        found = Import(
            a2b_base64(source.content) if source.form == "file" else source.content, source.name
        )
        request.scratch["table-import"] = source.token, found
    assert isinstance(found, Import)
    return found


def edited(request: Request) -> "Edited":
    return import_of(request, need_source(request)).edited(edits_of(request).done)
