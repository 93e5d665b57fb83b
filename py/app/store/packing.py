"""Deflated bytes as text. Browsers count local storage in UTF-16 units, so each carries 14 bits."""

import zlib
from binascii import a2b_base64, b2a_base64
from pkgutil import get_data

from pickings.errors import Invalid

# Phrases that records often hold. It is part of the format: no save opens with another.
DICTIONARY = get_data("app.store", "dictionary.txt") or b""

_BASE64 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# U+5000 to U+8FFF are all ideographs, which JSON does not escape and nothing normalises.
_BLOCKS = bytes(range(0x50, 0x90))
_TO_BLOCKS, _FROM_BLOCKS = bytes.maketrans(_BASE64, _BLOCKS), bytes.maketrans(_BLOCKS, _BASE64)


def deflated(data: bytes, dictionary: bytes = DICTIONARY) -> str:
    """Of every seven bytes, four are the low halves of four units, and three share the high."""
    deflater = zlib.compressobj(zdict=dictionary)
    data = deflater.compress(data) + deflater.flush()
    data += bytes(-len(data) % 7)
    count = len(data) // 7 * 4
    units = bytearray(2 * count)
    units[0::2] = data[:count]
    units[1::2] = b2a_base64(data[count:], newline=False).translate(_TO_BLOCKS)
    return units.decode("utf-16-le")


def inflated(text: str, most: int, dictionary: bytes = DICTIONARY) -> bytes:
    """Raises a `ValueError` if any of the text is wrong or missing."""
    units = text.encode("utf-16-le")
    return inflate(units[0::2] + a2b_base64(units[1::2].translate(_FROM_BLOCKS)), most, dictionary)


def inflate(stream: bytes, most: int, dictionary: bytes = b"") -> bytes:
    inflater = zlib.decompressobj(zdict=dictionary)
    try:
        data = inflater.decompress(stream, most + 1)
    except zlib.error as error:
        raise Invalid("Its data is garbled.") from error
    if len(data) > most:
        raise Invalid(f"It unpacks to more than {most:,} bytes.")
    if not inflater.eof:
        raise Invalid("Its data is cut short.")
    return data
