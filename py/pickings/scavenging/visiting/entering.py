"""Going in past the inhabitants, openly or by stealth (S21, S23, S24)."""

from dataclasses import replace

from pickings.dice import Dice
from pickings.moves import Restriction
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.muster import greeting, muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants
from pickings.scavenging.location.state import Entry, Mood
from pickings.scavenging.location.visit import CurrentAction
from pickings.scavenging.visiting.checks import Check, Task, candidates, chosen
from pickings.scavenging.visiting.events import (
    Entered,
    Noticed,
    Sneaked,
    VisitEvent,
)
from pickings.scavenging.visiting.scene import Scene
from pickings.working import Step, Working


def _notice(scene: Scene, place: Place) -> Scene:
    """Those who did not know that the party is here now do. The party need not know of them."""
    for group in scene.location.place(place.id).inhabitants:
        if group.watching and group.state.mood == "unaware":
            greeted = greeting(scene.campaign, group)
            mood: Mood = "friendly" if greeted == "friends" else "alerted"
            scene = scene.with_state(group, replace(group.state, mood=mood))
            scene = scene.report(Noticed(group.name, greeted), group)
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


def entry_restriction(scene: Scene, place: Place) -> Restriction | None:
    if place.state.entry:
        return Restriction(f"The party is already inside {place.name}.", "S23")
    if not any(group.watching for group in place.inhabitants):
        return Restriction(f"Nobody at {place.name} is on watch.", "S23")
    return scene.barred(place)


def _at_the_door(scene: Scene, place_id: int) -> Scene:
    place = scene.location.place(place_id)
    return scene.begin_action(place, entry_restriction(scene, place)).go_to(place)


def _go_in(scene: Scene, entry: Entry, event: VisitEvent) -> Scene:
    """Those left alerted on an earlier visit can be slipped past too, and then lose the party."""
    place = scene.here
    scene = scene.with_state(place, replace(place.state, entry=entry)).go_to(place)
    scene = scene.report(event, place)
    for group in (one for one in place.inhabitants if one.watching):
        if entry == "unseen":
            scene = scene.with_state(group, replace(group.state, mood="unaware"))
        else:
            scene = scene.meet(group)
    return scene if entry == "unseen" else _notice(scene, place)


def enter_openly(scene: Scene, place_id: int) -> Scene:
    """It takes only one character walking in to give them all away (S23)."""
    scene = _at_the_door(scene, place_id)
    return _go_in(scene, "open", Entered(scene.here.name))


def enter_unseen(scene: Scene, place_id: int) -> Scene:
    """The GM waives the Stealth check."""
    scene = _at_the_door(scene, place_id)
    return _go_in(scene, "unseen", Entered(scene.here.name, unseen=True))


def sneak_in(scene: Scene, place_id: int, options: CheckOptions, dice: Dice) -> Scene:
    scene = _at_the_door(scene, place_id)
    check = chosen(entry_checks(scene, scene.here, options), options)
    result = check.roll(dice)
    scene = scene.with_action(CurrentAction(place_id, check.team, result, risky=True))
    event = Sneaked(*result.facts, scene.here.name, rolls=result.rolls)
    return _go_in(scene, "unseen" if result.success else "noticed", event)


def give_away(scene: Scene, place: Place) -> Scene:
    """Any complication ends the party's stealth, here and in the places around (S24)."""
    for around in scene.location.way_to(scene.location.place(place.id)):
        if around.state.entry == "unseen":
            scene = scene.with_state(around, replace(around.state, entry="noticed"))
        scene = _notice(scene, around)
    return scene
