"""What a crew remembers of its Games."""

from dataclasses import dataclass, field

from pickings.factions.crews.model import MOST_MODELS
from pickings.factions.crews.stash import MOST_IN_STASH, Haul
from pickings.limits import LONGEST_NAME, at_most, check_length, within

MOST_SUMMARIES = 500
LONGEST_LINE = 500


@dataclass(frozen=True)
class GameSummary:
    """One finished Game in a crew's history."""

    date: str = ""
    opponent: str = ""
    rounds: int = 1
    rummages: int = 0
    found: Haul = field(default_factory=Haul)
    sold: int = 0  # Caps, for Rare Chems
    injuries: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_length("The date", self.date, LONGEST_NAME)
        check_length("The opponent’s name", self.opponent, LONGEST_NAME)
        for count in (self.rounds, self.rummages, self.sold):
            within("A count in the history", count, 0, MOST_IN_STASH)
        at_most("Serious Injuries", self.injuries, MOST_MODELS)
        for injury in self.injuries:
            check_length("A Serious Injury", injury, 2 * LONGEST_LINE)
