"""Typed records over the disk, with the changes of the tap in hand laid on top."""

from collections.abc import Iterator
from typing import Any

from app.store import stored
from app.store.disk import NOT_RECORDS, Change, Disk, set_aside
from app.store.kinds import KINDS, Head, Kind, R
from pickings.errors import Invalid


class Records:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        # Each with the text it came from, so that a stale entry is never used.
        self._decoded: dict[str, dict[str, Any]] = {}
        self._heads: dict[str, tuple[str, Head]] = {}
        self._damaged: dict[str, str] = {}
        self.draft: Change = {}

    def get(self, kind: Kind[R], record_id: str) -> R | None:
        """None if it is absent or damaged."""
        key = f"{kind.name}:{record_id}"
        text = self._text(key)
        if text is None or self._damaged.get(key) == text:
            return None
        if text not in self._decoded.get(key, ()):
            try:
                self._keep(key, text, stored.read(kind, record_id, text))
            except Invalid:
                self._damaged[key] = text
                return None
        record: R = self._decoded[key][text]
        return record

    def ids(self, kind: Kind[Any]) -> list[str]:
        return [record_id for record_id, _ in self._shelf(kind.name)]

    def heads(self, kind: Kind[Any], owner: str | None = None) -> list[Head]:
        """A kind's records by name, without decoding them."""
        found = [head for head in self._all_heads(kind.name) if owner in (None, head.owner)]
        return sorted(found, key=lambda head: (head.name.casefold(), head.id))

    def everything(self) -> Iterator[tuple[str, Head]]:
        """The kind's name and the head of every record."""
        shelves = {*self._disk.shelves, *(key.partition(":")[0] for key in self.draft)}
        for shelf in sorted(shelves.difference(NOT_RECORDS)):
            for head in self._all_heads(shelf):
                yield shelf, head

    def put(self, kind: Kind[R], record: R) -> None:
        if self.get(kind, record.id) != record:
            key, text = f"{kind.name}:{record.id}", stored.write(kind, record)
            self.draft[key] = text
            self._keep(key, text, record)

    def delete(self, kind: Kind[Any], record_id: str, belongings: bool = True) -> None:
        """Delete a record, and as a rule all that belongs to it."""
        doomed = [(kind.name, record_id)]
        if belongings and not kind.local:
            doomed += [(name, head.id) for name, head in self.belongings(record_id)]
        for name, doomed_id in doomed:
            if name in KINDS:
                self.get(KINDS[name], doomed_id)  # finds damage, which is then set aside
            self.draft[f"{name}:{doomed_id}"] = None

    def belongings(self, owner: str) -> list[tuple[str, Head]]:
        others = [entry for entry in self.everything() if entry[1].owner]
        found: list[tuple[str, Head]] = []
        owners = {owner}
        while owned := [entry for entry in others if entry[1].owner in owners]:
            others = [entry for entry in others if entry[1].owner not in owners]
            found += owned
            owners = {head.id for _, head in owned}
        return found

    def damaged(self) -> dict[str, str]:
        """The unreadable records met so far that still lie under their own keys."""
        return {key: text for key, text in self._damaged.items() if self._disk.get(key) == text}

    def setting_aside(self) -> Change:
        """The change that moves those out of harm's way."""
        change: Change = {}
        for key, text in self.damaged().items():
            change |= {key: None, **set_aside(key, text)}
        return change

    def _keep(self, key: str, text: str, record: Any) -> None:
        """The version on disk stays decoded too, since Undo may be the next tap."""
        versions = self._decoded.get(key, {}).items()
        current = self._disk.get(key)
        self._decoded[key] = {old: kept for old, kept in versions if old == current} | {
            text: record
        }

    def _text(self, key: str) -> str | None:
        return self.draft[key] if key in self.draft else self._disk.get(key)

    def _shelf(self, name: str) -> list[tuple[str, str]]:
        texts: Change = {**self._disk.shelves[name]}
        for key, text in self.draft.items():
            shelf, _, record_id = key.partition(":")
            if shelf == name:
                texts[record_id] = text
        return [(record_id, text) for record_id, text in texts.items() if text is not None]

    def _all_heads(self, shelf: str) -> Iterator[Head]:
        for record_id, text in self._shelf(shelf):
            key = f"{shelf}:{record_id}"
            if key not in self._heads or self._heads[key][0] != text:
                try:
                    self._heads[key] = (text, stored.read_head(record_id, text))
                except Invalid:
                    self._damaged[key] = text
            if self._damaged.get(key) != text:
                yield self._heads[key][1]
