"""Going from one place in a town to another."""

from dataclasses import replace

from pickings.events import Event
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.spot import Point
from pickings.scavenging.town.town import Town, travel_seconds


class Travelled(Event, tag="town.travelled"):
    to: str
    seconds: int


def _point(town: Town, to: Location | None) -> Point:
    return to.spot.at if to and to.spot else town.center


def travel_restriction(town: Town, to: Location | None) -> Restriction | None:
    there = town.party == _point(town, to)
    return Restriction("The party is already there.", "S42") if there else None


def travel(campaign: Campaign, town: Town, to: Location | None) -> tuple[Campaign, Town, Travelled]:
    """To a location, or with none back to the settlement."""
    enforce(travel_restriction(town, to))
    seconds = travel_seconds(town.party, _point(town, to))
    later = replace(campaign, seconds=campaign.seconds + seconds)
    return later, replace(town, party=_point(town, to)), Travelled((to or town).name, seconds)
