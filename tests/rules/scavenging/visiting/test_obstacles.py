"""S25 to S31, and S35."""

from dataclasses import replace

import pytest
from loaded_dice import Loaded
from scavenging_scenes import (
    ADA,
    BO,
    CAMPAIGN,
    CY,
    alone,
    campaign_with,
    minutes,
    place,
    problem,
    scene_at,
    searched,
)

from pickings.dice import Formula
from pickings.errors import Refused
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.campaign.party import ENGINEERING_KIT, THIEVES_TOOLS
from pickings.scavenging.location import obstacles
from pickings.scavenging.location.approach import Approach, CheckOptions, Weapon
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.location.state import ObstacleState
from pickings.scavenging.visiting import attempts
from pickings.scavenging.visiting.obstacle_checks import attempt_checks, suggested_method

LOCK = Obstacle(8, "lock", "Lock", complexity="ordinary")
TRAP = Obstacle(8, "trap", "Tripwire", dc=15)


def before(obstacle, campaign=CAMPAIGN, **changes):
    return scene_at(place(replace(obstacle, **changes)), campaign=campaign)


def tried(scene, method, who, *faces):
    dice = Loaded(*faces)
    scene = attempts.attempt(scene, 8, method, alone(who), dice)
    assert not dice.left
    return scene


def best(scene, method):
    return attempt_checks(scene, 8, method, CheckOptions())[0]


def test_s25_what_is_secured_cannot_be_searched_nor_can_anything_within_it():
    scene = scene_at(place(LOCK), place(replace(LOCK, id=9), id=2, parent=1, scale="tiny"))
    for move in (
        lambda: searched(scene, 20),
        lambda: searched(scene, 20, at=2),
        lambda: attempts.use_key(scene, 9),
    ):
        with pytest.raises(Refused, match="Place 1 is secured"):
            move()
    scene = searched(attempts.use_key(scene, 8), 15)
    with pytest.raises(Refused, match="Place 2 is secured"):
        searched(scene, 20, at=2)


def test_s25_a_key_takes_no_time_even_in_a_jammed_lock():
    scene = attempts.use_key(before(LOCK, state=ObstacleState(jammed=True)), 8)
    assert (problem(scene, 8).state.overcome, minutes(scene)) == (True, 0)
    with pytest.raises(Refused, match="no key"):
        attempts.use_key(before(TRAP), 8)


def test_s25_default_figures():
    plain = replace(LOCK, complexity="")
    dcs = [obstacles.difficulty(plain, level).value for level in (0, 4, 5, 10, 15, 40)]
    assert dcs == [10, 10, 15, 20, 25, 25]
    locks = (replace(LOCK, complexity=c) for c in ("simple", "ordinary", "complex", "masterwork"))
    assert [obstacles.difficulty(lock, 9).value for lock in locks] == [10, 15, 20, 25]
    assert [obstacles.tech_level(plain, level) for level in (3, 4, 15, 16, 40)] == [1, 2, 4, 5, 5]


def test_s25_the_gms_own_obstacle_takes_any_skill():
    fence = Obstacle(8, "other", "Fence", skill="athletics")
    assert best(before(fence), "tackle").modifier.value == 5
    assert best(before(fence, skill="Persuasion"), "tackle").modifier.value == 0


@pytest.mark.parametrize(
    ("changes", "modifier", "edge"),
    [
        ({}, 2 + 3, 0),
        ({"proficiencies": (THIEVES_TOOLS, ENGINEERING_KIT), "kit": 0}, 2 + 3, 0),
        ({"proficiencies": (ENGINEERING_KIT,), "kit": 0, "thieves_tools": False}, 2 + 3, 0),
        ({"proficiencies": (ENGINEERING_KIT,)}, 2, 0),
        ({"proficiencies": ()}, 2, 0),
        ({"thieves_tools": False}, 2, -1),
    ],
)
def test_s26_picking_needs_the_tools_at_hand_and_takes_no_help(changes, modifier, edge):
    campaign = replace(CAMPAIGN, party=(replace(ADA, **changes), CY))
    check = best(before(LOCK, campaign), "pick")
    assert (check.team, check.modifier.value, check.edge.value) == (("ada",), modifier, edge)


def test_s26_one_failure_in_ten_damages_the_lock():
    damaged = [problem(tried(before(LOCK), "pick", "ada", 1, d10), 8) for d10 in range(1, 11)]
    assert [lock.state.damaged for lock in damaged] == [True] + [False] * 9
    assert not any(lock.state.jammed for lock in damaged)


@pytest.mark.parametrize("state", [{"rusted": True}, {"state": ObstacleState(damaged=True)}])
def test_s27_a_poor_lock_jams_on_a_failed_1_or_2_leaving_only_force(state):
    scene = before(LOCK, **state)
    assert not problem(tried(scene, "pick", "ada", 3), 8).state.jammed
    assert problem(tried(before(LOCK, dc=5, **state), "pick", "ada", 1), 8).state.overcome
    scene = tried(scene, "pick", "cy", 19, 2)  # improvised tools keep the 2
    with pytest.raises(Refused, match="jammed"):
        tried(scene, "pick", "ada", 20)
    assert suggested_method(scene, problem(scene, 8)) == "force"
    assert problem(tried(scene, "force", "cy", 13), 8).state.overcome


