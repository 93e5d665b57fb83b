"""One item: handing it over, using it, selling it, splitting scrap, and editing it."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.forms import Form
from app.log import worded
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.campaign.notes import particulars
from app.scavenging.records import (
    CAMPAIGN,
    LOCATION,
    campaign_address,
    play_address,
    save_stash,
    stash_of,
)
from app.scavenging.tabs import untyped_page
from app.scavenging.visiting.scenes import save_scene
from app.ui.widgets import amount
from pickings.events import UntypedEvent as Event
from pickings.scavenging.campaign import stash as rules
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.campaign.spreadsheet import figure
from pickings.scavenging.campaign.stash import (
    LARGEST_AMOUNT,
    LONGEST_ITEM_NAME,
    Item,
    Stash,
    counted,
)
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.visiting.loot import amend
from pickings.scavenging.visiting.scene import Scene
from pickings.tables.table import HIGHEST_TECH_LEVEL


def _came_from(request: Request) -> tuple[Location, Place] | None:
    """Where the item was found, if the GM came to it from there."""
    location = request.records.get(LOCATION, request.form.get("location"))
    for place in location.places if location else ():
        if location and any(find.item == request.form.get("item") for find in place.state.finds):
            return location, place
    return None


@screen("/scavenging/campaign/{campaign}/stash/{item}")
def item_card(request: Request) -> Page:
    campaign, source = request.need(CAMPAIGN), _came_from(request)
    up = play_address(*source) if source else campaign_address(campaign.id, "stash")
    item = stash_of(request, campaign).find(request.form.get("item"))
    if item is None:
        raise Redirect(up)
    context = {
        "item": item,
        "up": up,
        "from_finds": bool(source),
        "holder": campaign.find(item.holder),
        "category": category_name(item.category) or "Item",
        **{f.__name__: f for f in (counted, figure, particulars, tool_name)},
    }
    tab = "Here" if source else "Stash"
    here = up if source else ""
    return untyped_page(
        request, campaign, "campaign/item", item.name, context, tab=tab, up=up, here=here
    )


def _goods(request: ActionRequest) -> tuple[Campaign, Stash, Item]:
    campaign = request.need(CAMPAIGN)
    stash = stash_of(request, campaign)
    return campaign, stash, stash.item(request.form.get("item"))


def _some(request: ActionRequest, item: Item) -> Item:
    """As many of it as the form says: all, if it does not."""
    count = request.form.integer("count", "The quantity", 1, item.quantity, default=item.quantity)
    return replace(item, quantity=count)


def _book(
    request: ActionRequest, campaign: Campaign, stash: Stash, kind: str, **facts: int | str
) -> None:
    event = Event(kind, facts)
    save_stash(request, campaign, stash)
    request.log(campaign.id, [event])
    request.say(worded(event))


def _filled(form: Form, item: Item) -> Item:
    form.text("name", "The name", LONGEST_ITEM_NAME)
    value = form.optional_number("value", "The value", 0, LARGEST_AMOUNT)
    if item.shares and value != item.value:
        value = float(round(value or 0))
        item = replace(item, value=value, shares=rules.all_to_first(item.shares, int(value)))
    return replace(
        item,
        name=" ".join(form.get("name").split()),
        quantity=form.integer("quantity", "The quantity", 1, LARGEST_AMOUNT, default=1),
        value=value,
        weight=form.optional_number("weight", "The weight", 0, LARGEST_AMOUNT),
        tech_level=form.optional_integer("tech_level", "The tech level", 0, HIGHEST_TECH_LEVEL),
        notes=form.text("notes"),
    )


@action("scavenging.add_item", "Add an item")
def add(request: ActionRequest) -> None:
    campaign, item = request.need(CAMPAIGN), _filled(request.form, Item(request.new_id(), "New"))
    _book(
        request,
        campaign,
        stash_of(request, campaign).with_items(item),
        "goods.added",
        item=counted(item),
    )


@action("scavenging.edit_item", "Edit an item")
def edit(request: ActionRequest) -> None:
    campaign, stash, item = _goods(request)
    item = _filled(request.form, item)
    if source := _came_from(request):
        save_scene(request, amend(Scene(campaign, source[0], stash), item))
    else:
        save_stash(request, campaign, stash.with_items(item))


@action("scavenging.give", "Hand an item over")
def give(request: ActionRequest) -> None:
    campaign, stash, item = _goods(request)
    some, holder = _some(request, item), request.form.get("holder")
    name = campaign.character(holder).name if holder else "the stash"
    stash = rules.hand_over(stash, item.id, holder, some.quantity, request.new_id())
    _book(request, campaign, stash, "goods.moved", item=counted(some), holder=name)


@action("scavenging.use_item", "Use up an item")
def use(request: ActionRequest) -> None:
    campaign, stash, item = _goods(request)
    some = _some(request, item)
    stash = rules.use_up(stash, item.id, some.quantity)
    _book(request, campaign, stash, "goods.used", item=counted(some))


@action("scavenging.sell_item", "Sell an item")
def sell(request: ActionRequest) -> None:
    campaign, stash, item = _goods(request)
    some = _some(request, item)
    price = request.form.optional_number("price", "The price", 0, LARGEST_AMOUNT)
    sold = rules.sell(stash, item.id, some.quantity, price)
    paid = amount(sold.credits - stash.credits)
    _book(request, campaign, sold, "goods.sold", item=counted(some), credits=paid)


@action("scavenging.split_scrap", "Split the scrap")
def split_scrap(request: ActionRequest) -> None:
    campaign, stash, item = _goods(request)
    shares = {
        tool: Form({"shares": [typed]}).integer("shares", tool, 0, LARGEST_AMOUNT, default=0)
        for tool, typed in zip(item.shares, request.form.all("shares"), strict=False)
    }
    save_stash(request, campaign, rules.split_scrap(stash, item.id, shares))


@action("scavenging.spend_scrap", "Use scrap")
def spend_scrap(request: ActionRequest) -> None:
    campaign, stash, item = _goods(request)
    tool = request.form.choice("tool", item.shares)
    credits = request.form.integer("credits", "The credits used", 1, LARGEST_AMOUNT)
    stash = rules.spend_scrap(stash, item.id, tool, credits)
    _book(request, campaign, stash, "goods.scrap", tool=tool_name(tool), credits=credits)
