"""One searchable place: a whole location, or one that lies inside another."""

from dataclasses import dataclass, replace
from typing import Literal

from pickings.errors import Invalid, Refused
from pickings.limits import at_most, check_length, distinct, named, one_of, within
from pickings.scavenging.campaign.campaign import LARGEST_PARTY
from pickings.scavenging.campaign.categories import MOST_CATEGORIES, category_name
from pickings.scavenging.campaign.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.campaign.stash import LARGEST_AMOUNT, LONGEST_ITEM_NAME, amount
from pickings.scavenging.location.problems import LARGEST_ID, Hazard, Inhabitants, Obstacle, Problem
from pickings.working import Working

Entry = Literal["", "open", "unseen", "noticed"]

MOST_ROLLS = 20
MOST_PROBLEMS = 40
MOST_FINDS = 1_000
HIGHEST_SET_LEVEL = 99
ABOVE_PARENT = (2, 3)


@dataclass(frozen=True)
class ItemRange:
    """An item category at a place, with its range of rolls."""

    category: str
    minimum: int
    maximum: int
    points: int = 0  # of the reduction, spent here
    plunder: bool = False  # the maximum includes the raiders' one more (S20)
    # play
    taken: int = 0
    owed: int = 0  # won, but waiting for a table that can be rolled

    def __post_init__(self) -> None:
        named("An item category", self.category, "category")
        within("The maximum", self.maximum, 1, MOST_ROLLS, "maximum")
        within("The minimum", self.minimum, 0, self.maximum, "minimum")
        within("Points spent", self.points, 0, MOST_ROLLS)
        within("Rolls taken", self.taken, 0, MOST_ROLLS)
        within("Rolls owed", self.owed, 0, MOST_ROLLS)

    @property
    def name(self) -> str:
        return category_name(self.category)


@dataclass(frozen=True)
class Find:
    """The place's memory of an item. The item itself is in the stash, until it is used or sold."""

    item: str
    name: str
    category: str
    quantity: int = 1
    worth: float = 0.0
    visit: int = 1

    def __post_init__(self) -> None:
        check_length("An item's name", self.name, LONGEST_ITEM_NAME)
        named("An item category", self.category)
        within("The quantity", self.quantity, 1, LARGEST_AMOUNT)
        amount("The value", self.worth)


@dataclass(frozen=True)
class Place:
    id: int
    name: str
    category: str
    scale: Scale
    degree: Degree
    ranges: tuple[ItemRange, ...] = ()
    inhabitants: tuple[Inhabitants, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    parent: int = 0
    level: int | None = None  # the GM's own figure
    above_parent: int = 0
    description: str = ""  # for the players
    notes: str = ""  # for the GM
    # play
    fixed_level: Working | None = None
    party_size: int = 0  # when the level was fixed
    entry: Entry = ""
    successes: int = 0
    picked_clean: bool = False
    finds: tuple[Find, ...] = ()
    known: bool = False

    def __post_init__(self) -> None:
        within("An id", self.id, 1, LARGEST_ID)
        named("A location's name", self.name)
        named("The category", self.category, "category")
        one_of("The scale", self.scale, SCALES, "scale")
        one_of("The degree", self.degree, DEGREES, "degree")
        check_length("The description", self.description, field="description")
        check_length("The notes", self.notes, field="notes")
        at_most("problems in one place", self.problems, MOST_PROBLEMS)
        at_most("finds", self.finds, MOST_FINDS)
        within("Successful searches", self.successes, 0, LARGEST_ID)
        within("The party's size", self.party_size, 0, LARGEST_PARTY)
        if self.scale == "tiny" and self.inhabitants:
            raise Invalid("Nobody fits in a Tiny location. It cannot have inhabitants.", "scale")
        self._check_level()
        self._check_ranges()

    def _check_level(self) -> None:
        if self.level is not None:
            within("The level", self.level, 0, HIGHEST_SET_LEVEL, "level")
        if self.above_parent not in (0, *ABOVE_PARENT):
            raise Invalid("An inner location can be 2 or 3 levels higher.", "above_parent")
        if self.fixed_level:
            at_most("steps in a level's working", self.fixed_level.steps, 10)
            within("The level", self.fixed_level.value, 0, 2 * HIGHEST_SET_LEVEL)

    def _check_ranges(self) -> None:
        at_most("item categories in one place", self.ranges, MOST_CATEGORIES, "categories")
        categories = [item_range.category for item_range in self.ranges]
        distinct("item categories", categories)
        if any(one.guards and one.guards not in categories for one in self.obstacles):
            raise Invalid("An obstacle can only guard an item category that is here.", "guards")
        for item_range in self.ranges:
            if self.rolls_left(item_range) < 0:
                used = item_range.maximum - self.rolls_left(item_range)
                raise Invalid(
                    f"{item_range.name} would have {used} rolls taken"
                    f" or locked away, past its maximum of {item_range.maximum}.",
                    "maximum",
                )

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (*self.inhabitants, *self.obstacles, *self.hazards)

    @property
    def barriers(self) -> tuple[Obstacle, ...]:
        """The obstacles that still keep the party out (S25)."""
        return tuple(one for one in self.obstacles if one.at_the_door and not one.overcome)

    @property
    def open_ranges(self) -> tuple[ItemRange, ...]:
        return tuple(item_range for item_range in self.ranges if self.rolls_left(item_range))

    @property
    def guaranteed(self) -> int:
        """The rolls that the next success gives at the least (S15, S16)."""
        return sum(self.due(item_range) for item_range in self.ranges)

    def locked(self, item_range: ItemRange) -> int:
        return sum(one.guards == item_range.category and not one.claimed for one in self.obstacles)

    def rolls_left(self, item_range: ItemRange) -> int:
        return item_range.maximum - item_range.taken - item_range.owed - self.locked(item_range)

    def due(self, item_range: ItemRange) -> int:
        return 0 if self.successes else min(item_range.minimum, self.rolls_left(item_range))

    def item_range(self, category: str) -> ItemRange:
        for item_range in self.ranges:
            if item_range.category == category:
                return item_range
        raise Refused(f"{self.name} holds no {category_name(category)}.", "S15")

    def with_ranges(self, *changed: ItemRange) -> "Place":
        ranges = {item_range.category: item_range for item_range in (*self.ranges, *changed)}
        return replace(self, ranges=tuple(ranges.values()))

    def with_problems(self, *changed: Problem) -> "Place":
        return self.with_only_problems(
            *{one.id: one for one in (*self.problems, *changed)}.values()
        )

    def with_only_problems(self, *problems: Problem) -> "Place":
        """This place with these problems and no others."""
        return replace(
            self,
            inhabitants=tuple(one for one in problems if isinstance(one, Inhabitants)),
            obstacles=tuple(one for one in problems if isinstance(one, Obstacle)),
            hazards=tuple(one for one in problems if isinstance(one, Hazard)),
        )
