"""Each settlement's trader as a record, and the screen on which the GM edits the stock."""

import zlib
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

from app.action_request import ActionRequest
from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.fields import ItemFields, card_in, item_in, quantity_in, typed
from app.scavenging.goods.wording import counted
from app.scavenging.records import CAMPAIGN, TOWN, campaign_address
from app.scavenging.tabs import campaign_page
from app.store.kinds import Kind
from app.tables.records import find_table
from app.ui.view import View
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods import traders
from pickings.scavenging.goods.item import LARGEST_AMOUNT
from pickings.scavenging.goods.trade import price_of
from pickings.scavenging.goods.traders import Trader, Ware


def trade_address(trader: Trader, part: str = "trade") -> str:
    return f"{campaign_address(trader.campaign, part)}?{urlencode({'at': trader.settlement})}"


TRADER = Kind(
    "trader",
    Trader,
    owner="campaign",
    about=lambda trader: {"at": trader.settlement},
    address=trade_address,
)


def settlements(request: Request, campaign: Campaign) -> list[str]:
    """Where there is a trader. Removing a settlement leaves its trader, with all that was sold."""
    met = (str(head.about.get("at", "")) for head in request.records.heads(TRADER, campaign.id))
    towns = (head.name for head in request.records.heads(TOWN, campaign.id))
    return list(dict.fromkeys((*campaign.renown, *towns, *filter(None, met), "")))


def trader_of(request: Request, campaign: Campaign) -> Trader:
    """The one that the form names, or else the one last dealt with."""
    known = settlements(request, campaign)
    last = request.records.get(TRADER, request.settings.recent.get(TRADER.name, ""))
    usual = last.settlement if last and last.campaign == campaign.id else known[0]
    at = request.form.choice("at", known, usual) if "at" in request.form else usual
    name = _trader_id(campaign, at)
    return request.records.get(TRADER, name) or Trader(name, campaign.id, at)


def _trader_id(campaign: Campaign, settlement: str) -> str:
    return f"{campaign.id}.t{zlib.crc32(settlement.encode()):x}"


def move_trader(request: ActionRequest, campaign: Campaign, old: str, new: str) -> None:
    """For a settlement that is renamed. One who already trades under the new name stays."""
    trader, new_id = (
        request.records.get(TRADER, _trader_id(campaign, old)),
        _trader_id(campaign, new),
    )
    if trader and not request.records.get(TRADER, new_id):
        request.records.delete(TRADER, trader.id)
        save_trader(request, replace(trader, id=new_id, settlement=new))


def save_trader(request: ActionRequest, trader: Trader) -> None:
    request.records.put(TRADER, trader)
    request.remember(TRADER, trader.id)


def _restocked(request: ActionRequest, campaign: Campaign, trader: Trader) -> Trader:
    return traders.restock(trader, campaign, partial(find_table, request.records), request.random)


def met_trader(request: ActionRequest, campaign: Campaign) -> Trader:
    """One met for the first time gets a stock."""
    trader = trader_of(request, campaign)
    return trader if trader.last_id else _restocked(request, campaign, trader)


@action("scavenging.open_trade", "Stock the trader")
def open_trade(request: ActionRequest) -> None:
    trader = met_trader(request, request.need(CAMPAIGN))
    save_trader(request, trader)
    request.go(trade_address(trader))


@action("scavenging.restock_trader", "Restock the trader")
def restock(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    save_trader(request, _restocked(request, campaign, trader_of(request, campaign)))
    request.say("Restocked. What the party sold, and what you added or edited, is still here.")


class StockRow(NamedTuple):
    id: int
    name: str
    asked: float
    price: str  # the GM's, as typed
    link: str  # opens or shuts it
    fields: ItemFields | None  # if it is open


class StockView(View, template="scavenging/goods/stock.html"):
    campaign: Campaign
    place: str
    up: str
    page: Paged[Ware]
    rows: list[StockRow]
    fields: ItemFields
    has_leavings: bool


@screen("/scavenging/campaign/{campaign}/trade/stock")
def stock(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    trader, rows = trader_of(request, campaign), []
    page = paged(request, reversed(trader.wares), 30)
    for ware in page.rows:
        opened = str(ware.id) == request.form.get("ware")
        figures = price_of(campaign, ware, 1), typed(ware.price)
        link = request.link(ware=None if opened else ware.id)
        fields = ItemFields(campaign, ware.card) if opened else None
        rows.append(StockRow(ware.id, counted(ware.card), *figures, link, fields))
    up, leavings = trade_address(trader), any(not ware.rolled for ware in trader.wares)
    view = StockView(campaign, trader.name, up, page, rows, ItemFields(campaign), leavings)
    return campaign_page(request, campaign, view, "The trader’s stock", tab="Stash", up=up)


def _trader(request: ActionRequest) -> Trader:
    return trader_of(request, request.need(CAMPAIGN))


@action("scavenging.add_ware", "Add to the trader’s stock")
def add_ware(request: ActionRequest) -> None:
    card = card_in(request.form)
    save_trader(request, traders.stocked(_trader(request), [card]))
    request.say(f"The trader now has {counted(card)}.")


@action("scavenging.edit_ware", "Edit the trader’s stock")
def edit_ware(request: ActionRequest) -> None:
    trader, form = _trader(request), request.form
    ware = trader.ware(form.get("ware"))
    card = ware.counting(quantity_in(form, ware.card.quantity)).card
    price = form.optional_number("price", "The price", 0, LARGEST_AMOUNT)
    edited = Ware(ware.id, replace(card, item=item_in(form, card.item)), price)
    save_trader(request, trader.with_ware(edited))
    request.go(request.link(ware=None))
    request.say("Saved.")


@action("scavenging.remove_ware", "Remove from the trader’s stock")
def remove_ware(request: ActionRequest) -> None:
    trader = _trader(request)
    ware = trader.ware(request.form.get("ware"))
    save_trader(request, trader.without(ware))
    request.say(f"Removed {counted(ware.card)}.")


@action("scavenging.clear_trader", "Clear out the trader’s stock")
def clear_out(request: ActionRequest) -> None:
    save_trader(request, traders.clear_out(_trader(request)))
    request.say("Only the rolled stock is left.")
