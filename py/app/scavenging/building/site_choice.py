"""Saying what kind of site a place is, and adding the problems that are likely there."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.building.changes import edited_place, save_edit, save_place, save_rebuilt
from app.scavenging.records import campaign_address
from app.ui.view import View
from pickings.errors import Invalid, Refused
from pickings.scavenging.building.from_sites import add_likely, choose_site, unused_problems
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import location_category_name
from pickings.scavenging.campaign.figures import SCALES
from pickings.scavenging.campaign.sites.site import Site
from pickings.scavenging.campaign.sites.starter import ANY_CATEGORY
from pickings.scavenging.location.place import Place


class SiteChoiceView(View, template="scavenging/building/site_choice.html"):
    groups: dict[str, list[Site]]
    chosen: str
    misfit: str
    own_sites_address: str


def scale_names(site: Site) -> str:
    return " or ".join(SCALES[scale].name for scale in site.scales)


def site_groups(campaign: Campaign) -> dict[str, list[Site]]:
    """By heading: the GM's own, and then ours by category."""
    groups = {"Your own": list(campaign.own_sites)} if campaign.own_sites else {}
    own = {site.id for site in campaign.own_sites}
    for site in campaign.sites.values():
        if site.id not in own:
            plain = site.category == ANY_CATEGORY
            heading = "Any category" if plain else location_category_name(site.category)
            groups.setdefault(heading, []).append(site)
    return {heading: sorted(sites, key=lambda one: one.name) for heading, sites in groups.items()}


def site_choice_view(campaign: Campaign, place: Place) -> SiteChoiceView:
    groups, site, misfit = site_groups(campaign), place.kind_of_site, ""
    if site and site.id not in campaign.sites:
        groups = {"Not in this campaign": [site], **groups}
    if site and place.scale not in site.scales:
        misfit = f"Its description is for a {scale_names(site)} place, so it is left out."
    return SiteChoiceView(groups, place.site, misfit, campaign_address(campaign.id, "sites"))


@action("scavenging.choose_site", "Change the kind of site")
def choose(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    chosen = request.form.choice("site", ("", place.site, *campaign.sites))
    if not chosen:
        save_place(request, location, replace(place, site="", own_site=None, wording=0))
    elif chosen != place.site:
        try:
            made = choose_site(campaign, location, place, campaign.sites[chosen], request.random)
        except Invalid as error:  # of the scale that the site brings with it
            raise Invalid(str(error), "site") from error
        save_rebuilt(request, location, made)


@action("scavenging.add_likely", "Add a problem")
def add(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    unused = {str(number): one for number, one in unused_problems(campaign, place).items()}
    likely = unused.get(request.form.get("likely"))
    if likely is None:
        raise Refused("That problem is already here.")
    save_edit(request, location, add_likely(campaign, location, place, likely, request.random))
