"""The party's purses: splitting credits, paying between them, and correcting them."""

from typing import NamedTuple

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.goods.fields import typed
from app.scavenging.goods.records import book, goods_of, save_stash
from app.scavenging.records import campaign_address
from app.ui.view import View
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods import purses as rules
from pickings.scavenging.goods.item import LARGEST_AMOUNT
from pickings.scavenging.goods.keeping import holder_name
from pickings.scavenging.goods.stash import Stash


class Purse(NamedTuple):
    holder: str
    name: str
    credits: str  # as it would be typed
    address: str  # of a character's own page


class PursesView(View, template="scavenging/goods/purses.html"):
    rows: list[Purse]
    total: float

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(row.holder, row.name) for row in self.rows]


def purses_view(stash: Stash, campaign: Campaign) -> PursesView:
    held = rules.purses(stash, campaign)
    rows = [
        Purse(
            holder,
            holder_name(campaign, holder) or "The party",
            typed(credits),
            holder and campaign_address(campaign.id, f"party/{holder}/goods"),
        )
        for holder, credits in held.items()
    ]
    return PursesView(rows, sum(held.values()))


@action("scavenging.show_purses")
def show_purses(request: ActionRequest) -> None:
    """On a phone they lie below a long list."""
    request.reveal("purses")


def _credits(request: ActionRequest) -> float | None:
    return request.form.optional_number("credits", "Credits", 0, LARGEST_AMOUNT)


@action("scavenging.credits", "Change the credits")
def set_credits(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    stash, event = rules.set_purse(
        stash, campaign, request.form.get("holder"), _credits(request) or 0
    )
    if event.now != event.was:
        save_stash(request, stash)
        request.log(campaign.id, [event])


@action("scavenging.split_credits", "Split the credits")
def split_credits(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    book(request, *rules.split_credits(stash, campaign, _credits(request)))


@action("scavenging.pay", "Move credits")
def pay(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    payer, payee = request.form.get("by"), request.form.get("to")
    book(request, *rules.pay(stash, campaign, payer, payee, _credits(request) or 0))
