"""Tables from rows of cells, whether those came from a sheet, a note or a web page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from pickings.tables.importers import notation
from pickings.tables.importers.columns import DETAILS, role_of, roles_of
from pickings.tables.importers.draft import Draft, Entry, check_count
from pickings.tables.importers.ranges import Span, parse_span
from pickings.tables.text import one_line

MOST_COLUMNS = 100


class Cells(NamedTuple):
    where: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return " | ".join(self.filled)


@dataclass
class _Block:
    """One table's part of a grid."""

    above: list[Cells] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    body: list[Cells] = field(default_factory=list)


def is_heading(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(map(parse_span, filled[:2])) or filled[0].endswith(":"):
        return False
    roles = [role_of(cell) for cell in filled]
    return roles[0] == "range" or 2 * sum(map(bool, roles)) >= len(roles)


def read(rows: list[Cells], headed: bool = False) -> list[Draft]:
    """`headed` says that the form itself marks the first row as the headings."""
    rows = [Cells(row.where, _narrowed(row.cells)) for row in rows if any(row.cells)]
    if headed and rows and not parse_span(rows[0].cells[0]):
        blocks = [_Block([], rows[0].cells, rows[1:])]
    else:
        blocks = _blocks(rows)
    check_count(len(blocks))
    return [draft for block in blocks if block.body for draft in _drafts(block)]


def _narrowed(cells: list[str]) -> list[str]:
    if len(cells) <= MOST_COLUMNS:
        return cells
    return [*cells[:MOST_COLUMNS], " ".join(filter(None, cells[MOST_COLUMNS:]))]


def _blocks(rows: list[Cells]) -> list[_Block]:
    """Split a sheet where a new table begins: at headings above rows that start again."""
    block = _first_block(rows)
    body, block.body = block.body, []
    blocks = [block]
    for place, row in enumerate(body):
        after = body[place + 1] if place + 1 < len(body) else None
        if after and block.body and _restarts(block.body, row, after):
            above = [block.body.pop()] if len(block.body) > 1 and _is_title(block.body[-1]) else []
            titled = _is_title(row)
            block = _Block([*above, row], block.headings) if titled else _Block(above, row.cells)
            blocks.append(block)
        elif row.cells != block.headings:
            block.body.append(row)
    return blocks


def _is_title(row: Cells) -> bool:
    return len(row.filled) == 1 and not parse_span(row.filled[0])


def _restarts(body: list[Cells], row: Cells, after: Cells) -> bool:
    if parse_span(row.filled[0]) or not (_is_title(row) or is_heading(row.cells)):
        return False
    again = parse_span(after.filled[0])
    ends = [span.low or 0 for r in (body[0], *body[-2:]) if (span := parse_span(r.filled[0]))]
    return bool(again and ends and (again.low or 0) <= min(max(ends[0], 2), ends[-1]))


def _first_block(rows: list[Cells]) -> _Block:
    for place, row in enumerate(rows[:30]):
        if is_heading(row.cells) and not _is_about(row, rows[place + 1 : place + 4]):
            return _Block(rows[:place], row.cells, rows[place + 1 :])
        if len(row.filled) > 1 and parse_span(row.filled[0]):
            above = rows[:place]
            # Headings in words that we do not know have no digits, but for a die.
            if above and len(above[-1].filled) > 1 and not _is_label(above[-1]):
                first = above[-1].filled[0]
                if notation.table_die(first) or not any(map(str.isdecimal, first)):
                    return _Block(above[:-1], above[-1].cells, rows[place:])
            return _Block(above, [], rows[place:])
    start = next((place for place, row in enumerate(rows) if len(row.filled) > 1), 0)
    return _Block(rows[:start], [], rows[start:])


def _is_label(row: Cells) -> bool:
    return len(row.filled) == 2 and row.filled[0].endswith(":")


def _is_about(row: Cells, next_rows: list[Cells]) -> bool:
    """Whether this is a line like "Name, Shed loot", with the real headings beneath it."""
    known = sum(bool(role_of(cell)) for cell in row.cells)
    beneath = takewhile(lambda below: not any(map(parse_span, below.cells)), next_rows)
    return any(
        is_heading(n.cells) and sum(bool(role_of(c)) for c in n.cells) > known for n in beneath
    )


def _drafts(block: _Block) -> Iterator[Draft]:
    draft = _titled(block.above)
    for place, (headings, body) in enumerate(_side_by_side(block)):
        if not body:
            continue
        # Halves under a repeated header are one table; other neighbours are tables of their own.
        if place and not _carries_on(draft, body[0]):
            yield draft
            draft = Draft()
        _fill(draft, headings, body)
    yield draft


def _titled(above: list[Cells]) -> Draft:
    draft = Draft()
    for row in above:
        label = row.filled[0].lower() if _is_label(row) else ""
        if label == "dice:":
            notation.check_die(row.filled[1])
            draft.take_die(notation.table_die(row.filled[1]))
        elif label in ("table:", "title:", "name:"):
            draft.entitle(row.filled[1])
        elif label == "notes:":
            draft.notes.append(row.filled[1])
        elif len(row.filled) > 1 and not label and any(map(str.isdecimal, row.filled[0][:3])):
            draft.skip(row.where, str(row), "it has no range")
        else:
            draft.introduce(", ".join(row.filled).lstrip("# "))
    return draft


def _side_by_side(block: _Block) -> Iterator[tuple[list[str], list[Cells]]]:
    headings = block.headings
    starts = [n for n, heading in enumerate(headings) if role_of(heading) in ("range", "low")]
    starts = [n for n in starts if headings[n].lower() == headings[starts[0]].lower()]
    if not headings:
        starts = _unheaded_halves(block.body)
    if len(starts) < 2 or starts[1] - starts[0] < 2:
        yield headings, block.body
        return
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        part = [Cells(row.where, row.cells[start:end]) for row in block.body]
        yield headings[start:end], [row for row in part if any(row.cells)]


def _unheaded_halves(body: list[Cells]) -> list[int]:
    """Where the halves start, if the third column takes up where the first leaves off."""
    top, last = body[0].cells, parse_span(body[-1].cells[0])
    right = parse_span(top[2]) if len(body[0].filled) == len(top) == 4 else None
    named = right and not parse_span(top[1]) and not parse_span(top[3])
    return [0, 2] if named and right and last and right.low == (last.high or 0) + 1 else []


def _carries_on(draft: Draft, row: Cells) -> bool:
    first, this = draft.entries[0].span if draft.entries else None, parse_span(row.filled[0])
    return not (first and this and first.low == this.low)


def _fill(draft: Draft, headings: list[str], body: list[Cells]) -> None:
    roles = roles_of(headings, [row.cells for row in body])
    for heading, role in zip(headings, roles, strict=False):
        if role in ("range", "low", "high"):
            notation.check_die(heading)
            draft.take_die(notation.table_die(heading))
        elif role == "text" and not draft.name and not role_of(heading):
            draft.name = heading
    for row in body:
        entry = _entry(roles, headings, row)
        if isinstance(entry, str):
            draft.skip(row.where, str(row), entry)
        else:
            draft.add(entry)
    if "share" in roles:
        heading = "".join(headings[roles.index("share") :][:1])
        draft.percentages = "%" in heading or any(c.endswith("%") for c in body[0].cells)
        if heading.lower() == "weight" and "value" in roles:
            draft.change(
                "With no ranges, “Weight” was taken as each row's chance. "
                "If it is what the items weigh, head it “Weight (lb)”."
            )


def _entry(roles: list[str], headings: list[str], row: Cells) -> Entry | str:
    """The entry in a row, or why there is none."""
    entry = Entry(row.where, "")
    cell_for = dict.fromkeys(roles, "")
    for n, cell in enumerate(row.cells):
        role, heading = roles[n] if n < len(roles) else "", headings[n] if n < len(headings) else ""
        if role not in ("", "notes"):
            in_kilos = role == "weight" and "kg" in heading.lower() and cell[-1:].isdecimal()
            cell_for[role] = f"{cell} kg" if in_kilos else cell
        elif cell:
            entry.notes.append(f"{heading}: {cell}" if heading and not role else cell)
    entry.text = one_line(cell_for.get("text", ""))
    entry.details = {role: cell_for[role] for role in DETAILS if role in cell_for}
    if "range" in cell_for or "low" in cell_for:
        entry.span = _span(cell_for)
        if not entry.span:
            return "it has no range"
    elif "share" in cell_for:
        entry.share = _share(cell_for["share"])
        if not entry.share:
            return "it has no chance of coming up"
        if entry.text.lower().strip(":") in ("total", "totals", "sum", "grand total"):
            return "it is a total"
    return entry if entry.text else "it has no name"


def _span(cell_for: dict[str, str]) -> Span | None:
    if "range" in cell_for:
        return parse_span(one_line(cell_for["range"]))
    low, high = parse_span(cell_for["low"]), parse_span(cell_for["high"] or cell_for["low"])
    if not low or not high or low.readings or high.readings or low == high:
        return low if high else None
    zeros = high.high == 0 and (low.low or 0) > 0
    return parse_span(f"{low.written}-{high.written}") if zeros else low._replace(high=high.high)


def _share(cell: str) -> Fraction:
    found = notation.amount(cell.replace(" in ", "/"), notation.decimal_commas([cell]))
    return found[0] if found else Fraction()
