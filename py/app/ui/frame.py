"""The frame round a screen (top bar, notices, tabs, keypad) and the reply that carries it."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from app.keypad import PENDING, PENDING_ID
from app.look import Look
from app.pages import Page
from app.store.history import History
from app.ui.templates import render

REMIND_AFTER = 150  # saves since the last backup


@dataclass(frozen=True)
class Shown:
    look: Look
    page: Page
    body: Markup


def shown(look: Look, page: Page) -> Shown:
    return Shown(look, page, render(page.template, look=look, **page.context))


def offer(direction: str, history: str) -> dict[str, Any]:
    """The button beside a passing message."""
    return {
        "label": direction.capitalize(),
        "action": f"history.{direction}",
        "fields": {"history": [history]},
    }


def reply(screen: Shown) -> dict[str, Any]:
    """Made after the save, since the frame tells how that went."""
    look, page = screen.look, screen.page
    settings = look.settings
    pending = look.records.get(PENDING, PENDING_ID)
    waiting = pending and pending.asks and pending.address == look.address and not page.bare
    html = render(
        "ui/frame.html",
        look=look,
        page=page,
        body=screen.body,
        settings=settings,
        history=History(look.disk, page.history),
        damaged=len(look.records.damaged()),
        remind=look.disk.saves - settings.saves_at_backup >= REMIND_AFTER,
    )
    return {
        "address": look.address,
        "title": page.title,
        "html": html,
        "keypad": render("keypad/keypad.html", pending=pending) if waiting else "",
        "theme": settings.theme,
        "awake": page.playing and settings.stay_awake,
        "unsaved": bool(look.disk.trouble),
    }
