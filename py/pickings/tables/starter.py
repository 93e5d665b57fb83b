"""The starter loot tables: our own content, one CSV file each, read on first use.

Several things share each range of results, and are worth about the same. The table as written
has the first of them; at a site, `fitted` chooses among them (S40).
"""

import csv
import pkgutil
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from pickings.dice import Formula
from pickings.tables.table import Row, Table

STARTER_TABLES: dict[str, str] = {
    "starter-one-handed-small-arms": "One Handed Small Arms",
    "starter-two-handed-small-arms": "Two Handed Small Arms",
    "starter-heavy-weapons": "Heavy Weapons",
    "starter-super-heavy-weapons": "Super Heavy Weapons",
    "starter-ammunition": "Ammunition",
    "starter-melee-weapons": "Melee Weapons",
    "starter-demolitions": "Demolitions",
    "starter-armor": "Armor",
    "starter-shields": "Shields",
    "starter-self-shield-brand": "Self Shield Brands",
    "starter-self-shield-model": "Self Shield Models",
    "starter-combat-accessories": "Combat Accessories",
    "starter-tools-and-kits": "Tools and Kits",
    "starter-utilities": "Utilities",
    "starter-clothing": "Clothing",
    "starter-cybernetics": "Cybernetics",
    "starter-dark-gear": "Dark Gear",
}

# What a site's finds may be, and the words for it. A thing tagged "any" turns up everywhere.
TAGS = {
    "food": "Food and its trades",
    "water": "Water and drink",
    "medicine": "Medicine",
    "money": "Cash and banking",
    "home": "Household",
    "kitchen": "Kitchen",
    "shop": "Shop",
    "office": "Office",
    "school": "School",
    "leisure": "Sport and shows",
    "luxury": "Luxuries",
    "faith": "Church",
    "clinic": "Hospital",
    "lab": "Laboratory",
    "workshop": "Workshop",
    "motor": "Motoring",
    "power": "Power",
    "mine": "Mining",
    "transit": "Rail and freight",
    "boat": "Boats",
    "air": "Aircraft",
    "radio": "Radio",
    "farm": "Farming",
    "animals": "Animals",
    "outdoors": "Hunting and camping",
    "army": "Army",
    "police": "Police",
}
# How much likelier than a thing found anywhere is one with a site's first tag, or another of them.
FIRST_TAG, OTHER_TAG = 8, 3
# Things with these tags look the most out of place at a site that has none of them.
CONSPICUOUS = {"army", "police", "luxury", "clinic"}
RESULTS_IN_A_ROW = 2


class TaggedRow(NamedTuple):
    row: Row
    tags: tuple[str, ...]


@cache
def starter_ranges(id: str) -> tuple[tuple[TaggedRow, ...], ...]:
    """The things at each range of results, from cheap to precious. Empty for any other table."""
    if id not in STARTER_TABLES:
        return ()
    # The page imports the package from a zip, where there is no path to open.
    data = pkgutil.get_data("pickings.content", f"items/{id.removeprefix('starter-')}.csv")
    assert data is not None
    items = map(_item, csv.DictReader(data.decode().splitlines()))
    return tuple(tuple(some) for _, some in groupby(items, lambda item: item.row.low))


@cache
def starter_items(id: str) -> tuple[Row, ...]:
    """Everything that a starter table can give, at one site or another."""
    return tuple(item.row for some in starter_ranges(id) for item in some)


@cache
def starter_table(id: str) -> Table | None:
    """The starter table with this id, or None if there is no such table."""
    if id not in STARTER_TABLES:
        return None
    rows = tuple(first.row for first, *_ in starter_ranges(id))
    # S39: of a self shield's two rolls, only the brand's adds the level.
    adds_level = id != "starter-self-shield-model"
    dice = Formula.parse("1d20" if adds_level else "1d12")
    return Table(id, STARTER_TABLES[id], dice, rows, adds_level=adds_level)


def fitted(table: Table, tags: tuple[str, ...], staple: str, wealth: int, random: Random) -> Table:
    """A starter table for one roll at a site, `wealth` rows up. Any other is as written."""
    if table.id not in STARTER_TABLES or not table.adds_level:
        return table
    bonus = wealth * RESULTS_IN_A_ROW
    first, *rest = map(random.choice, _choices(table.id, tags, staple))
    rows = (replace(first, low=first.low + min(bonus, 0)), *rest)
    return replace(table, dice=replace(table.dice, bonus=bonus), rows=rows)


@cache
def _choices(id: str, tags: tuple[str, ...], staple: str) -> list[list[Row]]:
    return [_suited(items, tags, staple) for items in starter_ranges(id)]


def _suited(items: Sequence[TaggedRow], tags: tuple[str, ...], staple: str) -> list[Row]:
    """Each thing as many times as it is likely. Where nothing suits, the plainer things do."""

    def chances(item: TaggedRow) -> int:
        shared = [tag for tag in tags if tag in item.tags]
        if not shared:
            return "any" in item.tags
        return FIRST_TAG if shared[0] == tags[0] else OTHER_TAG

    staples = [item.row for item in items if staple in item.tags]
    suited = [item.row for item in items if tags for _ in range(chances(item))]
    plain = [item.row for item in items if tags and CONSPICUOUS.isdisjoint(item.tags)]
    return staples or suited or plain or [item.row for item in items]


def _item(cells: dict[str, str]) -> TaggedRow:
    row = Row(
        low=int(cells["low"]),
        high=int(cells["high"]),
        text=cells["name"],
        notes=cells["notes"],
        quantity=Formula.parse(cells["quantity"]) if cells["quantity"] else None,
        value=float(cells["value"]),
        weight=float(cells["weight"]),
        tech_level=int(cells["tech_level"]) if cells["tech_level"] else None,
    )
    return TaggedRow(row, tuple(cells["tags"].split()))
