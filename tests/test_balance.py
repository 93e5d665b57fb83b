"""A short run of what `make balance` measures, and the fit of finds to their sites (S40)."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from pickings.dice import Rolled
from pickings.scavenging.building.editing import new_location
from pickings.scavenging.building.from_sites import choose_site
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location.hauls import cards_of
from pickings.scavenging.visiting.loot import LootSources, roll_items
from pickings.scavenging.visiting.scene import Scene
from pickings.tables.starter import starter_ranges, starter_table
from tools.balance.__main__ import figures
from tools.balance.evenings import party_of_level, play_evenings


def found_at(site, category, level):
    campaign = party_of_level(level)
    location = new_location(campaign, "l", "Here")
    location = choose_site(campaign, location, location.top, campaign.sites[site], Random(1))
    scene = Scene(campaign, location, Stash(campaign.id))
    sources = LootSources(Rolled(Random(level)), starter_table, map(str, count()).__next__)
    scene = roll_items(scene, location.top, [category] * 40, sources)
    return [card.item.name for card in cards_of(scene.stash, scene.location.top.state.finds)]


@pytest.mark.parametrize("level", [1, 10, 20])
@pytest.mark.parametrize(
    ("site", "category", "tag", "share"),
    [
        ("pharmacy", "tools-and-kits", "medicine", 0.5),
        ("animal-hospital", "tools-and-kits", "medicine", 0.5),
        ("smokehouse", "utilities", "food", 0.5),
        ("hospital", "clothing", "clinic", 0.5),
        ("cash-safe", "utilities", "money", 1),
    ],
)
def test_finds_suit_their_site(site, category, tag, share, level):
    ranges = starter_ranges(f"starter-{category}")
    tags = {one.row.name: one.tags for some in ranges for one in some}
    names = found_at(site, category, level)
    assert len(set(names)) >= 8
    assert sum(tag in tags[name] for name in names) >= share * len(names)


def test_a_level_3_evening_meets_its_targets():
    measured = figures(play_evenings(party_of_level(3), 200, seed=1))
    assert 1_000 <= measured.haul <= 3_000
    assert measured.precious < 1 / 10
    assert measured.complicated >= 1 / 5


def test_wealth_changes_the_haul():
    campaign = party_of_level(3)
    lean, generous = (
        figures(play_evenings(replace(campaign, house=replace(campaign.house, wealth=w)), 12, 1))
        for w in ("lean", "generous")
    )
    assert generous.haul > 1.5 * lean.haul
