"""A stash as CSV."""

import csv
import io

from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.campaign.stash import Item, Stash, by_holder
from pickings.tables.cells import inert

HEADINGS = (
    "Item",
    "Quantity",
    "Credits each",
    "Pounds each",
    "Tech level",
    "Category",
    "Held by",
    "Notes",
)


def figure(number: float | None) -> str:
    """As it would be typed: no thousands marks, and nothing for a figure left out."""
    return "" if number is None else f"{number:.4f}".rstrip("0").rstrip(".")


def _row(item: Item, holder: str) -> list[str]:
    shares = (
        f"{tool_name(tool)}: {share} credits." for tool, share in item.shares.items() if share
    )
    words = category_name(item.category), holder, " ".join((item.notes, *shares)).strip()
    figures = item.quantity, item.value, item.weight, item.tech_level
    return [inert(item.name), *map(figure, figures), *map(inert, words)]


def stash_csv(stash: Stash, campaign: Campaign) -> str:
    names = {"": "Stash"} | {one.id: one.name for one in campaign.party}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADINGS)
    for holder, items in by_holder(stash, campaign).items():
        writer.writerows(_row(item, names[holder]) for item in items)
    if stash.credits:
        writer.writerow(_row(Item("credits", "Credits", value=stash.credits), names[""]))
    return text.getvalue()
