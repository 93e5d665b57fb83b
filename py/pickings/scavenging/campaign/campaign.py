"""A campaign: its party, settlements, house rules, categories and choice of tables."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from pickings.errors import Invalid, Refused
from pickings.limits import at_most, distinct, named, within
from pickings.scavenging.campaign.categories import (
    ITEM_CATEGORIES,
    LOCATION_CATEGORIES,
    MOST_CATEGORIES,
    SHIELD_SLOTS,
    USUAL_CATEGORIES,
    category_name,
    default_table,
    slots,
)
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.campaign.party import ENGINEERING_KIT, RESTED_AP, THIEVES_TOOLS, Character

LARGEST_PARTY = 12
MOST_OWN = 100  # of settlements, and of each kind of category
LARGEST_RENOWN = 999


@dataclass(frozen=True)
class AssignedTable:
    """A table in use. Its name is kept, to say which one is missing if it is deleted."""

    id: str
    name: str

    def __post_init__(self) -> None:
        named("A table's id", self.id)
        named("A table's name", self.name)


@dataclass(frozen=True)
class Campaign:
    id: str
    name: str
    party: tuple[Character, ...]
    renown: dict[str, int] = field(default_factory=dict)  # by settlement
    house: HouseRules = field(default_factory=HouseRules)
    own_items: tuple[str, ...] = ()  # item categories
    own_offers: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by location category
    tables: dict[str, AssignedTable] = field(
        default_factory=dict
    )  # by slot, in the starter's place

    def __post_init__(self) -> None:
        named("A campaign's name", self.name)
        if not self.party:
            raise Invalid("A party needs at least one character.")
        at_most("characters in a party", self.party, LARGEST_PARTY)
        distinct("characters", (character.id for character in self.party))
        at_most("settlements", self.renown, MOST_OWN)
        for settlement, renown in self.renown.items():
            named("A settlement's name", settlement)
            within("Renown", renown, -LARGEST_RENOWN, LARGEST_RENOWN, "renown")
        at_most("item categories of your own", self.own_items, MOST_OWN)
        distinct("item categories", (*ITEM_CATEGORIES, *SHIELD_SLOTS, *self.own_items))
        at_most("location categories of your own", self.own_offers, MOST_OWN)
        at_most("assigned tables", self.tables, 2 * MOST_OWN)
        for category in (*self.own_items, *self.own_offers):
            named("A category's name", category)
        for offers in self.own_offers.values():
            self._check_offers(offers)

    def _check_offers(self, offers: tuple[str, ...]) -> None:
        if not offers:
            raise Invalid("A location category needs at least one item category.", "offers")
        at_most("item categories on offer", offers, MOST_CATEGORIES, "offers")
        distinct("item categories", offers)
        if not set(offers) <= set(self.item_categories):
            raise Invalid("One of those item categories is not in this campaign.", "offers")

    @property
    def item_categories(self) -> tuple[str, ...]:
        return (*ITEM_CATEGORIES, *self.own_items)

    @property
    def location_categories(self) -> dict[str, tuple[str, ...]]:
        return LOCATION_CATEGORIES | self.own_offers

    @property
    def table_slots(self) -> tuple[str, ...]:
        return tuple(slot for category in self.item_categories for slot in slots(category))

    def usual_items(self, category: str) -> tuple[str, ...]:
        """The item categories that a new location of this category starts with (S5)."""
        return self.location_categories.get(category, ())[:USUAL_CATEGORIES]

    def table_for(self, slot: str) -> str:
        return self.tables[slot].id if slot in self.tables else default_table(slot)

    def find(self, character_id: str) -> Character | None:
        return next((one for one in self.party if one.id == character_id), None)

    def character(self, character_id: str) -> Character:
        found = self.find(character_id)
        if found is None:
            raise Refused("That character is no longer in the party.")
        return found

    def with_character(self, character: Character) -> "Campaign":
        party = {one.id: one for one in self.party} | {character.id: character}
        return replace(self, party=tuple(party.values()))

    def without_character(self, character_id: str) -> "Campaign":
        return replace(self, party=tuple(one for one in self.party if one.id != character_id))


def new_campaign(campaign_id: str, name: str, new_id: Callable[[], str]) -> Campaign:
    """A campaign with a party that can try every kind of check."""
    reader = {"Investigation": 5, "Stealth": 1}
    thief = {"Investigation": 2, "Stealth": 5, "Sleight of Hand": 3, "Dexterity": 3}
    thief |= {"Acrobatics": 5, "Attack": 5}
    mechanic = {"Investigation": 3, "Engineering": 5, "Attack": 3}
    bruiser = {"Strength": 3, "Athletics": 5, "Attack": 5}
    tools = (ENGINEERING_KIT, "Gunsmith’s Tools")
    party = (
        Character(new_id(), "Wren", 3, modifiers=reader, proficiencies=("Medical Kit",)),
        Character(new_id(), "Moth", 3, RESTED_AP, thief, (THIEVES_TOOLS,), thieves_tools=True),
        Character(new_id(), "Solder", 3, modifiers=mechanic, proficiencies=tools, kit=2),
        Character(new_id(), "Brick", 3, modifiers=bruiser),
    )
    return Campaign(campaign_id, name, party)


def long_rest(campaign: Campaign) -> Campaign:
    return replace(campaign, party=tuple(replace(one, ap=RESTED_AP) for one in campaign.party))


def add_settlement(campaign: Campaign, name: str, renown: int) -> Campaign:
    _insist_new("settlement", name, campaign.renown)
    return set_renown(campaign, name, renown)


def set_renown(campaign: Campaign, settlement: str, renown: int) -> Campaign:
    return replace(campaign, renown=campaign.renown | {settlement: renown})


def remove_settlement(campaign: Campaign, settlement: str) -> Campaign:
    renown = {name: n for name, n in campaign.renown.items() if name != settlement}
    return replace(campaign, renown=renown)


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
    _insist_new("item category", name, (*ids, *map(category_name, ids)))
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
    _insist_new("location category", name, campaign.location_categories)
    return set_offers(campaign, name, offers)


def set_offers(campaign: Campaign, category: str, offers: tuple[str, ...]) -> Campaign:
    if set(offers) == set(LOCATION_CATEGORIES.get(category, [None])):
        return reset_offers(campaign, category)
    return replace(campaign, own_offers=campaign.own_offers | {category: offers})


def reset_offers(campaign: Campaign, category: str) -> Campaign:
    """Puts a standard location category back as it was, and removes one of the GM's own."""
    own = {name: offers for name, offers in campaign.own_offers.items() if name != category}
    return replace(campaign, own_offers=own)


def _insist_new(what: str, name: str, taken: Iterable[str]) -> None:
    if name.casefold() in (one.casefold() for one in taken):
        raise Invalid(f"“{name}” is already the name of another {what}.", "name")


def why_no_table(campaign: Campaign, slot: str) -> str:
    if assigned := campaign.tables.get(slot):
        return f"The table “{assigned.name}”, for {category_name(slot)}, has been deleted."
    return f"{category_name(slot)} has no table."
