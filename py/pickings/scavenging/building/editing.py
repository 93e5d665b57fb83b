"""Making a location and changing its particulars (S4, S5, S9, S11)."""

from collections.abc import Sequence
from dataclasses import replace

from pickings.limits import one_of
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import Degree, Scale
from pickings.scavenging.location.levels import fix_level
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.ranges import is_typed, stocked

UNNAMED = "New location"


def new_place(
    campaign: Campaign, place_id: int, name: str, category: str, scale: Scale, degree: Degree
) -> Place:
    place = Place(place_id, name, category, scale, degree)
    return stocked(campaign.house, place, campaign.usual_items(category))


def new_location(
    campaign: Campaign,
    location_id: str,
    name: str,
    category: str = "residential",
    scale: Scale = "average",
    degree: Degree = "partly",
) -> Location:
    place = new_place(campaign, 1, name, category, scale, degree)
    return Location(location_id, campaign.id, (place,))


def item_categories(place: Place) -> tuple[str, ...]:
    return tuple(item_range.category for item_range in place.ranges)


def with_needed(categories: Sequence[str], *places: Place) -> tuple[str, ...]:
    """The last of these make way for any that hold a locked-away roll, an owed one or plunder."""
    needed = dict.fromkeys(
        one.category
        for place in places
        for one in place.ranges
        if one.plunder or place.locked(one) or place.owed(one)
    )
    others = [one for one in categories if one not in needed][
        : max(len(categories) - len(needed), 0)
    ]
    return tuple(one for one in dict.fromkeys((*categories, *needed)) if one in (*others, *needed))


def _holding(campaign: Campaign, place: Place, categories: Sequence[str]) -> Place:
    fresh = stocked(campaign.house, place, categories)
    return fresh.with_ranges(
        *(
            one
            for one in place.ranges
            if one.category in categories and is_typed(place, one) and fresh.rolls_left(one) >= 0
        )
    )


def reshape(campaign: Campaign, place: Place, category: str, scale: Scale, degree: Degree) -> Place:
    """The item ranges are worked out afresh. Typed ones outlast a change of category alone."""
    if (category, scale, degree) == (place.category, place.scale, place.degree):
        return place
    items = item_categories(place)
    if category != place.category:
        one_of("The category", category, campaign.location_categories, "category")
        items = with_needed(campaign.usual_items(category), place)
    shaped = replace(place, category=category, scale=scale, degree=degree)
    if (scale, degree) == (place.scale, place.degree):
        return _holding(campaign, shaped, items)
    return stocked(campaign.house, shaped, items)


def toggle_item(campaign: Campaign, place: Place, category: str) -> Place:
    items = item_categories(place)
    if category in items:
        return _holding(campaign, place, [item for item in items if item != category])
    one_of("The item category", category, campaign.item_categories)
    return _holding(campaign, place, (*items, category))


def recompute_level(campaign: Campaign, location: Location, place: Place) -> Place:
    return fix_level(campaign, location, replace(place, level=None))


def set_above_outer(campaign: Campaign, location: Location, place: Place, levels: int) -> Place:
    """A secured place is so many levels above the one around it. With 0 it follows the party."""
    place = replace(place, above_parent=levels, level=None)
    return fix_level(campaign, location, place) if place.state.fixed_level else place
