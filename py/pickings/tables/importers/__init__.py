"""The readers behind `tables.read`. Nothing else imports them: the page loads them on first use.

Each form's reader gives `Draft`s, which hold what the file says. `finish` makes tables of them.
"""

from dataclasses import replace

from pickings.errors import Invalid
from pickings.plain_text import decoded
from pickings.tables.importers import delimited, foundry, markdown, roll20, webpage
from pickings.tables.importers.draft import Draft, check_count, numbered_lines
from pickings.tables.importers.finish import finish
from pickings.tables.links import missing_links
from pickings.tables.table import LARGEST_FILE, Table

_NOT_TEXT = (
    "This file is not plain text. From a workbook, PDF or document, copy the table and paste it, "
    "or save it as CSV in UTF-8."
)


def read_tables(data: bytes | str, name: str) -> list[Table]:
    drafts = [draft for draft in _drafts(_text(data)) if draft.entries]
    if not drafts:
        raise Invalid(
            "No table was found. Put each row on a line of its own, like “1-3 Rope”, "
            "or give a list of two or more things."
        )
    check_count(len(drafts))
    tables = [
        finish(draft, f"{name} {number}" if len(drafts) > 1 else name)
        for number, draft in enumerate(drafts, 1)
    ]
    names = {table.name for table in tables}
    return [replace(t, remarks=t.remarks + missing_links(t, names.__contains__)) for t in tables]


def _text(data: bytes | str) -> str:
    if not isinstance(data, bytes | bytearray | str):
        raise Invalid("Give the table as text, or as the bytes of a file.")
    if len(data) > LARGEST_FILE:
        raise Invalid(f"A file can be at most {LARGEST_FILE // 1024**2} MB. Split it up.")
    text = decoded(data)
    if text is None:
        raise Invalid(_NOT_TEXT)
    return text


def _drafts(text: str) -> list[Draft]:
    if foundry.START.match(unwrapped := foundry.unwrapped(text)):
        return foundry.read(unwrapped)
    if webpage.START.match(text):
        return webpage.read(text)
    lines = numbered_lines(text)
    if delimited.LABELLED.match(text) and (drafts := delimited.read(lines)):
        return drafts
    if roll20.COMMAND.search(text):
        return roll20.read(lines)
    return markdown.read(lines)
