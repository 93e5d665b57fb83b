"""What is saved at the head of a location's record, so that a list of them decodes none."""

from dataclasses import dataclass
from typing import Literal

from app.store import codec
from app.store.kinds import Head
from pickings.errors import Invalid
from pickings.scavenging.campaign.categories import location_category_name
from pickings.scavenging.campaign.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.location.dangers import is_ongoing
from pickings.scavenging.location.levels import held_level, problem_count
from pickings.scavenging.location.location import Location

Progress = Literal["visiting", "new", "visited", "emptied"]


@dataclass(frozen=True)
class LocationHead:
    category: str = ""
    scale: Scale = "small"
    degree: Degree = "partly"
    progress: Progress = "new"
    archived: bool = False
    holds: str = ""  # the names of its inner places
    level: int | None = None  # until play or the GM fixes it, it follows the party's
    problems: int = 0  # that raise its level
    left: int = 0  # item rolls, locked ones included
    groups: int = 0  # this and the next three count what still stands, in all its places
    hazards: int = 0
    ongoing: int = 0
    obstacles: int = 0
    inhabited: bool = False
    town: str = ""

    @property
    def kind(self) -> str:
        category = location_category_name(self.category)
        return f"{SCALES[self.scale].name} · {category} · {DEGREES[self.degree].name}"


def head_of(location: Location) -> LocationHead:
    places, top = location.places, location.top
    left = sum(place.finds_left for place in places)
    obstacles = [one for place in places for one in place.obstacles if not one.state.overcome]
    hazards = [one for place in places for one in place.hazards]
    progress: Progress = "new"
    if location.visit:
        progress = "visiting" if location.visiting else "visited" if left else "emptied"
    return LocationHead(
        top.category,
        top.scale,
        top.degree,
        progress,
        location.archived,
        ", ".join(place.name for place in places[1:]),
        held_level(top),
        problem_count(top),
        left,
        sum(one.watching for place in places for one in place.inhabitants),
        len(hazards) + sum(one.armed for one in obstacles),
        sum(map(is_ongoing, hazards)),
        sum(not one.armed for one in obstacles),
        bool(top.inhabitants),
        location.spot.town if location.spot else "",
    )


def read_head(head: Head) -> LocationHead:
    try:
        return codec.decode(head.about, LocationHead)
    except Invalid:
        return LocationHead()


def is_finished(head: Head) -> bool:
    read = read_head(head)
    return read.archived or read.progress in ("visited", "emptied")
