"""Passing one record on: as a file, as text, or for a crew or location as a link that holds it."""

from dataclasses import replace

from app import links
from app.data import bundle, gather
from app.data.bundle import Bundle, Entry
from app.look import Look
from app.pages import Page
from app.routing import action, screen
from app.store.kinds import KINDS
from app.tap import Tap
from pickings.errors import Invalid


@screen("/data/share/{kind}/{id}")
def share(look: Look) -> Page:
    kind = gather.named_kind(look)
    record = look.need(kind, look.form.get("id"))
    url = ""
    if kind.shared:
        packed = links.pack(bundle.as_value(Bundle((Entry(kind, kind.shared(record)),))))
        url = look.url(f"/data/add/{packed}") if len(packed) <= links.LONGEST_LINK else ""
    context = {"kind": kind, "record": record, "url": url}
    up = kind.address(record) if kind.address else "/data"
    return Page("data/share.html", f"Share this {kind.name}", context, up=up)


def _in_link(look: Look) -> Entry:
    match bundle.from_value(links.unpack(look.form.get("data"))).entries:
        case [entry] if entry.kind.shared:
            return replace(entry, record=entry.kind.shared(entry.record))
    raise Invalid("This link does not hold a crew or a location.")


@screen("/data/add/{data}")
def offer(look: Look) -> Page:
    entry = _in_link(look)
    kind = entry.kind
    owners = KINDS.get(kind.owner)
    recent = owners and look.recent(owners)
    own = look.records.get(kind, entry.record.id)
    context = {
        "kind": kind,
        "record": entry.record,
        "owners": [(head.id, head.name) for head in look.records.heads(owners)] if owners else None,
        "owner": recent.id if recent else "",
        "own": kind.address(own) if own and kind.address else "",
    }
    return Page("data/add.html", f"A shared {kind.name}", context)


@action("data.add")
def add(tap: Tap) -> None:
    entry = _in_link(tap)
    kind, record = entry.kind, entry.record
    if tap.disk.get(entry.key) is not None:
        record = replace(record, id=tap.new_id())
    if kind.owner:
        record = replace(record, **{kind.owner: tap.need(KINDS[kind.owner]).id})
    tap.records.put(kind, record)
    tap.label = f"Add {record.name}"
    tap.say(f"Added {record.name}.")
    tap.go(kind.address(record) if kind.address else "/")
