"""The backups screen, and exporting."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.data import bundle, exports
from app.data.room import RoomView, room_of
from app.data.set_aside import SetAsideView, set_aside_of
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.ui.view import View
from app.ui.widgets import plural


class BackupsView(View, template="data/backups.html"):
    age: str  # of the last backup
    largest: int
    room: RoomView
    set_aside: SetAsideView | None
    erasing: bool
    mac: bool
    persistent: bool
    offline: bool
    secure: bool
    installed: bool


def _age(seconds: int) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= length:
            return f"{plural(seconds // length, unit)} ago"
    return "just now"


@screen("/data")
def backups(request: Request) -> Page:
    last, device = request.settings.backed_up_at, request.device
    view = BackupsView(
        age=_age(request.now - last) if last else "never",
        largest=bundle.LARGEST_FILE,
        room=room_of(request),
        set_aside=set_aside_of(request),
        erasing=bool(device.get("erasing")),
        mac=bool(device.get("mac")),
        persistent=bool(device.get("persistent")),
        offline=bool(device.get("offline")),
        secure=bool(device.get("secure")),
        installed=bool(device.get("installed")),
    )
    return Page(view, "Backups", exports.HISTORY)


@action("data.export")
def export(request: ActionRequest) -> None:
    """Everything, or the `one` record of a `kind`. As a file, or with `as_text` copied."""
    if "one" in request.form:
        chosen = exports.one(request)
        name, after = chosen.entries[0].name or chosen.entries[0].kind.name, ""
    else:
        chosen, name, after = exports.everything(request), "backup", "data.backed_up"
    if request.form.flag("as_text"):
        request.copy(bundle.as_text(chosen), after)
    else:
        exports.download(request, name, chosen, after)


@action("data.backed_up")
def backed_up(request: ActionRequest) -> None:
    request.configure(
        replace(request.settings, backed_up_at=request.now, saves_at_backup=request.disk.saves)
    )


@action("data.later")
def remind_later(request: ActionRequest) -> None:
    request.configure(replace(request.settings, saves_at_backup=request.disk.saves))


@action("data.retry")
def retry(request: ActionRequest) -> None:
    """Every tap begins by saving what waits, so this has only to tell how that went."""
    request.say("Still not saved." if request.disk.trouble else "Everything is saved.")
