"""Item categories and location categories.

A GM's own category has its name as its id, so a location stays readable in any campaign.
"""

SELF_SHIELDS = "self-shields"
JUNK = "junk"
SHIELD_SLOTS = {"self-shield-brand": "Self Shield brand", "self-shield-model": "Self Shield model"}

ITEM_CATEGORIES = {
    "one-handed-small-arms": "One Handed Small Arms",
    "two-handed-small-arms": "Two Handed Small Arms",
    "heavy-weapons": "Heavy Weapons",
    "super-heavy-weapons": "Super Heavy Weapons",
    "ammunition": "Ammunition",
    "melee-weapons": "Melee Weapons",
    "demolitions": "Demolitions",
    "armor": "Armor",
    "shields": "Shields",
    SELF_SHIELDS: "Self Shields",
    "combat-accessories": "Combat Accessories",
    "tools-and-kits": "Tools and Kits",
    "utilities": "Utilities",
    "clothing": "Clothing",
    "cybernetics": "Cybernetics",
    "dark-gear": "Dark Gear",
    JUNK: "Junk or Scraps",
}

# The item categories on offer at each kind of place. A new location takes the first five.
LOCATION_CATEGORIES = {
    name: tuple(offers.split())
    for name, offers in {
        "residential": "clothing utilities junk melee-weapons one-handed-small-arms ammunition"
        " tools-and-kits",
        "commercial": "utilities clothing junk tools-and-kits combat-accessories"
        " one-handed-small-arms self-shields dark-gear",
        "industry": "heavy-weapons ammunition demolitions combat-accessories utilities"
        " tools-and-kits junk armor",
        "medical": "tools-and-kits utilities cybernetics clothing junk self-shields dark-gear",
        "agriculture": "tools-and-kits utilities melee-weapons two-handed-small-arms junk"
        " ammunition demolitions clothing",
        "military": "ammunition two-handed-small-arms armor heavy-weapons demolitions"
        " one-handed-small-arms super-heavy-weapons shields self-shields combat-accessories"
        " melee-weapons",
    }.items()
}

USUAL_CATEGORIES = 5
MOST_CATEGORIES = 40


def category_name(category: str) -> str:
    return ITEM_CATEGORIES.get(category) or SHIELD_SLOTS.get(category, category)


def location_category_name(category: str) -> str:
    return category.capitalize() if category in LOCATION_CATEGORIES else category


def slots(category: str) -> tuple[str, ...]:
    """What one item of this category is rolled on. A campaign assigns a table to each slot."""
    return tuple(SHIELD_SLOTS) if category == SELF_SHIELDS else (category,)


def default_table(slot: str) -> str:
    """The id of a slot's starter table. Junk has none, nor has a GM's own category."""
    standard = slot in SHIELD_SLOTS or (slot in ITEM_CATEGORIES and slot != JUNK)
    return f"starter-{slot}" if standard else ""
