"""The steps of a search: the roll, what it wins, and what goes wrong."""

from dataclasses import dataclass
from functools import partial

from app.scavenging.location.warnings import Exposure
from app.scavenging.visiting.checks import CheckView, check_view, exposure
from app.scavenging.visiting.haul import finder_choice, has_fresh_haul
from app.scavenging.visiting.steps.step import At
from app.ui.view import View
from pickings.scavenging.building.nesting import inner_restriction
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.location.problems import Inhabitants, Obstacle
from pickings.scavenging.location.search_figures import claimable, fruitless
from pickings.scavenging.visiting import complications, inhabitants, searching
from pickings.scavenging.visiting.events import ComplicationKind
from pickings.scavenging.visiting.hazards import may_go_off


class SearchView(View, template="scavenging/visiting/steps/search.html"):
    at: At
    again: bool
    most: int
    offer: CheckView
    finder: View | None
    foe: Inhabitants | None
    in_parts: bool
    crowded: bool  # by what the last move left on the screen


def search(at: At) -> SearchView:
    scene, place = at.scene, at.place
    most = sum(map(place.rolls_left, place.ranges))
    checks = partial(searching.search_checks, scene, place)
    offer = check_view(scene, "search", checks, place, most - place.guaranteed)
    grave = offer.exposure and offer.exposure.grave
    return SearchView(
        at,
        bool(place.state.searcher),
        most,
        offer,
        finder_choice(at.request, scene, place),
        inhabitants.foe(scene, place),
        bool(grave and not place.state.successes and not inner_restriction(scene.location, place)),
        has_fresh_haul(scene, place) or bool(scene.action.blows and may_go_off(scene)),
    )


class HaulView(View, template="scavenging/visiting/steps/haul.html"):
    at: At
    free: int
    payer: str
    finder: View | None
    found: bool


def haul(at: At) -> HaulView:
    scene, payers = at.scene, [one.id for one in at.scene.payers]
    payer = at.request.form.choice("payer", payers, next(iter(payers), ""))
    free = len(searching.spread(scene))
    finder = finder_choice(at.request, scene, at.place)
    return HaulView(at, free, payer, finder, has_fresh_haul(scene, at.place))


@dataclass(frozen=True)
class Choice:
    kind: ComplicationKind
    name: str
    effect: str
    targets: dict[str, str]


class ComplicationView(View, template="scavenging/visiting/steps/complication.html"):
    at: At
    choices: list[Choice]
    waiting: Exposure | None


def complication(at: At) -> ComplicationView:
    scene, delay = at.scene, complications.delay(at.scene)
    waiting, slower = exposure(scene, at.place, 0), exposure(scene, at.place, delay)
    effects: dict[ComplicationKind, str] = {
        "clean": "No more searches until the place changes.",
        "slow": f"The search takes {duration(delay)} longer."
        + (f" {slower}" if slower and slower != waiting else ""),
        "interrupted": "Inhabitants come. Hide, talk or fight.",
        "disturbed": "A hazard goes off.",
        "locked": "One find goes behind a new lock.",
    }
    choices = [
        Choice(kind, name, effects[kind], complications.targets(scene, kind))
        for kind, name in complications.COMPLICATIONS.items()
    ]
    return ComplicationView(at, choices, waiting)


class ClaimView(View, template="scavenging/visiting/steps/claim.html"):
    at: At
    box: Obstacle
    finder: View | None


def claim(at: At) -> ClaimView:
    return ClaimView(at, claimable(at.place)[0], finder_choice(at.request, at.scene, at.place))


class SpentView(View, template="scavenging/visiting/steps/spent.html"):
    at: At
    reason: str


def spent(at: At) -> SpentView:
    restriction = fruitless(at.place)
    return SpentView(at, restriction.reason if restriction else "")
