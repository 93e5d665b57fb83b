"""The names, descriptions and problems from which surprise locations are made."""

from pickings.scavenging.campaign.figures import Degree, Scale
from pickings.scavenging.location.problems import InhabitantKind, ObstacleKind

# For each location category: what it may be at Tiny, Small, Average and Large.
_PLACES = {
    "residential": (
        "Footlocker, Gun Cabinet, Hope Chest, Wall Safe",
        "Trailer, Cabin, Storm Cellar, Houseboat, Gatehouse, Attic Flat",
        "House, Parsonage, Boarding House, Duplex, Lodge, Townhouse",
        "Apartments, Towers, Trailer Park, Estate, Dormitories, Hotel",
    ),
    "commercial": (
        "Cash Safe, Vending Machine, Strongbox, Display Case",
        "Pawnshop, Kiosk, Barbershop, Laundromat, Corner Store, Stockroom",
        "Diner, Hardware Store, Motel, Savings Bank, Picture House, Outfitters",
        "Mall, Supermarket, Department Store, Casino, Arcade, Terminal",
    ),
    "industry": (
        "Tool Chest, Parts Locker, Foreman’s Safe, Blasting Box",
        "Garage, Pump House, Machine Shop, Signal Box, Boxcar, Tool Crib",
        "Warehouse, Substation, Scrapyard, Print Works, Sawmill, Depot",
        "Foundry, Refinery, Rail Yard, Power Station, Shipyard, Cannery",
    ),
    "medical": (
        "Drug Cabinet, Sample Fridge, Crash Cart, Surgeon’s Case",
        "Ambulance, Dispensary, Aid Post, Dental Office, Morgue, Clean Room",
        "Clinic, Pharmacy, Animal Hospital, Laboratory, Hospice, Quarantine Ward",
        "Hospital, Sanatorium, Research Institute, Infirmary, Medical School",
    ),
    "agriculture": (
        "Seed Safe, Tack Box, Feed Bin, Shotgun Locker",
        "Greenhouse, Root Cellar, Smokehouse, Tractor Shed, Silo, Farm Stand",
        "Farmstead, Barn, Orchard, Feed Store, Dairy, Grist Mill",
        "Ranch, Grain Elevator, Stockyards, Vineyard, Fairground, Cooperative",
    ),
    "military": (
        "Arms Locker, Supply Drop, Ammunition Crate, Officer’s Trunk",
        "Checkpoint, Pillbox, Troop Carrier, Listening Post, Magazine, Watchtower",
        "Bunker, Armory, Barracks, Motor Pool, Radar Station, Field Camp",
        "Airfield, Garrison, Missile Base, Proving Ground, Arsenal, Fort",
    ),
}
_ANY_PLACE = ("Locker, Safe", "Outpost, Shelter", "Hall, Compound", "Complex, Ruins")
_SCALES: tuple[Scale, ...] = ("tiny", "small", "average", "large")


def places(category: str, scale: Scale) -> list[str]:
    return _PLACES.get(category, _ANY_PLACE)[_SCALES.index(scale)].split(", ")


SEALED_ROOMS = {
    "residential": ("Fallout Shelter", "Boarded-Up Wing", "Panic Room"),
    "commercial": ("Strongroom", "Manager’s Suite", "Sealed Stockroom"),
    "industry": ("Control Room", "Bonded Store", "Prototype Bay"),
    "medical": ("Quarantine Ward", "Operating Theater", "Cold Store"),
    "agriculture": ("Seed Vault", "Hidden Cellar", "Chemical Store"),
    "military": ("Command Bunker", "Inner Armory", "Cipher Room"),
}
ANY_SEALED_ROOM = ("Sealed Basement", "Back Rooms")

OWNERS = (
    "Abernathy, Bellweather, Castellan, Delacroix, Eberhart, Fenwick, Galloway, Hargrove, Ishikawa,"
    " Jessup, Kowalczyk, Lindqvist, Marchetti, Novak, Okonkwo, Pruitt, Quill, Rasmussen, Salazar,"
    " Tolliver, Underhill, Voss, Whitlock, Yarrow"
)
LANDMARKS = (
    "Ash Hollow, Bitter Creek, Cinder Road, Crow’s Landing, Dry Fork, Gallows Hill, Glass Flats,"
    " Kettle Bend, Last Chance, Mile Nine, Old Mercy, Red Sump, Saltmarsh, Tin Bridge, Two Wells,"
    " Widow’s Gap"
)
CONDITIONS = (
    "Leaning, Scorched, Sunken, Whistling, Shuttered, Overgrown, Bleached, Silent, Rusted,"
    " Half-Buried, Roofless, Painted"
)

