"""A crew's Quest: goals, each with a count to reach (F28)."""

from dataclasses import dataclass, replace
from typing import Literal

from pickings.factions.crews.model import MOST_COUNTED
from pickings.limits import LONGEST_NAME, at_most, check_length, named, within

# What the app can see, and so counts by itself.
Counted = Literal["rummages", "rare_chems", "takedowns", "wins"]

MOST_GOALS = 12


@dataclass(frozen=True)
class Goal:
    """`count` may pass `target`, so that taking one back is exact."""

    target: int
    counts: Literal[Counted, ""] = ""
    text: str = ""  # for one that the player counts
    count: int = 0

    def __post_init__(self) -> None:
        within("The count to reach", self.target, 1, MOST_COUNTED, "target")
        within("The count", self.count, 0, MOST_COUNTED, "count")
        check_length("A goal", self.text, LONGEST_NAME, "text")
        if not self.counts:
            named("A goal that you count yourself", self.text, "text")

    @property
    def reached(self) -> bool:
        return self.count >= self.target

    def plus(self, count: int) -> "Goal":
        return replace(self, count=min(max(self.count + count, 0), MOST_COUNTED))


@dataclass(frozen=True)
class Quest:
    name: str = ""
    goals: tuple[Goal, ...] = ()

    def __post_init__(self) -> None:
        check_length("The Quest’s name", self.name, LONGEST_NAME, "quest")
        at_most("goals in a Quest", self.goals, MOST_GOALS, "text")

    @property
    def complete(self) -> bool:
        return bool(self.goals) and all(goal.reached for goal in self.goals)

    def counting(self, what: Counted, count: int) -> "Quest":
        goals = tuple(goal.plus(count) if goal.counts == what else goal for goal in self.goals)
        return replace(self, goals=goals)
