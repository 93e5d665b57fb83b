"""The door, and the list of campaigns."""

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address, start_campaign
from app.store.kinds import Head
from app.ui.view import View

ALL_CAMPAIGNS = "/scavenging/campaigns"


class CampaignsView(View, template="scavenging/campaign/campaigns.html"):
    campaigns: Paged[Head]


@screen("/scavenging")
def door(request: Request) -> Page:
    campaign = request.recent(CAMPAIGN)
    raise Redirect(campaign_address(campaign.id) if campaign else ALL_CAMPAIGNS)


@screen(ALL_CAMPAIGNS)
def campaigns(request: Request) -> Page:
    view = CampaignsView(paged(request, request.records.heads(CAMPAIGN)))
    return Page(view, "Campaigns", history="campaigns")


@action("scavenging.open_campaign")
def open_campaign(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.remember(CAMPAIGN, campaign.id)
    request.go(campaign_address(campaign.id))


@action("scavenging.new_campaign", "New campaign")
def new(request: ActionRequest) -> None:
    request.go(campaign_address(start_campaign(request, request.form.name()).id, "party"))
