"""The basket that an address or a form holds: what is ticked, with any quantities and prices."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from app.forms import Form
from app.scavenging.goods.browsing import picked
from pickings.errors import Invalid
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.item import LARGEST_AMOUNT
from pickings.scavenging.goods.stash import COMMON, Line
from pickings.scavenging.goods.trade import Basket, purchase_of, sale_of
from pickings.scavenging.goods.traders import Trader

Thing = TypeVar("Thing")
Entry = TypeVar("Entry")


class Filled(NamedTuple):
    basket: Basket  # without what has a fault
    faults: dict[str, Invalid]  # by the id of a line or ware


def basket_in(form: Form, campaign: Campaign, lines: Sequence[Line], trader: Trader) -> Filled:
    faults: dict[str, Invalid] = {}

    def priced(
        things: dict[str, Thing], rule: Callable[[Campaign, Thing, int | None, float | None], Entry]
    ) -> tuple[Entry, ...]:
        entries = []
        for key, thing in things.items():
            own = Form({name: form.all(f"{name}-{key}") for name in ("count", "price")})
            try:
                count = own.optional_integer("count", "The quantity", 1, LARGEST_AMOUNT)
                entries.append(rule(campaign, thing, count, price_in(own)))
            except Invalid as fault:
                faults[key] = Invalid(str(fault), f"{fault.field}-{key}")
        return tuple(entries)

    ticked = set(form.all("buy"))
    sales = priced({line.id: line for line in picked(form, lines, "sell")}, sale_of)
    wares = {str(ware.id): ware for ware in trader.wares if str(ware.id) in ticked}
    holder = form.choice("purse", [one.id for one in campaign.party], COMMON)
    return Filled(Basket(sales, priced(wares, purchase_of), holder), faults)


def price_in(form: Form) -> float | None:
    if form.get("price").startswith(("-", "−")):
        raise Invalid("A price cannot be negative.", "price")
    return form.optional_number("price", "The price", 0, LARGEST_AMOUNT)
