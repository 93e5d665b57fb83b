"""A place in words and figures, for its card and for Markdown alike."""

from dataclasses import dataclass

from app.scavenging.records import kind_of, play_address
from pickings.scavenging import hazards, obstacles
from pickings.scavenging.categories import category_name
from pickings.scavenging.figures import MATERIALS, duration
from pickings.scavenging.inhabitants import greeting, muster
from pickings.scavenging.levels import is_windfall, level_working
from pickings.scavenging.place import Place, Supply
from pickings.scavenging.player_view import state_of
from pickings.scavenging.problems import (
    HAZARD_KINDS,
    INHABITANT_KINDS,
    OBSTACLE_KINDS,
    TRAITS,
    Hazard,
    Inhabitants,
    Obstacle,
    Problem,
)
from pickings.scavenging.ranges import is_typed, reduction
from pickings.scavenging.scene import Scene
from pickings.scavenging.searching import claimable, search_dc, search_seconds, why_fruitless
from pickings.working import Working

GLYPHS = {
    "animals": "paw-print",
    "zombies": "skull",
    "raiders": "swords",
    "robots": "bot",
    "scavengers": "users",
    "lock": "lock",
    "electronic": "cpu",
    "collapse": "brick-wall",
    "trap": "bomb",
    "ongoing": "radiation",
    "occasional": "triangle-alert",
}


@dataclass(frozen=True)
class Entry:
    """One problem."""

    problem: Problem
    family: str
    facts: str
    workings: dict[str, Working]

    @property
    def glyph(self) -> str:
        return GLYPHS.get(self.problem.kind, "fence" if self.family == "obstacle" else "users")

    @property
    def state(self) -> str:
        return "" if self.family == "hazard" else state_of(self.problem)


@dataclass(frozen=True)
class Range:
    supply: Supply
    locked: int
    unclaimed: int  # of those locked away, the ones whose obstacle is overcome
    sure: int  # rolls that the next success is certain to give

    @property
    def span(self) -> str:
        low, high = self.supply.minimum, self.supply.maximum
        return str(high) if low == high else f"{low}–{high}"

    @property
    def used(self) -> str:
        counts = {
            "taken": self.supply.taken,
            "owed": self.supply.owed,
            "locked away": self.locked - self.unclaimed,
            "to claim": self.unclaimed,
        }
        return ", ".join(f"{count} {how}" for how, count in counts.items() if count)


@dataclass(frozen=True)
class Sheet:
    place: Place
    address: str
    kind: str
    level: Working
    dc: Working
    time: str
    reduction: Working | None  # None once the GM has typed ranges
    ranges: list[Range]
    entries: list[Entry]
    inherited: list[str]  # the ongoing hazards of the places around it
    remarks: list[tuple[str, str]]  # each with its rule


def sheet_of(scene: Scene, place: Place) -> Sheet:
    house, supplies = scene.campaign.house, place.supplies
    by_rule = supplies and not any(is_typed(place, supply) for supply in supplies)
    return Sheet(
        place,
        play_address(scene.location, place),
        kind_of(place),
        level_working(scene.campaign, scene.location, place),
        search_dc(house, place),
        duration(search_seconds(house, place)),
        reduction(house, place.scale, place.degree, len(supplies)) if by_rule else None,
        [_range(place, supply) for supply in supplies],
        [entry_of(scene, place, problem) for problem in place.problems],
        _inherited(scene, place),
        _remarks(scene, place),
    )


def _range(place: Place, supply: Supply) -> Range:
    unclaimed = sum(one.guards == supply.category for one in claimable(place))
    return Range(supply, place.locked(supply), unclaimed, place.due(supply))


def _inherited(scene: Scene, place: Place) -> list[str]:
    return [
        f"{hazard.name} (from {around.name})"
        for around in scene.location.way_to(place)[:-1]
        for hazard in around.hazards
        if hazards.is_ongoing(hazard)
    ]


def _remarks(scene: Scene, place: Place) -> list[tuple[str, str]]:
    remarks = []
    if reason := why_fruitless(place):
        remarks.append((reason, "S16"))
    elif place.successes:
        remarks.append(("The minimums are paid. Only margin and AP win more rolls.", "S16"))
    elif not place.guaranteed:
        remarks.append(("Nothing is guaranteed here. Only margin and AP win rolls.", "S8"))
    if is_windfall(scene.campaign, scene.location, place):
        remarks.append(("A windfall: a high level with no problems. Keep these rare.", "S12"))
    return remarks


