"""What goes wrong with a search (S17, S18)."""

from dataclasses import replace
from typing import TypeVar

from pickings.dice import Ask, Dice, Roll
from pickings.errors import Refused
from pickings.limits import named
from pickings.moves import Restriction, enforce
from pickings.scavenging.location.place import MOST_PROBLEMS, Place
from pickings.scavenging.location.problems import Inhabitants, Obstacle
from pickings.scavenging.location.search_figures import search_seconds
from pickings.scavenging.location.visit import CurrentAction
from pickings.scavenging.visiting.clock import end_action, pass_time
from pickings.scavenging.visiting.entering import give_away
from pickings.scavenging.visiting.events import (
    Complicated,
    ComplicationDrawn,
    ComplicationKind,
    ComplicationsWaived,
)
from pickings.scavenging.visiting.hazards import dangers, set_off
from pickings.scavenging.visiting.scene import Scene

T = TypeVar("T")

COMPLICATIONS: dict[ComplicationKind, str] = {
    "clean": "Picked clean",
    "slow": "Slow going",
    "interrupted": "Interrupted",
    "disturbed": "Disturbed",
    "locked": "Locked away",
}
_NO_TARGET = {
    "clean": "It is picked clean already.",
    "interrupted": "Nobody is about.",
    "disturbed": "There is no hazard here.",
    "locked": "No roll is left to lock away.",
}


def delay(scene: Scene) -> int:
    return (scene.action.seconds or search_seconds(scene.campaign.house, scene.here)) // 2


def targets(scene: Scene, kind: ComplicationKind) -> dict[str, str]:
    """The names of what it could fall on, by id. One that falls on the place has a blank id."""
    place = scene.here
    if kind == "interrupted":
        around = scene.location.way_to(place)
        return {str(one.id): one.name for at in around for one in at.inhabitants if one.about}
    if kind == "disturbed":
        return {str(danger.id): danger.name for danger in dangers(scene, place)}
    if kind == "locked":
        lockable = place.open_ranges if len(place.problems) < MOST_PROBLEMS else ()
        return {item_range.category: item_range.name for item_range in lockable}
    return {} if kind == "clean" and place.state.picked_clean else {"": place.name}


def complication_restriction(scene: Scene, kind: ComplicationKind) -> Restriction | None:
    return None if targets(scene, kind) else Restriction(_NO_TARGET[kind], "S18")


def adding_restriction(scene: Scene, place: Place) -> Restriction | None:
    if scene.action.complications and scene.action.place == place.id:
        return None
    return scene.unsettled or scene.shut_out(place)


def add_complication(scene: Scene, place_id: int) -> Scene:
    """The GM may add one at any time."""
    place, action = scene.location.place(place_id), scene.action
    enforce(adding_restriction(scene, place))
    if not action.complications:
        scene, action = scene.begin_action(place), CurrentAction(place_id, action.team)
    action = replace(action, complications=action.complications + 1, risky=True)
    return give_away(scene.with_action(action), place)


def _one_fewer(scene: Scene) -> Scene:
    if scene.action.interrupted_by:
        enforce(scene.unsettled)
    if not scene.action.complications:
        raise Refused("No complication is waiting.", "S18")
    return scene.with_action(replace(scene.action, complications=scene.action.complications - 1))


def complicate(scene: Scene, kind: ComplicationKind, target: str, dice: Dice) -> Scene:
    scene = _one_fewer(scene)
    enforce(complication_restriction(scene, kind))
    if target not in targets(scene, kind):
        raise Refused("That complication cannot apply here.", "S18")
    place = scene.here
    if kind == "clean":
        scene = scene.with_state(place, replace(place.state, picked_clean=True))
        scene = scene.report(Complicated(kind, place.name), place)
    elif kind == "slow":
        scene = scene.with_events(Complicated(kind, seconds=delay(scene)))
        scene = pass_time(scene, place, delay(scene))
    elif kind == "interrupted":
        _, group = scene.location.problem_as(Inhabitants, int(target))
        scene = give_away(scene.meet(group).report(Complicated(kind, group.name), group), place)
        scene = scene.with_action(replace(scene.action, interrupted_by=group.id))
    elif kind == "disturbed":
        _, danger = scene.location.problem(int(target))
        scene = set_off(
            scene.meet(danger).report(Complicated(kind, danger.name), danger), danger.id, dice
        )
    else:
        box = Obstacle(
            scene.location.next_id, "lock", guards=target, size="small", complication=True
        )
        scene = (
            scene.with_places(place.with_problems(box))
            .meet(box)
            .report(Complicated(kind, target), box)
        )
    return end_action(scene, dice)


def draw_complication(scene: Scene, dice: Dice) -> Scene:
    """One of those that can apply here, each as likely as the next."""
    _one_fewer(scene)
    kind, rolls = _pick([kind for kind in COMPLICATIONS if targets(scene, kind)], dice)
    target, more = _pick(list(targets(scene, kind)), dice)
    drawn = ComplicationDrawn(kind, rolls=rolls + more)
    return complicate(scene.with_events(drawn), kind, target, dice)


def _pick(choices: list[T], dice: Dice) -> tuple[T, tuple[Roll, ...]]:
    if len(choices) == 1:
        return choices[0], ()
    rolls = dice.roll(Ask("the complication", 1, len(choices)))
    return choices[rolls[0].value - 1], rolls


def write_complication(scene: Scene, text: str, dice: Dice) -> Scene:
    """The GM's words may hold anything, so they are not for the players."""
    named("The complication", text, "text")
    return end_action(_one_fewer(scene).with_events(Complicated("own", text, secret=True)), dice)


def waive_complications(scene: Scene, dice: Dice) -> Scene:
    scene = _one_fewer(scene).with_events(ComplicationsWaived())
    return end_action(scene.with_action(replace(scene.action, complications=0)), dice)
