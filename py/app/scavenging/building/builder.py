"""The builder: one screen on which a place's card follows every choice."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.building.changes import edited_place, save_place, save_rebuilt
from app.scavenging.building.level import LevelView, level_view
from app.scavenging.building.plan import PlanCard, plan_card
from app.scavenging.building.problems import ProblemsView, problems_view
from app.scavenging.building.ranges import RangesView, ranges_view
from app.scavenging.building.rerolling import RerollView, reroll_view
from app.scavenging.building.site_choice import SiteChoiceView, site_choice_view
from app.scavenging.location.sheet import Sheet, sheet_of
from app.scavenging.records import location_of, play_address, shown_place
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from app.ui.widgets import plural
from pickings.moves import Restriction
from pickings.scavenging.building import editing
from pickings.scavenging.building.nesting import inner_restriction
from pickings.scavenging.campaign.categories import location_category_name
from pickings.scavenging.campaign.figures import DEGREES, SCALES
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place


class BuilderView(View, template="scavenging/building/builder.html"):
    location: Location
    place: Place
    sheet: Sheet
    site_choice: SiteChoiceView
    categories: list[tuple[str, str]]
    rerolling: RerollView | None
    item_ranges: RangesView
    problems: ProblemsView
    level: LevelView
    plan: PlanCard
    no_inner: Restriction | None

    scales = tuple((scale, row.name) for scale, row in SCALES.items())
    degrees = tuple((degree, row.name) for degree, row in DEGREES.items())

    @property
    def example(self) -> str:
        return SCALES[self.place.scale].example

    @property
    def rolls(self) -> str:
        ranges = self.place.ranges
        if not ranges:
            return "No finds of its own"
        least, most = sum(one.minimum for one in ranges), sum(one.maximum for one in ranges)
        return (f"{least} to " if least < most else "") + plural(most, "find")


@screen("/scavenging/location/{location}/{place}/build")
def builder(request: Request) -> Page:
    campaign, location = location_of(request)
    place = shown_place(request, location)
    sheet = sheet_of(campaign, location, place)
    categories = dict.fromkeys((*campaign.location_categories, place.category))
    view = BuilderView(
        location,
        place,
        sheet,
        site_choice_view(campaign, place),
        [(category, location_category_name(category)) for category in categories],
        reroll_view(location, place),
        ranges_view(campaign, sheet),
        problems_view(request, campaign, location, sheet),
        level_view(campaign, location, place),
        plan_card(request, location, place, building=True),
        inner_restriction(location, place),
    )
    here = play_address(location, place)
    return campaign_page(request, campaign, view, "Builder", tab="Here", up=here, here=here)


@action("scavenging.name_place", "Rename the location")
def rename(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    save_place(request, location, replace(place, name=request.form.name()))


@action("scavenging.describe", "Edit the notes")
def describe(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    description = request.form.text("description", "The description")
    save_place(
        request, location, replace(place.described(description), notes=request.form.text("notes"))
    )


@action("scavenging.reshape", "Change the location")
def reshape(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    form = request.form
    shape = form.raw("category"), form.choice("scale", SCALES), form.choice("degree", DEGREES)
    save_rebuilt(request, location, location.with_places(editing.reshape(campaign, place, *shape)))
