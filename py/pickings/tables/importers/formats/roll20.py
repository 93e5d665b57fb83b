"""The chat commands that Roll20's TableExport writes."""

import re

from pickings.tables.importers.formats.texts import Text
from pickings.tables.importers.grid import Grid, Line, Link, check_rows, check_tables
from pickings.tables.text import one_line

COMMAND = re.compile(r"^ {0,8}!import-table(?:-item)? ", re.MULTILINE | re.IGNORECASE)
# The export writes what the chat would act on in a code of its own.
_CODE = re.compile(r"<%%(\d{2,3}|-)%%>|\[TABLEEXPORT:ESCAPE\]")
_TABLE_ROLL = re.compile(r"\[\[ ?(?:\[\[|\()?([\dd+]{0,9})(?:\]\]|\))?t\[([^\[\]]{1,200})\] ?\]\]")


def read(texts: list[Text]) -> list[Grid]:
    tables: dict[str, list[Line]] = {}
    for number, written, _ in texts:
        text = one_line(written)
        command, *parts = text.split(" --")
        if not parts or not COMMAND.match(text):
            continue
        name, label, weight, *_ = *(one_line(_CODE.sub(_decoded, p)) for p in parts), "", ""
        if command.lower().endswith("-item"):
            links = tuple(
                Link(found[2], found[2], found[1]) for found in _TABLE_ROLL.finditer(label)
            )
            # As the script has it, a weight that is missing or 0 is 1.
            cells = _TABLE_ROLL.sub(r"\2", label), weight if weight.strip("0") else "1"
            tables.setdefault(name, []).append(Line(number, cells, links=links))
            check_tables(len(tables))
            check_rows(len(tables[name]))
    return [
        Grid(tuple(lines), title=name, roles=("name", "chance")) for name, lines in tables.items()
    ]


def _decoded(code: re.Match[str]) -> str:
    return " --" if not code[1] else "--" if code[1] == "-" else chr(int(code[1]))
