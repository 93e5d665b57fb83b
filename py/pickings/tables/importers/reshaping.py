"""Tables whose rolls do not run down one column: they run across, or two dice pick each row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pickings.tables.importers import notation
from pickings.tables.importers.die import without_die
from pickings.tables.importers.grid import MOST_COLUMNS, Grid, Line, cells_of, check_rows
from pickings.tables.importers.ranges import Span, parse_spans
from pickings.tables.importers.vocabulary import exact_role

_TWO_DICE = (
    "Two dice pick each row, so the rows were renumbered for one die, with the same chances."
)


def reshaped(grid: Grid) -> Grid:
    """The grid with a line for each row."""
    top = next((n for n, line in enumerate(grid.lines[:5]) if len(line.filled) > 1), None)
    if grid.roles or top is None or not grid.lines[top + 1 :]:
        return grid
    above, head, body = grid.lines[:top], grid.lines[top], grid.lines[top + 1 :]
    if lines := _turned(head, body):
        return replace(grid, lines=(*above, *lines), headed=False)
    if lines := _crossed(head, body) or _paired(head, body):
        return replace(grid, lines=(*above, *lines), headed=False, doubts=(*grid.doubts, _TWO_DICE))
    return grid


def _faces(cells: Sequence[str]) -> list[Span]:
    """Empty, unless these are the ranges of one die, in order from 1."""
    spans: list[Span] = []
    for cell in cells:
        found = parse_spans(cell)
        if len(found) != 1 or found[0].low != (spans[-1].follower if spans else 1):
            return []
        spans += found
    return spans if len(spans) > 1 else []


def _ways(one: Span, two: Span) -> str:
    return str((one.follower - one.start) * (two.follower - two.start))


def _turned(head: Line, body: Sequence[Line]) -> list[Line]:
    """Rolls along the top, and their results beneath."""
    labelled = exact_role(head.cells[0]) == "roll" and _faces(head.cells[1:])
    if not (labelled or _faces(head.cells)) or len(body) >= MOST_COLUMNS:
        return []
    if any(parse_spans(line.cell(0)) or len(line.cells) != len(head.cells) for line in body):
        return []
    columns = zip(head.cells, *(line.cells for line in body), strict=True)
    return [Line(head.number, cells_of(list(cells))) for cells in columns]


def _crossed(head: Line, body: Sequence[Line]) -> list[Line]:
    """One die down the side and another along the top. Under a lone "d6", those may be levels."""
    across = _faces(head.cells[1:])
    down = _faces([line.cell(0) for line in body]) if across else []
    corner = head.cells[0].lower()
    two_dice = "66" in corner or corner.count("d") > 1
    if not down or any(len(line.cells) != len(head.cells) for line in body):
        return []
    if not two_dice and (corner or across[-1].follower != down[-1].follower):
        return []
    check_rows(len(across) * len(down))
    return [
        Line(head.number, ("Chance", "Name")),
        *(
            line._replace(cells=cells_of([_ways(one, two), cell]))
            for one, line in zip(down, body, strict=True)
            for two, cell in zip(across, line.cells[1:], strict=True)
        ),
    ]


def _paired(head: Line, body: Sequence[Line]) -> list[Line]:
    """A column for each die, where the second runs through its faces for each of the first's."""
    dice = head.cell(0), head.cell(1)
    if len(head.cells) < 3 or not all(without_die(c) != c and c[0] not in "2345" for c in dice):
        return []
    groups = list(_groups(body))
    firsts = _faces([group[0].cell(0) for group in groups])
    seconds = [_faces([line.cell(1) for line in group]) for group in groups]
    if not firsts or not all(seconds) or len({faces[-1].follower for faces in seconds}) > 1:
        return []
    return [
        Line(head.number, ("Chance", *head.cells[2:])),
        *(
            line._replace(cells=(_ways(one, two), *line.cells[2:]))
            for one, faces, group in zip(firsts, seconds, groups, strict=True)
            for two, line in zip(faces, group, strict=True)
        ),
    ]


def _groups(body: Sequence[Line]) -> Iterator[list[Line]]:
    """The lines that share a first cell, which may be written only once."""
    group = [body[0]]
    for line in body[1:]:
        if line.cell(0) != group[0].cell(0) and not notation.is_blank(line.cell(0)):
            yield group
            group = []
        group.append(line)
    yield group
