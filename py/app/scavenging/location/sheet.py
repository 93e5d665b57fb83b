"""A place in words and figures, for its card and for Markdown alike."""

from dataclasses import dataclass, replace

from app.scavenging.location.groups import GroupSheet, group_sheet
from app.scavenging.location.warnings import Exposure, exposure_to
from app.scavenging.records import kind_of, play_address
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.figures import MATERIALS, duration
from pickings.scavenging.location import dangers, obstacles
from pickings.scavenging.location.exposure import search_dice, would_drop
from pickings.scavenging.location.levels import is_windfall, level_of, level_working
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.muster import greeting, muster
from pickings.scavenging.location.place import ItemRange, Place
from pickings.scavenging.location.problems import (
    HAZARD_KINDS,
    INHABITANT_KINDS,
    OBSTACLE_KINDS,
    TRAITS,
    Hazard,
    Inhabitants,
    Obstacle,
    Problem,
    state_of,
)
from pickings.scavenging.location.ranges import is_typed, reduction_spent
from pickings.scavenging.location.search_figures import (
    claimable,
    fruitless,
    search_dc,
    search_seconds,
)
from pickings.working import Working

_EARNING = "Each 5 over the difficulty wins a find, and so does an Action Point after a success."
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
class ProblemRow:
    """One problem."""

    problem: Problem
    family: str
    facts: str
    workings: dict[str, Working]
    group: GroupSheet | None = None
    deadly: bool = False  # a single blow of it

    @property
    def glyph(self) -> str:
        return GLYPHS.get(self.problem.kind, "fence" if self.family == "obstacle" else "users")

    @property
    def state(self) -> str:
        return "" if self.family == "hazard" else state_of(self.problem)


