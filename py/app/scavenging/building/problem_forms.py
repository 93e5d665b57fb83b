"""The fields of inhabitants, an obstacle and a hazard: drawing them, and reading them back."""

from dataclasses import replace

from app.forms import Form
from app.scavenging.location.groups import group_address
from app.ui.view import View
from pickings.scavenging.building.problems import change_kind
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import (
    DAMAGE_TYPES,
    HARMLESS_TO_OBJECTS,
    HIGHEST_TECH_LEVEL,
    LADDER,
    LOCKS,
    MATERIALS,
    OBJECT_SIZES,
)
from pickings.scavenging.campaign.house_rules import HIGHEST_DC, LONGEST_MINUTES
from pickings.scavenging.campaign.party import SKILLS, id_for, skill_name
from pickings.scavenging.location import dangers, obstacles
from pickings.scavenging.location.levels import level_of
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.muster import muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import (
    LEVEL_SPREAD,
    MOST_LOOKOUTS,
    OBSTACLE_KINDS,
    TRAITS,
    TRAP_DICE,
    Hazard,
    Inhabitants,
    Obstacle,
    Problem,
)
from pickings.scavenging.location.state import MOST_INHABITANTS

Options = list[tuple[object, object]]


class GroupFields(View, template="scavenging/building/group_fields.html"):
    group: Inhabitants
    trades: Options
    lower: int
    leaders: Options
    traits: Options
    settlements: Options  # empty unless they are scavengers
    stat_block: str


class DamageFields(View, template="scavenging/building/damage_fields.html"):
    danger: dangers.Danger
    flat: int

    trap_dice = TRAP_DICE

    @property
    def ongoing(self) -> Hazard | None:
        danger = self.danger
        return danger if isinstance(danger, Hazard) and dangers.is_ongoing(danger) else None

    @property
    def damage_types(self) -> Options:
        return [(one, one) for one in dict.fromkeys((*DAMAGE_TYPES, self.danger.damage_type))]


class ObstacleFields(View, template="scavenging/building/obstacle_fields.html"):
    obstacle: Obstacle
    ladder: dict[str, int]
    guards: Options
    tech_levels: Options
    materials: Options
    damage: DamageFields | None  # of a trap

    kinds = OBSTACLE_KINDS
    complexities = (("", "By level"), *((n, f"{n.title()} {dc}") for n, dc in LOCKS.items()))
    sizes = tuple((size, size.title()) for size in OBJECT_SIZES)
    marks = tuple((one, one) for one in DAMAGE_TYPES if one not in HARMLESS_TO_OBJECTS)

    @property
    def skill(self) -> str:
        return skill_name(self.obstacle.skill)


def problem_fields(campaign: Campaign, location: Location, place: Place, problem: Problem) -> View:
    if isinstance(problem, Inhabitants):
        return _group_fields(campaign, location, place, problem)
    house, level = campaign.house, level_of(campaign, location, place)
    damage = DamageFields(problem, dangers.flat_damage(level).value)
    if isinstance(problem, Hazard):
        return damage
    usual = obstacles.tech_level(replace(problem, tech_level=None), level)
    return ObstacleFields(
        problem,
        {rung.capitalize(): house[f"ladder-{rung}"] for rung in LADDER},
        [
            ("", "The whole place"),
            *((one.category, f"One roll of {one.name}") for one in place.ranges),
        ],
        [("", f"By level: {usual}"), *((n, n) for n in range(HIGHEST_TECH_LEVEL + 1))],
        [(m, f"{name}: Armor Class {house[f'ac-{m}']}") for m, (name, _) in MATERIALS.items()],
        damage if problem.kind == "trap" else None,
    )


def _group_fields(
    campaign: Campaign, location: Location, place: Place, group: Inhabitants
) -> GroupFields:
    level, steps = level_of(campaign, location, place), range(LEVEL_SPREAD + 1)
    trades = [muster(campaign, location, place, replace(group, lower=n)) for n in steps[:level]]
    homes = dict.fromkeys(filter(None, (*campaign.renown, group.settlement)))
    settlements: Options = [("", "Nowhere they know the party"), *((one, one) for one in homes)]
    return GroupFields(
        group,
        [(n, f"{one.number.value} of level {one.level}") for n, one in enumerate(trades)],
        min(group.lower, level - 1),
        [("", "None"), *((above, f"Level {level + above}") for above in steps)],
        [(t, text.capitalize()) for t, (kind, text) in TRAITS.items() if kind == group.kind],
        settlements if group.kind == "scavengers" else [],
        group_address(location, place, group),
    )


def read_problem(form: Form, problem: Problem) -> Problem:
    if form.name() != problem.name:
        problem = replace(problem, own_name=form.name())
    cue, secret = form.text("cue", "The players' line"), form.text("secret", "The GM's line")
    problem = replace(problem, lines=problem.lines.rewritten(cue, secret))
    if isinstance(problem, Inhabitants):
        return _group(form, problem)
    return _obstacle(form, problem) if isinstance(problem, Obstacle) else _hazard(form, problem)


def _group(form: Form, group: Inhabitants) -> Inhabitants:
    return replace(
        group,
        lower=form.integer("lower", "Levels lower", 0, LEVEL_SPREAD, default=0),
        leader=form.optional_integer("leader", "The leader's extra levels", 0, LEVEL_SPREAD),
        number=form.optional_integer("number", "Their number", 1, MOST_INHABITANTS),
        perception=form.optional_integer("perception", "Passive Perception", 1, HIGHEST_DC),
        lookouts=form.integer("lookouts", "Lookouts", 0, MOST_LOOKOUTS, default=1),
        traits=form.all("traits"),
        settlement=form.get("settlement"),
    )


def _obstacle(form: Form, obstacle: Obstacle) -> Obstacle:
    """A form has only the fields that its kind of obstacle uses."""
    guards, kind = form.raw("guards"), form.choice("kind", OBSTACLE_KINDS)
    if kind != obstacle.kind:
        return change_kind(obstacle, kind)
    return replace(
        obstacle,
        dc=form.optional_integer("dc", "The DC", 1, HIGHEST_DC),
        complexity=form.get("complexity"),
        minutes=form.optional_integer("minutes", "The minutes", 0, LONGEST_MINUTES),
        tech_level=form.optional_integer("tech_level", "The tech level", 0, HIGHEST_TECH_LEVEL),
        skill=id_for(form.name("skill", "The skill"), SKILLS)
        if "skill" in form
        else obstacle.skill,
        guards=guards,
        state=replace(obstacle.state, claimed=obstacle.state.claimed and guards == obstacle.guards),
        rusted=form.flag("rusted"),
        material=form.get("material", obstacle.material),
        size=form.get("size", obstacle.size),
        fragile=form.flag("fragile"),
        vulnerable=form.all("vulnerable"),
        resistant=form.all("resistant"),
        electronic=form.flag("electronic"),
        aside=form.flag("aside"),
        dice=form.optional_dice("dice") if "dice" in form else obstacle.dice,
        damage_type=form.get("damage_type", obstacle.damage_type),
    )


def _hazard(form: Form, hazard: Hazard) -> Hazard:
    return replace(
        hazard,
        damage_type=form.get("damage_type", hazard.damage_type),
        every=form.optional_integer("every", "The interval", 1, 10),
        dice=form.optional_dice("dice"),
    )
