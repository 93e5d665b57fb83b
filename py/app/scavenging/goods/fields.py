"""The fields in which a GM describes an item: in the stash, for a trader, or to be made."""

from dataclasses import replace

from app.forms import Form
from app.ui.view import View
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import LARGEST_AMOUNT, LONGEST_ITEM_NAME, Item
from pickings.tables.table import HIGHEST_TECH_LEVEL

BLANK = Item("?", notes="")


def typed(number: float | None) -> str:
    """As it would be typed: no thousands marks, and nothing for a figure left out."""
    return "" if number is None else f"{number:.6f}".rstrip("0").rstrip(".")


class ItemFields(View, template="scavenging/goods/fields.html"):
    campaign: Campaign
    card: Card | None = None  # None for a new one

    @property
    def item(self) -> Item:
        return self.card.item if self.card else BLANK

    @property
    def figures(self) -> tuple[str, str]:
        return typed(self.item.value), typed(self.item.weight)

    @property
    def categories(self) -> list[tuple[str, str]]:
        ids = dict.fromkeys(("", *self.campaign.item_categories, self.item.category))
        return [(one, category_name(one) or "None") for one in ids]


def item_in(form: Form, item: Item = BLANK) -> Item:
    name = " ".join(form.text("name", "The name", LONGEST_ITEM_NAME).split())
    if item.heap:
        return replace(item, name=name).with_text(form.text("notes"))
    return replace(
        item,
        name=name,
        category=form.get("category"),
        value=form.optional_number("value", "The value", 0, LARGEST_AMOUNT),
        weight=form.optional_number("weight", "The weight", 0, LARGEST_AMOUNT),
        tech_level=form.optional_integer("tech_level", "The tech level", 0, HIGHEST_TECH_LEVEL),
    ).with_text(form.text("notes"))


def quantity_in(form: Form, was: int = 1) -> int:
    """A blank leaves it as it was."""
    return form.integer("quantity", "The quantity", 1, LARGEST_AMOUNT, default=was)


def card_in(form: Form) -> Card:
    return Card(item_in(form), quantity_in(form))
