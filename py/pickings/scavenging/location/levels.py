"""A location's level (S9 to S12)."""

from collections.abc import Sequence
from dataclasses import replace

from pickings.errors import Invalid
from pickings.limits import one_of, within
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import DEGREES, Degree
from pickings.scavenging.campaign.party import HIGHEST_LEVEL
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import MOST_PROBLEMS, Place
from pickings.scavenging.location.state import LevelBasis
from pickings.working import Step, Working

WINDFALL_LEVEL = 5


def location_level(party_levels: Sequence[int], degree: Degree, problems: int = 0) -> int:
    """The level of a location with so many problems, for characters of these levels."""
    if not isinstance(party_levels, Sequence) or not party_levels:
        raise Invalid("Give the level of each character in the party, like [5, 5, 6].")
    for level in party_levels:
        within("A character's level", level, 1, HIGHEST_LEVEL)
    one_of("The degree", degree, DEGREES)
    within("The number of problems", problems, 0, MOST_PROBLEMS)
    return _working(_from_party(party_levels, degree, problems)).value


def plus(working: Working, label: str, value: int, rule: str = "") -> Working:
    """The working with one more step, unless that step would add nothing."""
    return Working((*working.steps, Step(label, value, rule))) if value else working


def _from_party(party_levels: Sequence[int], degree: Degree, problems: int) -> LevelBasis:
    return LevelBasis(sum(party_levels) // len(party_levels), len(party_levels), degree, problems)


def _basis(campaign: Campaign, location: Location, place: Place) -> LevelBasis:
    if place.above_parent and place.parent:
        outer = level_of(campaign, location, location.place(place.parent))
        return LevelBasis(outer, len(campaign.party), secured=place.above_parent)
    return _from_party([one.level for one in campaign.party], place.degree, problem_count(place))


def problem_count(place: Place) -> int:
    return len(place.problems) - sum(one.complication for one in place.obstacles)


def held_level(place: Place) -> int | None:
    """The level that the GM or play has fixed. Until then it follows the party's."""
    fixed = place.state.fixed_level
    return _working(fixed).value if fixed and place.level is None else place.level


def _working(basis: LevelBasis) -> Working:
    if basis.secured:
        outer = Step("outer location", basis.base, "S11")
        return Working((outer, Step("secured", basis.secured, "S11")))
    row, problems = DEGREES[basis.degree], basis.problems
    working = Working((Step("party", basis.base, "S9"),))
    working = plus(working, row.name.lower(), row.level_change, "S9")
    working = plus(working, "problem" if problems == 1 else "problems", problems, "S9")
    return plus(working, "to reach level 0", max(-working.value, 0), "S9")


def level_working(campaign: Campaign, location: Location, place: Place) -> Working:
    if place.level is not None:
        working = Working((Step("set by the GM", place.level),))
    else:
        working = _working(place.state.fixed_level or _basis(campaign, location, place))
    raised = bool(place.inhabitants) and not working.value
    return plus(working, "since level 0 cannot be inhabited", int(raised), "S10")


def level_of(campaign: Campaign, location: Location, place: Place) -> int:
    return level_working(campaign, location, place).value


def current_level(campaign: Campaign, location: Location, place: Place) -> int:
    """What the level would be if it were worked out now."""
    return _working(_basis(campaign, location, place)).value


def fix_level(campaign: Campaign, location: Location, place: Place) -> Place:
    """The place with its level worked out afresh and then held, as when play there begins."""
    return replace(place, state=replace(place.state, fixed_level=_basis(campaign, location, place)))


def is_windfall(campaign: Campaign, location: Location, place: Place) -> bool:
    """Good loot, with no problem in it or on the way to it (S12)."""
    unguarded = not any(one.problems for one in location.way_to(place))
    high = level_of(campaign, location, place) >= WINDFALL_LEVEL
    return unguarded and high and bool(place.ranges)
