"""Records on their way out of or into a device, and the file that holds them."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from app import upgrade
from app.log import LATEST_TIME, LOG
from app.settings import SETTINGS, Settings
from app.store import codec, stored
from app.store.aside import Aside
from app.store.journal import read_journal
from app.store.kinds import KINDS, UNTOUCHED, Kind, is_local
from app.store.storage import ASIDE, JOURNAL, NOT_RECORDS
from pickings.errors import Invalid
from pickings.limits import within

FORMAT = "pickings"
RESCUE_FORMAT = "pickings-rescue"
NEWER = "This was made by a newer Pickings. Go online and reload to update first."
LARGEST_FILE = 64_000_000  # bytes
MOST_RECORDS = codec.LONGEST_LIST


@dataclass(frozen=True)
class Entry:
    kind: Kind[Any]
    record: Any
    changed: int = 0
    supporting: bool = False  # only brought along, so it never replaces the device's own

    @property
    def key(self) -> str:
        return f"{self.kind.name}:{self.record.id}"

    @property
    def name(self) -> str:
        return getattr(self.record, "name", "")

    @property
    def owner(self) -> str:
        return self.kind.owner_of(self.record)

    @cached_property
    def text(self) -> str:
        """As the store would keep it."""
        return stored.write(self.kind, self.record, self.changed)


@dataclass(frozen=True)
class Bundle:
    entries: tuple[Entry, ...]
    damaged: tuple[Aside, ...] = ()
    whole: bool = False  # everything that a device held
    recent: dict[str, str] = field(default_factory=dict)  # a kind's name to the id last played


@dataclass(frozen=True)
class _Line:
    kind: str
    data: Any
    changed: int = 0
    supporting: bool = False

    def __post_init__(self) -> None:
        within("A record’s time", self.changed, UNTOUCHED, LATEST_TIME)


@dataclass(frozen=True)
class _File:
    format: str
    version: int
    records: tuple[_Line, ...]
    whole: bool = False
    recent: dict[str, str] = field(default_factory=dict)
    damaged: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True)
class _Rescue:
    format: str
    entries: dict[str, Any] = field(default_factory=dict)


def as_value(bundle: Bundle) -> Any:
    lines = tuple(
        _Line(entry.kind.name, codec.encode(entry.record), entry.changed, entry.supporting)
        for entry in bundle.entries
    )
    damaged = tuple({"key": aside.key, "text": aside.text} for aside in bundle.damaged)
    return codec.encode(_File(FORMAT, stored.VERSION, lines, bundle.whole, bundle.recent, damaged))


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
            if version > stored.VERSION:
                raise Invalid(NEWER)
        case {"format": str(name)} if name == FORMAT:
            raise Invalid("This file cannot be read. Its version must be a whole number.")
        case _:
            raise Invalid("This is not a Pickings file. To add a roll table, go to Loot tables.")
    file = _shaped(value, _File)
    entries = [_entry(number, line, file.version) for number, line in enumerate(file.records, 1)]
    if len({entry.key for entry in entries}) < len(entries):
        raise Invalid("This file holds the same record twice.")
    dated = _dated(entries) if file.version == 1 else tuple(entries)
    return Bundle(dated, tuple(map(_damaged, file.damaged)), file.whole, file.recent)


def from_storage(key: str, text: str) -> Entry:
    shelf, _, record_id = key.partition(":")
    if shelf not in KINDS:
        raise Invalid("It is of an unknown kind.")
    record = stored.read(KINDS[shelf], record_id, text)
    return Entry(KINDS[shelf], record, stored.read_head(record_id, text).changed)


def _dated(entries: list[Entry]) -> tuple[Entry, ...]:
    times: dict[str, int] = {}
    for entry in entries:
        if entry.kind is LOG:
            upgrade.note_times(times, entry.record)
    return tuple(
        replace(one, changed=one.changed or upgrade.guessed_change(one.kind, one.record.id, times))
        for one in entries
    )


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Invalid(f"This is larger than the limit of {LARGEST_FILE // 10**6} MB.")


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
        return Entry(kind, stored.upgraded(kind, line.data, version), line.changed, line.supporting)
    except Invalid as error:
        raise Invalid(f"Record {number}, a {kind.name}, cannot be read. {error}") from error


def _damaged(value: object) -> Aside:
    match value:
        case {"key": str(key), "text": str(text)}:
            return Aside(key, text)
    raise Invalid("This file cannot be read. A damaged record needs a key and a text.")


def _rescued(rescue: _Rescue) -> Bundle:
    """The shell's copy of local storage, as it lay."""
    if not all(isinstance(text, str) for text in rescue.entries.values()):
        raise Invalid("This file cannot be read. Every entry of a rescue file must be text.")
    texts = rescue.entries | read_journal(rescue.entries.get(JOURNAL))
    if stored.are_newer(texts.values()):
        raise Invalid(NEWER)
    entries, damaged = [], []
    for key, text in texts.items():
        shelf, colon, _ = key.partition(":")
        if text and shelf == ASIDE:
            damaged.append(Aside.read(text))
        elif text and colon and shelf not in NOT_RECORDS:
            try:
                entries.append(from_storage(key, text))
            except Invalid:
                damaged += [] if is_local(key) else [Aside(key, text)]
    settings = next((entry.record for entry in entries if entry.kind is SETTINGS), Settings())
    play = [entry for entry in entries if not entry.kind.local]
    return Bundle(_dated(play), tuple(damaged), whole=True, recent=settings.recent)
