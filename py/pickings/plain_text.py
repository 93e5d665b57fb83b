"""A file's bytes as text. Only readers that load on first use import this."""

import re

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decoded(data: bytes | bytearray | str) -> str | None:
    """With plain newlines. None if it is not text."""
    if not isinstance(data, str):
        # The library's scores suit prose, and a table is mostly digits and signs: go by our order.
        readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=float("inf"))
        if not readings:
            return None
        data = str(min(readings, key=lambda reading: ENCODINGS.index(reading.encoding)))
    if "\0" in data or data.startswith(("%PDF-", "{\\rtf")):
        return None
    return re.sub(r"\r\n?", "\n", data.lstrip("\ufeff"))
