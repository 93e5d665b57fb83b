"""Choosing each category's table, and a campaign's own item and location categories."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.scavenging.campaign.campaign import AssignedTable, Campaign, check_new_name
from pickings.scavenging.campaign.categories import (
    LOCATION_CATEGORIES,
    SHIELD_SLOTS,
    category_name,
    default_table,
)


def assign_table(campaign: Campaign, slot: str, table: AssignedTable | None) -> Campaign:
    """No table puts the slot back to its default."""
    if slot not in campaign.table_slots:
        raise Refused(f"This campaign has no item category called {category_name(slot)}.")
    tables = {name: one for name, one in campaign.tables.items() if name != slot}
    if table and table.id != default_table(slot):
        tables[slot] = table
    return replace(campaign, tables=tables)


def add_item_category(campaign: Campaign, name: str, table: AssignedTable | None) -> Campaign:
    ids = (*campaign.item_categories, *SHIELD_SLOTS)
    check_new_name("item category", name, (*ids, *map(category_name, ids)))
    return assign_table(replace(campaign, own_items=(*campaign.own_items, name)), name, table)


def remove_item_category(campaign: Campaign, name: str) -> Campaign:
    """Locations that hold it keep it, and cannot roll it until it is added again."""
    remaining = {
        category: tuple(item for item in offers if item != name)
        for category, offers in campaign.own_offers.items()
    }
    return replace(
        assign_table(campaign, name, None),
        own_items=tuple(item for item in campaign.own_items if item != name),
        own_offers={category: offers for category, offers in remaining.items() if offers},
    )


def add_location_category(campaign: Campaign, name: str, offers: tuple[str, ...]) -> Campaign:
    check_new_name("location category", name, campaign.location_categories)
    return set_offers(campaign, name, offers)


def set_offers(campaign: Campaign, category: str, offers: tuple[str, ...]) -> Campaign:
    if set(offers) == set(LOCATION_CATEGORIES.get(category, [None])):
        return reset_offers(campaign, category)
    return replace(campaign, own_offers=campaign.own_offers | {category: offers})


def reset_offers(campaign: Campaign, category: str) -> Campaign:
    """Puts a standard location category back as it was, and removes one of the GM's own."""
    own = {name: offers for name, offers in campaign.own_offers.items() if name != category}
    return replace(campaign, own_offers=own)
