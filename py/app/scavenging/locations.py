"""A campaign's locations: finding one, and making one at random or from scratch."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page
from app.paging import paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import (
    CAMPAIGN,
    LOCATION,
    build_address,
    play_address,
    save_location,
    scene_of,
)
from app.scavenging.tabs import campaign_page
from app.store.kinds import Head
from pickings.scavenging.building import new_location
from pickings.scavenging.campaign import Campaign
from pickings.scavenging.location import DISTANCES, PINS
from pickings.scavenging.surprise import quiet_surprise, reroll, surprise


def matching(request: Request, campaign: Campaign) -> list[Head]:
    """By the address's `q`, which also looks in the archive and at inner locations' names."""
    heads = request.records.heads(LOCATION, campaign.id)
    if words := request.form.get("q").casefold().split():
        texts = ((head, f"{head.name} {head.about.get('holds', '')}".casefold()) for head in heads)
        return [head for head, text in texts if all(word in text for word in words)]
    archive = request.form.flag("archived")
    return [head for head in heads if bool(head.about.get("archived")) == archive]


@screen("/scavenging/campaign/{campaign}")
def locations(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    heads = sorted(
        matching(request, campaign), key=lambda one: one.about.get("state") != "Under way"
    )
    context = {"locations": paged(request, heads), "found": len(heads)}
    return campaign_page(request, campaign, "locations", campaign.name, context, tab="Locations")


@action("scavenging.surprise", "Surprise location")
def make_surprise(request: ActionRequest) -> None:
    make = quiet_surprise if request.form.flag("quiet") else surprise
    location = make(request.need(CAMPAIGN), request.new_id(), request.random)
    save_location(request, location)
    request.go(play_address(location))


@action("scavenging.new_location", "New location")
def new(request: ActionRequest) -> None:
    location = new_location(request.need(CAMPAIGN), request.new_id(), "New location")
    save_location(request, location)
    request.go(build_address(location))


@action("scavenging.pin", "Pin")
def pin(request: ActionRequest) -> None:
    pinned = tuple(pin for pin in PINS if pin in request.form.all("pinned"))
    distance = request.form.choice("distance", DISTANCES)
    save_location(request, replace(request.need(LOCATION), pinned=pinned, distance=distance))


@action("scavenging.reroll_location", "Re-roll the location")
def roll_again(request: ActionRequest) -> None:
    scene = scene_of(request)
    location = reroll(scene.campaign, scene.location, request.random)
    save_location(request, location)
    request.announced.append(f"Now {location.name}.")
