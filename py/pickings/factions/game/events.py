"""What happens in a Game. Models and crews are given by the names that they had."""

from typing import Literal

from pickings.events import Event
from pickings.factions.game.pools import Damage
from pickings.factions.game.state import Kind, Mark
from pickings.factions.perks import check_perks
from pickings.factions.rummage.events import ChemEvent


class RoundStarted(Event, tag="round"):
    round: int


class GameEnded(Event, tag="game.ended"):
    round: int


Deed = Literal[
    "picked",
    "ended",
    "handed",
    "passed",
    "acted",
    "engaged",
    "unengaged",
    "incapacitated",
    "fled",
    "restored",
    "critical",
    "confused",
]


class Did(Event, tag="did"):
    """Whatever needs no figure to tell it."""

    name: str
    what: Deed


class Marked(Event, tag="marked"):
    model: str
    mark: Mark
    value: int


class DoseTaken(ChemEvent, tag="dose"):
    model: str


class DoseEnded(ChemEvent, tag="dose.ended"):
    model: str


class FatigueRecovered(ChemEvent, tag="dose.recovered"):
    model: str


class TestRolled(Event, tag="test"):
    model: str
    kind: Kind
    pool: str  # such as 4P
    hits: int


class Damaged(Event, tag="damage"):
    target: str  # blank for one that is not on this phone
    hits: int
    endurance: int
    damage: Damage


class Unconfused(Event, tag="unconfused"):
    perk: str
    model: str

    def __post_init__(self) -> None:
        check_perks((self.perk,))
