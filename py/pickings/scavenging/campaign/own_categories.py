"""Choosing each category's table, and a campaign's own item and location categories."""

from dataclasses import replace
from typing import NamedTuple

from pickings.errors import Refused
from pickings.scavenging.campaign.campaign import AssignedTable, Campaign, check_new_name
from pickings.scavenging.campaign.categories import (
    LOCATION_CATEGORIES,
    SHIELD_SLOTS,
    category_name,
    default_table,
)
from pickings.scavenging.campaign.sites.site import Site


def assign_table(campaign: Campaign, slot: str, table: AssignedTable | None) -> Campaign:
    """No table puts the slot back to its default."""
    if slot not in campaign.table_slots:
        raise Refused(f"This campaign has no item category called {category_name(slot)}.")
    tables = {name: one for name, one in campaign.tables.items() if name != slot}
    if table and table.id != default_table(slot):
        tables[slot] = table
    return replace(campaign, tables=tables)


def add_item_category(campaign: Campaign, name: str, table: AssignedTable | None) -> Campaign:
    check_new_name("item category", name, _item_names(campaign))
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


class Renaming(NamedTuple):
    """Of one of the GM's own item categories, or else location categories."""

    old: str
    new: str
    of_items: bool

    def item(self, category: str) -> str:
        return self.new if self.of_items and category == self.old else category

    def location(self, category: str) -> str:
        return self.new if not self.of_items and category == self.old else category

    def site(self, site: Site) -> Site:
        items = tuple(map(self.item, site.items))
        return replace(site, category=self.location(site.category), items=items)


def rename_category(campaign: Campaign, renaming: Renaming) -> Campaign:
    item = renaming.item
    own = campaign.own_offers.keys() - LOCATION_CATEGORIES.keys()
    if renaming.old not in (campaign.own_items if renaming.of_items else own):
        raise Refused("Only a category of your own can be renamed.")
    taken = _item_names(campaign) if renaming.of_items else campaign.location_categories
    check_new_name("category", renaming.new, (name for name in taken if name != renaming.old))
    return replace(
        campaign,
        own_items=tuple(map(item, campaign.own_items)),
        own_offers={
            renaming.location(category): tuple(map(item, offers))
            for category, offers in campaign.own_offers.items()
        },
        tables={item(slot): table for slot, table in campaign.tables.items()},
        own_sites=tuple(map(renaming.site, campaign.own_sites)),
    )


def _item_names(campaign: Campaign) -> tuple[str, ...]:
    ids = (*campaign.item_categories, *SHIELD_SLOTS)
    return (*ids, *map(category_name, ids))
