"""The builder's card for a place's level."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.building.changes import edited_place, save_place
from app.ui.view import View
from pickings.scavenging.building import editing
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.levels import current_level, level_of, level_working
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import ABOVE_PARENT, Place
from pickings.scavenging.location.state import HIGHEST_SET_LEVEL
from pickings.working import Working


class LevelView(View, template="scavenging/building/level.html"):
    place: Place
    working: Working
    now: int  # what it would be if it were not fixed
    secured: dict[int, int]  # the level that each step above the outer place would give


def level_view(campaign: Campaign, location: Location, place: Place) -> LevelView:
    outer = location.around(place)
    secured = {n: level_of(campaign, location, outer) + n for n in ABOVE_PARENT} if outer else {}
    now = current_level(campaign, location, place)
    return LevelView(place, level_working(campaign, location, place), now, secured)


@action("scavenging.set_level", "Set the level")
def set_level(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    level = request.form.optional_integer("level", "The level", 0, HIGHEST_SET_LEVEL)
    save_place(request, location, replace(place, level=level))


@action("scavenging.secure", "Set the level")
def secure(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    levels = request.form.integer("above_parent", "The extra levels", 0, max(ABOVE_PARENT))
    save_place(request, location, editing.set_above_outer(campaign, location, place, levels))


@action("scavenging.recompute", "Work the level out again")
def recompute(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    save_place(request, location, editing.recompute_level(campaign, location, place))
