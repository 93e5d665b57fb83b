"""How many rolls each item category gives, and how the degree's reduction is spent (S6 to S8)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from pickings.errors import Refused
from pickings.limits import one_of, within
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.categories import MOST_CATEGORIES, USUAL_CATEGORIES
from pickings.scavenging.campaign.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.place import ItemRange, Place
from pickings.scavenging.location.state import MOST_ROLLS
from pickings.working import Step, Working


def item_ranges(
    scale: Scale, degree: Degree, categories: int = USUAL_CATEGORIES
) -> tuple[tuple[int, int], ...]:
    """The minimum and maximum rolls of each item category, with the reduction spent by default."""
    one_of("The scale", scale, SCALES)
    one_of("The degree", degree, DEGREES)
    within("The number of item categories", categories, 1, MOST_CATEGORIES)
    return tuple(
        range_after(scale, n) for n in _shared_out(HouseRules(), scale, degree, categories)
    )


def reduction(house: HouseRules, scale: Scale, degree: Degree, categories: int) -> Working:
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


def _shared_out(house: HouseRules, scale: Scale, degree: Degree, categories: int) -> list[int]:
    each, spare = divmod(reduction(house, scale, degree, categories).value, categories)
    shares = [each] * (categories - spare) + [each + 1] * spare
    return [min(share, _most_points(scale)) for share in shares]


def _by_rule(scale: Scale, item_range: ItemRange, points: int, used: int) -> ItemRange:
    minimum, maximum = range_after(scale, points)
    # What has already been found stays found, however the place is rebuilt.
    maximum = max(maximum + item_range.plunder, used)
    return replace(item_range, minimum=minimum, maximum=maximum, points=points)


def _used(place: Place, item_range: ItemRange) -> int:
    return item_range.maximum - place.rolls_left(item_range)


def _after(place: Place, item_range: ItemRange, points: int) -> ItemRange:
    return _by_rule(place.scale, item_range, points, _used(place, item_range))


def stocked(house: HouseRules, place: Place, categories: Sequence[str]) -> Place:
    """The place with these item categories, and the reduction spent the default way.

    An obstacle that guarded some other category guards one of these, or failing that the place.
    """
    others = cycle(categories or [""])
    obstacles = tuple(
        one if one.guards in ("", *categories) else replace(one, guards=next(others))
        for one in place.obstacles
    )
    owed = {category: n for category, n in place.state.owed.items() if category in categories}
    used = Counter(one.guards for one in obstacles if not one.state.claimed)
    used += Counter(place.state.taken) + Counter(owed)
    had = {item_range.category: item_range for item_range in place.ranges}
    shares = _shared_out(house, place.scale, place.degree, len(categories)) if categories else []
    ranges = tuple(
        _by_rule(place.scale, had.get(one) or ItemRange(one, 0, 1), points, used[one])
        for one, points in zip(categories, shares, strict=True)
    )
    return replace(place, ranges=ranges, obstacles=obstacles, state=replace(place.state, owed=owed))


def points_left(house: HouseRules, place: Place) -> int:
    """Points that nothing could take are not counted."""
    categories = len(place.ranges)
    points = reduction(house, place.scale, place.degree, categories).value
    usable = min(points, _most_points(place.scale) * categories)
    return usable - sum(item_range.points for item_range in place.ranges)


def reduction_spent(house: HouseRules, place: Place) -> Working:
    """The reduction that the ranges show, which a later house rule leaves as it was."""
    working, left = (
        reduction(house, place.scale, place.degree, len(place.ranges)),
        points_left(house, place),
    )
    return plus(working, "not spent" if left > 0 else "under the earlier house rule", -left, "S6")


def lowering_restriction(
    house: HouseRules, place: Place, item_range: ItemRange
) -> Restriction | None:
    least = max(_used(place, item_range), 1)
    if is_typed(place, item_range):
        lowest = not item_range.minimum and item_range.maximum == least
    elif (
        not (lowest := item_range.points >= _most_points(place.scale))
        and points_left(house, place) <= 0
    ):
        return Restriction("Every point is spent. Take one back from another category first.", "S6")
    return Restriction(f"{item_range.name} cannot go below 0 to {least}.", "S6") if lowest else None


def raising_restriction(place: Place, item_range: ItemRange) -> Restriction | None:
    if item_range.points or is_typed(place, item_range):
        return None
    return Restriction(f"No point has been spent on {item_range.name}.", "S6")


def spend_point(house: HouseRules, place: Place, category: str) -> Place:
    """A typed range steps down from where it is, and costs no point."""
    one = place.item_range(category)
    enforce(lowering_restriction(house, place, one))
    if not is_typed(place, one):
        return place.with_ranges(_after(place, one, one.points + 1))
    if one.minimum:
        return type_range(place, category, one.minimum - 1, one.maximum)
    return type_range(place, category, 0, one.maximum - 1)


def take_point_back(place: Place, category: str) -> Place:
    one = place.item_range(category)
    enforce(raising_restriction(place, one))
    if is_typed(place, one):
        return type_range(place, category, one.minimum + 1, max(one.maximum, one.minimum + 1))
    return place.with_ranges(_after(place, one, one.points - 1))


def take_points_back(place: Place) -> Place:
    return place.with_ranges(*(_after(place, item_range, 0) for item_range in place.ranges))


def type_range(place: Place, category: str, minimum: int, maximum: int) -> Place:
    return place.with_ranges(replace(place.item_range(category), minimum=minimum, maximum=maximum))


def is_typed(place: Place, item_range: ItemRange) -> bool:
    return item_range != _after(place, item_range, item_range.points)


def can_plunder(place: Place) -> bool:
    return _raided(place) and not any(item_range.plunder for item_range in place.ranges)


def add_plunder(place: Place, category: str) -> Place:
    """Raiders bring their takings home: one more on one maximum (S20)."""
    if not can_plunder(place):
        raise Refused("Only a raiders' base has plunder, and in one category.", "S20")
    item_range = place.item_range(category)
    maximum = min(item_range.maximum + 1, MOST_ROLLS)
    return place.with_ranges(replace(item_range, maximum=maximum, plunder=True))


def drop_plunder(place: Place) -> Place:
    for one in place.ranges:
        if one.plunder:
            maximum = max(one.maximum - 1, _used(place, one), 1)
            lowered = replace(
                one, minimum=min(one.minimum, maximum), maximum=maximum, plunder=False
            )
            place = place.with_ranges(lowered)
    return place


def without_stray_plunder(place: Place) -> Place:
    """Plunder goes when the raiders do."""
    return place if _raided(place) else drop_plunder(place)


def _raided(place: Place) -> bool:
    return any(group.kind == "raiders" for group in place.inhabitants)
