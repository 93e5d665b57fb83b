"""Selling and buying in one deal (S44)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pickings.errors import Invalid, Refused
from pickings.limits import within
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import JUNK
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.events import Dealt, count_of
from pickings.scavenging.goods.item import check_amount
from pickings.scavenging.goods.keeping import NewId, counts, some_of, take_in, take_out
from pickings.scavenging.goods.purses import check_can_pay, credited
from pickings.scavenging.goods.stash import COMMON, Line, Stash
from pickings.scavenging.goods.traders import Trader, Ware, after_deal


class Sale(NamedTuple):
    line: Line  # as much of it as is sold
    price: float


class Purchase(NamedTuple):
    ware: Ware
    card: Card  # as much of it as is bought
    price: float


@dataclass(frozen=True)
class Basket:
    sales: tuple[Sale, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    holder: str = COMMON  # whose purse settles the deal, and who takes what is bought

    @property
    def received(self) -> float:
        return round(sum(sale.price for sale in self.sales), 2)

    @property
    def paid(self) -> float:
        return round(sum(purchase.price for purchase in self.purchases), 2)

    @property
    def balance(self) -> float:
        """In the party's favour."""
        return round(self.received - self.paid, 2)

    @property
    def restriction(self) -> Restriction | None:
        if self.sales or self.purchases:
            return None
        return Restriction("Pick something to sell or buy.", "S44")


def offer_for(campaign: Campaign, line: Line) -> float:
    """What a trader gives for it."""
    return round(line.worth * campaign.house["trader-buys"] / 100, 2)


def price_of(campaign: Campaign, ware: Ware, quantity: int) -> float:
    """What the trader asks for so many."""
    if ware.price is not None:
        return round(ware.price * quantity, 2)
    return round((ware.card.item.value or 0) * quantity * campaign.house["trader-sells"] / 100, 2)


def sale_of(
    campaign: Campaign, line: Line, quantity: int | None = None, price: float | None = None
) -> Sale:
    """All of it by default. `price` is the GM's, for the lot."""
    check_amount("The price", price, "price")
    sold = some_of(line, quantity)
    return Sale(sold, offer_for(campaign, sold) if price is None else round(price, 2))


def purchase_of(
    campaign: Campaign, ware: Ware, quantity: int | None = None, price: float | None = None
) -> Purchase:
    """One by default, or all of a heap. `price` is the GM's, for the lot."""
    check_amount("The price", price, "price")
    stock = ware.card.quantity
    quantity = (stock if ware.card.item.heap else 1) if quantity is None else quantity
    if quantity > stock:
        raise Invalid(f"The trader has only {stock:,}.", "count")
    within("The quantity", quantity, 1, stock, "count")
    asked = price_of(campaign, ware, quantity) if price is None else round(price, 2)
    return Purchase(ware, ware.counting(quantity).card, asked)


def selling(campaign: Campaign, lines: Sequence[Line]) -> Basket:
    return Basket(tuple(sale_of(campaign, line) for line in lines))


def junk_among(lines: Sequence[Line]) -> list[Line]:
    """Scrap is no junk: it makes things. Nor is what the party has yet to identify."""
    return [
        line
        for line in lines
        if line.item.category == JUNK and not line.tool and not line.item.unidentified
    ]


def check_basket(stash: Stash, campaign: Campaign, basket: Basket) -> None:
    check_can_pay(stash, campaign, basket.holder, -basket.balance, "purse")


def deal(
    stash: Stash, campaign: Campaign, trader: Trader, basket: Basket, new_id: NewId
) -> tuple[Stash, Trader, Dealt]:
    enforce(basket.restriction)
    check_basket(stash, campaign, basket)
    sold = [sale.line for sale in basket.sales]
    wares = {purchase.ware.id: purchase.card.quantity for purchase in basket.purchases}
    if len({line.id for line in sold}) < len(sold) or len(wares) < len(basket.purchases):
        raise Refused("One thing is in the basket twice.")
    stash, bought = take_out(stash, sold), []
    for purchase in basket.purchases:
        stash, lot = take_in(stash, purchase.card, new_id, basket.holder)
        bought.append(count_of(lot.id, purchase.card))
    stash = credited(stash, campaign, {basket.holder: basket.balance})
    trader = after_deal(trader, wares, [line.card for line in sold])
    event = Dealt(counts(sold), tuple(bought), basket.received, basket.paid, trader.settlement)
    return stash, trader, event
