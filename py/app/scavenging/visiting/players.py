"""The player view: on this phone, in a second window, or carried in a link."""

from dataclasses import replace

from markupsafe import Markup

from app import links
from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.cards import DeckView
from app.scavenging.location.plans.drawing import figure
from app.scavenging.records import LOCATION, SHOWN, WATCHED, location_of, play_address, show_players
from app.scavenging.tabs import campaign_page
from app.scavenging.visiting.scenes import scene_of
from app.scavenging.visiting.visit import TalliesView
from app.store import codec
from app.ui.view import View
from pickings.scavenging.campaign.figures import SCALES, duration
from pickings.scavenging.location.plans.picture import Picture
from pickings.scavenging.visiting.player_view import PlayerView, SeenPlace, player_view


class SeenView(View, template="scavenging/visiting/seen.html"):
    """It is given only the stripped view, so it has no secret to leak."""

    seen: PlayerView

    scales = SCALES

    @property
    def time(self) -> str:
        return duration(self.seen.seconds)

    @property
    def finds(self) -> int:
        return sum(len(place.finds) + len(place.cards) for place in self.seen.places)

    @property
    def tallies(self) -> View:
        return TalliesView(self.seen.tallies)

    def figure(self, plan: Picture) -> Markup:
        return figure(plan)

    def deck(self, place: SeenPlace) -> View:
        return DeckView(place.cards)


class PlayersView(View, template="scavenging/visiting/players.html"):
    seen: SeenView | None
    live: bool


class ShowView(View, template="scavenging/visiting/show.html"):
    seen: SeenView
    url: str
    address: str


def _seen_now(request: Request) -> PlayerView:
    scene = scene_of(request)
    return player_view(scene.campaign, scene.location, scene.stash)


def _for_players(seen: PlayerView, up: str, live: bool) -> Page:
    view = PlayersView(SeenView(seen), live)
    return Page(view, seen.places[0].name, up=up, playing=live, bare=True)


@action("scavenging.show_players")
def open_show(request: ActionRequest) -> None:
    location = request.need(LOCATION)
    show_players(request, location)
    settings = request.settings
    request.configure(replace(settings, recent=settings.recent | {WATCHED: location.campaign}))
    if not request.form.flag("stay"):
        request.go(f"/scavenging/location/{location.id}/show")


@screen("/scavenging/location/{location}/show")
def show(request: Request) -> Page:
    campaign, location = location_of(request)
    seen, here = _seen_now(request), play_address(location, location.here)
    url = request.url(f"/scavenging/seen/{links.pack(codec.encode(seen))}")
    view = ShowView(SeenView(seen), url, f"/scavenging/players/{location.id}")
    return campaign_page(request, campaign, view, "Player view", tab="Here", up=here, here=here)


@screen("/scavenging/players/{location}")
def players(request: Request) -> Page:
    _follow_the_gm(request)
    if not request.records.get(LOCATION, request.form.get("location")):
        return Page(PlayersView(None, live=True), "Player view", up="/scavenging", bare=True)
    up = f"/scavenging/location/{request.form.get('location')}"
    return _for_players(_seen_now(request), up, live=True)


def _follow_the_gm(request: Request) -> None:
    """To wherever they have turned since this window last showed the players anything."""
    shown = request.settings.recent.get(SHOWN, "")
    before = request.scratch.get("followed", shown)
    request.scratch["followed"] = shown
    if shown not in (before, request.form.get("location")) and request.records.get(LOCATION, shown):
        raise Redirect(f"/scavenging/players/{shown}")


@screen("/scavenging/seen/{data}")
def seen(request: Request) -> Page:
    view = codec.decode(links.unpack(request.form.get("data")), PlayerView)
    return _for_players(view, "/", live=False)
