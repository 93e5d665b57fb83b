"""The game's tables. Those that a campaign may change are read through `house`."""

from typing import Literal, NamedTuple

Scale = Literal["tiny", "small", "average", "large"]
Degree = Literal["untouched", "partly", "mostly", "heavily"]
Preset = Literal["generous", "standard", "lean"]

MINUTE = 60  # the clock counts seconds, since an attack takes six
MARGIN = 5  # points over or under the DC for each extra roll or complication
HIGHEST_TECH_LEVEL = 5


class ScaleRow(NamedTuple):
    name: str
    size: int  # the maximum for each item category, and the reduction's multiplier
    minutes: int
    example: str


class DegreeRow(NamedTuple):
    name: str
    level_change: int
    reduction: int


SCALES: dict[Scale, ScaleRow] = {
    "tiny": ScaleRow("Tiny", 1, 1, "a safe"),
    "small": ScaleRow("Small", 2, 10, "a garage"),
    "average": ScaleRow("Average", 3, 30, "a house"),
    "large": ScaleRow("Large", 4, 120, "a hospital"),
}

DEGREES: dict[Degree, DegreeRow] = {
    "untouched": DegreeRow("Untouched", 0, 2),
    "partly": DegreeRow("Partly searched", -1, 3),
    "mostly": DegreeRow("Mostly searched", -2, 4),
    "heavily": DegreeRow("Heavily searched", -3, 5),
}

SEARCH_DCS: dict[Preset, dict[Degree, int]] = {
    "generous": {"untouched": 5, "partly": 10, "mostly": 15, "heavily": 20},
    "standard": {"untouched": 10, "partly": 15, "mostly": 20, "heavily": 25},
    "lean": {"untouched": 15, "partly": 19, "mostly": 22, "heavily": 25},
}
# How many rows up or down its table a starter find is taken from.
WEALTH_ROWS: dict[Preset, int] = {"generous": 1, "standard": 0, "lean": -1}

# Name and Armor Class.
MATERIALS = {
    "cloth": ("Cloth, paper or rope", 11),
    "glass": ("Crystal, glass or ice", 13),
    "wood": ("Wood or bone", 15),
    "stone": ("Stone", 17),
    "steel": ("Iron or steel", 19),
    "mithral": ("Mithral", 21),
    "adamantine": ("Adamantine", 23),
}

# Hit points when fragile and when resilient.
OBJECT_SIZES = {"tiny": (2, 5), "small": (3, 10), "medium": (4, 18), "large": (5, 27)}

LADDER = {
    "very easy": 5,
    "easy": 10,
    "medium": 15,
    "hard": 20,
    "very hard": 25,
    "nearly impossible": 30,
}
LOCKS = {"simple": 10, "ordinary": 15, "complex": 20, "masterwork": 25}

# The proficiency bonus from each of these levels on.
PROFICIENCY = {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}

DAMAGE_TYPES = (
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "radiation",
    "slashing",
    "thunder",
)
HARMLESS_TO_OBJECTS = ("poison", "psychic")


def scale_after(scale: Scale, steps: int) -> Scale:
    """The scale so many steps larger or smaller, stopping at Tiny and Large."""
    scales = list(SCALES)
    return scales[min(max(scales.index(scale) + steps, 0), len(scales) - 1)]


def duration(seconds: int) -> str:
    hours, rest = divmod(seconds, 60 * MINUTE)
    parts = zip((hours, *divmod(rest, MINUTE)), ("h", "min", "s"), strict=True)
    return " ".join(f"{number} {unit}" for number, unit in parts if number) or "0 min"
