"""Reading a town and its locations."""

from app.request import Request
from app.scavenging.records import CAMPAIGN, LOCATION, TOWN
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.location import Location
from pickings.scavenging.town.town import Town
from pickings.scavenging.town.town_map import nearest_first


def town_of(request: Request) -> tuple[Campaign, Town, list[Location]]:
    town = request.need(TOWN)
    heads = request.records.heads(LOCATION, town.campaign)
    found = (
        request.records.get(LOCATION, one.id) for one in heads if one.about.get("town") == town.id
    )
    return request.need(CAMPAIGN, town.campaign), town, nearest_first(town, filter(None, found))
