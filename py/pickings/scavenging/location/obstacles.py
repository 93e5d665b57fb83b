"""An obstacle's figures, and the ways past it (S25 to S31, S35)."""

from typing import NamedTuple

from pickings.scavenging.campaign.figures import HIGHEST_TECH_LEVEL, LOCKS, MATERIALS, MINUTE
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.problems import Obstacle, ObstacleKind
from pickings.working import Step, Working

BASE_DC = 10
HIGHEST_DEFAULT_DC = 25
ATTACK_SECONDS = 6


class Method(NamedTuple):
    name: str
    skill: str  # "" is the obstacle's own
    rule: str
    help_allowed: bool = True
    brute: bool = False  # against the material's Armor Class, and quick
    moving: bool = False  # a check to move about, which may set off a hazard (S34)


METHODS = {
    "pick": Method("Pick the lock", "sleight-of-hand", "S26", help_allowed=False),
    "hack": Method("Hack it", "engineering", "S29"),
    "force": Method("Force it", "strength", "S28", brute=True),
    "heave": Method("Force it with Athletics", "athletics", "S28", brute=True),
    "attack": Method("Attack it", "attack", "S28", help_allowed=False, brute=True),
    "climb": Method("Climb over", "athletics", "S30", moving=True),
    "balance": Method("Balance across", "acrobatics", "S30", moving=True),
    "clear": Method("Shift the rubble", "strength", "S30", moving=True),
    "squeeze": Method("Wriggle through", "dexterity", "S30", moving=True),
    "scout": Method("Find a way round", "investigation", "S30", moving=True),
    "disarm": Method("Disarm with Thieves’ Tools", "sleight-of-hand", "S35", help_allowed=False),
    "defuse": Method("Disarm with a kit", "engineering", "S35", help_allowed=False),
    "tackle": Method("Get past it", "", "S25", moving=True),
}
_BY_KIND: dict[ObstacleKind, tuple[str, ...]] = {
    "lock": ("pick", "force", "heave", "attack"),
    "electronic": ("hack", "force", "heave", "attack"),
    "collapse": ("climb", "balance", "clear", "squeeze", "scout"),
    "trap": ("disarm", "defuse"),
    "other": ("tackle",),
}


def methods(obstacle: Obstacle) -> tuple[str, ...]:
    return (
        ("defuse",) if obstacle.kind == "trap" and obstacle.is_device else _BY_KIND[obstacle.kind]
    )


def difficulty(obstacle: Obstacle, level: int) -> Working:
    if obstacle.dc:
        return Working((Step("set by the GM", obstacle.dc),))
    if obstacle.complexity:
        return Working((Step(f"{obstacle.complexity} lock", LOCKS[obstacle.complexity], "S25"),))
    rise = min(level // 5 * 5, HIGHEST_DEFAULT_DC - BASE_DC)
    return plus(Working((Step("base", BASE_DC, "S25"),)), f"for level {level}", rise, "S25")


def tech_level(obstacle: Obstacle, level: int) -> int:
    if obstacle.tech_level is None:
        return min(1 + level // 4, HIGHEST_TECH_LEVEL)
    return obstacle.tech_level


def armor_class(house: HouseRules, obstacle: Obstacle) -> Working:
    label = f"Armor Class of {MATERIALS[obstacle.material][0].lower()}"
    return Working((Step(label, house[f"ac-{obstacle.material}"], "S28"),))


def hit_points(house: HouseRules, obstacle: Obstacle) -> int:
    return house[f"hp-{obstacle.size}-{'fragile' if obstacle.fragile else 'resilient'}"]


def hit_points_left(house: HouseRules, obstacle: Obstacle) -> int:
    """One that still stands has at least 1, even if a house rule has since lowered its total."""
    return max(
        hit_points(house, obstacle) - obstacle.state.harm, 0 if obstacle.state.overcome else 1
    )


def attempt_seconds(house: HouseRules, obstacle: Obstacle, level: int, method: str) -> int:
    if method == "attack":
        return ATTACK_SECONDS
    if obstacle.minutes is not None:
        return obstacle.minutes * MINUTE
    if METHODS[method].brute:
        return MINUTE
    return difficulty(obstacle, level).value * (10 if house["slow-obstacles"] else 2) * MINUTE
