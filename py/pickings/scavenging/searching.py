"""The search, and the rolls that it wins (S13 to S16)."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.scavenging.checks import Check, Effort, Task, candidates, check_event, chosen
from pickings.scavenging.figures import DEGREES, MINUTE, duration
from pickings.scavenging.hazards import end_action, pass_time
from pickings.scavenging.house import House
from pickings.scavenging.inhabitants import notice
from pickings.scavenging.levels import plus
from pickings.scavenging.loot import Sources, roll_items
from pickings.scavenging.odds import search_outcome
from pickings.scavenging.place import Place
from pickings.scavenging.problems import Obstacle
from pickings.scavenging.scene import Scene
from pickings.working import Step, Working


def search_dc(house: House, place: Place) -> Working:
    base = Step(DEGREES[place.degree].name.lower(), house[f"dc-{place.degree}"], "S13")
    return plus(Working((base,)), "for earlier finds", house["dc-rise"] * place.successes, "S16")


def search_seconds(house: House, place: Place) -> int:
    return house[f"time-{place.scale}"] * MINUTE


def search_checks(scene: Scene, place: Place, effort: Effort) -> tuple[Check, ...]:
    house = scene.campaign.house
    dc, seconds = search_dc(house, place), search_seconds(house, place)
    task = Task("the search", "Investigation", dc, "S13", seconds)
    return candidates(task, scene.present, effort)


def why_fruitless(place: Place) -> str:
    if not place.supplies:
        return f"{place.name} has nothing of its own to search."
    if place.picked_clean:
        return f"{place.name} is picked clean, until something there changes."
    if place.open_supplies:
        return ""
    if claimable(place):
        return f"{place.name} has no more to search, but a roll is waiting to be claimed."
    if any(place.locked(supply) for supply in place.supplies):
        return f"All that is left at {place.name} is locked away."
    return f"{place.name} has been emptied."


def why_not_search(scene: Scene, place: Place) -> str:
    return scene.why_shut(place) or why_fruitless(place)


def search(scene: Scene, place_id: int, effort: Effort, sources: Sources) -> Scene:
    place = scene.location.place(place_id)
    scene = scene.acting(place, why_not_search(scene, place), "S16")
    check = chosen(search_checks(scene, place, effort), effort)
    result, seconds = check.roll(sources.dice), check.task.seconds
    outcome = search_outcome(result.total, result.dc)
    scene = pass_time(scene, place, seconds).with_underway(
        team=check.team,
        result=result,
        seconds=seconds,
        hauling=outcome.success,
        extra_rolls=outcome.extra_rolls,
        complications=outcome.complications,
        risky=not outcome.success,
    )
    kind = "found" if outcome.success else "complicated" if outcome.complications else "failed"
    facts: dict[str, int | str] = {"place": place.name, "time": duration(seconds)}
    facts["complications"] = outcome.complications
    scene = scene.told(check_event(f"search.{kind}", result, **facts))
    if outcome.success:
        scene = _pay_minimums(scene, sources)
    elif outcome.complications:
        scene = give_away(scene, place)
    return end_action(scene, sources.dice)


def give_away(scene: Scene, place: Place) -> Scene:
    """Any complication ends the party's stealth, here and in the places around (S24)."""
    for around in scene.location.way_to(scene.location.place(place.id)):
        if around.entry == "unseen":
            scene = scene.with_place(around.id, entry="noticed")
        scene = notice(scene, *around.inhabitants)
    return scene


def _pay_minimums(scene: Scene, sources: Sources) -> Scene:
    place = scene.here
    owing = (replace(one, owed=one.owed + place.due(one)) for one in place.supplies)
    place = replace(place.with_supplies(*owing), successes=place.successes + 1)
    scene = scene.putting(place)
    try:
        return collect(scene, place.id, [one.category for one in place.supplies], sources)
    except Refused as fault:
        # A broken table must not undo the search. The rolls wait until it is mended.
        return scene.tell("loot.stuck", secret=True, reason=str(fault))


