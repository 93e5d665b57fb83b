"""A table's rows, odds and problems, as both the library and the import preview show them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from app.action_request import ActionRequest
from app.forms import Form
from app.paging import Paged, paged
from app.request import Request
from pickings.dice import Formula
from pickings.errors import Invalid, Refused
from pickings.tables.links import missing_links
from pickings.tables.odds import chances
from pickings.tables.problems import Problem, span
from pickings.tables.repairs import renumbered, renumbering_die, repairs
from pickings.tables.table import Row, Table
from pickings.tables.text import one_line

PAGE = 50
PROBLEMS_SHOWN = 6
HIGHEST_LEVEL = 99
LONGEST_FRACTION = 1_000_000


@dataclass(frozen=True)
class Line:
    place: int
    row: Row
    range: str
    chance: Fraction | None

    @property
    def exactly(self) -> str:
        chance = self.chance
        shown = chance and chance < 1 and chance.denominator <= LONGEST_FRACTION
        return f"{chance.numerator:,} in {chance.denominator:,}" if chance and shown else ""


@dataclass(frozen=True)
class Sheet:
    table: Table
    names: dict[str, str]  # of the tables that a row could roll on
    level: int
    level_problem: str
    lines: Paged[Line]
    problems: list[tuple[Problem, list[str]]]  # each with the labels of its repairs
    problem_count: int
    renumbering_die: Formula | None

    @property
    def wordy(self) -> bool:
        """Whether the rows are sentences, which would shout if set in bold like names."""
        return any(len(line.row.text) > 60 for line in self.lines.rows)


def level_of(form: Form) -> int:
    return form.integer("level", "The level", 0, HIGHEST_LEVEL, default=1)


def mentions(row: Row, wanted: str) -> bool:
    return wanted.casefold() in f"{row.text}\n{row.notes}".casefold()


def sheet(request: Request, table: Table, names: dict[str, str]) -> Sheet:
    try:
        level, level_problem = level_of(request.form), ""
    except Invalid as error:
        level, level_problem = 1, str(error)
    problems = _problems(table, names)
    shown = [(p, [repair.label for repair in repairs(table, p)]) for p in problems[:PROBLEMS_SHOWN]]
    if request.form.flag("all"):
        shown += [(problem, []) for problem in problems[PROBLEMS_SHOWN:]]
    tangled = sum(p.kind in ("gap", "overlap", "unreachable") for p in problems) > 1
    die = renumbering_die(table) if tangled else None
    lines = _lines(request, table, level)
    return Sheet(table, names, level, level_problem, lines, shown, len(problems), die)


def _problems(table: Table, names: dict[str, str]) -> list[Problem]:
    # The reader knew only the tables in its file, so missing ones are looked for afresh.
    found = [problem for problem in table.problems if problem.kind != "missing"]
    found += missing_links(table, names.__contains__)
    return sorted(found, key=lambda problem: problem.kind in ("skipped", "changed"))


def _lines(request: Request, table: Table, level: int) -> Paged[Line]:
    wanted = request.form.get("find")
    rows = table.rows
    page = paged(
        request, (n for n, row in enumerate(rows) if not wanted or mentions(row, wanted)), PAGE
    )
    odds = chances(table, [rows[n] for n in page.rows], level)
    last = table.top if table.adds_level else None
    lines = [
        Line(
            n,
            rows[n],
            f"{rows[n].low}+" if rows[n].high == last else span(rows[n].low, rows[n].high),
            odds[at] if odds else None,
        )
        for at, n in enumerate(page.rows)
    ]
    return Paged(lines, page.number, page.previous, page.next)


def repaired(request: ActionRequest, table: Table, names: dict[str, str]) -> Table:
    """The table after the repair that was tapped."""
    if request.form.flag("renumber"):
        request.name_step("Renumber the rows")
        return renumbered(table)
    # Found by its words as well as its place, so that a stale button mends nothing else.
    place = request.form.integer("problem", "The problem", 0, PROBLEMS_SHOWN)
    for problem in _problems(table, names)[place : place + 1]:
        for repair in repairs(table, problem):
            if repair.label == request.form.raw("repair"):
                request.name_step(repair.label)
                return repair.table
    raise Refused("The table has changed, and no longer has that problem.")


def described(form: Form, table: Table) -> Table:
    """The table with the name and die from the form that `sheet.html` draws."""
    return replace(
        table,
        name=one_line(form.name()),
        dice=form.optional_dice("dice") or Formula(),
        adds_level=form.flag("adds_level"),
    )
