"""Rolling on tables, and following the rows that roll on other tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from pickings.dice import Dice, Formula, Roll
from pickings.errors import Refused
from pickings.tables.table import Row, Table

# Overlapping rows and rows that roll on other tables multiply. One roll stops here.
MOST_RESULTS = 100

Find = Callable[[str], Table | None]


@dataclass(frozen=True)
class Result:
    row: Row
    quantity: int


@dataclass(frozen=True)
class Drawn:
    """There is more than one result where rows overlap, or a row rolls several times elsewhere."""

    results: tuple[Result, ...]
    rolls: tuple[Roll, ...]


@dataclass
class _Tally:
    """One wanted roll, on its way to being `Drawn`."""

    table: Table
    level: int
    results: list[Result] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    count: int = 1

    def grow(self, more: int) -> None:
        self.count += more
        if self.count > MOST_RESULTS:
            raise Refused(
                f"One roll on “{self.table.name}” led to more than {MOST_RESULTS} results. "
                "Check its overlaps, and the rows that roll on other tables."
            )


# The tables gone through so far, ending with the one to roll on.
_Path = tuple[Table, ...]


def draw(wanted: Sequence[tuple[Table, int]], dice: Dice, find: Find) -> tuple[Drawn, ...]:
    """Roll once on each table, at the location's level given with it."""
    tallies = [_Tally(table, level) for table, level in wanted]
    due: list[tuple[_Tally, _Path]] = [(tally, (tally.table,)) for tally in tallies]
    while due:
        hits = _roll_rows(due, dice)
        quantities = _totals(
            [(tally, row.quantity or Formula(bonus=1), _counting(row)) for tally, _, row in hits],
            dice,
        )
        due = []
        for (tally, path, row), rolled in zip(hits, quantities, strict=True):
            quantity = max(rolled, 1)
            if row.table:
                tally.grow(quantity - 1)
                due += [(tally, _follow(path, row, find))] * quantity
            else:
                tally.results.append(Result(row, quantity))
    return tuple(Drawn(tuple(tally.results), tuple(tally.rolls)) for tally in tallies)


def _counting(row: Row) -> str:
    return f"the number of rolls for {row.name}" if row.table else f"the quantity of {row.name}"


def _roll_rows(due: list[tuple[_Tally, _Path]], dice: Dice) -> list[tuple[_Tally, _Path, Row]]:
    for _, path in due:
        if not path[-1].rows:
            raise Refused(f"The table “{path[-1].name}” is empty. Add rows to it, or use another.")
    totals = _totals([(tally, path[-1].dice, path[-1].name) for tally, path in due], dice)
    hits = []
    for (tally, path), total in zip(due, totals, strict=True):
        table = path[-1]
        result = total + tally.level if table.adds_level else total
        rows = table.rows_at(result)
        if not rows:
            raise Refused(
                f"The table “{table.name}” has no row for {result}. Fill the gap, or roll again."
            )
        tally.grow(len(rows) - 1)
        hits += [(tally, path, row) for row in rows]
    return hits


def _totals(wanted: list[tuple[_Tally, Formula, str]], dice: Dice) -> list[int]:
    """Roll every formula in one throw, and give each tally its own rolls."""
    asks = [ask for _, formula, purpose in wanted for ask in formula.asks(purpose)]
    thrown = iter(dice.roll(*asks) if asks else ())
    totals = []
    for tally, formula, _ in wanted:
        rolls = list(islice(thrown, len(formula.dice)))
        tally.rolls += rolls
        totals.append(formula.total(rolls))
    return totals


def _follow(path: _Path, row: Row, find: Find) -> _Path:
    other = find(row.table)
    if other is None:
        raise Refused(
            f"In “{path[-1].name}”, the row “{row.name}” rolls on a table that is not in the "
            "library. Edit the row, or bring that table back."
        )
    if any(table.id == other.id for table in path):
        loop = " → ".join(f"“{table.name}”" for table in (*path, other))
        raise Refused(f"These tables roll on each other in a loop: {loop}. Edit “{row.name}”.")
    return (*path, other)
