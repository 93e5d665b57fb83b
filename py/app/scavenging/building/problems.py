"""The builder's forms for inhabitants, obstacles and hazards."""

from dataclasses import replace
from typing import Any

from app.action_request import ActionRequest
from app.forms import Form
from app.request import Request
from app.routing import action
from app.scavenging.location.sheet import Sheet
from app.scavenging.records import (
    LOCATION,
    build_address,
    location_of,
    part_id,
    place_of,
    save_location,
)
from pickings.scavenging.building import editing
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
from pickings.scavenging.campaign.party import SKILLS, id_for
from pickings.scavenging.location import dangers, obstacles
from pickings.scavenging.location.levels import level_of
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.muster import muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import (
    HAZARD_KINDS,
    INHABITANT_KINDS,
    LEVEL_SPREAD,
    MOST_LOOKOUTS,
    OBSTACLE_KINDS,
    TRAITS,
    TRAP_DICE,
    Hazard,
    Inhabitants,
    Obstacle,
)
from pickings.scavenging.location.state import MOST_INHABITANTS

FAMILIES = {"inhabitants": INHABITANT_KINDS, "obstacle": OBSTACLE_KINDS, "hazard": HAZARD_KINDS}


def editor(
    request: Request, campaign: Campaign, location: Location, sheet: Sheet
) -> dict[str, Any]:
    """What the builder needs to list the problems, and to edit the one named in the address."""
    place, wanted = sheet.place, request.form.get("problem")
    opened = next((one for one in place.problems if str(one.id) == wanted), None)
    options: dict[str, Any] = {}
    if isinstance(opened, Inhabitants):
        options = _group_options(campaign, location, place, opened)
    elif opened:
        options = _damage_options(opened, sheet.level.value)
    if isinstance(opened, Obstacle):
        options |= _obstacle_options(campaign, location, place, opened)
    return {"families": FAMILIES, "editing": opened, "options": options}


def _group_options(
    campaign: Campaign, location: Location, place: Place, group: Inhabitants
) -> dict[str, Any]:
    level, steps = level_of(campaign, location, place), range(LEVEL_SPREAD + 1)
    trades = {
        lower: muster(campaign, location, place, replace(group, lower=lower))
        for lower in steps[:level]
    }
    settlements = dict.fromkeys(filter(None, (*campaign.renown, group.settlement)))
    return {
        "trades": [(n, f"{one.number.value} of level {one.level}") for n, one in trades.items()],
        "lower": min(group.lower, level - 1),
        "leaders": [("", "None"), *((above, f"Level {level + above}") for above in steps)],
        "traits": [
            (t, text.capitalize()) for t, (kind, text) in TRAITS.items() if kind == group.kind
        ],
        "settlements": [("", "Nowhere they know the party"), *((one, one) for one in settlements)],
    }


def _damage_options(danger: dangers.Danger, level: int) -> dict[str, Any]:
    return {
        "damage_types": [(one, one) for one in dict.fromkeys((*DAMAGE_TYPES, danger.damage_type))],
        "flat": dangers.flat_damage(level).value,
        "trap_dice": TRAP_DICE,
    }


def _obstacle_options(
    campaign: Campaign, location: Location, place: Place, obstacle: Obstacle
) -> dict[str, Any]:
    house, level = campaign.house, level_of(campaign, location, place)
    usual = replace(obstacle, tech_level=None)
    return {
        "complexities": [("", "By level"), *((n, f"{n.title()} {dc}") for n, dc in LOCKS.items())],
        "ladder": {rung.capitalize(): house[f"ladder-{rung}"] for rung in LADDER},
        "guards": [
            ("", "The whole place"),
            *(
                (item_range.category, f"One roll of {item_range.name}")
                for item_range in place.ranges
            ),
        ],
        "tech_levels": [
            ("", f"By level: {obstacles.tech_level(usual, level)}"),
            *((n, n) for n in range(HIGHEST_TECH_LEVEL + 1)),
        ],
        "materials": [(m, f"{name}: AC {house[f'ac-{m}']}") for m, (name, _) in MATERIALS.items()],
        "sizes": [(size, size.title()) for size in OBJECT_SIZES],
        "marks": [(one, one) for one in DAMAGE_TYPES if one not in HARMLESS_TO_OBJECTS],
    }


@action("scavenging.add_problem", "Add a problem")
def add(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    place = place_of(request, location)
    problem = editing.new_problem(location, request.form.get("family"), request.form.get("kind"))
    save_location(request, editing.add_problem(campaign, location, place, problem))
    request.go(f"{build_address(location, place)}?problem={problem.id}")
    request.reveal(f"problem-{problem.id}")


@action("scavenging.remove_problem", "Remove a problem")
def remove(request: ActionRequest) -> None:
    location = request.need(LOCATION)
    save_location(request, editing.remove_problem(location, part_id(request)))
    request.say(f"Removed {location.problem(part_id(request))[1].name}.")


@action("scavenging.edit_problem", "Edit a problem")
def edit(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    form = request.form
    place, problem = location.problem(part_id(request))
    if form.name() != problem.name:
        problem = replace(problem, own_name=form.name())
    if isinstance(problem, Inhabitants):
        problem = _group(form, problem)
    elif isinstance(problem, Obstacle):
        problem = _obstacle(form, problem)
    else:
        problem = _hazard(form, problem)
    save_location(request, editing.put_problem(campaign, location, place, problem))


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
        return editing.change_kind(obstacle, kind)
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
