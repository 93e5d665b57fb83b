"""The visit as a whole: its tallies and the GM's tools while it lasts, and its summary after."""

from app.scavenging.location.warnings import Exposure
from app.scavenging.records import out_of
from app.scavenging.visiting.checks import exposure
from app.scavenging.visiting.haul import visit_haul
from app.scavenging.visiting.steps.step import At
from app.ui.view import View
from app.ui.widgets import plural
from pickings.errors import Invalid
from pickings.scavenging.campaign.figures import MINUTE, duration
from pickings.scavenging.campaign.house_rules import LONGEST_MINUTES
from pickings.scavenging.goods.cards import total_worth
from pickings.scavenging.location.hauls import cards_of
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.location.search_figures import claimable
from pickings.scavenging.visiting.expedition import Tally, summary
from pickings.scavenging.visiting.moves import USUAL_MINUTES


class TalliesView(View, template="scavenging/visiting/tallies.html"):
    tallies: tuple[Tally, ...]

    def cost(self, tally: Tally) -> str:
        hurt = f"took {tally.damage:,} damage" if tally.damage else ""
        spent = f"spent {plural(tally.ap, 'Action Point')}" if tally.ap else ""
        return " and ".join(filter(None, (hurt, spent)))


class SummaryView(View, template="scavenging/visiting/summary.html"):
    time: str
    finds: int
    worth: float
    tallies: TalliesView


def _summary(at: At) -> SummaryView:
    done = summary(at.scene.campaign, at.scene.location)
    cards = cards_of(at.scene.stash, done.finds)
    return SummaryView(
        duration(done.seconds), len(cards), total_worth(cards), TalliesView(done.tallies)
    )


class VisitView(View, template="scavenging/visiting/visit.html"):
    at: At
    so_far: SummaryView | None
    minutes: str
    lingering: Exposure | None

    usual_minutes = USUAL_MINUTES


def visit_view(at: At) -> VisitView:
    form, scene = at.request.form, at.scene
    try:
        minutes = form.integer("minutes", "", 1, LONGEST_MINUTES, USUAL_MINUTES)
    except Invalid:
        minutes = 0
    lingering = exposure(scene, scene.standing_in(at.place), minutes * MINUTE)
    so_far = _summary(at) if scene.location.visiting else None
    return VisitView(at, so_far, form.get("minutes"), lingering)


class EndedView(View, template="scavenging/visiting/ended.html"):
    at: At
    summary: SummaryView
    haul: View | None
    unclaimed: list[tuple[Obstacle, str]]
    home: str
    step: View | None  # the first of another visit
    returning: bool


def ended_view(at: At, step: View, returning: bool) -> EndedView | None:
    location = at.scene.location
    if location.visiting or not location.visit:
        return None
    unclaimed = [
        (box, place.item_range(box.guards).name)
        for place in location.places
        for box in claimable(place)
    ]
    home, haul = out_of(at.request, location), visit_haul(at.scene)
    again = None if at.can.stage == "claim" else step
    return EndedView(at, _summary(at), haul, unclaimed, home, again, returning)
