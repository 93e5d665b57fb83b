"""The text under a record's key: `version|head`, a line break, then its JSON, deflated."""

import re
from binascii import a2b_base64
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from app import format1
from app.store import codec, packing
from app.store.kinds import UNTOUCHED, Head, Kind, R
from pickings.errors import Invalid

VERSION = 2
# For each older version, what turns a kind's name and JSON into the next version's JSON.
MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {1: format1.upgraded}

DEFLATE_FROM = 100
LARGEST_RECORD = 20_000_000

ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,79}")
_VERSION = re.compile(r"([0-9]{1,6})\|")
_NAME_AND_OWNER = re.compile(r'\|\[("(?:[^"\\]|\\.){0,720}")(?:,"([\w.-]*)")?')


def version_of(text: str) -> int:
    """0 for text that is no record."""
    found = _VERSION.match(text)
    return int(found[1]) if found else 0


def are_newer(texts: Iterable[str | None]) -> bool:
    """An upgrade begins by rewriting two records at once. One alone is a slip, and so damage."""
    return sum(version_of(text) > VERSION for text in texts if text) > 1


def packed(plain: str) -> str:
    head, _, body = plain.partition("\n")
    return plain if len(body) < DEFLATE_FROM else f"{head}\n{packing.deflated(body.encode())}"


def unpacked(text: str) -> str:
    head, _, body = text.partition("\n")
    if body.startswith("z"):  # format 1's base 64
        return f"{head}\n{packing.inflate(a2b_base64(body[1:]), LARGEST_RECORD).decode()}"
    if body[:1].isascii():
        return text
    return f"{head}\n{packing.inflated(body, LARGEST_RECORD).decode()}"


def write(kind: Kind[R], record: R, changed: int) -> str:
    about = kind.about(record) if kind.about else {}
    head = [getattr(record, "name", ""), kind.owner_of(record), about, changed]
    return packed(f"{VERSION}|{codec.compact(head)}\n{codec.compact(codec.encode(record))}")


def upgraded(kind: Kind[R], value: Any, version: int) -> R:
    """The record for JSON of any version up to ours. The original is not touched."""
    try:
        for step in range(version, VERSION):
            value = MIGRATIONS[step](kind.name, value)
    except Exception as error:
        raise Invalid(f"It cannot be read as format version {version}.") from error
    record = codec.decode(value, kind.shape)
    if not ID.fullmatch(record.id):
        raise Invalid("Its id must be 1 to 80 letters, digits, dots or dashes.")
    return record


def read(kind: Kind[R], record_id: str, text: str) -> R:
    read_head(record_id, text)
    try:
        value = codec.parse(unpacked(text).partition("\n")[2])
    except ValueError as error:
        raise Invalid("Its data is garbled or cut short.") from error
    record = upgraded(kind, value, version_of(text))
    if record.id != record_id:
        raise Invalid("It is stored under another record's id.")
    return record


def read_head(record_id: str, text: str) -> Head:
    try:
        head = codec.parse(text[text.index("|") + 1 : text.index("\n")])
    except ValueError:
        head = None
    match version_of(text), head:
        case 1, [str(name), str(owner), dict(about)]:
            return Head(record_id, name, owner, about)
        case 2, [str(name), str(owner), dict(about), int(changed)]:
            return Head(record_id, name, owner, about, changed)
    raise Invalid("Its heading is garbled.")


def is_untouched(text: str) -> bool:
    with suppress(Invalid):
        return read_head("", text).changed == UNTOUCHED
    return False


def name_and_owner(text: str) -> tuple[str, str]:
    """As much of them as a damaged text still gives."""
    if found := _NAME_AND_OWNER.search(text, 0, 2_000):
        with suppress(ValueError):
            return codec.parse(found[1]).encode(errors="replace").decode(), found[2] or ""
    return "", ""
