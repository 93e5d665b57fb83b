"""A place's floor plan: rectangles on a grid. Its doors follow from them, and are not saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pickings.errors import Invalid
from pickings.limits import LONGEST_NAME, at_most, check_length, within
from pickings.scavenging.campaign.sites.site import Shape

PlanShape = Literal[Shape, "street"]  # a street holds the parts of a group

MOST_ROOMS = 60
LONGEST_WALL = 60
FARTHEST = 400


class Room(NamedTuple):
    """One with no name is an annex, built on for an inner place and gone with it."""

    name: str
    x: int
    y: int
    width: int
    height: int
    place: int = 0  # the inner place that it is

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def shared(self, other: "Room") -> tuple[int, int]:
        """How far the two overlap across and down. Neighbours have 0 in one of them."""
        return (
            min(self.right, other.right) - max(self.x, other.x),
            min(self.bottom, other.bottom) - max(self.y, other.y),
        )

    def overlaps(self, other: "Room") -> bool:
        return min(self.shared(other)) > 0

    def wall_with(self, other: "Room") -> int:
        across, down = self.shared(other)
        return max(across + down, 0) if 0 in (across, down) else 0


class Door(NamedTuple):
    """The square just outside a room's door, and the step that leads in from there."""

    x: int
    y: int
    dx: int
    dy: int


@dataclass(frozen=True)
class Plan:
    """The first room is the way in, and each of the others adjoins an earlier one."""

    rooms: tuple[Room, ...]
    shape: PlanShape = "building"

    def __post_init__(self) -> None:
        check_rooms(self.rooms)
        named = [bool(room.name) for room in self.rooms]
        if not named[0] or named != sorted(named, reverse=True):
            raise Invalid("A floor plan’s own rooms must come before its annexes.")


def check_rooms(rooms: Sequence[Room]) -> None:
    if not rooms:
        raise Invalid("A floor plan needs a room.")
    at_most("rooms in a floor plan", rooms, MOST_ROOMS)
    for room in rooms:
        check_length("A room's name", room.name, LONGEST_NAME)
        within("A room's position", max(abs(room.x), abs(room.y)), 0, FARTHEST)
        within("A room's width", room.width, 1, LONGEST_WALL)
        within("A room's depth", room.height, 1, LONGEST_WALL)


def bounds(rooms: Sequence[Room]) -> Room:
    x, y = min(room.x for room in rooms), min(room.y for room in rooms)
    right, bottom = max(room.right for room in rooms), max(room.bottom for room in rooms)
    return Room("", x, y, right - x, bottom - y)


def opens_from(rooms: Sequence[Room], index: int) -> int | None:
    """The earliest room with wall enough for a door. Halls and corridors come early."""
    walls = [min(rooms[index].wall_with(other), 2) for other in rooms[:index]]
    return walls.index(max(walls)) if any(walls) else None


def door(rooms: Sequence[Room], index: int) -> Door | None:
    if not index:
        return entrance(rooms)
    if (before := opens_from(rooms, index)) is None:
        return None
    room, other = rooms[index], rooms[before]
    across, down = room.shared(other)
    if across:
        x = max(room.x, other.x) + across // 2
        return Door(x, room.y - 1, 0, 1) if other.y < room.y else Door(x, room.bottom, 0, -1)
    y = max(room.y, other.y) + down // 5  # clear of the room's name
    return Door(room.x - 1, y, 1, 0) if other.x < room.x else Door(room.right, y, -1, 0)


def entrance(rooms: Sequence[Room]) -> Door | None:
    """In a wall of the first room that faces open ground. A street or a van opens at its end."""
    room = rooms[0]
    x, y = room.x + room.width // 2, room.y + room.height // 2
    south, west = Door(x, room.bottom, 0, -1), Door(room.x - 1, y, 1, 0)
    east, north = Door(room.right, y, -1, 0), Door(x, room.y - 1, 0, 1)
    at_its_end = (
        room.width > 4 * room.height or room.height == bounds(rooms[:2]).height > room.width
    )
    for one in (west, east, south, north) if at_its_end else (south, west, east, north):
        if not any(map(approach(one).overlaps, rooms)):
            return one
    return None


def approach(way_in: Door) -> Room:
    """The strip of ground that leads up to an entrance, on which nothing is built."""
    x, y = way_in.x - FARTHEST * way_in.dx, way_in.y - FARTHEST * way_in.dy
    return bounds((Room("", way_in.x, way_in.y, 1, 1), Room("", x, y, 1, 1)))


def renumbered(plan: Plan, ids: Mapping[int, int]) -> Plan:
    rooms = (room._replace(place=room.place and ids.get(room.place, 0)) for room in plan.rooms)
    return Plan(tuple(rooms), plan.shape)
