"""A settlement's trader and the stock, which is rolled from the campaign's tables."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from pickings.dice import Rolled
from pickings.errors import Refused
from pickings.limits import LONGEST_NAME, at_most, check_length, distinct, within
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import JUNK
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.catalogue import draw_cards, tables_for
from pickings.scavenging.goods.item import LARGEST_AMOUNT, check_amount
from pickings.tables.rolling import Find
from pickings.tables.starter import fitted

ROAD = "On the road"
MOST_WARES = 3_000
MOST_ROLLED = 40  # categories that one restock rolls on


@dataclass(frozen=True)
class Ware:
    id: int
    card: Card
    price: float | None = None  # the GM's, for each
    rolled: bool = False  # and so replaced by a restock

    def __post_init__(self) -> None:
        within("An id", self.id, 1, LARGEST_AMOUNT)
        check_amount("The price", self.price, "price")

    def counting(self, quantity: int) -> "Ware":
        tools = dict.fromkeys(list(self.card.tools)[:1], quantity)
        return replace(self, card=Card(self.card.item, quantity, tools))


@dataclass(frozen=True)
class Trader:
    id: str
    campaign: str
    settlement: str = ""  # one with none is met on the road
    wares: tuple[Ware, ...] = ()
    last_id: int = 0  # no id is used twice, so a basket never holds what was not picked

    def __post_init__(self) -> None:
        check_length("A settlement's name", self.settlement, LONGEST_NAME)
        at_most("lines in a trader's stock", self.wares, MOST_WARES)
        distinct("wares", (str(ware.id) for ware in self.wares))

    @property
    def name(self) -> str:
        return self.settlement or ROAD

    def find(self, ware_id: str) -> Ware | None:
        return next((ware for ware in self.wares if str(ware.id) == ware_id), None)

    def ware(self, ware_id: str) -> Ware:
        found = self.find(ware_id)
        if found is None:
            raise Refused("The trader no longer has that.")
        return found

    def with_ware(self, changed: Ware) -> "Trader":
        return replace(self, wares=tuple(changed if w.id == changed.id else w for w in self.wares))

    def without(self, ware: Ware) -> "Trader":
        return replace(self, wares=tuple(one for one in self.wares if one.id != ware.id))


def stocked(trader: Trader, cards: Iterable[Card], rolled: bool = False) -> Trader:
    """Identical wares stack. One that holds anything not rolled outlasts a restock."""
    wares = {ware.id: ware for ware in trader.wares}
    stacks = {(ware.card.item.identity, *ware.card.tools): ware.id for ware in trader.wares}
    last_id = max([trader.last_id, *wares])
    for card in cards:
        key = card.item.identity, *card.tools
        if old := wares.get(stacks.get(key, 0)):
            more = old.counting(old.card.quantity + card.quantity)
            wares[old.id] = replace(more, rolled=old.rolled and rolled)
        else:
            stacks[key] = last_id = last_id + 1
            wares[last_id] = Ware(last_id, card, rolled=rolled)
    return replace(trader, wares=tuple(wares.values()), last_id=last_id)


def after_deal(trader: Trader, bought: Mapping[int, int], sold: Iterable[Card]) -> Trader:
    """`bought` is how many of each ware the party takes. What it has `sold` stays here."""
    left = ((ware, ware.card.quantity - bought.get(ware.id, 0)) for ware in trader.wares)
    wares = tuple(ware.counting(n) if ware.id in bought else ware for ware, n in left if n)
    return stocked(replace(trader, wares=wares), sold)


def restock(trader: Trader, campaign: Campaign, find_table: Find, random: Random) -> Trader:
    """One roll on each category at the party's level, in place of what was rolled last time."""
    level = sum(one.level for one in campaign.party) // len(campaign.party)
    categories = [category for category in campaign.item_categories if category != JUNK]
    cards: list[Card] = []
    for category in random.sample(categories, min(len(categories), MOST_ROLLED)):
        with suppress(Refused):  # a broken table leaves a gap on the shelf
            tables = tables_for(campaign, category, find_table)
            tables = [fitted(one, (), "", campaign.house.wealth_rows, random) for one in tables]
            cards += draw_cards([(category, tables)], level, Rolled(random), find_table)[0].cards
    kept = replace(trader, wares=tuple(ware for ware in trader.wares if not ware.rolled))
    return stocked(kept, cards, rolled=True)


def clear_out(trader: Trader) -> Trader:
    """The trader has sold on all but the rolled stock."""
    return replace(trader, wares=tuple(ware for ware in trader.wares if ware.rolled))
