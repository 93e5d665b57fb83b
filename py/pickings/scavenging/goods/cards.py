"""Some of an item as a card, and that card as the players know it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from pickings.limits import at_most, named, within
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.party import MOST_TOOLS
from pickings.scavenging.goods.item import LARGEST_AMOUNT, Item, check_amount
from pickings.scavenging.goods.stats import Stats, stats_of

Rarity = Literal["", "rare", "precious"]

RARE, PRECIOUS = 1_000, 5_000  # credits, each
MOST_CARDS = 5_000


@dataclass(frozen=True)
class Card:
    item: Item
    quantity: int = 1
    tools: dict[str, int] = field(default_factory=dict)  # scrap's credits, by tool

    def __post_init__(self) -> None:
        within("The quantity", self.quantity, 1, LARGEST_AMOUNT, "quantity")
        at_most("tools", self.tools, MOST_TOOLS)

    @property
    def worth(self) -> float:
        return round((self.item.value or 0) * self.quantity, 2)

    @property
    def load(self) -> float:
        return (self.item.weight or 0) * self.quantity

    @property
    def stats(self) -> Stats:
        return stats_of(self.item.text)

    @property
    def rarity(self) -> Rarity:
        value = self.item.value or 0
        return "precious" if value >= PRECIOUS else "rare" if value >= RARE else ""


def total_worth(cards: Iterable[Card]) -> float:
    return round(sum(card.worth for card in cards), 2)


def total_load(cards: Iterable[Card]) -> float:
    return sum(card.load for card in cards)


def as_known(card: Card, campaign: Campaign) -> Card:
    """What players may be shown or sent."""
    item = card.item
    if item.unidentified:
        unknown = Item(category=item.category, weight=item.weight, unidentified=True)
        return Card(unknown, 1 if item.heap else card.quantity)
    if not (item.worth_hidden or campaign.house["hide-worth"]):
        return card
    priceless = replace(item, value=None, worth_hidden=False)
    if item.heap:  # whose quantity is its worth
        return Card(priceless, 1, dict.fromkeys(card.tools, 0))
    return Card(priceless, card.quantity)


@dataclass(frozen=True)
class Pack:
    """What one character carries. A player's link holds this and nothing else."""

    name: str
    credits: float = 0
    cards: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        named("A character's name", self.name)
        check_amount("Credits", self.credits)
        at_most("cards", self.cards, MOST_CARDS)
