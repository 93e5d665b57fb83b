"""A find as a card."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from app.scavenging.goods.wording import credits_of, measures, shares, title
from app.ui.view import View
from app.ui.widgets import icon
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.goods.cards import Card, Rarity
from pickings.scavenging.goods.item import Item

GLYPHS = {
    "one-handed-small-arms": "crosshair",
    "two-handed-small-arms": "bow-arrow",
    "heavy-weapons": "flame",
    "super-heavy-weapons": "rocket",
    "ammunition": "tally-5",
    "melee-weapons": "axe",
    "demolitions": "bomb",
    "armor": "hard-hat",
    "shields": "shield",
    "self-shields": "orbit",
    "combat-accessories": "binoculars",
    "tools-and-kits": "wrench",
    "utilities": "boxes",
    "clothing": "shirt",
    "cybernetics": "cpu",
    "dark-gear": "moon-star",
    "junk": "recycle",
}
RIBBONS: dict[Rarity, str] = {"": "", "rare": "Rare find", "precious": "Jackpot"}
HEAPS = {
    "scrap": "Parts and offcuts, good for making things.",
    "junk": "Odds and ends. A trader will take them.",
}
UNKNOWN = "Nobody knows yet what this is."


def glyph_of(item: Item) -> Markup:
    return icon("cog" if item.heap == "scrap" else GLYPHS.get(item.category, "package"))


class Face(NamedTuple):
    """What is printed on a card. `link` is where tapping it leads."""

    card: Card
    link: str = ""

    @property
    def title(self) -> str:
        return title(self.card)

    @property
    def glyph(self) -> Markup:
        return glyph_of(self.card.item)

    @property
    def category(self) -> str:
        return category_name(self.card.item.category) or "Goods"

    @property
    def ribbon(self) -> str:
        return RIBBONS[self.card.rarity]

    @property
    def times(self) -> str:
        several = self.card.quantity > 1 and not self.card.item.heap
        return f"×{self.card.quantity:,}" if several else ""

    @property
    def worth(self) -> str:
        return "" if self.card.item.value is None else credits_of(self.card.worth)

    @property
    def measures(self) -> str:
        return measures(self.card).replace(" ", "\xa0")

    @property
    def colour(self) -> str:
        card, item = self.card, self.card.item
        if item.text or item.heap:
            return " ".join((shares(card), card.stats.colour)).strip() or HEAPS.get(item.heap, "")
        return UNKNOWN if item.unidentified and not item.name else ""

    @property
    def mark(self) -> str:
        """What the GM is keeping from the players."""
        item = self.card.item
        if item.unidentified and (item.name or item.heap):
            return "Unidentified"
        return "Worth hidden" if item.worth_hidden else ""


class DeckView(View, template="scavenging/goods/deck.html"):
    """Cards to read, with nothing to tap."""

    cards: Sequence[Card]

    @property
    def faces(self) -> list[Face]:
        return [Face(card) for card in self.cards]
