"""Pinning parts of a location, and rolling the rest again."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.building.changes import say_losses
from app.scavenging.records import CAMPAIGN, LOCATION, location_of, save_location
from app.ui.view import View
from pickings.scavenging.building.rerolling import reroll, reroll_restriction
from pickings.scavenging.building.surprise import remembering
from pickings.scavenging.location.location import DISTANCES, PINS, Location
from pickings.scavenging.location.place import Place


class RerollView(View, template="scavenging/building/rerolling.html"):
    location: Location

    pins = PINS
    distances = DISTANCES


def reroll_view(location: Location, place: Place) -> RerollView | None:
    return None if place.parent or reroll_restriction(location) else RerollView(location)


@action("scavenging.pin", "Pin")
def pin(request: ActionRequest) -> None:
    pinned = tuple(pin for pin in PINS if pin in request.form.all("pinned"))
    distance = request.form.choice("distance", DISTANCES)
    save_location(request, replace(request.need(LOCATION), pinned=pinned, distance=distance))


@action("scavenging.reroll_location", "Re-roll the location")
def roll_again(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    rolled = reroll(campaign, location, request.random)
    request.records.put(CAMPAIGN, remembering(campaign, rolled))
    save_location(request, rolled)
    say_losses(request, [location], [rolled], f"Now {rolled.name}.")
