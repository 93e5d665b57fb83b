"""Locations inside locations: adding, removing, splitting and grouping them (S11)."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from pickings.errors import Invalid, Refused
from pickings.scavenging.building.editing import check_company, item_categories, new_place
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import USUAL_CATEGORIES
from pickings.scavenging.campaign.figures import DEGREES, SCALES, scale_after
from pickings.scavenging.location.location import DEEPEST, MOST_PLACES, Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.location.ranges import stocked
from pickings.scavenging.location.state import PlaceState


def why_no_inner(location: Location, place: Place) -> str:
    if place.scale == "tiny":
        return "A Tiny location holds no others."
    if len(location.way_to(place)) == DEEPEST:
        return f"Locations can be nested at most {DEEPEST} deep."
    if len(location.places) == MOST_PLACES:
        return f"A location can have at most {MOST_PLACES} places."
    return ""


def _insist_room(location: Location, place: Place) -> None:
    if reason := why_no_inner(location, place):
        raise Refused(reason, "S11")


def add_inner(campaign: Campaign, location: Location, outer: Place, name: str) -> Location:
    """The new place comes last in `places`."""
    _insist_room(location, outer)
    scale = scale_after(outer.scale, -1)
    place = new_place(campaign, location.next_id, name, outer.category, scale, outer.degree)
    return location.with_places(replace(place, parent=outer.id))


def add_safe(campaign: Campaign, location: Location, outer: Place) -> Location:
    """The usual secured inner location: Tiny, untouched and locked."""
    _insist_room(location, outer)
    safe = new_place(campaign, location.next_id, "Safe", outer.category, "tiny", "untouched")
    lock = Obstacle(safe.id + 1, "lock", "Safe lock", material="steel", size="small")
    return location.with_places(replace(safe, parent=outer.id, obstacles=(lock,)))


def _insist_idle(location: Location) -> None:
    if location.visiting:
        raise Refused(f"The party is at {location.name}. End the visit first.")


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
    _insist_idle(location)
    rest = remove_inner(location, place)
    _, *within = location.branch(place)
    top = replace(place, parent=0, above_parent=0)
    return rest, Location(new_id, location.campaign, tuple(map(_past, (top, *within))))


def _past(place: Place) -> Place:
    """Visits are numbered within a location, so finds that move to another belong to none."""
    finds = tuple(replace(find, visit=0) for find in place.state.finds)
    return replace(place, state=replace(place.state, finds=finds))


def split(campaign: Campaign, location: Location, place: Place, names: Sequence[str]) -> Location:
    """Parts one scale smaller, each searched by itself. The whole keeps only its problems."""
    _insist_idle(location)
    _insist_room(location, place)
    if len(names) < 2:
        raise Invalid("Name at least two parts, one on each line.", "names")
    items = item_categories(place) or campaign.usual_items(place.category)
    scale, first = scale_after(place.scale, -1), location.next_id
    parts = [
        Place(first + n, name, place.category, scale, place.degree, parent=place.id)
        for n, name in enumerate(names)
    ]
    stocked_parts = (stocked(campaign.house, part, items) for part in parts)
    return location.with_places(stocked(campaign.house, place, ()), *stocked_parts)


def group(
    campaign: Campaign, members: Sequence[Location], name: str, new_id: str, as_one: bool
) -> Location:
    """A larger location in place of these: searched `as_one`, or else holding them as parts."""
    if len(members) < 2:
        raise Invalid("Choose at least two locations to group.", "members")
    places: list[Place] = []
    ids = count(2)
    for member in members:
        _insist_idle(member)
        renamed = {0: 1} | {place.id: next(ids) for place in member.places}
        for place in member.places:
            problems = (replace(problem, id=next(ids)) for problem in place.problems)
            moved = replace(_past(place), id=renamed[place.id], parent=renamed[place.parent])
            places.append(moved.with_only_problems(*problems))
    tops = [place for place in places if place.parent == 1]
    largest = max(tops, key=lambda place: SCALES[place.scale].size)
    degree = max((place.degree for place in tops), key=list(DEGREES).index)
    whole = Place(1, name, largest.category, scale_after(largest.scale, 1), degree)
    if as_one:
        merged = {place.id for place in tops}
        whole = _merged(campaign, whole, tops)
        places = [
            replace(place, parent=1) if place.parent in merged else place
            for place in places
            if place.id not in merged
        ]
    return Location(new_id, campaign.id, (whole, *places))


def _merged(campaign: Campaign, whole: Place, parts: list[Place]) -> Place:
    held = [category for part in parts for category in item_categories(part)]
    commonest = sorted(dict.fromkeys(held), key=held.count, reverse=True)[:USUAL_CATEGORIES]
    problems = [
        problem
        for part in parts
        for problem in part.problems
        if not (isinstance(problem, Obstacle) and problem.guards)
    ]
    whole = replace(
        stocked(campaign.house, whole.with_only_problems(*problems), commonest),
        description="\n".join(part.description for part in parts if part.description),
        notes="\n".join(part.notes for part in parts if part.notes),
        state=PlaceState(finds=tuple(find for part in parts for find in part.state.finds)),
    )
    check_company(whole)
    return whole
