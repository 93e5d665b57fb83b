"""Dealing with the inhabitants, once the party is inside (S17, S20, S22)."""

from dataclasses import replace

from pickings.dice import Dice
from pickings.errors import Refused
from pickings.moves import Restriction
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.muster import muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants
from pickings.scavenging.location.state import Mood
from pickings.scavenging.location.visit import CurrentAction
from pickings.scavenging.visiting.checks import Check, Task, candidates, chosen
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
    scene = scene.with_action(CurrentAction(place.id, check.team, result))
    if result.success:
        scene = _in_mood(scene, group_id, "alerted" if sentient else "friendly")
    event = WakingTried(*result.facts, group.name, sentient, rolls=result.rolls)
    return scene.go_to(place).meet(group).report(event, group)


def foe(scene: Scene, place: Place) -> Inhabitants | None:
    """The group to deal with next: one that has interrupted, or knows that the party is inside."""
    if scene.action.interrupted_by:
        return scene.location.problem_as(Inhabitants, scene.action.interrupted_by)[1]
    entered = (one for one in reversed(scene.location.way_to(place)) if one.state.entry)
    groups = (group for one in entered for group in one.inhabitants)
    return next((group for group in groups if group.state.mood == "alerted"), None)


def hiding_checks(scene: Scene, group_id: int, options: CheckOptions) -> tuple[Check, ...]:
    return stealth_checks(scene, [scene.location.problem_as(Inhabitants, group_id)], options)


def hide(scene: Scene, group_id: int, options: CheckOptions, dice: Dice) -> Scene:
    """Success throws the alerted off the scent. Failure leaves talking or fighting to the table."""
    place, group = scene.location.problem_as(Inhabitants, group_id)
    if scene.action.interrupted_by != group_id:
        scene = scene.begin_action(
            scene.here if place in scene.location.way_to(scene.here) else place
        )
    result = chosen(hiding_checks(scene, group_id, options), options).roll(dice)
    scene = scene.with_action(replace(scene.action, interrupted_by=0, result=result))
    if not result.success:
        scene = scene.meet(group)
    elif group.state.mood == "alerted":
        scene = scene.with_state(group, replace(group.state, mood="unaware"))
        scene = scene.with_state(
            place, replace(scene.location.place(place.id).state, entry="unseen")
        )
    return scene.report(HidingTried(*result.facts, group.name, rolls=result.rolls), group)


def _in_mood(scene: Scene, group_id: int, mood: Mood) -> Scene:
    place, group = scene.location.problem_as(Inhabitants, group_id)
    woken = group.state.woken or (group.asleep and mood in ("alerted", "friendly"))
    over = scene.location.visit and scene.location.visit.ended
    others = [one.state.mood for one in place.inhabitants if one is not group]
    if mood == "alerted" and not (place.state.entry or over or scene.barred(place)):
        scene = scene.with_state(place, replace(place.state, entry="noticed"))
    elif not (place.state.fixed_level or "alerted" in (mood, *others)):
        # The party has done nothing here, so it has yet to choose its way in after all.
        scene = scene.with_state(place, replace(place.state, entry=""))
    return scene.with_state(group, replace(group.state, mood=mood, woken=woken))


def set_mood(scene: Scene, group_id: int, mood: Mood) -> Scene:
    """The GM's word, which tells the players nothing. It settles an interruption."""
    _, group = scene.location.problem_as(Inhabitants, group_id)
    scene = _in_mood(scene, group_id, mood)
    if scene.action.interrupted_by == group_id:
        scene = scene.with_action(replace(scene.action, interrupted_by=0))
    return scene.report(MoodChanged(group.name, mood), group)


def settle(scene: Scene, group_id: int, mood: Mood) -> Scene:
    """How a fight or a parley ended."""
    place, group = scene.location.problem_as(Inhabitants, group_id)
    if not (scene.location.action and place.state.fixed_level):
        scene = scene.begin_action(place).go_to(place)
    return set_mood(scene.meet(group), group_id, mood)


def reinforce(scene: Scene, group_id: int) -> Scene:
    _, group = scene.location.problem_as(Inhabitants, group_id)
    if not group.about:
        raise Refused(f"There is nobody about to join {group.name}.", "S17")
    scene = scene.with_state(group, replace(group.state, arrived=group.state.arrived + 1))
    return scene.report(Reinforced(group.name), group)
