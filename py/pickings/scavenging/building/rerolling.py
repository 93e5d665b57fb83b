"""Rolling a location again, but for what is pinned and what the GM wrote."""

from dataclasses import replace
from random import Random

from pickings.moves import Restriction, enforce
from pickings.scavenging.building import surprise
from pickings.scavenging.building.editing import item_categories, with_needed
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.ranges import stocked, without_stray_plunder


def reroll_restriction(location: Location) -> Restriction | None:
    played = location.visit or any(place.state.fixed_level for place in location.places)
    advice = "The party has been here. Duplicate it, and re-roll the copy."
    return Restriction(advice, "S9") if played else None


def reroll(campaign: Campaign, location: Location, random: Random) -> Location:
    enforce(reroll_restriction(location))
    old, rolled = location.top, surprise.reroll(campaign, location, random)
    top = replace(rolled.top, level=old.level, notes=old.notes, description=old.description)
    if "problems" in location.pinned:
        items = with_needed(item_categories(top), old)
        if items != item_categories(top) or top.problems != old.problems:
            top = replace(top.with_only_problems(), ranges=old.ranges).with_problems(*old.problems)
            top = stocked(campaign.house, top, items)
    return rolled.with_places(without_stray_plunder(top))


def pinning_inner(before: Location, after: Location) -> Location:
    """Inner locations that the GM has made or changed by hand are pinned, until unpinned."""
    untouched = all(place in before.places for place in after.places[1:])
    return after if untouched else after.pinning("inner")
