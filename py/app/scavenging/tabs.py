"""The tabs and the undo history that all of a campaign's screens share."""

from app.pages import Page, Tab
from app.request import Request
from app.scavenging.records import LOCATION, campaign_address, play_address
from app.ui.view import View
from pickings.scavenging.campaign.campaign import Campaign

SECTIONS = (
    ("Party", "users", "party"),
    ("Stash", "backpack", "stash"),
    ("Log", "scroll-text", "log"),
    ("Setup", "sliders-horizontal", "setup"),
)


def _last_played(request: Request, campaign: Campaign) -> str:
    location = request.records.get(LOCATION, request.settings.recent.get(LOCATION.name, ""))
    if location is None or location.campaign != campaign.id:
        return ""
    return play_address(location, location.here)


def campaign_page(
    request: Request,
    campaign: Campaign,
    view: View,
    title: str,
    *,
    tab: str,
    up: str = "/",
    here: str = "",
) -> Page:
    """`here` is the location on screen. Elsewhere that tab leads back to the last one played."""
    home = campaign_address(campaign.id)
    here = here or _last_played(request, campaign)
    tabs = (
        Tab("Locations", "map", home),
        *([Tab("Here", "map-pin", here)] if here else []),
        *(Tab(label, glyph, f"{home}/{part}") for label, glyph, part in SECTIONS),
    )
    return Page(view, title, campaign.id, up, tabs, tab, playing=tab == "Here")
