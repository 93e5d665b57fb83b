"""The log of a crew or campaign, kept in chunks so that a new line costs the same however long."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from app.store import codec
from app.store.kinds import ANY_OWNER, Kind
from app.store.records import Records
from pickings.errors import Invalid
from pickings.events import Event, Worded
from pickings.limits import within

CHUNK = 20  # lines in the last chunk, which every new line rewrites
CLOSED_CHUNK = 300  # in the others, since long ones deflate to half as much
LATEST_TIME = 2**33

E = TypeVar("E", bound=Event)

_words: dict[type[Event], Callable[[Any], str]] = {Worded: lambda event: event.text}


def words(shape: type[E], say: Callable[[E], str]) -> None:
    """Give the log's line for one kind of event."""
    _words[shape] = say


def worded(event: Event) -> str:
    return _words[type(event)](event)


@dataclass(frozen=True)
class Line:
    at: int  # seconds since 1970
    event: Event

    def __post_init__(self) -> None:
        within("A log line's time", self.at, 0, LATEST_TIME)

    @property
    def text(self) -> str:
        return worded(self.event)


@dataclass(frozen=True)
class Chunk:
    id: str  # the owner's id, a dot and a running number
    owner: str
    lines: tuple[Line, ...] = ()

    def __post_init__(self) -> None:
        owner, _, number = self.id.rpartition(".")
        if owner != self.owner or not number.isdecimal():
            raise Invalid("A log’s id must be its owner’s, a dot and a number.")


LOG = Kind("log", Chunk, owner=ANY_OWNER)


def _chunk_ids(records: Records, owner: str) -> list[str]:
    prefix = f"{owner}."
    return sorted(one for one in records.ids(LOG, prefix) if one.removeprefix(prefix).isdecimal())


def append(records: Records, owner: str, lines: Sequence[Line]) -> None:
    if not lines:
        return
    ids = _chunk_ids(records, owner) or [f"{owner}.0"]
    chunk = records.get(LOG, ids[-1])
    if chunk and len(chunk.lines) >= CHUNK and ids[1:] and _folded(records, ids[-2], chunk):
        chunk = replace(chunk, lines=())
    elif chunk is None or len(chunk.lines) >= CHUNK:
        chunk = Chunk(f"{owner}.{int(ids[-1].rpartition('.')[2]) + 1:06}", owner)
    records.put(LOG, replace(chunk, lines=(*chunk.lines, *lines)))


def _folded(records: Records, closed_id: str, last: Chunk) -> bool:
    """Move the last chunk's lines to the one before, if that has room."""
    closed = records.get(LOG, closed_id)
    if closed is None or len(closed.lines) + len(last.lines) > CLOSED_CHUNK:
        return False
    records.put(LOG, replace(closed, lines=closed.lines + last.lines))
    return True


def newest_first(records: Records, owner: str) -> Iterator[Line]:
    """Chunks are decoded only as they are reached, so take what is needed with `islice`."""
    for chunk_id in reversed(_chunk_ids(records, owner)):
        if chunk := records.get(LOG, chunk_id):
            yield from reversed(chunk.lines)


def missing(records: Records, owner: str, lines: Sequence[Line]) -> list[Line]:
    """Those of another copy's lines that this device's log lacks."""
    held = Counter(codec.compact(codec.encode(line)) for line in newest_first(records, owner))
    lacking = []
    for line in lines:
        held[text := codec.compact(codec.encode(line))] -= 1
        if held[text] < 0:
            lacking.append(line)
    return lacking


def weave_in(records: Records, owner: str, lines: Sequence[Line]) -> None:
    """Add lines at their times, rewriting only the chunks from the first of them on."""
    later: list[Line] = []
    for chunk_id in reversed(_chunk_ids(records, owner) if lines else ()):
        if chunk := records.get(LOG, chunk_id):
            if all(line.at <= lines[0].at for line in chunk.lines):
                break
            later[:0] = chunk.lines
            records.delete(LOG, chunk_id, belongings=False)
    woven = list(heapq.merge(later, lines, key=lambda line: line.at))
    for start in range(0, len(woven), CLOSED_CHUNK):
        append(records, owner, woven[start : start + CLOSED_CHUNK])
