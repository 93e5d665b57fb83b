"""Giving every place a plan, and every inner place a room in the plan around it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pickings.errors import Refused
from pickings.limits import named
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.figures import SCALES, Scale
from pickings.scavenging.campaign.sites.site import ROOMS_AT
from pickings.scavenging.campaign.sites.site import Room as Wanted
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.plans.layouts import annex, lay_out
from pickings.scavenging.location.plans.plan import LONGEST_WALL, Plan, Room, opens_from
from pickings.scavenging.location.plans.usual_rooms import usual_rooms

ANNEXES: dict[Scale, tuple[int, int]] = {
    "tiny": (4, 3),
    "small": (5, 4),
    "average": (6, 5),
    "large": (7, 7),
}
MOST_PARTS = 4


def with_plans(location: Location, before: Location | None = None) -> Location:
    """It changes only what is missing, or no longer suits a place that was otherwise `before`."""
    was = {place.id: place for place in before.places} if before else {}
    held = "plan" in location.pinned or bool(location.visit)
    for place in location.places:
        old = was.get(place.id, place)
        plan = (place.plan or old.plan) if held else _still_suiting(place, old)
        # Seeded, so a location that has never been saved with a plan always shows the same one.
        plan = plan or _drawn(place, Random(f"{location.id} {place.id} {place.wording}"))
        plan = _housing(plan, place, location.inside(place))
        if plan != place.plan:
            location = location.with_places(replace(place, plan=plan))
    return location


def _still_suiting(place: Place, old: Place) -> Plan | None:
    plan = place.plan
    if plan and plan.shape == "street":
        return plan
    if not plan or (place.site, place.scale) != (old.site, old.scale):
        return None
    if place.site or place.category == old.category:
        return plan
    pairs = zip(*(usual_rooms(one.category, one.scale) for one in (old, place)), strict=True)
    names = {had.name: has.name for had, has in pairs}
    rooms = (room._replace(name=names.get(room.name, room.name)) for room in plan.rooms)
    return replace(plan, rooms=tuple(rooms))


def _drawn(place: Place, random: Random) -> Plan:
    site, usual, tiny = (
        place.kind_of_site,
        usual_rooms(place.category, place.scale),
        place.scale == "tiny",
    )
    if not site or tiny != (site.shape == "container"):
        return lay_out("container" if tiny else "building", usual, random)
    wanted = site.rooms_at(place.scale)
    if not wanted or place.scale not in site.scales:
        names = [one.name for one in wanted]
        wanted += tuple(one for one in usual[len(wanted) :] if one.name not in names)
    return lay_out(site.shape, wanted, random)


def _housing(plan: Plan, place: Place, inner: Sequence[Place]) -> Plan:
    """No room that is there moves. What is built on for a secret leaves no gap when left out."""
    ids = {one.id for one in inner}
    if ids == {room.place for room in plan.rooms if room.place}:
        return plan
    rooms: list[Room] = []
    for room in plan.rooms:
        if room.name:
            rooms.append(room if room.place in ids else room._replace(place=0))
        elif room.place in ids and opens_from([*rooms, room], len(rooms)) is not None:
            rooms.append(room)
    homeless = [one for one in inner if one.id not in {room.place for room in rooms}]
    split = not place.ranges and plan.shape != "street"
    for one in sorted(homeless, key=lambda one: one.name not in {room.name for room in rooms}):
        free = [room for room in _largest_first(rooms) if not room.place]
        fitting = [room for room in free if room.name == one.name]
        if fitting := fitting or (free if split and one.scale != "tiny" else []):
            rooms[rooms.index(fitting[0])] = fitting[0]._replace(place=one.id)
        else:
            rooms.append(annex(rooms, *ANNEXES[one.scale], one.id))
    return replace(plan, rooms=tuple(rooms))


def _largest_first(rooms: Sequence[Room]) -> list[Room]:
    roomy = (room for room in rooms if room.name and min(room.width, room.height) > 2)
    return sorted(roomy, key=lambda room: -room.width * room.height)


def part_names(place: Place) -> list[str]:
    """The rooms into which it could be split."""
    rooms = _largest_first(place.plan.rooms if place.plan else ())
    return [room.name for room in rooms if not room.place][:MOST_PARTS]


def street(parts: Sequence[Place]) -> Plan:
    """For a group whose parts stand side by side."""
    length = min(sum(ANNEXES[part.scale][0] + 1 for part in parts) // 2 + 4, LONGEST_WALL)
    rooms, ends = [Room("Street", 0, 0, max(length, 13), 3)], [1, 2]
    for part in parts:
        (width, height), south = ANNEXES[part.scale], ends[1] < ends[0]
        if ends[south] + 2 <= rooms[0].right:
            rooms.append(Room("", ends[south], 3 if south else -height, width, height, part.id))
            ends[south] += width + 1
    return Plan(tuple(rooms), "street")


def merged_plan(parts: Sequence[Place], random: Random) -> Plan:
    """For a group that is searched as one: each of its members is now a room."""
    wanted = [Wanted(part.name, SCALES[part.scale].size) for part in parts]
    return lay_out("building", wanted[: ROOMS_AT["large"]], random)


def redraw_restriction(location: Location) -> Restriction | None:
    pinned = Restriction("The floor plan is pinned. Unpin it to roll another.")
    return pinned if "plan" in location.pinned else None


def redraw(location: Location, place: Place, random: Random) -> Place:
    enforce(redraw_restriction(location))
    inner = list(location.inside(place))
    if place.plan and place.plan.shape == "street":
        return replace(place, plan=street(random.sample(inner, len(inner))))
    plans = (_housing(_drawn(place, random), place, inner) for _ in range(5))
    return replace(place, plan=next((plan for plan in plans if plan != place.plan), place.plan))


def room_at(place: Place, index: int) -> Room:
    """One that is not an inner place."""
    rooms = place.plan.rooms if place.plan else ()
    if index >= len(rooms) or rooms[index].place:
        raise Refused("That room is no longer on the plan.")
    return rooms[index]


def with_room(place: Place, index: int, room: Room) -> Place:
    plan = place.plan or Plan((room,))
    return replace(
        place, plan=replace(plan, rooms=(*plan.rooms[:index], room, *plan.rooms[index + 1 :]))
    )


def rename_room(location: Location, place: Place, index: int, name: str) -> Location:
    """It pins the plan, which now holds the GM's own words."""
    named("A room's name", name)
    renamed = with_room(place, index, room_at(place, index)._replace(name=name))
    return location.with_places(renamed).pinning("plan")
