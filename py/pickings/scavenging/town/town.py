"""A town. Its locations are records of their own, and each knows its spot on the map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist

from pickings.limits import named, within
from pickings.scavenging.campaign.figures import MINUTE
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.spot import Point, check_on_map

FEWEST_LOCATIONS, MOST_LOCATIONS = 8, 15
STEP = 10  # on the map
STEP_MINUTES = 5
TERRAINS = 10**6
PLAIN_RUMOUR = "People lower their voices when they speak of it, and will not say why."


@dataclass(frozen=True)
class Town:
    id: str
    campaign: str
    name: str  # of its settlement
    center: Point
    party: Point
    terrain: int = 0  # picks the river, woods and hills, which are only scenery

    def __post_init__(self) -> None:
        named("A town's name", self.name)
        check_on_map(self.center, self.party)
        within("The terrain", self.terrain, 0, TERRAINS)


def travel_seconds(start: Point, end: Point) -> int:
    return round(dist(start, end) / STEP) * STEP_MINUTES * MINUTE


def rumour(location: Location) -> str:
    own, site = location.spot and location.spot.rumour, location.top.kind_of_site
    return own or (site and site.rumour) or PLAIN_RUMOUR


def next_stop(town: Town, locations: Sequence[Location]) -> Location | None:
    """Where the party is, if it has not finished there, or else the nearest it has yet to visit."""
    waiting = [
        (dist(one.spot.at, town.party), n)
        for n, one in enumerate(locations)
        if one.spot and (one.visiting or not one.visit)
    ]
    return locations[min(waiting)[1]] if waiting else None


def resettled(location: Location, old: str, new: str) -> Location:
    """After a settlement has changed its name."""
    for group in [one for place in location.places for one in place.inhabitants]:
        if group.settlement == old:
            location = location.with_problem(replace(group, settlement=new))
    return location
