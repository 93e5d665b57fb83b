"""The backups screen: exports, the state of storage, and records set aside."""

import time
from dataclasses import replace

from app.action_request import ActionRequest
from app.data import bundle, gather
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.store.disk import ASIDE, CAPACITY
from app.ui.view import Untyped
from app.ui.widgets import plural

HISTORY = "data"
JSON = "application/json"


def _age(seconds: int) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= length:
            return f"{plural(seconds // length, unit)} ago"
    return "just now"


@screen("/data")
def backups(request: Request) -> Page:
    settings = request.settings
    context = {
        "age": _age(request.now - settings.backed_up_at) if settings.backed_up_at else "",
        "fullness": min(1, request.disk.used() / CAPACITY),
        "damaged": gather.damaged(request),
        "largest": bundle.LARGEST_FILE,
    }
    return Page(Untyped("data/backups.html", context), "Backups", HISTORY)


@action("data.export")
def export(request: ActionRequest) -> None:
    """Everything, or the `one` record of a `kind`. As a file, or with `as_text` copied."""
    if "one" in request.form:
        kind = gather.named_kind(request)
        chosen = gather.one(request, kind, request.form.get("one"))
        name, after = getattr(chosen.entries[0].record, "name", kind.name), ""
    else:
        chosen, name, after = gather.everything(request), "backup", "data.backed_up"
    text = bundle.as_text(chosen)
    if request.form.flag("as_text"):
        request.copy(text, after)
    else:
        day = time.strftime("%Y-%m-%d", time.gmtime(request.now))
        request.download(f"pickings-{name[:40]}-{day}.json", text, JSON, after)


@action("data.backed_up")
def backed_up(request: ActionRequest) -> None:
    request.configure(
        replace(request.settings, backed_up_at=request.now, saves_at_backup=request.disk.saves)
    )


@action("data.later")
def remind_later(request: ActionRequest) -> None:
    request.configure(replace(request.settings, saves_at_backup=request.disk.saves))


@action("data.download_damaged")
def download_damaged(request: ActionRequest) -> None:
    text = bundle.as_text(bundle.Bundle((), tuple(gather.damaged(request))))
    request.download("pickings-damaged-records.json", text, JSON)


@action("data.discard_damaged", "Discard damaged records")
def discard_damaged(request: ActionRequest) -> None:
    request.records.draft |= {f"{ASIDE}:{name}": None for name in request.disk.shelves[ASIDE]}
    request.say("Damaged records discarded.")
