"""What stands between the party and the loot: inhabitants, obstacles and hazards.

A figure left at None follows the location's level.
"""

from dataclasses import dataclass, field
from typing import Literal

from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME, at_most, check_length, named, one_of, within
from pickings.scavenging.campaign.figures import (
    DAMAGE_TYPES,
    HIGHEST_TECH_LEVEL,
    LOCKS,
    MATERIALS,
    OBJECT_SIZES,
)
from pickings.scavenging.campaign.house_rules import HIGHEST_DC, LONGEST_MINUTES
from pickings.scavenging.campaign.party import skill_name
from pickings.scavenging.location.lines import Lines
from pickings.scavenging.location.state import (
    LARGEST_DAMAGE,
    LARGEST_ID,
    MOST_INHABITANTS,
    GroupState,
    HazardState,
    ObstacleState,
)

InhabitantKind = Literal["animals", "zombies", "raiders", "scavengers", "robots", "other"]
ObstacleKind = Literal["lock", "electronic", "collapse", "trap", "other"]
HazardKind = Literal["ongoing", "occasional"]

LEVEL_SPREAD = 2  # how far below the location its inhabitants may be, and their leader above
MOST_LOOKOUTS = 20
MOST_SEEDS = 5_000
LARGEST_STAT = 9_999

INHABITANT_KINDS: dict[InhabitantKind, str] = {
    "animals": "Animals",
    "zombies": "Zombies",
    "raiders": "Raiders",
    "scavengers": "Scavengers",
    "robots": "Robots",
    "other": "Others",
}
TRAITS: dict[str, tuple[InhabitantKind, str]] = {
    "migrating": ("zombies", "migrating"),
    "dogs": ("raiders", "with dogs"),
    "dormant": ("robots", "dormant"),
    "worn": ("robots", "in poor repair"),
    "sentient": ("robots", "sentient"),
}
OBSTACLE_KINDS: dict[ObstacleKind, str] = {
    "lock": "Mechanical lock",
    "electronic": "Electronic lock",
    "collapse": "Collapse",
    "trap": "Trap",
    "other": "Other obstacle",
}
HAZARD_KINDS: dict[HazardKind, str] = {
    "ongoing": "Ongoing hazard",
    "occasional": "Occasional hazard",
}
TRAP_DICE = Formula(((1, 10),))


def _optional(label: str, value: int | None, low: int, high: int, name: str) -> None:
    if value is not None:
        within(label, value, low, high, name)


def check_damage(dice: Formula | None, damage_type: str) -> None:
    named("The damage type", damage_type, "damage_type")
    if dice and not 0 < dice.highest <= LARGEST_DAMAGE:
        raise Invalid(f"The dice must be able to deal 1 to {LARGEST_DAMAGE:,} damage.", "dice")


@dataclass(frozen=True)
class OwnBlock:
    """The GM's changes to a stat block (S41). What is left out follows the kind and level."""

    armor_class: int | None = None
    hit_points: int | None = None
    speed: int | None = None
    attacks: str = ""
    trait: str = ""

    def __post_init__(self) -> None:
        _optional("Armor Class", self.armor_class, 1, HIGHEST_DC, "armor_class")
        _optional("Hit points", self.hit_points, 1, LARGEST_STAT, "hit_points")
        _optional("Speed", self.speed, 0, LARGEST_STAT, "speed")
        check_length("The attacks", self.attacks, field="attacks")
        check_length("The trait", self.trait, field="trait")


@dataclass(frozen=True)
class Inhabitants:
    id: int
    kind: InhabitantKind
    own_name: str = ""
    lower: int = 0  # levels below the location, each traded for one more of them
    leader: int | None = None  # the leader's levels above the location
    number: int | None = None
    perception: int | None = None
    lookouts: int = 1
    traits: tuple[str, ...] = ()
    settlement: str = ""
    seed: int = 0  # picks each of the next three that is left blank
    leader_name: str = ""
    wants: str = ""
    doing: str = ""
    block: OwnBlock = field(default_factory=OwnBlock)
    leader_block: OwnBlock = field(default_factory=OwnBlock)
    lines: Lines = field(default_factory=Lines)
    state: GroupState = field(default_factory=GroupState)

    def __post_init__(self) -> None:
        within("An id", self.id, 1, LARGEST_ID)
        one_of("The kind", self.kind, INHABITANT_KINDS, "kind")
        check_length("The group's name", self.own_name, LONGEST_NAME, "name")
        within("Levels lower", self.lower, 0, LEVEL_SPREAD, "lower")
        _optional("The leader's extra levels", self.leader, 0, LEVEL_SPREAD, "leader")
        _optional("Their number", self.number, 1, MOST_INHABITANTS, "number")
        _optional("Passive Perception", self.perception, 1, HIGHEST_DC, "perception")
        within("Lookouts", self.lookouts, 0, MOST_LOOKOUTS, "lookouts")
        at_most("traits", self.traits, len(TRAITS))
        if any(trait not in TRAITS or TRAITS[trait][0] != self.kind for trait in self.traits):
            raise Invalid(f"That is not a trait of {self.kind}.", "traits")
        check_length("The settlement's name", self.settlement, 120, "settlement")
        check_length("The leader's name", self.leader_name, LONGEST_NAME, "leader_name")
        check_length("What they want", self.wants, field="wants")
        check_length("What they are doing", self.doing, field="doing")

    @property
    def name(self) -> str:
        return self.own_name or INHABITANT_KINDS[self.kind]

    @property
    def asleep(self) -> bool:
        return "dormant" in self.traits and not self.state.woken

    @property
    def about(self) -> bool:
        return self.state.mood != "gone" and not self.asleep

    @property
    def watching(self) -> bool:
        """Whether there is any point in sneaking past them."""
        return self.state.mood in ("unaware", "alerted") and not self.asleep


