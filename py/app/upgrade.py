"""Rewrites every record of an older format, once, in small steps that each stand whole."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from app import routing
from app.keypad import PENDING
from app.log import LOG, Chunk
from app.notices import NOTICES, Notices
from app.settings import SETTINGS
from app.store import stored
from app.store.disk import Disk
from app.store.kinds import KINDS, Kind
from app.store.records import Records
from app.store.storage import UNDO, Change

STEP = 20_000  # characters


def note_times(times: dict[str, int], chunk: Chunk) -> None:
    """Keep, for each owner, when the last line of its log was written."""
    times[chunk.owner] = max([times.get(chunk.owner, 0), *(line.at for line in chunk.lines)])


def guessed_change(kind: Kind[Any], record_id: str, times: Mapping[str, int]) -> int:
    """Format 1 dated only its log lines. A Game is as old as its own, and the rest as the last."""
    if kind.finished and record_id in times:
        return times[record_id]
    return 0 if kind is LOG else max(times.values(), default=0)


def run(disk: Disk, records: Records) -> None:
    """What cannot be read stays as it is, until it is met as damage and set aside."""
    routing.load(*routing.AREAS)
    times: dict[str, int] = {}
    if _outdated(disk, SETTINGS):
        _begin(disk)
    # Logs first: they date the rest, and shrink the most.
    for kind in sorted(KINDS.values(), key=lambda kind: kind is not LOG):
        step: Change = {}
        for record_id in _outdated(disk, kind):
            step |= _rewritten(disk, kind, record_id, times)
            if sum(len(text or "") for text in step.values()) > STEP:
                disk.commit(step)
                step = {}
        if step:
            disk.commit(step)
        for record_id in _outdated(disk, kind):
            records.get(kind, record_id)
    disk.outdated = False


def _begin(disk: Disk) -> None:
    """Ends what is in the old build's terms. From this step on, its open tabs save nothing."""
    ended: Change = {
        f"{shelf}:{name}": None for shelf in (UNDO, PENDING.name) for name in disk.shelves[shelf]
    }
    notices = Notices(
        undo_ended=bool(disk.shelves[UNDO]), roll_ended=bool(disk.shelves[PENDING.name])
    )
    for record_id in _outdated(disk, SETTINGS):
        ended |= _rewritten(disk, SETTINGS, record_id, {})
    disk.commit(ended | {f"{NOTICES.name}:{notices.id}": stored.write(NOTICES, notices, 0)})


def _outdated(disk: Disk, kind: Kind[Any]) -> list[str]:
    texts = disk.shelves[kind.name].items()
    return [record_id for record_id, text in texts if 0 < stored.version_of(text) < stored.VERSION]


def _rewritten(disk: Disk, kind: Kind[Any], record_id: str, times: dict[str, int]) -> Change:
    key = f"{kind.name}:{record_id}"
    with suppress(Exception):  # one record must not keep all the others shut
        record = stored.read(kind, record_id, disk.get(key) or "")
        if kind is LOG:
            note_times(times, record)
        return {key: stored.write(kind, record, guessed_change(kind, record_id, times))}
    return {}
