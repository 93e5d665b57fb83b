"""Kinds of site (S40): their writing, and the locations that are made from it."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from scavenging_scenes import CAMPAIGN

from pickings.scavenging.building.editing import item_categories, new_location, reshape
from pickings.scavenging.building.from_sites import choose_site, likely_problem
from pickings.scavenging.building.rerolling import reroll
from pickings.scavenging.building.surprise import remembering, surprise
from pickings.scavenging.campaign.categories import LOCATION_CATEGORIES
from pickings.scavenging.campaign.figures import DAMAGE_TYPES, DEGREES, MATERIALS, SCALES
from pickings.scavenging.campaign.party import SKILLS
from pickings.scavenging.campaign.sites.site import LikelyProblem, Site
from pickings.scavenging.campaign.sites.starter import starter_sites
from pickings.scavenging.location.exposure import is_deadly
from pickings.scavenging.location.lines import Lines
from pickings.tables.starter import TAGS

SITES = starter_sites()
FEWEST_ROOMS = {"tiny": 2, "small": 4, "average": 7, "large": 10}
LIGHTHOUSE = Site(
    "own-1",
    "Lighthouse",
    "industry",
    ("small",),
    approaches=("It is tall.",),
    signs={"partly": "The oil has gone."},
    problems=(LikelyProblem("animals", "Gannets", "Noise.", "They nest.", always=True),),
    items=("dark-gear",),
)


def sentences(*texts):
    return [one for text in texts for one in re.split(r"(?<=[.?!])\s+", text) if one]


def spoken(location):
    lines = [one.lines for place in location.places for one in place.problems]
    described = (place.read_aloud for place in location.places)
    return sentences(*described, *(one.cue for one in lines), *(one.secret for one in lines))


def in_a_row(campaign, number, seed):
    random, made = Random(seed), []
    for _ in range(number):
        made.append(surprise(campaign, "l", random))
        campaign = remembering(campaign, made[-1])
    return made


def made_as(site, campaign=CAMPAIGN, name="New location"):
    location = new_location(campaign, "l", name)
    return choose_site(campaign, location, location.top, site, Random(1))


def test_there_are_sites_at_every_scale_of_every_category():
    assert sum(site.category in LOCATION_CATEGORIES for site in SITES.values()) >= 60
    found = {(site.category, scale) for site in SITES.values() for scale in site.scales}
    assert found >= {(category, scale) for category in LOCATION_CATEGORIES for scale in SCALES}


def test_every_site_is_complete():
    for site in SITES.values():
        assert min(map(len, (site.approaches, site.interiors, site.problems))) >= 2, site.id
        assert len(site.names) >= 3, site.id
        assert len(site.rooms) >= FEWEST_ROOMS[site.scales[-1]], site.id
        assert (site.shape == "container") == (site.scales == ("tiny",)), site.id
        assert set(site.items) <= set(LOCATION_CATEGORIES.get(site.category, ())), site.id
        assert {*site.finds, site.staple} <= {*TAGS, ""}, site.id
        assert set(site.holds) <= set(SITES), site.id
        assert {"lock", "electronic", "collapse", "other"} & {one.kind for one in site.problems}


def test_every_likely_problem_has_its_lines_its_figures_and_its_room():
    damaging = dict.fromkeys(("trap", "ongoing", "occasional"), DAMAGE_TYPES)
    details = {"lock": MATERIALS, "electronic": MATERIALS, "other": SKILLS, **damaging}
    for site in SITES.values():
        rooms = ["", *(room.name for room in site.rooms_at(site.scales[0]))]
        for likely in site.problems:
            lines = likely_problem(site, likely, 2, site.scales[0]).lines
            assert (lines.cue[-1], lines.secret[-1]) == (".", "."), likely
            assert lines.room in rooms, likely
            assert likely.detail in details.get(likely.kind, [""]), likely


def test_no_sentence_is_written_twice():
    texts = []
    for site in SITES.values():
        texts += (*site.approaches, *site.interiors, *site.signs.values(), site.rumour)
        texts += (line for one in site.problems for line in (one.cue, one.secret))
    assert [text for text, uses in Counter(sentences(*texts)).items() if uses > 1] == []


@pytest.mark.parametrize("seed", range(3))
def test_in_30_locations_in_a_row_no_sentence_comes_more_than_twice(seed):
    made = in_a_row(CAMPAIGN, 150, seed)
    told = [spoken(location) for location in made]
    assert all(len(some) >= 3 for some in told)
    for start in range(len(made) - 29):
        uses = Counter(sentence for some in told[start : start + 30] for sentence in some)
        assert max(uses.values()) <= 2
        assert len({location.name for location in made[start : start + 30]}) == 30


def test_a_surprise_is_of_its_sites_scale_and_saves_none_of_its_prose():
    for location in in_a_row(CAMPAIGN, 150, 4):
        for place in location.places:
            site = SITES[place.site]
            assert place.scale in site.scales
            assert place.read_aloud.endswith(site.signs[place.degree])
            looters = {"raiders", "scavengers"} & {one.kind for one in place.inhabitants}
            assert not (looters and place.degree == "untouched")
        assert not any(sentence in repr(location) for sentence in spoken(location))


def test_a_level_1_party_seldom_meets_a_hazard_that_would_drop_it():
    novices = replace(CAMPAIGN, party=tuple(replace(one, level=1) for one in CAMPAIGN.party))
    made = in_a_row(novices, 500, 5)
    assert sum(is_deadly(novices, location, location.top) for location in made) < 500 / 50


def test_a_description_follows_the_degree_and_is_left_out_at_the_wrong_scale():
    top = made_as(SITES["smokehouse"]).top
    for degree in DEGREES:
        changed = reshape(CAMPAIGN, top, top.category, top.scale, degree)
        assert changed.read_aloud.endswith(SITES["smokehouse"].signs[degree])
    assert reshape(CAMPAIGN, top, top.category, "large", top.degree).read_aloud == ""


def test_a_cash_safe_is_locked_and_shows_only_its_outside_until_opened():
    safe = made_as(SITES["cash-safe"]).top
    assert (safe.scale, [one.kind for one in safe.barriers]) == ("tiny", ["lock"])
    assert safe.in_sight in SITES["cash-safe"].approaches
    assert safe.with_only_problems().in_sight == safe.read_aloud != safe.in_sight


def test_another_site_replaces_our_lines_and_keeps_the_gms():
    location = made_as(SITES["cash-safe"], name="Ada’s box")
    [lock] = location.top.obstacles
    own = replace(lock, id=9, lines=lock.lines.rewritten("It ticks.", lock.lines.secret))
    location = location.with_places(location.top.with_problems(own))
    top = choose_site(CAMPAIGN, location, location.top, SITES["garage"], Random(1)).top
    assert (top.name, top.category, top.scale) == ("Ada’s box", "industry", "small")
    assert top.problems == (own,)
    assert (own.lines.cue, own.lines.own_secret) == ("It ticks.", None)


@pytest.mark.parametrize("pin", ["site", "name", "problems"])
def test_a_re_roll_keeps_the_site_that_a_pinned_name_or_problem_belongs_to(pin):
    safe = replace(made_as(SITES["cash-safe"]), pinned=(pin,))
    rolled = [reroll(CAMPAIGN, safe, Random(seed)).top for seed in range(20)]
    assert {(top.site, top.scale) for top in rolled} == {("cash-safe", "tiny")}
    assert len({top.degree for top in rolled}) > 1


def test_the_gms_own_site_turns_up_and_is_copied_into_its_locations():
    campaign = replace(CAMPAIGN, own_sites=(LIGHTHOUSE,))
    assert "own-1" in [location.top.site for location in in_a_row(campaign, 150, 1)]
    top = made_as(LIGHTHOUSE, campaign).top
    assert (top.name, top.read_aloud) == ("Lighthouse", "It is tall.\nThe oil has gone.")
    assert [one.lines for one in top.problems] == [Lines("", 0, "Noise.", "They nest.")]
    assert item_categories(top)[0] == "dark-gear"


def test_a_category_with_no_site_of_its_own_has_plain_ones():
    campaign = replace(CAMPAIGN, own_offers={"Occult": ("dark-gear", "junk")})
    start = replace(new_location(campaign, "l", "Lodge", "Occult"), pinned=("category",))
    top = reroll(campaign, start, Random(1)).top
    assert (top.category, SITES[top.site].category) == ("Occult", "any")


def test_a_reference_to_writing_that_this_version_lacks_reads_as_nothing():
    assert (Lines("moon-base", 1).cue, Lines("garage", 99).secret) == ("", "")
    assert replace(made_as(SITES["garage"]).top, site="moon-base").read_aloud == ""
