"""What a GM can change about a table, in the library or before it is imported."""

from dataclasses import dataclass, replace
from typing import Literal

from pickings.dice import Formula
from pickings.tables.choices import Choices
from pickings.tables.links import missing_links
from pickings.tables.problems import Flaw
from pickings.tables.repairs import renumbered, renumbering_die, repairs
from pickings.tables.table import Table


@dataclass(frozen=True)
class Mend:
    """One of the repairs for a problem. It names the problem, so it can never mend another."""

    problem: Literal[Flaw, "all"]
    low: int = 0
    high: int = 0
    way: int = 0

    def applied(self, table: Table) -> Table | None:
        """None if the table no longer has that problem."""
        if self.problem == "all":
            return renumbered(table) if renumbering_die(table) else None
        for problem in (*table.problems, *missing_links(table, lambda _: False)):
            if (problem.kind, problem.low, problem.high) == (self.problem, self.low, self.high):
                ways = repairs(table, problem)
                return ways[self.way].table if 0 <= self.way < len(ways) else None
        return None


@dataclass(frozen=True)
class Description:
    """Whatever is None stays as it is."""

    name: str | None = None
    dice: Formula | None = None
    adds_level: bool | None = None

    def applied(self, table: Table) -> Table:
        if self.dice:
            remarks = tuple(remark for remark in table.remarks if remark.kind != "die")
            table = replace(table, dice=self.dice, inferred=False, remarks=remarks)
        adds_level = table.adds_level if self.adds_level is None else self.adds_level
        return replace(table, name=self.name or table.name, adds_level=adds_level)


@dataclass(frozen=True)
class Edit:
    """One step in an import's preview. Just one of the four changes is given."""

    grid: int
    table: int = 0  # among that grid's
    ticked: bool | None = None
    choices: Choices | None = None
    description: Description | None = None
    mend: Mend | None = None
