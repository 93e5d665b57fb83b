"""The location at the table: what just happened, the next step, and the card."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.log import worded
from app.pages import Page, Redirect
from app.request import Request
from app.routing import screen
from app.scavenging.building.rerolling import reroll_view
from app.scavenging.location.sheet import entry_of, sheet_of
from app.scavenging.records import LOCATION, campaign_address, play_address, shown_place
from app.scavenging.tabs import untyped_page
from app.scavenging.visiting import haul
from app.scavenging.visiting.checks import check_view
from app.scavenging.visiting.moves import USUAL_MINUTES
from app.scavenging.visiting.scenes import scene_of
from pickings.errors import Invalid
from pickings.moves import Restriction
from pickings.scavenging.campaign.categories import JUNK
from pickings.scavenging.campaign.figures import DAMAGE_TYPES, MINUTE, duration
from pickings.scavenging.campaign.house_rules import LONGEST_MINUTES
from pickings.scavenging.campaign.party import skill_name
from pickings.scavenging.goods.cards import total_worth
from pickings.scavenging.location import obstacles
from pickings.scavenging.location.exposure import WARNING_DICE
from pickings.scavenging.location.hauls import cards_of, visit_finds
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants, Obstacle
from pickings.scavenging.location.ranges import can_plunder
from pickings.scavenging.location.search_figures import claimable, fruitless
from pickings.scavenging.location.state import MOODS
from pickings.scavenging.visiting import (
    clock,
    complications,
    entering,
    hazards,
    inhabitants,
    obstacle_checks,
    searching,
)
from pickings.scavenging.visiting.attempts import Weapon
from pickings.scavenging.visiting.damage import protections
from pickings.scavenging.visiting.expedition import stage, summary
from pickings.scavenging.visiting.scene import Scene

Step = dict[str, Any]

# A way past an obstacle that is not named here goes by its skill.
SHORT_WAYS = {
    "pick": "Pick",
    "hack": "Hack",
    "force": "Force (Strength)",
    "heave": "Force (Athletics)",
    "disarm": "Thieves’ Tools",
    "defuse": "Engineering kit",
}


@screen("/scavenging/location/{location}")
def latest_place(request: Request) -> Page:
    location = request.need(LOCATION)
    raise Redirect(play_address(location, location.here))


@screen("/scavenging/location/{location}/{place}")
def play(request: Request) -> Page:
    scene = scene_of(request)
    place = shown_place(request, scene.location)
    location, here = scene.location, play_address(scene.location, place)
    latest = location.action
    context = {
        "scene": scene,
        "location": location,
        "place": place,
        "sheet": sheet_of(scene.campaign, scene.location, place),
        "step": _step(request, scene, place),
        "latest": latest if latest and latest.place == place.id else None,
        "may_go_off": hazards.may_go_off(scene),
        "summary": summary(scene.campaign, location),
        "worth": total_worth(cards_of(scene.stash, visit_finds(location))),
        "fresh_haul": haul.fresh_haul(scene, place),
        "found_here": haul.found_here(scene, place),
        "visit_haul": haul.visit_haul(scene) if not location.visiting else None,
        "owed": [item_range for item_range in place.ranges if place.owed(item_range)],
        "unclaimed": [(at, one) for at in location.places for one in claimable(at)],
        "has_junk": any(item_range.category == JUNK for item_range in place.ranges),
        "rerolling": location.surprise and reroll_view(location, place),
        "lingering": _lingering(request, scene, place),
        "usual_minutes": USUAL_MINUTES,
        "most_unwarned": WARNING_DICE,
        "can_plunder": can_plunder(place),
        "moods": MOODS,
        "why": _why,
        "why_not_take_on": partial(_why_not_take_on, scene, place),
        "protections": protections,
        **{f.__name__: f for f in (duration, worded)},
    }
    outer = location.around(place)
    up = play_address(location, outer) if outer else campaign_address(location.campaign)
    return untyped_page(
        request,
        scene.campaign,
        "visiting/play",
        location.name,
        context,
        tab="Here",
        up=up,
        here=here,
    )


def _lingering(request: Request, scene: Scene, place: Place) -> int:
    """The d6 that the minutes typed so far would bring."""
    try:
        minutes = request.form.integer("minutes", "", 1, LONGEST_MINUTES, USUAL_MINUTES)
    except Invalid:
        return 0
    return clock.dice_for(scene, clock.standing_in(scene, place), minutes * MINUTE)


def _why(restriction: Restriction | None) -> str:
    return restriction.reason if restriction else ""


def _why_not_take_on(scene: Scene, place: Place, problem: Obstacle | Inhabitants) -> str:
    if isinstance(problem, Obstacle):
        return _why(scene.unsettled or obstacle_checks.approach_restriction(scene, place, problem))
    return _why(scene.unsettled or inhabitants.waking_restriction(scene, place, problem))


def _step(request: Request, scene: Scene, place: Place) -> Step:
    """The rules' next step, unless the GM has turned to one particular problem."""
    problems: list[Obstacle | Inhabitants] = [*place.obstacles, *place.inhabitants]
    for problem in problems:
        if str(problem.id) == request.form.get("take_on"):
            if _why_not_take_on(scene, place, problem):
                break
            if isinstance(problem, Obstacle):
                return {
                    "name": "obstacle",
                    "detour": True,
                    **_attempt(request, scene, place, problem),
                }
            checks = partial(inhabitants.waking_checks, scene, problem.id)
            check = check_view(request, scene, f"wake{problem.id}", checks)
            return {
                "name": "waking",
                "entry": entry_of(scene.campaign, scene.location, place, problem),
                "check": check,
            }
    name = stage(scene, place)
    return {"name": name, "detour": False, **_STEPS[name](request, scene, place)}


