"""Records on their way out of or into a device, and the file that holds them."""

import json
from dataclasses import dataclass, field
from typing import Any

from app.store import codec, stored
from app.store.disk import ASIDE, JOURNAL, NOT_RECORDS, read_journal
from app.store.kinds import KINDS, Kind
from pickings.errors import Invalid

FORMAT = "pickings"
RESCUE_FORMAT = "pickings-rescue"
LARGEST_FILE = 40_000_000  # bytes
MOST_RECORDS = 20_000


@dataclass(frozen=True)
class Entry:
    kind: Kind[Any]
    record: Any
    supporting: bool = False  # only brought along, so it never replaces the device's own

    @property
    def key(self) -> str:
        return f"{self.kind.name}:{self.record.id}"


@dataclass(frozen=True)
class Damaged:
    key: str
    text: str


@dataclass(frozen=True)
class Bundle:
    entries: tuple[Entry, ...]
    damaged: tuple[Damaged, ...] = ()
    whole: bool = False  # everything that a device held


@dataclass(frozen=True)
class _Line:
    kind: str
    data: Any
    supporting: bool = False


@dataclass(frozen=True)
class _File:
    format: str
    version: int
    records: tuple[_Line, ...]
    whole: bool = False
    damaged: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True)
class _Rescue:
    format: str
    entries: dict[str, Any] = field(default_factory=dict)


def as_value(bundle: Bundle) -> Any:
    lines = tuple(_Line(e.kind.name, codec.encode(e.record), e.supporting) for e in bundle.entries)
    damaged = tuple(map(vars, bundle.damaged))
    return codec.encode(_File(FORMAT, stored.VERSION, lines, bundle.whole, damaged))


def as_text(bundle: Bundle) -> str:
    # Damaged text may not even be valid Unicode, and escaping is what gets it out intact.
    text = json.dumps(as_value(bundle), ensure_ascii=bool(bundle.damaged), separators=(",", ":"))
    if len(text.encode()) > LARGEST_FILE or len(bundle.entries) > MOST_RECORDS:
        raise Invalid("That is too much for one file. Export crews and campaigns one at a time.")
    return text + "\n"


def from_bytes(data: bytes) -> Bundle:
    _check_size(len(data))
    try:
        return from_text(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        raise Invalid("This is not a Pickings file: it is not UTF-8 text.") from error


def from_text(text: str) -> Bundle:
    _check_size(len(text))
    text = text.lstrip("\ufeff \t\r\n")
    if not text.startswith("{"):
        raise Invalid("This is not a Pickings file. To add a roll table, go to Loot tables.")
    try:
        value = codec.parse(text)
    except Invalid as error:
        raise Invalid(f"This file cannot be read. {error}") from error
    return from_value(value)


def from_value(value: object) -> Bundle:
    """Checks all of it, and raises `Invalid` with the first cause."""
    match value:
        case {"format": str(name)} if name == RESCUE_FORMAT:
            return _rescued(_shaped(value, _Rescue))
        case {"format": str(name), "version": int(version)} if name == FORMAT:
            _check_version(version)
        case {"format": str(name)} if name == FORMAT:
            raise Invalid("This file cannot be read. Its version must be a whole number.")
        case _:
            raise Invalid("This is not a Pickings file. To add a roll table, go to Loot tables.")
    file = _shaped(value, _File)
    if len(file.records) > MOST_RECORDS:
        raise Invalid(f"This file holds more than {MOST_RECORDS:,} records.")
    entries = tuple(_entry(n, line, file.version) for n, line in enumerate(file.records, 1))
    if len({entry.key for entry in entries}) < len(entries):
        raise Invalid("This file holds the same record twice.")
    return Bundle(entries, tuple(map(_damaged, file.damaged)), file.whole)


def set_aside_as(text: str) -> Damaged:
    """What the store keeps on its `aside` shelf."""
    try:
        return _damaged(codec.parse(text))
    except Invalid:
        return Damaged(ASIDE, text)


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Invalid(f"This is larger than the limit of {LARGEST_FILE // 10**6} MB.")


def _check_version(version: int) -> None:
    if version > stored.VERSION:
        raise Invalid("This was made by a newer Pickings. Go online and reload to update first.")


def _shaped(value: object, shape: type[codec.T]) -> codec.T:
    try:
        return codec.decode(value, shape)
    except Invalid as error:
        raise Invalid(f"This file cannot be read. {error}") from error


def _entry(number: int, line: _Line, version: int) -> Entry:
    kind = KINDS.get(line.kind)
    if kind is None or kind.local:
        raise Invalid(f"Record {number} is of an unknown kind, “{line.kind[:40]}”.")
    try:
        return Entry(kind, stored.upgraded(kind, line.data, version), line.supporting)
    except Invalid as error:
        raise Invalid(f"Record {number}, a {kind.name}, cannot be read. {error}") from error


def _damaged(value: object) -> Damaged:
    match value:
        case {"key": str(key), "text": str(text)}:
            return Damaged(key, text)
    raise Invalid("This file cannot be read. A damaged record needs a key and a text.")


def _rescued(rescue: _Rescue) -> Bundle:
    """The shell's copy of local storage, as it lay."""
    if not all(isinstance(text, str) for text in rescue.entries.values()):
        raise Invalid("This file cannot be read. Every entry of a rescue file must be text.")
    entries, damaged = [], []
    for key, text in (rescue.entries | read_journal(rescue.entries.get(JOURNAL))).items():
        shelf, colon, record_id = key.partition(":")
        kind = KINDS.get(shelf)
        if text and shelf == ASIDE:
            damaged.append(set_aside_as(text))
        elif text and colon and shelf not in NOT_RECORDS and not (kind and kind.local):
            _check_version(stored.version_of(text))
            try:
                entries.append(Entry(KINDS[shelf], stored.read(KINDS[shelf], record_id, text)))
            except (Invalid, KeyError):
                damaged.append(Damaged(key, text))
    return Bundle(tuple(entries), tuple(damaged), whole=True)
