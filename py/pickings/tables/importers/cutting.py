"""The marks at which lines can be cut into cells, found by how the lines use them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pickings.tables.importers.grid import Grid, cells_of

# Any sign that is not part of a word, a figure, brackets or markup.
_SIGN = re.compile(r"""(?<=\S)[^\w\s.,'’"“”()\[\]{}<>*#$€£%&+!`/\\–—−-](?=\S)""")
_MARK = re.compile(r" [-–—] |[,;:|/=]| ")
SAMPLE = 40


def regular_signs(texts: Sequence[str]) -> list[str]:
    """Those that nearly every line has between its words, equally often and more than once."""
    lines = [text[:500] for text in texts[:SAMPLE] if text.strip()]
    counts = Counter(pair for line in lines for pair in Counter(_SIGN.findall(line)).items())
    enough = max(3, 0.8 * len(lines))
    return [sign for (sign, times), seen in counts.items() if times > 1 and seen >= enough]


def marks_in(grid: Grid) -> list[str]:
    """Those at which the GM might want its cells cut further: half of its lines have each."""
    lines = [[cell[:500] for cell in line.cells] for line in grid.lines[:SAMPLE]]
    found = (
        {mark for cell in cells for mark in (*_MARK.findall(cell), *_SIGN.findall(cell))}
        for cells in lines
    )
    counts = Counter(mark for marks in found for mark in marks)
    return sorted(mark for mark, seen in counts.items() if 2 * seen >= len(lines))


def cut(grid: Grid, mark: str) -> Grid:
    """Every line keeps its place. A column that is cut stays as wide as its widest cell."""
    parts = [[cell.split(mark, SAMPLE) for cell in line.cells] for line in grid.lines]
    widths = [max(len(line[n]) for line in parts if line[n:]) for n in range(grid.width)]
    lines = []
    for line, own in zip(grid.lines, parts, strict=True):
        padded = (
            [*cell, *[""] * (width - len(cell))] for cell, width in zip(own, widths, strict=False)
        )
        cells = cells_of([part.strip() for cell in padded for part in cell])
        lines.append(line._replace(cells=cells) if cells and not line.loose else line)
    return replace(grid, lines=tuple(lines), shape="cells", roles=(), layout=None)
