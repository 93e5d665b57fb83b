"""Making a location and changing its particulars and problems (S4, S5, S19, S22)."""

from dataclasses import replace

from pickings.errors import Invalid, Refused
from pickings.limits import one_of
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import Degree, Scale
from pickings.scavenging.location.levels import fix_level
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.muster import LEADER_COST, muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import (
    INHABITANT_KINDS,
    OBSTACLE_KINDS,
    Hazard,
    Inhabitants,
    Obstacle,
    ObstacleKind,
    Problem,
)
from pickings.scavenging.location.ranges import drop_plunder, stocked
from pickings.scavenging.location.state import GroupState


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


def _usual_material(kind: ObstacleKind) -> str:
    return "steel" if kind == "electronic" else "wood"


def new_problem(location: Location, family: str, kind: str) -> Problem:
    """A problem of a family (inhabitants, obstacle or hazard) and kind, with default figures."""
    new_id = location.next_id
    blanks: dict[str, list[Problem]] = {
        "inhabitants": [Inhabitants(new_id, one) for one in INHABITANT_KINDS],
        "obstacle": [
            Obstacle(new_id, one, material=_usual_material(one)) for one in OBSTACLE_KINDS
        ],
        "hazard": [
            Hazard(new_id, "ongoing"),
            Hazard(new_id, "occasional", damage_type="bludgeoning"),
        ],
    }
    for blank in blanks.get(family, ()):
        if blank.kind == kind:
            return blank
    raise Invalid("There is no such kind of problem.")


def change_kind(obstacle: Obstacle, kind: ObstacleKind) -> Obstacle:
    """It secures the same thing, but drops whatever belonged to its old kind."""
    return Obstacle(
        obstacle.id,
        kind,
        obstacle.own_name,
        dc=obstacle.dc,
        minutes=obstacle.minutes,
        guards=obstacle.guards,
        material=_usual_material(kind),
        complication=obstacle.complication,
        state=replace(obstacle.state, sprung=False, damaged=False, jammed=False, harm=0),
    )


def add_problem(campaign: Campaign, location: Location, place: Place, new: Problem) -> Location:
    if isinstance(new, Inhabitants):
        if place.scale == "tiny":
            raise Refused("Nobody fits in a Tiny location.", "S10")
        if new.kind == "robots" and _living(place):
            new = replace(new, traits=("dormant",))
        if new.kind == "scavengers":
            new = replace(new, settlement=next(iter(campaign.renown), ""))
    return put_problem(campaign, location, place, new)


def put_problem(campaign: Campaign, location: Location, place: Place, problem: Problem) -> Location:
    place = place.with_problems(problem)
    location = location.with_places(place)
    if isinstance(problem, Inhabitants):
        check_company(place)
        unled = muster(campaign, location, place, replace(problem, leader=None, state=GroupState()))
        if problem.leader is not None and not problem.number and unled.heads < LEADER_COST:
            raise Invalid("A leader replaces two inhabitants, and there is only one.", "leader")
    return location


def _living(place: Place) -> bool:
    return any(group.kind != "robots" and group.state.mood != "gone" for group in place.inhabitants)


def check_company(place: Place) -> None:
    active = any(
        group.kind == "robots" and "dormant" not in group.traits and group.state.mood != "gone"
        for group in place.inhabitants
    )
    if active and _living(place):
        raise Refused("Active robots share a place with nobody. Make them dormant.", "S22")


def remove_problem(location: Location, problem_id: int) -> Location:
    place, problem = location.problem(problem_id)
    action = location.action
    if action and problem_id in (action.held, action.interrupted_by):
        raise Refused(f"The party is in the middle of dealing with {problem.name}.")
    place = place.with_only_problems(*(one for one in place.problems if one is not problem))
    if not any(group.kind == "raiders" for group in place.inhabitants):
        place = drop_plunder(place)
    return location.with_places(place)
