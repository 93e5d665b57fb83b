"""The clock, and the damage that ongoing hazards deal as it runs (S32, S33)."""

from dataclasses import replace

from pickings.dice import Ask, Dice
from pickings.dice.rolls import MOST_DICE
from pickings.limits import within
from pickings.scavenging.campaign.figures import MINUTE
from pickings.scavenging.campaign.house_rules import LONGEST_MINUTES
from pickings.scavenging.location.dangers import (
    ONGOING_DIE,
)
from pickings.scavenging.location.exposure import ongoing_hazards
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Hazard
from pickings.scavenging.visiting.damage import strike
from pickings.scavenging.visiting.events import TimePassed
from pickings.scavenging.visiting.scene import Scene


def dice_for(scene: Scene, place: Place | None, seconds: int) -> int:
    """The d6 that so long in this place would bring. None is the open air."""
    hazards = ongoing_hazards(scene.campaign, scene.location, place)
    return sum((hazard.state.exposure + seconds) // every for hazard, every in hazards)


def pass_time(scene: Scene, place: Place | None, seconds: int) -> Scene:
    for hazard, _ in ongoing_hazards(scene.campaign, scene.location, place):
        exposure = hazard.state.exposure + seconds
        scene = scene.with_state(hazard, replace(hazard.state, exposure=exposure))
    return scene.with_visit(replace(scene.visit, seconds=scene.visit.seconds + seconds))


def end_action(scene: Scene, dice: Dice) -> Scene:
    """Roll the whole intervals that have built up. A complication may yet lengthen the action."""
    if scene.action.complications:
        return scene
    due = [
        (hazard, *divmod(hazard.state.exposure, every))
        for hazard, every in ongoing_hazards(scene.campaign, scene.location, scene.here)
        if hazard.state.exposure >= every
    ]
    asks = [_ongoing_asks(hazard, count) for hazard, count, _ in due]
    rolls = iter(dice.roll(*(ask for some in asks for ask in some)))
    everyone = tuple(one.id for one in scene.present)
    for (hazard, count, rest), some in zip(due, asks, strict=True):
        own = tuple(next(rolls) for _ in some)
        scene = scene.with_state(hazard, replace(hazard.state, exposure=rest)).meet(hazard)
        amount = sum(roll.value for roll in own)
        scene = strike(scene, hazard, amount, f"{count}d{ONGOING_DIE}", everyone, own)
    return scene


def _ongoing_asks(hazard: Hazard, count: int) -> list[Ask]:
    handfuls = (min(MOST_DICE, count - start) for start in range(0, count, MOST_DICE))
    return [Ask(hazard.name, handful, ONGOING_DIE) for handful in handfuls]


def linger(scene: Scene, place_id: int, minutes: int, dice: Dice) -> Scene:
    """Time spent on anything else: a rest, a fight, an argument."""
    within("The minutes", minutes, 1, LONGEST_MINUTES, "minutes")
    place = scene.location.place(place_id)
    scene = scene.begin_action(place, scene.out_of_reach(place)).go_to(place)
    scene = pass_time(scene, scene.standing_in(place), minutes * MINUTE)
    return end_action(scene.with_events(TimePassed(minutes * MINUTE)), dice)
