"""Nesting, splitting, duplicating, archiving and deleting locations."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.building.changes import edited_place, save_edit, save_rebuilt
from app.scavenging.records import (
    LOCATION,
    build_address,
    campaign_address,
    location_of,
    place_of,
    save_location,
)
from app.ui.widgets import plural
from pickings.limits import LONGEST_NAME, check_length
from pickings.scavenging.building import nesting
from pickings.scavenging.location.location import as_new


@action("scavenging.add_inner", "Add an inner location")
def add_inner(request: ActionRequest) -> None:
    campaign, location, outer = edited_place(request)
    if request.form.flag("safe"):
        larger = nesting.add_safe(campaign, location, outer)
    else:
        larger = nesting.add_inner(campaign, location, outer, "Back room")
    save_edit(request, location, larger)
    request.go(build_address(larger, larger.places[-1]))


@action("scavenging.split", "Split the location")
def split(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    names = [
        " ".join(line.split()) for line in request.form.get("names").splitlines() if line.strip()
    ]
    check_length("A part's name", max(names, key=len, default=""), LONGEST_NAME, "names")
    place = place_of(request, location)
    done = f"{place.name} is now searched in {len(names)} parts."
    save_rebuilt(request, location, nesting.split(campaign, location, place, names), done)


@action("scavenging.detach", "Make it a location of its own")
def detach(request: ActionRequest) -> None:
    _, location = location_of(request)
    rest, alone = nesting.detach(location, place_of(request, location), request.new_id())
    save_location(request, rest)
    save_location(request, alone)
    request.go(build_address(alone))


@action("scavenging.duplicate", "Duplicate the location")
def duplicate(request: ActionRequest) -> None:
    _, location = location_of(request)
    copy = as_new(location, request.new_id(), location.campaign)
    mark = " (copy)"
    copy = copy.with_places(replace(copy.top, name=copy.name[: LONGEST_NAME - len(mark)] + mark))
    save_location(request, copy)
    request.say("This is the copy, as yet unvisited.")
    request.go(build_address(copy))


@action(
    "scavenging.archive", lambda away: "Archive the location" if away else "Bring the location back"
)
def archive(request: ActionRequest) -> None:
    location = replace(request.need(LOCATION), archived=request.form.flag("archived"))
    request.records.put(LOCATION, location)
    request.name_step(int(location.archived))
    if location.archived:
        request.say(f"Archived {location.name}.")
        request.go(campaign_address(location.campaign))


@action("scavenging.delete_place", "Delete the location")
def delete(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    if outer := location.around(place):
        save_location(request, nesting.remove_inner(location, place))
        request.go(build_address(location, outer))
    else:
        request.records.delete(LOCATION, location.id)
        request.go(campaign_address(location.campaign))
    within = len(location.branch(place)) - 1
    request.say(
        f"Deleted {place.name}" + (f", and {plural(within, 'place')} inside it." if within else ".")
    )
