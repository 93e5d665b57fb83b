"""Importing: read and check all of it, preview it, then merge or replace in one step."""

import re
from typing import Literal

from app.data import bundle
from app.data.backups import HISTORY
from app.data.bundle import Bundle, Entry
from app.log import LOG
from app.look import Look
from app.pages import Missing, Page, Redirect
from app.routing import action, screen
from app.store import history, stored
from app.store.disk import CAPACITY, set_aside
from app.store.kinds import KINDS
from app.tap import Tap
from pickings.errors import Invalid

Standing = Literal["new", "different", "same"]
Mode = Literal["merge", "add", "replace"]
MODES: tuple[Mode, ...] = ("merge", "add", "replace")

WAITING = "import"  # in the scratch: the bundle being previewed
MOST_LISTED = 30
_LINK = re.compile(r"https?://[^\s#]*#(/\S+)")


def _standing(look: Look, entry: Entry) -> Standing:
    own = look.records.get(entry.kind, entry.record.id)
    if own is None:
        return "new"
    # A log that has only grown since the export has nothing to gain from it.
    grown = entry.kind is LOG and own.lines[: len(entry.record.lines)] == entry.record.lines
    return "same" if own == entry.record or grown or entry.supporting else "different"


def _can_be_undone(look: Look, waiting: Bundle, changing: list[Entry], replace: bool) -> bool:
    """Whether the new records, their journal, and the old ones kept for Undo all fit."""
    used = look.disk.used()
    arriving = sum(len(stored.write(entry.kind, entry.record)) for entry in changing)
    leaving = used if replace else sum(len(look.disk.get(entry.key) or "") for entry in changing)
    step = leaving + 60 * len(waiting.entries)
    return step <= history.BUDGET and used + 2 * (arriving + step) <= CAPACITY


@action("data.read")
def read(tap: Tap) -> None:
    file, text = tap.form.file("file"), tap.form.raw("text")
    if not file and (link := _LINK.fullmatch(text.strip())):
        tap.go(link[1])
        return
    if not file and not text.strip():
        raise Invalid("Choose a file, or paste its text here.", "text")
    try:
        tap.scratch[WAITING] = bundle.from_bytes(file[1]) if file else bundle.from_text(text)
    except Invalid as error:
        raise Invalid(f"{error} Nothing was changed.", "file" if file else "text") from error
    tap.go("/data/import")


@screen("/data/import")
def preview(look: Look) -> Page:
    waiting: Bundle | None = look.scratch.get(WAITING)
    if waiting is None:
        raise Redirect("/data")
    standings = [(entry, _standing(look, entry)) for entry in waiting.entries]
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
        "room": _can_be_undone(look, waiting, changing, waiting.whole),
    }
    return Page("data/importing.html", "Import", context, HISTORY, up="/data")


@action("data.import", "Import")
def take(tap: Tap) -> None:
    waiting: Bundle | None = tap.scratch.get(WAITING)
    if waiting is None:
        raise Missing("file")
    mode = tap.form.choice("mode", MODES if waiting.whole else MODES[:2])
    if mode == "replace":
        arriving = {entry.key for entry in waiting.entries}
        for name, head in list(tap.records.everything()):
            if name in KINDS and not KINDS[name].local and f"{name}:{head.id}" not in arriving:
                tap.records.delete(KINDS[name], head.id, belongings=False)
    taken = ("new", "different") if mode == "merge" else ("new",)
    for entry in waiting.entries:
        if mode == "replace" or _standing(tap, entry) in taken:
            tap.records.put(entry.kind, entry.record)
    for damaged in waiting.damaged:
        tap.records.draft |= set_aside(damaged.key, damaged.text)
    tap.say("Imported.")
    tap.go("/data")
