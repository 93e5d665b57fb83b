"""Where a location lies on a town's map (S42)."""

from dataclasses import dataclass
from typing import NamedTuple

from pickings.limits import check_length, named, within

MAP_WIDTH, MAP_HEIGHT = 300, 360


class Point(NamedTuple):
    x: int
    y: int


def check_on_map(*points: Point) -> None:
    for x, y in points:
        within("A place on the map", x, 0, MAP_WIDTH)
        within("A place on the map", y, 0, MAP_HEIGHT)


@dataclass(frozen=True)
class Spot:
    town: str
    at: Point
    told: bool = False  # the players have heard its rumour
    rumour: str = ""  # the GM's own, in place of its site's

    def __post_init__(self) -> None:
        named("A town's id", self.town)
        check_on_map(self.at)
        check_length("The rumour", self.rumour, field="rumour")
