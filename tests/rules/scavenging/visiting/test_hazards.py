"""S32 to S34."""

from dataclasses import replace

import pytest
from loaded_dice import Loaded
from scavenging_scenes import alone, minutes, place, problem, scene_at, searched

from pickings.dice import Formula
from pickings.errors import Refused
from pickings.scavenging.location.dangers import flat_damage
from pickings.scavenging.location.problems import Hazard, Obstacle
from pickings.scavenging.visiting import attempts, clock, damage, hazards
from pickings.scavenging.visiting.complications import complicate
from pickings.scavenging.visiting.expedition import end_visit, set_inside

FALLOUT = Hazard(9, "ongoing", "Fallout")
GAS = Hazard(9, "occasional", "Gas", "fire")


def rolled(scene):
    return [blow.rolled for blow in scene.action.blows]


def test_s32_thirty_minutes_is_3d6_rolled_together_for_everyone_inside():
    start = set_inside(scene_at(place(FALLOUT, scale="average")), "cy", False)
    scene = searched(start, 14, 2, 3, 6)
    assert (rolled(scene), scene.visit.damage) == (["3d6"], {"ada": 11, "bo": 11})


@pytest.mark.parametrize(
    ("level", "every", "dice"), [(10, None, 1), (11, None, 10), (3, 1, 10), (11, 10, 1)]
)
def test_s32_it_strikes_every_minute_from_level_11_unless_the_gm_chooses(level, every, dice):
    scene = scene_at(place(replace(FALLOUT, every=every), level=level))
    assert clock.dice_for(scene, scene.location.top, 600) == dice
    assert searched(scene, 14, *[1] * dice).visit.damage["ada"] == dice


def test_s32_the_dice_wait_for_the_complications_that_lengthen_the_action():
    scene = searched(scene_at(place(FALLOUT, scale="average")), 10)
    assert not scene.visit.damage
    scene = complicate(scene, "slow", "", Loaded(1, 1, 1, 1))
    assert (rolled(scene), problem(scene, 9).state.exposure) == (["4d6"], 5 * 60)


def test_s33_part_of_an_interval_carries_over_until_the_visit_ends():
    scene = clock.linger(scene_at(place(FALLOUT)), 1, 7, Loaded())
    assert rolled(clock.linger(scene, 1, 3, Loaded(4))) == ["1d6"]
    assert rolled(clock.linger(end_visit(scene), 1, 3, Loaded())) == []


def test_s33_a_hazard_counts_time_in_inner_places_and_at_their_doors_but_not_at_its_own():
    door, hatch = Obstacle(7, "collapse", "Door", dc=10), Obstacle(8, "collapse", "Hatch", dc=10)
    fumes = Hazard(6, "ongoing", "Fumes", "poison")
    scene = scene_at(place(FALLOUT, door), place(fumes, hatch, id=2, parent=1))
    scene = attempts.attempt(scene, 7, "climb", alone("bo"), Loaded(1))
    assert (minutes(scene), rolled(scene)) == (20, [])
    scene = attempts.attempt(attempts.waive(scene, 7), 8, "climb", alone("bo"), Loaded(1, 1, 1))
    assert [(blow.source, blow.rolled) for blow in scene.action.blows] == [("Fallout", "2d6")]
    scene = searched(attempts.waive(scene, 8), 14, 3, 5, at=2)
    assert [blow.source for blow in scene.action.blows] == ["Fallout", "Fumes"]
    assert rolled(searched(scene, 14, 3)) == ["1d6"]


def test_s33_a_day_at_a_die_a_minute_is_rolled_in_full():
    scene = scene_at(place(replace(FALLOUT, every=1)))
    assert clock.linger(scene, 1, 1_440, Loaded(*[2] * 1_440)).visit.damage["bo"] == 2_880


def test_s33_protection_changes_the_totals_and_can_be_changed_again():
    scene = searched(searched(scene_at(place(FALLOUT)), 14, 6), 14, 5)
    assert damage.protections(scene.action.blows[0]) == {"all": 5, "half": 2, "none": 0}
    for who, takes in (("ada", 0), ("ada", 2), ("bo", 0), ("cy", 4)):
        scene = damage.protect(scene, 0, who, takes)
    assert scene.visit.damage == {"ada": 8, "bo": 6, "cy": 10}
    with pytest.raises(Refused, match="settled"):
        damage.protect(scene, 1, "ada", 0)


def test_s34_flat_damage_is_three_and_one_for_every_four_levels():
    assert [flat_damage(level).value for level in (0, 3, 4, 7, 8, 20)] == [3, 3, 4, 4, 5, 8]


def test_s34_the_gm_is_asked_after_a_failed_search_or_a_check_to_move():
    start = scene_at(place(GAS, Obstacle(8, "collapse", "Rubble", guards="utilities")))
    assert not hazards.may_go_off(searched(start, 15))
    assert hazards.may_go_off(attempts.attempt(start, 8, "balance", alone("bo"), Loaded(20)))
    scene = searched(start, 14)
    assert (hazards.may_go_off(scene), scene.visit.damage) == ((GAS,), {})
    assert not hazards.may_go_off(hazards.spare(scene))


@pytest.mark.parametrize(
    ("danger", "faces", "damage"),
    [
        (GAS, (), 5),
        (replace(GAS, dice=Formula.parse("2d6+1")), (3, 4), 8),
        (Obstacle(9, "trap", "Mine", aside=True), (10,), 10),
        (Obstacle(9, "trap", "Mine", aside=True, dice=None), (), 5),
    ],
)
def test_s34_either_damage_can_be_switched_and_falls_on_whoever_rolled(danger, faces, damage):
    scene = searched(scene_at(place(danger, level=8)), 14)
    assert hazards.set_off(scene, 9, Loaded(*faces)).visit.damage == {"ada": damage}


def test_s33_protection_from_an_ongoing_hazard_holds_for_the_visit():
    scene = clock.linger(scene_at(place(FALLOUT, replace(FALLOUT, id=8))), 1, 10, Loaded(1, 2))
    scene = damage.shelter(damage.shelter(scene, 0, "ada", "half"), 0, "bo", "none")
    scene = clock.linger(damage.protect(scene, 0, "cy", 0), 1, 10, Loaded(5, 6))
    assert [blow.shares for blow in scene.action.blows] == [
        {"ada": 2, "bo": 0, "cy": 5},
        {"ada": 6, "bo": 6, "cy": 6},
    ]
    assert scene.visit.damage == {"ada": 10, "bo": 8, "cy": 13}
    exposed = clock.linger(damage.shelter(scene, 0, "bo", "all"), 1, 10, Loaded(4, 1))
    assert exposed.action.blows[0].shares == {"ada": 2, "bo": 4, "cy": 4}
    again = clock.linger(end_visit(scene), 1, 10, Loaded(4, 1))
    assert again.visit.damage == {"ada": 5, "bo": 5, "cy": 5}


def test_s33_dodging_an_occasional_hazard_once_is_no_protection():
    scene = hazards.set_off(searched(scene_at(place(GAS, level=8)), 14), 9, Loaded())
    scene = hazards.set_off(damage.shelter(scene, 0, "ada", "none"), 9, Loaded())
    assert scene.visit.damage == {"ada": 5}
