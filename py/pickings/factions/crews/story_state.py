"""One crew’s Story Phase as it is saved, inside the Game that it follows."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from pickings.factions.crews.book import InjuryRoll, Price
from pickings.factions.crews.history import Fate, Meaning, Result
from pickings.factions.crews.model import LONGEST_LINE, MOST_MODELS
from pickings.factions.crews.stash import MOST_IN_STASH, check_change
from pickings.limits import LONGEST_NAME, at_most, check_length, within
from pickings.tables.table import LARGEST_RESULT

StoryStep = Literal["result", "injuries", "actions", "chems", "done"]

MOST_REROLLS = 99
MOST_DEEDS = 60


@dataclass(frozen=True)
class Throw:
    """One roll. It has no `number` until it is made, but may have a meaning without one."""

    number: int | None = None
    row: str = ""  # of an attached table
    meaning: Meaning = field(default_factory=Meaning)

    def __post_init__(self) -> None:
        within("The roll", self.number or 0, -LARGEST_RESULT, LARGEST_RESULT)
        check_length("A table’s row", self.row, LONGEST_LINE)


@dataclass(frozen=True)
class Casualty:
    aftermath: Throw = field(default_factory=Throw)
    serious: Throw = field(default_factory=Throw)
    spare: Throw | None = None  # Immortal's other die
    rerolls: int = 0
    real_dice: bool = False
    excused: bool = False  # it need not roll after all. What it rolled is kept.

    def __post_init__(self) -> None:
        within("Re-rolls", self.rerolls, 0, MOST_REROLLS)

    @property
    def roll(self) -> InjuryRoll:
        """The one that decides."""
        return "serious" if self.aftermath.meaning.outcome == "serious" else "aftermath"

    def throw(self, roll: InjuryRoll) -> Throw:
        return self.serious if roll == "serious" else self.aftermath

    def with_throw(self, roll: InjuryRoll, throw: Throw) -> "Casualty":
        return replace(self, serious=throw) if roll == "serious" else replace(self, aftermath=throw)


@dataclass(frozen=True)
class Deed:
    """One thing done in a Story Action, with what was really paid for it."""

    price: Price
    model: str = ""  # a name, like `weapon`
    weapon: str = ""

    def __post_init__(self) -> None:
        for name in (self.model, self.weapon):
            check_length("A name", name, LONGEST_NAME)


@dataclass(frozen=True)
class Story:
    step: StoryStep = "result"
    result: Result = ""
    rewards: dict[str, int] = field(default_factory=dict)
    # These two are by model id, and become `fates` once they are settled.
    fallen: tuple[str, ...] = ()
    casualties: dict[str, Casualty] = field(default_factory=dict)
    fates: tuple[Fate, ...] = ()
    deeds: tuple[Deed, ...] = ()
    sold: int = 0
    reputation: tuple[int, ...] = ()  # as the Story Phase began, and then as it ended

    def __post_init__(self) -> None:
        check_change(self.rewards)
        for models in (self.fallen, self.casualties, self.fates):
            at_most("models on a side", models, MOST_MODELS)
        at_most("things done in a Story Phase", self.deeds, MOST_DEEDS)
        within("Caps for chems sold", self.sold, 0, MOST_IN_STASH)
        at_most("figures of Reputation", self.reputation, 2)

    def only_for(self, model_ids: Collection[str]) -> "Story":
        kept = {key: casualty for key, casualty in self.casualties.items() if key in model_ids}
        return replace(self, casualties=kept)
