"""The house rules: every figure that a campaign may change, with its origin and default."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import untyped_page
from pickings.scavenging.campaign.house_rules import FIGURES, Figure, HouseRules


@screen("/scavenging/campaign/{campaign}/house")
def house_rules(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    topics: dict[str, dict[str, Figure]] = {}
    for key, figure in FIGURES.items():
        topics.setdefault(figure.topic, {})[key] = figure
    up = campaign_address(campaign.id, "setup")
    context = {"topics": topics, "house": campaign.house}
    return untyped_page(
        request, campaign, "campaign/house_rules", "House rules", context, tab="Setup", up=up
    )


def _save(request: ActionRequest, house: HouseRules) -> None:
    request.records.put(CAMPAIGN, replace(request.need(CAMPAIGN), house=house))


@action("scavenging.house_rule", "Change a house rule")
def change(request: ActionRequest) -> None:
    key = request.form.choice("figure", FIGURES)
    figure = FIGURES[key]
    value = request.form.integer("value", figure.label, figure.low, figure.high, figure.default)
    _save(request, request.need(CAMPAIGN).house.setting({key: value}))


@action("scavenging.reset_house", "Reset the house rules")
def reset(request: ActionRequest) -> None:
    _save(request, HouseRules())
    request.say("Every figure is back at its default.")
