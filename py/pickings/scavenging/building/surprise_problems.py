"""Which of its site's likely problems a surprise location has (S12, S40)."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from pickings.scavenging.building.from_sites import likely_problem
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import MINUTE, Scale
from pickings.scavenging.campaign.sites.site import LikelyProblem, Site
from pickings.scavenging.campaign.sites.starter import plain_sites
from pickings.scavenging.location.dangers import is_ongoing
from pickings.scavenging.location.exposure import AVERAGE_DIE, search_damage, would_drop
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.muster import LEADER_COST
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants, Problem
from pickings.scavenging.location.search_figures import search_seconds

INHABITED: dict[Scale, float] = {"tiny": 0, "small": 0.3, "average": 0.55, "large": 0.8}
OBSTRUCTED, TRAPPED, HAZARDOUS, WINDFALL, LED = 0.45, 0.25, 0.4, 0.15, 0.35
DEADLY = 0.03  # how often a hazard that would drop a character is let through
SLOW_INTERVAL = 10
BEARABLE_SEARCHES = 4


def surprise_problems(
    campaign: Campaign,
    site: Site,
    place: Place,
    ids: Iterator[int],
    seeds: Iterator[int],
    random: Random,
) -> list[Problem]:
    if not site.problems:
        site = next(plain for plain in plain_sites() if place.scale in plain.scales)
    problems = [
        likely_problem(site, likely, next(ids), place.scale)
        for likely in _chosen(campaign, site, place, random)
    ]
    return [
        _peopled(campaign, one, next(seeds), random) if isinstance(one, Inhabitants) else one
        for one in problems
    ]


def _chosen(campaign: Campaign, site: Site, place: Place, random: Random) -> list[LikelyProblem]:
    """Those that it always has, or else at most one each of group, obstacle, trap and hazard."""
    dice = search_seconds(campaign.house, place) // (SLOW_INTERVAL * MINUTE)
    bearable = not would_drop(campaign, dice * AVERAGE_DIE) or random.random() < DEADLY
    chosen = [one for one in site.problems if one.always and not one.is_group]
    if place.scale != "tiny":
        # Only one group, since some cannot share a place (S22).
        chosen += [one for one in site.problems if one.always and one.is_group][:1]

    def sometimes(chance: float, likely: list[LikelyProblem]) -> None:
        if likely and not any(one in chosen for one in likely) and random.random() < chance:
            chosen.append(random.choice(likely))

    def of(*kinds: str) -> list[LikelyProblem]:
        return [one for one in site.problems if one.kind in kinds]

    # People would have searched it.
    people = () if place.degree == "untouched" else ("raiders", "scavengers")
    if not any(one.is_group for one in chosen):
        sometimes(INHABITED[place.scale], of("animals", "zombies", "robots", *people))
    sometimes(1 if place.parent else OBSTRUCTED, of("lock", "electronic", "collapse", "other"))
    sometimes(TRAPPED, of("trap"))
    hazards = of("occasional", "ongoing") if bearable else of("occasional")
    sometimes(HAZARDOUS if chosen else 1 - WINDFALL, hazards)
    return chosen


def _peopled(campaign: Campaign, group: Inhabitants, seed: int, random: Random) -> Inhabitants:
    led = group.kind != "robots" and len(campaign.party) > LEADER_COST and random.random() < LED
    settlements = list(campaign.renown) if group.kind == "scavengers" else []
    return replace(
        group,
        lower=random.choice((0, 0, 1, 2)),
        leader=random.choice((0, 1, 2)) if led else None,
        settlement=random.choice(settlements or [""]),
        seed=seed,
    )


def eased(campaign: Campaign, location: Location) -> Location:
    """S32 leaves the interval to the GM. Take the slow one unless a stay is short and mild."""
    for place in location.places:
        damage = search_damage(campaign, location, place)
        if location.inside(place) or would_drop(campaign, BEARABLE_SEARCHES * damage):
            for hazard in filter(is_ongoing, place.hazards):
                location = location.with_problem(replace(hazard, every=SLOW_INTERVAL))
    return location
