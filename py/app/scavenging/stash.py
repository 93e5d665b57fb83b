"""The stash card: everything that the party owns, and who has it."""

from dataclasses import replace

from app.look import Look
from app.pages import Page
from app.paging import paged
from app.routing import action, screen
from app.scavenging.notes import particulars, stash_notes
from app.scavenging.records import CAMPAIGN, save_stash, stash_of
from app.scavenging.tabs import campaign_page
from app.tap import Tap
from pickings.scavenging.loot import counted
from pickings.scavenging.spreadsheet import figure, stash_csv
from pickings.scavenging.stash import LARGEST_AMOUNT, MOST_ITEMS, by_holder, totals

PAGE = 30


@screen("/scavenging/campaign/{campaign}/stash")
def stash_card(look: Look) -> Page:
    campaign = look.need(CAMPAIGN)
    stash, words = stash_of(look, campaign), look.form.get("q").casefold().split()
    held = by_holder(stash, campaign)
    names = {"": "In the stash"} | {one.id: f"Carried by {one.name}" for one in campaign.party}
    whose = look.form.choice("whose", held, "all") if "whose" in look.form else "all"
    rows = (
        (holder, item)
        for holder, items in held.items()
        if whose in ("all", holder)
        for item in reversed(items)
        if all(word in item.name.casefold() for word in words)
    )
    context = {
        "stash": stash,
        "rows": paged(look, rows, MOST_ITEMS if look.form.flag("whole") else PAGE),
        "whose": whose,
        "holders": [("all", "All"), ("", "Stash"), *((o.id, o.name) for o in campaign.party)],
        "names": names,
        "totals": totals(stash.items),
        "subtotals": {holder: totals(items) for holder, items in held.items()},
        "counted": counted,
        "figure": figure,
        "particulars": particulars,
    }
    return campaign_page(look, campaign, "stash", "Stash", context, tab="Stash")


@action("scavenging.credits", "Change the credits")
def set_credits(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    credits = tap.form.optional_number("credits", "Credits", 0, LARGEST_AMOUNT) or 0.0
    save_stash(tap, campaign, replace(stash_of(tap, campaign), credits=credits))


@action("scavenging.copy_stash")
def copy_stash(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    tap.copy(stash_notes(stash_of(tap, campaign), campaign))


@action("scavenging.stash_csv")
def export_csv(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    # The byte-order mark is what tells Excel that the file is UTF-8.
    text = "\ufeff" + stash_csv(stash_of(tap, campaign), campaign)
    tap.download(f"{campaign.name} stash.csv", text, "text/csv")
