"""Dealing with the inhabitants, once the party is inside (S17, S20, S22)."""

from dataclasses import replace

from pickings.dice import Dice
from pickings.errors import Refused
from pickings.moves import Restriction
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.muster import muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants
from pickings.scavenging.location.state import Mood
from pickings.scavenging.location.visit import CurrentAction
from pickings.scavenging.visiting.checks import (
    Check,
    CheckOptions,
    Task,
    candidates,
    chosen,
)
from pickings.scavenging.visiting.entering import stealth_checks
from pickings.scavenging.visiting.events import (
    HidingTried,
    MoodChanged,
    Reinforced,
    WakingTried,
)
from pickings.scavenging.visiting.scene import Scene
from pickings.working import Step, Working

BASE_WAKING_DC = 10
POOR_REPAIR = 5


def waking_checks(scene: Scene, group_id: int, options: CheckOptions) -> tuple[Check, ...]:
    place, group = scene.location.problem_as(Inhabitants, group_id)
    level = muster(scene.campaign, scene.location, place, group).level
    dc = Working((Step("base", BASE_WAKING_DC, "S22"),))
    dc = plus(dc, f"for level {level}", level // 2, "S22")
    dc = plus(dc, "poor repair", POOR_REPAIR * ("worn" in group.traits), "S22")
    return candidates(Task("waking the robots", "engineering", dc, "S22"), scene.present, options)


def waking_restriction(scene: Scene, place: Place, group: Inhabitants) -> Restriction | None:
    if not group.asleep or group.state.mood == "gone":
        return Restriction(f"{group.name} cannot be woken.", "S22")
    return scene.shut_out(place)


def wake(scene: Scene, group_id: int, options: CheckOptions, dice: Dice) -> Scene:
    place, group = scene.location.problem_as(Inhabitants, group_id)
    scene = scene.begin_action(place, waking_restriction(scene, place, group))
    check = chosen(waking_checks(scene, group_id, options), options)
    result, sentient = check.roll(dice), "sentient" in group.traits
    state = replace(group.state, known=True)
    if result.success:
        state = replace(state, woken=True, mood="alerted" if sentient else "friendly")
    scene = scene.with_state(group, state).with_action(CurrentAction(place.id, check.team, result))
    return scene.report(WakingTried(*result.facts, group.name, sentient, rolls=result.rolls), group)


def hiding_checks(scene: Scene, options: CheckOptions) -> tuple[Check, ...]:
    if not scene.action.interrupted_by:
        raise Refused("There is nobody to hide from.", "S17")
    watcher = scene.location.problem_as(Inhabitants, scene.action.interrupted_by)
    return stealth_checks(scene, [watcher], options)


def hide(scene: Scene, options: CheckOptions, dice: Dice) -> Scene:
    """Success throws them off the scent. Failure leaves talking or fighting to the table."""
    result = chosen(hiding_checks(scene, options), options).roll(dice)
    place, group = scene.location.problem_as(Inhabitants, scene.action.interrupted_by)
    scene = scene.with_action(replace(scene.action, interrupted_by=0, result=result))
    if result.success:
        scene = scene.with_state(group, replace(group.state, mood="unaware"))
        scene = scene.with_state(place, replace(place.state, entry="unseen"))
    return scene.report(HidingTried(*result.facts, group.name, rolls=result.rolls), group)


def set_mood(scene: Scene, group_id: int, mood: Mood) -> Scene:
    """How a fight or a parley ended, or simply the GM's word. It settles an interruption."""
    _, group = scene.location.problem_as(Inhabitants, group_id)
    known = group.state.known or mood in ("alerted", "friendly")
    woken = group.state.woken or (group.asleep and mood in ("alerted", "friendly"))
    scene = scene.with_state(group, replace(group.state, mood=mood, known=known, woken=woken))
    if scene.action.interrupted_by == group_id:
        scene = scene.with_action(replace(scene.action, interrupted_by=0))
    return scene.report(MoodChanged(group.name, mood), group)


def reinforce(scene: Scene, group_id: int) -> Scene:
    _, group = scene.location.problem_as(Inhabitants, group_id)
    if not group.about:
        raise Refused(f"There is nobody about to join {group.name}.", "S17")
    scene = scene.with_state(group, replace(group.state, arrived=group.state.arrived + 1))
    return scene.report(Reinforced(group.name), group)
