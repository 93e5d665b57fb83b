"""The stash's pages as records."""

from functools import partial

from app.action_request import ActionRequest
from app.log import worded
from app.request import Request
from app.scavenging.records import CAMPAIGN, campaign_address
from app.store.kinds import Kind
from pickings.events import Event
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.stash import Page, Stash, joined

STASH = Kind(
    "stash",
    Page,
    owner="campaign",
    join=joined,
    address=lambda page: campaign_address(page.campaign, "stash"),
)


def stash_of(request: Request, campaign: Campaign) -> Stash:
    """This reads no page yet."""
    prefix = f"{campaign.id}."
    endings = (one[len(prefix) :] for one in request.records.ids(STASH, prefix))
    numbers = frozenset({0, *(int(ending) for ending in endings if ending.isdecimal())})
    return Stash(campaign.id, numbers, partial(request.records.get, STASH))


def goods_of(request: Request) -> tuple[Campaign, Stash]:
    campaign = request.need(CAMPAIGN)
    return campaign, stash_of(request, campaign)


def save_stash(request: ActionRequest, stash: Stash) -> None:
    for page in stash.changed.values():
        request.records.put(STASH, page)


def book(request: ActionRequest, stash: Stash, event: Event) -> None:
    """Save a change to the stash, log it and say it."""
    save_stash(request, stash)
    request.log(stash.campaign, [event])
    request.say(worded(event))
