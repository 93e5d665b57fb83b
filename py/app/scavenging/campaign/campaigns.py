"""The door, the list of campaigns, and a campaign's setup and log."""

from dataclasses import replace

from app import log, markdown
from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.paging import paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address, start_campaign
from app.scavenging.tabs import untyped_page
from app.ui.view import Untyped
from pickings.scavenging.campaign.campaign import (
    LARGEST_RENOWN,
)
from pickings.scavenging.campaign.renown import (
    KNOWN_RENOWN,
    add_settlement,
    remove_settlement,
    set_renown,
    standing,
)

ALL_CAMPAIGNS = "/scavenging/campaigns"


@screen("/scavenging")
def door(request: Request) -> Page:
    campaign = request.recent(CAMPAIGN)
    raise Redirect(campaign_address(campaign.id) if campaign else ALL_CAMPAIGNS)


@screen(ALL_CAMPAIGNS)
def campaigns(request: Request) -> Page:
    context = {"campaigns": paged(request, request.records.heads(CAMPAIGN))}
    return Page(
        Untyped("scavenging/campaign/campaigns.html", context), "Campaigns", history="campaigns"
    )


@action("scavenging.open_campaign")
def open_campaign(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.remember(CAMPAIGN, campaign.id)
    request.go(campaign_address(campaign.id))


@action("scavenging.new_campaign", "New campaign")
def new(request: ActionRequest) -> None:
    request.go(campaign_address(start_campaign(request, request.form.name()).id, "party"))


@screen("/scavenging/campaign/{campaign}/setup")
def setup(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    context = {"standing": standing, "known": KNOWN_RENOWN}
    return untyped_page(request, campaign, "campaign/setup", campaign.name, context, tab="Setup")


@action("scavenging.rename_campaign", "Rename the campaign")
def rename(request: ActionRequest) -> None:
    request.records.put(CAMPAIGN, replace(request.need(CAMPAIGN), name=request.form.name()))


@action("scavenging.delete_campaign", "Delete the campaign")
def delete(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.records.delete(CAMPAIGN, campaign.id)
    request.say(f"Deleted {campaign.name}.")
    request.go(ALL_CAMPAIGNS)


def _renown(request: ActionRequest) -> int:
    return request.form.integer("renown", "Renown", -LARGEST_RENOWN, LARGEST_RENOWN, default=0)


@action("scavenging.add_settlement", "Add a settlement")
def new_settlement(request: ActionRequest) -> None:
    request.records.put(
        CAMPAIGN, add_settlement(request.need(CAMPAIGN), request.form.name(), _renown(request))
    )


@action("scavenging.renown", "Change renown")
def renown(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    settlement = request.form.choice("settlement", campaign.renown)
    request.records.put(CAMPAIGN, set_renown(campaign, settlement, _renown(request)))


@action("scavenging.remove_settlement", "Remove a settlement")
def drop_settlement(request: ActionRequest) -> None:
    settlement = request.form.raw("settlement")
    request.records.put(CAMPAIGN, remove_settlement(request.need(CAMPAIGN), settlement))
    request.say(f"Removed {request.form.get('settlement')}.")


@screen("/scavenging/campaign/{campaign}/log")
def journal(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    context = {"lines": paged(request, log.newest_first(request.records, campaign.id), 30)}
    return untyped_page(request, campaign, "campaign/log", "Log", context, tab="Log")


@action("scavenging.copy_log")
def copy_log(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.copy(markdown.log(campaign.name, log.newest_first(request.records, campaign.id)))
