"""S1 to S3, and the odds shown before a check."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import icepool
import pytest
from loaded_dice import Loaded
from scavenging_scenes import ADA, BO, CAMPAIGN, alone, scene_at

from pickings import scavenging
from pickings.errors import Refused
from pickings.scavenging.campaign.campaign import long_rest
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.visiting.checks import chosen
from pickings.scavenging.visiting.expedition import set_inside
from pickings.scavenging.visiting.odds import Odds
from pickings.scavenging.visiting.searching import search_checks


def search_check(options, scene=None):
    scene = scene or scene_at()
    return chosen(search_checks(scene, scene.location.top, options), options)


@pytest.mark.parametrize(("face", "success"), [(10, False), (11, True)])
def test_s1_a_total_that_equals_the_dc_succeeds(face, success):
    result = search_check(alone("ada")).roll(Loaded(face))
    assert (result.total, result.dc, result.success) == (face + 4, 15, success)


def test_s1_natural_rolls_mean_nothing():
    assert search_check(alone("ada", bonus=10)).roll(Loaded(1)).success
    assert not search_check(alone("bo", bonus=-6)).roll(Loaded(20)).success


@pytest.mark.parametrize(
    ("edge", "faces", "kept"),
    [(0, (3, 17, 9), 17), (-1, (3, 17), 17), (-2, (3,), 3), (-4, (12, 5, 19), 5)],
)
def test_s2_two_helpers_stack_and_cancel_one_for_one(edge, faces, kept):
    dice = Loaded(*faces)
    assert search_check(CheckOptions(edge=edge)).roll(dice).total == kept + 4
    assert not dice.left


def test_s3_a_long_rest_leaves_everyone_with_one_ap():
    tired = replace(CAMPAIGN, party=(replace(ADA, ap=0), replace(BO, ap=4)))
    assert [one.ap for one in long_rest(tired)[0].party] == [1, 1]


def test_the_proficiency_bonus_rises_at_5_9_13_and_17():
    levels = (1, 4, 5, 8, 9, 12, 13, 16, 17, 20)
    assert [HouseRules().proficiency(level) for level in levels] == [2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


def test_the_best_character_is_suggested_and_the_rest_help():
    assert search_check(CheckOptions()).team == ("ada", "bo", "cy")
    assert search_check(CheckOptions(helpers=("ada",))).team == ("ada",)


def test_whoever_waits_outside_takes_no_part():
    scene = set_inside(scene_at(), "ada", False)
    assert search_check(CheckOptions(), scene).team == ("bo", "cy")
    with pytest.raises(Refused, match="not here"):
        search_check(CheckOptions("ada"), scene)
    with pytest.raises(Refused, match="Somebody"):
        set_inside(set_inside(scene, "bo", False), "cy", False)


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        (15, (True, 0, 0)),
        (19, (True, 0, 0)),
        (20, (True, 1, 0)),
        (21, (True, 1, 0)),
        (30, (True, 3, 0)),
        (14, (False, 0, 0)),
        (11, (False, 0, 0)),
        (10, (False, 0, 1)),
        (6, (False, 0, 1)),
        (5, (False, 0, 2)),
        (-1, (False, 0, 3)),
    ],
)
def test_s14_s15_each_full_five_points_count(total, expected):
    outcome = scavenging.search_outcome(total=total, dc=15)
    assert (outcome.success, outcome.extra_rolls, outcome.complications) == expected


@pytest.mark.parametrize(
    "call",
    [
        lambda: scavenging.search_outcome("21", 15),
        lambda: scavenging.search_outcome(21, None),
        lambda: scavenging.search_outcome(21.5, 15),
        lambda: scavenging.location_level([], "mostly"),
        lambda: scavenging.location_level(5, "mostly"),
        lambda: scavenging.location_level("55", "mostly"),
        lambda: scavenging.location_level([0], "mostly"),
        lambda: scavenging.location_level([5], "ransacked"),
        lambda: scavenging.location_level([5], ["mostly"]),
        lambda: scavenging.location_level([5], "mostly", problems=-1),
        lambda: scavenging.item_ranges("huge", "mostly"),
        lambda: scavenging.item_ranges("small", "mostly", categories=0),
        lambda: scavenging.item_ranges("small", "mostly", categories=10**9),
    ],
)
def test_the_public_calls_say_what_they_can_take(call):
    with pytest.raises(ValueError, match=r"must be|Give the level"):
        call()


def chances(odds):
    ways = (odds.success, *map(odds.extra_rolls, (1, 2, 3)), *map(odds.complications, (1, 2, 3)))
    return [Fraction(n, odds.throws) for n in ways]


@pytest.mark.parametrize("edge", range(-2, 3))
def test_odds_equal_brute_force(edge):
    keep = max if edge > 0 else min
    kept = Counter(map(keep, product(range(1, 21), repeat=abs(edge) + 1)))
    for modifier, dc in product((-5, 0, 3, 12), (1, 5, 10, 15, 20, 31)):
        over = [(face + modifier - dc, n) for face, n in kept.items()]
        ways = [sum(n for by, n in over if by >= least) for least in (0, 5, 10, 15)]
        ways += [sum(n for by, n in over if by <= most) for most in (-5, -10, -15)]
        assert chances(Odds(modifier, dc, edge)) == [Fraction(n, kept.total()) for n in ways]


@pytest.mark.parametrize("edge", [-6, -3, 1, 4, 11])
def test_odds_equal_icepool(edge):
    kept = icepool.d20.highest(edge + 1) if edge > 0 else icepool.d20.lowest(1 - edge)
    for modifier, dc in product((-2, 5), (5, 15, 20)):
        total = kept + modifier
        expected = [total.probability(">=", dc + by) for by in (0, 5, 10, 15)]
        expected += [total.probability("<=", dc - by) for by in (5, 10, 15)]
        assert chances(Odds(modifier, dc, edge)) == expected