def collect(scene: Scene, place_id: int, categories: list[str], sources: Sources) -> Scene:
    """Make the rolls that are owed in these categories."""
    scene = scene.turning_to(scene.location.place(place_id))
    place = scene.here
    supplies = [place.supply(category) for category in categories]
    owed = [supply.category for supply in supplies for _ in range(supply.owed)]
    paid = (replace(one, taken=one.taken + one.owed, owed=0) for one in supplies)
    return roll_items(scene.putting(place.with_supplies(*paid)), place, owed, sources)


def _take(scene: Scene, categories: list[str], sources: Sources) -> Scene:
    place = scene.here
    if not scene.underway.hauling:
        raise Refused("Rolls are chosen straight after a successful search.", "S16")
    for category in categories:
        supply = place.supply(category)
        if not place.room(supply):
            raise Refused(f"{supply.name} is at its maximum of {supply.maximum}.", "S15")
        place = place.with_supplies(replace(supply, taken=supply.taken + 1))
    return roll_items(scene.putting(place), place, categories, sources)


def take_extra_rolls(scene: Scene, categories: list[str], sources: Sources) -> Scene:
    left = scene.underway.extra_rolls - len(categories)
    if left < 0:
        raise Refused("The search has no extra roll left. An AP buys another.", "S15")
    return _take(scene.with_underway(extra_rolls=left), categories, sources)


def spread(scene: Scene) -> list[str]:
    """Categories for the extra rolls, for players who do not mind which: the least taken first."""
    place = scene.here
    rolls = [
        (supply.taken + n, supply.category)
        for supply in place.supplies
        for n in range(place.room(supply))
    ]
    rolls.sort(key=lambda roll: roll[0])
    return [category for _, category in rolls[: scene.underway.extra_rolls]]


def buy_roll(scene: Scene, category: str, payer: str, sources: Sources) -> Scene:
    scene = scene.spending_ap(payer, "S15")
    scene = scene.tell("search.bought", who=scene.campaign.character(payer).name)
    return _take(scene, [category], sources)


def finish_haul(scene: Scene) -> Scene:
    return scene.with_underway(hauling=False, extra_rolls=0)


def claimable(place: Place) -> tuple[Obstacle, ...]:
    return tuple(one for one in place.obstacles if one.guards and one.overcome and not one.claimed)


def claim(scene: Scene, obstacle_id: int, sources: Sources) -> Scene:
    """Take the roll that was behind an obstacle, with no further search (S18)."""
    place, obstacle = scene.location.the(Obstacle, obstacle_id)
    if obstacle not in claimable(place):
        raise Refused(f"There is no roll to claim from {obstacle.name} now.", "S25")
    if (last := scene.location.visit) and last.ended:
        # It was won on the visit that has ended, so it joins that haul and begins no other.
        resumed = replace(scene, location=replace(scene.location, visit=replace(last, ended=False)))
        return claim(resumed, obstacle_id, sources).with_visit(underway=None, ended=True)
    scene = scene.turning_to(place)
    place = scene.here
    supply = place.supply(obstacle.guards)
    place = place.with_problems(replace(obstacle, claimed=True))
    scene = scene.putting(place.with_supplies(replace(supply, taken=supply.taken + 1)))
    scene = scene.tell("loot.claimed", obstacle=obstacle.name)
    return roll_items(scene, place, [supply.category], sources)


def reopen(scene: Scene, place_id: int) -> Scene:
    """The GM says that a place picked clean has changed (S17)."""
    scene = scene.with_place(place_id, picked_clean=False)
    return scene.tell("place.changed", secret=True, place=scene.location.place(place_id).name)


def restock(scene: Scene, place_id: int) -> Scene:
    """Its minimums are paid again, and its maximums start afresh (S16)."""
    place = scene.location.place(place_id)
    supplies = tuple(replace(supply, taken=0) for supply in place.supplies)
    scene = scene.with_place(place_id, supplies=supplies, successes=0, picked_clean=False)
    if scene.underway.hauling and scene.underway.place == place_id:
        scene = finish_haul(scene)
    return scene.tell("place.restocked", secret=True, place=place.name)
