"""How many rolls each item category gives, and how the degree's reduction is spent (S6 to S8)."""

from collections.abc import Sequence
from dataclasses import replace

from pickings.errors import Refused
from pickings.limits import one_of, within
from pickings.scavenging.categories import MOST_CATEGORIES, USUAL_CATEGORIES
from pickings.scavenging.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.house import House
from pickings.scavenging.levels import plus
from pickings.scavenging.place import MOST_ROLLS, Place, Supply
from pickings.working import Step, Working


def item_ranges(
    scale: Scale, degree: Degree, categories: int = USUAL_CATEGORIES
) -> tuple[tuple[int, int], ...]:
    """The minimum and maximum rolls of each item category, with the reduction spent by default."""
    one_of("The scale", scale, SCALES)
    one_of("The degree", degree, DEGREES)
    within("The number of item categories", categories, 1, MOST_CATEGORIES)
    return tuple(range_after(scale, n) for n in _shared_out(House(), scale, degree, categories))


def reduction(house: House, scale: Scale, degree: Degree, categories: int) -> Working:
    at_tiny, size = house[f"reduction-{degree}"], SCALES[scale].size
    label = f"{DEGREES[degree].name.lower()} {at_tiny} × {SCALES[scale].name} {size}"
    points = at_tiny * size
    scaling = points * categories // USUAL_CATEGORIES - points
    label_of_scaling = f"for {categories} of {USUAL_CATEGORIES} categories"
    return plus(Working((Step(label, points, "S6"),)), label_of_scaling, scaling, "S7")


def range_after(scale: Scale, points: int) -> tuple[int, int]:
    size = SCALES[scale].size
    return max(size - points, 0), max(min(2 * size - points, size), 1)


def _most_points(scale: Scale) -> int:
    return 2 * SCALES[scale].size - 1


def _shared_out(house: House, scale: Scale, degree: Degree, categories: int) -> list[int]:
    each, spare = divmod(reduction(house, scale, degree, categories).value, categories)
    shares = [each] * (categories - spare) + [each + 1] * spare
    return [min(share, _most_points(scale)) for share in shares]


def _after(place: Place, supply: Supply, points: int) -> Supply:
    minimum, maximum = range_after(place.scale, points)
    # What has already been found stays found, however the place is rebuilt.
    used = supply.maximum - place.room(supply)
    maximum = max(maximum + supply.plunder, used)
    return replace(supply, minimum=minimum, maximum=maximum, points=points)


def stocked(house: House, place: Place, categories: Sequence[str]) -> Place:
    """The place with these item categories, and the reduction spent the default way."""
    had = {supply.category: supply for supply in place.supplies}
    shares = _shared_out(house, place.scale, place.degree, len(categories)) if categories else []
    return replace(
        place,
        supplies=tuple(
            _after(place, had.get(category) or Supply(category, 0, 1), points)
            for category, points in zip(categories, shares, strict=True)
        ),
        obstacles=tuple(one for one in place.obstacles if one.guards in ("", *categories)),
    )


def points_left(house: House, place: Place) -> int:
    """Points that nothing could take are not counted."""
    categories = len(place.supplies)
    points = reduction(house, place.scale, place.degree, categories).value
    usable = min(points, _most_points(place.scale) * categories)
    return usable - sum(supply.points for supply in place.supplies)


def why_not_spend(house: House, place: Place, supply: Supply) -> str:
    if supply.points >= _most_points(place.scale):
        return f"{supply.name} cannot go below 0 to 1."
    if points_left(house, place) <= 0:
        return "Every point is spent. Take one back from another category first."
    return ""


def spend_point(house: House, place: Place, category: str) -> Place:
    supply = place.supply(category)
    if reason := why_not_spend(house, place, supply):
        raise Refused(reason, "S6")
    return place.with_supplies(_after(place, supply, supply.points + 1))


def take_point_back(place: Place, category: str) -> Place:
    supply = place.supply(category)
    if not supply.points:
        raise Refused(f"No point has been spent on {supply.name}.", "S6")
    return place.with_supplies(_after(place, supply, supply.points - 1))


def take_points_back(place: Place) -> Place:
    return place.with_supplies(*(_after(place, supply, 0) for supply in place.supplies))


def type_range(place: Place, category: str, minimum: int, maximum: int) -> Place:
    return place.with_supplies(replace(place.supply(category), minimum=minimum, maximum=maximum))


def is_typed(place: Place, supply: Supply) -> bool:
    return supply != _after(place, supply, supply.points)


def can_plunder(place: Place) -> bool:
    raided = any(group.kind == "raiders" for group in place.inhabitants)
    return raided and not any(supply.plunder for supply in place.supplies)


def add_plunder(place: Place, category: str) -> Place:
    """Raiders bring their takings home: one more on one maximum (S20)."""
    if not can_plunder(place):
        raise Refused("Only a raiders' base has plunder, and in one category.", "S20")
    supply = place.supply(category)
    maximum = min(supply.maximum + 1, MOST_ROLLS)
    return place.with_supplies(replace(supply, maximum=maximum, plunder=True))


def drop_plunder(place: Place) -> Place:
    return place.with_supplies(
        *(
            _after(place, replace(supply, plunder=False), supply.points)
            for supply in place.supplies
            if supply.plunder
        )
    )
