"""An obstacle's figures, the ways past it, and who is fit to try each (S25 to S31, S35)."""

from typing import NamedTuple

from pickings.scavenging.checks import Aptitude, Check, Effort, Task, candidates
from pickings.scavenging.figures import HIGHEST_TECH_LEVEL, LOCKS, MATERIALS, MINUTE
from pickings.scavenging.house import House
from pickings.scavenging.levels import plus
from pickings.scavenging.party import ENGINEERING_KIT, THIEVES_TOOLS, Character
from pickings.scavenging.place import Place
from pickings.scavenging.problems import Obstacle, ObstacleKind
from pickings.scavenging.scene import Scene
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
    "pick": Method("Pick the lock", "Sleight of Hand", "S26", help_allowed=False),
    "hack": Method("Hack it", "Engineering", "S29"),
    "force": Method("Force it", "Strength", "S28", brute=True),
    "heave": Method("Force it with Athletics", "Athletics", "S28", brute=True),
    "attack": Method("Attack it", "Attack", "S28", help_allowed=False, brute=True),
    "climb": Method("Climb over", "Athletics", "S30", moving=True),
    "balance": Method("Balance across", "Acrobatics", "S30", moving=True),
    "clear": Method("Shift the rubble", "Strength", "S30", moving=True),
    "squeeze": Method("Wriggle through", "Dexterity", "S30", moving=True),
    "scout": Method("Find a way round", "Investigation", "S30", moving=True),
    "disarm": Method("Disarm with Thieves’ Tools", "Sleight of Hand", "S35", help_allowed=False),
    "defuse": Method("Disarm with a kit", "Engineering", "S35", help_allowed=False),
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


def armor_class(house: House, obstacle: Obstacle) -> Working:
    label = f"Armor Class of {MATERIALS[obstacle.material][0].lower()}"
    return Working((Step(label, house[f"ac-{obstacle.material}"], "S28"),))


def hit_points(house: House, obstacle: Obstacle) -> int:
    return house[f"hp-{obstacle.size}-{'fragile' if obstacle.fragile else 'resilient'}"]


def hit_points_left(house: House, obstacle: Obstacle) -> int:
    """One that still stands has at least 1, even if a house rule has since lowered its total."""
    return max(hit_points(house, obstacle) - obstacle.harm, 0 if obstacle.overcome else 1)


def attempt_seconds(house: House, obstacle: Obstacle, level: int, method: str) -> int:
    if method == "attack":
        return ATTACK_SECONDS
    if obstacle.minutes is not None:
        return obstacle.minutes * MINUTE
    if METHODS[method].brute:
        return MINUTE
    return difficulty(obstacle, level).value * (10 if house["slow-obstacles"] else 2) * MINUTE


def worksite(scene: Scene, place: Place, obstacle: Obstacle) -> Place | None:
    """Where the party stands while it works, and so which hazards reach it (S33)."""
    return scene.location.around(place) if obstacle.at_the_door else place


def why_not_approach(scene: Scene, place: Place, obstacle: Obstacle) -> str:
    if obstacle.overcome:
        return f"{obstacle.name} is already out of the way."
    return scene.why_out_of_reach(place) if obstacle.at_the_door else scene.why_shut(place)


def attempt_checks(
    scene: Scene, obstacle_id: int, method: str, effort: Effort
) -> tuple[Check, ...]:
    place, obstacle = scene.location.the(Obstacle, obstacle_id)
    house, level, way = scene.campaign.house, scene.level(place), METHODS[method]
    skill = way.skill or obstacle.skill
    task = Task(
        f"the {skill} check",
        skill,
        armor_class(house, obstacle) if way.brute else difficulty(obstacle, level),
        way.rule,
        attempt_seconds(house, obstacle, level, method),
        way.help_allowed,
    )
    aptitudes = {one.id: _aptitude(house, one, obstacle, level, method) for one in scene.present}
    return candidates(task, scene.present, effort, aptitudes)


def suggested_method(scene: Scene, obstacle: Obstacle) -> str:
    """The quiet way into a lock if anyone can try it, and otherwise the likeliest way."""

    def promise(method: str) -> tuple[bool, bool, float]:
        best = attempt_checks(scene, obstacle.id, method, Effort())[0]
        chance = 0 if best.unable else best.odds.success / best.odds.throws
        return chance > 0, not METHODS[method].brute, chance

    # Athletics is for the GM to allow, and an attack needs a weapon's damage.
    return max((one for one in methods(obstacle) if one not in ("heave", "attack")), key=promise)


def _aptitude(house: House, who: Character, obstacle: Obstacle, level: int, way: str) -> Aptitude:
    proficiency = house.proficiency(who.level)
    if way == "pick":
        return _picking(who, obstacle, proficiency)
    if way == "disarm":
        if not who.thieves_tools:
            return Aptitude(unable=f"{who.name} has no {THIEVES_TOOLS}.")
        if THIEVES_TOOLS in who.proficiencies:
            return Aptitude((Step(f"proficient with {THIEVES_TOOLS}", proficiency, "S35"),))
    if way in ("hack", "defuse"):
        if who.kit is None:
            return Aptitude(unable=f"{who.name} has no engineering kit.")
        device = tech_level(obstacle, level)
        if obstacle.is_device and who.kit != device:
            label = f"tech level {who.kit} kit on a tech level {device} device"
            return Aptitude(edge=(Step(label, who.kit - device, "S29"),))
    return Aptitude()


def _picking(who: Character, lock: Obstacle, proficiency: int) -> Aptitude:
    if lock.jammed:
        return Aptitude(unable="The lock is jammed. Only force or its key will open it.")
    carried = {THIEVES_TOOLS: who.thieves_tools, ENGINEERING_KIT: who.kit is not None}
    if not any(carried.values()):
        return Aptitude(edge=(Step("improvised tools", -1, "S26"),))
    for tool, at_hand in carried.items():
        if at_hand and tool in who.proficiencies:
            return Aptitude((Step(f"proficient with {tool}", proficiency, "S26"),))
    return Aptitude()
