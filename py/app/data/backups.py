"""The backups screen: exports, the state of storage, and records set aside."""

import time

from app.data import bundle, gather
from app.look import Look
from app.pages import Page
from app.routing import action, screen
from app.store.disk import ASIDE, CAPACITY
from app.tap import Tap
from app.ui.widgets import plural

HISTORY = "data"
JSON = "application/json"


def _age(seconds: int) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= length:
            return f"{plural(seconds // length, unit)} ago"
    return "just now"


@screen("/data")
def backups(look: Look) -> Page:
    settings = look.settings
    context = {
        "age": _age(look.now - settings.backed_up_at) if settings.backed_up_at else "",
        "fullness": min(1, look.disk.used() / CAPACITY),
        "damaged": gather.damaged(look),
        "largest": bundle.LARGEST_FILE,
    }
    return Page("data/backups.html", "Backups", context, HISTORY)


@action("data.export")
def export(tap: Tap) -> None:
    """Everything, or the `one` record of a `kind`. As a file, or with `as_text` copied."""
    if "one" in tap.form:
        kind = gather.named_kind(tap)
        chosen = gather.one(tap, kind, tap.form.get("one"))
        name, after = getattr(chosen.entries[0].record, "name", kind.name), ""
    else:
        chosen, name, after = gather.everything(tap), "backup", "data.backed_up"
    text = bundle.as_text(chosen)
    if tap.form.flag("as_text"):
        tap.copy(text, after)
    else:
        day = time.strftime("%Y-%m-%d", time.gmtime(tap.now))
        tap.download(f"pickings-{name[:40]}-{day}.json", text, JSON, after)


@action("data.backed_up")
def backed_up(tap: Tap) -> None:
    tap.configure(backed_up_at=tap.now, saves_at_backup=tap.disk.saves)


@action("data.later")
def remind_later(tap: Tap) -> None:
    tap.configure(saves_at_backup=tap.disk.saves)


@action("data.download_damaged")
def download_damaged(tap: Tap) -> None:
    text = bundle.as_text(bundle.Bundle((), tuple(gather.damaged(tap))))
    tap.download("pickings-damaged-records.json", text, JSON)


@action("data.discard_damaged", "Discard damaged records")
def discard_damaged(tap: Tap) -> None:
    tap.records.draft |= {f"{ASIDE}:{name}": None for name in tap.disk.shelves[ASIDE]}
    tap.say("Damaged records discarded.")
