"""How a file's records stand to the device's, and taking them in."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from app import log
from app.data.bundle import Bundle, Entry
from app.data.exports import entry_of
from app.data.losses import losses
from app.store.records import Records


@dataclass(frozen=True)
class Difference:
    """One thing of which the device and the file each have a version. It may be several records."""

    pairs: tuple[tuple[Entry, Entry], ...]  # the device's and the file's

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

    def settle(self, records: Records, take_file: bool) -> None:
        for own, theirs in self.pairs:
            record = _joined(theirs, own) if take_file else _joined(own, theirs)
            if record == theirs.record and theirs.changed > own.changed:
                records.put(own.kind, record, theirs.changed)
            elif record != own.record:
                records.put(own.kind, record, max(own.changed, theirs.changed) + 1)


def _joined(kept: Entry, other: Entry) -> object:
    return kept.kind.join(kept.record, other.record) if kept.kind.join else kept.record


@dataclass
class Merge:
    new: list[Entry] = field(default_factory=list)
    same: list[Entry] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    lines: dict[str, list[log.Line]] = field(default_factory=dict)  # that a log here lacks

    def take(self, records: Records, from_file: Collection[str] | None) -> None:
        """`from_file` holds the first keys of the differences in which the file wins.

        With None, only what is new is added.
        """
        for owner, lines in self.lines.items():
            log.weave_in(records, owner, lines)
        records.draft |= {entry.key: entry.text for entry in self.new}
        if from_file is not None:
            for difference in self.differences:
                difference.settle(records, difference.first.key in from_file)


def compared(records: Records, bundle: Bundle) -> Merge:
    merge = Merge()
    logged_here = {one.rpartition(".")[0] for one in records.ids(log.LOG)}
    chunks: dict[str, list[log.Chunk]] = defaultdict(list)
    pairs: dict[str, list[tuple[Entry, Entry]]] = defaultdict(list)
    for entry in bundle.entries:
        if entry.kind is log.LOG and entry.owner in logged_here:
            chunks[entry.owner].append(entry.record)
        elif (own := entry_of(records, entry.kind, entry.record.id)) is None:
            merge.new.append(entry)
        elif own.record == entry.record or entry.supporting:
            merge.same.append(entry)
        else:
            # Nameless records of one owner, such as the pages of a stash, are one thing.
            whole = (
                f"{entry.kind.name}:{entry.owner}" if entry.owner and not entry.name else entry.key
            )
            pairs[whole].append((own, entry))
    merge.differences = [Difference(tuple(versions)) for versions in pairs.values()]
    for owner, theirs in chunks.items():
        if any(records.get(log.LOG, chunk.id) != chunk for chunk in theirs):
            lines = [line for chunk in sorted(theirs, key=lambda c: c.id) for line in chunk.lines]
            if lacking := log.missing(records, owner, lines):
                merge.lines[owner] = lacking
    return merge
