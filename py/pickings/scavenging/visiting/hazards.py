"""Hazards and traps that go off (S34, S35)."""

from dataclasses import replace

from pickings.dice import Ask, Dice
from pickings.errors import Refused
from pickings.scavenging.location.dangers import (
    ONGOING_DIE,
    Danger,
    flat_damage,
    is_ongoing,
)
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Hazard, Obstacle
from pickings.scavenging.visiting.damage import strike
from pickings.scavenging.visiting.scene import Scene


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


def trigger(scene: Scene, place_id: int, danger_id: int, dice: Dice) -> Scene:
    """The GM may set one off at any time."""
    return set_off(scene.continue_at(scene.location.place(place_id)), danger_id, dice)


def set_off(scene: Scene, danger_id: int, dice: Dice) -> Scene:
    """An ongoing hazard flares for one interval's damage."""
    place, danger = scene.location.problem(danger_id)
    if not (isinstance(danger, Hazard) or (isinstance(danger, Obstacle) and danger.armed)):
        raise Refused(f"{danger.name} cannot go off.", "S35")
    scene = spare(scene)
    everyone = tuple(one.id for one in scene.present)
    if is_ongoing(danger):
        rolls = dice.roll(Ask(danger.name, 1, ONGOING_DIE))
        amount, rolled, victims = rolls[0].value, f"1d{ONGOING_DIE}", everyone
    else:
        rolls = dice.roll(*danger.dice.asks(danger.name)) if danger.dice else ()
        amount = danger.dice.total(rolls) if danger.dice else flat_damage(scene.level(place)).value
        rolled, victims = str(danger.dice or ""), tuple(one.id for one in scene.team[:1])
    if isinstance(danger, Obstacle):
        scene = scene.with_state(danger, replace(danger.state, overcome=True, sprung=True))
    return strike(scene.meet(danger), danger, max(amount, 0), rolled, victims or everyone, rolls)


def spare(scene: Scene) -> Scene:
    """The GM decides that nothing goes off."""
    return scene.with_action(replace(scene.action, risky=False))
