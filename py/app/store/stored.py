"""The text under a record's key: `version|head`, a line break, then its JSON, deflated if long."""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable
from typing import Any

from app import format1
from app.store import codec
from app.store.kinds import Head, Kind, R
from pickings.errors import Invalid

VERSION = 2
# For each older version, what turns a kind's name and JSON into the next version's JSON.
MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {1: format1.upgraded}

DEFLATE_FROM = 1_000
LARGEST_RECORD = 20_000_000

ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,79}")
_VERSION = re.compile(r"([0-9]{1,6})\|")


def version_of(text: str) -> int:
    """0 for text that is no record."""
    found = _VERSION.match(text)
    return int(found[1]) if found else 0


def inflate(deflated: bytes, most: int) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(deflated, most + 1)
    except zlib.error as error:
        raise Invalid("Its data is garbled.") from error
    if len(data) > most:
        raise Invalid(f"It unpacks to more than {most:,} bytes.")
    if not inflater.eof:
        raise Invalid("Its data is cut short.")
    return data


def packed(plain: str) -> str:
    head, _, body = plain.partition("\n")
    if len(body) < DEFLATE_FROM:
        return plain
    return f"{head}\nz{b2a_base64(zlib.compress(body.encode()), newline=False).decode()}"


def unpacked(text: str) -> str:
    head, _, body = text.partition("\n")
    if not body.startswith("z"):
        return text
    return f"{head}\n{inflate(a2b_base64(body[1:]), LARGEST_RECORD).decode()}"


def write(kind: Kind[R], record: R) -> str:
    about = kind.about(record) if kind.about else {}
    head = [getattr(record, "name", ""), kind.owner_of(record), about]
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
    match head:
        case [str(name), str(owner), dict(about)] if 1 <= version_of(text) <= VERSION:
            return Head(record_id, name, owner, about)
    raise Invalid("Its heading is garbled.")
