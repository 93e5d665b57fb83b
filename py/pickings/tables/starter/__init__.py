"""The starter loot tables: our own content, one CSV file each, read on first use."""

import csv
import pkgutil
from functools import cache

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


@cache
def starter_table(id: str) -> Table | None:
    """The starter table with this id, or None if there is no such table."""
    if id not in STARTER_TABLES:
        return None
    # The page imports the package from a zip, where there is no path to open.
    data = pkgutil.get_data(__name__, f"{id.removeprefix('starter-')}.csv")
    assert data is not None
    rows = tuple(_row(cells) for cells in csv.DictReader(data.decode().splitlines()))
    # S39: of a self shield's two rolls, only the brand's adds the level.
    adds_level = id != "starter-self-shield-model"
    dice = Formula.parse("1d20" if adds_level else "1d12")
    return Table(id, STARTER_TABLES[id], dice, rows, adds_level=adds_level)


def _row(cells: dict[str, str]) -> Row:
    return Row(
        low=int(cells["low"]),
        high=int(cells["high"]),
        text=cells["name"],
        notes=cells["notes"],
        quantity=Formula.parse(cells["quantity"]) if cells["quantity"] else None,
        value=float(cells["value"]),
        weight=float(cells["weight"]),
        tech_level=int(cells["tech_level"]) if cells["tech_level"] else None,
    )
