"""A visit in progress: the clock, the tallies, and whatever waits on a decision."""

from dataclasses import dataclass, field
from typing import Literal

from pickings.dice import Roll
from pickings.errors import Invalid
from pickings.events import Event
from pickings.limits import at_most, one_of, within
from pickings.scavenging.location.state import LARGEST_ID, LONGEST_SECONDS

Protection = Literal["all", "half", "none"]  # how much of a blow a character takes

PROTECTIONS: tuple[Protection, ...] = ("all", "half", "none")
LARGEST_TALLY = 10**12
LARGEST_TOTAL = 999
MOST_TALLIES = 200


def _tallies(label: str, tallies: dict[str, int]) -> None:
    at_most("characters", tallies, MOST_TALLIES)
    for tally in tallies.values():
        within(label, tally, 0, LARGEST_TALLY)


@dataclass(frozen=True)
class CheckResult:
    """How a check went. It has no roll if the GM gave the total."""

    who: str
    skill: str
    modifier: int
    total: int
    dc: int
    roll: Roll | None = None

    def __post_init__(self) -> None:
        for number in (self.modifier, self.total):
            within("A check's total", number, -LARGEST_TOTAL, LARGEST_TOTAL)
        within("A check's DC", self.dc, 0, LARGEST_TALLY)

    @property
    def success(self) -> bool:
        return self.total >= self.dc

    @property
    def facts(self) -> tuple[str, str, int, int]:
        """What the event of any check begins with."""
        return self.who, self.skill, self.total, self.dc

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return (self.roll,) if self.roll else ()


@dataclass(frozen=True)
class Blow:
    """Damage just dealt. `shares` is what each victim takes of it, after protection (S33)."""

    source: str
    damage_type: str
    amount: int
    shares: dict[str, int]
    rolled: str = ""
    ongoing: int = 0  # the id of the ongoing hazard that dealt it, if one did

    def __post_init__(self) -> None:
        within("Damage", self.amount, 0, LARGEST_TALLY)
        _tallies("Damage", self.shares)
        within("An id", self.ongoing, 0, LARGEST_ID)


@dataclass(frozen=True)
class CurrentAction:
    """The action that the party has just taken, and what is left to settle about it."""

    place: int
    team: tuple[str, ...] = ()  # whoever rolled, then the helpers
    result: CheckResult | None = None
    seconds: int = 0  # the attempt's own length
    held: int = 0  # the obstacle whose time has not passed, since an AP may halve it (S31)
    complications: int = 0
    interrupted_by: int = 0
    hauling: bool = False  # a search has succeeded, and AP can buy rolls
    extra_rolls: int = 0
    found: tuple[int, ...] = ()  # how many of the place's last finds each of its moves brought
    real_dice: bool = False  # for its last roll, and so for those that follow from it
    risky: bool = False  # an occasional hazard may go off (S34)
    blows: tuple[Blow, ...] = ()
    news: tuple[Event, ...] = ()  # what came of the last move, to show beside its dice

    def __post_init__(self) -> None:
        at_most("characters", self.team, MOST_TALLIES)
        within("An attempt's time", self.seconds, 0, 24 * 60 * 60)
        within("Complications", self.complications, 0, LARGEST_TALLY)
        within("Extra rolls", self.extra_rolls, 0, LARGEST_TOTAL)
        if self.extra_rolls and not self.hauling:
            raise Invalid("Extra rolls come only from a successful search.")


@dataclass(frozen=True)
class Visit:
    number: int = 1
    seconds: int = 0
    damage: dict[str, int] = field(default_factory=dict)
    ap_spent: dict[str, int] = field(default_factory=dict)
    action: CurrentAction | None = None
    ended: bool = False
    # By the id of an ongoing hazard, and then of a character.
    protection: dict[str, dict[str, Protection]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        within("The number of the visit", self.number, 1, LARGEST_ID)
        within("The time spent", self.seconds, 0, LONGEST_SECONDS)
        _tallies("Damage", self.damage)
        _tallies("AP spent", self.ap_spent)
        for chosen in self.protection.values():
            at_most("characters", chosen, MOST_TALLIES)
            for one in chosen.values():
                one_of("The protection", one, PROTECTIONS)
        if self.ended and self.action:
            raise Invalid("A visit that has ended can have nothing under way.")
