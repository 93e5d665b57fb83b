"""Cutting apart tables that stand one under another, or one inside another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import NamedTuple

from pickings.tables.choices import NO_HEADING
from pickings.tables.importers.die import without_die
from pickings.tables.importers.grid import Grid, Line, Link, check_rows, check_tables
from pickings.tables.importers.lines import (
    continues,
    find_heading,
    first_row,
    has_figures,
    is_label,
)
from pickings.tables.importers.ranges import Span, parse_spans
from pickings.tables.importers.vocabulary import is_header, is_heading, role_of

_INNER = "These rows stand under a row of another table, which was taken to roll on them."


class _Ranged(NamedTuple):
    line: Line
    span: Span | None


@dataclass
class _Block:
    lines: list[Line]
    doubts: tuple[str, ...] = ()
    spans: list[Span] = field(default_factory=list)
    rows: int = 0
    falls: int = 0  # how often a range starts no higher than the one before
    breaks: int = 0  # how often one does not start where the one before ended

    def add(self, line: Line, span: Span | None) -> None:
        if span and self.spans:
            self.falls += span.start <= self.spans[-1].start and not span.readings
            self.breaks += span.start != self.spans[-1].follower
        self.spans += [span] if span else []
        self.lines.append(line)
        check_rows(self.rows)  # one of them may be the headings
        self.rows += 1

    @property
    def in_order(self) -> bool:
        return 4 * self.falls < len(self.spans)

    def goes_back(self, span: Span) -> bool:
        """Whether this range could be the first of another table."""
        first, last = self.spans[0].start, self.spans[-1].start
        return span.start <= max(first, 3) and (span.start < last or span.start == first)


def unstacked(grid: Grid) -> list[Grid]:
    column, maybe_rolls = _roll_column(grid.lines)
    ranged = [_Ranged(line, _span(line, column)) for line in grid.lines]
    inner: list[Grid] = []
    if column == 0 and maybe_rolls:
        ranged = list(_with_titles(ranged))
        ranged = list(_without_inner(grid, ranged, inner))
    # Where the format marks one table's headings, only new headings start another.
    leading = not any(span and any(line.cells[:column]) for line, span in ranged[:30])
    blocks = _blocks(ranged, maybe_rolls and leading and not grid.headed, grid.unit)
    return [*_grids(grid, blocks), *inner]


def _span(line: Line, column: int) -> Span | None:
    spans = () if line.loose or is_label(line) else parse_spans(line.cell(column))
    return spans[0] if spans and not is_heading(line.filled) else None


def _with_titles(ranged: list[_Ranged]) -> Iterator[_Ranged]:
    """Like "12, Gems" above rows 1, 2, 3: a number that follows on from nothing is a title's."""
    starts = [span and span.start for _, span in ranged]
    for n, (line, span) in enumerate(ranged):
        above = ranged[n - 1].span if n else None
        heads = span and span.low == span.high and starts[n + 1 : n + 4] == [1, 2, 3]
        if span and heads and span.start > 3 and not (above and above.follower == span.start):
            title = Line(line.number, ("", " ".join(line.filled[1:]) or line.text), True, True)
            yield _Ranged(title._replace(doubt="was taken as a title, and not as a row."), None)
        else:
            yield _Ranged(line, span)


def _roll_column(lines: Sequence[Line]) -> tuple[int, bool]:
    """The column in which ranges come first, and whether its heading lets them be rolls."""
    counts: Counter[int] = Counter()
    for line in filterfalse(is_label, lines[:200]):
        counts.update([n for n, cell in enumerate(line.cells) if parse_spans(cell)][:1])
    column = counts.most_common(1)[0][0] if counts else 0
    headings = (line.cell(column) for line in lines[:30] if is_heading(line.filled))
    return column, role_of(next(headings, "")) in (None, "name", "roll")


def _blocks(ranged: list[_Ranged], may_restart: bool, unit: str) -> list[_Block]:
    """Cut under a new title or new headings, or where the rolls start again."""
    blocks = [_Block([])]
    between: list[Line] = []  # the lines since the last row
    for (line, span), after in zip(ranged, [*ranged[1:], None], strict=True):
        block = blocks[-1]
        if not span and not _is_row(line, after, between, block):
            between.append(line)
            continue
        follows = span and block.spans and span.start == block.spans[-1].follower and block.in_order
        cut = 0 if follows else _title_start(between, block)
        if span and between and block.in_order and block.goes_back(span):
            cut = min(cut, len(between) - 1)  # however much it reads like the end of a row
        if not follows and _opens(block, line, span, between[cut:]):
            block.lines += between[:cut]
            blocks.append(_Block(between[cut:]))
        elif may_restart and not between and _restarts(block, span, after):
            doubt = f"The rolls start again at {unit.lower()} {line.number}, as if in a new table."
            blocks.append(_Block([], (doubt,)))
        else:
            block.lines += between
        blocks[-1].add(line, span)
        between = []
        check_tables(len(blocks))
    blocks[-1].lines += between
    return blocks


