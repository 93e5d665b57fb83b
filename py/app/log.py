"""The log of a crew or campaign, kept in chunks so that a new line costs the same however long."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from app.store.kinds import Kind
from app.store.records import Records
from pickings.events import Event, UntypedEvent, Worded
from pickings.limits import within

CHUNK = 20
LATEST_TIME = 2**33

E = TypeVar("E", bound=Event)

_words: dict[type[Event], Callable[[Any], str]] = {Worded: lambda event: event.text}
_wording: dict[str, str] = {}


def words(shape: type[E], say: Callable[[E], str]) -> None:
    """Give the log's line for one kind of event."""
    _words[shape] = say


def wording(formats: Mapping[str, str]) -> None:
    """Register a format string for each kind of event, filled from its facts."""
    _wording.update(formats)


def worded(event: Event) -> str:
    if not isinstance(event, UntypedEvent):
        return _words[type(event)](event)
    try:
        return _wording[event.kind].format_map(defaultdict(lambda: "?", event.facts))
    except (KeyError, ValueError, OverflowError):
        # An imported log may hold anything, and is still worth showing.
        return " ".join([event.kind, *map(str, event.facts.values())])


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


LOG = Kind("log", Chunk, owner="owner")


def _chunk_ids(records: Records, owner: str) -> list[str]:
    prefix = f"{owner}."
    return sorted(
        chunk_id
        for chunk_id in records.ids(LOG)
        if chunk_id.startswith(prefix) and chunk_id.removeprefix(prefix).isdecimal()
    )


def append(records: Records, owner: str, lines: Sequence[Line]) -> None:
    if not lines:
        return
    last_id = (_chunk_ids(records, owner) or [f"{owner}.0"])[-1]
    chunk = records.get(LOG, last_id)
    if chunk is None or len(chunk.lines) >= CHUNK:
        chunk = Chunk(f"{owner}.{int(last_id.rpartition('.')[2]) + 1:06}", owner)
    records.put(LOG, replace(chunk, lines=(*chunk.lines, *lines)))


def newest_first(records: Records, owner: str) -> Iterator[Line]:
    """Chunks are decoded only as they are reached, so take what is needed with `islice`."""
    for chunk_id in reversed(_chunk_ids(records, owner)):
        if chunk := records.get(LOG, chunk_id):
            yield from reversed(chunk.lines)
