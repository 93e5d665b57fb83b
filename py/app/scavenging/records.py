"""Campaigns and locations as records, and where each is shown."""

from dataclasses import replace
from itertools import count

from app.action_request import ActionRequest
from app.pages import Missing, Redirect
from app.request import Request
from app.routing import seed
from app.scavenging.heads import head_of, is_finished
from app.store import codec
from app.store.kinds import Kind
from pickings.scavenging.campaign.campaign import Campaign, new_campaign
from pickings.scavenging.campaign.figures import DEGREES, SCALES
from pickings.scavenging.location.location import Location, as_new
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.plans.planning import with_plans
from pickings.scavenging.location.state import LARGEST_ID
from pickings.scavenging.town.town import Town

FIRST_CAMPAIGN = "My campaign"
SHOWN = "shown"  # among the recent records, the location that a second window follows
WATCHED = "watched"  # and the campaign whose players were last shown anything


def campaign_address(campaign_id: str, part: str = "") -> str:
    return f"/scavenging/campaign/{campaign_id}/{part}".rstrip("/")


def play_address(location: Location, place: Place | None = None) -> str:
    return f"/scavenging/location/{location.id}/{(place or location.top).id}"


def build_address(location: Location, place: Place | None = None) -> str:
    return f"{play_address(location, place)}/build"


def town_address(town_id: str) -> str:
    return f"/scavenging/town/{town_id}"


def out_of(request: Request, location: Location) -> str:
    """Where the next location is chosen: on its town's map, or else from the list."""
    town = location.spot and request.records.get(TOWN, location.spot.town)
    return town_address(town.id) if town else campaign_address(location.campaign)


def site_name(place: Place) -> str:
    """Unless the place's own name says it."""
    site = place.kind_of_site
    return site.name if site and site.name.casefold() not in place.name.casefold() else ""


def kind_of(place: Place) -> str:
    kind = SCALES[place.scale].name, place.category_name, DEGREES[place.degree].name
    return " · ".join(filter(None, (site_name(place), *kind)))


def _stand_in(campaign_id: str, name: str) -> Campaign:
    return new_campaign(campaign_id, name, map("stand-in-{}".format, count()).__next__)


CAMPAIGN = Kind(
    "campaign",
    Campaign,
    about=lambda campaign: {"party": ", ".join(one.name for one in campaign.party)},
    needs=lambda campaign: [table.id for table in campaign.tables.values()],
    address=lambda campaign: campaign_address(campaign.id),
    stand_in=_stand_in,
)
LOCATION = Kind(
    "location",
    Location,
    owner="campaign",
    about=lambda location: codec.encode(head_of(location)),
    finished=is_finished,
    shared=lambda location: as_new(location, location.id),
    address=play_address,
)
TOWN = Kind("town", Town, owner="campaign", address=lambda town: town_address(town.id))


def start_campaign(request: ActionRequest, name: str) -> Campaign:
    campaign = new_campaign(request.new_id(), name, request.new_id)
    request.records.put(CAMPAIGN, campaign)
    request.remember(CAMPAIGN, campaign.id)
    return campaign


@seed
def first_campaign(request: ActionRequest) -> None:
    start_campaign(request, FIRST_CAMPAIGN)


def save_location(request: ActionRequest, location: Location) -> None:
    before = request.records.get(LOCATION, location.id)
    request.records.put(LOCATION, with_plans(location, before))
    request.remember(CAMPAIGN, location.campaign)
    request.remember(LOCATION, location.id)


def show_players(request: ActionRequest, location: Location) -> None:
    settings = request.settings
    request.configure(replace(settings, recent=settings.recent | {SHOWN: location.id}))


def window_is_elsewhere(request: Request, location: Location) -> bool:
    """Opening a location shows the players nothing, since the GM may only be reading ahead."""
    recent = request.settings.recent
    return recent.get(WATCHED) == location.campaign and recent.get(SHOWN) != location.id


def place_of(request: Request, location: Location) -> Place:
    for place in location.places:
        if str(place.id) == request.form.get("place"):
            return place
    raise Missing("place")


def part_id(request: Request, field: str = "problem") -> int:
    """The id of a problem or an inner place."""
    return request.form.integer(field, "That part of the location", 1, LARGEST_ID)


def location_of(request: Request) -> tuple[Campaign, Location]:
    location = request.need(LOCATION)
    campaign = request.need(CAMPAIGN, location.campaign)
    return campaign, with_plans(location)


def shown_place(request: Request, location: Location) -> Place:
    """For a screen. Undo or a re-roll can take an inner place away from under it."""
    try:
        return place_of(request, location)
    except Missing:
        raise Redirect(play_address(location)) from None