def _is_row(line: Line, after: _Ranged | None, between: list[Line], block: _Block) -> bool:
    """Whether a line that has no range is a row, of a table that has none."""
    if line.loose or len(line.filled) < 2 or is_label(line) or is_heading(line.filled):
        return False
    at_top = line.apart or not block.rows or any(above.apart for above in between[-1:])
    if at_top and not has_figures(line) and after and has_figures(after.line):
        return False  # headings, in words that we do not know
    return not block.spans or any(map(_introduces, between[-3:]))


def _introduces(line: Line) -> bool:
    return line.apart or is_heading(line.filled)


def _title_start(between: list[Line], block: _Block) -> int:
    """Where the next table's title and headings would begin, in the lines between two rows."""
    if apart := [place for place, line in enumerate(between) if line.apart]:
        # Sentences below a table belong to it.
        return next((place for place in apart if between[place].text[-1] not in ".!?"), apart[0])
    place = len(between)
    if place and (len(between[-1].filled) > 1 or is_header(between[-1].text)):
        place -= 1
    if place and block.lines and len(between[place - 1].filled) == 1:
        above = between[place - 2] if place > 1 else block.lines[-1]
        place -= not continues(above.filled[-1], between[place - 1].text)
    return place


def _opens(block: _Block, line: Line, span: Span | None, titles: list[Line]) -> bool:
    if not block.spans and block.rows < 2:
        return False
    if span and block.in_order:
        if block.goes_back(span):
            return bool(titles) or (line.apart and span.start < block.spans[-1].start)
        if span.start >= block.spans[-1].start:
            return False
    return any(map(_introduces, titles))


def _restarts(block: _Block, span: Span | None, after: _Ranged | None) -> bool:
    """Whether a second table follows the first with nothing between them."""
    if not span or not after or not after.span or span.readings:
        return False
    orderly = len(block.spans) > 1 and not block.falls and 8 * block.breaks < len(block.spans)
    return orderly and after.span.start == span.follower and block.goes_back(span)


def _without_inner(grid: Grid, ranged: list[_Ranged], inner: list[Grid]) -> Iterator[_Ranged]:
    """Move each table that stands under a row of another to `inner`, and link that row to it."""
    place = 0
    while place < len(ranged):
        line, span = ranged[place]
        below = ranged[place + 1].span if place + 1 < len(ranged) else None
        end, sure = _inner_end(ranged, place) if below and below.start == 1 else (place, False)
        if end > place + 2 and (sure or not grid.headed):
            title = without_die(line.cell(1)).rstrip(":. ") or line.cell(1)
            lines = tuple(each.line for each in ranged[place + 1 : end])
            doubts = () if sure else (_INNER,)
            inner.append(replace(grid, lines=lines, title=title, headed=False, doubts=doubts))
            cells = line.cells[0], title, *line.cells[2:]
            line, place = line._replace(cells=cells, links=(Link(title, title),)), end - 1
        yield _Ranged(line, span)
        place += 1


def _inner_end(ranged: list[_Ranged], place: int) -> tuple[int, bool]:
    """Where the rows under this one end, if they run from 1 to its die, or it carries on below."""
    line, span = ranged[place]
    text = line.cell(1).lower().rstrip("):. ")
    end, follower = place + 1, 1
    if span and not line.beneath:
        while end < len(ranged) and ranged[end].span and ranged[end].line.beneath:
            end += 1
        if end > place + 1:
            return end, text.endswith(f"d{end - place - 1}")
    while span and text and end < len(ranged) and not ranged[end].line.apart:
        below = ranged[end].span
        if not below or below.start != follower:
            return (end if below and below.start == span.follower else place), False
        end, follower = end + 1, below.follower
        if text.endswith(f"d{follower - 1}"):
            return end, True
    return place, False


def _grids(grid: Grid, blocks: list[_Block]) -> Iterator[Grid]:
    if len(blocks) == 1:
        yield replace(grid, lines=tuple(blocks[0].lines))
        return
    shared: Line | None = None
    for place, block in enumerate(blocks):
        lines = tuple(block.lines)
        part = replace(grid, lines=lines, headed=grid.headed and not place)
        heading = find_heading(part)[0]
        start = first_row(part, heading)
        if heading != NO_HEADING:
            # A table below with no headings of its own has these, but perhaps not their die.
            cells = ("Roll" if role_of(cell) == "roll" else cell for cell in lines[heading].cells)
            known = is_heading(lines[heading].filled)
            shared = lines[heading]._replace(cells=tuple(cells)) if known else None
        elif shared and part.width <= len(shared.cells):
            part = replace(part, lines=(*lines[:start], shared, *lines[start:]))
        yield replace(part, doubts=grid.doubts + block.doubts)
