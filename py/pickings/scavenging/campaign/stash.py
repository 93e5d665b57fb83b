"""What the party owns: in the common stash, or carried by a character."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Protocol

from pickings.errors import Invalid, Refused
from pickings.limits import at_most, check_length, distinct, named, within
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.party import MOST_TOOLS, tool_name

MOST_ITEMS = 2_000
LARGEST_AMOUNT = 10**15
LONGEST_ITEM_NAME = 250  # room for a self shield's brand and model


def amount(label: str, number: float | None, field: str = "") -> None:
    """Insist on credits or pounds that can be added up. Not-a-number fails the comparison."""
    if number is not None and not 0 <= number <= LARGEST_AMOUNT:
        raise Invalid(f"{label} must be a number from 0 to {LARGEST_AMOUNT:,}.", field)


@dataclass(frozen=True)
class Item:
    """A copy of what was rolled, so it outlives its table."""

    id: str
    name: str
    quantity: int = 1
    value: float | None = None  # credits, each
    weight: float | None = None  # pounds, each
    tech_level: int | None = None
    notes: str = ""
    category: str = ""
    holder: str = ""  # a character's id; the item is in the stash if the party has no such one
    shares: dict[str, int] = field(default_factory=dict)  # scrap's credits, by tool (S38)

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise Invalid("An item's name cannot be blank.", "name")
        check_length("An item's name", self.name, LONGEST_ITEM_NAME, "name")
        within("The quantity", self.quantity, 1, LARGEST_AMOUNT, "quantity")
        amount("The value", self.value, "value")
        amount("The weight", self.weight, "weight")
        if self.tech_level is not None:
            within("The tech level", self.tech_level, 0, 99, "tech_level")
        check_length("The notes", self.notes, field="notes")
        at_most("tools", self.shares, MOST_TOOLS)
        for tool, share in self.shares.items():
            named("A tool's name", tool)
            within("A share of scrap", share, 0, LARGEST_AMOUNT, "shares")
        if self.shares and sum(self.shares.values()) != self.value:
            total = sum(self.shares.values())
            raise Invalid(
                f"The shares add up to {total:,} credits, but the scrap is worth"
                f" {self.value or 0:,.0f}.",
                "shares",
            )

    @property
    def worth(self) -> float:
        return (self.value or 0) * self.quantity

    @property
    def load(self) -> float:
        return (self.weight or 0) * self.quantity


@dataclass(frozen=True)
class Stash:
    id: str
    campaign: str
    items: tuple[Item, ...] = ()
    credits: float = 0.0

    def __post_init__(self) -> None:
        at_most("items in a stash", self.items, MOST_ITEMS)
        distinct("items", (item.id for item in self.items))
        amount("Credits", self.credits, "credits")

    def find(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None)

    def item(self, item_id: str) -> Item:
        found = self.find(item_id)
        if found is None:
            raise Refused("The party no longer has that item.")
        return found

    def with_items(self, *items: Item) -> "Stash":
        held = {item.id: item for item in (*self.items, *items)}
        return replace(self, items=tuple(held.values()))

    def without(self, item_id: str) -> "Stash":
        return replace(self, items=tuple(item for item in self.items if item.id != item_id))


def totals(items: Iterable[Item]) -> tuple[float, float]:
    """Credits and pounds."""
    listed = tuple(items)
    return sum(item.worth for item in listed), sum(item.load for item in listed)


def by_holder(stash: Stash, campaign: Campaign) -> dict[str, list[Item]]:
    """The common stash, under "", and then each character's items."""
    held: dict[str, list[Item]] = {"": []} | {one.id: [] for one in campaign.party}
    for item in stash.items:
        held.get(item.holder, held[""]).append(item)
    return held


def use_up(stash: Stash, item_id: str, quantity: int) -> Stash:
    item = stash.item(item_id)
    within("The quantity", quantity, 1, item.quantity, "quantity")
    if quantity == item.quantity:
        return stash.without(item_id)
    return stash.with_items(replace(item, quantity=item.quantity - quantity))


def hand_over(stash: Stash, item_id: str, holder: str, quantity: int, part_id: str) -> Stash:
    """`part_id` names the part that moves, when some of the item stays behind."""
    item = stash.item(item_id)
    if quantity == item.quantity:
        return stash.with_items(replace(item, holder=holder))
    rest = use_up(stash, item_id, quantity)
    return rest.with_items(replace(item, id=part_id, holder=holder, quantity=quantity))


def sell(stash: Stash, item_id: str, quantity: int, price: float | None = None) -> Stash:
    """`price` is for the lot. Without one, the items fetch their value."""
    amount("The price", price, "price")
    paid = (stash.item(item_id).value or 0) * quantity if price is None else price
    return replace(use_up(stash, item_id, quantity), credits=round(stash.credits + paid, 2))


def split_scrap(stash: Stash, item_id: str, shares: dict[str, int]) -> Stash:
    item = stash.item(item_id)
    if not item.shares or shares.keys() != item.shares.keys():
        raise Refused("Scrap is split among the tools that its finder is proficient with.", "S38")
    return stash.with_items(replace(item, shares=shares))


def spend_scrap(stash: Stash, item_id: str, tool: str, credits: int) -> Stash:
    item = stash.item(item_id)
    if not item.shares.get(tool):
        raise Refused(f"None of this scrap is set aside for {tool_name(tool)}.", "S38")
    within("The credits used", credits, 1, item.shares[tool], "credits")
    shares = item.shares | {tool: item.shares[tool] - credits}
    left = sum(shares.values())
    if not left:
        return stash.without(item_id)
    return stash.with_items(replace(item, shares=shares, value=float(left)))


def all_to_first(tools: Iterable[str], credits: int) -> dict[str, int]:
    """Scrap's shares until the finder says otherwise."""
    return {tool: 0 if place else credits for place, tool in enumerate(tools)}


class Counted(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def quantity(self) -> int: ...


def counted(thing: Counted) -> str:
    return thing.name if thing.quantity == 1 else f"{thing.name} ×{thing.quantity:,}"
