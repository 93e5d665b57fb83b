"""A roll table and its rows."""

from dataclasses import dataclass

from pickings.dice import Formula


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str
    notes: str = ""
    quantity: Formula | None = None
    value: float | None = None  # credits, each
    weight: float | None = None  # pounds, each
    tech_level: int | None = None
    table: str = ""  # the id of another table to roll on; it may no longer exist


@dataclass(frozen=True)
class Table:
    id: str
    name: str
    dice: Formula
    rows: tuple[Row, ...] = ()
    notes: str = ""
    adds_level: bool = (
        False  # the location's level is added, and the last row takes anything higher
    )
