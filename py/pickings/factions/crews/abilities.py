"""A trait, a Critical Effect or a perk, as a player or their file wrote it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from pickings.limits import check_length, named, within

MOST_ABILITIES = 24  # of one kind, on one model or weapon
LARGEST_X = 99
LONGEST_TEXT = 1_000

# How players write the X of these. Any other is a bare number.
_NOTATION = {"aim": "+{}", "area": '{}"', "bigswing": '{}"'}


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """What every spelling of a name shares: Wind up, WIND-UP and windup."""
    return re.sub(r"[\W_]+", "", name.casefold())


@dataclass(frozen=True)
class Ability:
    """The rules know it by `key`. One that they do not know is only shown."""

    name: str
    x: int = 0  # 0 where none is given
    text: str = ""  # the player's own

    def __post_init__(self) -> None:
        named("The name of a trait or perk", self.name, "")
        within(f"The figure of {self.name}", self.x, 0, LARGEST_X)
        check_length(f"The text of {self.name}", self.text, LONGEST_TEXT)

    @property
    def key(self) -> str:
        return key_of(self.name)

    def __str__(self) -> str:
        figure = _NOTATION.get(self.key, "{}").format(self.x)
        return f"{self.name} ({figure})" if self.x else self.name