SIGHTS: dict[Degree, tuple[str, ...]] = {
    "untouched": (
        "The dust lies as smooth as new snow.",
        "Everything is where it was put down on the last day.",
        "The old seals are unbroken.",
    ),
    "partly": (
        "Somebody took what they could carry and never came back.",
        "One line of old boot prints goes in, and comes out heavier.",
        "The obvious places hang open. The rest look shut.",
        "A half-packed bag lies where it was dropped.",
    ),
    "mostly": (
        "Three crews have left their chalk marks here.",
        "Whatever was in plain sight went years ago.",
        "Empty tins and torn packaging crunch underfoot.",
        "Crowbar scars show on every edge.",
    ),
    "heavily": (
        "Even the hinges and the wiring are gone.",
        "Someone has scratched NOTHING LEFT at eye level.",
        "It has been turned over so often that the litter is sorted.",
    ),
}
AIRS = (
    "The air tastes of pennies.",
    "Loose tin ticks in the wind.",
    "It smells of wet ash.",
    "Crows watch from a dead power line.",
    "Water drips somewhere, very evenly.",
    "Pale moss has crept over the north side.",
    "Sand has drifted deep along one side.",
    "A wind chime made of keys hangs nearby.",
)

GROUPS: dict[InhabitantKind, tuple[str, ...]] = {
    "animals": ("Feral dogs", "Bald bears", "Razorback hogs", "Giant rats", "Ash wolves"),
    "zombies": ("Shambling dead", "Sun-dried zombies", "Zombies in work clothes", "Bloated dead"),
    "raiders": ("The Tire Irons", "Red Hand raiders", "The Toll Men", "Mother Cleaver’s brood"),
    "scavengers": ("Copper pickers", "A salvage crew", "A family of gleaners"),
    "robots": ("Security drones", "Sentry walkers", "Maintenance robots", "Parade automatons"),
}
LIKELY_GROUPS: dict[str, tuple[InhabitantKind, ...]] = {
    "residential": ("zombies", "scavengers"),
    "commercial": ("raiders", "scavengers"),
    "industry": ("robots", "raiders"),
    "medical": ("zombies", "zombies"),
    "agriculture": ("animals", "animals"),
    "military": ("robots", "robots"),
}

# Kind, name and material.
DOORS: tuple[tuple[ObstacleKind, str, str], ...] = (
    ("lock", "Padlocked shutter", "steel"),
    ("lock", "Barred door", "wood"),
    ("lock", "Chained gate", "steel"),
    ("electronic", "Keypad door", "steel"),
    ("electronic", "Card-locked glass door", "glass"),
    ("collapse", "Fallen ceiling", "wood"),
    ("collapse", "Caved-in floor", "wood"),
    ("other", "Razor-wire fence", "wood"),
)
LIDS: tuple[tuple[ObstacleKind, str, str], ...] = (
    ("lock", "Combination dial", "steel"),
    ("lock", "Heavy padlock", "steel"),
    ("electronic", "Thumbprint lock", "steel"),
)

# Name, damage type, and whether it is electronic.
TRAPS = (
    ("Shotgun on a tripwire", "piercing", False),
    ("Bear trap", "piercing", False),
    ("Swinging engine block", "bludgeoning", False),
    ("Proximity mine", "fire", True),
    ("Electrified handle", "lightning", True),
)

# Name, damage type, and the location categories that it suits best.
ONGOING = (
    ("Fallout dust", "radiation", "residential agriculture commercial"),
    ("Cracked power cell", "radiation", "military industry"),
    ("Leaking isotope store", "radiation", "medical"),
    ("Chemical fumes", "poison", "industry agriculture medical"),
    ("Black spores", "poison", "residential commercial"),
)
OCCASIONAL = (
    ("Gas pocket", "fire", "residential commercial industry"),
    ("Live wiring", "lightning", "commercial industry medical military"),
    ("Rotten floor", "bludgeoning", "residential agriculture"),
    ("Corroded drums", "acid", "industry agriculture medical"),
    ("Sweating explosives", "thunder", "military"),
)
