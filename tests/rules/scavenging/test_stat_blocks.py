"""Stat blocks, stories, and what a search among hazards is likely to cost."""

from dataclasses import replace

import pytest
from scavenging_scenes import CAMPAIGN, place, scene_at

from pickings.scavenging.location.exposure import is_deadly, search_damage, typical_hit_points
from pickings.scavenging.location.problems import INHABITANT_KINDS, Hazard, Inhabitants, OwnBlock
from pickings.scavenging.location.stat_blocks import story, usual_block

RAIDERS = Inhabitants(7, "raiders")


def test_s41_a_block_follows_kind_and_level():
    # Level 5: 6 + 5 × 5 hit points, and one step up in Armor Class, ability and damage dice.
    block, leader = usual_block(RAIDERS, 5), usual_block(RAIDERS, 5, leader=True)
    assert (block.armor_class, block.hit_points, block.speed) == (13, 31, 30)
    assert block.attacks.splitlines()[0] == "Pipe rifle (80 ft): +6 to hit, 2d8+3 piercing."
    assert (leader.armor_class, leader.hit_points) == (14, 46)
    assert leader.trait != block.trait


@pytest.mark.parametrize("kind", INHABITANT_KINDS)
def test_s41_every_kind_grows_with_level_and_seldom_repeats_itself(kind):
    group = Inhabitants(7, kind)
    points = [usual_block(group, level).hit_points for level in range(1, 102)]
    assert points == sorted(set(points))
    stories = [story(replace(group, seed=seed)) for seed in range(40, 56)]
    assert all(len(set(lines)) == 16 for lines in zip(*stories, strict=True))


def test_s41_what_the_gm_leaves_alone_still_follows_the_level():
    usual = usual_block(RAIDERS, 1)
    own = usual.changes(OwnBlock(usual.armor_class, 99, 0, usual.attacks, "Flies."))
    later = usual_block(RAIDERS, 10).edited(own)
    assert (later.armor_class, later.hit_points, later.speed, later.trait) == (14, 99, 0, "Flies.")


def test_a_search_is_deadly_when_its_average_would_drop_a_typical_character():
    assert [typical_hit_points(level) for level in (1, 3, 5)] == [10, 24, 38]
    for scale, damage, deadly in (("average", 10.5, False), ("large", 42, True)):
        location = scene_at(place(Hazard(7, "ongoing"), scale=scale)).location
        assert search_damage(CAMPAIGN, location, location.top) == damage
        assert is_deadly(CAMPAIGN, location, location.top) == deadly
