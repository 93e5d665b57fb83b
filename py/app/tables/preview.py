"""Tables that have been read but not yet added. They survive a reload where there is room."""

from dataclasses import dataclass, field

from app.action_request import ActionRequest
from app.request import Request
from app.store import stored
from app.store.kinds import Kind
from app.store.storage import CAPACITY
from pickings.limits import within
from pickings.tables.table import Table


@dataclass(frozen=True)
class Preview:
    read: tuple[Table, ...]  # each already has the id that it will be saved under
    changed: dict[str, Table] = field(default_factory=dict)  # by id, so that it can be taken back
    pasted: str = ""
    id: str = "waiting"

    def __post_init__(self) -> None:
        within("The number of tables", len(self.read), 1, 10_000)

    @property
    def tables(self) -> list[Table]:
        return [self.changed.get(table.id, table) for table in self.read]


PREVIEW = Kind("table-preview", Preview, local=True)


def load_preview(request: Request) -> Preview | None:
    return request.records.get(PREVIEW, Preview.id) or request.scratch.get(PREVIEW.name)


def is_saved(request: Request) -> bool:
    return request.records.get(PREVIEW, Preview.id) is not None


def keep_preview(request: ActionRequest, preview: Preview) -> None:
    drop_preview(request)
    # Never at the cost of real data: there must be room to save the tables as well, and a save
    # writes them twice.
    if request.disk.used + 4 * len(stored.write(PREVIEW, preview, 0)) < CAPACITY:
        request.records.put(PREVIEW, preview)
    else:
        request.scratch[PREVIEW.name] = preview


def drop_preview(request: ActionRequest) -> None:
    request.records.delete(PREVIEW, Preview.id)
    request.scratch.pop(PREVIEW.name, None)
