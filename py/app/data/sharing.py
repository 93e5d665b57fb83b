"""Passing one record on: as a file, as text, or for a crew or location as a link that holds it."""

from dataclasses import replace

from app import links
from app.action_request import ActionRequest
from app.data import bundle, gather
from app.data.bundle import Bundle, Entry
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.store.kinds import KINDS
from app.ui.view import Untyped
from pickings.errors import Invalid


@screen("/data/share/{kind}/{id}")
def share(request: Request) -> Page:
    kind = gather.named_kind(request)
    record = request.need(kind, request.form.get("id"))
    url = ""
    if kind.shared:
        packed = links.pack(bundle.as_value(Bundle((Entry(kind, kind.shared(record)),))))
        url = request.url(f"/data/add/{packed}") if len(packed) <= links.LONGEST_LINK else ""
    context = {"kind": kind, "record": record, "url": url}
    up = kind.address(record) if kind.address else "/data"
    return Page(Untyped("data/share.html", context), f"Share this {kind.name}", up=up)


def _in_link(request: Request) -> Entry:
    match bundle.from_value(links.unpack(request.form.get("data"))).entries:
        case [entry] if entry.kind.shared:
            return replace(entry, record=entry.kind.shared(entry.record))
    raise Invalid("This link does not hold a crew or a location.")


@screen("/data/add/{data}")
def offer(request: Request) -> Page:
    entry = _in_link(request)
    kind = entry.kind
    owners = KINDS.get(kind.owner)
    recent = owners and request.recent(owners)
    own = request.records.get(kind, entry.record.id)
    context = {
        "kind": kind,
        "record": entry.record,
        "owners": [(head.id, head.name) for head in request.records.heads(owners)]
        if owners
        else None,
        "owner": recent.id if recent else "",
        "own": kind.address(own) if own and kind.address else "",
    }
    return Page(Untyped("data/add.html", context), f"A shared {kind.name}")


@action("data.add")
def add(request: ActionRequest) -> None:
    entry = _in_link(request)
    kind, record = entry.kind, entry.record
    if request.disk.get(entry.key) is not None:
        record = replace(record, id=request.new_id())
    if kind.owner:
        record = replace(record, **{kind.owner: request.need(KINDS[kind.owner]).id})
    request.records.put(kind, record)
    request.name_step(f"Add {record.name}")
    request.say(f"Added {record.name}.")
    request.go(kind.address(record) if kind.address else "/")
