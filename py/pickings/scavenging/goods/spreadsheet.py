"""A stash as CSV."""

import csv
import io

from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import Item
from pickings.scavenging.goods.purses import purses
from pickings.scavenging.goods.stash import COMMON, Stash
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


def _row(card: Card, holder: str) -> list[str | float | None]:
    item = card.item
    name = " for ".join((item.title, *map(tool_name, card.tools)))
    words = category_name(item.category), holder, item.text
    return [
        inert(name),
        card.quantity,
        item.value,
        item.weight,
        item.tech_level,
        *map(inert, words),
    ]


def stash_csv(stash: Stash, campaign: Campaign) -> str:
    names = {COMMON: "Stash"} | {one.id: one.name for one in campaign.party}
    lines, text = stash.lines(campaign), io.StringIO()
    # Text is quoted throughout, or a spreadsheet that splits at semicolons could find a formula.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(HEADINGS)
    for holder, credits in purses(stash, campaign).items():
        cards = [line.card for line in reversed(lines) if line.holder == holder]
        cards += [Card(Item("Credits", value=credits))] if credits else []
        writer.writerows(_row(card, names[holder]) for card in cards)
    return text.getvalue()
