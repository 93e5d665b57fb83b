"""Rows from a spreadsheet, read by their headings."""

import csv
import re

from pickings.errors import Invalid
from pickings.factions.crews import notation
from pickings.factions.crews.abilities import key_of
from pickings.factions.crews.model import STATISTICS
from pickings.factions.rosters import lines, profiles
from pickings.factions.rosters.sketch import Sketch
from pickings.tables.text import one_line, paragraphs

MOST_TITLE_LINES = 8

_HEADINGS = profiles.FIGURE_NAMES | {
    word: column
    for column, words in {
        "name": "name model models modelname unit character",
        "rank": "class rank role",
        "special": "special stats statistics",
        "rating": "rating cost caps points pts",
        "harm_limit": "harmlimit",
        "count": "number count qty quantity",
        "perks": "perk perks",
        "weapons": "weapon weapons weaponset weapon1 weapon2 weapon3 equipment",
        "profile": "type weapontype test traits effect effects criticaleffect criticaleffects",
        "range": "range",
        "notes": "note notes",
    }.items()
    for word in words.split()
}
_NUMBERS = {*profiles.FIGURE_NAMES.values(), "rating", "harm_limit", "count"}


def read(text: list[str]) -> tuple[str, list[Sketch]] | None:
    """Any title above the headings, and the models. None if there are no headings."""
    filled = [number for number, line in enumerate(text) if key_of(line)]
    for top in filled[:MOST_TITLE_LINES]:
        for delimiter in "\t;,|":
            headings = _rows(text[top : top + 1], delimiter)[0][1]
            columns = [_HEADINGS.get(key_of(re.sub(r"\(.*", "", cell)), "") for cell in headings]
            named = set(filter(None, columns))
            if len(named) > 1 and ("name" in named or named >= set(STATISTICS)):
                titles = (text[n].strip(' "\t,;|#') for n in filled if n < top)
                title = next((t for t in titles if not t.startswith("sep=")), "")
                rows = [(top + 1 + n, row) for n, row in _rows(text[top + 1 :], delimiter)]
                return one_line(title), _sketches(headings, columns, rows)
    return None


def _rows(text: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader((line + "\n" for line in text), delimiter=delimiter, skipinitialspace=True)
    return [(reader.line_num, row) for row in reader]


def _sketches(
    headings: list[str], columns: list[str], rows: list[tuple[int, list[str]]]
) -> list[Sketch]:
    if "name" not in columns:
        spare = [place for place, column in enumerate(columns) if column in ("", "profile")]
        if not spare:
            raise Invalid("These headings have no column for the name. Add one called Name.")
        columns[spare[0]] = "name"
    sketches: list[Sketch] = []
    for number, row in rows:
        cells = [one_line(cell) for cell in row]
        name = "".join(cells[columns.index("name") :][:1])
        if not key_of("".join(cells)) or row == headings or lines.TOTAL.match(name):
            continue
        sketch = Sketch(number)
        try:
            if any(cells[len(columns) :]):
                raise Invalid("It has more cells than there are headings. Put lists in quotes.")
            for heading, column, cell in _cells(headings, columns, row):
                if not notation.is_blank(cell) or (column == "name" and cell.strip()):
                    _fill(sketch, one_line(heading), column, cell.strip())
        except Invalid as error:
            raise Invalid(f"Line {number}: {error}") from error
        if sketches and sketch == Sketch(number, weapons=sketch.weapons):  # a second weapon's row
            sketches[-1].weapons += sketch.weapons
        else:
            sketches.append(sketch)
    return sketches


def _cells(headings: list[str], columns: list[str], row: list[str]) -> list[tuple[str, str, str]]:
    """Each with its heading and column. Those that give a weapon's profile are joined to it."""
    found: list[tuple[str, str, str]] = []
    for heading, column, cell in zip(headings, columns, row, strict=False):
        if column not in ("profile", "range") or not found or found[-1][1] != "weapons":
            found.append((heading, column, cell))
        elif not notation.is_blank(cell):
            title, _, weapon = found.pop()
            more = f" {cell.strip()}″" if cell.strip().isdecimal() else f", {cell}"
            found.append((title, "weapons", weapon + more))
    return found


def _fill(sketch: Sketch, heading: str, column: str, cell: str) -> None:
    if column in _NUMBERS:
        number = re.fullmatch(
            r"(?i)'?([+-]?\d{1,9})([.,]0+)?( ?(caps|pts|points))?", one_line(cell)
        )
        if not number:
            raise Invalid(f"{heading} must be a whole number, not “{cell[:40]}”.")
        if column == "count":
            sketch.count = int(number[1])
        else:
            sketch.figures[column] = int(number[1])
    elif column == "name" and not sketch.name:
        sketch.call(one_line(cell))
    elif (column == "rank" or key_of(heading) == "type") and profiles.rank_in([cell]):
        sketch.rank = profiles.rank_in([cell])
    elif column == "special":
        sketch.figures |= lines.labelled(cell)[0] or lines.in_order([lines.numbers_in(cell)])
    elif column == "perks":
        sketch.add_perks(cell)
    elif column == "weapons":
        sketch.weapons += lines.weapons_in(cell)
    elif column == "notes":
        sketch.notes.append(paragraphs(cell))
    else:
        sketch.odd.append(f"{heading}: {one_line(cell)}".lstrip(": "))
