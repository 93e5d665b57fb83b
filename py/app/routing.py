"""Which function answers an address or an action. An area's code loads on its first use."""

from collections.abc import Callable
from importlib import import_module
from urllib.parse import parse_qs, unquote

from app.look import Look
from app.pages import Missing, Page
from app.tap import Tap

View = Callable[[Look], Page]
Action = Callable[[Tap], None]

# Each is a package of `app`, the first part of its addresses and the prefix of its actions.
AREAS = ("home", "skirmish", "scavenging", "tables", "rules", "data")

SCREENS: dict[tuple[str, ...], View] = {}
ACTIONS: dict[str, tuple[Action, str]] = {}
SEEDS: list[Action] = []


def screen(pattern: str) -> Callable[[View], View]:
    """Show a view at addresses like `/skirmish/crew/{crew}`."""

    def register(view: View) -> View:
        SCREENS[_parts(pattern)] = view
        return view

    return register


def action(name: str, label: str = "") -> Callable[[Action], Action]:
    """Answer the controls that `do(name)` marks. `label` is what Undo calls it."""

    def register(handler: Action) -> Action:
        ACTIONS[name] = (handler, label or "Last change")
        return handler

    return register


def seed(handler: Action) -> Action:
    """Run once on a new device, so that there is something to play with."""
    SEEDS.append(handler)
    return handler


def load(*areas: str) -> None:
    for area in areas:
        if area in AREAS:
            import_module(f"app.{area}")


def find_screen(address: str) -> tuple[View, dict[str, list[str]]]:
    """The view, and the fields that the address gives it. Fixed parts beat named ones."""
    path, _, query = address.partition("?")
    parts = _parts(path)
    load(parts[0] or "home")
    fitting = [
        pattern
        for pattern in SCREENS
        if len(pattern) == len(parts)
        and all(p == part or p.startswith("{") for p, part in zip(pattern, parts, strict=True))
    ]
    if not fitting:
        raise Missing("screen")
    pattern = min(fitting, key=lambda pattern: [p.startswith("{") for p in pattern])
    named = {p[1:-1]: [unquote(v)] for p, v in zip(pattern, parts, strict=True) if p[:1] == "{"}
    return SCREENS[pattern], parse_qs(query, keep_blank_values=True) | named


def find_action(name: str) -> tuple[Action, str]:
    load(name.partition(".")[0])
    if name not in ACTIONS:
        raise Missing("action")
    return ACTIONS[name]


def _parts(path: str) -> tuple[str, ...]:
    return tuple(path.strip("/").split("/"))
