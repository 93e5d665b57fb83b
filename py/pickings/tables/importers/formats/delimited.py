"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, islice
from typing import TYPE_CHECKING

from pickings.tables.cells import plain
from pickings.tables.importers import notation
from pickings.tables.importers.cutting import regular_signs
from pickings.tables.importers.formats.texts import Text
from pickings.tables.importers.grid import Grid, Line, cells_of
from pickings.tables.importers.lines import is_label
from pickings.tables.importers.ranges import chained, numbered_line, parse_spans
from pickings.tables.importers.splitting import split
from pickings.tables.importers.vocabulary import is_heading, role_of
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
    separators = [*SEPARATORS, *regular_signs([text.text for text in texts[:_SAMPLE]])]
    scores = {separator: _score(texts[: 10 * _SAMPLE], separator) for separator in separators}
    best = max(separators, key=scores.__getitem__)
    lines = _cell_to_a_line(texts) or (
        list(_lines(texts, best)) if scores[best] else _aligned(texts)
    )
    if scores[best] and best == ",":
        lines = _with_commas_kept(lines, {text.number: text.text for text in texts})
    sure = best in SEPARATORS or scores[best] > _SAMPLE
    doubts = () if sure else (f"The lines were cut into columns at “{best}”.",)
    return split(Grid(tuple(lines), title=title, doubts=doubts))


def _cell_to_a_line(texts: list[Text]) -> list[Line]:
    """Cells copied from a page, each on a line of its own: every so many lines is a roll."""
    cells = [(t.number, cell) for t in texts if (cell := one_line(t.text.strip("| ")))]
    rolls = [parse_spans(cell)[:1] for _, cell in cells[:_SAMPLE]]
    top = next((n for n, roll in enumerate(rolls) if roll), 0)
    for width in range(2, 9):
        column = [span for roll in rolls[top::width] for span in roll]
        if len(column) == len(rolls[top::width]) > 2 and chained(column) == 1:
            top -= width if top >= width and role_of(cells[top - width][1]) == "roll" else 0
            rows = [[cell] for cell in cells[:top]]
            rows += (cells[n : n + width] for n in range(top, len(cells), width))
            if all(parse_spans(row[0][1]) for row in rows[top + 1 : -1]):
                return [Line(row[0][0], tuple(cell for _, cell in row)) for row in rows]
    return []


def _aligned(texts: list[Text]) -> list[Line]:
    """Headed columns that are lined up with spaces, or three or more of one word each."""
    written = [text for text in texts if text.text.strip(" -=\t")]
    for gap, fewest in (" {2,}", 2), (" ", 4):
        cut = ((t.number, re.split(gap, t.text.strip())) for t in written)
        lines = (Line(n, cells_of(list(map(one_line, cells)))) for n, cells in cut)
        start = list(islice(lines, _SAMPLE))
        body = list(dropwhile(lambda line: not is_heading(line.filled), start))
        widths = {len(line.cells) for line in body}
        even = len(widths) == 1 or (gap != " " and widths == {2, 3} and len(body[0].cells) == 3)
        if even and min(widths) >= fewest and len(body) > fewest - 1:
            return [line for line in (*start, *lines) if line.cells]
    return []


def _score(texts: list[Text], separator: str) -> float:
    """How well a separator makes a table of the lines, or 0 if they read better as a list.

    csv.Sniffer goes by regularity, and a title or a ragged row throws it.
    """
    if not any(separator in re.sub(r"(?<=\d),(?=\d{3}[ .)])", "", text.text) for text in texts):
        return 0
    sample = list(islice(_lines(texts, separator), _SAMPLE))
    wide = [line for line in sample if len(line.filled) > 1]
    ranged = sum(bool(parse_spans(line.filled[0])) for line in wide)
    tops = {len(line.filled): line for line in reversed(wide[:5]) if not is_label(line)}
    if len(wide) > 1 and any(is_heading(line.filled) for line in tops.values()):
        return _SAMPLE + len(wide) + ranged
    if separator == ",":
        ranged -= sum(bool(_COMMA_IN_NUMBER.match(text.text)) for text in texts[:_SAMPLE])
    listed = sum(bool((start := numbered_line(line.filled[0])) and start.text) for line in sample)
    widths = Counter(len(line.cells) for line in wide)
    # With no headings, "Rope, 50 feet" is a name and not two cells.
    close = re.compile(r"\D{0}\S|{0}[^ \d]".format(re.escape(separator))).search
    tight = separator in "\t|" or 2 * sum(bool(close(t.text)) for t in texts) >= max(len(wide), 1)
    if ranged > listed and 4 * ranged >= len(sample):
        return ranged if tight or len(widths) == 1 else 0
    if len(wide) < 2 or 2 * listed >= len(sample) or 4 * len(wide) < 3 * len(sample) - 4:
        return 0
    figures = sum(all(map(notation.is_figure, line.filled[1:])) for line in wide) >= max(
        len(wide) - 1, 2
    )
    priced = len(widths) == 1 and all(notation.is_figure(line.filled[-1]) for line in wide)
    even = max(widths.values()) / (len(sample) + 1)
    return even if tight or ((figures or priced) and len(wide) >= len(sample) - 2) else 0


def _with_commas_kept(lines: list[Line], written: dict[int, str]) -> list[Line]:
    """Under two columns, an unquoted "3,Rope, frayed" is a name with a comma in it."""
    pairs = 2 * sum(len(line.cells) == 2 for line in lines) > len(lines)
    if not pairs or any(line.cells[2:] and is_heading(line.filled) for line in lines[:30]):
        return lines
    return [
        line._replace(cells=(line.cells[0], rest))
        if not all(map(notation.is_figure, line.cells[2:]))
        and (rest := ", ".join(line.cells[1:])) in written[line.number]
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
