"""The players' map of a town: on this phone, in a second window, or carried in a link."""

from app import links
from app.pages import Page
from app.request import Request
from app.routing import screen
from app.scavenging.records import TOWN, town_address
from app.scavenging.tabs import campaign_page
from app.scavenging.town.drawing import MapView
from app.scavenging.town.records import town_of
from app.store import codec
from app.ui.view import View
from pickings.scavenging.town.town_map import TownMap, players_map


class KnownTownView(View, template="scavenging/town/known.html"):
    """It is given only the stripped map, so it has no secret to leak."""

    town_map: MapView | None
    live: bool = True


class ShowTownView(View, template="scavenging/town/show.html"):
    known: KnownTownView
    url: str
    address: str


@screen("/scavenging/town/{town}/show")
def show(request: Request) -> Page:
    campaign, town, locations = town_of(request)
    known = players_map(campaign, town, locations)
    url = request.url(f"/scavenging/seen-town/{links.pack(codec.encode(known))}")
    view = ShowTownView(KnownTownView(MapView(known)), url, f"/scavenging/players-town/{town.id}")
    up = town_address(town.id)
    return campaign_page(request, campaign, view, "Players’ map", tab="Locations", up=up)


@screen("/scavenging/players-town/{town}")
def players(request: Request) -> Page:
    if not request.records.get(TOWN, request.form.get("town")):
        return Page(KnownTownView(None), "Players’ map", up="/scavenging", bare=True)
    campaign, town, locations = town_of(request)
    view = KnownTownView(MapView(players_map(campaign, town, locations)))
    return Page(view, town.name, up=town_address(town.id), playing=True, bare=True)


@screen("/scavenging/seen-town/{data}")
def seen(request: Request) -> Page:
    known = codec.decode(links.unpack(request.form.get("data")), TownMap)
    return Page(KnownTownView(MapView(known), live=False), known.town.name, bare=True)
