"""What a season needs to know of a Game, as it is saved inside that Game."""

from dataclasses import dataclass, field
from typing import Literal

from pickings.factions.crews.stash import MOST_IN_STASH, Haul
from pickings.limits import LONGEST_NAME, check_length, within

MOST_HIGHLIGHTS = 300


@dataclass(frozen=True)
class Fixture:
    date: str = ""
    number: int = 0  # among its first crew’s Games, which tells one evening’s rematches apart
    scenario: str = ""
    # These two describe an opponent who is not on this device.
    opponent: str = ""
    reputation: int | None = None
    recorded: bool = False  # played without the phone

    def __post_init__(self) -> None:
        check_length("The date", self.date, LONGEST_NAME, "date")
        check_length("The scenario’s name", self.scenario, LONGEST_NAME, "scenario")
        check_length("The opponent’s name", self.opponent, LONGEST_NAME, "opponent")
        within("Reputation", self.reputation or 0, 0, MOST_IN_STASH, "reputation")


@dataclass(frozen=True)
class Actor:
    """A model, with its name, since a report outlives it."""

    side: int
    model: str
    name: str

    def __post_init__(self) -> None:
        within("The side", self.side, 0, 1)
        check_length("A model’s name", self.name, LONGEST_NAME)


@dataclass(frozen=True)
class Highlight:
    """`who` Rummaged, fell or fled. None is a model on another phone, and for `by` also nobody."""

    round: int
    kind: Literal["rummaged", "fell", "fled"]
    who: Actor | None = None
    by: Actor | None = None
    haul: Haul = field(default_factory=Haul)

    @property
    def friendly(self) -> bool:
        """Whether a model fell to its own side's weapon, which is to nobody's credit."""
        return bool(self.who and self.by and self.who.side == self.by.side)
