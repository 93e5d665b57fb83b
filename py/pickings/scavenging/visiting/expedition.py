"""The visit as a whole: what comes next, who is inside, and what it all came to."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pickings.errors import Refused
from pickings.moves import enforce
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.search_figures import claimable, fruitless
from pickings.scavenging.location.state import Find
from pickings.scavenging.location.visit import Visit
from pickings.scavenging.visiting.events import Left
from pickings.scavenging.visiting.scene import Scene

Stage = Literal[
    "halving",
    "interruption",
    "complication",
    "haul",
    "elsewhere",
    "out_of_reach",
    "obstacle",
    "entry",
    "claim",
    "search",
    "spent",
]


def stage(scene: Scene, place: Place) -> Stage:
    """What the GM should be led to next at this place."""
    action, here = scene.action, scene.action.place == place.id
    can_roll = bool(place.open_ranges and (action.extra_rolls or scene.payers))
    stages: tuple[tuple[Stage, object], ...] = (
        ("elsewhere", scene.unsettled and not here),
        ("halving", action.held),
        ("interruption", action.interrupted_by),
        ("complication", action.complications),
        ("haul", here and action.hauling and can_roll),
        ("out_of_reach", scene.out_of_reach(place)),
        ("obstacle", place.barriers),
        ("entry", scene.shut_out(place)),
        ("claim", claimable(place)),
        ("search", not fruitless(place)),
    )
    return next((name for name, applies in stages if applies), "spent")


def set_inside(scene: Scene, character_id: str, inside: bool) -> Scene:
    """Whoever waits outside neither sneaks, helps nor suffers the hazards."""
    character = scene.campaign.character(character_id)
    present = {one.id for one in scene.present} - {character.id}
    if inside:
        present.add(character.id)
    if not present:
        raise Refused("Somebody has to go in.")
    outside = tuple(one.id for one in scene.campaign.party if one.id not in present)
    return scene.with_visit(replace(scene.visit, outside=outside))


def end_visit(scene: Scene) -> Scene:
    if not scene.location.visiting:
        raise Refused("The party is not here.")
    enforce(scene.unsettled)
    for place in scene.location.places:
        scene = scene.with_state(place, replace(place.state, entry=""))
        for hazard in place.hazards:
            scene = scene.with_state(hazard, replace(hazard.state, exposure=0))
    scene = scene.with_visit(replace(scene.visit, action=None, outside=(), ended=True))
    done = summary(scene.campaign, scene.location)
    damage, ap = sum(one.damage for one in done.tallies), sum(one.ap for one in done.tallies)
    return scene.with_events(Left(scene.location.name, done.seconds, len(done.finds), damage, ap))


@dataclass(frozen=True)
class Tally:
    name: str
    damage: int = 0
    ap: int = 0


@dataclass(frozen=True)
class Summary:
    seconds: int
    tallies: tuple[Tally, ...]
    finds: tuple[Find, ...]


def summary(campaign: Campaign, location: Location) -> Summary:
    """The latest visit, so far."""
    visit = location.visit or Visit()
    tallies = tuple(
        Tally(one.name, visit.damage.get(one.id, 0), visit.ap_spent.get(one.id, 0))
        for one in campaign.party
    )
    finds = (find for place in location.places for find in place.state.finds)
    return Summary(visit.seconds, tallies, tuple(one for one in finds if one.visit == visit.number))


def disclose(scene: Scene, part_id: int, known: bool) -> Scene:
    """Show a problem or an inner place in the player view, or hide it again."""
    parts: dict[int, Any] = {
        part.id: part for place in scene.location.places for part in (place, *place.problems)
    }
    part: Any = parts.get(part_id) or scene.location.problem(part_id)[1]
    return scene.with_state(part, replace(part.state, known=known))
