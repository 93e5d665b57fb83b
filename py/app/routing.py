"""Which function answers an address or an action. An area's code loads on its first use."""

import json
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from urllib.parse import parse_qs, unquote

from app.action_request import Action, ActionRequest
from app.pages import Missing, Page
from app.request import Request

Screen = Callable[[Request], Page]
Handler = Callable[[ActionRequest], None]

# Each is a package of `app`, the first part of its addresses and the prefix of its actions.
AREAS = ("home", "skirmish", "scavenging", "tables", "rules", "data")

GAME_AREAS = ("skirmish", "scavenging")

SCREENS: dict[tuple[str, ...], Screen] = {}
ACTIONS: dict[str, Action] = {}
# What the loop answers by itself, since each works on other actions.
LOOP_ACTIONS = (
    "history.undo",
    "history.redo",
    "keypad.give",
    "keypad.back",
    "keypad.rest",
    "keypad.cancel",
)
SEEDS: dict[str, Handler] = {}  # by area, once that has loaded


def screen(pattern: str) -> Callable[[Screen], Screen]:
    """Show a view at addresses like `/skirmish/crew/{crew}`."""

    def register(view: Screen) -> Screen:
        SCREENS[_parts(pattern)] = view
        return view

    return register


def action(name: str, label: str | Callable[..., str] = "") -> Callable[[Handler], Action]:
    """Answer the controls that `do(name)` marks.

    `label` is what Undo calls it: a format or a function, given the facts from `name_step`.
    """

    def register(handler: Handler) -> Action:
        ACTIONS[name] = Action(name, handler, label or "Last change")
        return ACTIONS[name]

    return register


def seed(handler: Handler) -> Handler:
    """Run once on a new device, so that there is something to play with."""
    SEEDS[handler.__module__.split(".")[1]] = handler
    return handler


def load(*areas: str) -> None:
    for area in areas:
        if area in AREAS:
            import_module(f"app.{area}")


def find_screen(address: str) -> tuple[Screen, dict[str, list[str]]]:
    """The screen, and the fields that the address gives it."""
    path, _, query = address.partition("?")
    found, named = _route(path)
    return found, (parse_qs(query, keep_blank_values=True) if query else {}) | named


@lru_cache(maxsize=64)
def _route(path: str) -> tuple[Screen, dict[str, list[str]]]:
    """Fixed parts beat named ones."""
    parts = _parts(path)
    load(parts[0] or "home")
    fitting = [
        pattern
        for pattern in SCREENS
        if len(pattern) == len(parts)
        and all(p == part or p.startswith("{") for p, part in zip(pattern, parts, strict=True))
    ]
    if not fitting:
        raise Missing("")
    pattern = min(fitting, key=lambda pattern: [p.startswith("{") for p in pattern])
    named = {p[1:-1]: [unquote(v)] for p, v in zip(pattern, parts, strict=True) if p[:1] == "{"}
    return SCREENS[pattern], named


def find_action(name: str) -> Action:
    load(name.partition(".")[0])
    if name not in ACTIONS:
        raise Missing("action")
    return ACTIONS[name]


def step_name(step: str) -> str:
    """The words for an undo step, which is saved as its action's name and facts."""
    try:
        name, *facts = json.loads(step)
        return find_action(name).step_name(*facts)
    except (ValueError, TypeError, LookupError, AttributeError, Missing):
        return step and "Last change"


def _parts(path: str) -> tuple[str, ...]:
    return tuple(path.strip("/").split("/"))
