"""Nesting, splitting, grouping, duplicating, archiving and deleting locations."""

from dataclasses import replace

from app.look import Look
from app.pages import Page
from app.paging import paged
from app.routing import action, screen
from app.scavenging.locations import matching
from app.scavenging.records import (
    CAMPAIGN,
    LOCATION,
    build_address,
    campaign_address,
    place_of,
    save_location,
    scene_of,
)
from app.scavenging.tabs import campaign_page
from app.tap import Tap
from pickings.limits import LONGEST_NAME, short
from pickings.scavenging import nesting
from pickings.scavenging.location import as_new


@action("scavenging.add_inner", "Add an inner location")
def add_inner(tap: Tap) -> None:
    scene = scene_of(tap)
    outer = place_of(tap, scene.location)
    if tap.form.flag("safe"):
        location = nesting.add_safe(scene.campaign, scene.location, outer)
    else:
        location = nesting.add_inner(scene.campaign, scene.location, outer, "Back room")
    save_location(tap, location)
    tap.go(build_address(location, location.places[-1]))


@action("scavenging.split", "Split the location")
def split(tap: Tap) -> None:
    scene = scene_of(tap)
    names = [" ".join(line.split()) for line in tap.form.get("names").splitlines() if line.strip()]
    short("A part's name", max(names, key=len, default=""), LONGEST_NAME, "names")
    place = place_of(tap, scene.location)
    save_location(tap, nesting.split(scene.campaign, scene.location, place, names))
    tap.say(f"{place.name} is now searched in {len(names)} parts.")


@action("scavenging.detach", "Make it a location of its own")
def detach(tap: Tap) -> None:
    location = tap.need(LOCATION)
    rest, alone = nesting.detach(location, place_of(tap, location), tap.new_id())
    save_location(tap, rest)
    save_location(tap, alone)
    tap.go(build_address(alone))


@action("scavenging.duplicate", "Duplicate the location")
def duplicate(tap: Tap) -> None:
    location = tap.need(LOCATION)
    copy = as_new(location, tap.new_id(), location.campaign)
    mark = " (copy)"
    copy = copy.with_places(replace(copy.top, name=copy.name[: LONGEST_NAME - len(mark)] + mark))
    save_location(tap, copy)
    tap.say("This is the copy, as yet unvisited.")
    tap.go(build_address(copy))


@action("scavenging.archive", "Archive the location")
def archive(tap: Tap) -> None:
    location = replace(tap.need(LOCATION), archived=tap.form.flag("archived"))
    tap.records.put(LOCATION, location)
    if location.archived:
        tap.say(f"Archived {location.name}.")
        tap.go(campaign_address(location.campaign))
    else:
        tap.label = "Bring the location back"


@action("scavenging.delete_place", "Delete the location")
def delete(tap: Tap) -> None:
    location = tap.need(LOCATION)
    place = place_of(tap, location)
    if place.parent:
        save_location(tap, nesting.remove_inner(location, place))
        tap.go(build_address(location, location.place(place.parent)))
    else:
        tap.records.delete(LOCATION, location.id)
        tap.go(campaign_address(location.campaign))
    tap.say(f"Deleted {place.name}.")


@screen("/scavenging/campaign/{campaign}/group")
def grouping(look: Look) -> Page:
    campaign = look.need(CAMPAIGN)
    # The choice lives in the address, so it survives paging and searching.
    ticked = look.form.all("members")
    chosen = [head for head in look.records.heads(LOCATION, campaign.id) if head.id in ticked]
    others = paged(look, (head for head in matching(look, campaign) if head.id not in ticked))
    rows = sorted((*chosen, *others.rows), key=lambda head: (head.name.casefold(), head.id))
    context = {"rows": rows, "chosen": chosen, "others": others}
    up = campaign_address(campaign.id)
    return campaign_page(
        look, campaign, "group", "Group locations", context, tab="Locations", up=up
    )


@action("scavenging.group", "Group locations")
def group(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    heads = tap.records.heads(LOCATION, campaign.id)
    members = [tap.need(LOCATION, head.id) for head in heads if head.id in tap.form.all("members")]
    whole = nesting.group(campaign, members, tap.form.name(), tap.new_id(), tap.form.flag("as_one"))
    for member in members:
        tap.records.delete(LOCATION, member.id)
    save_location(tap, whole)
    tap.go(build_address(whole))
