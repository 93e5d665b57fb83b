"""A picture of a plan as a figure: for the screen, for paper, or as a file by itself."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import hypot
from typing import NamedTuple

from markupsafe import Markup

from app.scavenging.location.plans.labels import LETTER, Label, centered, fitted
from app.scavenging.location.plans.walls import Walls, boxes, door_middle, walls
from app.ui.view import View
from pickings.scavenging.location.plans.picture import Mark, MarkKind, Picture
from pickings.scavenging.location.plans.plan import Room, bounds, door, entrance

MARGIN = 2
NARROWEST_FRAME = 20
SIGN_RADIUS = 6 / 8.4  # as a share of the names' size
NUDGES = sorted(product(range(-6, 7), repeat=2), key=lambda step: hypot(*step))
SQUARES_A_LETTER = 2.55  # of the frame's width, so that names are one size on any plan

# What the key calls each kind of mark, and its sign within a circle of radius 6.
SIGNS: dict[MarkKind, tuple[str, str]] = {
    "lock": ("Lock", "M-2.6-.6h5.2v3.8h-5.2zM-1.6-.6v-1.2a1.6 1.6 0 0 1 3.2 0v1.2"),
    "barrier": ("Obstacle", "M-2.5-2.5l5 5M2.5-2.5l-5 5"),
    "trap": ("Trap", "M-3.4 2l1.1-4 1.2 4 1.1-4 1.1 4 1.2-4 1.1 4z"),
    "hazard": ("Hazard", "M0-3.3v4M0 2.9v.2"),
    "inhabitants": ("Inhabitants", "M0-3.6a1.6 1.6 0 1 0 .1 0M-2.9 3.1a2.9 2.6 0 0 1 5.8 0z"),
    "inner": ("Inner location", "M-2.8-2.8h5.6v5.6h-5.6zM0 0h.1"),
}


class Spot(NamedTuple):
    mark: Mark
    x: float
    y: float


class DrawnRoom(NamedTuple):
    room: Room
    number: int  # shown in place of a name that does not fit, and otherwise 0
    label: Label
    x: float
    y: float
    spots: list[Spot]
    link: str

    @property
    def words(self) -> str:
        marks = (
            f"{mark.name} ({SIGNS[mark.kind][0].lower()}{', dealt with' * mark.done})"
            for mark, _, _ in self.spots
        )
        name = (self.room.name or "Not explored") + " (inner location)" * bool(self.room.place)
        name = f"{self.number} {name}" if self.number else name
        return ": ".join(filter(None, (name, ", ".join(marks))))


class Sheet(View, template="scavenging/location/plans/sheet.html"):
    """The SVG. Its colors are the daylight ones, which the page's styles then override."""

    picture: Picture
    frame: Room
    lines: Walls
    rooms: list[DrawnRoom]
    size: float
    chosen: int | None
    pixels: int  # for each square of a file, and 0 on the page

    signs = SIGNS

    @property
    def arrow(self) -> str:
        picture = self.picture
        way = None if picture.outline or picture.shape == "container" else entrance(picture.rooms)
        if not way:
            return ""
        (x, y), dx, dy = door_middle(way), way.dx, way.dy
        back = f"{-6 * dx - 4 * dy} {-6 * dy - 4 * dx}"
        return f"M{x - 12 * dx} {y - 12 * dy}l{back}l{8 * dy} {8 * dx}z"

    def width_of(self, line: str, label: Label) -> float:
        return round(len(line) * label.size * LETTER, 1)


class Figure(View, template="scavenging/location/plans/figure.html"):
    sheet: Sheet

    @property
    def key(self) -> list[MarkKind]:
        return list(dict.fromkeys(mark.kind for mark in self.sheet.picture.marks))


