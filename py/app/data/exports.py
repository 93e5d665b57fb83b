"""What goes into an export, and how it leaves."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.action_request import ActionRequest
from app.data import bundle
from app.data.bundle import Bundle, Entry
from app.pages import Missing
from app.request import Request
from app.store.aside import Aside
from app.store.kinds import KINDS, Kind
from app.store.records import Records
from app.store.storage import ASIDE

HISTORY = "data"


def named_kind(request: Request) -> Kind[Any]:
    kind = KINDS.get(request.form.get("kind"))
    if kind is None or kind.local:
        raise Missing("record")
    return kind


def entry_of(
    records: Records, kind: Kind[Any], record_id: str, supporting: bool = False
) -> Entry | None:
    record, head = records.get(kind, record_id), records.head(kind, record_id)
    return Entry(kind, record, head.changed, supporting) if record and head else None


def everything(request: Request) -> Bundle:
    entries, strangers = [], []
    for name, head in request.records.everything():
        if name not in KINDS:
            key = f"{name}:{head.id}"
            strangers.append(Aside(key, request.disk.get(key) or ""))
        elif not KINDS[name].local and (entry := entry_of(request.records, KINDS[name], head.id)):
            entries.append(entry)
    keys = {entry.key for entry in entries}
    recent = {name: one for name, one in request.settings.recent.items() if f"{name}:{one}" in keys}
    return Bundle(tuple(entries), (*set_aside(request), *strangers), whole=True, recent=recent)


def set_aside(request: Request) -> list[Aside]:
    """Those set aside, and those that are about to be."""
    found = [Aside(key, text) for key, text in request.records.damaged().items()]
    return [*map(Aside.read, request.disk.shelves[ASIDE].values()), *found]


def some(records: Records, chosen: Mapping[str, Sequence[str]]) -> Bundle:
    """Records by their kind's name, all that belongs to them, and in support what those need."""
    wanted = []
    for name, ids in chosen.items():
        wanted += [(KINDS[name], record_id) for record_id in ids]
        wanted += [(kind, head.id) for kind, head in records.belongings(KINDS[name], *ids)]
    entries = [entry for kind, one in wanted if (entry := entry_of(records, kind, one))]
    taken = {entry.record.id for entry in entries if entry.record.id != entry.owner}
    for entry in entries:  # grows as it goes
        needs = entry.kind.needs(entry.record) if entry.kind.needs else ()
        for needed in sorted({entry.owner, *needs} - taken):
            taken.add(needed)
            kinds = [kind for kind in KINDS.values() if not kind.local and not kind.owner]
            entries += filter(None, (entry_of(records, kind, needed, True) for kind in kinds))
    return Bundle((*entries, *_stashes(records, entries)))


def _stashes(records: Records, entries: Sequence[Entry]) -> list[Entry]:
    """What can be joined comes with an owner in support: a location's finds are in the stash."""
    keys = {entry.key for entry in entries}
    found = (
        entry_of(records, kind, head.id, True)
        for owner in entries
        if owner.supporting
        for kind in KINDS.values()
        if kind.join and kind.owner == owner.kind.name
        for head in records.heads(kind, owner.record.id)
    )
    return [entry for entry in found if entry and entry.key not in keys]


def one(request: Request) -> Bundle:
    """The record that the fields `kind` and `one` name."""
    kind = named_kind(request)
    return some(request.records, {kind.name: [request.need(kind, request.form.get("one")).id]})


def download(request: ActionRequest, name: str, chosen: Bundle, after: str = "") -> None:
    file = f"pickings-{name[:40]}-{request.today}.json"
    request.download(file, bundle.as_text(chosen), "application/json", after)
