"""Trading: one basket for selling and buying, and the quick sales from the stash."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from app.action_request import ActionRequest
from app.forms import Form
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.basket import Filled, basket_in, price_in
from app.scavenging.goods.browsing import fits, picked, picked_lots
from app.scavenging.goods.cards import glyph_of
from app.scavenging.goods.items import chosen_part
from app.scavenging.goods.records import book, goods_of
from app.scavenging.goods.stash import take_picks
from app.scavenging.goods.traders import (
    met_trader,
    save_trader,
    settlements,
    trade_address,
    trader_of,
)
from app.scavenging.goods.wording import counted, spelt_out
from app.scavenging.records import campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from app.ui.widgets import amount
from pickings.errors import Invalid, Refused
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods import trade as rules
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.keeping import holder_name
from pickings.scavenging.goods.purses import purses
from pickings.scavenging.goods.stash import Line, Stash
from pickings.scavenging.goods.trade import Basket
from pickings.scavenging.goods.traders import ROAD, Trader

SHOWN = 20  # of each side, and how many more each tap shows


class Row(NamedTuple):
    id: str
    glyph: Markup
    name: str
    text: str
    price: float  # of what is in the basket, or of what a tick would put there
    several: bool
    usual_count: int
    picked: bool
    count_typed: str
    price_typed: str
    fault: str


class Side(NamedTuple):
    field: str
    heading: str
    rows: list[Row]
    more: bool
    nothing: str


class TradeView(View, template="scavenging/goods/trade.html"):
    campaign: Campaign
    trader: Trader
    places: list[tuple[str, str]]
    stock_address: str
    more_address: str
    words: str
    side: str
    sides: tuple[Side, Side]
    junk: float | None
    purses: list[tuple[str, str]]
    basket: Basket
    left: float  # in the purse, after the deal
    fault: str

    @property
    def terms(self) -> str:
        basket = self.basket
        sides = (
            ("selling", basket.sales, basket.received),
            ("buying", basket.purchases, basket.paid),
        )
        told = (f"{verb} {len(lines)} for {amount(price)}" for verb, lines, price in sides if lines)
        return ", ".join(told).capitalize()


def _row(
    form: Form, filled: Filled, field: str, key: str, card: Card, usual: tuple[int, float]
) -> Row:
    count, price = usual
    fault = str(filled.faults.get(key, ""))
    typed = form.get(f"count-{key}"), form.get(f"price-{key}")
    about = key, glyph_of(card.item), counted(card), spelt_out(card.item.text)
    return Row(*about, price, card.quantity > 1, count, key in form.all(field), *typed, fault)


def _selling(form: Form, campaign: Campaign, lines: list[Line], filled: Filled, most: int) -> Side:
    words = form.get("q")
    chosen = {id(line) for line in picked(form, lines, "sell")}
    wanted = (id(line) for line in lines if not words or fits(words, line.card))
    shown, more = _first(most, wanted)
    prices = {sale.line.id: sale.price for sale in filled.basket.sales}
    rows = []
    for line in lines:
        if id(line) in chosen or id(line) in shown:
            usual = line.quantity, prices.get(line.id, rules.offer_for(campaign, line))
            row, name = (
                _row(form, filled, "sell", line.id, line.card, usual),
                holder_name(campaign, line.holder),
            )
            rows.append(row._replace(name=f"{row.name} ({name}’s)") if name else row)
    nothing = "Nothing matches." if lines else "The party has nothing to sell."
    return Side("sell", "Sell", rows, more, nothing)


def _buying(form: Form, campaign: Campaign, trader: Trader, filled: Filled, most: int) -> Side:
    words = form.get("q")
    wares = sorted(trader.wares, key=lambda ware: (not ware.rolled, -ware.id))
    shown, more = _first(most, (ware.id for ware in wares if not words or fits(words, ware.card)))
    prices = {purchase.ware.id: purchase.price for purchase in filled.basket.purchases}
    rows, ticked = [], set(form.all("buy"))
    for ware in wares:
        if ware.id in shown or str(ware.id) in ticked:
            one = rules.purchase_of(campaign, ware)
            usual = one.card.quantity, prices.get(ware.id, one.price)
            rows.append(_row(form, filled, "buy", str(ware.id), ware.card, usual))
    return Side("buy", "Buy", rows, more, "Nothing matches." if wares else "The shelves are bare.")


def _most_shown(form: Form) -> int:
    text = form.get("shown")
    return int(text) if text.isdecimal() and len(text) < 5 else SHOWN


def _first(most: int, keys: Iterable[int]) -> tuple[set[int], bool]:
    """Those to show, and whether there are more."""
    first = list(islice(keys, most + 1))
    return set(first[:most]), len(first) > most


def _lines_at_hand(form: Form, campaign: Campaign, stash: Stash) -> list[Line]:
    """Those shown, ticked or junk, since making every line of a large stash is slow."""
    if form.get("q"):
        return stash.lines(campaign)
    wanted = stash.at_hand(_most_shown(form) + 1)
    wanted |= {lot.item.identity for lot in map(stash.find, picked_lots(form, "sell")) if lot}
    return stash.lines(campaign, wanted)


@screen("/scavenging/campaign/{campaign}/trade")
def trading(request: Request) -> Page:
    campaign, stash = goods_of(request)
    form = request.form
    trader, lines = trader_of(request, campaign), _lines_at_hand(form, campaign, stash)
    filled, held = basket_in(form, campaign, lines, trader), purses(stash, campaign)
    basket, junk = filled.basket, rules.junk_among(lines)
    try:
        _check(stash, campaign, filled)
        fault = ""
    except Invalid as error:
        fault = str(error)
    side = form.choice("side", ("sell", "buy"), "sell" if lines else "buy")
    # Of the side that a phone hides, only what is ticked is drawn.
    sell, buy = (_most_shown(form) * (one == side or not request.narrow) for one in ("sell", "buy"))
    view = TradeView(
        campaign,
        trader,
        [(at, f"At {at}" if at else ROAD) for at in settlements(request, campaign)],
        trade_address(trader, "trade/stock"),
        request.link(shown=_most_shown(form) + 2 * SHOWN),
        form.get("q"),
        side,
        (
            _selling(form, campaign, lines, filled, sell),
            _buying(form, campaign, trader, filled, buy),
        ),
        rules.selling(campaign, junk).received if junk else None,
        [(one, f"{holder_name(campaign, one) or 'Party'}: {amount(n)}") for one, n in held.items()],
        basket,
        held[basket.holder] + basket.balance,
        fault,
    )
    up = campaign_address(campaign.id, "stash")
    return campaign_page(request, campaign, view, "Trade", tab="Stash", up=up)


def _check(stash: Stash, campaign: Campaign, filled: Filled) -> None:
    for fault in filled.faults.values():
        raise fault
    rules.check_basket(stash, campaign, filled.basket)


def _strike(request: ActionRequest, campaign: Campaign, stash: Stash, basket: Basket) -> Trader:
    trader = met_trader(request, campaign)
    stash, trader, dealt = rules.deal(stash, campaign, trader, basket, request.new_id)
    save_trader(request, trader)
    book(request, stash, dealt)
    return trader


@action("scavenging.deal", "The deal")
def deal(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    lines = _lines_at_hand(request.form, campaign, stash)
    filled = basket_in(request.form, campaign, lines, trader_of(request, campaign))
    _check(stash, campaign, filled)
    request.go(trade_address(_strike(request, campaign, stash, filled.basket)))


@action("scavenging.sell_junk", "Sell all junk")
def sell_junk(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    junk = rules.junk_among(stash.lines(campaign))
    if not junk:
        raise Refused("The party has no junk.")
    _strike(request, campaign, stash, rules.selling(campaign, junk))


@action("scavenging.sell_picked", "Sell items")
def sell_picked(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    _strike(request, campaign, stash, rules.selling(campaign, take_picks(request, campaign, stash)))


@action("scavenging.sell_item", "Sell an item")
def sell_item(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    part = chosen_part(request, campaign, stash)
    sale = rules.sale_of(campaign, part, price=price_in(request.form))
    _strike(request, campaign, stash, Basket((sale,)))
