"""How a file's records stand to the device's, and taking them in."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from app import log
from app.data.bundle import Bundle, Entry
from app.data.exports import entry_of
from app.data.losses import losses
from app.store.records import Records


@dataclass(frozen=True)
class Difference:
    """One thing of which the device and the file each have a version. It may be several records."""

    pairs: tuple[tuple[Entry, Entry], ...]  # the device's and the file's
    partial: bool = False  # the rest of the thing is newer on the other side

    @property
    def first(self) -> Entry:
        return self.pairs[0][0]

    @property
    def changed_here(self) -> int:
        return max(own.changed for own, _ in self.pairs)

    @property
    def changed_in_file(self) -> int:
        return max(theirs.changed for _, theirs in self.pairs)

    @property
    def file_is_newer(self) -> bool:
        return self.changed_in_file > self.changed_here

    def losses(self, take_file: bool) -> list[str]:
        """What would go from the other version."""
        found = []
        for own, theirs in self.pairs:
            kept, other = (theirs, own) if take_file else (own, theirs)
            found += losses(other.record, _joined(kept, other))
        return found

    def additions(self) -> list[str]:
        """What a join adds to the device's version. Format 1 forgot what it sold, so say so."""
        return [
            added
            for own, theirs in self.pairs
            for added in losses(_joined(own, theirs), own.record)
        ]

    def settle(self, records: Records, take_file: bool) -> None:
        for own, theirs in self.pairs:
            record = _joined(theirs, own) if take_file else _joined(own, theirs)
            if record == theirs.record and theirs.changed > own.changed:
                records.put(own.kind, record, theirs.changed)
            elif record != own.record:
                records.put(own.kind, record, max(own.changed, theirs.changed) + 1)


def _joined(kept: Entry, other: Entry) -> object:
    return kept.kind.join(kept.record, other.record) if kept.kind.join else kept.record


def _offered(own: Entry, theirs: Entry) -> Entry:
    """One that is only brought along can add to the device's, and no more."""
    return replace(own, record=_joined(own, theirs)) if theirs.supporting else theirs


@dataclass
class Merge:
    new: list[Entry] = field(default_factory=list)
    same: list[Entry] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    lines: dict[str, list[log.Line]] = field(default_factory=dict)  # that a log here lacks

    def take(self, records: Records, from_file: Collection[str] | None) -> None:
        """`from_file` holds the first keys of the differences in which the file wins.

        With None, only what is new is added, or joined to what is here.
        """
        for owner, lines in self.lines.items():
            log.weave_in(records, owner, lines)
        records.draft |= {entry.key: entry.text for entry in self.new}
        for difference in self.differences:
            if from_file is not None or difference.first.kind.join:
                difference.settle(records, difference.first.key in (from_file or ()))


def compared(records: Records, bundle: Bundle) -> Merge:
    merge = Merge()
    logged_here = {one.rpartition(".")[0] for one in records.ids(log.LOG)}
    chunks: dict[str, list[log.Chunk]] = defaultdict(list)
    pairs: dict[tuple[str, bool], list[tuple[Entry, Entry]]] = defaultdict(list)
    for entry in bundle.entries:
        if entry.kind is log.LOG and entry.owner in logged_here:
            chunks[entry.owner].append(entry.record)
        elif (own := entry_of(records, entry.kind, entry.record.id)) is None:
            merge.new.append(entry)
        elif (offered := _offered(own, entry)).record == own.record:
            merge.same.append(entry)
        else:
            # Nameless records of one owner, such as the pages of a stash, are one thing. But a
            # find on one device must not take back what the other has spent from another page.
            whole = (
                f"{entry.kind.name}:{entry.owner}" if entry.owner and not entry.name else entry.key
            )
            pairs[whole, offered.changed > own.changed].append((own, offered))
    merge.differences = [
        Difference(tuple(versions), partial=(whole, not newer) in pairs)
        for (whole, newer), versions in pairs.items()
    ]
    for owner, theirs in chunks.items():
        if any(records.get(log.LOG, chunk.id) != chunk for chunk in theirs):
            lines = [line for chunk in sorted(theirs, key=lambda c: c.id) for line in chunk.lines]
            if lacking := log.missing(records, owner, lines):
                merge.lines[owner] = lacking
    return merge
