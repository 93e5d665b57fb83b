"""Making a location and changing its particulars (S4, S5, S9, S11)."""

from dataclasses import replace

from pickings.limits import one_of
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import Degree, Scale
from pickings.scavenging.location.levels import fix_level
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.ranges import stocked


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


def reshape(campaign: Campaign, place: Place, category: str, scale: Scale, degree: Degree) -> Place:
    """A change to any of these three works the item ranges out afresh."""
    if (category, scale, degree) == (place.category, place.scale, place.degree):
        return place
    items = item_categories(place)
    if category != place.category:
        one_of("The category", category, campaign.location_categories, "category")
        items = campaign.usual_items(category)
    shaped = replace(place, category=category, scale=scale, degree=degree)
    return stocked(campaign.house, shaped, items)


def toggle_item(campaign: Campaign, place: Place, category: str) -> Place:
    items = item_categories(place)
    if category in items:
        return stocked(campaign.house, place, [item for item in items if item != category])
    one_of("The item category", category, campaign.item_categories)
    return stocked(campaign.house, place, (*items, category))


def recompute_level(campaign: Campaign, location: Location, place: Place) -> Place:
    return fix_level(campaign, location, replace(place, level=None))


def set_above_outer(campaign: Campaign, location: Location, place: Place, levels: int) -> Place:
    """A secured place is so many levels above the one around it. With 0 it follows the party."""
    place = replace(place, above_parent=levels, level=None)
    return fix_level(campaign, location, place) if place.state.fixed_level else place
