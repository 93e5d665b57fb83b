"""The stash card: everything that the party owns, and who has it."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page
from app.paging import paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.campaign.notes import particulars, stash_notes
from app.scavenging.records import CAMPAIGN, save_stash, stash_of
from app.scavenging.tabs import untyped_page
from pickings.scavenging.campaign.spreadsheet import figure, stash_csv
from pickings.scavenging.campaign.stash import (
    LARGEST_AMOUNT,
    MOST_ITEMS,
    by_holder,
    counted,
    totals,
)

PAGE = 30


@screen("/scavenging/campaign/{campaign}/stash")
def stash_card(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    stash, words = stash_of(request, campaign), request.form.get("q").casefold().split()
    held = by_holder(stash, campaign)
    names = {"": "In the stash"} | {one.id: f"Carried by {one.name}" for one in campaign.party}
    whose = request.form.choice("whose", held, "all") if "whose" in request.form else "all"
    rows = (
        (holder, item)
        for holder, items in held.items()
        if whose in ("all", holder)
        for item in reversed(items)
        if all(word in item.name.casefold() for word in words)
    )
    context = {
        "stash": stash,
        "rows": paged(request, rows, MOST_ITEMS if request.form.flag("whole") else PAGE),
        "whose": whose,
        "holders": [("all", "All"), ("", "Stash"), *((o.id, o.name) for o in campaign.party)],
        "names": names,
        "totals": totals(stash.items),
        "subtotals": {holder: totals(items) for holder, items in held.items()},
        "counted": counted,
        "figure": figure,
        "particulars": particulars,
    }
    return untyped_page(request, campaign, "campaign/stash", "Stash", context, tab="Stash")


@action("scavenging.credits", "Change the credits")
def set_credits(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    credits = request.form.optional_number("credits", "Credits", 0, LARGEST_AMOUNT) or 0.0
    save_stash(request, campaign, replace(stash_of(request, campaign), credits=credits))


@action("scavenging.copy_stash")
def copy_stash(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.copy(stash_notes(stash_of(request, campaign), campaign))


@action("scavenging.stash_csv")
def export_csv(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    # The byte-order mark is what tells Excel that the file is UTF-8.
    text = "\ufeff" + stash_csv(stash_of(request, campaign), campaign)
    request.download(f"{campaign.name} stash.csv", text, "text/csv")
