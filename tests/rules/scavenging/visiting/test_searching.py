"""S13 to S18: the search, its rolls and its complications."""

from dataclasses import replace

import pytest
from loaded_dice import Loaded
from scavenging_scenes import (
    alone,
    campaign_with,
    minutes,
    names,
    place,
    problem,
    scene_at,
    searched,
    sources,
)

from pickings.errors import Refused
from pickings.scavenging.goods.cards import total_worth
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.hauls import cards_of
from pickings.scavenging.location.problems import Hazard, Inhabitants, Obstacle
from pickings.scavenging.visiting import attempts, searching
from pickings.scavenging.visiting import complications as rules
from pickings.scavenging.visiting.entering import enter_unseen
from pickings.scavenging.visiting.expedition import end_visit, summary
from pickings.scavenging.visiting.inhabitants import hide, settle
from pickings.scavenging.visiting.moves import stage

RAIDERS = Inhabitants(7, "raiders", "Raiders")
GAS = Hazard(9, "occasional", "Gas", "fire")


def extra(scene, *categories):
    return searching.take_extra_rolls(scene, list(categories), sources())


def befall(scene, kind, target="", *faces):
    return rules.complicate(scene, kind, target, Loaded(*faces))


@pytest.mark.parametrize(
    ("scale", "degree", "time", "dc"),
    [
        ("tiny", "untouched", 1, 5),
        ("small", "partly", 10, 10),
        ("average", "mostly", 30, 15),
        ("large", "heavily", 120, 20),
    ],
)
def test_s13_every_attempt_takes_the_scales_time_against_the_degrees_dc(scale, degree, time, dc):
    scene = searched(scene_at(place(scale=scale, degree=degree)), dc - 1)
    assert (scene.action.result.dc, minutes(scene)) == (dc, time)
    assert minutes(searched(scene, dc - 1)) == 2 * time


def test_s13_each_helper_adds_a_d20():
    scene = searching.search(scene_at(), 1, CheckOptions("bo", ("cy",)), sources(4, 16))
    assert (scene.action.result.total, scene.action.team) == (16, ("bo", "cy"))
    assert scene.events[0].rolls[0].faces == (4, 16)


def test_s14_failure_finds_nothing_and_complications_must_be_settled():
    assert not searched(scene_at(), 11).unsettled
    scene = searched(scene_at(), 5)
    assert (names(scene), scene.action.complications) == ([], 2)
    with pytest.raises(Refused, match="complications"):
        searched(scene, 20)


def test_s15_success_pays_the_minimums_and_the_margin_buys_a_choice():
    scene = searched(scene_at(), 25)
    assert names(scene) == ["heavy-weapons", "ammunition"]
    scene = extra(scene, "ammunition")
    with pytest.raises(Refused, match="maximum of 2"):
        extra(scene, "ammunition")
    scene = extra(scene, "utilities")
    assert names(scene)[2:] == ["ammunition", "utilities"]
    with pytest.raises(Refused, match="no extra roll"):
        extra(scene, "utilities")


def test_s15_the_searcher_and_helpers_spend_ap_and_nobody_else():
    scene = searching.search(scene_at(), 1, CheckOptions("ada", ("bo",), total=15), sources())
    for payer in ("ada", "bo"):
        scene = searching.buy_roll(scene, "demolitions", payer, sources())
    assert names(scene)[2:] == ["demolitions"] * 2
    assert [one.ap for one in scene.campaign.party] == [0, 0, 1]
    for payer, reason in (("ada", "no Action Point"), ("cy", "took no part")):
        with pytest.raises(Refused, match=reason):
            searching.buy_roll(scene, "utilities", payer, sources())


def test_left_to_the_app_extra_rolls_go_where_least_was_taken():
    assert searching.spread(searched(scene_at(), 35)) == [
        "demolitions",
        "combat-accessories",
        "utilities",
        "heavy-weapons",
    ]


def test_s16_minimums_are_paid_once_and_maximums_hold_across_visits():
    scene = searched(end_visit(extra(searched(scene_at(), 20), "ammunition")), 20)
    assert len(names(scene)) == 3
    with pytest.raises(Refused, match="maximum"):
        extra(scene, "ammunition")


def test_s16_ap_buy_nothing_after_a_failure():
    with pytest.raises(Refused, match="successful search"):
        searching.buy_roll(searched(scene_at(), 14), "utilities", "ada", sources())


def test_s16_an_emptied_location_is_not_searched_until_it_is_restocked():
    scene = searched(scene_at(), 99)
    scene = extra(scene, *searching.spread(scene))
    assert (len(names(scene)), stage(scene, scene.here)) == (10, "spent")
    with pytest.raises(Refused, match="emptied"):
        searched(scene, 20)
    assert len(names(searched(searching.restock(scene, 1), 15))) == 12


def test_s16_a_house_rule_raises_the_dc_after_each_success():
    scene = searched(searched(scene_at(campaign=campaign_with(dc_rise=2)), 15), 16)
    assert (scene.action.result.dc, scene.action.result.success) == (17, False)


