"""One searchable place: a whole location, or one that lies inside another."""

from dataclasses import dataclass, replace
from typing import Literal

from pickings.errors import Invalid, Refused
from pickings.limits import at_most, check_length, distinct, named, one_of, within
from pickings.scavenging.campaign import LARGEST_PARTY
from pickings.scavenging.categories import MOST_CATEGORIES, category_name
from pickings.scavenging.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.problems import LARGEST_ID, Hazard, Inhabitants, Obstacle, Problem
from pickings.scavenging.stash import LARGEST_AMOUNT, LONGEST_ITEM_NAME, amount
from pickings.working import Working

Entry = Literal["", "open", "unseen", "noticed"]

MOST_ROLLS = 20
MOST_PROBLEMS = 40
MOST_FINDS = 1_000
HIGHEST_SET_LEVEL = 99
ABOVE_PARENT = (2, 3)


@dataclass(frozen=True)
class Supply:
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
    supplies: tuple[Supply, ...] = ()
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
        self._check_supplies()

    def _check_level(self) -> None:
        if self.level is not None:
            within("The level", self.level, 0, HIGHEST_SET_LEVEL, "level")
        if self.above_parent not in (0, *ABOVE_PARENT):
            raise Invalid("An inner location can be 2 or 3 levels higher.", "above_parent")
        if self.fixed_level:
            at_most("steps in a level's working", self.fixed_level.steps, 10)
            within("The level", self.fixed_level.value, 0, 2 * HIGHEST_SET_LEVEL)

    def _check_supplies(self) -> None:
        at_most("item categories in one place", self.supplies, MOST_CATEGORIES, "categories")
        categories = [supply.category for supply in self.supplies]
        distinct("item categories", categories)
        if any(one.guards and one.guards not in categories for one in self.obstacles):
            raise Invalid("An obstacle can only guard an item category that is here.", "guards")
        for supply in self.supplies:
            if self.room(supply) < 0:
                raise Invalid(
                    f"{supply.name} would have {supply.maximum - self.room(supply)} rolls taken"
                    f" or locked away, past its maximum of {supply.maximum}.",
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
    def open_supplies(self) -> tuple[Supply, ...]:
        return tuple(supply for supply in self.supplies if self.room(supply))

    @property
    def guaranteed(self) -> int:
        """The rolls that the next success gives at the least (S15, S16)."""
        return sum(self.due(supply) for supply in self.supplies)

    def locked(self, supply: Supply) -> int:
        return sum(one.guards == supply.category and not one.claimed for one in self.obstacles)

    def room(self, supply: Supply) -> int:
        return supply.maximum - supply.taken - supply.owed - self.locked(supply)

    def due(self, supply: Supply) -> int:
        return 0 if self.successes else min(supply.minimum, self.room(supply))

    def supply(self, category: str) -> Supply:
        for supply in self.supplies:
            if supply.category == category:
                return supply
        raise Refused(f"{self.name} holds no {category_name(category)}.", "S15")

    def with_supplies(self, *changed: Supply) -> "Place":
        supplies = {supply.category: supply for supply in (*self.supplies, *changed)}
        return replace(self, supplies=tuple(supplies.values()))

    def with_problems(self, *changed: Problem) -> "Place":
        return self.having(*{one.id: one for one in (*self.problems, *changed)}.values())

    def having(self, *problems: Problem) -> "Place":
        """This place with these problems and no others."""
        return replace(
            self,
            inhabitants=tuple(one for one in problems if isinstance(one, Inhabitants)),
            obstacles=tuple(one for one in problems if isinstance(one, Obstacle)),
            hazards=tuple(one for one in problems if isinstance(one, Hazard)),
        )
