"""Tables whose rolls do not run down one column: they run across, or two dice pick each row."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pickings.tables.importers.die import without_die
from pickings.tables.importers.grid import MOST_COLUMNS, Grid, Line, cells_of, check_rows
from pickings.tables.importers.ranges import chained, numbered_line, parse_spans
from pickings.tables.importers.vocabulary import exact_role

Cells = Sequence[str]


def reshaped(grid: Grid) -> Grid:
    """The grid with a line for each row, or else marked as one for two dice."""
    top = next((n for n, line in enumerate(grid.lines[:5]) if len(line.filled) > 1), 0)
    above, head, body = grid.lines[:top], grid.lines[top], grid.lines[top + 1 :]
    if grid.roles or not body:
        return grid
    if lines := _turned(head, body) or _self_numbered(grid.lines[top:]):
        return replace(grid, lines=(*above, *lines), headed=False)
    if _names_two_dice(head.cells, body) and weighted(head.cells, [line.cells for line in body]):
        title = " ".join(line.text for line in above) or grid.title
        return replace(grid, lines=(head, *body), title=title, headed=True, layout="dice")
    return grid


def faces(cells: Cells) -> list[int]:
    """How many faces each cell has, or nothing unless they are those of one die, in order."""
    ends = [0]
    for cell in cells:
        found = parse_spans(cell)
        if len(found) != 1 or found[0].low != ends[-1] + 1 or found[0].follower <= found[0].low:
            return []
        ends.append(found[0].follower - 1)
    return [two - one for one, two in pairwise(ends)] if ends[2:] else []


def _turned(head: Line, body: Sequence[Line]) -> list[Line]:
    """Rolls along the top, and their results beneath."""
    labelled = exact_role(head.cells[0]) == "roll" and faces(head.cells[1:])
    if not (labelled or faces(head.cells)) or len(body) >= MOST_COLUMNS:
        return []
    if any(parse_spans(line.cell(0)) or len(line.cells) != len(head.cells) for line in body):
        return []
    columns = zip(head.cells, *(line.cells for line in body), strict=True)
    return [Line(head.number, cells_of(list(cells))) for cells in columns]


def _self_numbered(lines: Sequence[Line]) -> list[Line]:
    """Cells that each start with their own roll, under a heading at most."""
    rows = []
    for line in lines:
        starts = [start for cell in line.filled if (start := numbered_line(cell)) and start.text]
        if len(starts) < len(line.filled) and line is not lines[0]:
            return []
        rows += [(s.span, line._replace(cells=(s.roll, s.text))) for s in starts]
    if len(rows) < 3 or chained([span for span, _ in rows]) < 1:
        return []
    title = [lines[0]._replace(cells=(lines[0].text,))] * (rows[0][1].number > lines[0].number)
    return title + [line for _, line in sorted(rows, key=lambda row: row[0].start)]


def _names_two_dice(headings: Cells, body: Sequence[Line]) -> bool:
    corner = headings[0].lower()
    if across := faces(headings[1:]):
        # Under a lone "d6", fewer numbers along the top than down the side are likely to be levels.
        square = sum(across) == sum(faces([line.cell(0) for line in body]))
        return "66" in corner or corner.count("d") > 1 or square
    return bool(headings[2:]) and all(
        without_die(c) != c and c[0] not in "2345" for c in headings[:2]
    )


def weighted(headings: Cells, rows: Sequence[Cells]) -> list[tuple[int, Cells, int]]:
    """For each result of two dice, the place of its line, its cells, and in how many ways it falls.

    The first die runs down the side. The second runs along the top, or through its faces in the
    second column, where the first's face may be written only once. Empty if they do neither.
    """
    if across := faces(headings[1:]):
        check_rows(len(across) * len(rows))
        down = faces([row[0] for row in rows if len(row) == len(headings)])
        return [
            (n, ("", cell), one * two)
            for n, one in enumerate(down if len(down) == len(rows) else ())
            for two, cell in zip(across, rows[n][1:], strict=True)
        ]
    starts = [
        n
        for n, row in enumerate(rows)
        if not n or (row[0] != rows[n - 1][0] and parse_spans(row[0]))
    ]
    groups = [range(*ends) for ends in pairwise([*starts, len(rows)])]
    down = faces([rows[n][0] for n in starts])
    seconds = [faces(["".join(rows[n][1:2]) for n in group]) for group in groups]
    if not down or not all(seconds) or len(set(map(sum, seconds))) > 1:
        return []
    return [
        (n, rows[n], one * two)
        for one, second, group in zip(down, seconds, groups, strict=True)
        for two, n in zip(second, group, strict=True)
    ]