def test_changing_a_house_rule_leaves_the_clock_and_the_result_alone():
    scene = replace(searched(scene_at(), 10), campaign=campaign_with(time_small=60, dc_mostly=5))
    assert (minutes(scene), scene.action.result.success) == (10, False)
    assert minutes(befall(scene, "slow")) == 15


def test_s17_picked_clean_stops_searches_until_the_place_changes():
    scene = befall(searched(scene_at(), 10), "clean")
    with pytest.raises(Refused, match="picked clean"):
        searched(scene, 15)
    assert len(names(searched(searching.reopen(scene, 1), 15))) == 2


def test_s17_slow_going_adds_half_the_original_time_each():
    assert minutes(befall(befall(searched(scene_at(), 5), "slow"), "slow")) == 20
    assert minutes(befall(searched(scene_at(place(scale="tiny")), 10), "slow")) == 1.5


@pytest.mark.parametrize(("face", "mood"), [(10, "unaware"), (9, "alerted")])
def test_s17_the_party_can_hide_from_an_interruption(face, mood):
    scene = searched(enter_unseen(scene_at(place(RAIDERS)), 1), 10)
    scene = befall(scene, "interrupted", "7")
    assert stage(scene, scene.here) == "confrontation"
    # Level 4 gives passive Perception 11, and two more sneak: DC 13, against Ada's +3.
    scene = hide(scene, 7, CheckOptions(), Loaded(face))
    assert (problem(scene, 7).state.mood, scene.unsettled) == (mood, None)


def test_s17_disturbed_sets_a_hazard_off_on_whoever_searched():
    scene = befall(searched(scene_at(place(GAS)), 10), "disturbed", "9")
    assert scene.visit.damage == {"ada": 4}  # 3, and 1 for level 4


def test_s18_locked_away_reserves_a_roll_that_its_obstacle_pays():
    scene = befall(befall(searched(scene_at(), 5), "locked", "ammunition"), "locked", "ammunition")
    assert scene.level(scene.here) == 3
    scene = searched(scene, 15)
    assert names(scene) == ["heavy-weapons"]  # both rolls of ammunition are spoken for
    box = scene.here.obstacles[0].id
    with pytest.raises(Refused, match="no roll to claim"):
        searching.claim(scene, box, sources())
    scene = attempts.use_key(scene, box)
    assert stage(scene, scene.here) == "claim"
    scene = searching.claim(scene, box, sources())
    assert (names(scene)[1:], minutes(scene)) == (["ammunition"], 20)
    with pytest.raises(Refused, match="no roll to claim"):
        searching.claim(attempts.use_key(attempts.restore(scene, box), box), box, sources())


def test_s18_only_complications_that_can_apply_are_drawn_or_picked():
    scene = searched(scene_at(), 10)
    dice = Loaded(3, 2)  # the third of clean, slow and locked; then the second category
    assert rules.draw_complication(scene, dice).here.obstacles[0].guards == "ammunition"
    assert [ask.sides for ask in dice.asked] == [3, 5]
    for kind, reason in (("interrupted", "Nobody"), ("disturbed", "no hazard")):
        with pytest.raises(Refused, match=reason):
            befall(scene, kind)


def test_s18_the_gm_can_add_write_or_waive_a_complication():
    scene = rules.add_complication(rules.add_complication(scene_at(), 1), 1)
    scene = rules.write_complication(scene, "The torch dies", Loaded())
    assert ([event.kind for event in scene.events], scene.action.complications) == (["own"], 1)
    assert not rules.waive_complications(scene, Loaded()).unsettled


def test_the_rules_lead_from_the_door_to_the_loot_and_sum_the_visit_up():
    scene, seen = scene_at(place(RAIDERS, Obstacle(8, "lock", "Door", dc=10), GAS)), []
    for play in (
        lambda s: attempts.attempt(s, 8, "pick", alone("ada"), Loaded(20)),
        lambda s: attempts.finish_attempt(s, "ada", Loaded()),
        lambda s: enter_unseen(s, 1),
        lambda s: searched(s, 10),
        lambda s: befall(s, "disturbed", "9"),
        lambda s: settle(s, RAIDERS.id, "gone"),
        lambda s: searched(s, 20),
        lambda s: searching.finish_haul(extra(s, "utilities")),
    ):
        seen.append(stage(scene, scene.location.top))
        scene = play(scene)
    assert seen == [
        "obstacle",
        "halving",
        "entry",
        "search",
        "complication",
        "confrontation",
        "search",
        "haul",
    ]
    done = summary(scene.campaign, end_visit(scene).location)
    assert (done.seconds, len(done.finds), total_worth(cards_of(scene.stash, done.finds))) == (
        30 * 60,
        3,
        30,
    )
    assert [(tally.damage, tally.ap) for tally in done.tallies] == [(4, 1), (0, 0), (0, 0)]
    again = searched(end_visit(scene), 14)
    assert (minutes(again), summary(again.campaign, again.location).finds) == (10, ())
