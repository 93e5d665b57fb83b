"""A campaign: its party, settlements, house rules, categories and choice of tables."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from pickings.errors import Invalid, Refused
from pickings.events import Event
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
from pickings.scavenging.campaign.sites.recent import Recent
from pickings.scavenging.campaign.sites.site import Site
from pickings.scavenging.campaign.sites.starter import starter_sites

LARGEST_PARTY = 12
MOST_OWN = 100  # of settlements, and of each kind of category
LONGEST_CLOCK = 10**12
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
    seconds: int = 0  # on its clock: travel, and the visits that have ended
    own_sites: tuple[Site, ...] = ()
    recent: Recent = field(default_factory=Recent)

    def __post_init__(self) -> None:
        named("A campaign's name", self.name)
        within("The clock", self.seconds, 0, LONGEST_CLOCK)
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
        at_most("kinds of site of your own", self.own_sites, MOST_OWN)
        distinct("kinds of site", (site.id for site in self.own_sites))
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
    def sites(self) -> dict[str, Site]:
        return starter_sites() | {site.id: site for site in self.own_sites}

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
    reader = {"investigation": 5, "stealth": 1}
    thief = {"investigation": 2, "stealth": 5, "sleight-of-hand": 3, "dexterity": 3}
    thief |= {"acrobatics": 5, "attack": 5}
    mechanic = {"investigation": 3, "engineering": 5, "attack": 3}
    bruiser = {"strength": 3, "athletics": 5, "attack": 5}
    tools = (ENGINEERING_KIT, "gunsmiths-tools")
    party = (
        Character(new_id(), "Wren", 3, modifiers=reader, proficiencies=("medical-kit",)),
        Character(new_id(), "Moth", 3, RESTED_AP, thief, (THIEVES_TOOLS,), thieves_tools=True),
        Character(new_id(), "Solder", 3, modifiers=mechanic, proficiencies=tools, kit=2),
        Character(new_id(), "Brick", 3, modifiers=bruiser),
    )
    return Campaign(campaign_id, name, party)


class Rested(Event, tag="party.rested"):
    pass


def long_rest(campaign: Campaign) -> tuple[Campaign, Rested]:
    party = tuple(replace(one, ap=RESTED_AP) for one in campaign.party)
    return replace(campaign, party=party), Rested()


def check_new_name(what: str, name: str, taken: Iterable[str]) -> None:
    if name.casefold() in (one.casefold() for one in taken):
        raise Invalid(f"“{name}” is already the name of another {what}.", "name")


def no_table_message(campaign: Campaign, slot: str) -> str:
    if assigned := campaign.tables.get(slot):
        return f"The table “{assigned.name}”, for {category_name(slot)}, has been deleted."
    return f"{category_name(slot)} has no table."
