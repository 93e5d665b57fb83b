"""One-tap repairs for a table's problems, where one is evident."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pickings.dice import Formula
from pickings.dice.rolls import MOST_SIDES
from pickings.errors import Refused
from pickings.tables.odds import die_for
from pickings.tables.problems import Problem, span
from pickings.tables.table import MOST_ROWS, Row, Table
from pickings.tables.text import clipped


@dataclass(frozen=True)
class Repair:
    label: str
    table: Table  # as it would be afterwards


def repairs(table: Table, problem: Problem) -> list[Repair]:
    """The evident ways to mend one problem, the likeliest first."""
    if problem.kind == "gap":
        return [*_split(table, problem), *_refit(table, problem), *_stretch(table, problem)][:2]
    if problem.kind == "overlap":
        return list(_trim(table, problem))
    if problem.kind == "unreachable":
        return [*_zero(table, problem), *_refit(table, problem), *_add_level(table, problem)]
    if problem.kind == "missing":
        [place] = problem.rows
        plain = replace(table.rows[place], table="")
        return [Repair("Keep it as a plain row", _with(table, place, plain))]
    return []


def renumbering_die(table: Table) -> Formula | None:
    """The die that the rows would fill if they were laid end to end, where that makes sense."""
    sides = sum(row.high - row.low + 1 for row in table.rows)
    # On several dice a row's chance depends on its place, and an added level shifts every row.
    flat = sum(count for count, _ in table.dice.dice) == 1 and not table.adds_level
    return Formula(((1, sides),)) if flat and 0 < sides <= MOST_SIDES else None


def renumbered(table: Table) -> Table:
    """Mend every gap and overlap at once. Each row keeps its width."""
    dice = renumbering_die(table)
    if dice is None:
        raise Refused("Only a table with one die and no added level can be renumbered.")
    rows: list[Row] = []
    for row in table.rows:
        low = rows[-1].high + 1 if rows else 1
        rows.append(replace(row, low=low, high=low + row.high - row.low))
    return replace(table, dice=dice, rows=tuple(rows))


def _with(table: Table, place: int, *rows: Row) -> Table:
    return replace(table, rows=(*table.rows[:place], *rows, *table.rows[place + 1 :]))


def _quoted(text: str) -> str:
    return f"“{clipped(text, 30)}”"


def _split(table: Table, gap: Problem) -> Iterator[Repair]:
    """The missing row has run into its neighbour: "Ladder 45-51 A horse"."""
    written = rf"0*{gap.low}" + (rf" ?[-–—] ?0*{gap.high}" if gap.high > gap.low else "")
    for place in gap.rows[:1]:
        row = table.rows[place]
        found = re.fullmatch(rf"(\S.*?) {written}[.:)]? (\S.*)", row.text)
        if found and not found[2][0].islower() and len(table.rows) < MOST_ROWS:
            halves = replace(row, text=found[1]), Row(gap.low, gap.high, found[2])
            yield Repair(f"Make {_quoted(found[2])} a row of its own", _with(table, place, *halves))


def _refit(table: Table, problem: Problem) -> Iterator[Repair]:
    dice = die_for(min(row.low for row in table.rows), table.top)
    if dice and not table.adds_level:
        inside = dice.lowest <= problem.low and problem.high <= dice.highest
        outside = problem.high < dice.lowest or problem.low > dice.highest
        if inside if problem.kind == "unreachable" else outside:
            yield Repair(f"Roll {dice} instead", replace(table, dice=dice))


def _zero(table: Table, problem: Problem) -> Iterator[Repair]:
    """A d10's highest face is marked 0."""
    if problem.low == problem.high == 0 and (str(table.dice), table.top) == ("1d10", 9):
        [place] = problem.rows
        yield Repair(
            "Read 0 as 10", _with(table, place, replace(table.rows[place], low=10, high=10))
        )


def _add_level(table: Table, problem: Problem) -> Iterator[Repair]:
    if problem.low > table.dice.highest:
        yield Repair("Add the location's level to the roll", replace(table, adds_level=True))


def _stretch(table: Table, gap: Problem) -> Iterator[Repair]:
    for place in gap.rows:
        row = table.rows[place]
        wider = replace(row, low=min(row.low, gap.low), high=max(row.high, gap.high))
        yield Repair(
            f"Give {span(gap.low, gap.high)} to {_quoted(row.text)}", _with(table, place, wider)
        )


def _trim(table: Table, overlap: Problem) -> Iterator[Repair]:
    first, second = overlap.rows
    early, late = table.rows[first], table.rows[second]
    if late.high > overlap.high:
        later = replace(late, low=overlap.high + 1)
        yield Repair(f"Start {_quoted(late.text)} at {later.low}", _with(table, second, later))
    if early.low < overlap.low and early.high == overlap.high:
        sooner = replace(early, high=overlap.low - 1)
        yield Repair(f"End {_quoted(early.text)} at {sooner.high}", _with(table, first, sooner))
