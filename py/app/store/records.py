"""Typed records over the disk, with the changes of the tap in hand laid on top."""

from collections.abc import Iterator
from typing import Any

from app.store import stored
from app.store.aside import Aside
from app.store.disk import Disk
from app.store.kinds import KINDS, UNTOUCHED, Head, Kind, R
from app.store.storage import NOT_RECORDS, Change
from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME


class Records:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        # Each with the text it came from, so that a stale entry is never used.
        self._decoded: dict[str, dict[str, Any]] = {}
        self._heads: dict[str, tuple[str, Head]] = {}
        self._damaged: dict[str, str] = {}  # an empty text for an owner that is gone altogether
        self.draft: Change = {}
        self.now = 0

    def get(self, kind: Kind[R], record_id: str) -> R | None:
        """None if it is absent or damaged."""
        key = f"{kind.name}:{record_id}"
        text = self._text(key)
        if text is None:
            self._note_lost_owners(kind)
        if text is None or self._damaged.get(key) == text:
            return None
        if text not in self._decoded.get(key, ()):
            try:
                self._keep(key, text, stored.read(kind, record_id, _current(text)))
            except Invalid:
                self._damaged[key] = text
                return None
        record: R = self._decoded[key][text]
        return record

    def head(self, kind: Kind[Any], record_id: str) -> Head | None:
        key = f"{kind.name}:{record_id}"
        text = self._text(key)
        return None if text is None else self._head(key, record_id, text)

    def ids(self, kind: Kind[Any], prefix: str = "") -> list[str]:
        return [record_id for record_id, _ in self._shelf(kind.name, prefix)]

    def heads(self, kind: Kind[Any], owner: str | None = None) -> list[Head]:
        """A kind's records by name, without decoding them."""
        self._note_lost_owners(kind)
        found = [head for head in self._all_heads(kind.name) if owner in (None, head.owner)]
        return sorted(found, key=lambda head: (head.name.casefold(), head.id))

    def everything(self) -> Iterator[tuple[str, Head]]:
        """The kind's name and the head of every record."""
        shelves = {*self._disk.shelves, *(key.partition(":")[0] for key in self.draft)}
        for shelf in sorted(shelves.difference(NOT_RECORDS)):
            for head in self._all_heads(shelf):
                yield shelf, head

    def put(self, kind: Kind[R], record: R, changed: int | None = None) -> None:
        """`changed` is for a record that was changed elsewhere, at that time."""
        if self.get(kind, record.id) == record and changed is None:
            return
        key = f"{kind.name}:{record.id}"
        text = self._disk.get(key) or ""
        if changed is not None or self._decoded.get(key, {}).get(text) != record:
            if changed is None:
                # Later than the version before it, whatever the clock says.
                before = self._head(key, record.id, text) if text else None
                changed = max(self.now, before.changed + 1 if before else UNTOUCHED)
            text = stored.write(kind, record, 0 if kind.local else changed)
            self._keep(key, text, record)
        self.draft[key] = text

    def delete(self, kind: Kind[Any], record_id: str, belongings: bool = True) -> None:
        """Delete a record, and as a rule all that belongs to it."""
        doomed = [(kind, record_id)]
        if belongings and not kind.local:
            doomed += [(owned, head.id) for owned, head in self.belongings(kind, record_id)]
        for doomed_kind, doomed_id in doomed:
            self.get(doomed_kind, doomed_id)  # finds damage, which is then set aside
            self.draft[f"{doomed_kind.name}:{doomed_id}"] = None

    def belongings(self, kind: Kind[Any], *ids: str) -> list[tuple[Kind[Any], Head]]:
        """All that belongs to some records of one kind, and to that in turn."""
        found = []
        owners = set(ids)
        for owned in list(KINDS.values()):
            if owned.can_belong_to(kind):
                heads = [head for head in self._all_heads(owned.name) if head.owner in owners]
                found += [(owned, head) for head in heads]
                found += self.belongings(owned, *(head.id for head in heads)) if heads else []
        return found

    def damaged(self) -> dict[str, str]:
        """The unreadable records met so far that still lie under their own keys."""
        met = self._damaged.items()
        return {key: text for key, text in met if (self._disk.get(key) or "") == text}

    def mending(self) -> Change:
        """The change that moves those out of harm's way, and stands blank owners in for them."""
        if self._disk.trouble == "newer":
            return {}
        change: Change = {}
        for key, text in self.damaged().items():
            change |= {key: _stand_in(key, text), **Aside(key, text).kept()}
        self._damaged.clear()
        return change

    def _note_lost_owners(self, kind: Kind[Any]) -> None:
        if kind.stand_in:
            shelves = [owned.name for owned in KINDS.values() if owned.owner == kind.name]
            for owner in {head.owner for shelf in shelves for head in self._all_heads(shelf)}:
                if self._text(key := f"{kind.name}:{owner}") is None and stored.ID.fullmatch(owner):
                    self._damaged[key] = ""

    def _keep(self, key: str, text: str, record: Any) -> None:
        """The version on disk stays decoded too, since Undo may be the next tap."""
        versions = self._decoded.get(key, {}).items()
        current = self._disk.get(key)
        self._decoded[key] = {old: kept for old, kept in versions if old == current} | {
            text: record
        }

    def _text(self, key: str) -> str | None:
        return self.draft[key] if key in self.draft else self._disk.get(key)

    def _shelf(self, name: str, prefix: str = "") -> list[tuple[str, str]]:
        shelved = self._disk.shelves[name]
        texts: Change = {one: shelved[one] for one in shelved if one.startswith(prefix)}
        for key, text in self.draft.items():
            if key.startswith(f"{name}:{prefix}"):
                texts[key.partition(":")[2]] = text
        return [(record_id, text) for record_id, text in texts.items() if text is not None]

    def _head(self, key: str, record_id: str, text: str) -> Head | None:
        if key not in self._heads or self._heads[key][0] != text:
            try:
                self._heads[key] = (text, stored.read_head(record_id, _current(text)))
            except Invalid:
                self._damaged[key] = text
        return None if self._damaged.get(key) == text else self._heads[key][1]

    def _all_heads(self, shelf: str) -> Iterator[Head]:
        for record_id, text in self._shelf(shelf):
            if head := self._head(f"{shelf}:{record_id}", record_id, text):
                yield head


def _current(text: str) -> str:
    if stored.version_of(text) != stored.VERSION:
        raise Invalid("It is of another version, and the upgrade could not read it.")
    return text


def _stand_in(key: str, damaged: str) -> str | None:
    shelf, _, record_id = key.partition(":")
    kind = KINDS.get(shelf)
    if kind is None or kind.stand_in is None or not stored.ID.fullmatch(record_id):
        return None
    name = stored.name_and_owner(damaged)[0].strip()[:LONGEST_NAME] or f"Recovered {kind.name}"
    return stored.write(kind, kind.stand_in(record_id, name), UNTOUCHED)
