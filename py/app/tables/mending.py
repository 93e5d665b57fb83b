"""A table's problems with their one-tap repairs, for the library and the import preview."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import get_args

from app.action_request import Action
from app.forms import Form
from app.request import Request
from app.ui.view import View
from pickings.dice import Formula
from pickings.errors import Refused
from pickings.tables.edits import Mend
from pickings.tables.links import missing_links
from pickings.tables.problems import Flaw, Problem, Remark
from pickings.tables.repairs import renumbering_die, repairs
from pickings.tables.table import LARGEST_RESULT, Table

SHOWN_AT_FIRST = 5
MOST_WITH_REPAIRS = 30  # each repair is worked out in full, to be named
_URGENCY = ("die", "guess", *get_args(Flaw), *get_args(Remark))


@dataclass(frozen=True)
class Fix:
    label: str
    action: Action
    fields: dict[str, str | int]


class ProblemsView(View, template="tables/problems.html"):
    problems: list[tuple[Problem, list[Fix]]]
    count: int
    list_all: str
    renumbering_die: Formula | None
    mend: Action


def problems_view(
    request: Request,
    table: Table,
    names: Mapping[str, str],
    mend: Action,
    more_fixes: Callable[[Problem], list[Fix]] = lambda _: [],
) -> ProblemsView | None:
    """`names` has the tables that its rows can roll on. None if there are no problems."""
    found = [*table.problems, *missing_links(table, names.__contains__)]
    found.sort(key=lambda problem: _URGENCY.index(problem.kind))
    shown = [
        (
            problem,
            more_fixes(problem) + (_repairs(table, problem, mend) if n < MOST_WITH_REPAIRS else []),
        )
        for n, problem in enumerate(found if request.form.flag("all") else found[:SHOWN_AT_FIRST])
    ]
    tangled = sum(problem.kind in ("gap", "overlap", "unreachable") for problem in found) > 1
    die = renumbering_die(table) if tangled else None
    return ProblemsView(shown, len(found), request.link(all=1), die, mend) if found else None


def _repairs(table: Table, problem: Problem, mend: Action) -> list[Fix]:
    which: dict[str, str | int] = {
        "problem": problem.kind,
        "low": problem.low,
        "high": problem.high,
    }
    return [
        Fix(repair.label, mend, which | {"way": way})
        for way, repair in enumerate(repairs(table, problem))
    ]


def mend_of(form: Form, table: Table) -> tuple[Mend, Table]:
    """The repair that was tapped, and the table after it."""
    low, high, way = (
        form.integer(field, "The repair", -LARGEST_RESULT, LARGEST_RESULT, 0)
        for field in ("low", "high", "way")
    )
    mend = Mend(form.choice("problem", (*get_args(Flaw), "all")), low, high, way)
    if mended := mend.applied(table):
        return mend, mended
    raise Refused("The table has changed, and no longer has that problem.")
