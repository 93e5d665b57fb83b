"""From the readings of a file's grids to its tables: which are ticked, their names and links."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pickings.limits import LONGEST_NAME
from pickings.tables.importers.assembling import UNTITLED, Reading
from pickings.tables.importers.audit import audit
from pickings.tables.importers.grid import MOST_TABLES, Grid, check_tables
from pickings.tables.importers.looks import judged
from pickings.tables.importers.remarks import quoted
from pickings.tables.links import link_key
from pickings.tables.problems import Problem
from pickings.tables.table import Row, Table
from pickings.tables.text import clipped, one_line, unused_name

# A row that only names another table, in a generator's brackets or in words.
_REFERENCE = re.compile(
    r"[\[{#@]{1,3}(?:table:)?(?:[^\[\]{}]*[/#])??([^\[\]{}#/]+)[\]}#]{0,2}|"
    r"roll (?:once )?on (?:the )?(.+?)(?: table)?(?: below| above)?\.?",
    re.IGNORECASE,
)

Key = tuple[int, int]  # the place of a grid, and of a table among that grid's


@dataclass(frozen=True)
class Found:
    key: Key
    table: Table
    likely: bool  # to be a roll table
    ticked: bool

    def remarked(self, *more: Problem) -> "Found":
        return replace(self, table=replace(self.table, remarks=self.table.remarks + more))


def find_tables(
    readings: Sequence[Reading], name: str, ticks: Mapping[Key, bool], proposed: Sequence[Reading]
) -> list[Found]:
    """Every table, ticked or not. One that has no title is called `name`.

    What is likely goes by the `proposed` readings, so that changing one ticks no other.
    """
    found = []
    for place, (reading, (likely, doubt)) in enumerate(
        zip(readings, judged(proposed), strict=True)
    ):
        for n, table in enumerate(reading.tables):
            each = Found((place, n), table, likely, ticks.get((place, n), likely))
            doubted = doubt and each.key not in ticks
            found.append(each.remarked(Problem("guess", doubt)) if doubted else each)
    check_tables(sum(each.ticked for each in found), MOST_TABLES)
    found = _linked(readings, _named(found, name))
    found = [each.remarked(*audit(each.table, readings[each.key[0]])) for each in found]
    return _accounted(readings, found, ticks)


def _named(found: list[Found], name: str) -> list[Found]:
    """No two have the same name, since rows name the tables that they roll on."""
    untitled = clipped(one_line(name), LONGEST_NAME) or "Imported table"
    taken: set[str] = set()
    named = {}
    for each in sorted(found, key=lambda each: not each.ticked):
        own = unused_name(untitled if each.table.name == UNTITLED else each.table.name, taken)
        taken.add(own)
        named[each.key] = replace(each, table=replace(each.table, id=own, name=own))
    return [named[each.key] for each in found]


def _linked(readings: Sequence[Reading], found: list[Found]) -> list[Found]:
    """A link may give a table's anchor, or its name in another spelling."""
    anchors = {link_key(readings[e.key[0]].grid.anchor): e.table.name for e in reversed(found)}
    names = {link_key(each.table.name): each.table.name for each in reversed(found)} | anchors
    exact = {each.table.name for each in found}

    def led(row: Row, own: str) -> Row:
        written = None if row.table else _REFERENCE.fullmatch(row.text[:200])
        link = (written[1] or written[2]) if written else row.table
        name = names.get(link_key(link)) if link and row.table not in exact else None
        if not name or (written and name == own):
            return row
        # A row that is only a link takes the table's name.
        only_link = written[1] if written else row.text == row.table
        return replace(row, table=name, text=name if only_link else row.text)

    def linked(table: Table) -> Table:
        return replace(table, rows=tuple(led(row, table.name) for row in table.rows))

    return [replace(each, table=linked(each.table)) for each in found] if found[1:] else found


def _accounted(
    readings: Sequence[Reading], found: list[Found], ticks: Mapping[Key, bool]
) -> list[Found]:
    """Whatever the reader left out, beyond a few sentences, is a remark on the first table."""
    settled = {each.key[0] for each in found if each.ticked or each.key in ticks}
    left = [r for n, r in enumerate(readings) if n not in settled and not _is_passing(r.grid)]
    first = next((place for place, each in enumerate(found) if each.ticked), None)
    if left and first is not None:
        what = ", ".join(quoted(each.grid.title or each.grid.lines[0].text) for each in left[:5])
        more = f" and {len(left) - 5:,} more" if left[5:] else ""
        said = f"What does not look like a roll table was left out: {what}{more}."
        found[first] = found[first].remarked(Problem("skipped", said))
    return found


def _is_passing(grid: Grid) -> bool:
    texts = [line.text for line in grid.lines[:4]]
    sentences = len(texts) == 1 or (len(texts) < 4 and all(text[-1] in ".!?:" for text in texts))
    return grid.shape == "prose" and sentences and not (grid.aside or texts[0][0].isdecimal())