def _attempt(request: Request, scene: Scene, place: Place, obstacle: Obstacle) -> Step:
    ways, field = obstacles.methods(obstacle), f"way{obstacle.id}"
    method = request.form.choice(field, ways, "") or obstacle_checks.suggested_method(
        scene, obstacle
    )
    checks = partial(obstacle_checks.attempt_checks, scene, obstacle.id, method)
    site = obstacle_checks.worksite(scene, place, obstacle)
    return {
        "entry": entry_of(scene.campaign, scene.location, place, obstacle),
        "field": field,
        "ways": [
            (way, SHORT_WAYS.get(way, skill_name(obstacles.METHODS[way].skill))) for way in ways
        ],
        "method": method,
        "verb": obstacles.METHODS[method].name,
        "check": check_view(request, scene, f"{method}{obstacle.id}", checks, site),
        "weapon": Weapon(),
        "damage_types": [(one, one) for one in DAMAGE_TYPES],
    }


def _halving(request: Request, scene: Scene, place: Place) -> Step:
    _, obstacle = scene.location.problem_as(Obstacle, scene.action.held)
    site, seconds = obstacle_checks.worksite(scene, place, obstacle), scene.action.seconds
    full, half = ((duration(n), clock.dice_for(scene, site, n)) for n in (seconds, seconds // 2))
    return {"full": full, "half": half}


def _interruption(request: Request, scene: Scene, place: Place) -> Step:
    at, group = scene.location.problem_as(Inhabitants, scene.action.interrupted_by)
    check = check_view(request, scene, "hide", partial(inhabitants.hiding_checks, scene))
    return {"entry": entry_of(scene.campaign, scene.location, at, group), "check": check}


def _complication(request: Request, scene: Scene, place: Place) -> Step:
    exposure = clock.dice_for(scene, place, 0)
    slower = clock.dice_for(scene, place, complications.delay(scene))
    effects = {
        "clean": "No more searches until the place changes.",
        "slow": f"The search takes {duration(complications.delay(scene))} longer.",
        "interrupted": "Inhabitants come. Hide, talk or fight.",
        "disturbed": "A hazard goes off.",
        "locked": "One item roll goes behind a new lock.",
    }
    choices = {
        kind: {
            "name": name,
            "effect": effects[kind],
            "targets": complications.targets(scene, kind),
            "why_not": _why(complications.complication_restriction(scene, kind)),
        }
        for kind, name in complications.COMPLICATIONS.items()
    }
    return {"choices": choices, "exposure": exposure, "slower": slower}


def _haul(request: Request, scene: Scene, place: Place) -> Step:
    payers = [one.id for one in scene.payers]
    return {"payer": request.form.choice("payer", payers, next(iter(payers), ""))}


def _entry(request: Request, scene: Scene, place: Place) -> Step:
    return {
        "entries": [
            entry_of(scene.campaign, scene.location, place, one)
            for one in place.inhabitants
            if one.watching
        ],
        "check": check_view(request, scene, "sneak", partial(entering.entry_checks, scene, place)),
    }


def _search(request: Request, scene: Scene, place: Place) -> Step:
    checks = partial(searching.search_checks, scene, place)
    room = sum(map(place.rolls_left, place.ranges)) - place.guaranteed
    return {"check": check_view(request, scene, "search", checks, place), "room": room}


def _blocked_at(request: Request, scene: Scene, place: Place) -> Step:
    at = next(one for one in scene.location.way_to(place) if scene.shut_out(one))
    return {"at": at, "reason": _why(scene.out_of_reach(place))}


_STEPS: dict[str, Callable[[Request, Scene, Place], Step]] = {
    "elsewhere": lambda _, scene, place: {"at": scene.here, "reason": _why(scene.unsettled)},
    "out_of_reach": _blocked_at,
    "halving": _halving,
    "interruption": _interruption,
    "complication": _complication,
    "haul": _haul,
    "obstacle": lambda request, scene, place: _attempt(request, scene, place, place.barriers[0]),
    "entry": _entry,
    "claim": lambda _, scene, place: {"obstacle": claimable(place)[0]},
    "search": _search,
    "spent": lambda _, scene, place: {"reason": _why(fruitless(place))},
}
