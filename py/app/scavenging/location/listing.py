"""The list of a campaign's locations."""

from app.pages import Page
from app.paging import paged
from app.request import Request
from app.routing import screen
from app.scavenging.records import CAMPAIGN, LOCATION
from app.scavenging.tabs import untyped_page
from app.store.kinds import Head
from pickings.scavenging.campaign.campaign import Campaign


def matching(request: Request, campaign: Campaign) -> list[Head]:
    """By the address's `q`, which also looks in the archive and at inner locations' names."""
    heads = request.records.heads(LOCATION, campaign.id)
    if words := request.form.get("q").casefold().split():
        texts = ((head, f"{head.name} {head.about.get('holds', '')}".casefold()) for head in heads)
        return [head for head, text in texts if all(word in text for word in words)]
    archive = request.form.flag("archived")
    return [head for head in heads if bool(head.about.get("archived")) == archive]


@screen("/scavenging/campaign/{campaign}")
def locations(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    heads = sorted(
        matching(request, campaign), key=lambda one: one.about.get("state") != "Under way"
    )
    context = {"locations": paged(request, heads), "found": len(heads)}
    return untyped_page(
        request, campaign, "location/listing", campaign.name, context, tab="Locations"
    )
