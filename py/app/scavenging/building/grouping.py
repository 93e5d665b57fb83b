"""Choosing locations, and making one larger of them."""

from app.action_request import ActionRequest
from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.building.changes import say_losses
from app.scavenging.heads import read_head
from app.scavenging.location.listing import matching
from app.scavenging.records import (
    CAMPAIGN,
    LOCATION,
    build_address,
    campaign_address,
    save_location,
)
from app.scavenging.tabs import campaign_page
from app.store.kinds import Head
from app.ui.view import View
from pickings.scavenging.building.grouping import group
from pickings.scavenging.location.plans.planning import with_plans


class GroupingView(View, template="scavenging/building/grouping.html"):
    query: str
    rows: list[Head]
    chosen: list[Head]
    others: Paged[Head]

    def kind(self, head: Head) -> str:
        return read_head(head).kind


@screen("/scavenging/campaign/{campaign}/group")
def grouping(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    # The choice lives in the address, so it survives paging and searching.
    ticked = request.form.all("members")
    chosen = [head for head in request.records.heads(LOCATION, campaign.id) if head.id in ticked]
    others = paged(request, (head for head in matching(request, campaign) if head.id not in ticked))
    rows = sorted((*chosen, *others.rows), key=lambda head: (head.name.casefold(), head.id))
    view = GroupingView(request.form.get("q"), rows, chosen, others)
    up = campaign_address(campaign.id)
    return campaign_page(request, campaign, view, "Group locations", tab="Locations", up=up)


@action("scavenging.group", "Group locations")
def make_group(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    heads = request.records.heads(LOCATION, campaign.id)
    members = [
        with_plans(request.need(LOCATION, head.id))
        for head in heads
        if head.id in request.form.all("members")
    ]
    whole = group(
        campaign, members, request.form.name(), request.new_id(), request.form.flag("as_one")
    )
    for member in members:
        request.records.delete(LOCATION, member.id)
    save_location(request, whole)
    say_losses(request, members, [whole], f"{len(members)} locations are now {whole.name}.")
    request.go(build_address(whole))
