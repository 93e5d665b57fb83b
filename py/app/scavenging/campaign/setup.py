"""A campaign's setup: how hard and how rich it is, its name, and its settlements."""

from dataclasses import replace
from typing import NamedTuple

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.campaign.campaigns import ALL_CAMPAIGNS
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.scavenging.campaign.campaign import LARGEST_RENOWN, Campaign
from pickings.scavenging.campaign.figures import DEGREES, SEARCH_DCS, WEALTH_ROWS, Preset
from pickings.scavenging.campaign.renown import (
    KNOWN_RENOWN,
    add_settlement,
    remove_settlement,
    set_renown,
    standing,
)

WEALTH: dict[Preset, str] = {
    "generous": "Finds on the starter tables are worth about two thirds more.",
    "standard": "Mostly humble finds, and now and then a prize.",
    "lean": "Finds on the starter tables are worth a little over half as much.",
}


class Settlement(NamedTuple):
    name: str
    renown: int
    greeting: str


class SetupView(View, template="scavenging/campaign/setup.html"):
    campaign: Campaign
    home: str
    dcs: list[tuple[Preset, bool]]  # and whether it is the one in use
    wealth: list[tuple[Preset, bool]]
    search_dcs: str
    riches: str
    settlements: list[Settlement]
    known: int = KNOWN_RENOWN


@screen("/scavenging/campaign/{campaign}/setup")
def setup(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    house = campaign.house
    view = SetupView(
        campaign,
        campaign_address(campaign.id),
        [(preset, preset == house.dcs and not house.has_own_dcs) for preset in SEARCH_DCS],
        [(preset, preset == house.wealth) for preset in WEALTH_ROWS],
        ", ".join(f"{row.name.lower()} {house[f'dc-{one}']}" for one, row in DEGREES.items()),
        WEALTH[house.wealth],
        [Settlement(name, renown, standing(renown)) for name, renown in campaign.renown.items()],
    )
    return campaign_page(request, campaign, view, campaign.name, tab="Setup")


@action("scavenging.dcs", lambda preset: f"{preset.capitalize()} search DCs")
def choose_dcs(request: ActionRequest) -> None:
    campaign, preset = request.need(CAMPAIGN), request.form.choice("preset", SEARCH_DCS)
    request.records.put(CAMPAIGN, replace(campaign, house=campaign.house.with_dcs(preset)))
    request.name_step(preset)
    if campaign.house.has_own_dcs:
        request.say(f"The {preset.capitalize()} DCs replace those that you typed.")


@action("scavenging.wealth", lambda preset: f"{preset.capitalize()} wealth")
def choose_wealth(request: ActionRequest) -> None:
    campaign, preset = request.need(CAMPAIGN), request.form.choice("preset", WEALTH_ROWS)
    request.records.put(CAMPAIGN, replace(campaign, house=replace(campaign.house, wealth=preset)))
    request.name_step(preset)


@action("scavenging.rename_campaign", "Rename the campaign")
def rename(request: ActionRequest) -> None:
    request.records.put(CAMPAIGN, replace(request.need(CAMPAIGN), name=request.form.name()))


@action("scavenging.delete_campaign", "Delete {}")
def delete(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.records.delete(CAMPAIGN, campaign.id)
    request.name_step(campaign.name)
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


@action("scavenging.remove_settlement", "Remove {}")
def drop_settlement(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    settlement = request.form.choice("settlement", campaign.renown)
    request.records.put(CAMPAIGN, remove_settlement(campaign, settlement))
    request.name_step(settlement)
    request.say(f"Removed {settlement}.")
