"""Format 1 to format 2, on plain JSON. It imports no rules, so no later change alters a meaning."""

from collections.abc import Callable
from typing import Any

from app.format1 import log, scavenging, skirmish, tables

_BY_KIND: dict[str, Callable[[Any], Any]] = {
    "log": log.chunk,
    "table-preview": tables.preview,
    "crew": skirmish.crew,
    "game": skirmish.game,
    "campaign": scavenging.campaign,
    "stash": scavenging.stash,
    "location": scavenging.location,
}


def upgraded(kind: str, value: Any) -> Any:
    """Each step builds new values, and leaves the one it was given as it is."""
    return _BY_KIND[kind](value) if kind in _BY_KIND else value
