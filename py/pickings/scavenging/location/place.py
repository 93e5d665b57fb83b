"""One searchable place: a whole location, or one that lies inside another."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pickings.errors import Invalid, Refused
from pickings.limits import at_most, check_length, distinct, named, one_of, within
from pickings.scavenging.campaign.categories import (
    MOST_CATEGORIES,
    category_name,
    location_category_name,
)
from pickings.scavenging.campaign.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.campaign.sites.site import Site
from pickings.scavenging.campaign.sites.starter import starter_sites
from pickings.scavenging.location.plans.plan import Plan
from pickings.scavenging.location.problems import Hazard, Inhabitants, Obstacle, Problem
from pickings.scavenging.location.state import HIGHEST_SET_LEVEL, LARGEST_ID, MOST_ROLLS, PlaceState

MOST_PROBLEMS = 40
ABOVE_PARENT = (2, 3)


@dataclass(frozen=True)
class ItemRange:
    """An item category at a place, with its range of rolls."""

    category: str
    minimum: int
    maximum: int
    points: int = 0  # of the reduction, spent here
    plunder: bool = False  # the maximum includes the raiders' one more (S20)

    def __post_init__(self) -> None:
        named("An item category", self.category, "category")
        within("The maximum", self.maximum, 1, MOST_ROLLS, "maximum")
        within("The minimum", self.minimum, 0, self.maximum, "minimum")
        within("Points spent", self.points, 0, MOST_ROLLS)

    @property
    def name(self) -> str:
        return category_name(self.category)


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
    description: str = ""  # for the players, in place of the site's own lines
    notes: str = ""  # for the GM
    site: str = ""  # the id of its kind of site
    own_site: Site | None = None  # a copy, where that is one of the GM's own
    wording: int = 0  # which of that site's lines describe it
    plan: Plan | None = None  # `with_plans` gives one to any that lacks it
    state: PlaceState = field(default_factory=PlaceState)

    def __post_init__(self) -> None:
        within("An id", self.id, 1, LARGEST_ID)
        named("A location's name", self.name)
        named("The category", self.category, "category")
        one_of("The scale", self.scale, SCALES, "scale")
        one_of("The degree", self.degree, DEGREES, "degree")
        check_length("The description", self.description, field="description")
        check_length("The notes", self.notes, field="notes")
        at_most("problems in one place", self.problems, MOST_PROBLEMS)
        if self.scale == "tiny" and self.inhabitants:
            raise Invalid("Nobody fits in a Tiny location. It cannot have inhabitants.", "scale")
        self._check_level()
        self._check_ranges()

    def _check_level(self) -> None:
        if self.level is not None:
            within("The level", self.level, 0, HIGHEST_SET_LEVEL, "level")
        if self.above_parent not in (0, *ABOVE_PARENT):
            raise Invalid("An inner location can be 2 or 3 levels higher.", "above_parent")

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
    def category_name(self) -> str:
        return location_category_name(self.category)

    @property
    def kind_of_site(self) -> Site | None:
        return self.own_site or (starter_sites().get(self.site) if self.site else None)

    @property
    def site_lines(self) -> tuple[str, ...]:
        """Looked up, not saved, so that they follow the degree. A site of another size has none."""
        site = self.kind_of_site
        if site is None or self.scale not in site.scales:
            return ()
        return site.describe(self.wording, self.degree, bool(self.parent))

    @property
    def read_aloud(self) -> str:
        return self.description or "\n".join(self.site_lines).strip()

    @property
    def in_sight(self) -> str:
        """As much of `read_aloud` as the party can see: the approach, while they are kept out."""
        return (
            self.description or "".join(self.site_lines[:1]) if self.barriers else self.read_aloud
        )

    def described(self, text: str) -> "Place":
        """With the GM's description, unless it is the site's own lines left as they were."""
        unchanged = text.split() == " ".join(self.site_lines).split()
        return replace(self, description="" if unchanged else text)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return (*self.inhabitants, *self.obstacles, *self.hazards)

    @property
    def barriers(self) -> tuple[Obstacle, ...]:
        """The obstacles that still keep the party out (S25)."""
        return tuple(one for one in self.obstacles if one.at_the_door and not one.state.overcome)

    @property
    def open_ranges(self) -> tuple[ItemRange, ...]:
        return tuple(item_range for item_range in self.ranges if self.rolls_left(item_range))

    @property
    def finds_left(self) -> int:
        """The most that it could still give, locked-away rolls included."""
        left = sum(one.maximum - self.taken(one) for one in self.ranges)
        return 0 if self.state.picked_clean else left

    @property
    def guaranteed(self) -> int:
        """The rolls that the next success gives at the least (S15, S16)."""
        return sum(self.due(item_range) for item_range in self.ranges)

    def taken(self, item_range: ItemRange) -> int:
        return self.state.taken.get(item_range.category, 0)

    def owed(self, item_range: ItemRange) -> int:
        return self.state.owed.get(item_range.category, 0)

    def locked(self, item_range: ItemRange) -> int:
        return sum(
            one.guards == item_range.category and not one.state.claimed for one in self.obstacles
        )

    def rolls_left(self, item_range: ItemRange) -> int:
        return (
            item_range.maximum
            - self.taken(item_range)
            - self.owed(item_range)
            - self.locked(item_range)
        )

    def due(self, item_range: ItemRange) -> int:
        return 0 if self.state.successes else min(item_range.minimum, self.rolls_left(item_range))

    def item_range(self, category: str) -> ItemRange:
        for item_range in self.ranges:
            if item_range.category == category:
                return item_range
        raise Refused(f"{self.name} holds no {category_name(category)}.", "S15")

    def with_rolls(self, taken: Iterable[str] = (), owed: Iterable[str] = ()) -> "Place":
        """With one more roll taken, or owed, for each time that a category is named."""
        state = replace(
            self.state,
            taken=dict(Counter(self.state.taken) + Counter(taken)),
            owed=dict(Counter(self.state.owed) + Counter(owed)),
        )
        return replace(self, state=state)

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
