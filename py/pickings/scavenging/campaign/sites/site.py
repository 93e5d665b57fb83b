"""A kind of site, whether one of ours or the GM's own."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME, at_most, check_length, named, one_of, within
from pickings.scavenging.campaign.figures import DEGREES, SCALES, Degree, Scale

Shape = Literal["building", "yard", "vehicle", "tunnel", "container"]
GroupKind = Literal["animals", "zombies", "raiders", "scavengers", "robots"]
ProblemKind = Literal[
    GroupKind, "lock", "electronic", "collapse", "trap", "other", "ongoing", "occasional"
]

PROBLEM_KINDS: tuple[ProblemKind, ...] = get_args(ProblemKind)
SHAPES: tuple[Shape, ...] = get_args(Shape)
ROOMS_AT: dict[Scale, int] = {"tiny": 3, "small": 4, "average": 7, "large": 11}
LARGEST_ROOM = 4
MOST_ENTRIES = 20  # in any one of a site's lists
LONGEST_LINE = 500


@dataclass(frozen=True)
class Room:
    """In a yard it is a patch of ground or an outbuilding, and in a container a compartment."""

    name: str
    size: int = 2  # its rough share of the floor: 1 is a cupboard, and 4 a hall

    def __post_init__(self) -> None:
        named("A room's name", self.name, "rooms")
        within("A room's size", self.size, 1, LARGEST_ROOM, "rooms")


def read_room(text: str) -> Room:
    """From its name, and then its size if it has one: `Shop floor 4`."""
    name, _, size = text.rpartition(" ")
    sizes = map(str, range(1, LARGEST_ROOM + 1))
    return Room(name, int(size)) if name and size in sizes else Room(text)


@dataclass(frozen=True)
class LikelyProblem:
    kind: ProblemKind
    name: str
    cue: str = ""  # what the players notice
    secret: str = ""  # what the GM knows
    detail: str = ""  # a lock's material, another obstacle's skill, or the type of damage
    traits: tuple[str, ...] = ()  # such as rusted, electronic or dormant
    room: str = ""  # where its lines put it
    always: bool = False

    def __post_init__(self) -> None:
        named("A problem's name", self.name)
        check_length("The players' line", self.cue, LONGEST_LINE, "cue")
        check_length("The GM's line", self.secret, LONGEST_LINE, "secret")
        check_length("The detail", self.detail, LONGEST_NAME, "detail")
        one_of("The kind", self.kind, PROBLEM_KINDS, "kind")

    @property
    def is_group(self) -> bool:
        return self.kind in get_args(GroupKind)


@dataclass(frozen=True)
class Site:
    id: str
    name: str
    category: str  # the location category
    scales: tuple[Scale, ...]
    shape: Shape = "building"
    rooms: tuple[Room, ...] = ()  # the way in first, then in order of importance
    names: tuple[str, ...] = ()
    approaches: tuple[str, ...] = ()  # the first also suits it inside another place
    interiors: tuple[str, ...] = ()
    signs: dict[Degree, str] = field(default_factory=dict)  # of how searched it is
    rumour: str = ""
    problems: tuple[LikelyProblem, ...] = ()
    items: tuple[str, ...] = ()  # item categories, the likeliest first
    finds: tuple[str, ...] = ()  # the tags of the starter items that belong here
    staple: str = ""  # a tag that wins wherever a roll leaves the choice
    holds: tuple[str, ...] = ()  # the ids of sites that may lie inside it

    def __post_init__(self) -> None:
        named("A site's id", self.id)
        named("A site's name", self.name)
        named("The category", self.category, "category")
        one_of("The shape", self.shape, SHAPES, "shape")
        if not self.scales:
            raise Invalid("Choose at least one scale.", "scales")
        for scale in self.scales:
            one_of("A scale", scale, SCALES, "scales")
        for degree in self.signs:
            one_of("A degree", degree, DEGREES, degree)
        for what in ("rooms", "names", "approaches", "interiors", "problems", "items", "holds"):
            at_most(f"{what} for one kind of site", getattr(self, what), MOST_ENTRIES, what)
        at_most("kinds of find", self.finds, 2 * MOST_ENTRIES, "finds")
        for name in self.names:
            named("A name", name, "names")
        lines = {"approaches": self.approaches, "interiors": self.interiors}
        lines |= {degree: (sign,) for degree, sign in self.signs.items()}
        for what, some in (lines | {"rumour": (self.rumour,)}).items():
            for line in some:
                check_length("A line", line, LONGEST_LINE, what)

    def rooms_at(self, scale: Scale) -> tuple[Room, ...]:
        return self.rooms[: ROOMS_AT[scale]]

    @property
    def wordings(self) -> int:
        return len(self.approaches or [""]) * len(self.interiors or [""])

    def describe(self, wording: int, degree: Degree, inner: bool) -> tuple[str, str]:
        """The approach, and then the interior with the signs of how searched it is."""
        approaches, interiors = self.approaches or ("",), self.interiors or ("",)
        approach, interior = divmod(wording % self.wordings, len(interiors))
        inside = f"{interiors[interior]} {self.signs.get(degree, '')}".strip()
        return approaches[0 if inner else approach], inside
