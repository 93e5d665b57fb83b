"""Loading and saving the place that the builder is changing."""

from app.action_request import ActionRequest
from app.request import Request
from app.scavenging.records import location_of, place_of, save_location
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place


def edited_place(request: Request) -> tuple[Campaign, Location, Place]:
    campaign, location = location_of(request)
    return campaign, location, place_of(request, location)


def save_place(request: ActionRequest, location: Location, place: Place) -> None:
    save_location(request, location.with_places(place))
