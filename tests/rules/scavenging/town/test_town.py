"""S42: a whole town."""

from dataclasses import replace
from itertools import combinations, count
from math import dist
from random import Random

import pytest
from scavenging_scenes import CAMPAIGN

from pickings.errors import Refused
from pickings.scavenging.location.spot import Point, Spot
from pickings.scavenging.town.founding import found_town
from pickings.scavenging.town.town_map import players_map
from pickings.scavenging.town.travel import travel

SEARCHED = ["heavily", "mostly", "partly", "untouched"]


def founded(seed):
    return found_town(CAMPAIGN, map("id{}".format, count()).__next__, Random(seed))


def test_s42_a_town_has_8_to_15_locations_more_searched_near_the_settlement():
    sizes = set()
    for seed in range(40):
        campaign, town, locations = founded(seed)
        sizes.add(len(locations))
        outward = sorted(locations, key=lambda one: dist(one.spot.at, town.center))
        degrees = [SEARCHED.index(one.top.degree) for one in outward]
        assert degrees == sorted(degrees)
        assert len({one.top.kind_of_site.rumour for one in locations}) == len(locations)
        assert campaign.renown == {town.name: 0}
        points = [town.center, *(one.spot.at for one in locations)]
        assert min(dist(*pair) for pair in combinations(points, 2)) > 45
    assert sizes == set(range(8, 16))


def test_s42_travel_takes_five_minutes_for_ten_steps_of_the_map():
    campaign, town, [first, *_] = founded(1)
    town = replace(town, center=Point(0, 0), party=Point(0, 0))
    mill = replace(first, spot=Spot(town.id, Point(60, 80)))
    campaign, town, event = travel(campaign, town, mill)
    assert (event.seconds, campaign.seconds, town.party) == (50 * 60, 50 * 60, (60, 80))
    with pytest.raises(Refused, match="already there"):
        travel(campaign, town, mill)
    assert travel(campaign, town, None)[0].seconds == 100 * 60


def test_the_players_map_is_the_same_whether_or_not_the_untold_places_exist():
    for seed in range(10):
        campaign, town, locations = founded(seed)
        told = [replace(one, spot=replace(one.spot, told=True)) for one in locations[::3]]
        known = players_map(campaign, town, [*told, *locations[1::3], *locations[2::3]])
        assert known == players_map(campaign, town, told)
        assert [pin.name for pin in known.pins] == [one.name for one in told]
