"""The frame round a screen (top bar, notices, tabs, keypad) and the reply that carries it."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from app import routing
from app.action_request import Action
from app.keypad import PENDING, PENDING_ID, KeypadView
from app.notices import notices_for
from app.pages import Page
from app.request import Request
from app.store.history import History
from app.ui.view import View


class MissingView(View, template="ui/missing.html"):
    what: str  # a kind of thing, or nothing for an address that leads nowhere


class TroubleView(View, template="ui/trouble.html"):
    message: str


class FrameView(View, template="ui/frame.html"):
    page: Page
    body: Markup
    at_home: bool
    real_dice: bool
    to_undo: str
    to_redo: str
    own_travel: Action | None  # in place of the history's Undo and Redo
    notices: View


@dataclass(frozen=True)
class Shown:
    request: Request
    page: Page
    body: Markup


def shown(request: Request, page: Page) -> Shown:
    return Shown(request, page, page.view.__html__())


def offer(direction: str, history: str) -> dict[str, Any]:
    """The button beside a passing message."""
    return {
        "label": direction.capitalize(),
        "action": f"history.{direction}",
        "fields": {"history": [history]},
    }


def reply(screen: Shown) -> dict[str, Any]:
    """Made after the save, since the frame tells how that went."""
    request, page = screen.request, screen.page
    settings = request.settings
    pending = request.records.get(PENDING, PENDING_ID)
    if page.bare or not (pending and pending.asks and pending.address == request.address):
        pending = None
    history, own = History(request.disk, page.history), page.own_history
    view = FrameView(
        page,
        screen.body,
        at_home=request.address.partition("?")[0] == "/",
        real_dice=settings.real_dice,
        to_undo=own.to_undo if own else routing.step_name(history.to_undo),
        to_redo=own.to_redo if own else routing.step_name(history.to_redo),
        own_travel=routing.find_action(own.action) if own else None,
        notices=notices_for(request, page),
    )
    return {
        "address": request.address,
        "title": page.title,
        "html": view.__html__(),
        "keypad": KeypadView(pending).__html__() if pending else "",
        "theme": settings.theme,
        "awake": page.playing and settings.stay_awake,
        "unsaved": bool(request.disk.trouble),
    }
