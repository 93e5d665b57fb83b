"""Making a whole town at random."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from math import dist
from random import Random

from pickings.scavenging.building.surprise import remembering, surprise
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import DEGREES
from pickings.scavenging.campaign.renown import set_renown
from pickings.scavenging.location.location import Distance, Location
from pickings.scavenging.location.spot import MAP_HEIGHT, MAP_WIDTH, Point, Spot
from pickings.scavenging.town.town import FEWEST_LOCATIONS, MOST_LOCATIONS, TERRAINS, Town

COLUMNS, ROWS = 4, 6  # of plots, each with room for a pin and its name on a phone
RINGS: tuple[Distance, ...] = ("near", "any", "far")
STAGGER = 20
TRIES = 20
_FIRST = "Lantern Tallow Candle Rook Barrel Nettle Copper Pilgrim Ember Tinker Harrow Slate Beacon"
_LAST = "Cross Ferry Wells Gate Halt Market Rise Ford Green End"


def found_town(
    campaign: Campaign, new_id: Callable[[], str], random: Random
) -> tuple[Campaign, Town, list[Location]]:
    """The campaign gains the settlement. No location is less searched than one farther out."""
    center, points = _plots(random.randint(FEWEST_LOCATIONS, MOST_LOCATIONS), random)
    names = [f"{first} {last}" for first, last in product(_FIRST.split(), _LAST.split())]
    name = random.choice([one for one in names if one not in campaign.renown])
    town = Town(new_id(), campaign.id, name, center, center, random.randrange(TERRAINS))
    campaign = set_renown(campaign, name, 0)
    rings = [RINGS[n * len(RINGS) // len(points)] for n in range(len(points))]
    made: list[Location] = []
    for ring in rings:
        made.append(_another(campaign, made, new_id(), ring, random))
        campaign = remembering(campaign, made[-1])
    made.sort(key=lambda location: -list(DEGREES).index(location.top.degree))
    placed = zip(made, points, rings, strict=True)
    return (
        campaign,
        town,
        [replace(one, spot=Spot(town.id, at), distance=ring) for one, at, ring in placed],
    )


def _plots(count: int, random: Random) -> tuple[Point, list[Point]]:
    """The settlement's, and the others from the nearest out."""
    width, height = (MAP_WIDTH - STAGGER - 4) // COLUMNS, (MAP_HEIGHT - 6) // ROWS
    plots = {
        (column, row): Point(
            width // 2 + column * width + row % 2 * STAGGER + random.randint(0, 4),
            22 + row * height + random.randint(-6, 6),
        )
        for column, row in product(range(COLUMNS), range(ROWS))
    }
    center = plots.pop((random.randint(1, COLUMNS - 2), random.randint(1, ROWS - 2)))
    return center, sorted(random.sample([*plots.values()], count), key=lambda at: dist(at, center))


def _another(
    campaign: Campaign, made: list[Location], location_id: str, ring: Distance, random: Random
) -> Location:
    """No lone safe, and no second of a kind, as far as the campaign's sites allow."""
    sites = [one.top.site for one in made]
    for _ in range(TRIES):
        location = surprise(campaign, location_id, random, ring)
        if location.top.scale != "tiny" and location.top.site not in sites:
            break
    return location
