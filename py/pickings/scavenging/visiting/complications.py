"""What goes wrong with a search (S17, S18)."""

from dataclasses import replace
from typing import NamedTuple

from pickings.dice import Ask, Dice
from pickings.errors import Refused
from pickings.limits import named
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.location.place import MOST_PROBLEMS
from pickings.scavenging.location.problems import Inhabitants, Obstacle
from pickings.scavenging.location.search_figures import search_seconds
from pickings.scavenging.location.state import ObstacleState
from pickings.scavenging.visiting.checks import Check, CheckOptions, check_event, chosen
from pickings.scavenging.visiting.hazards import dangers, end_action, pass_time, set_off
from pickings.scavenging.visiting.inhabitants import stealth_checks
from pickings.scavenging.visiting.scene import Scene
from pickings.scavenging.visiting.searching import give_away


class Complication(NamedTuple):
    """`targets` are the GM's choices of what it falls on, by id. With none it cannot apply."""

    name: str
    effect: str
    targets: dict[str, str]
    why_not: str


def delay(scene: Scene) -> int:
    return (scene.action.seconds or search_seconds(scene.campaign.house, scene.here)) // 2


def complications(scene: Scene) -> dict[str, Complication]:
    place = scene.here
    around = scene.location.way_to(place)
    lockable = place.open_ranges if len(place.problems) < MOST_PROBLEMS else ()
    return {
        "clean": Complication(
            "Picked clean",
            "No more searches until the place changes.",
            {} if place.state.picked_clean else {"": ""},
            "It is picked clean already.",
        ),
        "slow": Complication(
            "Slow going", f"The search takes {duration(delay(scene))} longer.", {"": ""}, ""
        ),
        "interrupted": Complication(
            "Interrupted",
            "Inhabitants come. Hide, talk or fight.",
            {str(one.id): one.name for at in around for one in at.inhabitants if one.about},
            "Nobody is about.",
        ),
        "disturbed": Complication(
            "Disturbed",
            "A hazard goes off.",
            {str(danger.id): danger.name for danger in dangers(scene, place)},
            "There is no hazard here.",
        ),
        "locked": Complication(
            "Locked away",
            "One item roll goes behind a new lock.",
            {item_range.category: item_range.name for item_range in lockable},
            "No roll is left to lock away.",
        ),
    }


def add_complication(scene: Scene, place_id: int) -> Scene:
    """The GM may add one at any time."""
    place = scene.location.place(place_id)
    if not (scene.action.complications and scene.action.place == place_id):
        team = scene.action.team
        scene = scene.begin_action(place, scene.why_shut(place), "S18").with_action(team=team)
    scene = scene.with_action(complications=scene.action.complications + 1, risky=True)
    return give_away(scene, place)


def _one_fewer(scene: Scene) -> Scene:
    if scene.action.interrupted_by:
        raise Refused(scene.unsettled, "S17")
    if not scene.action.complications:
        raise Refused("No complication is waiting.", "S18")
    return scene.with_action(complications=scene.action.complications - 1)


def complicate(scene: Scene, kind: str, target: str, dice: Dice) -> Scene:
    scene = _one_fewer(scene)
    place, complication = scene.here, complications(scene).get(kind)
    if complication is None or target not in complication.targets:
        reason = complication.why_not if complication and not complication.targets else ""
        raise Refused(reason or "That complication cannot apply here.", "S18")
    name, time = complication.targets[target], duration(delay(scene))
    scene = scene.tell(f"complication.{kind}", place=place.name, target=name, time=time)
    if kind == "clean":
        scene = scene.with_state(place, replace(place.state, picked_clean=True))
    elif kind == "slow":
        scene = pass_time(scene, place, delay(scene))
    elif kind == "interrupted":
        _, group = scene.location.problem_as(Inhabitants, int(target))
        scene = scene.with_state(group, replace(group.state, known=True))
        scene = give_away(scene, place).with_action(interrupted_by=group.id)
    elif kind == "disturbed":
        scene = set_off(scene, int(target), dice)
    else:
        box = Obstacle(
            scene.location.next_id, "lock", guards=target, size="small", complication=True
        )
        scene = scene.with_places(
            place.with_problems(replace(box, state=ObstacleState(known=True)))
        )
    return end_action(scene, dice)


def draw_complication(scene: Scene, dice: Dice) -> Scene:
    """One of those that can apply here, each as likely as the next."""
    _one_fewer(scene)
    possible = {kind: one for kind, one in complications(scene).items() if one.targets}
    scene, kind = _pick(scene, {kind: one.name for kind, one in possible.items()}, dice)
    scene, target = _pick(scene, possible[kind].targets, dice)
    return complicate(scene, kind, target, dice)


def _pick(scene: Scene, choices: dict[str, str], dice: Dice) -> tuple[Scene, str]:
    if len(choices) == 1:
        return scene, next(iter(choices))
    [roll] = dice.roll(Ask("the complication", 1, len(choices)))
    choice = list(choices)[roll.value - 1]
    return scene.tell("complication.drawn", roll, secret=True, choice=choices[choice]), choice


def write_complication(scene: Scene, text: str, dice: Dice) -> Scene:
    named("The complication", text, "text")
    return end_action(_one_fewer(scene).tell("complication.own", text=text), dice)


def waive_complications(scene: Scene, dice: Dice) -> Scene:
    scene = _one_fewer(scene).with_action(complications=0)
    return end_action(scene.tell("complication.waived", secret=True), dice)


def hiding_checks(scene: Scene, options: CheckOptions) -> tuple[Check, ...]:
    if not scene.action.interrupted_by:
        raise Refused("There is nobody to hide from.", "S17")
    watcher = scene.location.problem_as(Inhabitants, scene.action.interrupted_by)
    return stealth_checks(scene, [watcher], options)


def hide(scene: Scene, options: CheckOptions, dice: Dice) -> Scene:
    """Success throws them off the scent. Failure leaves talking or fighting to the table."""
    result = chosen(hiding_checks(scene, options), options).roll(dice)
    place, group = scene.location.problem_as(Inhabitants, scene.action.interrupted_by)
    scene = scene.with_action(interrupted_by=0, result=result)
    if result.success:
        scene = scene.with_state(group, replace(group.state, mood="unaware"))
        scene = scene.with_state(place, replace(place.state, entry="unseen"))
    kind = "hiding.hidden" if result.success else "hiding.seen"
    return scene.with_events(check_event(kind, result, group=group.name))
