"""S4 to S12: building, nesting, splitting and grouping, and the random builder."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from scavenging_scenes import (
    ADA,
    CAMPAIGN,
    campaign_with,
    place,
    scene_at,
    searched,
    spans,
)

from pickings import scavenging
from pickings.errors import Invalid, Refused
from pickings.scavenging.building import editing, nesting
from pickings.scavenging.building.editing import item_categories
from pickings.scavenging.building.grouping import group
from pickings.scavenging.building.problems import add_problem, check_company
from pickings.scavenging.building.rerolling import reroll
from pickings.scavenging.building.surprise import quiet_surprise, surprise
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.location import ranges
from pickings.scavenging.location.levels import is_windfall, level_working
from pickings.scavenging.location.location import PINS, Location, as_new
from pickings.scavenging.location.plans.planning import with_plans
from pickings.scavenging.location.problems import Hazard, Inhabitants, Obstacle
from pickings.scavenging.rulebook import RULES
from pickings.scavenging.visiting.expedition import end_visit

SIZES = {"tiny": 1, "small": 2, "average": 3, "large": 4}
REDUCTIONS = {"untouched": 2, "partly": 3, "mostly": 4, "heavily": 5}
HOUSE = HouseRules()
ZOMBIES = Inhabitants(7, "zombies", "Zombies")
LOCK = Obstacle(8, "lock", "Lock")
GAS = Hazard(9, "occasional", "Gas", "fire")


def test_s4_s5_a_new_location_takes_its_categorys_first_five():
    garage = editing.new_location(CAMPAIGN, "l", "Garage", "industry", "small", "mostly").top
    assert [item_range.name for item_range in garage.ranges] == [
        "Heavy Weapons",
        "Ammunition",
        "Demolitions",
        "Combat Accessories",
        "Utilities",
    ]


def test_s5_the_gm_may_take_fewer_categories_or_others():
    fewer = editing.toggle_item(CAMPAIGN, place(), "utilities")
    assert spans(fewer) == [(1, 2), (1, 2), (0, 2), (0, 2)]  # 8 × 4 ÷ 5 is 6 points
    assert item_categories(editing.toggle_item(CAMPAIGN, fewer, "dark-gear"))[-1] == "dark-gear"


@pytest.mark.parametrize(("scale", "degree"), list(product(SIZES, REDUCTIONS)))
def test_s6_s7_ranges_match_spending_the_points_one_by_one(scale, degree):
    for categories in range(1, 9):
        pairs = [[SIZES[scale]] * 2 for _ in range(categories)]
        for point in range(REDUCTIONS[degree] * SIZES[scale] * categories // 5):
            pair = pairs[-1 - point % categories]
            if pair[0]:
                pair[0] -= 1
            elif pair[1] > 1:
                pair[1] -= 1
        assert scavenging.item_ranges(scale, degree, categories) == tuple(map(tuple, pairs))


def test_s6_a_point_lowers_the_minimum_then_the_maximum_but_not_below_one():
    garage, seen = ranges.take_points_back(place()), []
    assert ranges.points_left(HOUSE, garage) == 8
    for _ in range(3):
        garage = ranges.spend_point(HOUSE, garage, "ammunition")
        seen.append(spans(garage)[1])
    assert seen == [(1, 2), (0, 2), (0, 1)]
    with pytest.raises(Refused, match="below 0 to 1"):
        ranges.spend_point(HOUSE, garage, "ammunition")
    assert spans(ranges.take_point_back(garage, "ammunition"))[1] == (0, 2)


def test_s6_only_the_reductions_points_can_be_spent():
    with pytest.raises(Refused, match="Every point is spent"):
        ranges.spend_point(HOUSE, place(), "ammunition")


def test_s7_points_that_nothing_can_take_are_dropped():
    house = HouseRules({"reduction-heavily": 9})
    safe = ranges.stocked(house, place(scale="tiny", degree="heavily"), ["armor", "junk"])
    assert spans(safe) == [(0, 1), (0, 1)]
    assert ranges.points_left(house, safe) == 0


def test_s8_the_garage_follows_the_procedure_and_takes_the_printed_ranges_if_typed():
    garage = place()
    assert spans(garage) == [(1, 2), (1, 2), (0, 2), (0, 2), (0, 2)]
    for category, minimum in zip(item_categories(garage), (2, 2, 1, 1, 1), strict=True):
        garage = ranges.type_range(garage, category, minimum, 2)
    assert len(list(searched(scene_at(garage), 15).stash.lots())) == 7
    with pytest.raises(Invalid, match="minimum"):
        ranges.type_range(garage, "utilities", 3, 2)


@pytest.mark.parametrize("scale", SIZES)
def test_s8_a_heavily_searched_place_guarantees_nothing(scale):
    assert place(scale=scale, degree="heavily").guaranteed == 0


@pytest.mark.parametrize(
    ("levels", "degree", "problems", "level"),
    [
        ([5, 5, 6], "mostly", 3, 6),
        ([5, 6, 6], "untouched", 0, 5),
        ([4], "partly", 1, 4),
        ([1, 2], "heavily", 0, 0),
        ([1], "heavily", 3, 1),
    ],
)
def test_s9_level(levels, degree, problems, level):
    assert scavenging.location_level(levels, degree, problems=problems) == level


def test_s9_a_group_an_obstacle_and_a_trap_are_one_problem_each():
    scene = scene_at(place(ZOMBIES, LOCK, Obstacle(9, "trap", "Mine")))
    working = level_working(scene.campaign, scene.location, scene.location.top)
    assert [step.value for step in working.steps] == [5, -2, 3]


def test_s9_the_level_follows_the_party_until_play_begins_and_then_only_on_request():
    veterans = replace(CAMPAIGN, party=(replace(ADA, level=9),))
    unplayed = scene_at(campaign=veterans)
    assert unplayed.level(unplayed.location.top) == 7
    played = replace(searched(scene_at(), 14), campaign=veterans)
    played = played.with_places(played.here.with_problems(GAS))
    assert played.level(played.here) == 3
    played = played.with_places(editing.recompute_level(veterans, played.location, played.here))
    assert played.level(played.here) == 8


def test_s10_nobody_lives_in_a_tiny_location():
    safe = scene_at(place(scale="tiny")).location
    with pytest.raises(Refused, match="Tiny"):
        add_problem(CAMPAIGN, safe, safe.top, ZOMBIES)
    with pytest.raises(Invalid, match="Tiny"):
        editing.reshape(CAMPAIGN, place(ZOMBIES), "industry", "tiny", "mostly")


def test_s10_inhabitants_raise_level_0_to_1_and_say_so():
    novices = replace(CAMPAIGN, party=(replace(ADA, level=1),))
    location = scene_at(place(ZOMBIES, degree="heavily")).location
    working = level_working(novices, location, location.top)
    assert (working.value, working.steps[-1].rule) == (1, "S10")


def test_s11_a_secured_inner_location_can_be_two_or_three_levels_up():
    shop = scene_at(place(scale="average")).location
    scene = scene_at(*nesting.add_safe(CAMPAIGN, shop, shop.top).places)
    safe = scene.location.places[1]
    assert (safe.scale, safe.degree, len(safe.barriers)) == ("tiny", "untouched", 1)
    assert scene.level(safe) == 6
    levels = [scene.level(replace(safe, above_parent=above)) for above in (0, 2, 3)]
    assert levels == [6, 5, 6]  # 5 + 1 for its lock; or the shop's 3, and 2 or 3


def test_s11_locations_nest_four_deep_down_to_a_tiny_one():
    location = scene_at(place(scale="large")).location
    for _ in range(3):
        location = nesting.add_inner(CAMPAIGN, location, location.places[-1], "Inner")
    assert [one.scale for one in location.way_to(location.places[-1])] == list(SIZES)[::-1]
    with pytest.raises(Refused, match="Tiny"):
        nesting.add_inner(CAMPAIGN, location, location.places[-1], "Smaller")
    with pytest.raises(Invalid, match="cannot be larger"):
        location.with_places(replace(location.places[2], scale="large"))
    assert nesting.remove_inner(location, location.places[1]).places == (location.top,)


def test_s11_splitting_leaves_the_whole_its_problems_and_the_parts_the_loot():
    station = scene_at(place(GAS, scale="average")).location
    whole, *parts = nesting.split(CAMPAIGN, station, station.top, ["Shop", "Garage"]).places
    assert (whole.ranges, whole.hazards) == ((), (GAS,))
    assert [(part.name, part.scale, part.guaranteed) for part in parts] == [
        ("Shop", "small", 2),
        ("Garage", "small", 2),
    ]


def test_s11_grouping_keeps_the_parts_or_merges_them():
    shop = end_visit(searched(scene_at(place(GAS)), 15)).location
    shop = nesting.add_safe(CAMPAIGN, shop, shop.top)
    den = Location("m", "c", (place(ZOMBIES, degree="heavily"),))
    street = group(CAMPAIGN, [shop, den], "Street", "n", as_one=False)
    assert [len(street.way_to(one)) for one in street.places] == [1, 2, 3, 2]
    assert list(map(street.places[1].taken, street.places[1].ranges)) == [1, 1, 0, 0, 0]
    merged = group(CAMPAIGN, [shop, den], "Street", "n", as_one=True)
    assert (merged.top.scale, merged.top.degree) == ("average", "heavily")
    assert [one.name for one in merged.top.problems] == ["Zombies", "Gas"]
    assert [one.name for one in merged.inside(merged.top)] == ["Safe"]
    rest, alone = nesting.detach(street, street.places[1], "o")
    assert (len(rest.places), len(alone.places)) == (2, 2)


def test_rebuilding_a_place_never_takes_back_what_was_found():
    found = searched(scene_at(place(scale="large", degree="untouched")), 5).here
    assert list(map(found.taken, found.ranges)) == [3, 3, 2, 2, 2]
    tiny = editing.reshape(CAMPAIGN, found, "industry", "tiny", "untouched")
    assert not tiny.open_ranges


def test_a_location_as_new_has_no_trace_of_play():
    built = scene_at(place(GAS)).location
    assert as_new(searched(scene_at(*built.places), 15).location, "l", "c") == built


def test_s12_a_high_level_with_no_problems_is_a_windfall():
    def windfall(*places):
        return is_windfall(CAMPAIGN, scene_at(*places).location, places[-1])

    assert windfall(place(degree="untouched"))
    assert not windfall(place(degree="partly"))
    assert not windfall(place(GAS, degree="untouched"))
    assert not windfall(place(LOCK), place(id=2, parent=1, degree="untouched"))


def test_s12_surprises_are_legal_varied_and_weighted():
    random = Random(1)
    made = [surprise(CAMPAIGN, "l", random) for _ in range(1_000)]
    tops = [location.top for location in made]
    for location in made:
        for one in location.places:
            check_company(one)
            assert len(one.ranges) == 5
            assert set(item_categories(one)) <= set(CAMPAIGN.location_categories[one.category])
            assert one.barriers or not one.parent
    inhabited = Counter(top.scale for top in tops if top.inhabitants)
    scales = Counter(top.scale for top in tops)
    shares = [inhabited[scale] / scales[scale] for scale in SIZES]
    assert shares == sorted(shares)
    assert 0 < sum(not top.problems for top in tops) < 80
    assert 0 < sum(top.degree == "untouched" for top in tops) < 100
    assert 100 < sum(len(location.places) > 1 for location in made) < 500
    assert len({top.site for top in tops}) >= 60


def test_s12_places_near_a_settlement_are_more_searched():
    def searched_over(distance):
        random, start = Random(2), replace(scene_at().location, distance=distance)
        degrees = [reroll(CAMPAIGN, start, random).top.degree for _ in range(200)]
        return sum(map(list(REDUCTIONS).index, degrees))

    assert searched_over("near") > searched_over("any") > searched_over("far")


PINNED = {
    "name": lambda location: location.name,
    "site": lambda location: location.top.site,
    "category": lambda location: location.top.category,
    "scale": lambda location: location.top.scale,
    "degree": lambda location: location.top.degree,
    "items": lambda location: item_categories(location.top),
    "problems": lambda location: location.top.problems,
    "inner": lambda location: [replace(one, plan=None) for one in location.places[1:]],
    "plan": lambda location: [room[:5] for room in location.top.plan.rooms if room.name],
}


@pytest.mark.parametrize("pin", [pin for pin in PINS if pin != "site"])
def test_a_re_roll_keeps_what_is_pinned_and_changes_the_rest(pin):
    start = with_plans(scene_at(place(ZOMBIES, scale="average"), place(id=2, parent=1)).location)
    random = Random(3)
    rolled = [
        with_plans(reroll(CAMPAIGN, replace(start, pinned=(pin,)), random), start)
        for _ in range(40)
    ]
    same = {name for name, of in PINNED.items() if all(of(one) == of(start) for one in rolled)}
    assert same == {pin}


def test_a_location_that_has_been_played_is_not_re_rolled():
    with pytest.raises(Refused, match="has been here"):
        reroll(CAMPAIGN, searched(scene_at(), 14).location, Random(1))


def test_a_quiet_surprise_has_no_problems_and_something_to_find():
    for seed in range(50):
        [top] = quiet_surprise(CAMPAIGN, "l", Random(seed)).places
        assert not top.problems
        assert top.guaranteed


def test_a_house_reduction_shapes_new_locations_and_leaves_built_ones():
    generous = campaign_with(reduction_mostly=0)
    new = editing.new_location(generous, "l", "New", "industry", "small", "mostly")
    assert spans(new.top) == [(2, 2)] * 5
    assert len(list(searched(scene_at(campaign=generous), 15).stash.lots())) == 2


def test_the_rulebook_has_every_rule_in_order_with_the_games_figures():
    numbers = [int(rule.id[1:]) for rule in RULES]
    assert numbers == sorted({*numbers, *range(1, 40), 43, 44})
    assert "Tiny 1; Small 10; Average 30; Large 120" in RULES[12].text
    assert all(rule.ours for rule in RULES if "Ours" in rule.origins and rule.origins[1:])
