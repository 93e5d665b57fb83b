"""A plan with its names and marks, as the GM sees it or as the players know it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from pickings.limits import at_most, check_length, named, within
from pickings.scavenging.location.location import MOST_PLACES, Location
from pickings.scavenging.location.place import MOST_PROBLEMS, Place
from pickings.scavenging.location.plans.plan import Plan, PlanShape, Room, bounds, check_rooms
from pickings.scavenging.location.problems import Hazard, Inhabitants, Obstacle, Problem

MarkKind = Literal["lock", "barrier", "trap", "hazard", "inhabitants", "inner"]


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    name: str
    room: int = 0
    at_door: bool = False
    done: bool = False  # overcome, or gone

    def __post_init__(self) -> None:
        named("A mark's name", self.name)


@dataclass(frozen=True)
class Picture:
    """A room with no name has not been explored. An `outline` has only strips of floor."""

    name: str
    rooms: tuple[Room, ...]
    shape: PlanShape = "building"
    marks: tuple[Mark, ...] = ()
    outline: bool = False

    def __post_init__(self) -> None:
        check_length("A location's name", self.name)
        check_rooms(self.rooms)
        at_most("marks on a floor plan", self.marks, MOST_PLACES * (MOST_PROBLEMS + 1))
        for mark in self.marks:
            within("A mark's room", mark.room, 0, len(self.rooms) - 1)


def gm_picture(location: Location, place: Place) -> Picture:
    return _picture(location, place, lambda _: True)


def open_picture(location: Location, place: Place) -> Picture:
    """Every room but those that are still secret, and no mark: a map to play on."""
    return replace(_picture(location, place, location.is_seen), marks=())


def players_picture(location: Location, place: Place) -> Picture:
    """Only its outline, until they have been inside or know of something that is."""
    picture = _picture(location, place, location.is_seen)
    indoors = any(mark.room or not mark.at_door for mark in picture.marks)
    indoors = indoors or any(room.place for room in picture.rooms) or picture.shape == "street"
    if not (indoors or _entered(place)):
        return replace(picture, rooms=_strips(_plan(place)), outline=True)
    # An inner place's id would tell how much else there is.
    return replace(
        picture, rooms=tuple(room._replace(place=min(room.place, 1)) for room in picture.rooms)
    )


def _entered(place: Place) -> bool:
    state = place.state
    unopposed = not place.barriers and not any(group.watching for group in place.inhabitants)
    # The GM can make it "noticed" by alerting a group, before play has reached the place.
    reached = state.fixed_level and (state.entry or unopposed)
    return bool(reached or state.entry in ("open", "unseen") or state.searcher or state.successes)


def _plan(place: Place) -> Plan:
    assert place.plan, "with_plans gives every place one"
    return place.plan


def _picture(location: Location, place: Place, shown: Callable[[int], bool]) -> Picture:
    plan = _plan(place)
    rooms: list[Room] = []
    own = [room for room in plan.rooms if room.name]
    marks = [_mark(one, _room_of(one, own)) for one in place.problems if shown(one.id)]
    for room in plan.rooms:
        inner = location.place(room.place) if room.place else None
        if inner and shown(inner.id):
            marks += _marks_within(location, inner, len(rooms), shown)
            rooms.append(room._replace(name=inner.name))
        elif room.name:
            telling = inner and inner.name == room.name
            rooms.append(room._replace(name="" if telling else room.name, place=0))
    return Picture(place.name, tuple(rooms), plan.shape, tuple(marks))


def _marks_within(
    location: Location, inner: Place, room: int, shown: Callable[[int], bool]
) -> Iterator[Mark]:
    yield from (_mark(one, room) for one in inner.problems if shown(one.id))
    for deeper in location.branch(inner)[1:]:
        if all(shown(step.id) for step in location.way_to(deeper)[1:]):
            yield Mark("inner", deeper.name, room)


def _at_door(problem: Problem) -> bool:
    return isinstance(problem, Obstacle) and problem.at_the_door


def _room_of(problem: Problem, rooms: list[Room]) -> int:
    """It depends on nothing but the problem, so no mark moves when another comes or goes."""
    roomy = [n for n, room in enumerate(rooms) if n and min(room.width, room.height) > 2]
    roomy = [n for n, room in enumerate(rooms) if room.name == problem.lines.room] or roomy
    return roomy[problem.id * 7919 % len(roomy)] if roomy and not _at_door(problem) else 0


def _mark(problem: Problem, room: int) -> Mark:
    if isinstance(problem, Inhabitants):
        return Mark("inhabitants", problem.name, room, done=problem.state.mood == "gone")
    if isinstance(problem, Hazard):
        return Mark("hazard", problem.name, room)
    kind: MarkKind = (
        "lock" if problem.breakable else "trap" if problem.kind == "trap" else "barrier"
    )
    return Mark(kind, problem.name, room, problem.at_the_door, problem.state.overcome)


def _strips(plan: Plan) -> tuple[Room, ...]:
    """The floor, cut so that no inner wall can be told from it."""
    rooms = [room for room in plan.rooms if room.name]
    whole = bounds(rooms)

    def runs(y: int) -> list[tuple[int, int]]:
        floor = {x for one in rooms if one.y <= y < one.bottom for x in range(one.x, one.right)}
        starts, ends = (sorted(x for x in floor if x + step not in floor) for step in (-1, 1))
        return list(zip(starts, ends, strict=True))

    return tuple(
        Room("", start, ys[0], end - start + 1, len(ys))
        for spans, rows in groupby(range(whole.y, whole.bottom), runs)
        for ys in [list(rows)]
        for start, end in spans
    )
