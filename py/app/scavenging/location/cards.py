"""A location's cards, to print or copy."""

from markupsafe import Markup

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.records import stash_of
from app.scavenging.location.notes import location_notes
from app.scavenging.location.plans.drawing import figure
from app.scavenging.location.sheet import Sheet, sheet_of
from app.scavenging.records import location_of, play_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.plans.picture import gm_picture


class CardsView(View, template="scavenging/location/cards.html"):
    location: Location
    sheets: list[Sheet]

    def plan(self, place: Place) -> Markup:
        return figure(gm_picture(self.location, place))


@screen("/scavenging/location/{location}/cards")
def cards(request: Request) -> Page:
    campaign, location = location_of(request)
    here = play_address(location)
    sheets = [sheet_of(campaign, location, place) for place in location.branch(location.top)]
    view = CardsView(location, sheets)
    return campaign_page(request, campaign, view, location.name, tab="Here", up=here, here=here)


@action("scavenging.copy_location")
def copy_location(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    request.copy(location_notes(campaign, location, stash_of(request, campaign)))
