"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, islice
from typing import TYPE_CHECKING

from pickings.tables.cells import plain
from pickings.tables.importers import notation
from pickings.tables.importers.formats.texts import Text
from pickings.tables.importers.grid import Grid, Line, cells_of
from pickings.tables.importers.ranges import numbered_line, parse_spans
from pickings.tables.importers.splitting import split
from pickings.tables.importers.vocabulary import is_heading
from pickings.tables.text import one_line, paragraphs

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = "\t;|,"
# Our own export, whose quoted notes may hold lines that look like any other form.
LABELLED = re.compile(r'"?Table:"?[\t;,]', re.IGNORECASE)
_COMMA_IN_NUMBER = re.compile(
    r"\d+,\d{3} |\d\d?(?:,\d\d?)+[.:)]? [A-Z]"
)  # "1,000 caps", "1,3,5 Rope"
_SAMPLE = 40


def read(texts: list[Text], title: str = "") -> list[Grid]:
    """The grids in these lines, or none if they are not cells with one separator."""
    if texts and re.fullmatch(r'"?sep=."?', texts[0].text, re.IGNORECASE):
        texts = texts[1:]
    scores = {separator: _score(texts[: 10 * _SAMPLE], separator) for separator in SEPARATORS}
    best = max(SEPARATORS, key=scores.__getitem__)
    lines = list(_lines(texts, best)) if scores[best] else _aligned(texts)
    if scores[best] and best == ",":
        lines = _with_commas_kept(lines, {text.number: text.text for text in texts})
    return split(Grid(tuple(lines), title=title))


def _aligned(texts: list[Text]) -> list[Line]:
    """Headed columns that are lined up with spaces, if no row has a cell missing."""
    written = (text for text in texts if text.text.strip(" -=\t"))
    lines = [
        Line(t.number, cells_of(list(map(one_line, re.split(" {2,}", t.text.strip())))))
        for t in written
    ]
    body = list(dropwhile(lambda line: len(line.cells) < 2, lines))
    headed = body and is_heading(body[0].filled) and len({len(line.cells) for line in body}) == 1
    return [line for line in lines if line.cells] if headed else []


def _score(texts: list[Text], separator: str) -> float:
    """How well a separator makes a table of the lines, or 0 if they read better as a list.

    csv.Sniffer goes by regularity, and a title or a ragged row throws it.
    """
    if not any(separator in text.text for text in texts):
        return 0
    sample = list(islice(_lines(texts, separator), _SAMPLE))
    wide = [line for line in sample if len(line.filled) > 1]
    ranged = sum(bool(parse_spans(line.filled[0])) for line in wide)
    if len(wide) > 1 and any(is_heading(line.filled) for line in wide[:5]):
        return _SAMPLE + len(wide) + ranged
    if separator == ",":
        ranged -= sum(bool(_COMMA_IN_NUMBER.match(text.text)) for text in texts[:_SAMPLE])
    listed = sum(bool((start := numbered_line(line.filled[0])) and start.text) for line in sample)
    widths = Counter(len(line.cells) for line in wide)
    # With no headings, "Rope, 50 feet" is a name and not two cells.
    close = re.compile(rf"\D{separator}\S|{separator}[^ \d]").search
    tight = separator in "\t|" or 2 * sum(bool(close(t.text)) for t in texts) >= max(len(wide), 1)
    if ranged > listed and 4 * ranged >= len(sample):
        return ranged if tight or len(widths) == 1 else 0
    if len(wide) < 2 or 2 * listed >= len(sample) or 4 * len(wide) < 3 * len(sample) - 4:
        return 0
    alike = 2 * max(widths.values()) > len(wide) and len(wide) >= len(sample) - 2
    figures = sum(notation.is_figure(line.filled[-1]) for line in wide) >= max(len(wide) - 1, 2)
    return 0.5 if tight or (alike and figures) else 0


def _with_commas_kept(lines: list[Line], written: dict[int, str]) -> list[Line]:
    """Under two columns, an unquoted "3,Rope, frayed" is a name with a comma in it."""
    pairs = 2 * sum(len(line.cells) == 2 for line in lines) > len(lines)
    if not pairs or any(line.cells[2:] and is_heading(line.filled) for line in lines[:30]):
        return lines
    return [
        line._replace(cells=(line.cells[0], rest))
        if line.cells[2:] and (rest := ", ".join(line.cells[1:])) in written[line.number]
        else line
        for line in lines
    ]


def _lines(texts: list[Text], separator: str) -> Iterator[Line]:
    apart = False
    for number, record in _records(texts, separator):
        cells = cells_of(
            [plain(paragraphs(c) if "\n" in c else one_line(c)) for c in cells_of(record)]
        )
        if cells:
            yield Line(number, cells, apart)
        apart = not cells


def _records(texts: list[Text], separator: str) -> Iterator[tuple[int, list[str]]]:
    def reader(part: list[Text]) -> "Reader":
        lines = (text.text.rstrip(" ") + "\n" for text in part)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)

    whole, done = reader(texts), 0
    try:
        for cells in whole:
            yield texts[done].number, cells
            done = whole.line_num
    except csv.Error:
        # A stray quotation mark would swallow the rows beneath it, so from here each line is a row.
        for text in texts[done:]:
            try:
                yield text.number, next(reader([text]))
            except csv.Error:
                yield text.number, text.text.split(separator)
