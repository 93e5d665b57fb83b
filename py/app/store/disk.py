"""Local storage as tabs share it, and a copy in memory on which play goes on if it fails."""

from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from app.store import stored
from app.store.aside import Aside
from app.store.journal import Journal
from app.store.kinds import is_local
from app.store.storage import (
    ASIDE,
    EXPENDABLE,
    REVISION,
    SCREEN,
    UNDO,
    Change,
    Storage,
    StorageError,
    size,
)

Trouble = Literal["", "full", "blocked", "newer"]

TRAIL = 8  # saves that a revision names


@dataclass(frozen=True)
class Revision:
    """The count of saves, and the ids of those on which the latest was built, its own first."""

    saves: int = 0
    trail: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str | None) -> "Revision":
        saves, *trail = (text or "").split(" ")
        return cls(int(saves) if saves.isdecimal() and len(saves) < 15 else 0, tuple(trail))

    def __str__(self) -> str:
        return " ".join([str(self.saves), *self.trail])

    def passes_over(self, other: "Revision") -> bool:
        """Whether this was made by a tab that had not seen `other`."""
        in_reach = self.trail and other.saves > self.saves - len(self.trail)
        return bool(in_reach) and other.trail[0] not in self.trail


def is_play(key: str) -> bool:
    """Whether it holds what a player would miss."""
    return ":" in key and not key.startswith(EXPENDABLE) and not is_local(key)


class Disk:
    def __init__(self, storage: Storage, new_id: Callable[[], str]) -> None:
        self._journal = Journal(storage)
        self._new_id = new_id
        self._loaded = False
        self._seemed_empty = True  # this tab has neither seen nor saved any play
        self._revision = Revision()
        self._unsaved: Change = {}
        self._own_saves: deque[tuple[Revision, Change]] = deque(maxlen=TRAIL)
        self.shelves: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self.used = 0  # characters
        self.outdated = False  # some record is of an older format
        self.trouble: Trouble = ""

    @property
    def saves(self) -> int:
        return self._revision.saves

    @property
    def lasting(self) -> int:
        """The characters used by all but the undo history, which gives way."""
        steps = self.shelves[UNDO].items()
        return self.used - sum(size(f"{UNDO}:{step}", text) for step, text in steps)

    def get(self, key: str) -> str | None:
        shelf, _, name = key.partition(":")
        return self.shelves[shelf].get(name)

    def waits(self, change: Change) -> bool:
        """Whether any of the play in a change is still only in memory."""
        waiting = (key for key in change if key in self._unsaved and is_play(key))
        return any(self._unsaved[key] != self._journal.saved(key) for key in waiting)

    def is_overtaken(self) -> bool:
        """Whether another tab has saved since the last `sync`."""
        with suppress(StorageError):
            return self.trouble != "blocked" and self._journal.is_stale()
        return False

    def sync(self) -> None:
        """Take in what other tabs have saved, and save what is still waiting."""
        try:
            if not self._loaded or self._journal.is_stale():
                self._load()
            if self.trouble != "newer":
                if self._unsaved:
                    self._write(dict(self._unsaved))
                self.trouble = ""
        except StorageError as error:
            self.trouble = "full" if error.full else "blocked"

    def commit(self, change: Change) -> None:
        play = {key: text for key, text in change.items() if is_play(key)}
        ahead = self.trouble == "full" and self._frees_room(play) and not self.is_overtaken()
        self._unsaved |= change
        self._shelve(change)
        if ahead:
            with suppress(StorageError):
                self._write(play)
        self.sync()

    def _frees_room(self, change: Change) -> bool:
        """Whether it is a deletion that can be saved ahead of the changes that wait."""
        return (
            None in change.values()
            and all(text is None or key not in self._unsaved for key, text in change.items())
            and sum(size(k, t) - size(k, self._journal.saved(k)) for k, t in change.items()) < 0
        )

    def _write(self, change: Change) -> None:
        revision = Revision(
            self.saves + 1, (self._new_id()[:6], *self._revision.trail[: TRAIL - 1])
        )
        new = {key: text for key, text in change.items() if text != self._journal.saved(key)}
        self._journal.write(new | {REVISION: str(revision)})
        self._revision = revision
        self._unsaved = {key: text for key, text in self._unsaved.items() if key not in change}
        if play := {k: t for k, t in new.items() if is_play(k) and not k.startswith(ASIDE)}:
            self._own_saves.append((revision, play))
            self._seemed_empty = False

    def _shelve(self, change: Change) -> None:
        for key, text in change.items():
            shelf, colon, name = key.partition(":")
            if colon and shelf != SCREEN:
                texts = self.shelves[shelf]
                self.used += size(key, text) - size(key, texts.get(name))
                if text is None:
                    texts.pop(name, None)
                else:
                    texts[name] = text

    def _load(self) -> None:
        built_on = {key: self._journal.saved(key) for key in self._unsaved if is_play(key)}
        entries = self._journal.load()
        if self._seemed_empty and any(map(is_play, entries)):
            self._give_up_fresh_start(entries)
            built_on = {key: text for key, text in built_on.items() if key in self._unsaved}
        self._loaded = True
        self._seemed_empty = not any(map(is_play, entries))
        self.trouble = "newer" if stored.are_newer(entries.values()) else ""
        versions = (stored.version_of(text) for text in entries.values() if text)
        self.outdated = not self.trouble and any(0 < v < stored.VERSION for v in versions)
        losing = self._take_revision(Revision.read(entries.get(REVISION)))
        for key, before in built_on.items():
            # What another tab has saved stands, and what this one could not save gives way.
            if entries.get(key) not in (None, before, self._unsaved[key]):
                losing[key] = self._unsaved.pop(key)
        for key, text in losing.items():
            if text and text != entries.get(key):
                self._unsaved |= Aside(key, text, clash=str(self.saves)).kept()
        self.shelves.clear()
        self.used = 0
        self._shelve(entries | self._unsaved)
        if not self.trouble:
            self._journal.finish()

    def _give_up_fresh_start(self, entries: Change) -> None:
        """The device is not new after all: its settings stand, and unused starters go."""
        play = [text for key, text in self._unsaved.items() if text and is_play(key)]
        if all(map(stored.is_untouched, play)):
            self._unsaved = {}
        for key in filter(is_local, entries):
            self._unsaved.pop(key, None)

    def _take_revision(self, theirs: Revision) -> Change:
        """Gives what this tab saved at the same instant as another, and so may have lost."""
        crossed = [change for ours, change in self._own_saves if theirs.passes_over(ours)]
        self._own_saves.clear()
        if crossed:
            # Ours may have overwritten theirs too. A save on our own trail makes them look.
            theirs = Revision(theirs.saves, self._revision.trail)
            self._unsaved[REVISION] = ""
        self._revision = theirs
        return {key: text for change in crossed for key, text in change.items()}
