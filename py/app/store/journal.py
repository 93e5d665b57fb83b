"""Writes a change of many keys whole, to storage that is atomic only for one."""

from contextlib import suppress

from app.store import codec
from app.store.aside import Aside
from app.store.storage import (
    EXPENDABLE,
    JOURNAL,
    REVISION,
    SCREEN,
    Change,
    Storage,
    StorageError,
    size,
)
from pickings.errors import Invalid

PICTURE = f"{SCREEN}:last"
PROBE = f"{SCREEN}:probe"
LARGE = 50_000  # characters


def read_journal(text: str | None) -> Change:
    """The change that an interrupted save has still to make."""
    if not text:
        return {}
    with suppress(Invalid):
        change = codec.parse(text)
        if isinstance(change, dict) and all(isinstance(v, str | None) for v in change.values()):
            return change
    return Aside(JOURNAL, text).kept()


class Journal:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: dict[str, str] = {}  # storage, as this tab last read or wrote it
        self._journalled: Change = {}  # safe in the journal, but not yet under its own keys

    def is_stale(self) -> bool:
        """Whether another tab has written since."""
        keys = (REVISION, JOURNAL)
        return any((self._storage.get(key) or "") != self._held.get(key, "") for key in keys)

    def load(self) -> Change:
        self._held = self._storage.entries()
        self._journalled = read_journal(self._held.get(JOURNAL))
        return self._held | self._journalled

    def saved(self, key: str) -> str | None:
        return self._journalled[key] if key in self._journalled else self._held.get(key)

    def write(self, change: Change) -> None:
        """Once this returns, the change is safe. Undo history gives way to it."""
        if not self._begin(change):
            self._make_room()
            change = _lasting(change)
            if not self._begin(change):
                self._write_directly(change)
        self.finish()

    def finish(self) -> None:
        """Move the journal to its own keys. A failure loses nothing: readers lay it on top."""
        with suppress(StorageError):
            if self._journalled and self._apply():
                self._make_room()
                # Each round leaves the journal shorter, and so makes room for the next.
                count = len(self._journalled) + 1
                while 0 < len(self._journalled) < count:
                    count = len(self._journalled)
                    self._apply()

    def _begin(self, change: Change) -> bool:
        """A large journal needs some room to spare, or working it off would take many rounds."""
        length = sum(size(key, text) for key, text in change.items())
        if length > LARGE and not self._has_room(length + length // 8):
            return False
        return self._journal(self._journalled | change)

    def _has_room(self, characters: int) -> bool:
        fits = self._fits(PROBE, "…" * characters)  # WebKit counts Latin-1 text at half
        self._put(PROBE, None)
        return fits

    def _apply(self) -> Change:
        """Apply as much of the journal as fits, and give the rest."""
        rest = dict(self._journalled)
        for key in self._in_order(rest):
            if not self._fits(key, rest[key]):
                self._put(key, None)  # the journal holds it, so two copies are not needed
                break
            del rest[key]
        if REVISION in rest and self._fits(REVISION, rest[REVISION]):
            del rest[REVISION]
        self._journal(rest)
        return rest

    def _write_directly(self, change: Change) -> None:
        """For a change with no room for its journal. It is begun only if all of it will fit."""
        growth = sum(self._growth(key, text) for key, text in change.items())
        if growth > 0 and not self._has_room(growth):
            raise StorageError(full=True)
        for key in self._in_order(change):
            self._put(key, change[key])
        rest = {key: text for key, text in self._journalled.items() if key not in change}
        if not self._journal(rest):
            raise StorageError(full=True)

    def _journal(self, change: Change) -> bool:
        if fits := self._fits(JOURNAL, codec.compact(change) if change else None):
            self._journalled = change
        return fits

    def _make_room(self) -> None:
        """Give up the stored undo history. The copy in memory lasts until the page closes."""
        for key in {PICTURE, *(key for key in self._held if key.startswith(EXPENDABLE))}:
            self._put(key, None)
        self._journalled = _lasting(self._journalled)

    def _in_order(self, change: Change) -> list[str]:
        """What frees room goes first, and the revision last, since it tells other tabs."""
        return sorted(change, key=lambda key: (key == REVISION, self._growth(key, change[key])))

    def _growth(self, key: str, text: str | None) -> int:
        return size(key, text) - size(key, self._held.get(key))

    def _fits(self, key: str, text: str | None) -> bool:
        try:
            self._put(key, text)
        except StorageError as error:
            if not error.full:
                raise
            return False
        return True

    def _put(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(key)
            self._held.pop(key, None)
        else:
            self._storage.set(key, text)
            self._held[key] = text


def _lasting(change: Change) -> Change:
    return {key: text for key, text in change.items() if not key.startswith(EXPENDABLE)}
