"""Each format gives grids of cells with their titles, and decides nothing about what they mean."""

import re
from dataclasses import replace

from pickings.errors import Invalid
from pickings.plain_text import decode
from pickings.tables.importers.audit import unread
from pickings.tables.importers.formats import (
    delimited,
    dialects,
    documents,
    markdown,
    roll20,
    webpage,
)
from pickings.tables.importers.formats.texts import texts_of
from pickings.tables.importers.grid import Grid, check_tables
from pickings.tables.importers.splitting import joined
from pickings.tables.table import LARGEST_FILE, MOST_ROWS

_COMMENT = re.compile(r"^<!--(?:(?!-->|<!--).)*+-->", re.MULTILINE | re.DOTALL)
_XML = re.compile(r"\s*<(?:\?xml|(?!p>|div|h\d)\w+[^<>]*>\s*<(?![pbi]>)\w)")
# Headings, tags, addresses, anchors and commands, whose words need be in no row.
_NO_CONTENT = re.compile(
    r"^\W{0,9}(?:# |#\w|\^|```|~~~|\[!|\{[{:]|!import|sep=|\\\w+$).*"
    r"|<[^<>]*>|\]\([^()]*\)|\[\[[^\[\]]*|`[^`]*`"
)
_OTHER_FILES = {
    b"%PDF-": "A PDF cannot be read. Copy the table from it and paste it here, or save it as "
    "text or CSV.",
    b"\xd0\xcf\x11\xe0": "This is an old .xls or .doc file, or has a password. Save it as .xlsx or "
    "CSV, with no password.",
    b"{\\rtf": "This is rich text. Copy the table and paste it here, or save it as plain text.",
}
_NOT_TEXT = "This file is not text or a workbook. Save the table as .xlsx, or as CSV in UTF-8."


def read_grids(data: bytes | str) -> list[Grid]:
    if not isinstance(data, bytes | bytearray | str):
        raise Invalid("Give the table as text, or as the bytes of a file.")
    if len(data) > LARGEST_FILE:
        raise Invalid(f"A file can be at most {LARGEST_FILE // 1024**2} MB. Split it up.")
    start = data[:8].encode(errors="replace") if isinstance(data, str) else data
    for mark, advice in _OTHER_FILES.items():
        if start.startswith(mark):
            raise Invalid(advice)
    if not isinstance(data, str) and data.startswith(b"PK\3\4"):
        # Imported here, so that the page fetches its library only for a workbook.
        from pickings.tables.importers.formats.workbook import read

        grids = read(bytes(data))
    elif found := decode(data):
        doubts = (found.doubt,) if found.doubt else ()
        grids = [replace(grid, doubts=doubts + grid.doubts) for grid in _read_text(found.text)]
    else:
        raise Invalid(_NOT_TEXT)
    check_tables(len(grids))
    return grids


def _read_text(text: str) -> list[Grid]:
    if (grids := documents.read(text)) is not None:
        return grids
    if _XML.match(text) and not re.search(r"(?i)<(?:t[dh]|li|html)[\s>]", text):
        raise Invalid("XML cannot be read. Export the table as CSV or JSON, or paste its rows.")
    html = text if webpage.START.match(text) else dialects.as_html(text)
    if html is not None:
        grids = joined(webpage.read(html))
    elif delimited.LABELLED.match(text) and (grids := delimited.read(texts_of(text))):
        return grids
    else:
        texts = texts_of(_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text))
        texts = markdown.without_properties(texts)
        read = roll20.read if roll20.COMMAND.search(text) else markdown.read
        if len(texts) > 2 * MOST_ROWS:
            read(texts[: MOST_ROWS + 100])  # a table that is far too long is refused by its start
        grids = joined(read(texts))
        grids += unread(((t.number, _NO_CONTENT.sub("", t.text)) for t in texts), grids)
    return grids
