"""S19 to S24."""

from dataclasses import replace

import pytest
from loaded_dice import Loaded
from scavenging_scenes import (
    ADA,
    CAMPAIGN,
    alone,
    campaign_with,
    place,
    problem,
    scene_at,
    searched,
    spans,
)

from pickings.errors import Invalid, Refused
from pickings.scavenging.building.problems import add_problem, put_problem, remove_problem
from pickings.scavenging.location import ranges
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.problems import Inhabitants
from pickings.scavenging.visiting import entering
from pickings.scavenging.visiting import inhabitants as rules
from pickings.scavenging.visiting.expedition import set_inside

ZOMBIES = Inhabitants(7, "zombies", "Zombies")
ROBOTS = Inhabitants(8, "robots", "Robots")


def mustered(level, campaign=CAMPAIGN, **changes):
    group = replace(ZOMBIES, **changes)
    location = scene_at(place(group, level=level)).location
    figures = rules.muster(campaign, location, location.top, group)
    return figures.number.value, figures.level, figures.leader_level, figures.perception.value


def test_s19_level_is_traded_for_numbers_and_two_for_a_leader():
    assert [mustered(6, lower=n)[:2] for n in (0, 1, 2)] == [(3, 6), (4, 5), (5, 4)]
    assert [mustered(6, leader=n)[:3] for n in (0, 2)] == [(1, 6, 6), (1, 6, 8)]
    assert mustered(2, lower=2)[:2] == (4, 1)
    with pytest.raises(Invalid):
        replace(ZOMBIES, lower=3)


def test_s19_a_house_rule_adds_a_number_by_scale():
    assert mustered(6, campaign_with(crowd_small=2, crowd_large=9))[0] == 5


def test_s19_one_inhabitant_cannot_be_swapped_for_a_leader():
    solo, location = replace(CAMPAIGN, party=(ADA,)), scene_at(place(ZOMBIES)).location
    with pytest.raises(Invalid, match="only one"):
        put_problem(solo, location, location.top, replace(ZOMBIES, leader=0))


def test_s19_their_number_is_fixed_with_the_level_but_more_can_arrive():
    scene = rules.reinforce(entering.enter_openly(scene_at(place(ZOMBIES)), 1), 7)
    solo = replace(CAMPAIGN, party=(ADA,))
    assert rules.muster(solo, scene.location, scene.here, problem(scene, 7)).number.value == 4


def test_s20_passive_perception_is_ten_and_a_third_of_the_keenest_level():
    assert [mustered(level)[3] for level in (2, 3, 8, 9)] == [10, 11, 12, 13]
    assert mustered(7, leader=2)[3] == 13
    assert mustered(7, perception=18)[3] == 18


def test_s20_raiders_offer_one_more_on_one_maximum():
    assert not ranges.can_plunder(place(ZOMBIES))
    base = ranges.add_plunder(place(Inhabitants(7, "raiders", "Raiders")), "ammunition")
    assert (spans(base)[1], ranges.can_plunder(base)) == ((1, 3), False)
    assert spans(remove_problem(scene_at(base).location, 7).top)[1] == (1, 2)


@pytest.mark.parametrize(
    ("renown", "greeting", "mood"),
    [
        (10, "friends", "friendly"),
        (9, "strangers", "alerted"),
        (-9, "strangers", "alerted"),
        (-10, "enemies", "alerted"),
    ],
)
def test_s21_scavengers_know_the_party_at_ten_renown_either_way(renown, greeting, mood):
    pickers = Inhabitants(7, "scavengers", "Pickers", settlement="Sump")
    campaign = replace(CAMPAIGN, renown={"Sump": renown, "Elsewhere": 50})
    scene = entering.enter_openly(scene_at(place(pickers), campaign=campaign), 1)
    assert (scene.events[-1].greeting, problem(scene, 7).state.mood) == (greeting, mood)


def test_s22_only_dormant_robots_share_a_place():
    factory, den = (scene_at(place(group)).location for group in (ROBOTS, ZOMBIES))
    with pytest.raises(Refused, match="Active robots"):
        add_problem(CAMPAIGN, factory, factory.top, ZOMBIES)
    shared = add_problem(CAMPAIGN, den, den.top, ROBOTS)
    assert shared.problem(8)[1].asleep
    with pytest.raises(Refused, match="Active robots"):
        put_problem(CAMPAIGN, shared, shared.top, ROBOTS)


@pytest.mark.parametrize(
    ("traits", "face", "dc", "state"),
    [
        ((), 10, 13, (True, "friendly")),
        ((), 9, 13, (False, "unaware")),
        (("worn",), 14, 18, (False, "unaware")),
        (("sentient",), 10, 13, (True, "alerted")),
    ],
)
def test_s22_waking_robots_of_level_seven(traits, face, dc, state):
    scene = scene_at(place(replace(ROBOTS, traits=("dormant", *traits)), level=7))
    scene = rules.wake(scene, 8, alone("bo"), Loaded(face))
    robots = problem(scene, 8)
    assert (scene.action.result.dc, (robots.state.woken, robots.state.mood)) == (dc, state)


def test_s23_the_party_must_enter_and_is_seen_if_it_does_so_openly():
    scene = scene_at(place(ZOMBIES))
    with pytest.raises(Refused, match="yet to enter"):
        searched(scene, 15)
    assert problem(searched(entering.enter_openly(scene, 1), 15), 7).state.mood == "alerted"


def test_s24_the_stealth_dc_counts_sneakers_and_lookouts():
    hounds = Inhabitants(8, "animals", "Hounds", perception=14, lookouts=2)
    scene = scene_at(place(ZOMBIES, hounds))

    def dc(scene):
        return entering.entry_checks(scene, scene.location.top, CheckOptions())[0].task.dc.value

    assert dc(scene) == 14 + 2 + 2
    assert dc(set_inside(scene, "cy", False)) == 14 + 1 + 2
    assert dc(rules.set_mood(scene, 8, "gone")) == 11 + 2


def test_s24_one_roll_decides_and_success_lasts_until_a_complication():
    start = scene_at(place(ZOMBIES), place(id=2, parent=1, scale="tiny"))
    assert (
        problem(entering.sneak_in(start, 1, CheckOptions(), Loaded(9)), 7).state.mood == "alerted"
    )
    scene = searched(entering.sneak_in(start, 1, CheckOptions(), Loaded(10)), 11)
    assert problem(scene, 7).state.mood == "unaware"
    assert problem(searched(scene, 10, at=2), 7).state.mood == "alerted"
