"""Does ahead of time what first taps would do, for the memory snapshot. It sees no user data."""

import gc
from dataclasses import is_dataclass
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, get_args, get_type_hints

from app import archives, loop, routing
from app.store import codec
from app.store.kinds import KINDS
from app.ui import templates
from pickings.events import EVENTS

# What PyScript's own package imports. The package itself cannot be loaded without a page.
FOR_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "json", "pathlib", "warnings")


def _shapes(wanted: Any, found: set[type]) -> None:
    if isinstance(wanted, type) and is_dataclass(wanted):
        if wanted in found:
            return
        found.add(wanted)
    parts = get_type_hints(wanted).values() if wanted in found else get_args(wanted)
    for part in parts:
        _shapes(part, found)


def _import_whole(name: str) -> None:
    """Even what only a function imports, since a restored Python has no archive to find it in."""
    for module in iter_modules(getattr(import_module(name), "__path__", []), f"{name}."):
        if archives.archive_of(module.name) == archives.GAMES:
            _import_whole(module.name)


def up() -> None:
    for name in (*FOR_PYSCRIPT, loop.__name__):
        __import__(name)
    routing.load(*routing.AREAS)
    for name in archives.ARCHIVES[archives.GAMES].packages:
        _import_whole(name)
    for name in templates.VIEWS:
        templates.drawing(name)
    shapes: set[type] = set()
    for kind in KINDS.values():
        _shapes(kind.shape, shapes)
    for shape in (*shapes, *EVENTS.values()):
        codec.prepare(shape)
    gc.collect()
    gc.freeze()
