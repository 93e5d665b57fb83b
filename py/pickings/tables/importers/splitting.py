"""Cutting a sheet into its tables: side by side here, and one under another in `stacking`."""

from dataclasses import replace

from pickings.tables.choices import NO_HEADING
from pickings.tables.importers.columns import Column, columns_of
from pickings.tables.importers.grid import Grid, Line, cells_of, check_tables
from pickings.tables.importers.lines import find_heading, first_row
from pickings.tables.importers.ranges import Span, chained, parse_spans, rising
from pickings.tables.importers.reshaping import reshaped
from pickings.tables.importers.stacking import unstacked
from pickings.tables.importers.vocabulary import is_heading, role_of


def split(sheet: Grid) -> list[Grid]:
    if not sheet.lines:
        return []
    parts: list[Grid] = []
    for side in _side_by_side(sheet, at_rolls=False):
        side = reshaped(side)
        for block in [side] if side.layout else unstacked(side):
            beside = _side_by_side(block, at_rolls=True)
            parts += [part for each in beside for part in unstacked(each)] if beside[1:] else beside
            check_tables(len(parts))
    grids = joined(parts, beside=True)
    # The sheet's name goes to its only table. Several fall back on it if they have no other.
    if sum(grid.title == sheet.title for grid in grids) > 1:
        group = sheet.title or sheet.label or sheet.group
        grids = [
            replace(grid, title="", label="", group=group) if grid.title == sheet.title else grid
            for grid in grids
        ]
    return [grids[0], *(replace(grid, notes="", anchor="") for grid in grids[1:])]


def _side_by_side(grid: Grid, at_rolls: bool) -> list[Grid]:
    """Cut at empty columns and, if `at_rolls`, where a second column of rolls follows names."""
    if grid.width < 3 or grid.roles or grid.layout:
        return [grid]
    used = {n for line in grid.lines for n, cell in enumerate(line.cells) if cell}
    if not at_rolls and len(used) == max(used) - min(used) + 1:
        return [grid]
    heading = find_heading(grid)[0]
    headings = grid.lines[heading].cells if heading != NO_HEADING else ()
    columns = columns_of(headings, grid.lines[first_row(grid, heading) :])
    starts = [min(used)]
    for n in sorted(used & set(range(len(columns))))[1:]:
        left, right = columns[starts[-1] : n], columns[n:]
        if not any(column.worded for column in left):
            continue
        if n - 1 not in used:
            starts += [n] if _is_headed_from(grid, n) or _stands_alone(left, right) else []
        elif at_rolls and _rolls_again(left, right):
            starts.append(n)
    if len(starts) == 1:
        return [grid]
    ends = [*starts[1:], None]
    return [_columns(grid, start, end) for start, end in zip(starts, ends, strict=True)]


def _is_headed_from(grid: Grid, column: int) -> bool:
    tops = (list(filter(None, line.cells[column:])) for line in grid.lines[:30])
    return any(is_heading(top) and {"roll", "name"} & set(map(role_of, top)) for top in tops)


def _stands_alone(left: list[Column], right: list[Column]) -> bool:
    """Whether what lies beyond an empty column is a table, and not more about the same rows."""
    two_lists = sum(bool(column.cells) for column in left) == 1 and right[0].worded
    return two_lists or (bool(right[0].spans) and any(column.worded for column in right[1:3]))


def _rolls_again(left: list[Column], right: list[Column]) -> bool:
    this = right[0]
    if not any(column.worded for column in right[1:3]):
        return False
    if this.heading and this.heading == left[0].heading:
        return True
    if not this.spans or not left[0].spans:
        return False
    carries_on = this.spans[0].start == left[0].spans[-1].follower
    pairs = zip(left[0].spans, this.spans, strict=False)
    alternates = len(this.spans) > 1 and all(one.follower == two.start for one, two in pairs)
    # The rolls of a d66 leave gaps.
    carries_on |= (
        rising([*left[0].spans, *this.spans]) and this.heading == "" and chained(this.spans) > 0.7
    )
    ranged = carries_on or alternates or (this.tiles and this.has_wide_range)
    return {left[0].said, this.said} <= {None, "roll"} and (this.names_die or ranged)


def _columns(grid: Grid, start: int, end: int | None) -> Grid:
    lines: list[Line] = []
    apart = False
    for line in grid.lines:
        if cells := cells_of(list(line.cells[start:end])):
            lines.append(line._replace(cells=cells, apart=apart or line.apart))
        apart = not cells
    headed = grid.headed and lines[0].number == grid.lines[0].number
    return replace(grid, lines=tuple(lines), headed=headed)


def _in_order(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    """Halves may be numbered across. They are sorted, unless a line among them has no range."""
    spans = [parse_spans(line.filled[0]) for line in lines]
    top = next((n for n, each in enumerate(spans) if each), 0)
    if not all(each and each[0].start > 0 for each in spans[top:]):
        return lines
    order = sorted(range(top, len(lines)), key=lambda n: spans[n][0].start)
    return (*lines[:top], *(lines[n] for n in order))


def joined(grids: list[Grid], beside: bool = False) -> list[Grid]:
    """A table may be printed in parts: `beside` each other, or under headings of their own."""
    if len(grids) == 1:
        return grids
    whole: list[Grid] = []
    opened: dict[int, tuple[int, list[Span]]] = {}  # by its first line, a table and its rolls
    for grid in grids:
        body = grid.lines[first_row(grid, find_heading(grid)[0]) :]
        rolls = [span for line in body for span in parse_spans(line.filled[0])[:1]]
        top = body[0].number if beside and body else 0
        place, above = opened.get(top, (0, []))
        first = rolls[0].start if rolls else 0
        if beside and above and _is_other_half(above, first, body):
            whole[place] = replace(whole[place], lines=_in_order(whole[place].lines + body))
            above += rolls
        elif (
            above
            and not beside
            and first == above[-1].follower > 3
            and grid.shape == whole[place].shape
        ):
            whole[place] = _carried_on(whole[place], grid, body)
            above += rolls
        else:
            if rolls:
                opened[top] = len(whole), rolls
            whole.append(grid)
    return whole


def _is_other_half(above: list[Span], first: int, body: tuple[Line, ...]) -> bool:
    starts = {span.start for span in above}
    return first > min(starts) and first not in starts if first else len(body) < 3


def _carried_on(one: Grid, two: Grid, body: tuple[Line, ...]) -> Grid:
    doubt = "The rolls carry on below a break, so those rows were taken as part of this table."
    title = one.title if two.title in ("", one.title) else one.group or one.title
    doubts = one.doubts if doubt in one.doubts else (*one.doubts, doubt)
    return replace(one, lines=one.lines + body, title=title, doubts=doubts)
