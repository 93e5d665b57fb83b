"""The house rules: every figure that a campaign may change, with its origin and default."""

from dataclasses import replace
from typing import NamedTuple

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.scavenging.campaign.house_rules import FIGURES, Figure, HouseRules


class Topic(NamedTuple):
    name: str
    figures: dict[str, Figure]
    changed: int


class HouseRulesView(View, template="scavenging/campaign/house_rules.html"):
    home: str
    house: HouseRules
    topics: list[Topic]


@screen("/scavenging/campaign/{campaign}/house")
def house_rules(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    house, home = campaign.house, campaign_address(campaign.id)
    grouped: dict[str, dict[str, Figure]] = {}
    for key, figure in FIGURES.items():
        grouped.setdefault(figure.topic, {})[key] = figure
    topics = [Topic(name, some, len(some.keys() & house.changed)) for name, some in grouped.items()]
    view = HouseRulesView(home, house, topics)
    return campaign_page(request, campaign, view, "House rules", tab="Setup", up=f"{home}/setup")


def _save(request: ActionRequest, house: HouseRules) -> None:
    request.records.put(CAMPAIGN, replace(request.need(CAMPAIGN), house=house))


@action("scavenging.house_rule", "Change a house rule")
def change(request: ActionRequest) -> None:
    key = request.form.choice("figure", FIGURES)
    figure, house = FIGURES[key], request.need(CAMPAIGN).house
    value = request.form.integer("value", figure.label, figure.low, figure.high, house.default(key))
    _save(request, house.setting({key: value}))


@action("scavenging.reset_house", "Reset the house rules")
def reset(request: ActionRequest) -> None:
    _save(request, replace(request.need(CAMPAIGN).house, changed={}))
    request.say("Every figure is back at its default.")
