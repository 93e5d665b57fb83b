"""A file's bytes as text. Only readers that load on first use import this."""

import re
from typing import NamedTuple

from charset_normalizer import from_bytes

# What Windows, a Mac and their spreadsheets save text in, besides UTF-8.
ENCODINGS = ["utf_16", "cp1252", "cp1250", "cp1251", "mac_roman"]


class Decoded(NamedTuple):
    text: str  # with plain newlines
    doubt: str  # says which encoding was taken, if that was a guess


def decode(data: bytes | bytearray | str) -> Decoded | None:
    """None if it is not text."""
    doubt = ""
    try:
        text = data if isinstance(data, str) else data.decode()
    except UnicodeDecodeError as error:
        found = from_bytes(error.object, cp_isolation=ENCODINGS, threshold=float("inf")).best()
        text = str(found) if found else "\0"
        if found and not found.bom:
            doubt = (
                f"The file is not clean UTF-8, and was read as {found.encoding}. If the names "
                "look wrong, save it as UTF-8."
            )
    if "\0" in text or text.startswith(("%PDF-", "{\\rtf")):
        return None
    return Decoded(re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")), doubt)
