"""Locations inside locations: adding, removing and splitting them (S11)."""

from collections.abc import Sequence
from dataclasses import replace

from pickings.errors import Invalid, Refused
from pickings.moves import Restriction, enforce
from pickings.scavenging.building.editing import item_categories, new_place
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import scale_after
from pickings.scavenging.location.location import DEEPEST, MOST_PLACES, Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.plans.planning import room_at, with_room
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.location.ranges import drop_plunder, stocked
from pickings.scavenging.location.state import PlaceState


def inner_restriction(location: Location, place: Place) -> Restriction | None:
    if place.scale == "tiny":
        return Restriction("A Tiny location holds no others.", "S11")
    if len(location.way_to(place)) == DEEPEST:
        return Restriction(f"Locations can be nested at most {DEEPEST} deep.", "S11")
    if len(location.places) == MOST_PLACES:
        return Restriction(f"A location can have at most {MOST_PLACES} places.", "S11")
    return None


def moving_restriction(location: Location) -> Restriction | None:
    busy = Restriction(f"The party is at {location.name}. End the visit first.")
    return busy if location.visiting else None


def add_inner(campaign: Campaign, location: Location, outer: Place, name: str) -> Location:
    """The new place comes last in `places`."""
    enforce(inner_restriction(location, outer))
    scale = scale_after(outer.scale, -1)
    place = new_place(campaign, location.next_id, name, outer.category, scale, outer.degree)
    return location.with_places(replace(place, parent=outer.id))


def room_apart(campaign: Campaign, location: Location, outer: Place, index: int) -> Location:
    """A room of the plan becomes an inner location, to be searched by itself."""
    larger = add_inner(campaign, location, outer, room_at(outer, index).name)
    inner = larger.places[-1]
    room = room_at(outer, index)._replace(place=inner.id)
    small = replace(inner, scale="small") if inner.scale == "average" else inner
    stocked_inner = stocked(campaign.house, small, item_categories(outer) or item_categories(inner))
    return larger.with_places(with_room(outer, index, room), stocked_inner)


def add_safe(campaign: Campaign, location: Location, outer: Place) -> Location:
    """The usual secured inner location: Tiny, untouched and locked."""
    enforce(inner_restriction(location, outer))
    safe = new_place(campaign, location.next_id, "Safe", outer.category, "tiny", "untouched")
    lock = Obstacle(safe.id + 1, "lock", "Safe lock", material="steel", size="small")
    return location.with_places(replace(safe, parent=outer.id, obstacles=(lock,)))


def remove_inner(location: Location, place: Place) -> Location:
    if not place.parent:
        raise Refused("That is the whole location, not an inner one.")
    gone = {one.id for one in location.branch(place)}
    visit = location.visit
    if visit and visit.action and visit.action.place in gone:
        visit = replace(visit, action=None)
    places = tuple(one for one in location.places if one.id not in gone)
    return replace(location, places=places, visit=visit)


def detach(location: Location, place: Place, new_id: str) -> tuple[Location, Location]:
    """What is left of the location, and the inner one standing alone."""
    enforce(moving_restriction(location))
    rest = remove_inner(location, place)
    _, *within = location.branch(place)
    top = replace(place, parent=0, above_parent=0)
    places = tuple(map(without_visit, (top, *within)))
    return rest, Location(new_id, location.campaign, places, pinned=kept_pins([location], within))


def kept_pins(sources: Sequence[Location], inner: Sequence[Place]) -> tuple[str, ...]:
    """For a location made out of others by hand, which a re-roll must not take apart."""
    return ("inner",) * bool(inner) + ("plan",) * any("plan" in one.pinned for one in sources)


def without_visit(place: Place) -> Place:
    """Visits are numbered within a location, so finds that move to another belong to none."""
    finds = tuple(replace(find, visit=0) for find in place.state.finds)
    return replace(place, state=replace(place.state, finds=finds))


def split(campaign: Campaign, location: Location, place: Place, names: Sequence[str]) -> Location:
    """Parts one scale smaller, each searched by itself. The whole keeps only its problems.

    Rolls that are owed or locked away go to the first part, with their locks.
    """
    enforce(inner_restriction(location, place))
    if (action := location.action) and (action.held or action.extra_rolls or action.complications):
        raise Refused("First settle what the party has just done.")
    if len(names) < 2:
        raise Invalid("Name at least two parts, one on each line.", "names")
    items = item_categories(place) or campaign.usual_items(place.category)
    scale, first = scale_after(place.scale, -1), location.next_id
    parts = [
        Place(
            first + n, name, place.category, scale, place.degree, parent=place.id, level=place.level
        )
        for n, name in enumerate(names)
    ]
    locks = tuple(one for one in place.obstacles if one.guards)
    owing = PlaceState(owed=place.state.owed)
    parts[0] = replace(parts[0], ranges=drop_plunder(place).ranges, obstacles=locks, state=owing)
    whole = place.with_only_problems(*(one for one in place.problems if one not in locks))
    stocked_parts = (stocked(campaign.house, part, items) for part in parts)
    return location.with_places(stocked(campaign.house, whole, ()), *stocked_parts)
