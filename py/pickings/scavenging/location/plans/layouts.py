"""Laying rooms out: sliced from a block, ranged round a hall or corridor, or dug one by one."""

import re
from collections.abc import Sequence
from itertools import product
from random import Random

from pickings.scavenging.campaign.sites.site import Room as Wanted
from pickings.scavenging.campaign.sites.site import Shape
from pickings.scavenging.location.plans.plan import (
    Plan,
    Room,
    approach,
    bounds,
    entrance,
)

SQUARES = {1: 13, 2: 20, 3: 30, 4: 46}  # of floor, by a room's size
NARROWEST = 3
MOST_SLICED = 5
TRIES = 30
# How much wider than deep a block may be.
STRETCH = {
    "building": (1.1, 1.9),
    "yard": (1.1, 1.7),
    "vehicle": (2.5, 2.7),
    "container": (0.8, 1.15),
}
CORRIDOR = "Corridor"
# Rooms that others could well open off.
THOROUGHFARE = re.compile(r"hall|floor$|nave|yard|square|main|concourse|living|day|ballroom", re.I)


def lay_out(shape: Shape, wanted: Sequence[Wanted], random: Random) -> Plan:
    """The first room wanted is the way in."""
    for _ in range(0 if shape == "tunnel" else TRIES):
        rooms = _block(shape, wanted, random)
        if random.random() < 0.5 and shape != "vehicle":
            rooms = [room._replace(x=-room.right) for room in rooms]
        if rooms and (walked := _in_walking_order(rooms)) and entrance(walked):
            return _from_corner(walked, shape)
    return _from_corner(_dug(wanted, random), shape)


def _from_corner(rooms: list[Room], shape: Shape) -> Plan:
    whole = bounds(rooms)
    return Plan(tuple(one._replace(x=one.x - whole.x, y=one.y - whole.y) for one in rooms), shape)


def _floor(wanted: Sequence[Wanted]) -> int:
    return sum(SQUARES[one.size] for one in wanted)


