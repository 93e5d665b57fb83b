"""What goes into an export."""

from typing import Any

from app.data.bundle import Bundle, Damaged, Entry, set_aside_as
from app.pages import Missing
from app.request import Request
from app.store.disk import ASIDE
from app.store.kinds import KINDS, Kind


def named_kind(request: Request) -> Kind[Any]:
    kind = KINDS.get(request.form.get("kind"))
    if kind is None or kind.local:
        raise Missing("record")
    return kind


def everything(request: Request) -> Bundle:
    entries, strangers = [], []
    for name, head in request.records.everything():
        if name not in KINDS:
            key = f"{name}:{head.id}"
            strangers.append(Damaged(key, request.disk.get(key) or ""))
        elif not KINDS[name].local and (record := request.records.get(KINDS[name], head.id)):
            entries.append(Entry(KINDS[name], record))
    return Bundle(tuple(entries), (*damaged(request), *strangers), whole=True)


def damaged(request: Request) -> list[Damaged]:
    """Those set aside, and those that the next save will set aside."""
    found = [Damaged(key, text) for key, text in request.records.damaged().items()]
    return [*map(set_aside_as, request.disk.shelves[ASIDE].values()), *found]


def one(request: Request, kind: Kind[Any], record_id: str) -> Bundle:
    """A record, all that belongs to it, and in support all that those depend on."""
    records = request.records
    entries = [Entry(kind, request.need(kind, record_id))]
    for name, head in records.belongings(record_id):
        if name in KINDS and (record := records.get(KINDS[name], head.id)):
            entries.append(Entry(KINDS[name], record))
    taken = {entry.key for entry in entries}
    for entry in entries:  # grows as it goes
        needs = entry.kind.needs(entry.record) if entry.kind.needs else ()
        for needed in sorted({entry.kind.owner_of(entry.record), *needs}):
            for other in KINDS.values():
                record = None if other.local else records.get(other, needed)
                if record and (support := Entry(other, record, supporting=True)).key not in taken:
                    taken.add(support.key)
                    entries.append(support)
    return Bundle(tuple(entries))
