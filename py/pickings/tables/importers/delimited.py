"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import TYPE_CHECKING

from pickings.tables.cells import plain
from pickings.tables.importers import grid, notation
from pickings.tables.importers.draft import Draft, Line
from pickings.tables.importers.grid import Cells
from pickings.tables.importers.lists import numbered_line
from pickings.tables.importers.ranges import parse_span
from pickings.tables.text import one_line, paragraphs

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = "\t;|,"
# Our own export, whose quoted notes may hold lines that look like any other form.
LABELLED = re.compile(r'"?Table:"?[\t;,]', re.IGNORECASE)
_SAMPLE_ROWS = 40


def read(lines: list[Line]) -> list[Draft]:
    """The tables in these lines, or none if they are not cells with one separator."""
    if lines and re.fullmatch(r'"?sep=."?', lines[0].text, re.IGNORECASE):
        lines = lines[1:]
    separator = _separator(lines)
    return grid.read(list(_rows(lines, separator)) if separator else _aligned(lines))


def _aligned(lines: list[Line]) -> list[Cells]:
    """Headed columns that are lined up with spaces, if no row has a cell missing."""
    rows = [
        Cells(f"Line {n}", re.split(" {2,}", text.strip())) for n, text in lines if text.strip()
    ]
    body = list(dropwhile(lambda row: len(row.cells) == 1, rows))
    headed = body and grid.is_heading(body[0].cells)
    return rows if headed and len({len(row.cells) for row in body}) == 1 else []


def _separator(lines: list[Line]) -> str:
    """The separator that makes the most rows of a table, unless the lines read better as a list.

    csv.Sniffer goes by regularity, and a title or a ragged row throws it.
    """
    scores = {}
    for separator in SEPARATORS:
        rows = _rows(lines, separator)
        sample = [row for _, row in zip(range(_SAMPLE_ROWS), rows, strict=False)]
        scores[separator] = _score(sample, separator)
    best = max(SEPARATORS, key=scores.__getitem__)
    written = [line.text for line in lines if line.text.strip()][:_SAMPLE_ROWS]
    # A tab or comma after the range leaves a line a cell short of being a list's.
    listed = sum(bool(numbered_line(text.partition(best)[0])) for text in written)
    headed = scores[best] > _SAMPLE_ROWS
    return best if scores[best] and (headed or scores[best] >= listed / 2) else ""


def _score(sample: list[Cells], separator: str) -> float:
    wide = [row.filled for row in sample if len(row.filled) > 1]
    ranged = sum(bool(parse_span(row[0])) and not re.match(r"000\b", row[1]) for row in wide)
    if any(grid.is_heading(row) for row in wide[:5]) and len(wide) > 1:
        return _SAMPLE_ROWS + len(wide) + ranged
    if ranged:
        return ranged if 4 * ranged >= len(sample) else 0
    # With neither ranges nor headings, "Rope, 50 feet" is a name and not two cells.
    regular = len(wide) > 1 and len(wide) >= len(sample) - 1
    figures = sum(
        any(parse_span(c) or notation.formula(c) or c[-1] == "%" for c in r) for r in wide
    )
    return 0.5 if regular and (separator == "\t" or figures >= len(wide) - 1 > 0 < figures) else 0


def _rows(lines: list[Line], separator: str) -> Iterator[Cells]:
    for number, cells in _records(lines, separator):
        tidy = [plain(paragraphs(cell) if "\n" in cell else one_line(cell)) for cell in cells]
        if any(tidy):
            yield Cells(f"Line {number}", tidy)


def _records(lines: list[Line], separator: str) -> Iterator[tuple[int, list[str]]]:
    def reader(part: list[Line]) -> "Reader":
        texts = (line.text.rstrip(" ") + "\n" for line in part)
        return csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)

    whole, done = reader(lines), 0
    try:
        for cells in whole:
            yield lines[done].number, cells
            done = whole.line_num
    except csv.Error:
        # A stray quotation mark would swallow the rows beneath it, so from here each line is a row.
        for line in lines[done:]:
            try:
                yield line.number, next(reader([line]))
            except csv.Error:
                yield line.number, line.text.split(separator)
