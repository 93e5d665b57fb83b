"""Small Excel files, made on the spot."""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def workbook(merges=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for merge in merges:
            sheet.merge_cells(merge)
    book.save(out := io.BytesIO())
    return out.getvalue()


def rewritten(data, pattern, replacement):
    """With a change to its sheets' XML that the library would not write."""
    with ZipFile(io.BytesIO(data)) as old, ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(
                name, re.sub(pattern, replacement, part) if "worksheets/" in name else part
            )
    return out.getvalue()
