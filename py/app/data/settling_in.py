"""After an import, a new device opens the player's own crew and campaign, not its starters."""

from collections.abc import Sequence
from typing import Any

from app import upgrade
from app.data.bundle import Bundle, Entry
from app.log import LOG
from app.request import Request
from app.store.kinds import KINDS, UNTOUCHED, Head, Kind
from app.store.records import Records

FIRST_SAVES = 20  # until then, a device has only been tried out


def spare_starters(
    records: Records, bundle: Bundle, new: Sequence[Entry]
) -> list[tuple[Kind[Any], Head]]:
    """Those that nobody has touched or used, and for which the file brings the real thing."""
    arriving = {entry.key for entry in bundle.entries}
    spare = [
        (kind, head)
        for kind in KINDS.values()
        if not kind.owner
        for head in records.heads(kind)
        if head.changed == UNTOUCHED
        and f"{kind.name}:{head.id}" not in arriving
        and any(one.kind is kind and (bundle.whole or one.name == head.name) for one in new)
        and not records.belongings(kind, head.id)
    ]
    used = (_needed(records) | {entry.owner for entry in new}) if spare else set()
    return [(kind, head) for kind, head in spare if head.id not in used]


def _needed(records: Records) -> set[str]:
    return {
        needed
        for kind in KINDS.values()
        if kind.needs
        for record in filter(None, [records.get(kind, one) for one in records.ids(kind)])
        for needed in kind.needs(record)
    }


def openings(request: Request, bundle: Bundle) -> dict[str, str]:
    """For each kind of which the device has played none, the record of the file's to open."""
    recent = request.settings.recent
    trying_out = bundle.whole and request.disk.saves < FIRST_SAVES
    chosen = {}
    for name in KINDS.keys() & {*recent, *bundle.recent}:
        own = request.records.head(KINDS[name], recent.get(name, ""))
        offered = [entry for entry in bundle.entries if entry.kind.name == name]
        if offered and (trying_out or own is None or own.changed == UNTOUCHED):
            starters = {head.name for head in request.records.heads(KINDS[name])}
            played = _last_played(bundle)
            ranks = [
                (
                    entry.record.id == bundle.recent.get(name),
                    played.get(entry.record.id, 0),
                    entry.name not in starters,
                    own is not None and entry.name == own.name,
                    entry.record.id,
                )
                for entry in offered
            ]
            chosen[name] = max(ranks)[-1]
    return chosen


def _last_played(bundle: Bundle) -> dict[str, int]:
    """For a file that does not say what was open. A Game counts for its first crew."""
    times: dict[str, int] = {}
    for entry in bundle.entries:
        if entry.kind is LOG:
            upgrade.note_times(times, entry.record)
    for entry in bundle.entries:
        if entry.kind.needs and (first := next(iter(entry.kind.needs(entry.record)), "")):
            times[first] = max(times.get(first, 0), times.get(entry.record.id, 0))
    return times
