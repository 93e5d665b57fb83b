"""Passing one record on: as a file, as text, or for a crew or location as a link that holds it."""

from dataclasses import replace

from app import links
from app.action_request import ActionRequest
from app.data import bundle, exports, references
from app.data.bundle import Bundle, Entry
from app.data.merging import Difference
from app.data.versions import VersionsView, versions_of
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.store.kinds import KINDS
from app.ui.view import View
from pickings.errors import Invalid
from pickings.factions.crews.crew import Crew
from pickings.scavenging.location.location import Location


class ShareView(View, template="data/share.html"):
    kind: str
    id: str
    name: str
    url: str
    has_secrets: bool


class SharedCrewView(View, template="data/add_crew.html"):
    crew: Crew

    @property
    def doses(self) -> int:
        return sum(self.crew.doses.values())


class SharedLocationView(View, template="data/add_location.html"):
    location: Location


class OfferView(View, template="data/add.html"):
    kind: str
    name: str
    contents: View
    owner_kind: str
    owners: list[tuple[str, str]]
    owner: str
    own: str  # the address of the copy that is here already
    update: VersionsView | None
    erasing: bool


@screen("/data/share/{kind}/{id}")
def share(request: Request) -> Page:
    kind = exports.named_kind(request)
    record = request.need(kind, request.form.get("id"))
    url = ""
    if kind.shared and (entry := exports.entry_of(request.records, kind, record.id)):
        packed = links.pack(bundle.as_value(Bundle((replace(entry, record=kind.shared(record)),))))
        url = request.url(f"/data/add/{packed}") if len(packed) <= links.LONGEST_LINK else ""
    name = getattr(record, "name", kind.name.capitalize())
    view = ShareView(kind.name, record.id, name, url, has_secrets=bool(kind.owner))
    return Page(
        view, f"Share this {kind.name}", up=kind.address(record) if kind.address else "/data"
    )


def _in_link(request: Request) -> Entry:
    match bundle.from_value(links.unpack(request.form.get("data"))).entries:
        case [entry] if entry.kind.shared:
            return replace(entry, record=entry.kind.shared(entry.record))
    raise Invalid("This link does not hold a crew or a location.")


def _update(request: Request, entry: Entry) -> Difference | None:
    """The device's copy against what the link would make of it, if that is anything else."""
    own = exports.entry_of(request.records, entry.kind, entry.record.id)
    if own is None or entry.kind.update is None:
        return None
    updated = replace(entry, record=entry.kind.update(own.record, entry.record))
    return None if updated.record == own.record else Difference(((own, updated),))


@screen("/data/add/{data}")
def offer(request: Request) -> Page:
    entry = _in_link(request)
    kind, record = entry.kind, entry.record
    owners = KINDS.get(kind.owner)
    recent = owners and request.recent(owners)
    own, update = request.records.get(kind, record.id), _update(request, entry)
    view = OfferView(
        kind=kind.name,
        name=entry.name,
        contents=SharedCrewView(record) if isinstance(record, Crew) else SharedLocationView(record),
        owner_kind=kind.owner,
        owners=[(head.id, head.name) for head in request.records.heads(owners)] if owners else [],
        owner=recent.id if recent else "",
        own=kind.address(own) if own and kind.address else "",
        update=versions_of(request, update) if update else None,
        erasing=bool(request.device.get("erasing")),
    )
    return Page(view, f"A shared {kind.name}")


@action("data.add", "Add {}")
def add(request: ActionRequest) -> None:
    entry = _in_link(request)
    kind, record = entry.kind, entry.record
    if record.id in references.kinds_by_id(request.records):
        record = replace(record, id=request.new_id())
    if kind.owner:
        record = replace(record, **{kind.owner: request.need(KINDS[kind.owner]).id})
    # With its sender's date, so that their next link is seen to be newer.
    request.records.put(kind, record, max(0, entry.changed) if kind.update else None)
    request.name_step(record.name)
    request.say(f"Added {record.name}.")
    request.go(kind.address(record) if kind.address else "/")


@action("data.update", "Update {}")
def update(request: ActionRequest) -> None:
    entry = _in_link(request)
    difference = _update(request, entry)
    if difference is None:
        raise Missing("older copy")
    difference.settle(request.records, take_file=True)
    request.name_step(entry.name)
    request.say(f"Updated {entry.name}.")
    request.go(entry.kind.address(entry.record) if entry.kind.address else "/")
