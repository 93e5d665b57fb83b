"""Excel workbooks, which is also how Google Sheets and LibreOffice export them."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from pickings.errors import Invalid
from pickings.tables.importers.grid import (
    DEEPEST,
    MOST_LINES,
    Grid,
    Line,
    cells_of,
    check_depth,
    check_lines,
)
from pickings.tables.importers.splitting import split
from pickings.tables.table import LARGEST_FILE
from pickings.tables.text import paragraphs

MOST_CELLS = 20 * MOST_LINES
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")
_NO_VALUE = re.compile(rb"(?:</f>|<f [^<>]*/>)(?:<v ?/>|<v></v>)?</c>")
_UNNAMED = re.compile(
    r"(?:sheet|tabelle|feuille?|hoja|foglio|planilha|blad|arkusz|лист) ?\d*", re.I
)


def read(data: bytes) -> list[Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check(archive)
        with warnings.catch_warnings(action="ignore"):
            # Read-only, or a merge of a whole sheet would be filled cell by cell.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = list(_sheets(book.worksheets))
    except Invalid:
        raise
    except Exception as error:  # the library lets through whatever a damaged part raises
        raise Invalid(
            "This workbook is damaged or cut short. Save it again, as .xlsx or CSV."
        ) from error
    return [grid for sheet in sheets for grid in split(sheet)]


def _check(archive: ZipFile) -> None:
    names = archive.namelist()
    if "mimetype" in names:
        raise Invalid("An OpenDocument file (.ods) cannot be read. Save it as .xlsx or CSV.")
    if (
        not any(name.startswith("xl/") and name.endswith(".xml") for name in names)
        or "xl/workbook.bin" in names
    ):
        raise Invalid("This is not an .xlsx workbook. Save it as .xlsx or CSV, or paste the table.")
    if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
        raise Invalid(
            f"A workbook can unpack to at most {LARGEST_FILE // 1024**2} MB. Save the sheets that "
            "you need in one of their own, or as CSV."
        )
    for name in names:
        if name.endswith((".xml", ".rels")):
            _check_nesting(archive.read(name))


def _check_nesting(xml: bytes) -> None:
    """In a browser, a deep tree would overflow the stack."""
    parser, depth = expat.ParserCreate(), 0

    def step(by: int) -> None:
        nonlocal depth
        depth += by
        check_depth(depth)

    parser.StartElementHandler = lambda *_: step(1)
    parser.EndElementHandler = lambda _: step(-1)
    parser.StartDoctypeDeclHandler = lambda *_: step(DEEPEST + 1)  # entities nest without limit
    parser.Parse(xml, True)


def _sheets(sheets: list[Any]) -> Iterator[Grid]:
    height = size = 0
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs write them wrong
        rows: list[list[str]] = []
        for row in sheet.iter_rows():
            height, size = height + 1, size + len(row)
            check_lines(height)
            if size > MOST_CELLS:
                raise Invalid(f"A workbook can span at most {MOST_CELLS:,} cells. Split it up.")
            rows.append([_text(cell) if cell.value is not None else "" for cell in row])
        # The read-only sheet gives neither its merges nor its formulas.
        with sheet._get_source() as source:
            xml = source.read()
        _fill_merged(rows, _MERGED.findall(xml))
        lines = (
            Line(n, cells_of(row), n > 1 and not any(rows[n - 2]))
            for n, row in enumerate(rows, 1)
            if any(row)
        )
        unsaved = "Some formulas have no stored value, so they were read as empty. Save it again."
        yield Grid(
            tuple(lines),
            label="" if _UNNAMED.fullmatch(sheet.title) else sheet.title,
            unit="Row",
            aside=sheet.sheet_state != "visible",
            doubts=(unsaved,) if _NO_VALUE.search(xml) else (),
        )


def _fill_merged(rows: list[list[str]], merges: list[bytes]) -> None:
    """A cell that reaches down stands for each of its rows."""
    filled = 0
    for merge in merges:
        left, top, _, bottom = (end or 1 for end in range_boundaries(merge.decode()))
        text = "".join(rows[top - 1][left - 1 : left]) if top <= len(rows) else ""
        for row in rows[top:bottom] if text else ():
            filled += left
            if any(row):
                row += [""] * (left - len(row))
                row[left - 1] = text
        if filled > MOST_CELLS:
            raise Invalid("This workbook has too many merged cells. Save it as CSV.")


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.date().isoformat()  # perhaps a range, which is recovered later
    if isinstance(value, int | float) and not isinstance(value, bool):
        if cell.number_format.endswith("%"):
            return f"{value * 100:.10g}%"
        return "00" if (value, cell.number_format) == (0, "00") else f"{value:.12g}"
    return paragraphs(str(value))
