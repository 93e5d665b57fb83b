"""Writing a table in forms that other tools take, and that `read` gives back unchanged."""

import csv
import io
import json
import re

from pickings.tables.cells import inert
from pickings.tables.inert import for_foundry, for_foundry_name
from pickings.tables.problems import span
from pickings.tables.table import Row, Table
from pickings.tables.text import figure

_HEADINGS = ("Name", "Notes", "Quantity", "Value", "Weight (lb)", "Tech level", "Roll on")
_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~^!]|^[-+=]")


def _cells(row: Row) -> tuple[str, ...]:
    amounts = figure(row.value), figure(row.weight), figure(row.tech_level)
    return row.text, row.notes, str(row.quantity or ""), *amounts, row.table


def _die(written: str) -> str:
    """A bare 1d66 would be taken for two dice that are read as digits."""
    return re.sub(r"^1d([3468])\1{1,2}(?=$| \+ [a-z])", r"\g<0>+0", written)


def as_csv(table: Table) -> str:
    """A range takes two columns, since a spreadsheet would turn "1-5" into a date."""
    out = io.StringIO()
    out.write("\ufeff")  # without the mark, Excel does not read UTF-8
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    about = {"Table:": table.name, "Dice:": _die(table.rolled_with), "Notes:": table.notes}
    writer.writerows((label, inert(text)) for label, text in about.items() if text)
    writer.writerow(("Low", "High", *_HEADINGS))
    writer.writerows((row.low, row.high, *map(inert, _cells(row))) for row in table.rows)
    return out.getvalue()


def as_markdown(table: Table) -> str:
    grid = [_cells(row) for row in table.rows]
    used = [n for n in range(len(_HEADINGS)) if n == 0 or any(cells[n] for cells in grid)]
    # A quantity column, even an empty one, says that dice in a name are part of the name.
    if any(
        re.search(r"^(?:[(\d]|d[\d%]|[-–—]+$)|\[\[|`|###|\{[@{]|\[[@a-z]|d[\d%]", row.text, re.I)
        for row in table.rows
    ):
        used = sorted({*used, _HEADINGS.index("Quantity")})
    lines = [[_die(table.rolled_with), *(_HEADINGS[n] for n in used)], ["---"] * (len(used) + 1)]
    for row, cells in zip(table.rows, grid, strict=True):
        lines.append([span(row.low, row.high), *(_escaped(cells[n]) for n in used)])
    pipes = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    blocks = f"# {_escaped(table.name)}", *map(_escaped, table.notes.splitlines()), pipes
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("\n", "<br>")


def as_foundry(table: Table) -> str:
    """One file for versions 9 to 13: 13 reads `name` and `description`, the others `text`."""
    document = {
        "name": table.name,
        "description": for_foundry(table.notes),
        "formula": _die(str(table.dice)),
        "replacement": True,
        "displayRoll": True,
        "flags": {"pickings": {"adds_level": table.adds_level}},
        "results": [_result(row) for row in table.rows],
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _result(row: Row) -> dict[str, object]:
    dice = f"[[{row.quantity}]] ".replace("×", "*") if row.quantity else ""
    whole = dice + for_foundry(f"{row.text}\n{row.notes}".strip())
    _, _, *details = _cells(row)
    keys = "quantity", "value", "weight", "tech_level", "table"
    return {
        "name": for_foundry_name(row.text),
        "text": whole,
        # Version 13 rolls dice only here.
        "description": whole if dice else for_foundry(row.notes),
        "range": [row.low, row.high],
        "weight": row.high - row.low + 1,
        "flags": {"pickings": {key: cell for key, cell in zip(keys, details, strict=True) if cell}},
    }
