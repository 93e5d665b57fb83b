"""Who is fit to try each way past an obstacle (S25 to S31, S35)."""

from pickings.moves import Restriction
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.campaign.party import (
    ENGINEERING_KIT,
    THIEVES_TOOLS,
    Character,
    skill_name,
    tool_name,
)
from pickings.scavenging.location.approach import CheckOptions, check_key
from pickings.scavenging.location.obstacles import (
    METHODS,
    armor_class,
    attempt_seconds,
    difficulty,
    methods,
    tech_level,
)
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.visiting.checks import Aptitude, Check, Task, candidates
from pickings.scavenging.visiting.scene import Scene
from pickings.working import Step


def worksite(scene: Scene, place: Place, obstacle: Obstacle) -> Place | None:
    """Where the party stands while it works, and so which hazards reach it (S33)."""
    return scene.location.around(place) if obstacle.at_the_door else place


def approach_restriction(scene: Scene, place: Place, obstacle: Obstacle) -> Restriction | None:
    if obstacle.state.overcome:
        return Restriction(f"{obstacle.name} is already out of the way.", "S25")
    return scene.out_of_reach(place) if obstacle.at_the_door else scene.shut_out(place)


def attempt_checks(
    scene: Scene, obstacle_id: int, method: str, options: CheckOptions
) -> tuple[Check, ...]:
    place, obstacle = scene.location.problem_as(Obstacle, obstacle_id)
    house, level, way = scene.campaign.house, scene.level(place), METHODS[method]
    skill = way.skill or obstacle.skill
    task = Task(
        f"the {skill_name(skill)} check",
        skill,
        armor_class(house, obstacle) if way.brute else difficulty(obstacle, level),
        way.rule,
        attempt_seconds(house, obstacle, level, method),
        way.help_allowed,
    )
    aptitudes = {one.id: _aptitude(house, one, obstacle, level, method) for one in scene.present}
    return candidates(task, scene.present, options, aptitudes)


def inability(scene: Scene, place: Place, obstacle: Obstacle, method: str) -> Restriction | None:
    """Why the one chosen to roll cannot try this way, or with none chosen why nobody can."""
    chosen, level = scene.options(check_key(method, obstacle.id)).who, scene.level(place)
    reason = ""
    for one in scene.present:
        if chosen in ("", one.id):
            reason = _aptitude(scene.campaign.house, one, obstacle, level, method).unable
            if not reason:
                return None
    return Restriction(reason, METHODS[method].rule)


def suggested_method(scene: Scene, obstacle: Obstacle) -> str:
    """The way chosen, or else the quiet way into a lock, or else the likeliest."""
    way = scene.location.approach.ways.get(str(obstacle.id), "")
    if way in methods(obstacle):
        return way

    def promise(method: str) -> tuple[bool, bool, float]:
        best = attempt_checks(scene, obstacle.id, method, CheckOptions())[0]
        chance = 0 if best.unable else best.odds.success / best.odds.throws
        return chance > 0, not METHODS[method].brute, chance

    # Athletics is for the GM to allow, and an attack needs a weapon's damage.
    return max((one for one in methods(obstacle) if one not in ("heave", "attack")), key=promise)


def _aptitude(
    house: HouseRules, who: Character, obstacle: Obstacle, level: int, way: str
) -> Aptitude:
    proficiency = house.proficiency(who.level)
    if way == "pick":
        return _picking(who, obstacle, proficiency)
    if way == "disarm":
        if not who.thieves_tools:
            return Aptitude(unable=f"{who.name} has no {tool_name(THIEVES_TOOLS)}.")
        if THIEVES_TOOLS in who.proficiencies:
            return Aptitude(
                (Step(f"proficient with {tool_name(THIEVES_TOOLS)}", proficiency, "S35"),)
            )
    if way in ("hack", "defuse"):
        if who.kit is None:
            return Aptitude(unable=f"{who.name} has no engineering kit.")
        device = tech_level(obstacle, level)
        if obstacle.is_device and who.kit != device:
            label = f"tech level {who.kit} kit on a tech level {device} device"
            return Aptitude(edge=(Step(label, who.kit - device, "S29"),))
    return Aptitude()


def _picking(who: Character, lock: Obstacle, proficiency: int) -> Aptitude:
    if lock.state.jammed:
        return Aptitude(unable="The lock is jammed. Only force or its key will open it.")
    carried = {THIEVES_TOOLS: who.thieves_tools, ENGINEERING_KIT: who.kit is not None}
    if not any(carried.values()):
        return Aptitude(edge=(Step("improvised tools", -1, "S26"),))
    for tool, at_hand in carried.items():
        if at_hand and tool in who.proficiencies:
            return Aptitude((Step(f"proficient with {tool_name(tool)}", proficiency, "S26"),))
    return Aptitude()
