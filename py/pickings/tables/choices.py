"""The ways in which a grid of cells can be read, and what the GM has said about one."""

from dataclasses import dataclass, field
from typing import Literal

Role = Literal[
    "roll",
    "low",
    "high",
    "chance",
    "name",
    "quantity",
    "value",
    "weight",
    "tech_level",
    "table",
    "group",
    "notes",
    "ignore",
]
# One table; a table for each column of names or of rolls; amounts of whatever heads a column; or
# one table for two dice.
Layout = Literal["rows", "columns", "headings", "dice"]
# "join" and "note" add a line to the name or the notes of the row above. "about" is the table's
# title or introduction.
Use = Literal["row", "join", "note", "about", "heading", "skip"]

ROLLS: tuple[Role, ...] = ("roll", "low", "high")
NO_HEADING = -1


@dataclass(frozen=True)
class Choices:
    """Whatever is left as None is proposed by the reader. Lines are given by their places."""

    heading: int | None = None
    roles: tuple[Role, ...] | None = None
    layout: Layout | None = None
    uses: dict[int, Use] = field(default_factory=dict)
    cut: str = ""  # a mark at which the cells are cut further


def reassigned(
    roles: tuple[Role, ...], column: int, role: Role, layout: Layout
) -> tuple[Role, ...]:
    """The roles after one is changed. A column whose job is taken over becomes notes."""
    rivals: set[Role] = {role} if layout == "rows" and role != "ignore" else set()
    if role in ("roll", "chance"):
        rivals |= {*ROLLS, "chance"} - {role}
    elif role in ROLLS:
        rivals.add("chance")
    changed = ["notes" if old in rivals else old for old in roles]
    if role in ("low", "high"):  # the other end is in the column that was the roll
        changed = [
            ("high" if role == "low" else "low") if old == "roll" else old for old in changed
        ]
    changed[column] = role
    return tuple(changed)
