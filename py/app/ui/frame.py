"""The frame round a screen (top bar, notices, tabs, keypad) and the reply that carries it."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from app import routing
from app.keypad import PENDING, PENDING_ID
from app.pages import Page
from app.request import Request
from app.store.history import History
from app.ui.templates import render
from app.ui.view import Untyped

REMIND_AFTER = 150  # saves since the last backup


@dataclass(frozen=True)
class Shown:
    request: Request
    page: Page
    body: Markup


def shown(request: Request, page: Page) -> Shown:
    if isinstance(page.view, Untyped):
        return Shown(request, page, render(page.view.name, request=request, **page.view.context))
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
    waiting = pending and pending.asks and pending.address == request.address and not page.bare
    history = History(request.disk, page.history)
    html = render(
        "ui/frame.html",
        request=request,
        page=page,
        body=screen.body,
        settings=settings,
        history=history,
        to_undo=routing.step_name(history.to_undo),
        to_redo=routing.step_name(history.to_redo),
        damaged=len(request.records.damaged()),
        remind=request.disk.saves - settings.saves_at_backup >= REMIND_AFTER,
    )
    return {
        "address": request.address,
        "title": page.title,
        "html": html,
        "keypad": render("keypad/keypad.html", pending=pending) if waiting else "",
        "theme": settings.theme,
        "awake": page.playing and settings.stay_awake,
        "unsaved": bool(request.disk.trouble),
    }
