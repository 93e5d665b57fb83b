"""What time spent among ongoing hazards is likely to cost (S32, S33)."""

from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import MINUTE
from pickings.scavenging.location.dangers import ONGOING_DIE, interval, is_ongoing
from pickings.scavenging.location.levels import level_of
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Hazard
from pickings.scavenging.location.search_figures import search_seconds

WARNING_DICE = 10
AVERAGE_DIE = (ONGOING_DIE + 1) / 2


def ongoing_hazards(
    campaign: Campaign, location: Location, place: Place | None
) -> list[tuple[Hazard, int]]:
    """Each one that reaches this place, with its interval in seconds. None is the open air."""
    return [
        (hazard, interval(hazard, level_of(campaign, location, around)) * MINUTE)
        for around in (location.way_to(place) if place else ())
        for hazard in around.hazards
        if is_ongoing(hazard)
    ]


def search_dice(campaign: Campaign, location: Location, place: Place) -> int:
    seconds = search_seconds(campaign.house, place) if place.ranges else 0
    return sum(seconds // every for _, every in ongoing_hazards(campaign, location, place))


def search_damage(campaign: Campaign, location: Location, place: Place) -> float:
    """What one search deals to each character, on average and before protection."""
    return search_dice(campaign, location, place) * AVERAGE_DIE


def typical_hit_points(level: int) -> int:
    """With a d8 for hit dice, +2 for Constitution, and the fixed gain at each level."""
    return 10 + 7 * (level - 1)


def would_drop(campaign: Campaign, damage: float) -> bool:
    """Whether so much would drop a typical character of the party's level."""
    level = sum(one.level for one in campaign.party) // len(campaign.party)
    return damage >= typical_hit_points(level)


def is_deadly(campaign: Campaign, location: Location, place: Place) -> bool:
    return would_drop(campaign, search_damage(campaign, location, place))
