"""Making a location, at random or from scratch."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.records import (
    CAMPAIGN,
    LOCATION,
    build_address,
    location_of,
    play_address,
    save_location,
)
from pickings.scavenging.building.editing import new_location
from pickings.scavenging.building.surprise import quiet_surprise, reroll, surprise
from pickings.scavenging.location.location import DISTANCES, PINS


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
    campaign, location = location_of(request)
    location = reroll(campaign, location, request.random)
    save_location(request, location)
    request.announced.append(f"Now {location.name}.")
