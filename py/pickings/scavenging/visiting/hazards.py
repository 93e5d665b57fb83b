"""The clock, and the damage that hazards and traps deal as it runs (S32 to S35)."""

from dataclasses import replace

from pickings.dice import Ask, Dice
from pickings.dice.rolls import MOST_DICE
from pickings.errors import Refused
from pickings.limits import within
from pickings.scavenging.campaign.figures import MINUTE, duration
from pickings.scavenging.campaign.house_rules import LONGEST_MINUTES
from pickings.scavenging.location.dangers import (
    ONGOING_DIE,
    Danger,
    flat_damage,
    interval,
    is_ongoing,
)
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Hazard, Obstacle
from pickings.scavenging.visiting.damage import strike
from pickings.scavenging.visiting.scene import Scene

WARNING_DICE = 10


def dangers(scene: Scene, place: Place) -> tuple[Danger, ...]:
    """The hazards and armed traps of this place and of those around it."""
    found: list[Danger] = []
    for around in reversed(scene.location.way_to(place)):
        found += around.hazards
        found += (one for one in around.obstacles if one.armed)
    return tuple(found)


def may_go_off(scene: Scene) -> tuple[Danger, ...]:
    """What to ask the GM about, after a failed search, a complication or a check to move."""
    if not scene.action.risky:
        return ()
    return tuple(danger for danger in dangers(scene, scene.here) if not is_ongoing(danger))


def _ongoing(scene: Scene, place: Place | None) -> list[tuple[Hazard, int]]:
    """Each ongoing hazard that reaches this place, with its interval in seconds."""
    return [
        (hazard, interval(hazard, scene.level(around)) * MINUTE)
        for around in (scene.location.way_to(place) if place else ())
        for hazard in around.hazards
        if is_ongoing(hazard)
    ]


def dice_for(scene: Scene, place: Place | None, seconds: int) -> int:
    """The d6 that so long in this place would bring. None is the open air."""
    return sum(
        (hazard.state.exposure + seconds) // every for hazard, every in _ongoing(scene, place)
    )


def pass_time(scene: Scene, place: Place | None, seconds: int) -> Scene:
    for hazard, _ in _ongoing(scene, place):
        scene = scene.with_state(
            hazard, replace(hazard.state, exposure=hazard.state.exposure + seconds)
        )
    return scene.with_visit(seconds=scene.visit.seconds + seconds)


def end_action(scene: Scene, dice: Dice) -> Scene:
    """Roll the whole intervals that have built up. A complication may yet lengthen the action."""
    if scene.action.complications:
        return scene
    due = [
        (hazard, *divmod(hazard.state.exposure, every))
        for hazard, every in _ongoing(scene, scene.here)
        if hazard.state.exposure >= every
    ]
    asks = [_ongoing_asks(hazard, count) for hazard, count, _ in due]
    rolls = iter(dice.roll(*(ask for some in asks for ask in some)))
    everyone = tuple(one.id for one in scene.present)
    for (hazard, count, rest), some in zip(due, asks, strict=True):
        own = tuple(next(rolls) for _ in some)
        scene = scene.with_state(hazard, replace(hazard.state, exposure=rest, known=True))
        amount = sum(roll.value for roll in own)
        scene = strike(scene, hazard, amount, f"{count}d{ONGOING_DIE}", everyone, own)
    return scene


def _ongoing_asks(hazard: Danger, count: int) -> list[Ask]:
    handfuls = (min(MOST_DICE, count - start) for start in range(0, count, MOST_DICE))
    return [Ask(hazard.name, handful, ONGOING_DIE) for handful in handfuls]


def standing_in(scene: Scene, place: Place) -> Place | None:
    """The place itself once the party is inside it, and until then whatever is around it."""
    return scene.location.around(place) if scene.why_shut(place) else place


def linger(scene: Scene, place_id: int, minutes: int, dice: Dice) -> Scene:
    """Time spent on anything else: a rest, a fight, an argument."""
    within("The minutes", minutes, 1, LONGEST_MINUTES, "minutes")
    place = scene.location.place(place_id)
    scene = scene.begin_action(place, scene.why_out_of_reach(place), "S25")
    scene = pass_time(scene, standing_in(scene, place), minutes * MINUTE)
    return end_action(scene.tell("clock.passed", time=duration(minutes * MINUTE)), dice)


def set_off(scene: Scene, danger_id: int, dice: Dice) -> Scene:
    """The GM may do this at any time. An ongoing hazard flares for one interval's damage."""
    place, danger = scene.location.problem(danger_id)
    if not (isinstance(danger, Hazard) or (isinstance(danger, Obstacle) and danger.armed)):
        raise Refused(f"{danger.name} cannot go off.", "S35")
    scene = scene.mark_reached(place).with_action(risky=False)
    everyone = tuple(one.id for one in scene.present)
    if is_ongoing(danger):
        rolls = dice.roll(*_ongoing_asks(danger, 1))
        amount, rolled, victims = rolls[0].value, f"1d{ONGOING_DIE}", everyone
    else:
        rolls = dice.roll(*danger.dice.asks(danger.name)) if danger.dice else ()
        amount = danger.dice.total(rolls) if danger.dice else flat_damage(scene.level(place)).value
        rolled, victims = str(danger.dice or ""), tuple(one.id for one in scene.team[:1])
    if isinstance(danger, Obstacle):
        sprung = replace(danger.state, overcome=True, sprung=True, known=True)
        scene = scene.with_state(danger, sprung)
    else:
        scene = scene.with_state(danger, replace(danger.state, known=True))
    return strike(scene, danger, max(amount, 0), rolled, victims or everyone, rolls)


def spare(scene: Scene) -> Scene:
    """The GM decides that nothing goes off."""
    return scene.with_action(risky=False)
