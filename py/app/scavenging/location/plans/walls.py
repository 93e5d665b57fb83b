"""The line work of a plan, as a few long SVG paths."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from app.scavenging.location.plans.furniture import furniture
from pickings.scavenging.location.plans.picture import Picture
from pickings.scavenging.location.plans.plan import Door, PlanShape, Room, bounds, door, opens_from

_ROOFED = re.compile(
    r"\bshed|house|office|huts?\b|cabin|barn|booth|shop|room|store|tent|trailer|kiosk|tower|garage"
    r"|shack|stable|hall|hangar|bunk|kitchen|post|cellar|chapel|crypt|coop|silo|barrack|mess|block"
    r"|floor|canteen|chandlery|arcade|gallery|sty",
    re.IGNORECASE,
)
_OPEN = re.compile(r"yard|forecourt|square|garden|terrace", re.IGNORECASE)
_AFLOAT = re.compile(r"deck|wheelhouse|bilge|hull|\bbow\b", re.IGNORECASE)


class Run(NamedTuple):
    """A straight stretch of outer wall, along x if it is `level`."""

    level: bool
    at: int
    start: int
    end: int

    def path(self, start: float, length: float) -> str:
        if self.level:
            return f"M{start * 10:g} {self.at * 10}h{length * 10:g}"
        return f"M{self.at * 10} {start * 10:g}v{length * 10:g}"


class Walls(NamedTuple):
    floor: str
    ground: str  # of a yard or street
    inner_places: str
    grid: str
    furniture: str
    outer: str
    inner: str
    windows: str
    fittings: str
    gaps: str
    doors: str


def walls(picture: Picture, frame: Room) -> Walls:
    rooms, shape, outline = picture.rooms, picture.shape, picture.outline
    outdoors, solid = shape in ("yard", "street"), shape == "container"
    roofed = [not outdoors or bool(room.place or _ROOFED.search(room.name)) for room in rooms]
    doors = [
        found
        for n in range(0 if solid or outline else len(rooms))
        if (found := door(rooms, n))
        and (roofed[n] or roofed[opens_from(rooms, n) or 0] or (not n and shape == "yard"))
    ]
    runs = _runs(rooms)
    glazed = [
        room
        for room in rooms
        if not room.place and not _OPEN.search(room.name) and shape in ("building", "vehicle")
    ]
    afloat = any(_AFLOAT.search(room.name) for room in rooms)
    return Walls(
        floor=boxes(room for room, roof in zip(rooms, roofed, strict=True) if roof),
        ground=boxes(
            room
            for room, roof in zip(rooms, roofed, strict=True)
            if not roof or (not outdoors and _OPEN.search(room.name))
        ),
        inner_places=boxes(room for room in rooms if room.place),
        grid="" if solid else _grid(frame),
        furniture="" if solid else "".join(furniture(room, doors) for room in rooms),
        outer="".join(run.path(run.start, run.end - run.start) for run in runs),
        inner="" if outline else boxes(rooms),
        windows="" if outline else "".join(_windows(glazed, runs, doors[:1])),
        fittings=_fittings(
            shape, bounds([room for room in rooms if not room.place] or rooms), afloat
        ),
        gaps="".join(f"M{_hinge(one)}l{abs(one.dy) * 9} {abs(one.dx) * 9}" for one in doors),
        doors="" if shape == "tunnel" else "".join(map(_leaf, doors)),
    )


def boxes(rooms: Iterable[Room]) -> str:
    return "".join(
        f"M{room.x * 10} {room.y * 10}H{room.right * 10}V{room.bottom * 10}H{room.x * 10}z"
        for room in rooms
    )


def _grid(frame: Room) -> str:
    down = (f"M{x * 10} {frame.y * 10}V{frame.bottom * 10}" for x in range(frame.x, frame.right))
    across = (f"M{frame.x * 10} {y * 10}H{frame.right * 10}" for y in range(frame.y, frame.bottom))
    return "".join((*down, *across))


def _sides(room: Room) -> list[Run]:
    level = [Run(True, y, room.x, room.right) for y in (room.y, room.bottom)]
    return level + [Run(False, x, room.y, room.bottom) for x in (room.x, room.right)]


def _runs(rooms: Iterable[Room]) -> list[Run]:
    """An edge that two rooms share is counted twice, and so drops out."""
    edges: set[tuple[bool, int, int]] = set()
    for room in rooms:
        for side in _sides(room):
            edges ^= {(side.level, side.at, n) for n in range(side.start, side.end)}
    joined = groupby(enumerate(sorted(edges)), lambda pair: (*pair[1][:2], pair[1][2] - pair[0]))
    return [
        Run(level, at, steps[0], steps[-1] + 1)
        for (level, at, _), pairs in joined
        for steps in [[edge[2] for _, edge in pairs]]
    ]


def _windows(rooms: list[Room], runs: list[Run], ways_in: list[Door]) -> Iterator[str]:
    for room in rooms:
        for side in _sides(room):
            length = side.end - side.start
            for n in range(count := length // 4):
                middle = side.start + length * (n + 0.5) / count
                x, y = (middle, side.at) if side.level else (side.at, middle)
                outer = any(
                    run[:2] == side[:2] and run.start < middle - 0.7 < run.end - 1.4 for run in runs
                )
                if outer and not any(
                    abs(x - d.x - 0.5) + abs(y - d.y - 0.5) < 2.2 for d in ways_in
                ):
                    yield side.path(round(middle - 0.6, 1), 1.2)


def _fittings(shape: PlanShape, hull: Room, afloat: bool) -> str:
    """A container's hinges and feet, a boat's bow, or wheels."""
    left, top, right, bottom = hull.x * 10, hull.y * 10, hull.right * 10, hull.bottom * 10
    if shape == "container":
        feet = "".join(f"M{x} {bottom + 8}h14l-2 7h-10z" for x in (left, right - 14))
        return feet + "".join(f"M{right + 8} {y}h5v12h-5z" for y in (top + 6, bottom - 18))
    if shape != "vehicle":
        return ""
    if afloat:
        half = hull.height * 5
        return f"M{right} {top}q14 6 18 {half}q-4 {half - 6}-18 {half}z"
    axles = (left + 12, left + 30, right - 26)
    return "".join(f"M{x} {y}h14v7h-14z" for x in axles for y in (top - 8, bottom + 1))


def door_middle(one: Door) -> tuple[float, float]:
    return one.x * 10 + 5 + one.dx * 5, one.y * 10 + 5 + one.dy * 5


def _hinge(one: Door) -> str:
    x, y = door_middle(one)
    return f"{x - abs(one.dy) * 4.5:g} {y - abs(one.dx) * 4.5:g}"


def _leaf(one: Door) -> str:
    """The door standing open, and the arc through which it swings."""
    dx, dy = one.dx * 9, one.dy * 9
    return f"M{_hinge(one)}l{dx} {dy}a9 9 0 0 {int(dx > 0 or dy < 0)} {abs(dy) - dx} {abs(dx) - dy}"