def entry_of(scene: Scene, place: Place, problem: Problem) -> Entry:
    if isinstance(problem, Inhabitants):
        return _inhabitants(scene, place, problem)
    if isinstance(problem, Obstacle):
        return _obstacle(scene, scene.level(place), problem)
    return _hazard(scene.level(place), problem)


def _joined(*facts: object) -> str:
    return " · ".join(str(fact) for fact in facts if fact)


def _unless_named(kind: str, problem: Problem) -> str:
    return "" if kind.casefold() in problem.name.casefold() else kind


def _inhabitants(scene: Scene, place: Place, group: Inhabitants) -> Entry:
    figures, greeted = (
        muster(scene.campaign, scene.location, place, group),
        greeting(scene.campaign, group),
    )
    facts = _joined(
        _unless_named(INHABITANT_KINDS[group.kind], group),
        f"{figures.number.value} of level {figures.level}",
        figures.leader_level and f"a leader of level {figures.leader_level}",
        f"passive Perception {figures.perception.value}",
        group.lookouts != 1 and f"{group.lookouts} on watch",
        *(TRAITS[trait][1] for trait in group.traits),
        group.kind == "zombies" and not group.traits and "of the local troop",
        group.kind == "animals" and "they defend the place",
        group.settlement and f"from {group.settlement}",
        greeted and f"they greet the party as {greeted}",
    )
    workings = {"Number": figures.number, "Passive Perception": figures.perception}
    return Entry(group, "inhabitants", facts, workings)


def _damage(danger: hazards.Danger, level: int) -> tuple[str, dict[str, Working]]:
    flat = hazards.flat_damage(level)
    workings = {} if danger.dice else {"Damage": flat}
    return f"{danger.dice or flat.value} {danger.damage_type} damage", workings


def _obstacle(scene: Scene, level: int, obstacle: Obstacle) -> Entry:
    house, dc = scene.campaign.house, obstacles.difficulty(obstacle, level)
    seconds = obstacles.attempt_seconds(house, obstacle, level, obstacles.methods(obstacle)[0])
    damage, workings = _damage(obstacle, level) if obstacle.kind == "trap" else ("", {})
    total, left = obstacles.hit_points(house, obstacle), obstacles.hit_points_left(house, obstacle)
    build = _joined(
        MATERIALS[obstacle.material][0].lower(),
        f"AC {obstacles.armor_class(house, obstacle).value}",
        f"{total} hit points" if left == total else f"{left} of {total} hit points",
        obstacle.vulnerable and f"double damage from {', '.join(obstacle.vulnerable)}",
        obstacle.resistant and f"half damage from {', '.join(obstacle.resistant)}",
    )
    facts = _joined(
        obstacle.skill
        if obstacle.kind == "other"
        else _unless_named(OBSTACLE_KINDS[obstacle.kind], obstacle),
        f"DC {dc.value}",
        duration(seconds),
        obstacle.is_device and f"tech level {obstacles.tech_level(obstacle, level)}",
        obstacle.rusted and "rusted",
        obstacle.breakable and build,
        damage,
        obstacle.guards and f"guards one roll of {category_name(obstacle.guards)}",
        not obstacle.guards and not obstacle.at_the_door and "does not bar the way",
    )
    return Entry(obstacle, "obstacle", facts, {"DC": dc} | workings)


def _hazard(level: int, hazard: Hazard) -> Entry:
    if not hazards.is_ongoing(hazard):
        damage, workings = _damage(hazard, level)
        return Entry(hazard, "hazard", _joined(HAZARD_KINDS[hazard.kind], damage), workings)
    minutes = hazards.interval(hazard, level)
    every = "minute" if minutes == 1 else f"{minutes} minutes"
    facts = _joined(
        HAZARD_KINDS[hazard.kind],
        f"1d{hazards.ONGOING_DIE} {hazard.damage_type} damage every {every}",
        hazard.exposure and f"{duration(hazard.exposure)} carried over",
    )
    return Entry(hazard, "hazard", facts, {})