def _block(shape: Shape, wanted: Sequence[Wanted], random: Random) -> list[Room]:
    first, *rest = wanted
    if shape not in ("container", "vehicle"):  # whose parts are listed in order
        random.shuffle(rest)
    if shape == "building" and len(wanted) > MOST_SLICED and random.random() < 0.8:
        return _ranged(first, rest, random)
    if shape == "vehicle" and len(wanted) <= MOST_SLICED:
        return _row(Room("", 0, 0, _floor(wanted) // 5 + len(wanted), 5), wanted)
    if shape in ("building", "yard") and rest[1:] and random.random() < 0.7:
        rest.insert(random.choice((1, len(rest))), _GAP)
    stretch = random.uniform(*STRETCH[shape])
    floor = _floor([first, *rest]) * (1.35 if shape == "yard" else 1.05)
    height = max(round((floor / stretch) ** 0.5), NARROWEST)
    rooms = _sliced(Room("", 0, 0, round(floor / height), height), [first, *rest], random)
    if any(min(room.width, room.height) < NARROWEST for room in rooms):
        return []
    if shape == "container":
        return rooms
    return [room._replace(y=-room.bottom) for room in rooms if room.name != _GAP.name]


_GAP = Wanted("\0", 2)  # left unbuilt, so that not every outline is a rectangle


def _sliced(area: Room, wanted: Sequence[Wanted], random: Random) -> list[Room]:
    if len(wanted) == 1:
        return [area._replace(name=wanted[0].name)]
    half = _floor(wanted) * random.uniform(0.35, 0.65)
    at = min(range(1, len(wanted)), key=lambda n: abs(_floor(wanted[:n]) - half))
    share = _floor(wanted[:at]) / _floor(wanted)
    # Rooms come out wider than deep, which suits their names.
    if area.width > area.height * 1.2:
        cut = _cut(area.width, share)
        parts = area._replace(width=cut), area._replace(x=area.x + cut, width=area.width - cut)
    else:
        cut = _cut(area.height, share)
        parts = area._replace(height=cut), area._replace(y=area.y + cut, height=area.height - cut)
    return _sliced(parts[0], wanted[:at], random) + _sliced(parts[1], wanted[at:], random)


def _cut(length: int, share: float) -> int:
    return min(max(round(length * share), NARROWEST), length - NARROWEST)


def _row(area: Room, wanted: Sequence[Wanted]) -> list[Room]:
    """Side by side, filling the area from left to right."""
    rooms, x = [], area.x
    for n, one in enumerate(wanted):
        spare = area.right - x - NARROWEST * (len(wanted) - n)
        width = NARROWEST + round(spare * SQUARES[one.size] / _floor(wanted[n:]))
        rooms.append(area._replace(name=one.name, x=x, width=width))
        x += width
    return rooms


def _turned(room: Room) -> Room:
    return Room(room.name, room.y, room.x, room.height, room.width)


def _ranged(first: Wanted, rest: list[Wanted], random: Random) -> list[Room]:
    """A hall or corridor, with a wing down each side and a range across each end."""
    front, hall = [first], max(rest, key=lambda one: one.size)
    if passage := next((one for one in rest if CORRIDOR.lower() in one.name.lower()), None):
        rest.remove(passage)
        hall = Wanted(passage.name, 1)
    elif first.size >= max(hall.size, 3) and random.random() < 0.6:
        front, hall = [], first
    elif hall.size >= 3 and THOROUGHFARE.search(hall.name) and random.random() < 0.6:
        rest.remove(hall)
    else:
        hall = Wanted(CORRIDOR, 1)
    rest.sort(key=lambda one: one.size)
    back = [rest.pop() for _ in range(len(rest) // 4 + (hall.size > 1))]
    if front and len(rest) > 4:
        front.append(rest.pop(0))
    random.shuffle(rest)
    wings = rest[::2], rest[1::2]
    # Lying east to west, the wings' rooms need more frontage, to have room for their names.
    lying = hall.size == 1 and len(wings[0]) < 4 and random.random() < 0.5
    frontage = (NARROWEST + 2 * lying) * len(wings[0])
    length = max(frontage + random.randint(0, 1), round(_floor(wings[0]) / 6), 5)
    width = 2 if hall.size == 1 else max(round(_floor([hall]) * 1.2 / length), 5)
    west, east = (max(round(_floor(wing) / length), 4) + (not lying) for wing in wings)
    rooms = [Room(hall.name, 0, 0, width, length)]
    for wing, x, depth in zip(wings, (-west, width), (west, east), strict=True):
        for one in map(_turned, _row(Room("", 0, x, length, depth), wing)):
            bay = random.choice((0, 0, 2)) * (one.height > NARROWEST)  # it juts out
            rooms.append(one._replace(x=one.x - bay * (x < 0), width=one.width + bay))
    for end in filter(None, (back, front)):
        jut = random.choice((0, 0, 3)) * (not lying)
        spans = product((-west - jut, -2), (width + 2, width + east + jut))
        roomy = [span for span in spans if span[1] - span[0] >= max(5 * len(end), _floor(end) / 6)]
        snug = [span for span in roomy if span[1] - span[0] <= _floor(end) / 2]
        narrowest = sorted(roomy, key=lambda span: span[1] - span[0])[:1]
        x, right = random.choice(snug or narrowest or [(-west - 2, width + east + 2)])
        depth = max(round(_floor(end) / (right - x)), NARROWEST + lying)
        ranged = _row(Room("", x, -depth if end is back else length, right - x, depth), end)
        rooms = rooms + ranged if end is back else ranged[:1] + rooms + ranged[1:]
    return list(map(_turned, rooms)) if lying else rooms


def _in_walking_order(rooms: list[Room]) -> list[Room] | None:
    """None if a room has no wall wide enough for a door."""
    walked = rooms[:1]
    for room in walked:
        walked += [one for one in rooms if one not in walked and one.wall_with(room) > 1]
    return walked if len(walked) == len(rooms) else None


def _dug(wanted: Sequence[Wanted], random: Random) -> list[Room]:
    rooms: list[Room] = []
    for one in wanted:
        height = random.randint(NARROWEST, NARROWEST + one.size // 2)
        room = Room(one.name, 0, 0, -(-SQUARES[one.size] // height), height)
        if rooms:
            spots = _spots(rooms, rooms[-2:], room) or _spots(rooms, rooms, room)
            random.shuffle(spots)
            # Chambers touch as little as they can, and wander a little.
            spots.sort(key=lambda spot: sum(map(spot.wall_with, rooms)))
            room = min(spots[:4], key=lambda spot: _span(rooms, spot))
        rooms.append(room)
    return rooms


def annex(rooms: Sequence[Room], width: int, height: int, place_id: int) -> Room:
    """A room built on to the outside, where it makes the plan least larger."""
    room = Room("", 0, 0, width, height, place_id)
    # It opens from another annex only once there is no other wall left.
    hosts = [one for one in rooms if one.name]
    spots = _spots(rooms, hosts, room) or _spots(rooms, rooms, room)
    whole = [bounds(rooms)]
    return min(spots, key=lambda spot: (_span(whole, spot), -sum(map(spot.wall_with, hosts))))


def _span(rooms: Sequence[Room], added: Room) -> tuple[float, int]:
    whole = bounds((*rooms, added))
    return max(whole.width, whole.height * 1.2), whole.width * whole.height


def _spots(rooms: Sequence[Room], hosts: Sequence[Room], room: Room) -> list[Room]:
    """Where it could stand against a host, with wall enough for a door."""
    way_in = entrance(rooms)
    edges = list(rooms)
    if way_in:
        _, x, y, width, height, _ = approach(way_in)
        edges.append(Room("", x - 1, y - 1, width + 2, height + 2))
    taken = [(one.x - room.width, one.right, one.y - room.height, one.bottom) for one in edges]
    corners: list[tuple[int, int]] = []
    for host in hosts:
        left, top = host.x - room.width, host.y - room.height
        corners += product(range(left + 2, host.right - 1), (top, host.bottom))
        corners += product((left, host.right), range(top + 2, host.bottom - 1))
    for left, right, top, bottom in taken:
        corners = [(x, y) for x, y in corners if not (left < x < right and top < y < bottom)]
    return [room._replace(x=x, y=y) for x, y in corners]
