"""The location at the table: what just happened, the next step, and all that the GM needs by it."""

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.building.changes import edited_place, save_rebuilt
from app.scavenging.building.plan import PlanCard, plan_card
from app.scavenging.building.rerolling import reroll_view
from app.scavenging.location.sheet import sheet_of
from app.scavenging.records import (
    LOCATION,
    out_of,
    play_address,
    shown_place,
    site_name,
    window_is_elsewhere,
)
from app.scavenging.tabs import campaign_page
from app.scavenging.visiting.desk import desk_view
from app.scavenging.visiting.haul import found_here
from app.scavenging.visiting.moves import Controls
from app.scavenging.visiting.outcome import outcome_view
from app.scavenging.visiting.scenes import scene_of
from app.scavenging.visiting.steps.choosing import detour, next_step
from app.scavenging.visiting.steps.step import At
from app.scavenging.visiting.visit import ended_view, visit_view
from app.ui.view import View
from pickings.scavenging.building.nesting import split
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.plans.planning import part_names
from pickings.scavenging.location.ranges import can_plunder
from pickings.scavenging.location.state import MOODS


class ContentsView(View, template="scavenging/visiting/contents.html"):
    at: At
    described: bool
    plunder: bool
    opened: str  # the id of the one problem that shows its lines and controls

    moods = MOODS


class PlayView(View, template="scavenging/visiting/play.html"):
    at: At
    location: Location
    arriving: bool
    aloud: str
    clock: str
    outcome: View | None
    step: View
    ended: View | None
    rerolling: View | None
    finds: View | None
    plan: PlanCard
    contents: View
    visit: View
    desk: View | None
    unfollowed: bool  # by the players' second window

    @property
    def caption(self) -> str:
        site = site_name(self.at.place) if self.arriving else ""
        return " · ".join(filter(None, (site, f"Level {self.at.sheet.level.value}")))

    @property
    def tagged(self) -> bool:
        """On arrival its problems are named, unless the only one is the next step."""
        others = self.at.place.problems[1:] or self.at.can.stage == "search"
        return self.arriving and bool(others)


@screen("/scavenging/location/{location}")
def latest_place(request: Request) -> Page:
    location = request.need(LOCATION)
    raise Redirect(play_address(location, location.here))


@screen("/scavenging/location/{location}/{place}")
def play(request: Request) -> Page:
    scene = scene_of(request)
    campaign, location = scene.campaign, scene.location
    place = shown_place(request, location)
    at = At(request, scene, place, sheet_of(campaign, location, place), Controls(scene, place))
    turned_to, outcome = detour(at), outcome_view(at)
    step = turned_to or next_step(at)
    ended = ended_view(at, step, bool(turned_to) or request.form.flag("again"))
    arriving = not (ended or (location.visiting and place.state.fixed_level))
    aloud = place.in_sight if arriving else "" if ended else _through_the_door(at)
    wide = bool(request.device.get("wide"))
    view = PlayView(
        at,
        location,
        arriving,
        aloud,
        duration(scene.visit.seconds) if location.visiting else "",
        outcome,
        step,
        ended,
        reroll_view(location, place) if location.surprise else None,
        found_here(scene, place),
        plan_card(request, location, place),
        ContentsView(
            at,
            aloud != place.read_aloud or not arriving,
            can_plunder(place) and not place.state.successes,
            request.form.get("about"),
        ),
        visit_view(at),
        desk_view(request, scene) if wide else None,
        wide and window_is_elsewhere(request, location),
    )
    outer = location.around(place)
    up = at.address(outer) if outer else out_of(request, location)
    here = at.sheet.address
    return campaign_page(request, campaign, view, location.name, tab="Here", up=up, here=here)


def _through_the_door(at: At) -> str:
    """What could not be read out on arrival. After that it gives way to the next step."""
    place = at.place
    had_door = any(one.at_the_door for one in place.obstacles)
    first_sight = at.can.stage in ("entry", "search") and not (
        place.state.searcher or place.state.entry
    )
    return (
        "".join(place.site_lines[1:]) if had_door and first_sight and not place.description else ""
    )


@action("scavenging.search_in_parts", "Search it in parts")
def search_in_parts(request: ActionRequest) -> None:
    """Two of them, since each part holds nearly as much as the whole did."""
    campaign, location, place = edited_place(request)
    parted = split(campaign, location, place, (*part_names(place), "Front", "Back")[:2])
    parts = parted.places[len(location.places) :]
    done = f"Split into {', '.join(one.name for one in parts)}. Each is a shorter search."
    save_rebuilt(request, location, parted, done)
    request.go(play_address(parted, parts[0]))
