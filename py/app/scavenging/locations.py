"""A campaign's locations: finding one, and making one at random or from scratch."""

from dataclasses import replace

from app.look import Look
from app.pages import Page
from app.paging import paged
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
from app.tap import Tap
from pickings.scavenging.building import new_location
from pickings.scavenging.campaign import Campaign
from pickings.scavenging.location import DISTANCES, PINS
from pickings.scavenging.surprise import quiet_surprise, reroll, surprise


def matching(look: Look, campaign: Campaign) -> list[Head]:
    """By the address's `q`, which also looks in the archive and at inner locations' names."""
    heads = look.records.heads(LOCATION, campaign.id)
    if words := look.form.get("q").casefold().split():
        texts = ((head, f"{head.name} {head.about.get('holds', '')}".casefold()) for head in heads)
        return [head for head, text in texts if all(word in text for word in words)]
    archive = look.form.flag("archived")
    return [head for head in heads if bool(head.about.get("archived")) == archive]


@screen("/scavenging/campaign/{campaign}")
def locations(look: Look) -> Page:
    campaign = look.need(CAMPAIGN)
    heads = sorted(matching(look, campaign), key=lambda one: one.about.get("state") != "Under way")
    context = {"locations": paged(look, heads), "found": len(heads)}
    return campaign_page(look, campaign, "locations", campaign.name, context, tab="Locations")


@action("scavenging.surprise", "Surprise location")
def make_surprise(tap: Tap) -> None:
    make = quiet_surprise if tap.form.flag("quiet") else surprise
    location = make(tap.need(CAMPAIGN), tap.new_id(), tap.random)
    save_location(tap, location)
    tap.go(play_address(location))


@action("scavenging.new_location", "New location")
def new(tap: Tap) -> None:
    location = new_location(tap.need(CAMPAIGN), tap.new_id(), "New location")
    save_location(tap, location)
    tap.go(build_address(location))


@action("scavenging.pin", "Pin")
def pin(tap: Tap) -> None:
    pinned = tuple(pin for pin in PINS if pin in tap.form.all("pinned"))
    distance = tap.form.choice("distance", DISTANCES)
    save_location(tap, replace(tap.need(LOCATION), pinned=pinned, distance=distance))


@action("scavenging.reroll_location", "Re-roll the location")
def roll_again(tap: Tap) -> None:
    scene = scene_of(tap)
    location = reroll(scene.campaign, scene.location, tap.random)
    save_location(tap, location)
    tap.announced.append(f"Now {location.name}.")
