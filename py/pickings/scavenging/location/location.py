"""A location: one record that holds its places, outermost first, and the latest visit."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from pickings.errors import Invalid, Refused
from pickings.limits import at_most, distinct, one_of
from pickings.scavenging.campaign.figures import SCALES
from pickings.scavenging.location.approach import Approach
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Hazard, Inhabitants, Obstacle, Problem
from pickings.scavenging.location.spot import Spot
from pickings.scavenging.location.state import (
    GroupState,
    HazardState,
    ObstacleState,
    Part,
    PlaceState,
    S,
)
from pickings.scavenging.location.visit import CurrentAction, Visit

Distance = Literal["any", "near", "far"]  # from a settlement
P = TypeVar("P", Inhabitants, Obstacle, Hazard)

MOST_PLACES = 40
DEEPEST = 6
DISTANCES: dict[Distance, str] = {"any": "Anywhere", "near": "Near a settlement", "far": "Remote"}
PINS = {
    "name": "Name",
    "site": "Kind of site",
    "category": "Category",
    "scale": "Scale",
    "degree": "Degree",
    "items": "Item categories",
    "problems": "Problems",
    "inner": "Inner locations",
    "plan": "Floor plan",
}


@dataclass(frozen=True)
class Location:
    id: str
    campaign: str
    places: tuple[Place, ...]
    visit: Visit | None = None
    archived: bool = False
    surprise: bool = False
    pinned: tuple[str, ...] = ()  # what a re-roll keeps
    distance: Distance = "any"
    approach: Approach = field(default_factory=Approach)
    spot: Spot | None = None

    def __post_init__(self) -> None:
        if not self.places or self.places[0].parent:
            raise Invalid("A location must begin with its outermost place.")
        at_most("places in one location", self.places, MOST_PLACES)
        distinct("parts of a location", map(str, self._ids()))
        for pin in self.pinned:
            one_of("A pin", pin, PINS)
        depths = {self.top.id: 1}
        for place in self.places[1:]:
            if place.parent not in depths:
                raise Invalid(f"{place.name} lies inside a place that is not there.")
            depths[place.id] = depths[place.parent] + 1
            _check_fit(place, self.place(place.parent))
        if max(depths.values()) > DEEPEST:
            raise Invalid(f"Locations can be nested at most {DEEPEST} deep.")
        if self.action:
            self._check_action(self.action)

    def _check_action(self, action: CurrentAction) -> None:
        here = next((place for place in self.places if place.id == action.place), None)
        if here is None:
            raise Invalid("The party is in a place that is not there.")
        groups = (group.id for place in self.way_to(here) for group in place.inhabitants)
        obstacles = (obstacle.id for obstacle in here.obstacles)
        if action.held not in (0, *obstacles) or action.interrupted_by not in (0, *groups):
            raise Invalid("The party is dealing with a problem that is not there.")

    def _ids(self) -> list[int]:
        return [part.id for place in self.places for part in (place, *place.problems)]

    @property
    def top(self) -> Place:
        return self.places[0]

    @property
    def name(self) -> str:
        return self.top.name

    @property
    def next_id(self) -> int:
        return max(self._ids()) + 1

    @property
    def visiting(self) -> bool:
        return self.visit is not None and not self.visit.ended

    @property
    def action(self) -> CurrentAction | None:
        return self.visit.action if self.visit else None

    @property
    def here(self) -> Place:
        """Where the party last acted."""
        return self.place(self.action.place) if self.action else self.top

    def place(self, place_id: int) -> Place:
        for place in self.places:
            if place.id == place_id:
                return place
        raise Refused("That place is no longer part of this location.")

    def around(self, place: Place) -> Place | None:
        return self.place(place.parent) if place.parent else None

    def inside(self, place: Place) -> tuple[Place, ...]:
        return tuple(one for one in self.places if one.parent == place.id)

    def way_to(self, place: Place) -> tuple[Place, ...]:
        """From the outermost place down to this one."""
        return (*self.way_to(self.place(place.parent)), place) if place.parent else (place,)

    def branch(self, place: Place) -> tuple[Place, ...]:
        """This place and all that lies within it, each before what it holds."""
        return (place, *(one for inner in self.inside(place) for one in self.branch(inner)))

    def problem(self, problem_id: int) -> tuple[Place, Problem]:
        for place in self.places:
            for problem in place.problems:
                if problem.id == problem_id:
                    return place, problem
        raise Refused("That problem is no longer part of this location.")

    def problem_as(self, kind: type[P], problem_id: int) -> tuple[Place, P]:
        place, problem = self.problem(problem_id)
        if not isinstance(problem, kind):
            raise Refused(f"That cannot be done with {problem.name}.")
        return place, problem

    def part(self, part_id: int) -> tuple[Place, Place | Problem]:
        """A place or a problem, after the place that it is or is in."""
        place = next((one for one in self.places if one.id == part_id), None)
        return (place, place) if place else self.problem(part_id)

    def is_seen(self, part_id: int) -> bool:
        """Whether the players know of a place or problem, and of every place on the way to it."""
        place, part = self.part(part_id)
        return all(one.state.known for one in (*self.way_to(place), part) if one is not self.top)

    def with_known(self, part_id: int, known: bool) -> "Location":
        part: Any = self.part(part_id)[1]
        return self.with_state(part, replace(part.state, known=known))

    def pinning(self, pin: str, on: bool = True) -> "Location":
        pinned = tuple(one for one in PINS if (on if one == pin else one in self.pinned))
        return replace(self, pinned=pinned)

    def with_places(self, *changed: Place) -> "Location":
        places = {place.id: place for place in (*self.places, *changed)}
        return replace(self, places=tuple(places.values()))

    def with_problem(self, problem: Problem) -> "Location":
        place, _ = self.problem(problem.id)
        return self.with_places(place.with_problems(problem))

    def with_state(self, part: Part[S], state: S) -> "Location":
        if isinstance(state, PlaceState):
            return self.with_places(replace(self.place(part.id), state=state))
        problem: Any = self.problem(part.id)[1]
        return self.with_problem(replace(problem, state=state))


def _check_fit(inner: Place, outer: Place) -> None:
    if outer.scale == "tiny":
        raise Invalid(f"{outer.name} cannot be Tiny and hold another location.", "scale")
    if SCALES[inner.scale].size > SCALES[outer.scale].size:
        raise Invalid(f"{inner.name} cannot be larger than {outer.name}, which holds it.", "scale")


def as_new(location: Location, location_id: str, campaign_id: str = "") -> Location:
    """The location as it was built: never visited, and with no trace of any party."""
    return Location(
        location_id, campaign_id, tuple(map(_as_built, location.places)), pinned=location.pinned
    )


def _as_built(place: Place) -> Place:
    return replace(
        place,
        state=PlaceState(),
        inhabitants=tuple(replace(one, state=GroupState()) for one in place.inhabitants),
        obstacles=tuple(
            replace(one, state=ObstacleState()) for one in place.obstacles if not one.complication
        ),
        hazards=tuple(replace(one, state=HazardState()) for one in place.hazards),
    )
