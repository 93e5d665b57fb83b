"""What a crew remembers of its Games."""

from dataclasses import dataclass, field
from typing import Literal

from pickings.factions.crews.model import FIGURES, HIGHEST_STATISTIC, LONGEST_LINE, MOST_MODELS
from pickings.factions.crews.stash import MOST_IN_STASH, Haul, Stash
from pickings.limits import LONGEST_NAME, at_most, check_length, one_of, within
from pickings.tables.table import LARGEST_RESULT

Result = Literal["", "won", "drew", "lost"]
# "serious" leads from the Aftermath to a Serious Injury. Blank is not yet said.
Outcome = Literal["", "unharmed", "serious", "absent", "injured", "captured", "dead"]

MOST_SUMMARIES = 500


@dataclass(frozen=True)
class Meaning:
    """What the player says that an Aftermath or a Serious Injury does (F29)."""

    outcome: Outcome = ""
    name: str = ""  # what their book calls it
    # These three describe a lasting injury.
    figure: str = ""
    change: int = -1
    absent: bool = False

    def __post_init__(self) -> None:
        check_length("The result", self.name, 2 * LONGEST_LINE, "result")
        one_of("The statistic", self.figure, ("", *FIGURES), "figure")
        within("The change", self.change, -HIGHEST_STATISTIC, HIGHEST_STATISTIC, "change")

    @property
    def settled(self) -> bool:
        return bool(self.figure) if self.outcome == "injured" else bool(self.outcome)


@dataclass(frozen=True)
class Fate:
    """What became of an Incapacitated model."""

    model: str  # its name
    roll: int | None = None
    meaning: Meaning = field(default_factory=Meaning)
    serious: bool = False

    def __post_init__(self) -> None:
        check_length("A model’s name", self.model, LONGEST_NAME)
        within("The roll", self.roll or 0, -LARGEST_RESULT, LARGEST_RESULT)


@dataclass(frozen=True)
class GameSummary:
    """One finished Game. It outlives the Game's own record."""

    date: str = ""
    opponent: str = ""
    rounds: int = 1  # 0 for one played without the phone
    rummages: int = 0
    found: Haul = field(default_factory=Haul)
    sold: int = 0  # Caps, for Rare Chems
    fates: tuple[Fate, ...] = ()
    result: Result = ""
    scenario: str = ""
    # As they stood afterwards. Format 1 did not keep them.
    reputation: int | None = None
    stash: Stash | None = None
    game: str = ""

    def __post_init__(self) -> None:
        for text in (self.date, self.opponent, self.scenario, self.game):
            check_length("A name or date in the history", text, LONGEST_NAME)
        for count in (self.rounds, self.rummages, self.sold, self.reputation):
            within("A count in the history", count or 0, 0, MOST_IN_STASH)
        at_most("casualties", self.fates, MOST_MODELS)
