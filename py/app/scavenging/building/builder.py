"""The builder: one screen on which a place's card follows every choice."""

from collections.abc import Callable
from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.building.problems import editor
from app.scavenging.location.sheet import sheet_of
from app.scavenging.records import (
    LOCATION,
    location_of,
    place_of,
    play_address,
    save_location,
    shown_place,
)
from app.scavenging.tabs import untyped_page
from pickings.scavenging.building import editing
from pickings.scavenging.building.nesting import why_no_inner
from pickings.scavenging.building.surprise import why_not_reroll
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name, location_category_name
from pickings.scavenging.campaign.figures import DEGREES, SCALES
from pickings.scavenging.location import ranges
from pickings.scavenging.location.levels import current_level, fix_level, level_of
from pickings.scavenging.location.location import DISTANCES, PINS
from pickings.scavenging.location.place import ABOVE_PARENT, Place
from pickings.scavenging.location.state import HIGHEST_SET_LEVEL, MOST_ROLLS


@screen("/scavenging/location/{location}/{place}/build")
def builder(request: Request) -> Page:
    campaign, location = location_of(request)
    place, house = shown_place(request, location), campaign.house
    held, sheet = editing.item_categories(place), sheet_of(campaign, location, place)
    offered = dict.fromkeys((*campaign.location_categories.get(place.category, ()), *held))
    context = {
        "location": location,
        "place": place,
        "sheet": sheet,
        "categories": [
            (one, location_category_name(one))
            for one in campaign.location_categories | {place.category: ()}
        ],
        "scales": [(scale, row.name) for scale, row in SCALES.items()],
        "example": SCALES[place.scale].example,
        "degrees": [(degree, row.name) for degree, row in DEGREES.items()],
        "held": held,
        "offered": {item: category_name(item) for item in offered},
        "others": {i: category_name(i) for i in campaign.item_categories if i not in offered},
        "points_left": ranges.points_left(house, place),
        "why_not_spend": lambda item_range: ranges.why_not_spend(house, place, item_range),
        "can_plunder": ranges.can_plunder(place),
        "level_now": current_level(campaign, location, place),
        "outer_level": level_of(campaign, location, location.place(place.parent))
        if place.parent
        else 0,
        "above_parent": ABOVE_PARENT,
        "why_no_inner": why_no_inner(location, place),
        "can_reroll": not place.parent and not why_not_reroll(location),
        "pins": PINS,
        "distances": DISTANCES,
        **editor(request, campaign, location, sheet),
    }
    here = play_address(location, place)
    return untyped_page(
        request, campaign, "building/builder", "Builder", context, tab="Here", up=here, here=here
    )


def _change(request: ActionRequest, change: Callable[[Campaign, Place], Place]) -> None:
    campaign, location = location_of(request)
    save_location(request, location.with_places(change(campaign, place_of(request, location))))


@action("scavenging.name_place", "Rename the location")
def rename(request: ActionRequest) -> None:
    _change(request, lambda _, place: replace(place, name=request.form.name()))


@action("scavenging.describe", "Edit the notes")
def describe(request: ActionRequest) -> None:
    description, notes = (
        request.form.text("description", "The description"),
        request.form.text("notes"),
    )
    _change(request, lambda _, place: replace(place, description=description, notes=notes))


@action("scavenging.reshape", "Change the location")
def reshape(request: ActionRequest) -> None:
    form = request.form
    shape = form.raw("category"), form.choice("scale", SCALES), form.choice("degree", DEGREES)
    _change(request, lambda campaign, place: editing.reshape(campaign, place, *shape))


@action("scavenging.toggle_item", "Change the item categories")
def toggle_item(request: ActionRequest) -> None:
    item = request.form.raw("item")
    _change(request, lambda campaign, place: editing.toggle_item(campaign, place, item))


@action("scavenging.spend_point", "Spend a point")
def spend_point(request: ActionRequest) -> None:
    item = request.form.raw("item")
    _change(request, lambda campaign, place: ranges.spend_point(campaign.house, place, item))


@action("scavenging.take_point", "Take a point back")
def take_point(request: ActionRequest) -> None:
    _change(request, lambda _, place: ranges.take_point_back(place, request.form.raw("item")))


@action("scavenging.take_points", "Take the points back")
def take_points(request: ActionRequest) -> None:
    _change(request, lambda _, place: ranges.take_points_back(place))


@action("scavenging.share_points", "Share out the points")
def share_points(request: ActionRequest) -> None:
    _change(
        request,
        lambda campaign, place: ranges.stocked(
            campaign.house, place, editing.item_categories(place)
        ),
    )


@action("scavenging.type_ranges", "Type the ranges")
def type_ranges(request: ActionRequest) -> None:
    def typed(_: Campaign, place: Place) -> Place:
        for n, item_range in enumerate(place.ranges):
            least = max(item_range.maximum - place.rolls_left(item_range), 1)
            maximum = request.form.integer(f"maximum-{n}", "The maximum", least, MOST_ROLLS)
            minimum = request.form.integer(f"minimum-{n}", "The minimum", 0, maximum)
            place = ranges.type_range(place, item_range.category, minimum, maximum)
        return place

    _change(request, typed)


@action("scavenging.plunder", "Raiders’ plunder")
def plunder(request: ActionRequest) -> None:
    item = request.form.raw("item")
    _change(
        request, lambda _, at: ranges.add_plunder(at, item) if item else ranges.drop_plunder(at)
    )


@action("scavenging.set_level", "Set the level")
def set_level(request: ActionRequest) -> None:
    level = request.form.optional_integer("level", "The level", 0, HIGHEST_SET_LEVEL)
    _change(request, lambda _, place: replace(place, level=level))


@action("scavenging.secure", "Set the level")
def secure(request: ActionRequest) -> None:
    def raised(campaign: Campaign, place: Place) -> Place:
        above = request.form.integer("above_parent", "The extra levels", 0, max(ABOVE_PARENT))
        place = replace(place, above_parent=above, level=None)
        return (
            fix_level(campaign, request.need(LOCATION), place) if place.state.fixed_level else place
        )

    _change(request, raised)


@action("scavenging.recompute", "Work the level out again")
def recompute(request: ActionRequest) -> None:
    _change(
        request, lambda campaign, at: editing.recompute_level(campaign, request.need(LOCATION), at)
    )
