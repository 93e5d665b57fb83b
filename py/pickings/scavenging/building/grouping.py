"""Several locations made into one larger (S11)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from pickings.errors import Invalid
from pickings.moves import enforce
from pickings.scavenging.building.editing import item_categories, with_needed
from pickings.scavenging.building.nesting import kept_pins, moving_restriction, without_visit
from pickings.scavenging.building.problems import check_company
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import USUAL_CATEGORIES
from pickings.scavenging.campaign.figures import DEGREES, SCALES, scale_after
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import ItemRange, Place
from pickings.scavenging.location.plans.plan import renumbered
from pickings.scavenging.location.plans.planning import merged_plan, street
from pickings.scavenging.location.ranges import stocked
from pickings.scavenging.location.state import MOST_ROLLS, PlaceState


def group(
    campaign: Campaign, members: Sequence[Location], name: str, new_id: str, as_one: bool
) -> Location:
    """A larger location in place of these: searched `as_one`, or else holding them as parts."""
    if len(members) < 2:
        raise Invalid("Choose at least two locations to group.", "members")
    places: list[Place] = []
    ids = count(2)
    for member in members:
        enforce(moving_restriction(member))
        renamed = {0: 1} | {place.id: next(ids) for place in member.places}
        for place in member.places:
            problems = (replace(problem, id=next(ids)) for problem in place.problems)
            moved = replace(
                without_visit(place), id=renamed[place.id], parent=renamed[place.parent]
            )
            moved = replace(moved, plan=place.plan and renumbered(place.plan, renamed))
            places.append(moved.with_only_problems(*problems))
    tops = [place for place in places if place.parent == 1]
    largest = max(tops, key=lambda place: SCALES[place.scale].size)
    degree = max((place.degree for place in tops), key=list(DEGREES).index)
    whole = Place(1, name, largest.category, scale_after(largest.scale, 1), degree)
    whole = replace(whole, plan=merged_plan(tops, Random(new_id)) if as_one else street(tops))
    if as_one:
        merged = {place.id for place in tops}
        whole = _merged(campaign, whole, tops)
        places = [
            replace(place, parent=1) if place.parent in merged else place
            for place in places
            if place.id not in merged
        ]
    spot = next((member.spot for member in members if member.spot), None)
    return Location(
        new_id, campaign.id, (whole, *places), pinned=kept_pins(members, places), spot=spot
    )


def _merged(campaign: Campaign, whole: Place, parts: list[Place]) -> Place:
    held = [category for part in parts for category in item_categories(part)]
    commonest = sorted(dict.fromkeys(held), key=held.count, reverse=True)[:USUAL_CATEGORIES]
    plunder = [one.category for part in parts for one in part.ranges if one.plunder][:1]
    owed = sum((Counter(part.state.owed) for part in parts), Counter[str]())
    whole = replace(
        whole,
        # Roomy enough for every lock, until they are worked out.
        ranges=tuple(
            ItemRange(one, 0, MOST_ROLLS, plunder=one in plunder) for one in dict.fromkeys(held)
        ),
        level=max((part.level for part in parts if part.level is not None), default=None),
        description="\n".join(part.description for part in parts if part.description),
        notes="\n".join(part.notes for part in parts if part.notes),
        state=PlaceState(
            owed=dict(owed), finds=tuple(find for part in parts for find in part.state.finds)
        ),
    ).with_only_problems(*(problem for part in parts for problem in part.problems))
    check_company(whole)
    return stocked(campaign.house, whole, with_needed(commonest, whole))
