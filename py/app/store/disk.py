"""Local storage with whole changes, and a copy in memory on which play goes on if it fails."""

import json
import zlib
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol

from app.store import codec, stored
from pickings.errors import Invalid

# Keys are `shelf:id`. None deletes.
Change = dict[str, str | None]
Trouble = Literal["", "full", "blocked", "newer"]

CAPACITY = 2_500_000  # characters that every browser we know of allows
JOURNAL = "journal"
REVISION = "revision"
UNDO = "undo"
ASIDE = "aside"
SCREEN = "screen"  # the shell's picture of the last screen
EXPENDABLE = (f"{UNDO}:", f"{SCREEN}:")
NOT_RECORDS = (UNDO, ASIDE, SCREEN)


class StorageError(Exception):
    def __init__(self, full: bool) -> None:
        super().__init__("Storage is full." if full else "Storage is blocked.")
        self.full = full


class Storage(Protocol):
    """Each call is atomic, and any may raise `StorageError`."""

    def entries(self) -> dict[str, str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


def set_aside(key: str, text: str) -> Change:
    """Keep unreadable text under a key that nothing else writes to."""
    entry = json.dumps({"key": key, "text": text})
    return {f"{ASIDE}:{zlib.crc32(entry.encode()):08x}{len(entry):x}": entry}


def read_journal(text: str | None) -> Change:
    """The change that an interrupted save has still to make."""
    if not text:
        return {}
    with suppress(Invalid):
        change = codec.parse(text)
        if isinstance(change, dict) and all(isinstance(v, str | None) for v in change.values()):
            return change
    return set_aside(JOURNAL, text)


class Disk:
    def __init__(self, storage: Storage, new_id: Callable[[], str]) -> None:
        self._storage = storage
        self._new_id = new_id
        self._seen: tuple[str | None, str | None] | None = None  # revision and journal
        self._journalled: Change = {}  # safe in the journal, but not yet under its own keys
        self._unsaved: Change = {}
        self._before_unsaved: Change = {}
        self.shelves: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self.saves = 0
        self.trouble: Trouble = ""

    def get(self, key: str) -> str | None:
        shelf, _, name = key.partition(":")
        return self.shelves[shelf].get(name)

    def used(self) -> int:
        return sum(
            len(f"pickings:{shelf}:") * len(texts) + sum(map(len, (*texts, *texts.values())))
            for shelf, texts in self.shelves.items()
        )

    def sync(self) -> None:
        """Take in what other tabs have saved, and save what is still waiting."""
        try:
            if self._seen != (self._storage.get(REVISION), self._storage.get(JOURNAL)):
                self._load()
        except StorageError:
            self.trouble = "blocked"
            return
        self._save()

    def commit(self, change: Change) -> None:
        for key in change:
            self._before_unsaved.setdefault(key, self.get(key))
        self._unsaved |= change
        self._shelve(change)
        self.sync()

    def _shelve(self, change: Change) -> None:
        for key, text in change.items():
            shelf, colon, name = key.partition(":")
            if text is None:
                self.shelves[shelf].pop(name, None)
            elif colon and shelf != SCREEN:
                self.shelves[shelf][name] = text

    def _load(self) -> None:
        entries: Change = {**self._storage.entries()}
        self._seen = (entries.get(REVISION), entries.get(JOURNAL))
        self._journalled = read_journal(entries.get(JOURNAL))
        entries |= self._journalled
        saves = (entries.get(REVISION) or "").partition(" ")[0]
        self.saves = int(saves) if saves.isdecimal() and len(saves) < 15 else 0
        self.trouble = ""
        for key, text in entries.items():
            if text and stored.version_of(text) > stored.VERSION:
                self.trouble = "newer"
            elif text and key in self._unsaved and self._is_rival(key, text):
                # Another tab saved this while we could not. Ours will replace it, so keep it.
                self._unsaved |= set_aside(key, text)
        self.shelves.clear()
        if self.trouble != "newer":
            self._shelve(entries)
        self._shelve(self._unsaved)
        if self._journalled and not self.trouble:
            self._apply_journal()

    def _is_rival(self, key: str, text: str) -> bool:
        known = (self._before_unsaved.get(key), self._unsaved[key])
        return text not in known and not key.startswith(EXPENDABLE)

    def _save(self) -> None:
        if self.trouble == "newer":
            return
        try:
            if self._unsaved:
                self._write_journal()
                self._apply_journal()
            self.trouble = ""
        except StorageError as error:
            self.trouble = "full" if error.full else "blocked"

    def _write_journal(self) -> None:
        """The one write on which a change stands or falls."""
        change = self._journalled | self._unsaved | {REVISION: f"{self.saves + 1} {self._new_id()}"}
        journal = codec.compact(change)
        try:
            self._storage.set(JOURNAL, journal)
        except StorageError as error:
            if not error.full:
                raise
            change = self._make_room(change)
            journal = codec.compact(change)
            self._storage.set(JOURNAL, journal)
        self.saves += 1
        self._seen = (self._seen and self._seen[0], journal)
        self._journalled, self._unsaved, self._before_unsaved = change, {}, {}

    def _apply_journal(self) -> None:
        # A failure here loses nothing: the journal stays, and every reader lays it on top.
        with suppress(StorageError):
            try:
                self._apply(self._journalled)
            except StorageError as error:
                if not error.full:
                    raise
                self._apply(self._make_room(self._journalled))
            self._storage.remove(JOURNAL)
            self._seen = (self._journalled.get(REVISION), None)
            self._journalled = {}

    def _apply(self, change: Change) -> None:
        # Deletions go first to make room, and the revision last to tell other tabs.
        for key in sorted(change, key=lambda key: (change[key] is not None, key == REVISION)):
            if (text := change[key]) is None:
                self._storage.remove(key)
            else:
                self._storage.set(key, text)

    def _make_room(self, change: Change) -> Change:
        """Give up the stored undo history. The copy in memory lasts until the page closes."""
        for key in self._storage.entries():
            if key.startswith(EXPENDABLE):
                self._storage.remove(key)
        return {key: text for key, text in change.items() if not key.startswith(EXPENDABLE)}
