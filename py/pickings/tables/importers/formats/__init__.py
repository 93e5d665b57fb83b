"""Each format gives grids of cells with their titles, and decides nothing about what they mean."""

import re
from dataclasses import replace

from pickings.errors import Invalid
from pickings.plain_text import decode
from pickings.tables.importers.formats import delimited, documents, markdown, roll20, webpage
from pickings.tables.importers.formats.texts import texts_of
from pickings.tables.importers.grid import Grid, check_tables
from pickings.tables.table import LARGEST_FILE, MOST_ROWS

_COMMENT = re.compile(r"^<!--(?:(?!-->|<!--).)*+-->", re.MULTILINE | re.DOTALL)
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
    if webpage.START.match(text):
        return webpage.read(text)
    if delimited.LABELLED.match(text) and (grids := delimited.read(texts_of(text))):
        return grids
    texts = texts_of(_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text))
    read = roll20.read if roll20.COMMAND.search(text) else markdown.read
    if len(texts) > 2 * MOST_ROWS:
        read(texts[: MOST_ROWS + 100])  # a table that is far too long is refused by its start
    return read(texts)
