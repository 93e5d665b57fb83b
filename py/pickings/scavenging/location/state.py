"""What play changes. A place and each problem keep it in their `state`; the rest is as built."""

from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar

from pickings.limits import at_most, named, one_of, within
from pickings.scavenging.campaign.campaign import LARGEST_PARTY
from pickings.scavenging.campaign.figures import Degree
from pickings.scavenging.campaign.house_rules import LONGEST_MINUTES
from pickings.scavenging.goods.stash import Lot
from pickings.tables.rolling import MOST_RESULTS

Entry = Literal["", "open", "unseen", "noticed"]
Mood = Literal["unaware", "alerted", "friendly", "gone"]
# Whether the players know of it. False is hidden by the GM, which entering or meeting it leaves so.
Known = bool | None

MOODS: tuple[Mood, ...] = ("unaware", "alerted", "friendly", "gone")
MOST_INHABITANTS = 999
LARGEST_ID = 10**6
LARGEST_DAMAGE = 10**6
LONGEST_SECONDS = 10**9
MOST_ROLLS = 20
MOST_FINDS = 1_000
HIGHEST_SET_LEVEL = 99


@dataclass(frozen=True)
class Find:
    """One item roll, and the ids of the lots in the stash that it gave."""

    lots: tuple[str, ...]
    category: str
    visit: int = 1
    memory: Lot | None = None  # format 1 kept its own copy, since the stash forgot what was sold

    def __post_init__(self) -> None:
        at_most("items from one roll", self.lots, MOST_RESULTS)
        named("An item category", self.category)


@dataclass(frozen=True)
class LevelBasis:
    """The numbers from which a place's level and its inhabitants are worked out (S9, S11, S19)."""

    base: int  # the party's level, or the outer place's if this one is `secured`
    party_size: int
    degree: Degree = "untouched"
    problems: int = 0
    secured: int = 0

    def __post_init__(self) -> None:
        for number in (self.base, self.problems, self.secured):
            within("The level", number, 0, 2 * HIGHEST_SET_LEVEL)
        within("The party's size", self.party_size, 0, LARGEST_PARTY)


@dataclass(frozen=True)
class PlaceState:
    fixed_level: LevelBasis | None = None  # from when play here began
    entry: Entry = ""
    successes: int = 0
    searcher: str = ""  # the id of whoever searched it last
    picked_clean: bool = False
    taken: dict[str, int] = field(default_factory=dict)  # rolls, by item category
    owed: dict[str, int] = field(default_factory=dict)  # won, but waiting for a table that works
    finds: tuple[Find, ...] = ()
    known: Known = None

    def __post_init__(self) -> None:
        within("Successful searches", self.successes, 0, LARGEST_ID)
        for rolls in (*self.taken.values(), *self.owed.values()):
            within("Rolls taken or owed", rolls, 0, MOST_ROLLS)
        at_most("finds", self.finds, MOST_FINDS)


@dataclass(frozen=True)
class GroupState:
    mood: Mood = "unaware"
    woken: bool = False
    arrived: int = 0
    known: Known = None

    def __post_init__(self) -> None:
        one_of("Their state", self.mood, MOODS, "mood")
        within("Reinforcements", self.arrived, 0, MOST_INHABITANTS, "arrived")


@dataclass(frozen=True)
class ObstacleState:
    overcome: bool = False
    sprung: bool = False
    damaged: bool = False
    jammed: bool = False
    harm: int = 0
    claimed: bool = False
    known: Known = None

    def __post_init__(self) -> None:
        within("Damage taken", self.harm, 0, LARGEST_DAMAGE)


@dataclass(frozen=True)
class HazardState:
    exposure: int = 0  # seconds not yet rolled for
    known: Known = None

    def __post_init__(self) -> None:
        within("Exposure", self.exposure, 0, 100 * LONGEST_MINUTES * 60)


S = TypeVar("S", PlaceState, GroupState, ObstacleState, HazardState)


class Part(Protocol[S]):  # type: ignore[misc]  # invariant, so that a state must suit its part
    """A place or a problem."""

    @property
    def id(self) -> int: ...

    @property
    def state(self) -> S: ...
