"""Settlements, and what their people take the party for (S21)."""

from dataclasses import replace
from typing import Literal

from pickings.scavenging.campaign.campaign import Campaign, check_new_name

Greeting = Literal["friends", "enemies", "strangers"]

KNOWN_RENOWN = 10


def standing(renown: int) -> Greeting:
    if abs(renown) < KNOWN_RENOWN:
        return "strangers"
    return "friends" if renown > 0 else "enemies"


def add_settlement(campaign: Campaign, name: str, renown: int) -> Campaign:
    check_new_name("settlement", name, campaign.renown)
    return set_renown(campaign, name, renown)


def set_renown(campaign: Campaign, settlement: str, renown: int) -> Campaign:
    return replace(campaign, renown=campaign.renown | {settlement: renown})


def remove_settlement(campaign: Campaign, settlement: str) -> Campaign:
    renown = {name: n for name, n in campaign.renown.items() if name != settlement}
    return replace(campaign, renown=renown)
