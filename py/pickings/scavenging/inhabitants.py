"""Who is there, and getting in past them (S19 to S24)."""

from dataclasses import dataclass, replace
from typing import Literal

from pickings.dice import Dice
from pickings.errors import Refused
from pickings.scavenging.campaign import Campaign
from pickings.scavenging.checks import Check, Effort, Task, candidates, check_event, chosen
from pickings.scavenging.levels import level_of, plus
from pickings.scavenging.location import Location
from pickings.scavenging.place import Place
from pickings.scavenging.problems import Inhabitants, Mood
from pickings.scavenging.scene import Scene
from pickings.working import Step, Working

Greeting = Literal["friends", "enemies", "strangers"]

KNOWN_RENOWN = 10
LEADER_COST = 2
BASE_PERCEPTION = 10
BASE_WAKING_DC = 10
POOR_REPAIR = 5


@dataclass(frozen=True)
class Muster:
    """A group's figures. `number` leaves out the leader."""

    number: Working
    level: int
    leader_level: int | None
    perception: Working

    @property
    def heads(self) -> int:
        return self.number.value + (self.leader_level is not None)


def muster(campaign: Campaign, location: Location, place: Place, group: Inhabitants) -> Muster:
    level = level_of(campaign, location, place)
    lower = min(group.lower, level - 1)
    leader_level = None if group.leader is None else level + group.leader
    if group.number:
        number = Working((Step("set by the GM", group.number),))
    else:
        characters = place.party_size or len(campaign.party)
        number = Working((Step("player characters", characters, "S19"),))
        number = plus(number, "for their lower level", lower, "S19")
        number = plus(number, "house rule", campaign.house[f"crowd-{place.scale}"], "S19")
        if leader_level is not None:
            number = plus(number, "for the leader", -min(LEADER_COST, number.value), "S19")
    if group.perception:
        perception = Working((Step("set by the GM", group.perception),))
    else:
        keenest = leader_level or level - lower
        perception = Working((Step("base", BASE_PERCEPTION, "S20"),))
        perception = plus(perception, f"for level {keenest}", keenest // 3, "S20")
    number = plus(number, "arrived since", group.arrived, "S17")
    return Muster(number, level - lower, leader_level, perception)


def standing(renown: int) -> Greeting:
    if abs(renown) < KNOWN_RENOWN:
        return "strangers"
    return "friends" if renown > 0 else "enemies"


def greeting(campaign: Campaign, group: Inhabitants) -> Greeting | None:
    """What scavengers take the party for (S21)."""
    renown = campaign.renown.get(group.settlement, 0)
    return standing(renown) if group.kind == "scavengers" else None


def notice(scene: Scene, *groups: Inhabitants) -> Scene:
    """Those of these groups who did not know that the party is here now do."""
    for group in groups:
        if group.watching:
            greeted = greeting(scene.campaign, group)
            mood: Mood = "friendly" if greeted == "friends" else "alerted"
            scene = scene.with_problem(replace(group, mood=mood, known=True))
            scene = scene.tell(f"inhabitants.{greeted or 'alerted'}", group=group.name)
    return scene


def stealth_checks(
    scene: Scene, watchers: list[tuple[Place, Inhabitants]], effort: Effort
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
    task = Task("the Stealth check", "Stealth", dc, "S24", help_allowed=False)
    return candidates(task, scene.present, effort)


def entry_checks(scene: Scene, place: Place, effort: Effort) -> tuple[Check, ...]:
    watchers = [(place, group) for group in place.inhabitants if group.watching]
    return stealth_checks(scene, watchers, effort)


def why_not_enter(scene: Scene, place: Place) -> str:
    if place.entry:
        return f"The party is already inside {place.name}."
    if not any(group.watching for group in place.inhabitants):
        return f"Nobody at {place.name} has yet to notice the party."
    return scene.why_barred(place)


def _entering(scene: Scene, place_id: int) -> tuple[Scene, Place]:
    place = scene.location.place(place_id)
    return scene.acting(place, why_not_enter(scene, place), "S23"), place


def enter_openly(scene: Scene, place_id: int) -> Scene:
    """It takes only one character walking in to give them all away (S23)."""
    scene, place = _entering(scene, place_id)
    scene = scene.with_place(place_id, entry="open").tell("entry.open", place=place.name)
    return notice(scene, *place.inhabitants)


def enter_unseen(scene: Scene, place_id: int) -> Scene:
    """The GM waives the Stealth check."""
    scene, place = _entering(scene, place_id)
    return scene.with_place(place_id, entry="unseen").tell("entry.waived", place=place.name)


def sneak_in(scene: Scene, place_id: int, effort: Effort, dice: Dice) -> Scene:
    scene, place = _entering(scene, place_id)
    check = chosen(entry_checks(scene, place, effort), effort)
    result = check.roll(dice)
    entry = "unseen" if result.success else "noticed"
    scene = scene.with_place(place_id, entry=entry)
    scene = scene.with_underway(team=check.team, result=result, risky=True)
    scene = scene.told(check_event(f"entry.{entry}", result, place=place.name))
    return scene if result.success else notice(scene, *place.inhabitants)


def waking_checks(scene: Scene, group_id: int, effort: Effort) -> tuple[Check, ...]:
    place, group = scene.location.the(Inhabitants, group_id)
    level = muster(scene.campaign, scene.location, place, group).level
    dc = Working((Step("base", BASE_WAKING_DC, "S22"),))
    dc = plus(dc, f"for level {level}", level // 2, "S22")
    dc = plus(dc, "poor repair", POOR_REPAIR * ("worn" in group.traits), "S22")
    return candidates(Task("waking the robots", "Engineering", dc, "S22"), scene.present, effort)


def why_not_wake(scene: Scene, place: Place, group: Inhabitants) -> str:
    if not group.asleep or group.mood == "gone":
        return f"{group.name} cannot be woken."
    return scene.why_shut(place)


def wake(scene: Scene, group_id: int, effort: Effort, dice: Dice) -> Scene:
    place, group = scene.location.the(Inhabitants, group_id)
    scene = scene.acting(place, why_not_wake(scene, place, group), "S22")
    check = chosen(waking_checks(scene, group_id, effort), effort)
    result = check.roll(dice)
    kind, group = "robots.slept", replace(group, known=True)
    if result.success and "sentient" in group.traits:
        kind, group = "robots.wilful", replace(group, woken=True, mood="alerted")
    elif result.success:
        kind, group = "robots.obedient", replace(group, woken=True, mood="friendly")
    scene = scene.with_problem(group).with_underway(team=check.team, result=result)
    return scene.told(check_event(kind, result, group=group.name))


def set_mood(scene: Scene, group_id: int, mood: Mood) -> Scene:
    """How a fight or a parley ended, or simply the GM's word. It settles an interruption."""
    _, group = scene.location.the(Inhabitants, group_id)
    known = group.known or mood in ("alerted", "friendly")
    woken = group.woken or (group.asleep and mood in ("alerted", "friendly"))
    scene = scene.with_problem(replace(group, mood=mood, known=known, woken=woken))
    if scene.underway.interrupted_by == group_id:
        scene = scene.with_underway(interrupted_by=0)
    return scene.tell("inhabitants.mood", secret=not known, group=group.name, mood=mood)


def reinforce(scene: Scene, group_id: int) -> Scene:
    _, group = scene.location.the(Inhabitants, group_id)
    if not group.about:
        raise Refused(f"There is nobody about to join {group.name}.", "S17")
    scene = scene.with_problem(replace(group, arrived=group.arrived + 1))
    return scene.tell("inhabitants.more", secret=not group.known, group=group.name)
