"""The figures of hazards and traps (S32, S34)."""

from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.problems import Hazard, Obstacle
from pickings.working import Step, Working

ONGOING_DIE = 6
INTENSE_LEVEL = 11
FLAT_DAMAGE = 3
LEVELS_PER_DAMAGE = 4
Danger = Hazard | Obstacle  # an obstacle only when it is a trap


def interval(hazard: Hazard, level: int) -> int:
    """Minutes for each die of an ongoing hazard."""
    return hazard.every or (1 if level >= INTENSE_LEVEL else 10)


def flat_damage(level: int) -> Working:
    base = Working((Step("hazard", FLAT_DAMAGE, "S34"),))
    return plus(base, f"for level {level}", level // LEVELS_PER_DAMAGE, "S34")


def is_ongoing(danger: Danger) -> bool:
    return danger.kind == "ongoing"


def average_blow(danger: Danger, level: int) -> float:
    """What an occasional hazard or an armed trap deals when it goes off, and 0 for any other."""
    if not (danger.armed if isinstance(danger, Obstacle) else danger.kind == "occasional"):
        return 0
    dice = danger.dice
    return (dice.lowest + dice.highest) / 2 if dice else flat_damage(level).value
