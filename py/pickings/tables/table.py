"""A roll table and its rows."""

from dataclasses import dataclass

from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME, at_most, check_length, named, within
from pickings.tables.problems import Problem, find_problems
from pickings.tables.text import clipped

LARGEST_FILE = 4 * 1024 * 1024
MOST_ROWS = 5_000
LONGEST_TEXT = 2_000
LARGEST_RESULT = 1_000_000_000
LARGEST_QUANTITY = 1_000_000
LARGEST_AMOUNT = 1_000_000_000
HIGHEST_TECH_LEVEL = 99


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str
    notes: str = ""
    quantity: Formula | None = None  # where the row rolls on another table, how many times
    value: float | None = None  # credits, each
    weight: float | None = None  # pounds, each
    tech_level: int | None = None
    table: str = ""  # another table to roll on: its id, or the name that a file gave it

    def __post_init__(self) -> None:
        within("The start of a range", self.low, -LARGEST_RESULT, LARGEST_RESULT, "low")
        within("The end of this range", self.high, self.low, LARGEST_RESULT, "high")
        if not self.text.strip():
            raise Invalid("A row's name cannot be blank.", "text")
        check_length("A row's name", self.text, LONGEST_TEXT, "text")
        check_length("A row's notes", self.notes, LONGEST_TEXT, "notes")
        check_length("The other table's name", self.table, LONGEST_NAME, "table")
        if self.quantity and not 1 <= self.quantity.highest <= LARGEST_QUANTITY:
            raise Invalid(
                f"A quantity must come to between 1 and {LARGEST_QUANTITY:,}.", "quantity"
            )
        for field, amount in (("value", self.value), ("weight", self.weight)):
            if amount is not None and not 0 <= amount <= LARGEST_AMOUNT:
                raise Invalid(f"A {field} must be a number from 0 to {LARGEST_AMOUNT:,}.", field)
        if self.tech_level is not None:
            within("A tech level", self.tech_level, 0, HIGHEST_TECH_LEVEL, "tech_level")

    @property
    def name(self) -> str:
        """The text, cut to the length of a name: a row from a book can be a paragraph."""
        return clipped(self.text.strip(), LONGEST_NAME)

    @property
    def description(self) -> str:
        """The notes, after the whole text where `name` had to cut it."""
        return self.notes if self.name == self.text else f"{self.text}\n{self.notes}".strip()


@dataclass(frozen=True)
class Table:
    id: str
    name: str
    dice: Formula
    rows: tuple[Row, ...] = ()
    notes: str = ""
    # The location's level is added to the roll, and the last row takes anything higher.
    adds_level: bool = False
    # Only on a table fresh from a file: whether the die was worked out from the rows, and what
    # the reader changed or left out.
    inferred: bool = False
    remarks: tuple[Problem, ...] = ()

    def __post_init__(self) -> None:
        named("A table's name", self.name)
        check_length("A table's notes", self.notes, field="notes")
        at_most("rows in a table", self.rows, MOST_ROWS, "rows")
        if not self.dice.dice or self.dice.times != 1:
            raise Invalid("A table is rolled with dice like d20, 2d6 or 1d8+1d12.", "dice")
        within(
            "The dice's highest roll", self.dice.highest, -LARGEST_RESULT, LARGEST_RESULT, "dice"
        )

    @property
    def rolled_with(self) -> str:
        return f"{self.dice} + level" if self.adds_level else str(self.dice)

    @property
    def top(self) -> int:
        """Where the last row ends."""
        return max((row.high for row in self.rows), default=self.dice.lowest - 1)

    @property
    def reach(self) -> tuple[int, int]:
        """The lowest and highest result that can be looked up, at any level."""
        if self.adds_level:
            return min(self.dice.lowest, self.top), self.top
        return self.dice.lowest, self.dice.highest

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Gaps, overlaps and unreachable rows, then whatever the reader changed or left out."""
        return find_problems(self.rows, self.dice, self.reach) + self.remarks

    def rows_at(self, result: int) -> tuple[Row, ...]:
        if self.adds_level:
            result = min(result, self.top)
        return tuple(row for row in self.rows if row.low <= result <= row.high)
