"""A table's rows and odds, as both the library and the import preview show them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from app.forms import Form
from app.paging import Paged, paged
from app.request import Request
from app.ui.view import View
from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.matching import matches
from pickings.tables.edits import Description
from pickings.tables.odds import chances
from pickings.tables.problems import span
from pickings.tables.table import Row, Table
from pickings.tables.text import one_line

PAGE = 50
HIGHEST_LEVEL = 99
LONGEST_FRACTION = 1_000_000


@dataclass(frozen=True)
class RowLine:
    number: int
    row: Row
    range: str
    chance: Fraction | None
    rolls_on: str

    @property
    def exactly(self) -> str:
        chance = self.chance
        shown = chance and chance < 1 and chance.denominator <= LONGEST_FRACTION
        return f"{chance.numerator:,} in {chance.denominator:,}" if chance and shown else ""


class RowsView(View, template="tables/rows.html"):
    table: Table
    lines: Paged[RowLine]
    editable: bool
    wanted: str
    level: int
    typed_level: str
    level_problem: str
    first_page: str

    @property
    def searchable(self) -> bool:
        return self.table.adds_level or len(self.table.rows) > 12 or bool(self.wanted)

    @property
    def wordy(self) -> bool:
        """Whether the rows are sentences, which would shout if set in bold like names."""
        return any(len(line.row.text) > 60 for line in self.lines.rows)


def level_of(form: Form) -> int:
    return form.integer("level", "The level", 0, HIGHEST_LEVEL, default=1)


def mentions(row: Row, wanted: str) -> bool:
    return matches(wanted, row.text, row.notes)


def rows_view(
    request: Request, table: Table, names: Mapping[str, str], editable: bool = False
) -> RowsView:
    """`names` has the tables that its rows can roll on."""
    try:
        level, problem = level_of(request.form), ""
    except Invalid as error:
        level, problem = 1, str(error)
    wanted = request.form.get("find")
    page = paged(request, (n for n, row in enumerate(table.rows) if mentions(row, wanted)), PAGE)
    rows = [table.rows[n] for n in page.rows]
    odds = chances(table, rows, level)
    last = table.top if table.adds_level else None
    lines = [
        RowLine(
            page.rows[at] + 1,
            row,
            f"{row.low}+" if row.high == last else span(row.low, row.high),
            odds[at] if odds else None,
            row.table and names.get(row.table, "a missing table"),
        )
        for at, row in enumerate(rows)
    ]
    typed = request.form.raw("level") if "level" in request.form else str(level)
    shown = Paged(lines, page.number, page.previous, page.next)
    return RowsView(table, shown, editable, wanted, level, typed, problem, request.link(page=None))


def description_of(form: Form, table: Table) -> Description:
    """What the form that `parts.html` draws would change."""
    name, dice = one_line(form.name()), form.optional_dice("dice") or Formula()
    replace(table, name=name, dice=dice)  # refuses what no table could have
    return Description(
        name if name != table.name else None,
        dice if dice != table.dice else None,
        not table.adds_level if form.flag("adds_level") != table.adds_level else None,
    )
