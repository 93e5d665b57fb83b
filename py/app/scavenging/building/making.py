"""Making a location, at random or from scratch."""

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.records import (
    CAMPAIGN,
    build_address,
    play_address,
    save_location,
    show_players,
)
from pickings.scavenging.building.editing import UNNAMED, new_location
from pickings.scavenging.building.surprise import quiet_surprise, remembering, surprise


@action("scavenging.surprise", "Surprise location")
def make_surprise(request: ActionRequest) -> None:
    make = quiet_surprise if request.form.flag("quiet") else surprise
    campaign = request.need(CAMPAIGN)
    location = make(campaign, request.new_id(), request.random)
    request.records.put(CAMPAIGN, remembering(campaign, location))
    save_location(request, location)
    show_players(request, location)
    request.go(play_address(location))


@action("scavenging.new_location", "New location")
def new(request: ActionRequest) -> None:
    location = new_location(request.need(CAMPAIGN), request.new_id(), UNNAMED)
    save_location(request, location)
    request.go(build_address(location))
