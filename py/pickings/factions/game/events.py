"""What happens in a Game. Models and crews are given by the names that they had."""

from typing import Literal

from pickings.events import Event
from pickings.factions.chems import CHEMS
from pickings.factions.game.damage import Damage
from pickings.factions.game.state import Kind, Mark
from pickings.factions.perks import PERKS, check_perks
from pickings.factions.rummage.events import ChemEvent
from pickings.factions.traits import CRITICALS
from pickings.limits import one_of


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
    "moved",
    "hurried",
    "backed_off",
    "followed",
    "irradiated",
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


class DoseReturned(ChemEvent, tag="dose.returned"):
    pass


class DoseCrossedOff(ChemEvent, tag="dose.crossed"):
    pass


class Recovered(Event, tag="recovered"):
    model: str
    cause: str = ""  # a chem or a perk, and otherwise Patch Up
    harm: int = 0
    injuries: int = 0
    fatigue: int = 0

    def __post_init__(self) -> None:
        one_of("The cause", self.cause, ("", *CHEMS, *PERKS))


class WeaponUsed(Event, tag="weapon"):
    model: str
    weapon: str


class EffectRolled(Event, tag="effect"):
    critical: str
    target: str
    count: int

    def __post_init__(self) -> None:
        one_of("A Critical Effect", self.critical, CRITICALS)


class TestRolled(Event, tag="test"):
    model: str
    kind: Kind
    pool: str  # such as 4P
    hits: int
    weapon: str = ""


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
