"""How the party means to go about a visit. It can be settled before the visit, and ends with it."""

from dataclasses import dataclass, field

from pickings.dice import Formula
from pickings.limits import at_most, within
from pickings.scavenging.campaign.party import LARGEST_MODIFIER
from pickings.scavenging.location.problems import check_damage
from pickings.scavenging.location.visit import MOST_TALLIES

MOST_EDGE = 10
LOWEST_TOTAL, HIGHEST_TOTAL = -30, 99


@dataclass(frozen=True)
class CheckOptions:
    """How the party goes about a check. Left alone, the best one rolls and the rest help."""

    who: str = ""
    helpers: tuple[str, ...] | None = None
    bonus: int = 0
    edge: int = 0  # advantages that the GM grants, less disadvantages
    total: int | None = None  # the GM's word on the result, in place of a roll

    def __post_init__(self) -> None:
        within("The extra modifier", self.bonus, -LARGEST_MODIFIER, LARGEST_MODIFIER, "bonus")
        within("Advantage", self.edge, -MOST_EDGE, MOST_EDGE, "edge")
        if self.total is not None:
            within("The total", self.total, LOWEST_TOTAL, HIGHEST_TOTAL, "total")


@dataclass(frozen=True)
class Weapon:
    dice: Formula = Formula(((1, 8),), 2)  # noqa: RUF009 (a Formula is frozen)
    damage_type: str = "bludgeoning"

    def __post_init__(self) -> None:
        check_damage(self.dice, self.damage_type)


@dataclass(frozen=True)
class Approach:
    outside: tuple[str, ...] = ()  # characters who stay out
    checks: dict[str, CheckOptions] = field(default_factory=dict)  # by `check_key`
    ways: dict[str, str] = field(default_factory=dict)  # the method chosen, by an obstacle's id
    weapon: Weapon = field(default_factory=Weapon)

    def __post_init__(self) -> None:
        at_most("characters", self.outside, MOST_TALLIES)


def check_key(name: str, problem_id: int = 0) -> str:
    """Each check has options of its own, so that a bonus for the lock is none for the search."""
    return f"{name}{problem_id or ''}"
