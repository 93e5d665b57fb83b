"""A town's map, as the GM sees it or as the players know it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import Literal

from pickings.limits import at_most, check_length, named, within
from pickings.scavenging.campaign.campaign import LONGEST_CLOCK, Campaign
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.spot import Point, check_on_map
from pickings.scavenging.town.town import Town, rumour

Progress = Literal["unheard", "rumoured", "visited", "emptied"]

MOST_PINS = 100


@dataclass(frozen=True)
class Pin:
    name: str
    at: Point
    progress: Progress
    rumour: str = ""

    def __post_init__(self) -> None:
        named("A location's name", self.name)
        check_on_map(self.at)
        check_length("The rumour", self.rumour)


@dataclass(frozen=True)
class TownMap:
    town: Town
    pins: tuple[Pin, ...] = ()
    seconds: int = 0  # on the campaign's clock

    def __post_init__(self) -> None:
        at_most("locations on a map", self.pins, MOST_PINS)
        within("The time spent", self.seconds, 0, 2 * LONGEST_CLOCK)


def nearest_first(town: Town, locations: Iterable[Location]) -> list[Location]:
    return sorted(locations, key=lambda one: dist(one.spot.at, town.center) if one.spot else 0)


def gm_map(campaign: Campaign, town: Town, locations: Sequence[Location]) -> TownMap:
    pins = tuple(
        Pin(one.name, one.spot.at, _progress(town, one, one.places), rumour(one))
        for one in locations
        if one.spot
    )
    return TownMap(town, pins, _clock(campaign, locations))


def players_map(campaign: Campaign, town: Town, locations: Sequence[Location]) -> TownMap:
    """Only what they have heard of or been to. An unfound safe does not keep a place from empty."""
    pins = tuple(
        Pin(one.name, one.spot.at, progress, rumour(one) if one.spot.told else "")
        for one in locations
        for found in [[at for at in one.places if at.state.known or not at.parent]]
        if one.spot and (progress := _progress(town, one, found)) != "unheard"
    )
    return TownMap(replace(town, id="", campaign=""), pins, _clock(campaign, locations))


def _progress(town: Town, location: Location, places: Sequence[Place]) -> Progress:
    if location.visit:
        left = any(place.finds_left for place in places)
        return "visited" if left else "emptied"
    spot = location.spot
    return "rumoured" if spot and (spot.told or spot.at == town.party) else "unheard"


def _clock(campaign: Campaign, locations: Sequence[Location]) -> int:
    """A visit joins the campaign's clock when it ends."""
    visits = (one.visit for one in locations if one.visit and one.visiting)
    return campaign.seconds + sum(visit.seconds for visit in visits)
