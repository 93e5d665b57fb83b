"""What happens before and after a Game."""

from pickings.events import Event
from pickings.factions.crews.book import InjuryRoll
from pickings.factions.crews.history import Fate, Result
from pickings.factions.crews.stash import check_change
from pickings.factions.crews.story_state import Deed
from pickings.factions.rummage.events import ChemEvent


class ChemTraded(ChemEvent, tag="chem.traded"):
    crew: str
    caps: int
    sold: bool = False


class GameStarted(Event, tag="game.started"):
    rounds: int
    tokens: int


class Rewarded(Event, tag="story.rewarded"):
    crew: str
    result: Result
    rewards: dict[str, int]

    def __post_init__(self) -> None:
        check_change(self.rewards)


class InjuryRolled(Event, tag="injury.rolled"):
    model: str
    roll: InjuryRoll
    number: int
    row: str = ""
    again: bool = False


class FateSettled(Event, tag="injury.settled"):
    fate: Fate


class DeedDone(Event, tag="story.deed"):
    crew: str
    deed: Deed


class StoryFinished(Event, tag="story.finished"):
    crew: str
    discarded: int = 0
