"""Proposing what each line of a grid is: the headings, a row, part of a row, or none of these."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pickings.tables.choices import NO_HEADING, ROLLS, Role, Use
from pickings.tables.importers import notation
from pickings.tables.importers.grid import Grid, Line
from pickings.tables.importers.ranges import parse_spans
from pickings.tables.importers.vocabulary import exact_role, is_header, is_heading
from pickings.tables.odds import USUAL_SIDES

_HANGING = re.compile(
    r"(?:[,(&]|\w-|\b(?:a|an|and|at|by|dc|for|in|of|or|the|to|with|worth))$", re.I
)
_TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum|summe|gesamt):?", re.IGNORECASE)
_NO_RANGE = "it has no range"
_FULL_LINE = 45
_LOOK_AHEAD = 30


def hangs(text: str) -> bool:
    """Whether a line stops in the middle of a phrase."""
    return bool(_HANGING.search(text[-10:]))


def continues(above: str, text: str) -> bool:
    """Whether `text` reads as the rest of the line above, which ran out of room."""
    unfinished = above[-1:] not in ".!?"
    mid_sentence = text.lstrip("0123456789-–( ")[:1].islower()
    return hangs(above) or mid_sentence or (unfinished and len(above) > _FULL_LINE)


def is_label(line: Line) -> bool:
    """Like "Dice:, 2d6"."""
    return len(line.filled) == 2 and line.filled[0].endswith(":") and line.filled[0][0].isalpha()


def has_figures(line: Line) -> bool:
    return any(map(notation.is_figure, line.cells))


def find_heading(grid: Grid) -> tuple[int, bool]:
    """The place of the headings, and whether that is only a guess."""
    if grid.roles or grid.shape != "cells":
        return NO_HEADING, False
    if grid.headed and not parse_spans(grid.lines[0].cell(0)):
        second = grid.lines[2:] and is_heading(grid.lines[1].filled)  # under a title or a band
        return int(bool(second and parse_spans(grid.lines[2].cell(0)))), False
    above: list[tuple[int, Line]] = []
    ranged = False
    for place, line in enumerate(grid.lines[:_LOOK_AHEAD]):
        if ranged := bool(parse_spans(line.filled[0]) and (line.filled[1:] or above)):
            break
        if len(line.filled) > 1 and not is_label(line):
            above.append((place, line))
    if known := [(place, line) for place, line in above[:8] if is_heading(line.filled)]:
        return max(known, key=lambda it: sum(bool(exact_role(c)) for c in it[1].cells))[0], False
    # In words that we do not know, headings are the cells that have no figures above ones that do.
    plain = next((n for n, (_, line) in enumerate(above) if has_figures(line)), len(above))
    if ranged and above and not re.search(r"(?i)(?<![d\d])\d", above[-1][1].filled[0]):
        return above[-1][0], False
    if not plain:
        return NO_HEADING, False
    usual = sorted(len(line.filled) for _, line in above[:plain])[plain // 2]
    place, line = next(each for each in above if len(each[1].filled) >= usual)
    # A heading is not one of the values under it.
    below = [other for n, other in above if n > place]
    recurring = (
        cell == other.cell(n) for other in below for n, cell in enumerate(line.cells) if cell
    )
    if any(recurring) and not any(other.cells == line.cells for other in below):
        return NO_HEADING, False
    if plain < len(above):
        return place, plain > 1
    terse = all(re.fullmatch(r"(?!(?:An?|The) )[^.]{0,25}", cell) for cell in line.cells)
    fits_die = len(grid.lines) - place in USUAL_SIDES[1:]  # as it would not, less a heading
    return (place if terse and not fits_die else NO_HEADING), True


def first_row(grid: Grid, heading: int) -> int:
    """Where the rows begin, below the title, the introduction and the headings."""
    if heading != NO_HEADING:
        return heading + 1
    wide = grid.shape == "cells" and not grid.roles and grid.width > 1
    for place, line in enumerate(grid.lines):
        titles = wide and (is_label(line) or (len(line.filled) < 2 and not has_figures(line)))
        if not line.loose and not titles:
            return place
    return 0


def find_uses(grid: Grid, heading: int, roles: Sequence[Role]) -> Iterator[tuple[Use, str]]:
    """Each line's use, and the reason if it starts no row."""
    start = first_row(grid, heading)
    yield from (("heading" if place == heading else "about", "") for place in range(start))
    body = grid.lines[start:]
    headings = grid.lines[heading].filled if heading != NO_HEADING else None
    faults = [_fault(line, roles) for line in body]
    rows = [place for place, fault in enumerate(faults) if not fault]
    # Where most rows have a line or more beneath them, those lines describe the rows.
    asides = sum(
        two - one > 1 and not continues(body[one].text, body[one + 1].text)
        for one, two in pairwise(rows)
    )
    described = 2 * asides >= max(len(rows) - 1, 1)
    name = roles.index("name") if "name" in roles else 0
    use: Use = "skip"
    above = ""  # the end of the row so far
    for place, (line, fault) in enumerate(zip(body, faults, strict=True)):
        if line.filled == headings or (fault and above and is_header(line.text)):
            yield "heading", ""
            continue
        if not fault:
            use = "row"
        elif use == "skip" or not (line.loose or fault == _NO_RANGE):
            use = "skip"
        elif grid.shape == "cells":
            use = _stray_cells(line, above, roles)
        else:
            use = _stray_text(line, above, use, described or (not line.apart and place < rows[-1]))
        above = line.cell(name) if use == "row" else line.filled[-1]
        yield use, fault


def _stray_cells(line: Line, above: str, roles: Sequence[Role]) -> Use:
    filled = {role for role, cell in zip(roles, line.cells, strict=False) if cell}
    if filled <= {"notes"}:
        return "note"
    misnumbered = filled & set(ROLLS) and len(line.filled) > 1
    return "join" if not misnumbered and not line.apart and continues(above, line.text) else "skip"


def _stray_text(line: Line, above: str, last: Use, describes: bool) -> Use:
    if line.beneath:
        return "note"
    if not above or (not line.apart and continues(above, line.text)):
        return "note" if last == "note" else "join"
    return "note" if describes else "skip"


def _fault(line: Line, roles: Sequence[Role]) -> str:
    """Why a line cannot start a row, if it cannot."""
    cells = list(zip(roles, line.cells, strict=False))
    if any(role in ROLLS for role in roles):
        ranged = any(role in ROLLS and parse_spans(cell) for role, cell in cells)
        return "" if ranged else _NO_RANGE
    if line.loose:
        return "it is not part of the list"
    if not any(cell for role, cell in cells if role in ("name", "quantity")):
        return "it has no name"
    if len(roles) > 1 and any(_TOTAL.fullmatch(cell) for cell in line.filled[:2]):
        return "it is a total"
    if any(role == "chance" and cell and not notation.chance(cell) for role, cell in cells):
        return "it has no chance of coming up"
    return ""
