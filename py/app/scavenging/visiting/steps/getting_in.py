"""The steps that deal with obstacles and inhabitants."""

from functools import partial

from app.scavenging.location.sheet import ProblemRow
from app.scavenging.location.warnings import Exposure
from app.scavenging.visiting.checks import CheckView, check_view, exposure
from app.scavenging.visiting.steps.step import At
from app.ui.view import View
from pickings.scavenging.campaign.figures import DAMAGE_TYPES, duration
from pickings.scavenging.campaign.party import skill_name
from pickings.scavenging.location.approach import Weapon, check_key
from pickings.scavenging.location.obstacles import METHODS, methods
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants, Obstacle
from pickings.scavenging.visiting import entering, inhabitants, obstacle_checks

# A way past an obstacle that is not named here goes by its skill.
SHORT_WAYS = {
    "pick": "Pick",
    "hack": "Hack",
    "force": "Force (Strength)",
    "heave": "Force (Athletics)",
    "climb": "Climb",
    "balance": "Balance",
    "clear": "Shift it",
    "squeeze": "Wriggle",
    "scout": "Go round",
    "disarm": "Thieves’ Tools",
    "defuse": "Engineering kit",
}


class BlockedView(View, template="scavenging/visiting/steps/blocked.html"):
    reason: str
    place: Place
    address: str


def blocked(at: At) -> BlockedView:
    scene = at.scene
    shut = (one for one in scene.location.way_to(at.place) if scene.shut_out(one))
    place = scene.here if scene.unsettled else next(shut)
    restriction = scene.unsettled or scene.shut_out(place)
    return BlockedView(restriction.reason if restriction else "", place, at.address(place))


class AttemptView(View, template="scavenging/visiting/steps/attempt.html"):
    at: At
    obstacle: Obstacle
    ways: list[tuple[str, str]]
    way: str
    verb: str
    offer: CheckView
    weapon: Weapon | None

    damage_types = tuple((one, one) for one in DAMAGE_TYPES)


def attempt(at: At, obstacle: Obstacle) -> AttemptView:
    scene, way = at.scene, obstacle_checks.suggested_method(at.scene, obstacle)
    checks = partial(obstacle_checks.attempt_checks, scene, obstacle.id, way)
    site = obstacle_checks.worksite(scene, at.place, obstacle)
    return AttemptView(
        at,
        obstacle,
        [(one, SHORT_WAYS.get(one) or skill_name(METHODS[one].skill)) for one in methods(obstacle)],
        way,
        METHODS[way].name,
        check_view(scene, check_key(way, obstacle.id), checks, site),
        scene.location.approach.weapon if way == "attack" else None,
    )


class HalvingView(View, template="scavenging/visiting/steps/halving.html"):
    at: At
    full: str
    half: str
    exposures: tuple[Exposure | None, Exposure | None]


def halving(at: At) -> HalvingView:
    scene, seconds = at.scene, at.scene.action.seconds
    _, obstacle = scene.location.problem_as(Obstacle, scene.action.held)
    site = obstacle_checks.worksite(scene, at.place, obstacle)
    exposures = exposure(scene, site, seconds), exposure(scene, site, seconds // 2)
    return HalvingView(at, duration(seconds), duration(seconds // 2), exposures)


class EntryView(View, template="scavenging/visiting/steps/entry.html"):
    at: At
    watchers: list[ProblemRow]
    offer: CheckView


def entry(at: At) -> EntryView:
    watchers = [at.row(one) for one in at.place.inhabitants if one.watching]
    checks = partial(entering.entry_checks, at.scene, at.place)
    return EntryView(at, watchers, check_view(at.scene, "sneak", checks))


class ConfrontationView(View, template="scavenging/visiting/steps/confrontation.html"):
    at: At
    group: Inhabitants
    interrupting: bool
    hiding: CheckView
    hazards_due: bool  # they are rolled as the party retreats


def confrontation(at: At) -> ConfrontationView:
    scene, group = at.scene, inhabitants.foe(at.scene, at.place)
    assert group
    hiding = check_view(scene, "hide", partial(inhabitants.hiding_checks, scene, group.id))
    due = bool(exposure(scene, at.place, 0))
    return ConfrontationView(at, group, bool(scene.action.interrupted_by), hiding, due)


class WakingView(View, template="scavenging/visiting/steps/waking.html"):
    at: At
    group: Inhabitants
    offer: CheckView


def waking(at: At, group: Inhabitants) -> WakingView:
    checks = partial(inhabitants.waking_checks, at.scene, group.id)
    return WakingView(at, group, check_view(at.scene, check_key("wake", group.id), checks))
