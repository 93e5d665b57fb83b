"""The house rules: every figure that a campaign may change, with its origin and default."""

from dataclasses import replace

from app.look import Look
from app.pages import Page
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.tap import Tap
from pickings.scavenging.house import FIGURES, Figure, House


@screen("/scavenging/campaign/{campaign}/house")
def house_rules(look: Look) -> Page:
    campaign = look.need(CAMPAIGN)
    topics: dict[str, dict[str, Figure]] = {}
    for key, figure in FIGURES.items():
        topics.setdefault(figure.topic, {})[key] = figure
    up = campaign_address(campaign.id, "setup")
    context = {"topics": topics, "house": campaign.house}
    return campaign_page(look, campaign, "house", "House rules", context, tab="Setup", up=up)


def _save(tap: Tap, house: House) -> None:
    tap.records.put(CAMPAIGN, replace(tap.need(CAMPAIGN), house=house))


@action("scavenging.house_rule", "Change a house rule")
def change(tap: Tap) -> None:
    key = tap.form.choice("figure", FIGURES)
    figure = FIGURES[key]
    value = tap.form.whole("value", figure.label, figure.low, figure.high, figure.default)
    _save(tap, tap.need(CAMPAIGN).house.setting({key: value}))


@action("scavenging.reset_house", "Reset the house rules")
def reset(tap: Tap) -> None:
    _save(tap, House())
    tap.say("Every figure is back at its default.")
