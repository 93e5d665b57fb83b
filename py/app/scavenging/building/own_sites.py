"""The GM's own kinds of site: the list, and the sheet on which one is written."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.building.site_choice import scale_names, site_groups
from app.scavenging.building.site_forms import DETAILS, KINDS, read_likely, read_site
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.errors import Refused
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name, location_category_name
from pickings.scavenging.campaign.figures import DEGREES, SCALES
from pickings.scavenging.campaign.sites.site import SHAPES, LikelyProblem, Site
from pickings.scavenging.campaign.sites.starter import ANY_CATEGORY
from pickings.tables.starter import TAGS


class OwnSitesView(View, template="scavenging/building/own_sites.html"):
    address: str
    own: list[tuple[Site, str]]  # each with its scales and category
    groups: dict[str, list[Site]]


class OwnSiteView(View, template="scavenging/building/own_site.html"):
    site: Site
    categories: list[tuple[str, str]]
    item_categories: list[tuple[str, str]]
    up: str

    scales = tuple((scale, row.name) for scale, row in SCALES.items())
    shapes = tuple((shape, shape.capitalize()) for shape in SHAPES)
    tags = TAGS
    staples = (("", "Nothing"), *TAGS.items())
    kinds = KINDS
    details = DETAILS

    @property
    def lists(self) -> dict[str, str]:
        site = self.site
        rooms = [f"{room.name} {room.size}" for room in site.rooms]
        lists = {"names": site.names, "approaches": site.approaches, "interiors": site.interiors}
        return {name: "\n".join(lines) for name, lines in {**lists, "rooms": rooms}.items()}

    @property
    def signs(self) -> list[tuple[str, str, str]]:
        return [(one, row.name, self.site.signs.get(one, "")) for one, row in DEGREES.items()]


@screen("/scavenging/campaign/{campaign}/sites")
def listing(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    own = [
        (site, f"{scale_names(site)} · {location_category_name(site.category)}")
        for site in campaign.own_sites
    ]
    view = OwnSitesView(campaign_address(campaign.id, "sites"), own, site_groups(campaign))
    up = request.back(campaign_address(campaign.id, "setup"))
    return campaign_page(request, campaign, view, "Kinds of site", tab="Setup", up=up)


@screen("/scavenging/campaign/{campaign}/sites/{site}")
def sheet(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    site, up = _named(request, campaign), campaign_address(campaign.id, "sites")
    if site is None:
        raise Redirect(up)
    categories = dict.fromkeys((*campaign.location_categories, site.category))
    view = OwnSiteView(
        site,
        [(one, location_category_name(one)) for one in categories],
        [(one, category_name(one)) for one in campaign.item_categories],
        up,
    )
    return campaign_page(request, campaign, view, site.name, tab="Setup", up=up)


def _named(request: Request, campaign: Campaign) -> Site | None:
    return next((one for one in campaign.own_sites if one.id == request.form.get("site")), None)


def _edited(request: ActionRequest) -> tuple[Campaign, Site]:
    campaign = request.need(CAMPAIGN)
    site = _named(request, campaign)
    if site is None:
        raise Refused("That kind of site has been deleted.")
    return campaign, site


def _save(request: ActionRequest, campaign: Campaign, site: Site) -> None:
    sites = {one.id: one for one in (*campaign.own_sites, site)}
    request.records.put(CAMPAIGN, replace(campaign, own_sites=tuple(sites.values())))


@action("scavenging.new_site", "New kind of site")
def new(request: ActionRequest) -> None:
    campaign, name = request.need(CAMPAIGN), request.form.name()
    blank = Site("blank", name, "residential", ("average",))
    model = campaign.sites.get(request.form.get("model"), blank)
    category = blank.category if model.category == ANY_CATEGORY else model.category
    site = replace(model, id=request.new_id(), name=name, category=category, names=())
    _save(request, campaign, site)
    request.go(campaign_address(campaign.id, f"sites/{site.id}"))


@action("scavenging.edit_site", "Edit a kind of site")
def edit(request: ActionRequest) -> None:
    campaign, site = _edited(request)
    _save(request, campaign, read_site(request.form, campaign, site))


@action("scavenging.delete_site", "Delete {}")
def delete(request: ActionRequest) -> None:
    campaign, site = _edited(request)
    rest = tuple(one for one in campaign.own_sites if one is not site)
    request.records.put(CAMPAIGN, replace(campaign, own_sites=rest))
    request.name_step(site.name)
    request.say(f"Deleted {site.name}. Locations made from it stay as they are.")
    request.go(campaign_address(campaign.id, "sites"))


@action("scavenging.add_site_problem", "Add a likely problem")
def add_problem(request: ActionRequest) -> None:
    campaign, site = _edited(request)
    kind = request.form.choice("kind", KINDS)
    likely = LikelyProblem(kind, KINDS[kind], detail=next(iter(DETAILS[kind].options), ""))
    _save(request, campaign, replace(site, problems=(*site.problems, likely)))
    request.reveal(f"likely-{len(site.problems)}")


def _number(request: ActionRequest, site: Site) -> int:
    return request.form.integer("number", "That problem", 0, len(site.problems) - 1)


@action("scavenging.edit_site_problem", "Edit a likely problem")
def edit_problem(request: ActionRequest) -> None:
    campaign, site = _edited(request)
    problems, number = list(site.problems), _number(request, site)
    problems[number] = read_likely(request.form, problems[number])
    _save(request, campaign, replace(site, problems=tuple(problems)))


@action("scavenging.remove_site_problem", "Remove {}")
def remove_problem(request: ActionRequest) -> None:
    campaign, site = _edited(request)
    problems = list(site.problems)
    gone = problems.pop(_number(request, site))
    _save(request, campaign, replace(site, problems=tuple(problems)))
    request.name_step(gone.name)
    request.say(f"Removed {gone.name}.")
