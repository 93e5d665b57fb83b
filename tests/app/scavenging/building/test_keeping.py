"""Rebuilding keeps what the GM made, or says what went."""

from random import Random

import pytest
from phone import Phone
from scavenging_phone import add, build, location, says, tab, total

from app.scavenging.records import LOCATION
from pickings.scavenging.campaign.categories import ITEM_CATEGORIES, LOCATION_CATEGORIES


def locked_garage(phone, name="Garage"):
    return add(build(phone, name), "Mechanical lock", name="Gun rack", guards="heavy-weapons")


def guarded(phone):
    places = location(phone).places
    return [(place.name, one.name, one.guards) for place in places for one in place.obstacles]


def group_all(phone, as_one):
    tab(phone, "Locations").tap("Group several")
    phone.fill("choose", members=[head.id for head in phone.records.heads(LOCATION)])
    return phone.fill("group", name="Street", as_one=as_one)


def test_a_lock_keeps_its_item_category_through_a_change_of_category(phone):
    locked_garage(phone).fill("shape", category="medical")
    assert guarded(phone) == [("Garage", "Gun rack", "heavy-weapons")]
    assert len(location(phone).top.ranges) == 5


def test_a_lock_whose_category_is_unticked_guards_another_and_says_so(phone):
    locked_garage(phone).tap("Heavy Weapons", within="items")
    assert guarded(phone) == [("Garage", "Gun rack", "ammunition")]
    assert phone.said == "Gun rack now guards a roll of Ammunition."


def test_a_lock_goes_with_its_roll_into_a_part_or_a_group(phone):
    locked_garage(phone).tap("Split", names="Pit\nLoft")
    assert guarded(phone) == [("Pit", "Gun rack", "heavy-weapons")]
    locked_garage(phone.undo(), "Depot")
    build(phone, "Clinic", "medical")
    assert guarded(group_all(phone, "1")) == [("Street", "Gun rack", "heavy-weapons")] * 2


def test_a_re_roll_keeps_the_gms_level_words_and_parts(phone):
    build(phone, "Shop")
    group_all(build(phone), "0").fill("own-level", level="9").fill("notes", description="Mine.")
    for _ in range(5):
        top, *parts = location(phone.tap("Re-roll the rest")).places
        assert (top.level, top.description) == (9, "Mine.")
        assert [part.name for part in parts] == ["Garage", "Shop"]
    assert "Garage, Shop" in phone.fill("pins", pinned=[]).tap("Re-roll the rest").said


def test_plunder_is_re_rolled_away_with_its_raiders(phone):
    add(build(phone), "Raiders").tap("Plunder: Ammunition")
    phone.fill("pins", pinned=["items", "scale", "degree", "category"])
    while any(group.kind == "raiders" for group in location(phone).top.inhabitants):
        phone.tap("Re-roll the rest")
    assert not any(one.plunder for one in location(phone).top.ranges)
    assert "plunder" in phone.said


def test_a_typed_range_steps_from_where_it_is_and_outlasts_a_tick(phone):
    build(phone).tap("Set the ranges", **{"minimum-1": 5, "maximum-1": 8})
    assert "6–8" in says(phone.tap("Take a point back from Ammunition"), "range-2")
    assert "5–8" in says(phone.tap("Spend a point on Ammunition").tap("Dark Gear"), "range-2")
    assert "5–8 set for Ammunition" in phone.fill("shape", scale="large").said


def test_an_archived_location_says_so(phone):
    builder = build(phone).address
    assert "Archived." in phone.tap("Archive", within="what").open(builder).text
    assert "Archived." not in phone.tap("Bring it back").text


def made_by_hand(phone):
    """Each thing with the words that must announce its going."""
    for head in phone.records.heads(LOCATION):
        for place in phone.records.get(LOCATION, head.id).places:
            yield from ((one.name, getattr(one, "guards", "")) for one in place.problems)
            yield from ((line, "") for line in place.description.split())
            yield from (("plunder", "") for one in place.ranges if one.plunder)
            if place.parent:
                yield place.name, ""
            if place.level is not None:
                yield f"level of {place.level}", ""


@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_rebuilding_drops_or_moves_is_announced(seed):
    phone, random = Phone(seed=seed), Random(seed)
    for n in range(12):
        if n % 6 == 0:
            build(phone, f"Site{n}", scale="large")
        top = location(phone).top
        guards = random.choice([one.category for one in top.ranges] or [""])
        add(phone, "Mechanical lock", name=f"Lock{n}", guards=guards)
        phone.fill("own-level", level=n).fill("notes", description=f"Words{n}")
        before = set(made_by_hand(phone))
        pins = random.sample(["items", "problems", "inner", "category"], 2)
        match "group" if n == 11 else random.choice(("category", "untick", "split", "reroll")):
            case "category":
                phone.fill("shape", category=random.choice(list(LOCATION_CATEGORIES)))
            case "untick":
                phone.send("scavenging.toggle_item", item=guards or next(iter(ITEM_CATEGORIES)))
            case "split":
                phone.tap("Split", names=f"East{n}\nWest{n}")
            case "reroll":
                phone.fill("pins", pinned=["scale", *pins]).tap("Re-roll the rest")
            case "group":
                group_all(phone, "1")
        for words, _ in before - set(made_by_hand(phone)):
            assert words in phone.said


def test_a_linked_location_with_an_own_category_gives_advice_that_works(phone):
    tab(phone.open("/scavenging"), "Setup").tap("Loot tables")
    phone.fill("new-item-category", name="Books")
    build(phone, degree="untouched").tap("Books").open(f"/data/share/location/{location(phone).id}")
    [code] = [e for e in phone.page.walk() if e.has("data-qr")]
    other = Phone(seed=2, address=code.get("data-qr").partition("#")[2]).tap("Add this location")
    here = total(other, 10).address
    assert "no item category called Books" in other.refused("Roll Books")
    other.tap("Loot tables").fill("new-item-category", name="Books")
    assert "owed" not in other.open(here).tap("Roll Books").said


def test_a_later_house_rule_leaves_the_reduction_that_the_ranges_show(phone):
    builder = build(phone).address
    tab(phone, "Setup").send("scavenging.house_rule", figure="reduction-mostly", value=0)
    working = "8 = mostly searched 0 × Small 2 + 8 under the earlier house rule"
    assert working in says(phone.open(builder), "card-1")


def test_undoing_a_grouping_leads_back_to_its_members(phone):
    build(phone, "Shop")
    assert "Shop" in group_all(build(phone), "0").undo().text
