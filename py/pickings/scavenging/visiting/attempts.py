"""Trying to get past an obstacle, and what comes of it (S25 to S31, S35)."""

from dataclasses import dataclass, replace

from pickings.dice import Ask, Dice, Formula
from pickings.errors import Refused
from pickings.scavenging.campaign.figures import HARMLESS_TO_OBJECTS, duration
from pickings.scavenging.location.obstacles import METHODS, hit_points_left, methods
from pickings.scavenging.location.problems import Obstacle, check_damage
from pickings.scavenging.location.state import ObstacleState
from pickings.scavenging.location.visit import CheckResult
from pickings.scavenging.visiting.checks import CheckOptions, check_event, chosen
from pickings.scavenging.visiting.hazards import end_action, pass_time, set_off
from pickings.scavenging.visiting.obstacle_checks import attempt_checks, why_not_approach, worksite
from pickings.scavenging.visiting.scene import Scene

JAMS_ON = 2
DAMAGE_ODDS = 10


@dataclass(frozen=True)
class Weapon:
    dice: Formula = Formula(((1, 8),), 2)  # noqa: RUF009 (a Formula is frozen)
    damage_type: str = "bludgeoning"

    def __post_init__(self) -> None:
        check_damage(self.dice, self.damage_type)


def _approach(scene: Scene, obstacle_id: int) -> tuple[Scene, Obstacle]:
    place, obstacle = scene.location.problem_as(Obstacle, obstacle_id)
    scene = scene.begin_action(place, why_not_approach(scene, place, obstacle), "S25")
    scene = scene.with_state(obstacle, replace(obstacle.state, known=True))
    return scene, scene.location.problem_as(Obstacle, obstacle_id)[1]


def attempt(
    scene: Scene,
    obstacle_id: int,
    method: str,
    options: CheckOptions,
    dice: Dice,
    weapon: Weapon | None = None,
) -> Scene:
    scene, obstacle = _approach(scene, obstacle_id)
    if method not in methods(obstacle):
        raise Refused(f"That is no way past {obstacle.name}.", "S25")
    check = chosen(attempt_checks(scene, obstacle_id, method, options), options)
    result, way = check.roll(dice), METHODS[method]
    scene = scene.with_action(
        team=check.team, result=result, seconds=check.task.seconds, risky=way.moving
    )
    if method == "attack":
        scene = _attack(scene, obstacle, result, weapon or Weapon(), dice)
    elif result.success:
        scene = scene.with_state(obstacle, replace(obstacle.state, overcome=True))
        scene = scene.with_events(
            check_event("obstacle.state.overcome", result, obstacle=obstacle.name)
        )
        if scene.payers and check.task.seconds:
            return scene.with_action(held=obstacle_id)
    else:
        scene = scene.with_events(check_event("obstacle.failed", result, obstacle=obstacle.name))
        if method == "pick":
            scene = _slip(scene, obstacle, result, dice)
        elif obstacle.kind == "trap":
            scene = set_off(scene, obstacle_id, dice)
    return _spend_time(scene, obstacle, check.task.seconds, dice)


def _slip(scene: Scene, lock: Obstacle, result: CheckResult, dice: Dice) -> Scene:
    if lock.rusted or lock.state.damaged:
        if result.total - result.modifier > JAMS_ON:
            return scene
        return scene.with_state(lock, replace(lock.state, jammed=True)).tell(
            "lock.state.jammed", lock=lock.name
        )
    [roll] = dice.roll(Ask("the lock, which a 1 damages", 1, DAMAGE_ODDS))
    if roll.value > 1:
        return scene.tell("lock.sound", roll, lock=lock.name)
    scene = scene.with_state(lock, replace(lock.state, damaged=True))
    return scene.tell("lock.state.damaged", roll, lock=lock.name)


def _attack(
    scene: Scene, obstacle: Obstacle, result: CheckResult, weapon: Weapon, dice: Dice
) -> Scene:
    kind = "attack.hit" if result.success else "attack.missed"
    scene = scene.with_events(check_event(kind, result, obstacle=obstacle.name))
    if not result.success:
        return scene
    if weapon.damage_type in HARMLESS_TO_OBJECTS:
        return scene.tell("attack.ignored", obstacle=obstacle.name, type=weapon.damage_type)
    rolls = dice.roll(*weapon.dice.asks("the damage"))
    dealt = max(weapon.dice.total(rolls), 0)
    if weapon.damage_type in obstacle.vulnerable:
        dealt *= 2
    elif weapon.damage_type in obstacle.resistant:
        dealt //= 2
    had = hit_points_left(scene.campaign.house, obstacle)
    left = max(had - dealt, 0)
    scene = scene.with_state(
        obstacle, replace(obstacle.state, harm=obstacle.state.harm + had - left, overcome=not left)
    )
    return scene.tell(
        "attack.damaged" if left else "attack.broke",
        *rolls,
        obstacle=obstacle.name,
        amount=dealt,
        type=weapon.damage_type,
        left=left,
    )


def _spend_time(scene: Scene, obstacle: Obstacle, seconds: int, dice: Dice) -> Scene:
    scene = pass_time(scene, worksite(scene, scene.here, obstacle), seconds)
    return end_action(scene.tell("clock.passed", time=duration(seconds)), dice)


def finish_attempt(scene: Scene, payer: str, dice: Dice) -> Scene:
    """Let a successful attempt's time pass: half of it, if a `payer` spends an AP (S31)."""
    if not scene.action.held:
        raise Refused("No attempt is waiting for its time to pass.", "S31")
    _, obstacle = scene.location.problem_as(Obstacle, scene.action.held)
    seconds = scene.action.seconds
    if payer:
        scene, seconds = scene.spending_ap(payer, "S31"), seconds // 2
        scene = scene.tell("obstacle.hurried", who=scene.campaign.character(payer).name)
    return _spend_time(scene.with_action(held=0), obstacle, seconds, dice)


def use_key(scene: Scene, obstacle_id: int) -> Scene:
    scene, lock = _approach(scene, obstacle_id)
    if not lock.breakable:
        raise Refused(f"{lock.name} has no key or password.", "S25")
    return scene.with_state(lock, replace(lock.state, overcome=True)).tell(
        "lock.opened", lock=lock.name
    )


def waive(scene: Scene, obstacle_id: int) -> Scene:
    """The GM lets the party past."""
    scene, obstacle = _approach(scene, obstacle_id)
    scene = scene.with_state(obstacle, replace(obstacle.state, overcome=True))
    return scene.tell("obstacle.waived", obstacle=obstacle.name)


def restore(scene: Scene, obstacle_id: int) -> Scene:
    """The GM rearms a trap, or puts any other obstacle back as it was built."""
    _, obstacle = scene.location.problem_as(Obstacle, obstacle_id)
    if scene.unsettled:
        raise Refused(scene.unsettled)
    mended = ObstacleState(claimed=obstacle.state.claimed, known=obstacle.state.known)
    scene = scene.with_state(obstacle, mended)
    if scene.action.hauling:
        scene = scene.with_action(hauling=False, extra_rolls=0)
    return scene.tell("obstacle.restored", secret=True, obstacle=obstacle.name)
