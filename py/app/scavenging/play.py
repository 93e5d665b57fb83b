"""The location at the table: what just happened, the next step, and the card."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.action_request import ActionRequest
from app.log import worded
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.efforts import trial_of
from app.scavenging.moves import USUAL_MINUTES
from app.scavenging.notes import haul_notes, location_notes, particulars
from app.scavenging.records import LOCATION, campaign_address, play_address, scene_of, visited
from app.scavenging.sheet import entry_of, sheet_of
from app.scavenging.tabs import campaign_page
from pickings.errors import Invalid
from pickings.scavenging import complications, hazards, inhabitants, obstacles, searching
from pickings.scavenging.attempts import Weapon
from pickings.scavenging.categories import JUNK
from pickings.scavenging.expedition import stage, summary
from pickings.scavenging.figures import DAMAGE_TYPES, MINUTE, duration
from pickings.scavenging.house import LONGEST_MINUTES
from pickings.scavenging.location import DISTANCES, PINS
from pickings.scavenging.loot import counted
from pickings.scavenging.place import Place
from pickings.scavenging.problems import MOODS, Inhabitants, Obstacle
from pickings.scavenging.ranges import can_plunder
from pickings.scavenging.scene import Scene
from pickings.scavenging.surprise import why_not_reroll

Step = dict[str, Any]

FINDS_SHOWN = 24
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
    scene, place = visited(request)
    location, here = scene.location, play_address(scene.location, place)
    latest = location.underway
    held = {item.id: item for item in scene.stash.items}
    context = {
        "scene": scene,
        "location": location,
        "place": place,
        "sheet": sheet_of(scene, place),
        "step": _step(request, scene, place),
        "latest": latest if latest and latest.place == place.id else None,
        "may_go_off": hazards.may_go_off(scene),
        "summary": summary(scene.campaign, location),
        "finds": [(find, held.get(find.item)) for find in place.finds[: -FINDS_SHOWN - 1 : -1]],
        "owed": [supply for supply in place.supplies if supply.owed],
        "unclaimed": [(at, one) for at in location.places for one in searching.claimable(at)],
        "has_junk": any(supply.category == JUNK for supply in place.supplies),
        "can_reroll": location.surprise and not place.parent and not why_not_reroll(location),
        "lingering": _lingering(request, scene, place),
        "usual_minutes": USUAL_MINUTES,
        "most_unwarned": hazards.WARNING_DICE,
        "can_plunder": can_plunder(place),
        "pins": PINS,
        "distances": DISTANCES,
        "moods": MOODS,
        "why_not_take_on": partial(_why_not_take_on, scene, place),
        "protections": hazards.protections,
        **{f.__name__: f for f in (counted, duration, particulars, worded)},
    }
    outer = location.around(place)
    up = play_address(location, outer) if outer else campaign_address(location.campaign)
    return campaign_page(
        request, scene.campaign, "play", location.name, context, tab="Here", up=up, here=here
    )


def _lingering(request: Request, scene: Scene, place: Place) -> int:
    """The d6 that the minutes typed so far would bring."""
    try:
        minutes = request.form.integer("minutes", "", 1, LONGEST_MINUTES, USUAL_MINUTES)
    except Invalid:
        return 0
    return hazards.dice_for(scene, hazards.standing_in(scene, place), minutes * MINUTE)


def _why_not_take_on(scene: Scene, place: Place, problem: Obstacle | Inhabitants) -> str:
    if isinstance(problem, Obstacle):
        return scene.unsettled or obstacles.why_not_approach(scene, place, problem)
    return scene.unsettled or inhabitants.why_not_wake(scene, place, problem)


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
            trial = trial_of(request, scene, f"wake{problem.id}", checks)
            return {"name": "waking", "entry": entry_of(scene, place, problem), "trial": trial}
    name = stage(scene, place)
    return {"name": name, "detour": False, **_STEPS[name](request, scene, place)}


def _attempt(request: Request, scene: Scene, place: Place, obstacle: Obstacle) -> Step:
    ways, field = obstacles.methods(obstacle), f"way{obstacle.id}"
    method = request.form.choice(field, ways, "") or obstacles.suggested_method(scene, obstacle)
    checks = partial(obstacles.attempt_checks, scene, obstacle.id, method)
    site = obstacles.worksite(scene, place, obstacle)
    return {
        "entry": entry_of(scene, place, obstacle),
        "field": field,
        "ways": [(way, SHORT_WAYS.get(way, obstacles.METHODS[way].skill)) for way in ways],
        "method": method,
        "verb": obstacles.METHODS[method].name,
        "trial": trial_of(request, scene, f"{method}{obstacle.id}", checks, site),
        "weapon": Weapon(),
        "damage_types": [(one, one) for one in DAMAGE_TYPES],
    }


def _halving(request: Request, scene: Scene, place: Place) -> Step:
    _, obstacle = scene.location.the(Obstacle, scene.underway.held)
    site, seconds = obstacles.worksite(scene, place, obstacle), scene.underway.seconds
    full, half = ((duration(n), hazards.dice_for(scene, site, n)) for n in (seconds, seconds // 2))
    return {"full": full, "half": half}


def _interruption(request: Request, scene: Scene, place: Place) -> Step:
    at, group = scene.location.the(Inhabitants, scene.underway.interrupted_by)
    trial = trial_of(request, scene, "hide", partial(complications.hiding_checks, scene))
    return {"entry": entry_of(scene, at, group), "trial": trial}


def _complication(request: Request, scene: Scene, place: Place) -> Step:
    exposure = hazards.dice_for(scene, place, 0)
    slower = hazards.dice_for(scene, place, complications.delay(scene))
    return {"choices": complications.complications(scene), "exposure": exposure, "slower": slower}


def _haul(request: Request, scene: Scene, place: Place) -> Step:
    payers = [one.id for one in scene.payers]
    return {"payer": request.form.choice("payer", payers, next(iter(payers), ""))}


def _entry(request: Request, scene: Scene, place: Place) -> Step:
    return {
        "entries": [entry_of(scene, place, one) for one in place.inhabitants if one.watching],
        "trial": trial_of(request, scene, "sneak", partial(inhabitants.entry_checks, scene, place)),
    }


def _search(request: Request, scene: Scene, place: Place) -> Step:
    checks = partial(searching.search_checks, scene, place)
    room = sum(map(place.room, place.supplies)) - place.guaranteed
    return {"trial": trial_of(request, scene, "search", checks, place), "room": room}


def _blocked_at(request: Request, scene: Scene, place: Place) -> Step:
    at = next(one for one in scene.location.way_to(place) if scene.why_shut(one))
    return {"at": at, "reason": scene.why_out_of_reach(place)}


_STEPS: dict[str, Callable[[Request, Scene, Place], Step]] = {
    "elsewhere": lambda _, scene, place: {"at": scene.here, "reason": scene.unsettled},
    "out_of_reach": _blocked_at,
    "halving": _halving,
    "interruption": _interruption,
    "complication": _complication,
    "haul": _haul,
    "obstacle": lambda request, scene, place: _attempt(request, scene, place, place.barriers[0]),
    "entry": _entry,
    "claim": lambda _, scene, place: {"obstacle": searching.claimable(place)[0]},
    "search": _search,
    "spent": lambda _, scene, place: {"reason": searching.why_fruitless(place)},
}


@screen("/scavenging/location/{location}/cards")
def cards(request: Request) -> Page:
    scene = scene_of(request)
    location, here = scene.location, play_address(scene.location)
    sheets = [sheet_of(scene, place) for place in location.branch(location.top)]
    context = {"location": location, "sheets": sheets}
    return campaign_page(
        request, scene.campaign, "cards", location.name, context, tab="Here", up=here, here=here
    )


@action("scavenging.copy_location")
def copy_location(request: ActionRequest) -> None:
    request.copy(location_notes(scene_of(request)))


@action("scavenging.copy_haul")
def copy_haul(request: ActionRequest) -> None:
    request.copy(haul_notes(scene_of(request)))
