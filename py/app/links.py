"""Data carried inside an address, where it reaches no server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from app.store import codec, packing
from pickings.errors import Invalid

LONGEST_LINK = 200_000
LARGEST_UNPACKED = 1_000_000
MOST_PARTS = 20_000


def pack(value: object) -> str:
    deflated = zlib.compress(codec.compact(value).encode(), 9)
    return urlsafe_b64encode(deflated).decode().rstrip("=")


def unpack(text: str) -> object:
    if len(text) > LONGEST_LINK:
        raise Invalid(f"This link is longer than {LONGEST_LINK:,} characters.")
    try:
        data = packing.inflate(urlsafe_b64decode(text + "=="), LARGEST_UNPACKED)
        return codec.parse(data.decode(), MOST_PARTS)
    except Invalid as error:
        raise Invalid(f"This link cannot be opened. {error}") from error
    except ValueError as error:
        raise Invalid("This link cannot be opened. It is garbled or cut short.") from error
