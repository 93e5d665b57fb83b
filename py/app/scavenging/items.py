"""One item: handing it over, using it, selling it, splitting scrap, and editing it."""

from dataclasses import replace

from app.forms import Form
from app.log import worded
from app.look import Look
from app.pages import Page, Redirect
from app.routing import action, screen
from app.scavenging.notes import particulars
from app.scavenging.records import (
    CAMPAIGN,
    LOCATION,
    campaign_address,
    play_address,
    save_scene,
    save_stash,
    stash_of,
)
from app.scavenging.tabs import campaign_page
from app.tap import Tap
from app.ui.widgets import amount
from pickings.events import Event
from pickings.scavenging import stash as rules
from pickings.scavenging.campaign import Campaign
from pickings.scavenging.categories import category_name
from pickings.scavenging.location import Location
from pickings.scavenging.loot import amend, counted
from pickings.scavenging.place import Place
from pickings.scavenging.scene import Scene
from pickings.scavenging.spreadsheet import figure
from pickings.scavenging.stash import LARGEST_AMOUNT, LONGEST_ITEM_NAME, Item, Stash
from pickings.tables.table import HIGHEST_TECH_LEVEL


def _came_from(look: Look) -> tuple[Location, Place] | None:
    """Where the item was found, if the GM came to it from there."""
    location = look.records.get(LOCATION, look.form.get("location"))
    for place in location.places if location else ():
        if location and any(find.item == look.form.get("item") for find in place.finds):
            return location, place
    return None


@screen("/scavenging/campaign/{campaign}/stash/{item}")
def item_card(look: Look) -> Page:
    campaign, source = look.need(CAMPAIGN), _came_from(look)
    up = play_address(*source) if source else campaign_address(campaign.id, "stash")
    item = stash_of(look, campaign).find(look.form.get("item"))
    if item is None:
        raise Redirect(up)
    context = {
        "item": item,
        "up": up,
        "from_finds": bool(source),
        "holder": campaign.find(item.holder),
        "category": category_name(item.category) or "Item",
        **{f.__name__: f for f in (counted, figure, particulars)},
    }
    tab = "Here" if source else "Stash"
    here = up if source else ""
    return campaign_page(look, campaign, "item", item.name, context, tab=tab, up=up, here=here)


def _goods(tap: Tap) -> tuple[Campaign, Stash, Item]:
    campaign = tap.need(CAMPAIGN)
    stash = stash_of(tap, campaign)
    return campaign, stash, stash.item(tap.form.get("item"))


def _some(tap: Tap, item: Item) -> Item:
    """As many of it as the form says: all, if it does not."""
    count = tap.form.whole("count", "The quantity", 1, item.quantity, default=item.quantity)
    return replace(item, quantity=count)


def _book(tap: Tap, campaign: Campaign, stash: Stash, kind: str, **facts: int | str) -> None:
    event = Event(kind, facts)
    save_stash(tap, campaign, stash)
    tap.log(campaign.id, [event])
    tap.say(worded(event))


def _filled(form: Form, item: Item) -> Item:
    form.text("name", "The name", LONGEST_ITEM_NAME)
    value = form.optional_number("value", "The value", 0, LARGEST_AMOUNT)
    if item.shares and value != item.value:
        value = float(round(value or 0))
        item = replace(item, value=value, shares=rules.all_to_first(item.shares, int(value)))
    return replace(
        item,
        name=" ".join(form.get("name").split()),
        quantity=form.whole("quantity", "The quantity", 1, LARGEST_AMOUNT, default=1),
        value=value,
        weight=form.optional_number("weight", "The weight", 0, LARGEST_AMOUNT),
        tech_level=form.optional_whole("tech_level", "The tech level", 0, HIGHEST_TECH_LEVEL),
        notes=form.text("notes"),
    )


@action("scavenging.add_item", "Add an item")
def add(tap: Tap) -> None:
    campaign, item = tap.need(CAMPAIGN), _filled(tap.form, Item(tap.new_id(), "New"))
    _book(
        tap, campaign, stash_of(tap, campaign).with_items(item), "goods.added", item=counted(item)
    )


@action("scavenging.edit_item", "Edit an item")
def edit(tap: Tap) -> None:
    campaign, stash, item = _goods(tap)
    item = _filled(tap.form, item)
    if source := _came_from(tap):
        save_scene(tap, amend(Scene(campaign, source[0], stash), item))
    else:
        save_stash(tap, campaign, stash.with_items(item))


@action("scavenging.give", "Hand an item over")
def give(tap: Tap) -> None:
    campaign, stash, item = _goods(tap)
    some, holder = _some(tap, item), tap.form.get("holder")
    name = campaign.character(holder).name if holder else "the stash"
    stash = rules.hand_over(stash, item.id, holder, some.quantity, tap.new_id())
    _book(tap, campaign, stash, "goods.moved", item=counted(some), holder=name)


@action("scavenging.use_item", "Use up an item")
def use(tap: Tap) -> None:
    campaign, stash, item = _goods(tap)
    some = _some(tap, item)
    stash = rules.use_up(stash, item.id, some.quantity)
    _book(tap, campaign, stash, "goods.used", item=counted(some))


@action("scavenging.sell_item", "Sell an item")
def sell(tap: Tap) -> None:
    campaign, stash, item = _goods(tap)
    some = _some(tap, item)
    price = tap.form.optional_number("price", "The price", 0, LARGEST_AMOUNT)
    sold = rules.sell(stash, item.id, some.quantity, price)
    paid = amount(sold.credits - stash.credits)
    _book(tap, campaign, sold, "goods.sold", item=counted(some), credits=paid)


@action("scavenging.split_scrap", "Split the scrap")
def split_scrap(tap: Tap) -> None:
    campaign, stash, item = _goods(tap)
    shares = {
        tool: Form({"shares": [typed]}).whole("shares", tool, 0, LARGEST_AMOUNT, default=0)
        for tool, typed in zip(item.shares, tap.form.all("shares"), strict=False)
    }
    save_stash(tap, campaign, rules.split_scrap(stash, item.id, shares))


@action("scavenging.spend_scrap", "Use scrap")
def spend_scrap(tap: Tap) -> None:
    campaign, stash, item = _goods(tap)
    tool = tap.form.choice("tool", item.shares)
    credits = tap.form.whole("credits", "The credits used", 1, LARGEST_AMOUNT)
    stash = rules.spend_scrap(stash, item.id, tool, credits)
    _book(tap, campaign, stash, "goods.scrap", tool=tool, credits=credits)
