"""The search, and the rolls that it wins (S13 to S16)."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.moves import Restriction, enforce
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.place import ItemRange, Place
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.location.search_figures import (
    claimable,
    fruitless,
    search_dc,
    search_seconds,
)
from pickings.scavenging.location.visit import CurrentAction
from pickings.scavenging.visiting.checks import Check, Task, candidates, chosen
from pickings.scavenging.visiting.clock import end_action, pass_time
from pickings.scavenging.visiting.entering import give_away
from pickings.scavenging.visiting.events import (
    ApSpent,
    ObstacleChanged,
    PlaceRenewed,
    RollsOwed,
    Searched,
)
from pickings.scavenging.visiting.loot import LootSources, roll_items
from pickings.scavenging.visiting.odds import search_outcome
from pickings.scavenging.visiting.scene import Scene


def search_checks(scene: Scene, place: Place, options: CheckOptions) -> tuple[Check, ...]:
    house = scene.campaign.house
    dc, seconds = search_dc(house, place), search_seconds(house, place)
    task = Task("the search", "investigation", dc, "S13", seconds)
    return candidates(task, scene.present, options)


def search_restriction(scene: Scene, place: Place) -> Restriction | None:
    return scene.shut_out(place) or fruitless(place)


def search(scene: Scene, place_id: int, options: CheckOptions, sources: LootSources) -> Scene:
    place = scene.location.place(place_id)
    scene = scene.begin_action(place, search_restriction(scene, place)).go_to(place)
    check = chosen(search_checks(scene, place, options), options)
    result, seconds = check.roll(sources.dice), check.task.seconds
    outcome = search_outcome(result.total, result.dc)
    action = CurrentAction(
        place_id,
        check.team,
        result,
        seconds,
        hauling=outcome.success,
        extra_rolls=outcome.extra_rolls,
        complications=outcome.complications,
        risky=not outcome.success,
    )
    scene = pass_time(scene, place, seconds).with_action(action)
    scene = scene.with_state(place, replace(scene.here.state, searcher=check.who.id))
    empty = outcome.success and not (outcome.extra_rolls or place.guaranteed or place.state.owed)
    event = Searched(*result.facts, place.name, seconds, empty, rolls=result.rolls)
    scene = scene.report(event, place)
    if outcome.success:
        scene = _pay_minimums(scene, sources)
    elif outcome.complications:
        scene = give_away(scene, place)
    return end_action(scene, sources.dice)


def _pay_minimums(scene: Scene, sources: LootSources) -> Scene:
    place = scene.here
    place = place.with_rolls(
        owed=(one.category for one in place.ranges for _ in range(place.due(one)))
    )
    scene = scene.with_state(place, replace(place.state, successes=place.state.successes + 1))
    try:
        return collect(scene, place.id, [one.category for one in place.ranges], sources)
    except Refused as fault:
        # A broken table must not undo the search. The rolls wait until it is mended.
        return replace(scene, fault=str(fault)).with_events(RollsOwed())


def collect(scene: Scene, place_id: int, categories: list[str], sources: LootSources) -> Scene:
    """Make the rolls that are owed in these categories."""
    scene = scene.continue_at(scene.location.place(place_id))
    place = scene.here
    owed = [one for one in categories for _ in range(place.owed(place.item_range(one)))]
    left = {category: n for category, n in place.state.owed.items() if category not in categories}
    place = replace(place, state=replace(place.state, owed=left)).with_rolls(taken=owed)
    return roll_items(scene.with_places(place), place, owed, sources)


def roll_restriction(place: Place, item_range: ItemRange) -> Restriction | None:
    if place.rolls_left(item_range):
        return None
    return Restriction(f"{item_range.name} is at its maximum of {item_range.maximum}.", "S15")


def _take(scene: Scene, categories: list[str], sources: LootSources) -> Scene:
    place = scene.here
    if not scene.action.hauling:
        raise Refused("Rolls are chosen straight after a successful search.", "S16")
    for category in categories:
        enforce(roll_restriction(place, place.item_range(category)))
        place = place.with_rolls(taken=[category])
    return roll_items(scene.with_places(place), place, categories, sources)


def take_extra_rolls(scene: Scene, categories: list[str], sources: LootSources) -> Scene:
    left = scene.action.extra_rolls - len(categories)
    if left < 0:
        raise Refused("The search has no extra roll left. An Action Point buys another.", "S15")
    return _take(scene.with_action(replace(scene.action, extra_rolls=left)), categories, sources)


def spread(scene: Scene) -> list[str]:
    """Categories for the extra rolls, for players who do not mind which: the least taken first."""
    place = scene.here
    rolls = [
        (place.taken(item_range) + n, item_range.category)
        for item_range in place.ranges
        for n in range(place.rolls_left(item_range))
    ]
    rolls.sort(key=lambda roll: roll[0])
    return [category for _, category in rolls[: scene.action.extra_rolls]]


def buy_roll(scene: Scene, category: str, payer: str, sources: LootSources) -> Scene:
    scene = scene.spending_ap(payer, "S15")
    scene = scene.with_events(ApSpent(scene.campaign.character(payer).name))
    return _take(scene, [category], sources)


def finish_haul(scene: Scene) -> Scene:
    return scene.with_action(replace(scene.action, hauling=False, extra_rolls=0))


def claim(scene: Scene, obstacle_id: int, sources: LootSources) -> Scene:
    """Take the roll that was behind an obstacle, with no further search (S18)."""
    place, obstacle = scene.location.problem_as(Obstacle, obstacle_id)
    if obstacle not in claimable(place):
        raise Refused(f"There is no roll to claim from {obstacle.name} now.", "S25")
    if (last := scene.location.visit) and last.ended:
        # It was won on the visit that has ended, so it joins that haul and begins no other.
        return claim(scene.with_visit(replace(last, ended=False)), obstacle_id, sources).with_visit(
            last
        )
    scene = scene.continue_at(place)
    claimed = replace(obstacle, state=replace(obstacle.state, claimed=True))
    place = scene.here.with_problems(claimed).with_rolls(taken=[obstacle.guards])
    scene = scene.with_places(place)
    scene = scene.report(ObstacleChanged(obstacle.name, "claimed"), obstacle)
    return roll_items(scene, place, [obstacle.guards], sources)


def reopen(scene: Scene, place_id: int) -> Scene:
    """The GM says that a place picked clean has changed (S17)."""
    place = scene.location.place(place_id)
    scene = scene.with_state(place, replace(place.state, picked_clean=False))
    return scene.with_events(PlaceRenewed(place.name))


def restock(scene: Scene, place_id: int) -> Scene:
    """Its minimums are paid again, and its maximums start afresh (S16)."""
    place = scene.location.place(place_id)
    scene = scene.with_state(place, replace(place.state, taken={}, successes=0, picked_clean=False))
    if scene.action.hauling and scene.action.place == place_id:
        scene = finish_haul(scene)
    return scene.with_events(PlaceRenewed(place.name, restocked=True))
