"""Making a table of a draft: its title, its die, and each row's details."""

import re
from fractions import Fraction

from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME, LONGEST_NOTE
from pickings.tables.importers import notation
from pickings.tables.importers.draft import Draft, Entry, quoted
from pickings.tables.importers.numbering import number_rows
from pickings.tables.problems import Problem
from pickings.tables.table import HIGHEST_TECH_LEVEL, LARGEST_AMOUNT, LONGEST_TEXT, Row, Table
from pickings.tables.text import clipped, one_line, paragraphs

_BLANK = re.compile(r"[-–—]*|n/a|none", re.IGNORECASE)
_OWN_UNITS = {
    "value": {"", "c", "cr", "credit", "credits"},
    "weight": {"", "lb", "lbs", "pound", "pounds"},
}
_POUNDS = {"kg": Fraction("2.2046"), "g": Fraction("0.0022046"), "oz": Fraction(1, 16)}


def finish(draft: Draft, untitled: str) -> Table:
    name = one_line(draft.name)
    if not draft.dice and (named := notation.title_die(name)):
        draft.take_die(named)
        name = notation.without_die(name)
    if len(name) > LONGEST_NAME:
        draft.notes.insert(0, name)
    name = clipped(name or one_line(untitled) or "Imported table", LONGEST_NAME)
    dice, ranges = number_rows(draft)
    amounts = [entry.details.get(key, "") for entry in draft.entries for key in _OWN_UNITS]
    decimal_comma = notation.decimal_commas(amounts)
    rows = tuple(
        _row(draft, entry, low, high, decimal_comma)
        for entry, (low, high) in zip(draft.entries, ranges, strict=True)
    )
    notes = _cut(
        draft, "The text above the table", paragraphs("\n".join(draft.notes)), LONGEST_NOTE
    )
    remarks = tuple(draft.remarks)
    if draft.unlisted:
        remarks += (Problem("skipped", f"{draft.unlisted:,} more lines were skipped or changed."),)
    return Table(name, name, dice, rows, notes, draft.adds_level, dice != draft.dice, remarks)


def _cut(draft: Draft, what: str, text: str, longest: int) -> str:
    if len(text) > longest:
        draft.change(f"{what} was cut to {longest:,} characters.")
    return clipped(text, longest)


def _row(draft: Draft, entry: Entry, low: int, high: int, decimal_comma: bool) -> Row:
    text, dice = one_line(entry.text), None
    if "quantity" not in entry.details:
        dice, text = notation.split_quantity(notation.plain_rolls(text))
    elif written := _detail(entry, "quantity"):
        dice = notation.quantity(written)
        if not dice:
            _keep_as_note(draft, entry, "quantity")
    value = _amount(draft, entry, "value", decimal_comma)
    weight = _amount(draft, entry, "weight", decimal_comma)
    tech_level = _tech_level(draft, entry)
    text = _cut(draft, f"{entry.where}: the name", text, LONGEST_TEXT)
    notes = _cut(
        draft, f"{entry.where}: the note", paragraphs("\n".join(entry.notes)), LONGEST_TEXT
    )
    link = clipped(one_line(entry.details.get("table", "")), LONGEST_NAME)
    try:
        return Row(low, high, text, notes, dice, value, weight, tech_level, link)
    except Invalid as error:
        raise Invalid(f"{entry.where}: {error}") from None


def _detail(entry: Entry, key: str) -> str:
    written = one_line(entry.details.get(key, ""))
    return "" if _BLANK.fullmatch(written) else written


def _keep_as_note(draft: Draft, entry: Entry, key: str) -> None:
    label, written = key.replace("_", " "), _detail(entry, key)
    entry.notes.append(f"{label.capitalize()}: {written}")
    draft.change(f"{entry.where}: {quoted(written)} is no {label}, so it went into the notes.")


def _amount(draft: Draft, entry: Entry, key: str, decimal_comma: bool) -> float | None:
    written = _detail(entry, key)
    if not written:
        return None
    found = notation.amount(written, decimal_comma)
    if not found or found[0] > LARGEST_AMOUNT:
        _keep_as_note(draft, entry, key)
        return None
    number, unit = found
    if not decimal_comma and re.match(r"[1-9]\d{0,2}\.\d\d0(?![\deE])", written):
        draft.change(
            f"{entry.where}: {quoted(written)} was read as {float(number):g}. "
            "If the point marks thousands, take it out."
        )
    if unit not in _OWN_UNITS[key]:
        entry.notes.append(f"{key.capitalize()}: {written}")
        if key == "weight" and unit in _POUNDS:
            number = round(number * _POUNDS[unit], 2)
    return float(number)


def _tech_level(draft: Draft, entry: Entry) -> int | None:
    written = _detail(entry, "tech_level")
    found = re.fullmatch(r"(?:tl ?)?(\d{1,9})(?:[.,]0+)?", written, re.IGNORECASE)
    if found and int(found[1]) <= HIGHEST_TECH_LEVEL:
        return int(found[1])
    if written:
        _keep_as_note(draft, entry, "tech_level")
    return None
