"""Adding, changing and removing a place's problems (S10, S19, S22)."""

from dataclasses import replace

from pickings.errors import Invalid, Refused
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.lines import Lines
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
from pickings.scavenging.location.ranges import without_stray_plunder
from pickings.scavenging.location.state import GroupState

# What the players notice of a problem that the GM adds by hand, until that is rewritten.
CUES = {
    "animals": "Droppings by the door, and a rank smell. Something lives here.",
    "zombies": "Something inside shuffles a few steps, stops, and shuffles on.",
    "raiders": "Woodsmoke and loud voices. Somebody has daubed a warning by the door.",
    "scavengers": "Fresh bootprints lead in, and none lead out.",
    "robots": "The dust has been swept into perfectly straight lines.",
    "lock": "It is shut fast, with old scratches round the keyhole.",
    "electronic": "One small light still blinks on the panel.",
    "collapse": "The way is choked with rubble and fallen beams.",
    "trap": "One patch of the floor is cleaner than the rest.",
    "ongoing": "Nothing grows near here, and the air catches in the throat.",
    "occasional": "The whole place creaks, and grit trickles down.",
}


def _first_lines(kind: str) -> Lines:
    return Lines().rewritten(CUES.get(kind, ""), "")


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
            return replace(blank, lines=_first_lines(kind))
    raise Invalid("There is no such kind of problem.")


def change_kind(obstacle: Obstacle, kind: ObstacleKind) -> Obstacle:
    """It secures the same thing, but drops whatever belonged to its old kind."""
    unwritten = obstacle.lines == _first_lines(obstacle.kind)
    return Obstacle(
        obstacle.id,
        kind,
        obstacle.own_name,
        dc=obstacle.dc,
        minutes=obstacle.minutes,
        guards=obstacle.guards,
        material=_usual_material(kind),
        complication=obstacle.complication,
        lines=_first_lines(kind) if unwritten else obstacle.lines,
        state=replace(obstacle.state, sprung=False, damaged=False, jammed=False, harm=0),
    )


def inhabitants_restriction(place: Place) -> Restriction | None:
    return Restriction("Nobody fits in a Tiny location.", "S10") if place.scale == "tiny" else None


def add_problem(campaign: Campaign, location: Location, place: Place, new: Problem) -> Location:
    if isinstance(new, Inhabitants):
        enforce(inhabitants_restriction(place))
        if new.kind == "robots" and _living(place):
            new = replace(new, traits=tuple(dict.fromkeys((*new.traits, "dormant"))))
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
    return location.with_places(without_stray_plunder(place))
