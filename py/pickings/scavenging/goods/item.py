"""A kind of thing that can be owned, whoever has it and however many there are."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME, check_length, within
from pickings.scavenging.campaign.categories import JUNK, default_table
from pickings.tables.starter import starter_items
from pickings.tables.table import HIGHEST_TECH_LEVEL

Heap = Literal["", "junk", "scrap"]

LARGEST_AMOUNT = 10**15
LONGEST_ITEM_NAME = 250  # room for a self shield's brand and model


def check_amount(label: str, number: float | None, field: str = "") -> None:
    """Insist on credits or pounds that can be added up. Not-a-number fails the comparison."""
    if number is not None and not 0 <= number <= LARGEST_AMOUNT:
        raise Invalid(f"{label} must be a number from 0 to {LARGEST_AMOUNT:,}.", field)


@cache
def _starter_notes(table_id: str) -> dict[str, str]:
    return {row.name: row.description for row in starter_items(table_id)}


@dataclass(frozen=True)
class Item:
    """A copy of what was rolled, so it outlives its table."""

    name: str = ""  # a heap needs none, and nor does an unidentified find as players see it
    category: str = ""
    value: float | None = None  # credits, each
    weight: float | None = None  # pounds, each
    tech_level: int | None = None
    notes: str | None = None  # None stands for the starter table's, which are not saved again
    heap: Heap = ""  # counted in credits, so that heaps add up (S38)
    unidentified: bool = False
    worth_hidden: bool = False

    def __post_init__(self) -> None:
        if not (self.name.strip() or self.heap or self.unidentified):
            raise Invalid("An item's name cannot be blank.", "name")
        check_length("An item's name", self.name, LONGEST_ITEM_NAME, "name")
        check_length("A category's name", self.category, LONGEST_NAME, "category")
        check_amount("The value", self.value, "value")
        check_amount("The weight", self.weight, "weight")
        if self.tech_level is not None:
            within("The tech level", self.tech_level, 0, HIGHEST_TECH_LEVEL, "tech_level")
        check_length("The notes", self.notes or "", field="notes")

    @property
    def title(self) -> str:
        return self.name or self.heap.capitalize() or "Unidentified"

    @property
    def text(self) -> str:
        if self.notes is not None:
            return self.notes
        return _starter_notes(default_table(self.category)).get(self.name, "")

    def with_text(self, text: str) -> "Item":
        plain = replace(self, notes=None)
        return plain if plain.text == text else replace(self, notes=text)

    @cached_property
    def identity(self) -> frozenset[object]:
        """The same for items that stack. A frozenset, as that remembers its hash."""
        figures = self.value, self.weight, self.tech_level
        marks = self.heap, self.unidentified, self.worth_hidden
        return frozenset([(self.name, self.category, self.text, *figures, *marks)])


def heap_of(heap: Heap) -> Item:
    return Item(category=JUNK, value=1, heap=heap)
