"""The player view: on this phone, in a second window, or carried in a link."""

from app import links
from app.pages import Page
from app.request import Request
from app.routing import screen
from app.scavenging.goods.cards import DeckView
from app.scavenging.goods.records import stash_of
from app.scavenging.records import CAMPAIGN, LOCATION, play_address
from app.scavenging.tabs import untyped_page
from app.store import codec
from app.ui.view import Untyped
from pickings.scavenging.campaign.figures import SCALES, duration
from pickings.scavenging.visiting.player_view import PlayerView, player_view

_WORDS = {"scales": SCALES, "duration": duration, "deck": DeckView}


def _for_players(view: PlayerView, up: str, live: bool) -> Page:
    context = {"view": view, "live": live, **_WORDS}
    title = view.places[0].name
    return Page(
        Untyped("scavenging/visiting/players.html", context), title, up=up, playing=live, bare=True
    )


@screen("/scavenging/location/{location}/show")
def show(request: Request) -> Page:
    location = request.need(LOCATION)
    campaign, here = request.need(CAMPAIGN, location.campaign), play_address(location)
    view = player_view(campaign, location, stash_of(request, campaign))
    url = request.url(f"/scavenging/seen/{links.pack(codec.encode(view))}")
    context = {"view": view, "url": url, "address": f"/scavenging/players/{location.id}", **_WORDS}
    return untyped_page(
        request, campaign, "visiting/show", "Player view", context, tab="Here", up=here, here=here
    )


@screen("/scavenging/players/{location}")
def players(request: Request) -> Page:
    location = request.need(LOCATION)
    campaign = request.need(CAMPAIGN, location.campaign)
    view = player_view(campaign, location, stash_of(request, campaign))
    return _for_players(view, f"/scavenging/location/{location.id}", live=True)


@screen("/scavenging/seen/{data}")
def seen(request: Request) -> Page:
    view = codec.decode(links.unpack(request.form.get("data")), PlayerView)
    return _for_players(view, "/", live=False)
