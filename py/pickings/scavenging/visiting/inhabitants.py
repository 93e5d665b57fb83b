"""Who is there, and getting in past them (S19 to S24)."""

from dataclasses import replace

from pickings.dice import Dice
from pickings.errors import Refused
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.muster import greeting, muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants
from pickings.scavenging.location.state import Entry, Mood
from pickings.scavenging.visiting.checks import (
    Check,
    CheckOptions,
    Task,
    candidates,
    check_event,
    chosen,
)
from pickings.scavenging.visiting.scene import Scene
from pickings.working import Step, Working

BASE_WAKING_DC = 10
POOR_REPAIR = 5


def notice(scene: Scene, *groups: Inhabitants) -> Scene:
    """Those of these groups who did not know that the party is here now do."""
    for group in groups:
        if group.watching:
            greeted = greeting(scene.campaign, group)
            mood: Mood = "friendly" if greeted == "friends" else "alerted"
            scene = scene.with_state(group, replace(group.state, mood=mood, known=True))
            scene = scene.tell(f"inhabitants.{greeted or 'alerted'}", group=group.name)
    return scene


def stealth_checks(
    scene: Scene, watchers: list[tuple[Place, Inhabitants]], options: CheckOptions
) -> tuple[Check, ...]:
    """One roll for everyone who is inside (S24)."""
    musters = [muster(scene.campaign, scene.location, *watcher) for watcher in watchers]
    lookouts = sum(
        min(group.lookouts, figures.heads)
        for (_, group), figures in zip(watchers, musters, strict=True)
    )
    keenest = max(figures.perception.value for figures in musters)
    dc = Working((Step("passive Perception", keenest, "S24"),))
    dc = plus(dc, "more sneaking", len(scene.present) - 1, "S24")
    dc = plus(dc, "more on watch", max(lookouts - 1, 0), "S24")
    task = Task("the Stealth check", "stealth", dc, "S24", help_allowed=False)
    return candidates(task, scene.present, options)


def entry_checks(scene: Scene, place: Place, options: CheckOptions) -> tuple[Check, ...]:
    watchers = [(place, group) for group in place.inhabitants if group.watching]
    return stealth_checks(scene, watchers, options)


def why_not_enter(scene: Scene, place: Place) -> str:
    if place.state.entry:
        return f"The party is already inside {place.name}."
    if not any(group.watching for group in place.inhabitants):
        return f"Nobody at {place.name} has yet to notice the party."
    return scene.why_barred(place)


def _entering(scene: Scene, place_id: int) -> tuple[Scene, Place]:
    place = scene.location.place(place_id)
    scene = scene.begin_action(place, why_not_enter(scene, place), "S23")
    return scene, scene.here


def enter_openly(scene: Scene, place_id: int) -> Scene:
    """It takes only one character walking in to give them all away (S23)."""
    scene, place = _entering(scene, place_id)
    scene = scene.with_state(place, replace(place.state, entry="open")).tell(
        "entry.open", place=place.name
    )
    return notice(scene, *place.inhabitants)


def enter_unseen(scene: Scene, place_id: int) -> Scene:
    """The GM waives the Stealth check."""
    scene, place = _entering(scene, place_id)
    return scene.with_state(place, replace(place.state, entry="unseen")).tell(
        "entry.waived", place=place.name
    )


def sneak_in(scene: Scene, place_id: int, options: CheckOptions, dice: Dice) -> Scene:
    scene, place = _entering(scene, place_id)
    check = chosen(entry_checks(scene, place, options), options)
    result = check.roll(dice)
    entry: Entry = "unseen" if result.success else "noticed"
    scene = scene.with_state(place, replace(place.state, entry=entry))
    scene = scene.with_action(team=check.team, result=result, risky=True)
    scene = scene.with_events(check_event(f"entry.{entry}", result, place=place.name))
    return scene if result.success else notice(scene, *place.inhabitants)


def waking_checks(scene: Scene, group_id: int, options: CheckOptions) -> tuple[Check, ...]:
    place, group = scene.location.problem_as(Inhabitants, group_id)
    level = muster(scene.campaign, scene.location, place, group).level
    dc = Working((Step("base", BASE_WAKING_DC, "S22"),))
    dc = plus(dc, f"for level {level}", level // 2, "S22")
    dc = plus(dc, "poor repair", POOR_REPAIR * ("worn" in group.traits), "S22")
    return candidates(Task("waking the robots", "engineering", dc, "S22"), scene.present, options)


def why_not_wake(scene: Scene, place: Place, group: Inhabitants) -> str:
    if not group.asleep or group.state.mood == "gone":
        return f"{group.name} cannot be woken."
    return scene.why_shut(place)


def wake(scene: Scene, group_id: int, options: CheckOptions, dice: Dice) -> Scene:
    place, group = scene.location.problem_as(Inhabitants, group_id)
    scene = scene.begin_action(place, why_not_wake(scene, place, group), "S22")
    check = chosen(waking_checks(scene, group_id, options), options)
    result = check.roll(dice)
    kind, state = "robots.slept", replace(group.state, known=True)
    if result.success and "sentient" in group.traits:
        kind, state = "robots.wilful", replace(state, woken=True, mood="alerted")
    elif result.success:
        kind, state = "robots.obedient", replace(state, woken=True, mood="friendly")
    scene = scene.with_state(group, state).with_action(team=check.team, result=result)
    return scene.with_events(check_event(kind, result, group=group.name))


def set_mood(scene: Scene, group_id: int, mood: Mood) -> Scene:
    """How a fight or a parley ended, or simply the GM's word. It settles an interruption."""
    _, group = scene.location.problem_as(Inhabitants, group_id)
    known = group.state.known or mood in ("alerted", "friendly")
    woken = group.state.woken or (group.asleep and mood in ("alerted", "friendly"))
    scene = scene.with_state(group, replace(group.state, mood=mood, known=known, woken=woken))
    if scene.action.interrupted_by == group_id:
        scene = scene.with_action(interrupted_by=0)
    return scene.tell("inhabitants.mood", secret=not known, group=group.name, mood=mood)


def reinforce(scene: Scene, group_id: int) -> Scene:
    _, group = scene.location.problem_as(Inhabitants, group_id)
    if not group.about:
        raise Refused(f"There is nobody about to join {group.name}.", "S17")
    scene = scene.with_state(group, replace(group.state, arrived=group.state.arrived + 1))
    return scene.tell("inhabitants.more", secret=not group.state.known, group=group.name)
