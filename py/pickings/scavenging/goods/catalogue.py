"""Items from a campaign's tables: rolled for (S36, S37, S39), or listed to choose from."""

from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from pickings.dice import Dice, Roll
from pickings.errors import Refused
from pickings.limits import LONGEST_NOTE
from pickings.scavenging.campaign.campaign import Campaign, no_table_message
from pickings.scavenging.campaign.categories import JUNK, slots
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import Item
from pickings.tables.rolling import Find, draw
from pickings.tables.starter import starter_items
from pickings.tables.table import Row, Table

MOST_LISTED = 5_000


class Draw(NamedTuple):
    """What one item roll gave: more than one card where a table's rows overlap."""

    cards: tuple[Card, ...]
    rolls: tuple[Roll, ...]


def tables_for(campaign: Campaign, category: str, find_table: Find) -> list[Table]:
    """Empty for junk, unless the GM has given it a table."""
    if category == JUNK and not campaign.table_for(JUNK):
        return []
    tables = []
    for slot in slots(category):
        table = find_table(campaign.table_for(slot))
        if table is None and slot not in campaign.table_slots:  # as in a location from a link
            advice = "Under Loot tables, add one by that name, with its table."
            raise Refused(f"This campaign has no item category called {slot}. {advice}", "S36")
        if table is None:
            raise Refused(
                f"{no_table_message(campaign, slot)} Choose one under Loot tables.", "S36"
            )
        tables.append(table)
    return tables


def draw_cards(
    wanted: Sequence[tuple[str, Sequence[Table]]], level: int, dice: Dice, find_table: Find
) -> list[Draw]:
    """One roll for each category, on its tables. Independent dice are asked for together."""
    drawn = iter(draw([(one, level) for _, some in wanted for one in some], dice, find_table))
    draws = []
    for category, tables in wanted:
        first, *later = [next(drawn) for _ in tables]
        models = [result.row for one in later for result in one.results[:1]]
        cards = (Card(item_of([one.row, *models], category), one.quantity) for one in first.results)
        rolls = (roll for one in (first, *later) for roll in one.rolls)
        draws.append(Draw(tuple(cards), tuple(rolls)))
    return draws


def item_of(rows: Sequence[Row], category: str) -> Item:
    """A second row is a self shield's model, which joins its brand in one item (S37)."""
    values = [row.value for row in rows if row.value is not None]
    weights = [row.weight for row in rows if row.weight is not None]
    item = Item(
        " ".join(row.name for row in rows),
        category,
        _total(values),
        _total(weights),
        max((row.tech_level for row in rows if row.tech_level is not None), default=None),
    )
    notes = " ".join(row.description for row in rows if row.description)
    return item.with_text(notes[:LONGEST_NOTE])


def _total(figures: list[float]) -> float | None:
    """A whole number is saved without its ".0"."""
    total = sum(figures)
    return None if not figures else int(total) if total == int(total) else total


class Entry(NamedTuple):
    """An item in a list. There may be thousands, so only those that are shown become items."""

    category: str
    rows: tuple[Row, ...]
    value: float | None

    @property
    def name(self) -> str:
        return " ".join(row.name for row in self.rows)

    @property
    def item(self) -> Item:
        return item_of(self.rows, self.category)


def entries_of(category: str, tables: Sequence[Table]) -> list[Entry]:
    """Everything that a category's tables can give, but by way of other tables."""
    own = [[row for row in starter_items(one.id) or one.rows if not row.table] for one in tables]
    return [
        Entry(category, rows, _total([row.value for row in rows if row.value is not None]))
        for rows in (islice(product(*own), MOST_LISTED) if tables else ())
    ]
