"""Making rows of a line's cells, once each column's role is known."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from pickings.dice import Formula
from pickings.limits import LONGEST_NAME
from pickings.tables.choices import Role
from pickings.tables.importers import notation
from pickings.tables.importers.grid import Link
from pickings.tables.importers.remarks import Remarks, quoted
from pickings.tables.importers.vocabulary import words_of
from pickings.tables.table import HIGHEST_TECH_LEVEL, LARGEST_AMOUNT, LONGEST_TEXT, Row
from pickings.tables.text import clipped, one_line, paragraphs

NOTHING = "Nothing"
_UNLABELLED = ("", "notes", "note", "description", "desc", "details", "text", "effect", "result")


@dataclass(slots=True)
class Entry:
    """A line that starts a row, with whatever was joined to it."""

    where: str  # "Line 7"
    cells: list[str]
    links: tuple[Link, ...] = ()
    notes: list[str] = field(default_factory=list)


class RowMaker:
    def __init__(
        self,
        roles: Sequence[Role],
        headings: Sequence[str],
        entries: Sequence[Entry],
        remarks: Remarks,
    ) -> None:
        self._roles, self._headings, self._remarks = roles, headings, remarks
        self._places = {role: n for n, role in reversed(list(enumerate(roles)))}
        amounts = [self._cell(entry, role) for entry in entries for role in ("value", "weight")]
        self._decimal_comma = notation.decimal_commas(amounts)
        self._coin: str | None = None

    def rows(self, entry: Entry, name: int | None, low: int, high: int) -> Iterator[Row]:
        """The row whose name is in this column, and one more for each further table it rolls on."""
        written = "" if name is None else entry.cells[name]
        notes = [*self._notes(entry), *entry.notes]
        dice, text = self._quantity(entry, self._name(entry, written, notes), notes)
        value, weight = self._amount(entry, "value", notes), self._amount(entry, "weight", notes)
        tech_level = self._tech_level(entry, notes)
        text, note = (
            self._cut(entry, "name", text),
            self._cut(entry, "note", paragraphs("\n".join(notes))),
        )
        other = one_line(entry.cells[self._places["table"]]) if "table" in self._places else ""
        row = Row(
            low, high, text, note, dice, value, weight, tech_level, clipped(other, LONGEST_NAME)
        )
        links = [link for link in entry.links if link.label in written]
        for place, link in enumerate(links):
            times = notation.quantity(link.times) if link.times not in ("", "1") else None
            base = Row(low, high, clipped(link.label, LONGEST_TEXT)) if place else row
            yield replace(
                base, table=clipped(link.table, LONGEST_NAME), quantity=times or base.quantity
            )
        if not links:
            yield row

    def amounts(self, entry: Entry, low: int, high: int) -> list[Row]:
        """A row for each filled cell, where the headings are the items."""
        notes = self._cut(entry, "note", paragraphs("\n".join([*self._notes(entry), *entry.notes])))
        rows = []
        for role, heading, cell in zip(self._roles, self._headings, entry.cells, strict=True):
            if role in ("name", "quantity") and not notation.is_blank(cell) and cell != "0":
                dice = notation.quantity(cell) if heading else None
                dice, text = (dice, heading) if dice else notation.split_quantity(one_line(cell))
                if role == "quantity" and not dice:
                    self._remarks.add("guess", f"{entry.where}: {quoted(cell)} is no quantity.")
                    text = f"{text} {heading}"
                rows.append(Row(low, high, self._cut(entry, "name", one_line(text)), notes, dice))
        return rows or [Row(low, high, NOTHING, notes)]

    def _name(self, entry: Entry, written: str, notes: list[str]) -> str:
        written = written or self._cell(entry, "table")
        if " ### " in written and "quantity" not in self._places:
            written, note = written.split(" ### ", 1)  # as the importers for Foundry mark one
            notes.insert(0, note)
        if not written:
            written = notes.pop(0) if notes and self._roles.count("name") < 2 else ""
            what = quoted(written) if written else "nothing"
            self._remarks.add("guess", f"{entry.where} has no name, so it gives {what}.")
        # Beside a column of quantities, names are left as they are.
        dash = not written.strip("-–—") and "quantity" not in self._places
        return NOTHING if dash else one_line(written) or NOTHING

    def _cell(self, entry: Entry, role: Role) -> str:
        cell = entry.cells[self._places[role]] if role in self._places else ""
        return "" if not cell or notation.is_blank(cell) else one_line(cell)

    def _notes(self, entry: Entry) -> Iterator[str]:
        for n, (role, cell) in enumerate(zip(self._roles, entry.cells, strict=True)):
            # A second column of one kind has nowhere else to go.
            spare = role in ("value", "weight", "tech_level", "table") and self._places[role] != n
            if cell and (role == "notes" or spare):
                heading = self._headings[n]
                if words_of(heading) in _UNLABELLED:
                    yield cell
                elif not notation.is_blank(cell):
                    yield f"{heading}: {cell}"

    def _cut(self, entry: Entry, what: str, text: str) -> str:
        if len(text) > LONGEST_TEXT:
            self._remarks.add(
                "changed", f"{entry.where}: the {what} was cut to {LONGEST_TEXT:,} characters."
            )
        return clipped(text, LONGEST_TEXT)

    def _keep_as_note(self, entry: Entry, role: Role, notes: list[str]) -> None:
        label, written = role.replace("_", " "), self._cell(entry, role)
        notes.append(f"{label.capitalize()}: {written}")
        self._remarks.add(
            "changed", f"{entry.where}: {quoted(written)} is no {label}, so it went into the notes."
        )

    def _quantity(self, entry: Entry, text: str, notes: list[str]) -> tuple[Formula | None, str]:
        if "quantity" in self._places:
            written = self._cell(entry, "quantity")
            dice = notation.quantity(written) if written else None
            if written and not dice:
                self._keep_as_note(entry, "quantity", notes)
            return dice, text
        dice, text = notation.split_quantity(notation.plain_rolls(text))
        if not dice and notation.leads_with_dice(text):
            self._remarks.add(
                "guess",
                f"{entry.where}: the dice in {quoted(text)} stay in the name, unrolled.",
            )
        return dice, text

    def _amount(self, entry: Entry, role: Role, notes: list[str]) -> float | None:
        written = self._cell(entry, role)
        if not written:
            return None
        found = notation.amount(written, self._decimal_comma)
        if (
            not found
            or found[0] > LARGEST_AMOUNT
            or (role == "weight" and found[1] not in notation.POUNDS)
        ):
            self._keep_as_note(entry, role, notes)
            return None
        number, unit = found
        in_kilos = "kg" in self._headings[self._places[role]].lower()
        if role == "weight" and (pounds := notation.POUNDS[unit or "kg" * in_kilos]) != 1:
            notes.append(f"Weight: {written}{'' if unit else ' kg'}")
            number = min(round(number * pounds, 2), Fraction(LARGEST_AMOUNT))
        elif role == "value" and unit not in notation.CREDITS:
            notes.append(f"Value: {written}")
            self._check_coin(unit)
        if not self._decimal_comma and re.match(r"[1-9]\d{0,2}\.\d\d0(?![\deE])", written):
            self._remarks.add(
                "guess",
                f"{entry.where}: {quoted(written)} was read as {float(number):g}. "
                "If the point marks thousands, take it out.",
            )
        return float(number)

    def _check_coin(self, unit: str) -> None:
        self._coin = self._coin or unit
        if unit not in notation.COINS:
            self._remarks.add("guess", f"Values in {quoted(unit)} were taken as that many credits.")
        elif unit != self._coin:
            self._remarks.add(
                "guess", "The values are in different coins. Each was taken as that many credits."
            )

    def _tech_level(self, entry: Entry, notes: list[str]) -> int | None:
        written = self._cell(entry, "tech_level")
        found = written and re.fullmatch(r"(?:tl ?)?(\d{1,9})(?:[.,]0+)?", written, re.IGNORECASE)
        if found and int(found[1]) <= HIGHEST_TECH_LEVEL:
            return int(found[1])
        if written:
            self._keep_as_note(entry, "tech_level", notes)
        return None