def test_s28_forcing_is_strength_or_athletics_against_the_armor_class():
    materials = ("cloth", "glass", "wood", "stone", "steel", "mithral", "adamantine")
    dcs = [best(before(LOCK, material=one), "force").task.dc.value for one in materials]
    assert dcs == [11, 13, 15, 17, 19, 21, 23]
    assert [best(before(LOCK), way).modifier.value for way in ("force", "heave")] == [2, 5]
    assert best(before(LOCK), "force").edge.value == 2


def test_s28_hit_points_by_size():
    points = [
        obstacles.hit_points(HouseRules(), replace(LOCK, size=size, fragile=fragile))
        for size in ("tiny", "small", "medium", "large")
        for fragile in (True, False)
    ]
    assert points == [2, 5, 3, 10, 4, 18, 5, 27]


def test_s28_attacks_wear_an_object_down_six_seconds_at_a_time():
    scene = before(LOCK, vulnerable=("fire",), resistant=("piercing",))
    left = []
    for damage_type, *faces in (
        ("slashing", 10),  # 14 misses AC 15
        ("poison", 11),
        ("psychic", 11),
        ("slashing", 11, 3),
        ("piercing", 11, 5),
        ("fire", 11, 6),
        ("slashing", 11, 4),
    ):
        weapon = Weapon(Formula.parse("1d8"), damage_type)
        scene = tried(scene.with_approach(Approach(weapon=weapon)), "attack", "cy", *faces)
        left.append(obstacles.hit_points_left(HouseRules(), problem(scene, 8)))
    assert left == [18, 18, 18, 15, 13, 1, 0]
    assert (problem(scene, 8).state.overcome, scene.visit.seconds) == (True, 42)


@pytest.mark.parametrize(("device", "edge"), [(4, -2), (2, 0), (0, 2)])
def test_s29_each_tech_level_of_difference_is_one_die(device, edge):
    scene = before(Obstacle(8, "electronic", "Keypad", tech_level=device))
    [check, *_] = attempt_checks(scene, 8, "hack", CheckOptions(helpers=()))
    assert (check.who, check.edge.value) == (BO, edge)
    with pytest.raises(Refused, match="no engineering kit"):
        tried(scene, "hack", "ada", 20)


def test_s30_five_skills_get_past_a_collapse():
    scene = before(Obstacle(8, "collapse", "Rubble"))
    skills = [best(scene, way).task.skill for way in obstacles.methods(problem(scene, 8))]
    assert skills == ["athletics", "acrobatics", "strength", "dexterity", "investigation"]
    with pytest.raises(Refused, match="no way past"):
        tried(scene, "pick", "ada", 20)


def test_s31_an_attempt_takes_twice_the_dc_in_minutes_and_a_failure_can_be_retried():
    assert minutes(tried(tried(before(LOCK), "pick", "ada", 5, 9), "pick", "ada", 5, 9)) == 60
    assert minutes(tried(before(LOCK, dc=13), "pick", "ada", 5, 9)) == 26
    assert minutes(tried(before(LOCK, campaign_with(slow_obstacles=1)), "pick", "ada", 5, 9)) == 150
    assert minutes(tried(before(LOCK, minutes=7), "pick", "ada", 5, 9)) == 7
    assert minutes(tried(before(LOCK), "force", "cy", 5)) == 1


def test_s31_one_ap_after_a_success_halves_the_time():
    scene = tried(before(LOCK), "pick", "ada", 10)
    assert minutes(attempts.finish_attempt(scene, "", Loaded())) == 30
    with pytest.raises(Refused, match="took no part"):
        attempts.finish_attempt(scene, "bo", Loaded())
    scene = attempts.finish_attempt(scene, "ada", Loaded())
    assert (minutes(scene), scene.campaign.character("ada").ap) == (15, 0)
    with pytest.raises(Refused, match="No attempt"):
        attempts.finish_attempt(scene, "", Loaded())
    assert minutes(tried(attempts.restore(scene, 8), "pick", "ada", 10)) == 45  # no AP to offer


def test_s35_disarming_needs_tools_and_takes_no_help():
    scene = before(TRAP)
    assert [best(scene, way).team for way in ("disarm", "defuse")] == [("ada",), ("bo",)]
    for way in ("disarm", "defuse"):
        with pytest.raises(Refused, match="Cy has no"):
            tried(scene, way, "cy", 20)
    assert not tried(scene, "defuse", "bo", 12).visit.damage


def test_s29_s35_an_electronic_trap_yields_only_to_a_kit():
    scene = before(TRAP, electronic=True, tech_level=3)
    assert obstacles.methods(problem(scene, 8)) == ("defuse",)
    assert best(scene, "defuse").edge.value == -1


def test_s35_failure_springs_a_trap_which_is_then_out_of_the_way_until_rearmed():
    scene = tried(before(TRAP), "defuse", "bo", 11, 7)
    assert (scene.visit.damage, problem(scene, 8).state.sprung) == ({"bo": 7}, True)
    assert list(searched(scene, 15).stash.lots())
    with pytest.raises(Refused, match="secured"):
        searched(attempts.restore(scene, 8), 15)
