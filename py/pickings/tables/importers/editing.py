"""A file's tables as they stand after the GM's edits in the preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pickings.tables.choices import Choices
from pickings.tables.edits import Edit
from pickings.tables.importers import read_file
from pickings.tables.importers.assembling import Reading
from pickings.tables.importers.finding import Found, find_tables
from pickings.tables.importers.reading import read_grid
from pickings.tables.table import Table


@dataclass(frozen=True)
class Edited:
    readings: list[Reading]
    choices: dict[int, Choices]
    found: list[Found]  # a table's id is still the name by which rows roll on it
    first: int  # the place of the first grid that looked like a roll table

    @property
    def ticked(self) -> list[Table]:
        return [each.table for each in self.found if each.ticked]


class Import:
    def __init__(self, data: bytes | str, name: str) -> None:
        self._name = name
        self._proposed = read_file(data)
        found = find_tables(self._proposed, name, {}, self._proposed)
        self._first = next((each.key[0] for each in found if each.likely), 0)
        self._reread: dict[int, tuple[Choices, Reading]] = {}
        self._latest: tuple[Sequence[Edit], Edited] | None = None

    def edited(self, edits: Sequence[Edit]) -> Edited:
        if not self._latest or self._latest[0] != edits:
            self._latest = edits, self._replayed(edits)
        return self._latest[1]

    def _replayed(self, edits: Sequence[Edit]) -> Edited:
        choices = {edit.grid: edit.choices for edit in edits if edit.choices}
        readings = [self._reading(n, choices.get(n)) for n in range(len(self._proposed))]
        # Whoever takes the trouble to change a reading wants its tables.
        ticks = {
            (n, k): True for n in choices for r in readings[n : n + 1] for k in range(len(r.tables))
        }
        ticks |= {(edit.grid, edit.table): edit.ticked for edit in edits if edit.ticked is not None}
        found = {
            each.key: each for each in find_tables(readings, self._name, ticks, self._proposed)
        }
        for edit in edits:
            change, each = edit.description or edit.mend, found.get((edit.grid, edit.table))
            if change and each and (table := change.applied(each.table)):
                inferred = table.inferred and table.dice == each.table.dice
                found[each.key] = replace(each, table=replace(table, inferred=inferred))
        return Edited(readings, choices, list(found.values()), self._first)

    def _reading(self, place: int, choices: Choices | None) -> Reading:
        if choices is None:
            return self._proposed[place]
        if place not in self._reread or self._reread[place][0] != choices:
            self._reread[place] = choices, read_grid(self._proposed[place].grid, choices)
        return self._reread[place][1]
