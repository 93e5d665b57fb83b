"""Credits: the party's common purse, and each character's own."""

from collections.abc import Mapping
from dataclasses import replace

from pickings.errors import Invalid
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.events import Paid, PurseSet, Split
from pickings.scavenging.goods.item import check_amount
from pickings.scavenging.goods.keeping import Booked, holder_name
from pickings.scavenging.goods.stash import COMMON, Stash


def purses(stash: Stash, campaign: Campaign) -> dict[str, float]:
    """The common one first, which takes in the purse of anyone who has left."""
    held = dict.fromkeys((COMMON, *(one.id for one in campaign.party)), 0.0)
    for holder, credits in stash.page(0).purses.items():
        held[holder if holder in held else COMMON] += credits
    return held


def credited(stash: Stash, campaign: Campaign, changes: Mapping[str, float]) -> Stash:
    held = purses(stash, campaign)
    now = {holder: round(credits + changes.get(holder, 0), 2) for holder, credits in held.items()}
    kept = {holder: credits for holder, credits in now.items() if credits}
    return stash.with_pages({0: replace(stash.page(0), purses=kept)})


def check_can_pay(stash: Stash, campaign: Campaign, holder: str, cost: float, field: str) -> None:
    name, held = holder_name(campaign, holder) or "The party", purses(stash, campaign)[holder]
    if (short := round(cost - held, 2)) > 0:
        credits = f"{short:,.2f}".removesuffix(".00")
        raise Invalid(f"{name}’s purse is {credits} credits short.", field)


def set_purse(
    stash: Stash, campaign: Campaign, holder: str, credits: float
) -> tuple[Stash, PurseSet]:
    check_amount("Credits", credits, "credits")
    name, was = holder_name(campaign, holder), purses(stash, campaign)[holder]
    return credited(stash, campaign, {holder: credits - was}), PurseSet(
        was, round(credits, 2), name
    )


def pay(stash: Stash, campaign: Campaign, payer: str, payee: str, credits: float) -> Booked:
    """From one of the party's purses to another."""
    credits = round(credits, 2)
    if not credits > 0:
        raise Invalid("Say how many credits.", "credits")
    if payer == payee:
        raise Invalid("Choose two different purses.", "to")
    check_can_pay(stash, campaign, payer, credits, "credits")
    paid = Paid(credits, holder_name(campaign, payer), holder_name(campaign, payee))
    return credited(stash, campaign, {payer: -credits, payee: credits}), paid


def split_restriction(campaign: Campaign, credits: float) -> Restriction | None:
    if credits < len(campaign.party):
        return Restriction("That would not come to one credit each.")
    return None


def split_credits(stash: Stash, campaign: Campaign, credits: float | None = None) -> Booked:
    """Equal shares in whole credits, by default of all the common purse. The odd ones stay."""
    check_amount("Credits", credits, "credits")
    credits = purses(stash, campaign)[COMMON] if credits is None else credits
    check_can_pay(stash, campaign, COMMON, credits, "credits")
    enforce(split_restriction(campaign, credits))
    among = len(campaign.party)
    each = int(credits // among)
    changes = {COMMON: -each * among} | {one.id: each for one in campaign.party}
    return credited(stash, campaign, changes), Split(each, among)
