"""Which table each item category rolls on, and a campaign's own categories."""

from typing import NamedTuple

from app.action_request import ActionRequest
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import untyped_page
from app.tables.records import table_choices, table_names
from pickings.scavenging.campaign import own_categories as rules
from pickings.scavenging.campaign.campaign import AssignedTable, Campaign, why_no_table
from pickings.scavenging.campaign.categories import (
    JUNK,
    LOCATION_CATEGORIES,
    category_name,
    default_table,
    location_category_name,
)


class Slot(NamedTuple):
    id: str
    name: str
    table: str  # its id, if it exists
    rolls_on: str
    fault: str


def _slot(campaign: Campaign, slot: str, names: dict[str, str]) -> Slot:
    name, table = category_name(slot), campaign.table_for(slot)
    if table in names:
        rolls_on = names[table] if slot in campaign.tables else "Starter table"
        return Slot(slot, name, table, rolls_on, "")
    if slot == JUNK and not table:
        return Slot(slot, name, "", "No table: credits of scrap or junk", "")
    return Slot(slot, name, "", "", why_no_table(campaign, slot))


@screen("/scavenging/campaign/{campaign}/loot")
def loot_tables(request: Request) -> Page:
    campaign, names = request.need(CAMPAIGN), table_names(request.records)
    context = {
        "slots": [_slot(campaign, slot, names) for slot in campaign.table_slots],
        "tables": table_choices(request.records),
        "default_table": default_table,
        "item_categories": [(item, category_name(item)) for item in campaign.item_categories],
        "category_name": category_name,
        "location_category_name": location_category_name,
        "standard": LOCATION_CATEGORIES,
    }
    up = campaign_address(campaign.id, "setup")
    return untyped_page(
        request, campaign, "campaign/loot_tables", "Loot tables", context, tab="Setup", up=up
    )


def _chosen_table(request: ActionRequest) -> AssignedTable | None:
    table_id, names = request.form.get("table"), table_names(request.records)
    if table_id and table_id not in names:
        raise Missing("table")
    return AssignedTable(table_id, names[table_id]) if table_id else None


@action("scavenging.assign_table", "Assign a table")
def assign(request: ActionRequest) -> None:
    campaign = rules.assign_table(
        request.need(CAMPAIGN), request.form.raw("slot"), _chosen_table(request)
    )
    request.records.put(CAMPAIGN, campaign)


@action("scavenging.add_item_category", "Add an item category")
def add_item_category(request: ActionRequest) -> None:
    name = request.form.name()
    request.records.put(
        CAMPAIGN, rules.add_item_category(request.need(CAMPAIGN), name, _chosen_table(request))
    )
    request.say(f"Added {name}. Any location can now hold it.")


@action("scavenging.remove_item_category", "Remove an item category")
def remove_item_category(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    name = request.form.choice("slot", campaign.own_items)
    request.records.put(CAMPAIGN, rules.remove_item_category(campaign, name))
    request.say(f"Removed {name}.")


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
