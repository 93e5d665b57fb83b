"""The visit as a whole: who is inside, leaving, and what it all came to."""

from dataclasses import dataclass, replace

from pickings.dice import Dice
from pickings.errors import Refused
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.approach import Approach
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.problems import Inhabitants
from pickings.scavenging.location.state import Find
from pickings.scavenging.location.visit import CurrentAction, Visit
from pickings.scavenging.visiting.clock import end_action
from pickings.scavenging.visiting.events import Left, Retreated
from pickings.scavenging.visiting.scene import Scene


def staying_out_restriction(scene: Scene) -> Restriction | None:
    return None if scene.present[1:] else Restriction("Somebody has to go in.")


def set_inside(scene: Scene, character_id: str, inside: bool) -> Scene:
    """Whoever waits outside neither sneaks, helps nor suffers the hazards."""
    character = scene.campaign.character(character_id)
    enforce(None if inside else staying_out_restriction(scene))
    present = {one.id: one in scene.present for one in scene.campaign.party}
    outside = tuple(one for one, goes in (present | {character.id: inside}).items() if not goes)
    return scene.with_approach(replace(scene.location.approach, outside=outside))


def retreat(scene: Scene, group_id: int, dice: Dice) -> Scene:
    """Out of the place that the group holds. Complications still waiting are left behind."""
    place, group = scene.location.problem_as(Inhabitants, group_id)
    scene = scene.with_action(CurrentAction(scene.here.id, scene.action.team))
    scene = end_action(scene.report(Retreated(group.name), group), dice)
    if not place.parent:
        return end_visit(scene)
    for left in scene.location.branch(scene.location.place(place.id)):
        scene = scene.with_state(left, replace(left.state, entry=""))
    return scene.with_action(replace(scene.action, place=place.parent))


def end_visit(scene: Scene) -> Scene:
    if not scene.location.visiting:
        raise Refused("The party is not here.")
    enforce(scene.unsettled)
    for place in scene.location.places:
        scene = scene.with_state(place, replace(place.state, entry=""))
        for hazard in place.hazards:
            scene = scene.with_state(hazard, replace(hazard.state, exposure=0))
    scene = scene.with_visit(replace(scene.visit, action=None, ended=True)).with_approach(
        Approach()
    )
    done = summary(scene.campaign, scene.location)
    scene = replace(
        scene, campaign=replace(scene.campaign, seconds=scene.campaign.seconds + done.seconds)
    )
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
