"""Which table each item category rolls on, and a campaign's own categories."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from app.action_request import ActionRequest
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.tables.records import table_choices, table_names
from app.tables.slots import Slot, import_address, table_slots
from app.ui.view import View
from pickings.scavenging.campaign import own_categories as rules
from pickings.scavenging.campaign.campaign import AssignedTable, Campaign, no_table_message
from pickings.scavenging.campaign.categories import (
    JUNK,
    LOCATION_CATEGORIES,
    category_name,
    default_table,
    location_category_name,
)


class SlotRow(NamedTuple):
    id: str
    name: str
    table: str  # its id, if it exists
    rolls_on: str
    fault: str
    opened: bool
    link: str  # opens or shuts it


class OffersRow(NamedTuple):
    id: str
    name: str
    offers: tuple[str, ...]
    standard: bool
    opened: bool
    link: str

    @property
    def listed(self) -> str:
        return ", ".join(map(category_name, self.offers))


class LootTablesView(View, template="scavenging/campaign/loot_tables.html"):
    campaign: Campaign
    slots: list[SlotRow]
    categories: list[OffersRow]
    tables: list[tuple[str, str]]
    address: str

    @property
    def item_categories(self) -> list[tuple[str, str]]:
        return [(item, category_name(item)) for item in self.campaign.item_categories]

    def choices(self, slot: SlotRow) -> list[tuple[str, str]]:
        return [("", "Its starter table" if default_table(slot.id) else "No table"), *self.tables]

    def pasting(self, slot: SlotRow) -> str:
        return import_address(f"{self.campaign.id}/{slot.id}", self.address)


def _slot_row(request: Request, campaign: Campaign, slot: str, names: dict[str, str]) -> SlotRow:
    table, rolls_on, fault = campaign.table_for(slot), "", ""
    if table in names:
        rolls_on = names[table] if slot in campaign.tables else "Starter table"
    elif slot == JUNK and not table:
        rolls_on = "No table: credits of scrap or junk"
    else:
        table, fault = "", no_table_message(campaign, slot)
    opened = request.form.raw("slot") == slot
    link = request.link(slot=None if opened else slot)
    return SlotRow(slot, category_name(slot), table, rolls_on, fault, opened, link)


def _offers_row(request: Request, category: str, offers: tuple[str, ...]) -> OffersRow:
    name, opened = location_category_name(category), request.form.raw("category") == category
    link = request.link(category=None if opened else category)
    return OffersRow(category, name, offers, category in LOCATION_CATEGORIES, opened, link)


@screen("/scavenging/campaign/{campaign}/loot")
def loot_tables(request: Request) -> Page:
    campaign, names = request.need(CAMPAIGN), table_names(request.records)
    view = LootTablesView(
        campaign,
        [_slot_row(request, campaign, slot, names) for slot in campaign.table_slots],
        [_offers_row(request, *pair) for pair in campaign.location_categories.items()],
        table_choices(request.records),
        request.address,
    )
    up = campaign_address(campaign.id, "setup")
    return campaign_page(request, campaign, view, "Loot tables", tab="Setup", up=up)


@table_slots
def loot_slots(request: Request) -> Iterator[Slot]:
    campaigns = (request.records.get(CAMPAIGN, head.id) for head in request.records.heads(CAMPAIGN))
    for campaign in filter(None, campaigns):
        for slot in campaign.table_slots:
            name, table = category_name(slot), campaign.table_for(slot)
            put = partial(_assign, campaign.id, slot)
            yield Slot(f"{campaign.id}/{slot}", campaign.name, name, table, put)


def _assign(campaign_id: str, slot: str, request: ActionRequest, table_id: str) -> None:
    campaign, table = request.need(CAMPAIGN, campaign_id), _table(request, table_id)
    request.records.put(CAMPAIGN, rules.assign_table(campaign, slot, table))


def _table(request: ActionRequest, table_id: str) -> AssignedTable | None:
    names = table_names(request.records)
    if table_id and table_id not in names:
        raise Missing("table")
    return AssignedTable(table_id, names[table_id]) if table_id else None


@action("scavenging.assign_table", "Assign a table")
def assign(request: ActionRequest) -> None:
    form = request.form
    _assign(form.get("campaign"), form.raw("slot"), request, form.get("table"))


@action("scavenging.add_item_category", "Add an item category")
def add_item_category(request: ActionRequest) -> None:
    name, table = request.form.name(), _table(request, request.form.get("table"))
    request.records.put(CAMPAIGN, rules.add_item_category(request.need(CAMPAIGN), name, table))
    request.say(f"Added {name}. Any location can now hold it.")


@action("scavenging.remove_item_category", "Remove an item category")
def remove_item_category(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    name = request.form.choice("slot", campaign.own_items)
    changed = rules.remove_item_category(campaign, name)
    request.records.put(CAMPAIGN, changed)
    emptied = [one for one in campaign.own_offers if one not in changed.location_categories]
    with_it = f", and with it {', '.join(emptied)}, which offered nothing else" if emptied else ""
    request.say(f"Removed {name}{with_it}.")


@action("scavenging.add_location_category", "Add a location category")
def add_location_category(request: ActionRequest) -> None:
    name, offers = request.form.name(), request.form.all("offers")
    request.records.put(CAMPAIGN, rules.add_location_category(request.need(CAMPAIGN), name, offers))
    request.say(f"Added {name}.")


@action("scavenging.set_offers", "Change a location category")
def set_offers(request: ActionRequest) -> None:
    campaign, ticked = request.need(CAMPAIGN), request.form.all("offers")
    category = request.form.choice("category", campaign.location_categories)
    # The order matters, since a new location takes the first five.
    kept = (item for item in campaign.location_categories[category] if item in ticked)
    offers = tuple(dict.fromkeys((*kept, *ticked)))
    request.records.put(CAMPAIGN, rules.set_offers(campaign, category, offers))


@action("scavenging.reset_offers", "Reset a location category")
def reset_offers(request: ActionRequest) -> None:
    category = request.form.raw("category")
    request.records.put(CAMPAIGN, rules.reset_offers(request.need(CAMPAIGN), category))
    done = "Reset" if category in LOCATION_CATEGORIES else "Removed"
    request.say(f"{done} {location_category_name(category)}.")
