"""The last word on a reading, whichever way it was reached.

`unread` finds what a file holds and its grids do not. `audit` looks only at a finished table, for
what a misreading leaves behind. Neither changes the table, and an ordinary one passes both.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pickings.tables.choices import ROLLS
from pickings.tables.importers import notation
from pickings.tables.importers.assembling import Reading
from pickings.tables.importers.grid import Grid, Line
from pickings.tables.importers.ranges import DASH, ROLL, chained, parse_spans
from pickings.tables.importers.remarks import quoted
from pickings.tables.links import link_key
from pickings.tables.problems import Problem
from pickings.tables.table import Table

SAMPLE = 200
Doubt = tuple[str, str]  # a message, and the text that its "{}" stands for
# Unlike a name: it starts with a sign, or is a path, or has a bar or "=" within a word.
CODE = re.compile(r"^#?[!@%:~=&>]|^[^\s/]+/[^\s/]+/\S+$|[^\s\d][|=][^\s\d]")
_WORD = re.compile(r"[^\W\d_]{3,}")
_LEAD = re.compile(r"(\d{1,4})(?![\dd])(?:[-–\d.:) ]*([A-Z]))?")
_INNER_RANGE = re.compile(rf"(?<![\w.]){ROLL}(?=[.:)]? [^\W\d])")
# A label, a rule, an address, a heading in capitals, or a numbered line.
_NO_ROW = re.compile(rf":$|^\W+$|^https?:|^[A-Z][A-Z ]{{4,}}$|^{ROLL}[.:)] ")
_FIGURES = r"^(?:\d?d\d|[\W\d_])*+$"
_PLACEHOLDER = r"\{\{.*\}\}|\[@.*\]|\[[a-z](?:\w*[./_][\w./]+|[a-z]{2,})\]|#\w+#|\{[a-zA-Z].*\}"
_MARKUP = r"</?[a-z]+[ />]|&#?\w+;|\[\[|\*\*|\\\w|@\w+\[|^\||\|$|\]\("
_DAMAGE = r"Ã.|â€|\ufffd|^[\"^]+$|^#[A-Z]"  # a wrong encoding, a ditto mark, "#DIV/0!"
# A pattern, the share of the names that it must be found in, and what is then said.
_TRACES = (
    (_FIGURES, 0.5, "Most names are only figures or signs, like {}. Check the columns."),
    (_PLACEHOLDER, 0, "Placeholders stay in the names, and are not rolled: {}."),
    (_MARKUP, 0, "Some markup was not understood, and stays in the names: {}."),
    (_DAMAGE, 0, "{} does not look like a name."),
    (r"\w[:;=^]\w|\||[,;]$|^[\[{(].*,", 0.7, "The names may hold several columns, like {}."),
    (r"^[^:,]+: (?:[^,.]{1,25}, ){2,}[^,.]+$", 0.7, "Each row may be a list of its own, like {}."),
    (r"^\D.*[^\W\d]\W* [x×(]?\d[-–\d.,]*[%)]?$", 0.8, "The figure after {} may be a column."),
)


def unread(passages: Iterable[tuple[int, str]], grids: Sequence[Grid]) -> list[Grid]:
    """A grid of the numbered passages whose words are mostly in no other, if there are any."""
    kept = [text for g in grids for text in (g.title, g.group, g.anchor, g.notes, g.dice)]
    kept += [cell for grid in grids for line in grid.lines for cell in line.cells]
    seen = set(_WORD.findall(" ".join(kept)))
    lines = []
    for number, text in passages:
        words = _WORD.findall(text)
        if not seen.issuperset(words) and 2 * len(seen.intersection(words)) < len(set(words)):
            lines.append(Line(number, (" ".join(text.split()),)))
    unit = grids[0].unit if grids else "Line"
    return [Grid(tuple(lines), "prose", roles=("name",), unit=unit, aside=True)] if lines else []


def audit(table: Table, reading: Reading) -> Iterator[Problem]:
    rolled = bool(reading.columns(*ROLLS, "chance"))
    # Names are taken at their word where they are marked as our own exports mark them.
    if (rolled and "Name" in reading.headings) or "quantity" in reading.grid.roles:
        return
    names = list(dict.fromkeys(row.text[:300] for row in table.rows[:SAMPLE] if not row.table))
    if not names:
        return
    above = [line for line, _ in reading.lines("about")]
    if above[3:] and not any(line.apart for line in above[-3:]):
        yield Problem("guess", f"The {len(above):,} lines above the rows were kept as notes.")
    if not names[1:] and len({row.notes for row in table.rows[:SAMPLE]}) > 2:
        yield Problem("guess", f"Every row is called {quoted(names[0])}. Check the columns.")
    header = above[-1].text if above else ""
    for message, text in (*_traces(names, header), *_rolls_in_names(table, names, rolled)):
        yield Problem("guess", message.format(quoted(text)))
    for message, text in _unlike_rows(names, table.name) if names[2:] and not rolled else ():
        places = (n for n, line in enumerate(reading.grid.lines) if text in line.cells)
        yield Problem("guess", message.format(quoted(text)), line=next(places, None))


def _traces(names: list[str], header: str) -> Iterator[Doubt]:
    # "Potion 1" and "Potion 2" are plainly names.
    if len({name.rstrip("0123456789") for name in names}) == 1 and _WORD.search(names[0]):
        return
    for pattern, share, message in _TRACES:
        found = list(filter(re.compile(pattern).search, names))
        if len(found) > share * len(names) and (not share or found[1:]):
            yield message, found[0]
    words = len(header.split()) - 1
    if words > 1 and names[3:] and all(n.istitle() and len(n.split()) == words for n in names):
        yield "Each row has a word under each of {}, so they may be columns.", header


def _rolls_in_names(table: Table, names: list[str], rolled: bool) -> Iterator[Doubt]:
    leads = [m for name in names if (m := _LEAD.match(name)) and not notation.is_figure(name)]
    rises = sum(int(one[1]) < int(two[1]) for one, two in pairwise(leads))
    if len(leads) >= max(3, 0.6 * len(names)):
        # "3 bears" and "1 wolf" are counts, unless they rise from where a die starts.
        counted = rises == len(leads) - 1 and int(leads[0][1]) <= 3
        if counted or (not rolled and 3 * rises > 2 * len(leads) and all(m[2] for m in leads)):
            yield "The names start with numbers that may be rolls, like {}.", leads[0].string
        elif not rolled and len(leads) == len(names) > 4:
            yield "The number before each name was kept, as in {}. It may be its chance.", names[0]
    for row in (*table.rows[:SAMPLE], table.rows[-1]):
        text = row.text[:300]
        spans = [span for roll in _INNER_RANGE.findall(text) for span in parse_spans(roll)]
        listed = chained(spans) == 1 and spans[0].start == 1 and any(s.wide for s in spans)
        next_row = rf" 0?{row.high + 1}(?:{DASH}\d+)?[.:)]? [A-Z]"
        if listed or (spans and row.high == table.top and re.search(next_row, text)):
            yield "{} holds other rolls, which stay in its name.", text
            return


def _unlike_rows(names: list[str], title: str) -> Iterator[Doubt]:
    """Where no roll marks the rows, a line that differs from most may be something else."""
    figures = list(filter(notation.is_figure, names))
    odd = figures if figures[1:] or names[0] in figures else []
    odd = odd or [name for name in names if _NO_ROW.search(name) or CODE.search(name)]
    if 0 < 2 * len(odd) <= len(names):
        yield "{} is unlike the other rows, and may not be one.", odd[0]
        return
    sizes = [len(name.split()) for name in names]
    terse = sizes[0] == 1 and names[3:] and min(sizes[1:]) > 1 and sum(sizes) > 2.5 * len(sizes)
    if terse or link_key(names[0]) == link_key(title.partition(".")[0]):
        yield "{} is unlike the other rows, and may be their title.", names[0]
    for period in range(2, min(4, len(names) // 2) + 1):
        if 2 * max(sizes[::period]) <= min(sizes[1::period]) and min(sizes[1::period]) > 3:
            yield "Short and long rows take turns, so {} may be a note.", names[1]
            return
