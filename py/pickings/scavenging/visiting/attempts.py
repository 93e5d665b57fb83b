"""Trying to get past an obstacle, and what comes of it (S25 to S31, S35)."""

from dataclasses import replace

from pickings.dice import Ask, Dice
from pickings.errors import Refused
from pickings.moves import enforce
from pickings.scavenging.campaign.figures import HARMLESS_TO_OBJECTS
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.obstacles import METHODS, hit_points_left, methods
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.location.state import ObstacleState
from pickings.scavenging.location.visit import CheckResult, CurrentAction
from pickings.scavenging.visiting.checks import chosen
from pickings.scavenging.visiting.clock import end_action, pass_time
from pickings.scavenging.visiting.events import (
    ApSpent,
    ObstacleChanged,
    ObstacleDamaged,
    ObstacleTried,
    TimePassed,
)
from pickings.scavenging.visiting.hazards import set_off
from pickings.scavenging.visiting.obstacle_checks import (
    approach_restriction,
    attempt_checks,
    worksite,
)
from pickings.scavenging.visiting.scene import Scene

JAMS_ON = 2
DAMAGE_ODDS = 10


def _approach(scene: Scene, obstacle_id: int) -> tuple[Scene, Obstacle]:
    place, obstacle = scene.location.problem_as(Obstacle, obstacle_id)
    scene = scene.begin_action(place, approach_restriction(scene, place, obstacle))
    scene = scene.go_to(place).meet(obstacle)
    return scene, scene.location.problem_as(Obstacle, obstacle_id)[1]


def _overcome(scene: Scene, obstacle: Obstacle) -> Scene:
    return scene.with_state(obstacle, replace(obstacle.state, overcome=True)).go_to(scene.here)


def attempt(
    scene: Scene, obstacle_id: int, method: str, options: CheckOptions, dice: Dice
) -> Scene:
    scene, obstacle = _approach(scene, obstacle_id)
    if method not in methods(obstacle):
        raise Refused(f"That is no way past {obstacle.name}.", "S25")
    check = chosen(attempt_checks(scene, obstacle_id, method, options), options)
    result, seconds = check.roll(dice), check.task.seconds
    scene = scene.with_action(
        CurrentAction(scene.here.id, check.team, result, seconds, risky=METHODS[method].moving)
    )
    tried = ObstacleTried(*result.facts, obstacle.name, method == "attack", rolls=result.rolls)
    if tried.success and not tried.attack:
        scene = _overcome(scene, obstacle).report(tried, obstacle)
        if scene.payers and seconds:
            return scene.with_action(replace(scene.action, held=obstacle_id))
    elif tried.success:
        scene = _damage(scene.report(tried, obstacle), obstacle, dice)
    else:
        scene = scene.report(tried, obstacle)
        if method == "pick":
            scene = _slip(scene, obstacle, result, dice)
        elif obstacle.kind == "trap":
            scene = set_off(scene, obstacle_id, dice)
    return _spend_time(scene, obstacle, seconds, dice)


def _slip(scene: Scene, lock: Obstacle, result: CheckResult, dice: Dice) -> Scene:
    if lock.rusted or lock.state.damaged:
        if result.total - result.modifier > JAMS_ON:
            return scene
        scene = scene.with_state(lock, replace(lock.state, jammed=True))
        return scene.report(ObstacleChanged(lock.name, "jammed"), lock)
    rolls = dice.roll(Ask("the lock, which a 1 damages", 1, DAMAGE_ODDS))
    damaged = rolls[0].value == 1
    event = ObstacleChanged(lock.name, "damaged" if damaged else "sound", rolls=rolls)
    return scene.with_state(lock, replace(lock.state, damaged=damaged)).report(event, lock)


def _damage(scene: Scene, obstacle: Obstacle, dice: Dice) -> Scene:
    weapon = scene.location.approach.weapon
    if weapon.damage_type in HARMLESS_TO_OBJECTS:
        return scene.report(ObstacleDamaged(obstacle.name, weapon.damage_type), obstacle)
    rolls = dice.roll(*weapon.dice.asks("the damage"))
    dealt = max(weapon.dice.total(rolls), 0)
    if weapon.damage_type in obstacle.vulnerable:
        dealt *= 2
    elif weapon.damage_type in obstacle.resistant:
        dealt //= 2
    had = hit_points_left(scene.campaign.house, obstacle)
    left = max(had - dealt, 0)
    state = replace(obstacle.state, harm=obstacle.state.harm + had - left)
    if left:
        scene = scene.with_state(obstacle, state)
    else:
        scene = _overcome(scene, replace(obstacle, state=state))
    event = ObstacleDamaged(obstacle.name, weapon.damage_type, dealt, left, rolls=rolls)
    return scene.report(event, obstacle)


def _spend_time(scene: Scene, obstacle: Obstacle, seconds: int, dice: Dice) -> Scene:
    scene = pass_time(scene, worksite(scene, scene.here, obstacle), seconds)
    return end_action(scene.with_events(TimePassed(seconds)), dice)


def finish_attempt(scene: Scene, payer: str, dice: Dice) -> Scene:
    """Let a successful attempt's time pass: half of it, if a `payer` spends an AP (S31)."""
    if not scene.action.held:
        raise Refused("No attempt is waiting for its time to pass.", "S31")
    _, obstacle = scene.location.problem_as(Obstacle, scene.action.held)
    seconds = scene.action.seconds
    if payer:
        scene, seconds = scene.spending_ap(payer, "S31"), seconds // 2
        scene = scene.with_events(ApSpent(scene.campaign.character(payer).name, "time"))
    return _spend_time(scene.with_action(replace(scene.action, held=0)), obstacle, seconds, dice)


def use_key(scene: Scene, obstacle_id: int) -> Scene:
    scene, lock = _approach(scene, obstacle_id)
    if not lock.breakable:
        raise Refused(f"{lock.name} has no key or password.", "S25")
    return _overcome(scene, lock).report(ObstacleChanged(lock.name, "opened"), lock)


def waive(scene: Scene, obstacle_id: int) -> Scene:
    """The GM lets the party past."""
    scene, obstacle = _approach(scene, obstacle_id)
    return _overcome(scene, obstacle).report(ObstacleChanged(obstacle.name, "waived"), obstacle)


def restore(scene: Scene, obstacle_id: int) -> Scene:
    """The GM rearms a trap, or puts any other obstacle back as it was built."""
    _, obstacle = scene.location.problem_as(Obstacle, obstacle_id)
    enforce(scene.unsettled)
    mended = ObstacleState(claimed=obstacle.state.claimed, known=obstacle.state.known)
    scene = scene.with_state(obstacle, mended)
    if scene.action.hauling:
        scene = scene.with_action(replace(scene.action, hauling=False, extra_rolls=0))
    return scene.with_events(ObstacleChanged(obstacle.name, "restored", secret=True))
