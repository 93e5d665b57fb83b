"""Importing: read and check all of it, preview it, then merge or replace in one step."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from app.action_request import ActionRequest
from app.data import bundle, merging, references, settling_in
from app.data.bundle import Bundle, Entry
from app.data.exports import HISTORY
from app.data.versions import VersionsView, versions_of
from app.pages import Missing, Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.store import history
from app.store.disk import Disk
from app.store.kinds import KINDS, UNTOUCHED, Head, Kind
from app.store.naming import listed, noun, title
from app.store.storage import CAPACITY, size
from app.ui.view import View
from pickings.errors import Invalid

Mode = Literal["merge", "add", "replace"]
MODES: tuple[Mode, ...] = ("merge", "add", "replace")

WAITING = "import"  # in the scratch: the bundle being previewed
MOST_LISTED = 12
UNDO_OF_ONE = 60  # characters, to take back the adding of a record
_LINK = re.compile(r"https?://[^\s#]*#(/\S+)")


@dataclass(frozen=True)
class Arrival:
    name: str
    kind: str


class PreviewView(View, template="data/importing.html"):
    whole: bool
    new: int
    same: int
    arrivals: list[Arrival]
    differences: list[VersionsView]
    lines: int  # to be joined to the logs here
    repairs: list[str]
    starters: str  # that would go
    deleted: str  # by replacing
    damaged: int
    updates: str  # the name of the one thing that this is a newer copy of
    fits: bool
    can_be_undone: bool

    @property
    def adds(self) -> bool:
        return bool(self.new or self.differences or self.lines or self.damaged)


def _checked(request: Request, waiting: Bundle) -> tuple[Bundle, list[str]]:
    return references.repaired(waiting, references.kinds_by_id(request.records))


def _not_in(request: Request, waiting: Bundle) -> list[tuple[Kind[Any], Head]]:
    arriving = {entry.key for entry in waiting.entries}
    return [
        (KINDS[name], head)
        for name, head in request.records.everything()
        if name in KINDS and not KINDS[name].local and f"{name}:{head.id}" not in arriving
    ]


def _titles(request: Request, going: list[tuple[Kind[Any], Head]]) -> list[str]:
    """Of those that a player would miss, the named ones first."""
    own = sorted(going, key=lambda pair: not pair[1].name)
    titles = (
        title(request.disk, k.name, h.name, h.owner) for k, h in own if h.changed != UNTOUCHED
    )
    return list(dict.fromkeys(titles))


def _room(
    disk: Disk, merge: merging.Merge, going: list[tuple[Kind[Any], Head]]
) -> tuple[bool, bool]:
    """Whether the import should fit, and whether its step of undo should too."""
    leaving = [own.key for difference in merge.differences for own, _ in difference.pairs]
    leaving += [f"{kind.name}:{head.id}" for kind, head in going]
    step = sum(size(key, disk.get(key)) for key in leaving) + UNDO_OF_ONE * len(merge.new)
    new = sum(size(entry.key, entry.text) for entry in merge.new)
    fits = disk.lasting + new <= CAPACITY
    return fits, step <= history.BUDGET and disk.used + new + step <= CAPACITY


def _things(entries: list[Entry]) -> list[Entry]:
    """Those that a player would count, with what stands on its own first."""
    return sorted((entry for entry in entries if entry.name), key=lambda entry: bool(entry.owner))


@action("data.read")
def read(request: ActionRequest) -> None:
    file, text = request.form.file("file"), request.form.raw("text")
    if not file and (link := _LINK.fullmatch(text.strip())):
        request.go(link[1])
        return
    if not file and not text.strip():
        raise Invalid("Choose a file, or paste its text here.", "text")
    try:
        waiting = bundle.from_bytes(file[1]) if file else bundle.from_text(text)
        _checked(request, waiting)
    except Invalid as error:
        raise Invalid(f"{error} Nothing was changed.", "file" if file else "text") from error
    request.scratch[WAITING] = waiting
    request.go("/data/import")


@screen("/data/import")
def preview(request: Request) -> Page:
    if WAITING not in request.scratch:
        raise Redirect("/data")
    waiting, repairs = _checked(request, request.scratch[WAITING])
    merge = merging.compared(request.records, waiting)
    starters = settling_in.spare_starters(request.records, waiting, merge.new)
    going = _not_in(request, waiting) if waiting.whole else []
    fits, can_be_undone = _room(request.disk, merge, going)
    updated = [one.first for one in merge.differences if one.file_is_newer and one.first.name]
    view = PreviewView(
        whole=waiting.whole,
        new=len(_things(merge.new)) or len(merge.new),
        same=len(_things(merge.same)),
        arrivals=[Arrival(e.name, noun(e.kind.name)) for e in _things(merge.new)[:MOST_LISTED]],
        differences=[versions_of(request, difference) for difference in merge.differences],
        lines=sum(map(len, merge.lines.values())),
        repairs=repairs,
        starters=listed([f"“{head.name}”" for _, head in starters], MOST_LISTED),
        deleted=listed(_titles(request, going), 5),
        damaged=len(waiting.damaged),
        updates=updated[0].name if len(updated) == 1 and not waiting.whole else "",
        fits=fits,
        can_be_undone=can_be_undone,
    )
    return Page(view, "Import", HISTORY, up="/data")


@action("data.import", "Import")
def take(request: ActionRequest) -> None:
    if WAITING not in request.scratch:
        raise Missing("file")
    records, form = request.records, request.form
    mode = form.choice("mode", MODES if request.scratch[WAITING].whole else MODES[:2])
    here = {} if mode == "replace" else references.kinds_by_id(records)
    waiting, _ = references.repaired(request.scratch[WAITING], here)
    openings = settling_in.openings(request, waiting)
    if mode == "replace":
        going = _not_in(request, waiting)
        for entry in waiting.entries:
            records.put(entry.kind, entry.record, entry.changed)
    else:
        merge = merging.compared(records, waiting)
        going = settling_in.spare_starters(records, waiting, merge.new)
        from_file = [
            one.first.key
            for one in merge.differences
            if form.get(one.first.key, "file" if one.file_is_newer else "device") == "file"
        ]
        merge.take(records, from_file if mode == "merge" else None)
    for kind, head in going:
        records.delete(kind, head.id, belongings=False)
    for aside in waiting.damaged:
        records.draft |= aside.kept()
    changed = any(request.disk.get(key) != text for key, text in records.draft.items())
    request.configure(replace(request.settings, recent=request.settings.recent | openings))
    request.say("Imported." if changed else "Nothing changed: this device’s versions stay.")
    request.go("/data")
