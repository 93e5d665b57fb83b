"""The random builder (S12, S40).

Every sentence belongs to one kind of site, so keeping sites from coming round too soon is what
keeps sentences from repeating.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from pickings.scavenging.building.editing import item_categories
from pickings.scavenging.building.from_sites import as_site, site_items, site_name
from pickings.scavenging.building.surprise_problems import eased, surprise_problems
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.campaign.sites.recent import SITES_REMEMBERED, Recent
from pickings.scavenging.campaign.sites.site import Site
from pickings.scavenging.campaign.sites.starter import plain_sites
from pickings.scavenging.location.location import Distance, Location
from pickings.scavenging.location.place import ABOVE_PARENT, Place
from pickings.scavenging.location.ranges import stocked

SCALE_WEIGHTS: dict[Scale, int] = {"tiny": 1, "small": 8, "average": 8, "large": 5}
DEGREE_WEIGHTS: dict[Distance, tuple[int, ...]] = {
    "near": (1, 19, 45, 35),
    "any": (6, 38, 36, 20),
    "far": (14, 56, 25, 5),
}
HOLDS_ANOTHER: dict[Scale, float] = {"tiny": 0, "small": 0.15, "average": 0.3, "large": 0.5}
MOST_USES = 2  # of one site, among the recent ones
USED_LATELY = 0.1  # what one recent use does to a site's chance


class Setting(NamedTuple):
    site: Site
    category: str
    scale: Scale


def surprise(
    campaign: Campaign, location_id: str, random: Random, distance: Distance = "any"
) -> Location:
    blank = Place(1, "Somewhere", "residential", "small", "partly")
    return reroll(campaign, Location(location_id, campaign.id, (blank,), distance=distance), random)


def quiet_surprise(campaign: Campaign, location_id: str, random: Random) -> Location:
    """A place with no problems, searched lightly enough that a success finds something."""
    scale: Scale = random.choice(("small", "average"))
    blank = Place(1, "Somewhere", "residential", scale, "partly")
    pins = ("scale", "degree", "problems", "inner")
    pinned = Location(location_id, campaign.id, (blank,), pinned=pins)
    return replace(reroll(campaign, pinned, random), pinned=())


def remembering(campaign: Campaign, location: Location) -> Campaign:
    """The campaign after this surprise, which later ones will keep clear of."""
    sites = (*campaign.recent.sites, *(place.site for place in location.places if place.site))
    seeds = (group.seed for place in location.places for group in place.inhabitants)
    recent = Recent(sites[-SITES_REMEMBERED:], max((campaign.recent.group_seed, *seeds)))
    return replace(campaign, recent=recent)


def reroll(campaign: Campaign, location: Location, random: Random) -> Location:
    """Everything afresh, but for what is pinned."""
    old, pinned, ids = location.top, location.pinned, count(location.next_id)
    seeds = count((campaign.recent.group_seed or random.randrange(1_000)) + 1)
    site, category, scale = _choose(campaign, _settings(campaign, location), random)
    degree = old.degree if "degree" in pinned else _degree(location.distance, random)
    name = old.name if "name" in pinned else site_name(campaign, site, random)
    place = as_site(Place(old.id, name, category, scale, degree), site, random)
    if "items" not in pinned:
        place = stocked(campaign.house, place, site_items(campaign, site, category, random))
    elif (scale, degree) == (old.scale, old.degree):
        place = replace(place, ranges=old.ranges)
    else:
        place = stocked(campaign.house, place, item_categories(old))
    if "problems" in pinned:
        held = ("", *item_categories(place))
        problems = [one for one in old.problems if getattr(one, "guards", "") in held]
    else:
        problems = surprise_problems(campaign, site, place, ids, seeds, random)
    place = place.with_only_problems(*problems)
    inner = location.places[1:]
    if "inner" not in pinned:
        inner = _inner(campaign, site, place, ids, seeds, random)
    rolled = replace(location, places=(place, *inner), surprise=True)
    return rolled if "problems" in pinned else eased(campaign, rolled)


def _settings(campaign: Campaign, location: Location) -> list[Setting]:
    """Every site, category and scale that suits what is pinned."""
    old, pinned = location.top, location.pinned
    sizes = [2] if "problems" in pinned and old.inhabitants else []
    if "inner" in pinned:
        sizes += (max(SCALES[place.scale].size, 2) for place in location.places[1:])
    roomy = [scale for scale, row in SCALES.items() if row.size >= max(sizes, default=1)]
    scales = [old.scale] if "scale" in pinned else roomy
    if kept := _pinned_site(campaign, location):
        fitting = [scale for scale in scales if scale in kept.scales]
        return [Setting(kept, old.category, scale) for scale in fitting or [old.scale]]
    settings, every = [], campaign.sites.values()
    for category in [old.category] if "category" in pinned else campaign.location_categories:
        sites = [one for one in every if one.category == category and {*one.scales} & {*scales}]
        settings += [
            Setting(site, category, scale)
            for site in sites or plain_sites()
            for scale in site.scales
            if scale in scales
        ]
    return settings


def _pinned_site(campaign: Campaign, location: Location) -> Site | None:
    """A name, or a problem's lines, would make no sense at another kind of site."""
    old, pinned = location.top, location.pinned
    written = "problems" in pinned and any(one.lines.site for one in old.problems)
    if written or "site" in pinned or "name" in pinned:
        return campaign.sites.get(old.site) or old.kind_of_site
    return None


def _choose(campaign: Campaign, settings: Sequence[Setting], random: Random) -> Setting:
    uses = Counter(campaign.recent.sites)
    most = max(MOST_USES - 1, min(uses[one.site.id] for one in settings))
    fresh = [one for one in settings if uses[one.site.id] <= most]
    weights = [SCALE_WEIGHTS[one.scale] * USED_LATELY ** uses[one.site.id] for one in fresh]
    return random.choices(fresh, weights)[0]


def _degree(distance: Distance, random: Random) -> Degree:
    return random.choices(list(DEGREES), DEGREE_WEIGHTS[distance])[0]


def _inner(
    campaign: Campaign,
    outer_site: Site,
    outer: Place,
    ids: Iterator[int],
    seeds: Iterator[int],
    random: Random,
) -> tuple[Place, ...]:
    """Sometimes a secured place: less searched than the one around it, and of a higher level."""
    sites, room = campaign.sites, SCALES[outer.scale].size
    held = [
        sites[one]
        for one in outer_site.holds
        if one in sites
        and SCALES[sites[one].scales[0]].size < room
        and campaign.recent.sites.count(one) < MOST_USES
    ]
    if not held or random.random() >= HOLDS_ANOTHER[outer.scale]:
        return ()
    site = random.choice(held)
    place = Place(next(ids), site.name, site.category, site.scales[0], "untouched", parent=outer.id)
    place = replace(as_site(place, site, random), above_parent=random.choice(ABOVE_PARENT))
    place = stocked(campaign.house, place, site_items(campaign, site, site.category, random))
    problems = surprise_problems(campaign, site, place, ids, seeds, random)
    return (place.with_only_problems(*problems),)
