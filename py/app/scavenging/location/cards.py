"""A location's cards, to print or copy."""

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.records import stash_of
from app.scavenging.location.notes import location_notes
from app.scavenging.location.sheet import sheet_of
from app.scavenging.records import location_of, play_address
from app.scavenging.tabs import untyped_page


@screen("/scavenging/location/{location}/cards")
def cards(request: Request) -> Page:
    campaign, location = location_of(request)
    here = play_address(location)
    sheets = [sheet_of(campaign, location, place) for place in location.branch(location.top)]
    context = {"location": location, "sheets": sheets}
    return untyped_page(
        request, campaign, "location/cards", location.name, context, tab="Here", up=here, here=here
    )


@action("scavenging.copy_location")
def copy_location(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    request.copy(location_notes(campaign, location, stash_of(request, campaign)))
