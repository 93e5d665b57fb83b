"""The door, the list of campaigns, and a campaign's setup and log."""

from dataclasses import replace

from app import log, markdown
from app.look import Look
from app.pages import Page, Redirect
from app.paging import paged
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address, start_campaign
from app.scavenging.tabs import campaign_page
from app.tap import Tap
from pickings.scavenging.campaign import (
    LARGEST_RENOWN,
    add_settlement,
    remove_settlement,
    set_renown,
)
from pickings.scavenging.inhabitants import KNOWN_RENOWN, standing

ALL_CAMPAIGNS = "/scavenging/campaigns"


@screen("/scavenging")
def door(look: Look) -> Page:
    campaign = look.recent(CAMPAIGN)
    raise Redirect(campaign_address(campaign.id) if campaign else ALL_CAMPAIGNS)


@screen(ALL_CAMPAIGNS)
def campaigns(look: Look) -> Page:
    context = {"campaigns": paged(look, look.records.heads(CAMPAIGN))}
    return Page("scavenging/campaigns.html", "Campaigns", context, history="campaigns")


@action("scavenging.open_campaign")
def open_campaign(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    tap.remember(CAMPAIGN, campaign.id)
    tap.go(campaign_address(campaign.id))


@action("scavenging.new_campaign", "New campaign")
def new(tap: Tap) -> None:
    tap.go(campaign_address(start_campaign(tap, tap.form.name()).id, "party"))


@screen("/scavenging/campaign/{campaign}/setup")
def setup(look: Look) -> Page:
    campaign = look.need(CAMPAIGN)
    context = {"standing": standing, "known": KNOWN_RENOWN}
    return campaign_page(look, campaign, "setup", campaign.name, context, tab="Setup")


@action("scavenging.rename_campaign", "Rename the campaign")
def rename(tap: Tap) -> None:
    tap.records.put(CAMPAIGN, replace(tap.need(CAMPAIGN), name=tap.form.name()))


@action("scavenging.delete_campaign", "Delete the campaign")
def delete(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    tap.records.delete(CAMPAIGN, campaign.id)
    tap.say(f"Deleted {campaign.name}.")
    tap.go(ALL_CAMPAIGNS)


def _renown(tap: Tap) -> int:
    return tap.form.whole("renown", "Renown", -LARGEST_RENOWN, LARGEST_RENOWN, default=0)


@action("scavenging.add_settlement", "Add a settlement")
def new_settlement(tap: Tap) -> None:
    tap.records.put(CAMPAIGN, add_settlement(tap.need(CAMPAIGN), tap.form.name(), _renown(tap)))


@action("scavenging.renown", "Change renown")
def renown(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    settlement = tap.form.choice("settlement", campaign.renown)
    tap.records.put(CAMPAIGN, set_renown(campaign, settlement, _renown(tap)))


@action("scavenging.remove_settlement", "Remove a settlement")
def drop_settlement(tap: Tap) -> None:
    settlement = tap.form.raw("settlement")
    tap.records.put(CAMPAIGN, remove_settlement(tap.need(CAMPAIGN), settlement))
    tap.say(f"Removed {tap.form.get('settlement')}.")


@screen("/scavenging/campaign/{campaign}/log")
def journal(look: Look) -> Page:
    campaign = look.need(CAMPAIGN)
    context = {"lines": paged(look, log.newest_first(look.records, campaign.id), 30)}
    return campaign_page(look, campaign, "log", "Log", context, tab="Log")


@action("scavenging.copy_log")
def copy_log(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    tap.copy(markdown.log(campaign.name, log.newest_first(tap.records, campaign.id)))