def sheet(
    picture: Picture, links: tuple[str, ...] = (), chosen: int | None = None, pixels: int = 0
) -> Sheet:
    whole = bounds(picture.rooms)
    side = max(MARGIN, (NARROWEST_FRAME - whole.width) // 2)
    frame = Room(
        "", whole.x - side, whole.y - MARGIN, whole.width + 2 * side, whole.height + 2 * MARGIN
    )
    size = max(frame.width, frame.height * 0.8) / SQUARES_A_LETTER
    rooms: list[DrawnRoom] = []
    for n, room in enumerate(picture.rooms):
        spots = _spots(picture, n, size)
        lowered = size * 1.3 * any(not spot.mark.at_door for spot in spots)
        name = "" if picture.outline else room.name or "?"
        label = fitted(name, room.width * 10 - 4, room.height * 10 - 3 - lowered, size)
        number = 0 if label else sum(bool(one.number) for one in rooms) + 1
        x, y = (room.x + room.right) * 5, round((room.y + room.bottom) * 5 + lowered / 2, 1)
        link = links[n] if links else ""
        rooms.append(
            DrawnRoom(room, number, label or centered([str(number)], size), x, y, spots, link)
        )
    rooms = _clear_of_names(rooms, size * SIGN_RADIUS)
    return Sheet(picture, frame, walls(picture, frame), rooms, round(size, 1), chosen, pixels)


def _clear_of_names(rooms: list[DrawnRoom], radius: float) -> list[DrawnRoom]:
    """Each mark moves as little as it must to cover no name and no other mark."""
    taken = [(one.x, one.y, *one.label.reach) for one in rooms if one.label.lines]

    def is_clear(x: float, y: float) -> bool:
        return all(
            hypot(max(abs(x - at_x) - across, 0), max(abs(y - at_y) - down, 0)) >= radius
            for at_x, at_y, across, down in taken
        )

    def nudged(room: Room, spot: Spot) -> Spot:
        tries: Iterable[tuple[float, float]] = (
            (round(spot.x + dx * radius / 3, 1), round(spot.y + dy * radius / 3, 1))
            for dx, dy in NUDGES
        )
        if not spot.mark.at_door:
            tries = (
                (x, y)
                for x, y in tries
                if room.x <= x / 10 <= room.right and room.y <= y / 10 <= room.bottom
            )
        x, y = next((at for at in tries if is_clear(*at)), (spot.x, spot.y))
        taken.append((x, y, radius * 0.7, radius * 0.7))
        return Spot(spot.mark, x, y)

    return [one._replace(spots=[nudged(one.room, spot) for spot in one.spots]) for one in rooms]


def _spots(picture: Picture, index: int, size: float) -> list[Spot]:
    """At the door they line up along its wall, and the rest along the top of the room."""
    room, marks = picture.rooms[index], [one for one in picture.marks if one.room == index]
    way = None if picture.outline else door(picture.rooms, index)
    whole = bounds(picture.rooms)
    x, y = door_middle(way) if way else ((whole.x + whole.right) * 5, whole.bottom * 10)
    if way:  # just outside, clear of the room's name
        x, y = x - way.dx * size * 0.4, y - way.dy * size * 0.4
    spots = []
    for at_door in (True, False):
        some = [mark for mark in marks if mark.at_door == at_door]
        step = min(size * 1.5, (room.width * 10 - size) / max(len(some), 1))
        for n, mark in enumerate(some):
            along = (n - (len(some) - 1) / 2) * step
            if not at_door:
                at = (room.x + room.right) * 5 + along, room.y * 10 + size + 1
            else:
                at = (x, y + along) if way and way.dx else (x + along, y)
            spots.append(Spot(mark, round(at[0], 1), round(at[1], 1)))
    return spots


@lru_cache(maxsize=32)
def figure(picture: Picture, links: tuple[str, ...] = (), chosen: int | None = None) -> Markup:
    """Most taps leave a plan as it was, so it is drawn once. `links` are the rooms' addresses."""
    return Figure(sheet(picture, links, chosen)).__html__()


@lru_cache(maxsize=32)
def thumbnail(rooms: tuple[Room, ...]) -> Markup:
    whole = bounds(rooms)
    frame = f"{whole.x * 10} {whole.y * 10} {whole.width * 10} {whole.height * 10}"
    return Markup(f'<svg viewBox="{frame}" aria-hidden="true"><path d="{boxes(rooms)}"/></svg>')