@dataclass(frozen=True)
class RangeRow:
    item_range: ItemRange
    taken: int
    owed: int
    locked: int
    unclaimed: int  # of those locked away, the ones whose obstacle is overcome
    sure: int  # rolls that the next success is certain to give

    @property
    def span(self) -> str:
        low, high = self.item_range.minimum, self.item_range.maximum
        return str(high) if low == high else f"{low}–{high}"

    @property
    def used(self) -> str:
        counts = {
            "taken": self.taken,
            "owed": self.owed,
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
    ranges: list[RangeRow]
    entries: list[ProblemRow]
    inherited: list[str]  # the ongoing hazards of the places around it
    remarks: list[str]
    exposure: Exposure | None  # of one search


def sheet_of(campaign: Campaign, location: Location, place: Place) -> Sheet:
    house, ranges = campaign.house, place.ranges
    by_rule = ranges and not any(is_typed(place, item_range) for item_range in ranges)
    return Sheet(
        place,
        play_address(location, place),
        kind_of(place),
        level_working(campaign, location, place),
        search_dc(house, place),
        duration(search_seconds(house, place)),
        reduction_spent(house, place) if by_rule else None,
        [_range(place, item_range) for item_range in ranges],
        [entry_of(campaign, location, place, problem) for problem in place.problems],
        _inherited(campaign, location, place),
        _remarks(campaign, location, place),
        exposure_to(campaign, search_dice(campaign, location, place)),
    )


def _range(place: Place, item_range: ItemRange) -> RangeRow:
    unclaimed = sum(one.guards == item_range.category for one in claimable(place))
    return RangeRow(
        item_range,
        place.taken(item_range),
        place.owed(item_range),
        place.locked(item_range),
        unclaimed,
        place.due(item_range),
    )


def _inherited(campaign: Campaign, location: Location, place: Place) -> list[str]:
    return [
        f"{hazard.name} (from {around.name})"
        for around in location.way_to(place)[:-1]
        for hazard in around.hazards
        if dangers.is_ongoing(hazard)
    ]


def _remarks(campaign: Campaign, location: Location, place: Place) -> list[str]:
    remarks = []
    if spent := fruitless(place):
        remarks.append(spent.reason)
    elif place.state.successes:
        remarks.append(f"The sure finds are taken. {_EARNING}")
    elif not place.guaranteed:
        remarks.append(f"Nothing is guaranteed here. {_EARNING}")
    if is_windfall(campaign, location, place):
        remarks.append("A windfall: a high level with no problems. Keep these rare.")
    return remarks


def entry_of(campaign: Campaign, location: Location, place: Place, problem: Problem) -> ProblemRow:
    if isinstance(problem, Inhabitants):
        return _inhabitants(campaign, location, place, problem)
    level = level_of(campaign, location, place)
    if isinstance(problem, Obstacle):
        row = _obstacle(campaign, level, problem)
    else:
        row = _hazard(level, problem)
    return replace(row, deadly=would_drop(campaign, dangers.average_blow(problem, level)))


def _joined(*facts: object) -> str:
    return " · ".join(str(fact) for fact in facts if fact)


def _unless_named(kind: str, problem: Problem) -> str:
    return "" if kind.casefold() in problem.name.casefold() else kind


def _inhabitants(
    campaign: Campaign, location: Location, place: Place, group: Inhabitants
) -> ProblemRow:
    figures, greeted = (
        muster(campaign, location, place, group),
        greeting(campaign, group),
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
    workings = {"Passive Perception": figures.perception}
    if figures.number.steps[1:]:
        workings["How many"] = figures.number
    sheet = group_sheet(campaign, location, place, group)
    return ProblemRow(group, "inhabitants", facts, workings, sheet)


def _damage(danger: dangers.Danger, level: int) -> tuple[str, dict[str, Working]]:
    flat = dangers.flat_damage(level)
    workings = {} if danger.dice else {"Damage": flat}
    return f"{danger.dice or flat.value} {danger.damage_type} damage", workings


def _obstacle(campaign: Campaign, level: int, obstacle: Obstacle) -> ProblemRow:
    house, dc = campaign.house, obstacles.difficulty(obstacle, level)
    seconds = obstacles.attempt_seconds(house, obstacle, level, obstacles.methods(obstacle)[0])
    damage, workings = _damage(obstacle, level) if obstacle.kind == "trap" else ("", {})
    total, left = obstacles.hit_points(house, obstacle), obstacles.hit_points_left(house, obstacle)
    build = _joined(
        MATERIALS[obstacle.material][0].lower(),
        f"Armor Class {obstacles.armor_class(house, obstacle).value}",
        f"{total} hit points" if left == total else f"{left} of {total} hit points",
        obstacle.vulnerable and f"double damage from {', '.join(obstacle.vulnerable)}",
        obstacle.resistant and f"half damage from {', '.join(obstacle.resistant)}",
    )
    facts = _joined(
        obstacle.skill_name
        if obstacle.kind == "other"
        else _unless_named(OBSTACLE_KINDS[obstacle.kind], obstacle),
        f"difficulty {dc.value}",
        duration(seconds),
        obstacle.is_device and f"tech level {obstacles.tech_level(obstacle, level)}",
        obstacle.rusted and "rusted",
        obstacle.breakable and build,
        damage,
        obstacle.guards and f"guards one find of {category_name(obstacle.guards)}",
        not obstacle.guards and not obstacle.at_the_door and "does not bar the way",
    )
    return ProblemRow(obstacle, "obstacle", facts, {"Difficulty": dc} | workings)


def _hazard(level: int, hazard: Hazard) -> ProblemRow:
    if not dangers.is_ongoing(hazard):
        damage, workings = _damage(hazard, level)
        return ProblemRow(hazard, "hazard", _joined(HAZARD_KINDS[hazard.kind], damage), workings)
    minutes = dangers.interval(hazard, level)
    every = "minute" if minutes == 1 else f"{minutes} minutes"
    facts = _joined(
        HAZARD_KINDS[hazard.kind],
        f"1d{dangers.ONGOING_DIE} {hazard.damage_type} damage every {every}",
        hazard.state.exposure and f"{duration(hazard.state.exposure)} carried over",
    )
    return ProblemRow(hazard, "hazard", facts, {})
