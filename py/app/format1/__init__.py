"""Format 1 to format 2, on plain JSON. It imports no rules, so no later change alters a meaning."""

from collections.abc import Callable
from typing import Any

from app.format1 import log, scavenging, skirmish

_BY_KIND: dict[str, Callable[[Any], Any]] = {
    "log": log.chunk,
    "crew": skirmish.crew,
    "game": skirmish.game,
    "campaign": scavenging.campaign,
    "stash": scavenging.stash,
    "location": scavenging.location,
}


def upgraded(kind: str, value: Any) -> list[tuple[str, Any]]:
    """Each step builds new values. It gives a record, or the kinds and records that one becomes."""
    new = _BY_KIND[kind](value) if kind in _BY_KIND else value
    return new if isinstance(new, list) and isinstance(value, dict) else [(kind, new)]
