"""Writing a table in forms that other tools take, and that `read` gives back unchanged."""

import csv
import html
import io
import json
import re

from pickings.tables.cells import inert
from pickings.tables.problems import span
from pickings.tables.table import Row, Table
from pickings.tables.text import figure

_HEADINGS = ("Name", "Notes", "Quantity", "Value", "Weight (lb)", "Tech level", "Roll on")
_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~^!]|^[-+=]")


def _cells(row: Row) -> tuple[str, ...]:
    amounts = figure(row.value), figure(row.weight), figure(row.tech_level)
    return row.text, row.notes, str(row.quantity or ""), *amounts, row.table


def as_csv(table: Table) -> str:
    """A range takes two columns, since a spreadsheet would turn "1-5" into a date."""
    out = io.StringIO()
    out.write("\ufeff")  # without the mark, Excel does not read UTF-8
    # Quoted throughout, or a spreadsheet that splits at semicolons could find a formula in a name.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    about = {"Table:": table.name, "Dice:": table.rolled_with, "Notes:": table.notes}
    writer.writerows((label, inert(text)) for label, text in about.items() if text)
    writer.writerow(("Low", "High", *_HEADINGS))
    writer.writerows((row.low, row.high, *map(inert, _cells(row))) for row in table.rows)
    return out.getvalue()


def as_markdown(table: Table) -> str:
    grid = [_cells(row) for row in table.rows]
    used = [n for n in range(len(_HEADINGS)) if n == 0 or any(cells[n] for cells in grid)]
    # A quantity column, even an empty one, says that dice in a name are part of the name.
    if any(re.search(r"^\(?\d*d[\d%]|\[\[|`", row.text, re.IGNORECASE) for row in table.rows):
        used = sorted({*used, _HEADINGS.index("Quantity")})
    lines = [[table.rolled_with, *(_HEADINGS[n] for n in used)], ["---"] * (len(used) + 1)]
    for row, cells in zip(table.rows, grid, strict=True):
        lines.append([span(row.low, row.high), *(_escaped(cells[n]) for n in used)])
    pipes = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    blocks = f"# {_escaped(table.name)}", *map(_escaped, table.notes.splitlines()), pipes
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("\n", "<br>")


def as_foundry(table: Table) -> str:
    """One file for versions 9 to 13: the older ones read `text`, and 13 reads `name`."""
    document = {
        "name": table.name,
        "description": _html(table.notes),
        "formula": str(table.dice),
        "replacement": True,
        "displayRoll": True,
        "flags": {"pickings": {"adds_level": table.adds_level}},
        "results": [_result(row) for row in table.rows],
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _result(row: Row) -> dict[str, object]:
    label = (f"[[{row.quantity}]] ".replace("×", "*") if row.quantity else "") + _html(row.text)
    _, _, *details = _cells(row)
    keys = "quantity", "value", "weight", "tech_level", "table"
    return {
        "name": label,
        "text": label,
        "description": _html(row.notes),
        "range": [row.low, row.high],
        "weight": row.high - row.low + 1,
        "flags": {"pickings": {key: cell for key, cell in zip(keys, details, strict=True) if cell}},
    }


def _html(text: str) -> str:
    # Version 13 shows a name as it stands, so "Salt & pepper" is better left alone.
    live = "<" in text or html.unescape(text) != text
    return (html.escape(text, quote=False) if live else text).replace("\n", "<br>")