@dataclass(frozen=True)
class Obstacle:
    """It secures its place, unless it `guards` one item roll or is a trap set `aside`."""

    id: int
    kind: ObstacleKind
    own_name: str = ""
    dc: int | None = None
    complexity: str = ""  # of a lock; it sets the DC
    minutes: int | None = None
    tech_level: int | None = None
    skill: str = "athletics"  # for the GM's own kind
    guards: str = ""  # an item category
    rusted: bool = False
    material: str = "wood"
    size: str = "medium"
    fragile: bool = False
    vulnerable: tuple[str, ...] = ()
    resistant: tuple[str, ...] = ()
    electronic: bool = False  # of a trap
    aside: bool = False
    dice: Formula | None = TRAP_DICE  # None is a hazard's flat damage
    damage_type: str = "piercing"
    complication: bool = False  # made by Locked away, so not part of the location as built
    lines: Lines = field(default_factory=Lines)
    state: ObstacleState = field(default_factory=ObstacleState)

    def __post_init__(self) -> None:
        within("An id", self.id, 1, LARGEST_ID)
        one_of("The kind", self.kind, OBSTACLE_KINDS, "kind")
        check_length("The obstacle's name", self.own_name, LONGEST_NAME, "name")
        _optional("The DC", self.dc, 1, HIGHEST_DC, "dc")
        if self.complexity:
            one_of("The lock's complexity", self.complexity, LOCKS, "complexity")
        _optional("The minutes", self.minutes, 0, LONGEST_MINUTES, "minutes")
        _optional("The tech level", self.tech_level, 0, HIGHEST_TECH_LEVEL, "tech_level")
        named("The skill", self.skill, "skill")
        one_of("The material", self.material, MATERIALS, "material")
        one_of("The size", self.size, OBJECT_SIZES, "size")
        marked = (*self.vulnerable, *self.resistant)
        for damage_type in marked:
            one_of("A damage type", damage_type, DAMAGE_TYPES, "vulnerable")
        if len(set(marked)) < len(marked):
            raise Invalid("A damage type cannot be both stronger and weaker.", "resistant")
        check_damage(self.dice, self.damage_type)

    @property
    def name(self) -> str:
        return self.own_name or ("Locked box" if self.complication else OBSTACLE_KINDS[self.kind])

    @property
    def skill_name(self) -> str:
        return skill_name(self.skill)

    @property
    def at_the_door(self) -> bool:
        return not self.guards and not (self.kind == "trap" and self.aside)

    @property
    def armed(self) -> bool:
        return self.kind == "trap" and not self.state.overcome

    @property
    def is_device(self) -> bool:
        return self.kind == "electronic" or (self.kind == "trap" and self.electronic)

    @property
    def breakable(self) -> bool:
        return self.kind in ("lock", "electronic")


@dataclass(frozen=True)
class Hazard:
    id: int
    kind: HazardKind
    own_name: str = ""
    damage_type: str = "radiation"
    every: int | None = None  # minutes, for an ongoing one
    dice: Formula | None = None  # for an occasional one; None is the flat damage
    lines: Lines = field(default_factory=Lines)
    state: HazardState = field(default_factory=HazardState)

    def __post_init__(self) -> None:
        within("An id", self.id, 1, LARGEST_ID)
        one_of("The kind", self.kind, HAZARD_KINDS, "kind")
        check_length("The hazard's name", self.own_name, LONGEST_NAME, "name")
        if self.every not in (None, 1, 10):
            raise Invalid("An ongoing hazard strikes every minute or every ten.", "every")
        check_damage(self.dice, self.damage_type)

    @property
    def name(self) -> str:
        return self.own_name or ("Radiation" if self.kind == "ongoing" else "Falling masonry")


Problem = Inhabitants | Obstacle | Hazard


def state_of(problem: Problem) -> str:
    """How a problem stands, in a word or two that anyone who has met it could tell."""
    if isinstance(problem, Inhabitants):
        return "dormant" if problem.asleep and problem.state.mood != "gone" else problem.state.mood
    if not isinstance(problem, Obstacle):
        return f"{problem.damage_type} hazard"
    states = (
        ("sprung", problem.state.sprung),
        ("disarmed" if problem.kind == "trap" else "overcome", problem.state.overcome),
        ("jammed", problem.state.jammed),
        ("damaged", problem.state.damaged or problem.state.harm),
        ("armed", problem.armed),
        ("locked", problem.breakable),
    )
    return next((state for state, applies in states if applies), "in the way")
