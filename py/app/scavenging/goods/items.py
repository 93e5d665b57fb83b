"""One line of the stash, or one find: handing it over, using it, and editing it."""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote, urlencode

from app.action_request import ActionRequest
from app.forms import Form
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.cards import Face
from app.scavenging.goods.fields import ItemFields, card_in, item_in, quantity_in
from app.scavenging.goods.records import book, goods_of, save_stash
from app.scavenging.goods.wording import title
from app.scavenging.records import campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from app.ui.widgets import amount
from pickings.errors import Refused
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.goods import keeping
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import LARGEST_AMOUNT
from pickings.scavenging.goods.stash import Line, Lot, Stash, lines_of
from pickings.scavenging.goods.trade import offer_for

MOST_SPLITS = 5


def lot_address(campaign: Campaign, lot_id: str, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value})
    path = campaign_address(campaign.id, f"stash/{quote(lot_id, safe='')}")
    return f"{path}?{given}" if given else path


def line_address(campaign: Campaign, line: Line) -> str:
    return lot_address(campaign, line.parts[-1][0].id, whose=line.holder, tool=line.tool)


class Subject(NamedTuple):
    """Coming from a location, it is that find alone. From the stash, it is all such items."""

    lot: Lot
    alone: bool
    lines: list[Line]
    line: Line  # the one that the address chooses

    @property
    def edited(self) -> list[Line]:
        return self.lines if self.alone else [self.line]

    @property
    def card(self) -> Card:
        if self.alone:
            return Card(self.lot.item, self.lot.held, self.lot.by_tool)
        return self.line.card

    @property
    def lot_ids(self) -> list[str]:
        return [self.lot.id, *(lot.id for line in self.edited for lot, _ in line.parts)]


def subject_of(request: Request, campaign: Campaign, stash: Stash) -> Subject:
    form = request.form
    lot, alone = stash.lot(form.get("item")), "location" in form
    wanted, every = (lot.item.identity, form.get("tool")), [] if alone else stash.lines(campaign)
    lines = [line for line in every if (line.item.identity, line.tool) == wanted]
    lines = lines or lines_of([lot], campaign)
    if not lines:
        raise Refused("The party no longer has that item.")

    def fit(line: Line) -> tuple[bool, ...]:
        holds = any(part.id == lot.id for part, _ in line.parts)
        return line.holder == form.get("whose"), line.tool == form.get("tool"), holds

    return Subject(lot, alone, lines, max(lines, key=fit))


class Split(NamedTuple):
    """One find of scrap that its finder may share out."""

    lot: Lot
    tools: list[tuple[str, int]]


class ItemView(View, template="scavenging/goods/item.html"):
    campaign: Campaign
    up: str
    subject: Subject
    face: Face
    holders: list[tuple[str, str, bool]]  # where else it lies: label, address, and whether chosen
    offer: str
    splits: list[Split]
    fields: ItemFields


@screen("/scavenging/campaign/{campaign}/stash/{item}")
def item_card(request: Request) -> Page:
    campaign, stash = goods_of(request)
    location, place = (quote(request.form.get(name), safe="") for name in ("location", "place"))
    here = location and f"/scavenging/location/{location}/{place}".rstrip("/")
    up = here or campaign_address(campaign.id, "stash")
    try:
        subject = subject_of(request, campaign, stash)
    except Refused:
        raise Redirect(up) from None
    view = ItemView(
        campaign,
        up,
        subject,
        Face(subject.card),
        [_holder(request, campaign, subject, line) for line in subject.lines],
        amount(offer_for(campaign, subject.line)),
        _splits(subject),
        ItemFields(campaign, subject.card),
    )
    name, tab = title(subject.card), "Here" if here else "Stash"
    return campaign_page(request, campaign, view, name, tab=tab, up=up, here=here)


def _holder(
    request: Request, campaign: Campaign, subject: Subject, line: Line
) -> tuple[str, str, bool]:
    name = keeping.holder_name(campaign, line.holder) or "Stash"
    tool = f" for {tool_name(line.tool)}" if line.tool and subject.alone else ""
    alone = request.link(whose=line.holder or None, tool=line.tool or None)
    address = alone if subject.alone else line_address(campaign, line)
    return f"{name}: {line.quantity:,}{tool}", address, line is subject.line


def _splits(subject: Subject) -> list[Split]:
    lots = {lot.id: lot for line in subject.edited for lot, _ in line.parts if len(lot.tools) > 1}
    return [
        Split(lot, [(tool_name(tool), lot.by_tool.get(tool, 0)) for tool in lot.tools])
        for lot in list(lots.values())[: -MOST_SPLITS - 1 : -1]
    ]


def chosen_part(request: Request, campaign: Campaign, stash: Stash) -> Line:
    """As many as the form says: all, if it does not."""
    count = request.form.optional_integer("count", "The quantity", 1, LARGEST_AMOUNT)
    return keeping.some_of(subject_of(request, campaign, stash).line, count)


@action("scavenging.add_item", "Add {}")
def add(request: ActionRequest) -> None:
    card = card_in(request.form)
    book(request, *keeping.add(goods_of(request)[1], card, request.new_id))
    request.name_step(card.item.name)


@action("scavenging.edit_item", "Edit an item")
def edit(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    subject = subject_of(request, campaign, stash)
    item, was = item_in(request.form, subject.lot.item), subject.card.quantity
    if (quantity := quantity_in(request.form, was)) != was:
        stash, recounted = keeping.recount(stash, subject.edited, quantity)
        request.log(campaign.id, [recounted])
    save_stash(request, keeping.describe(stash, subject.lot_ids, item))
    request.say("Saved.")


@action("scavenging.veil_item", "Change what the players know")
def veil(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    subject, form = subject_of(request, campaign, stash), request.form
    item = replace(
        subject.lot.item,
        unidentified=form.flag("unidentified"),
        worth_hidden=form.flag("worth_hidden"),
    )
    save_stash(request, keeping.describe(stash, subject.lot_ids, item))


@action("scavenging.give", "Hand an item over")
def give(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    part = chosen_part(request, campaign, stash)
    book(request, *keeping.hand_over(stash, campaign, [part], request.form.get("holder")))


@action("scavenging.use_item", "Use up an item")
def use(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    book(request, *keeping.spend(stash, [chosen_part(request, campaign, stash)], "used"))


@action("scavenging.split_scrap", "Split the scrap")
def split_scrap(request: ActionRequest) -> None:
    stash = goods_of(request)[1]
    lot = stash.lot(request.form.get("lot"))
    shares = {
        tool: Form({"shares": [typed]}).integer("shares", tool_name(tool), 0, LARGEST_AMOUNT, 0)
        for tool, typed in zip(lot.tools, request.form.all("shares"), strict=False)
    }
    save_stash(request, keeping.split_scrap(stash, lot.id, shares))
    request.say("The scrap is split.")
