"""Importing: read and check all of it, preview it, then merge or replace in one step."""

import re
from typing import Literal

from app.action_request import ActionRequest
from app.data import bundle
from app.data.backups import HISTORY
from app.data.bundle import Bundle, Entry
from app.log import LOG
from app.pages import Missing, Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.store import history, stored
from app.store.disk import CAPACITY, set_aside
from app.store.kinds import KINDS
from app.ui.view import Untyped
from pickings.errors import Invalid

Standing = Literal["new", "different", "same"]
Mode = Literal["merge", "add", "replace"]
MODES: tuple[Mode, ...] = ("merge", "add", "replace")

WAITING = "import"  # in the scratch: the bundle being previewed
MOST_LISTED = 30
_LINK = re.compile(r"https?://[^\s#]*#(/\S+)")


def _standing(request: Request, entry: Entry) -> Standing:
    own = request.records.get(entry.kind, entry.record.id)
    if own is None:
        return "new"
    # A log that has only grown since the export has nothing to gain from it.
    grown = entry.kind is LOG and own.lines[: len(entry.record.lines)] == entry.record.lines
    return "same" if own == entry.record or grown or entry.supporting else "different"


def _can_be_undone(request: Request, waiting: Bundle, changing: list[Entry], replace: bool) -> bool:
    """Whether the new records, their journal, and the old ones kept for Undo all fit."""
    used = request.disk.used()
    arriving = sum(len(stored.write(entry.kind, entry.record)) for entry in changing)
    leaving = used if replace else sum(len(request.disk.get(entry.key) or "") for entry in changing)
    step = leaving + 60 * len(waiting.entries)
    return step <= history.BUDGET and used + 2 * (arriving + step) <= CAPACITY


@action("data.read")
def read(request: ActionRequest) -> None:
    file, text = request.form.file("file"), request.form.raw("text")
    if not file and (link := _LINK.fullmatch(text.strip())):
        request.go(link[1])
        return
    if not file and not text.strip():
        raise Invalid("Choose a file, or paste its text here.", "text")
    try:
        request.scratch[WAITING] = bundle.from_bytes(file[1]) if file else bundle.from_text(text)
    except Invalid as error:
        raise Invalid(f"{error} Nothing was changed.", "file" if file else "text") from error
    request.go("/data/import")


@screen("/data/import")
def preview(request: Request) -> Page:
    waiting: Bundle | None = request.scratch.get(WAITING)
    if waiting is None:
        raise Redirect("/data")
    standings = [(entry, _standing(request, entry)) for entry in waiting.entries]
    changing = [entry for entry, standing in standings if standing != "same"]
    counts = dict.fromkeys(("new", "different", "same"), 0)
    for _, standing in standings:
        counts[standing] += 1
    named = [pair for pair in standings if hasattr(pair[0].record, "name")]
    # What would be overwritten matters most, and then what stands on its own.
    named.sort(key=lambda pair: (pair[1] != "different", bool(pair[0].kind.owner)))
    context = {
        "waiting": waiting,
        "counts": counts,
        "listed": named[:MOST_LISTED],
        "unlisted": len(standings) - len(named[:MOST_LISTED]),
        "room": _can_be_undone(request, waiting, changing, waiting.whole),
    }
    return Page(Untyped("data/importing.html", context), "Import", HISTORY, up="/data")


@action("data.import", "Import")
def take(request: ActionRequest) -> None:
    waiting: Bundle | None = request.scratch.get(WAITING)
    if waiting is None:
        raise Missing("file")
    mode = request.form.choice("mode", MODES if waiting.whole else MODES[:2])
    if mode == "replace":
        arriving = {entry.key for entry in waiting.entries}
        for name, head in list(request.records.everything()):
            if name in KINDS and not KINDS[name].local and f"{name}:{head.id}" not in arriving:
                request.records.delete(KINDS[name], head.id, belongings=False)
    taken = ("new", "different") if mode == "merge" else ("new",)
    for entry in waiting.entries:
        if mode == "replace" or _standing(request, entry) in taken:
            request.records.put(entry.kind, entry.record)
    for damaged in waiting.damaged:
        request.records.draft |= set_aside(damaged.key, damaged.text)
    request.say("Imported.")
    request.go("/data")
