"""A town's map as a figure, and its locations as a list."""

from math import dist
from textwrap import wrap
from typing import NamedTuple

from app.scavenging.location.plans.labels import Label, centered, fitted
from app.scavenging.town.scenery import Scenery, scenery
from app.ui.view import View
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.location.spot import MAP_HEIGHT, MAP_WIDTH, Point
from pickings.scavenging.town.town import travel_seconds
from pickings.scavenging.town.town_map import Pin, Progress, TownMap

NAME_SIZE, NAME_WIDTH, NAME_HEIGHT = 11, 66, 31
PROGRESS: dict[Progress, str] = {
    "unheard": "Not yet heard of",
    "rumoured": "Heard of",
    "visited": "Visited",
    "emptied": "Emptied",
}


class DrawnPin(NamedTuple):
    pin: Pin
    label: Label
    state: str
    away: str  # the time that the party would take to get there
    link: str

    @property
    def below(self) -> float:
        """From the pin to the middle of its name."""
        return round(11 + self.label.size * len(self.label.lines) / 2, 1)


class MapView(View, template="scavenging/town/map.html"):
    """`links` are for the settlement and then each pin. The players' map has none."""

    shown: TownMap
    links: tuple[str, ...] = ()
    chosen: Point | None = None

    width, height = MAP_WIDTH, MAP_HEIGHT
    progress = PROGRESS

    @property
    def scenery(self) -> Scenery:
        return scenery(self.shown.town.terrain)

    @property
    def clock(self) -> str:
        return duration(self.shown.seconds)

    @property
    def settlement(self) -> DrawnPin:
        town = self.shown.town
        return self._drawn(Pin(town.name, town.center, "visited"), "Settlement", 0)

    @property
    def pins(self) -> list[DrawnPin]:
        pins = enumerate(self.shown.pins, 1)
        return [self._drawn(pin, PROGRESS[pin.progress], n) for n, pin in pins]

    def _drawn(self, pin: Pin, state: str, number: int) -> DrawnPin:
        seconds = travel_seconds(self.shown.town.party, pin.at)
        away = f"{duration(seconds)} away" if seconds else "The party is here"
        return DrawnPin(
            pin, _label(pin.name), state, away, self.links[number] if self.links else ""
        )

    @property
    def roads(self) -> str:
        """Each location is joined to the nearest one that is nearer the settlement."""
        joined, roads = [self.shown.town.center], ""
        for at in sorted((pin.at for pin in self.shown.pins), key=lambda at: dist(at, joined[0])):
            x, y = min(joined, key=lambda other: dist(at, other))
            dx, dy, bend = at.x - x, at.y - y, (at.x + at.y) % 5 / 10 - 0.2
            roads += f"M{x} {y}q{dx / 2 - dy * bend:.0f} {dy / 2 + dx * bend:.0f} {dx} {dy}"
            joined.append(at)
        return roads


def _label(name: str) -> Label:
    label = fitted(name, NAME_WIDTH, NAME_HEIGHT, NAME_SIZE)
    return label or centered(wrap(name, 16, max_lines=2, placeholder="…"), NAME_SIZE * 0.86)
