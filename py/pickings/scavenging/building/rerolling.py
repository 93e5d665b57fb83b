"""Rolling a location again, but for what is pinned and what the GM wrote."""

from random import Random

from pickings.moves import Restriction, enforce
from pickings.scavenging.building import surprise
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.location import Location


def reroll_restriction(location: Location) -> Restriction | None:
    played = location.visit or any(place.state.fixed_level for place in location.places)
    advice = "The party has been here. Duplicate it, and re-roll the copy."
    return Restriction(advice, "S9") if played else None


def reroll(campaign: Campaign, location: Location, random: Random) -> Location:
    enforce(reroll_restriction(location))
    return surprise.reroll(campaign, location, random)
