"""What a rebuilding could not keep, found by comparing the locations before and after it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pickings.scavenging.building.editing import item_categories
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.ranges import stocked


class Piece(NamedTuple):
    """Something that the GM made or the party won. Ids change on the way, so it goes by name."""

    what: Literal["place", "problem", "guard", "level", "range", "plunder", "owed"]
    name: str = ""  # of a place or problem
    category: str = ""
    figures: tuple[int, ...] = ()


def _pieces(house: HouseRules, place: Place) -> Iterator[Piece]:
    if place.parent:
        yield Piece("place", place.name)
    yield from (Piece("problem", one.name) for one in place.problems)
    yield from (Piece("guard", one.name, one.guards) for one in place.obstacles if one.guards)
    if place.level is not None:
        yield Piece("level", figures=(place.level,))
    usual = stocked(house, place, item_categories(place)).ranges
    for one, by_default in zip(place.ranges, usual, strict=True):
        if one != by_default:
            yield Piece("range", category=one.category, figures=(one.minimum, one.maximum))
        if one.plunder:
            yield Piece("plunder")
        yield from [Piece("owed", category=one.category)] * place.owed(one)


def losses(house: HouseRules, before: Sequence[Location], after: Sequence[Location]) -> list[Piece]:
    """A "guard" among them is an obstacle that is still there, but secures something else."""
    had, has = (
        Counter(piece for one in some for place in one.places for piece in _pieces(house, place))
        for some in (before, after)
    )
    gone = had - has
    return [one for one in gone if one.what != "guard" or Piece("problem", one.name) not in gone]
