"""S36 to S39, a campaign's own tables and categories."""

from dataclasses import replace
from random import Random

import pytest
from loaded_dice import Loaded
from scavenging_scenes import (
    CAMPAIGN,
    alone,
    kinds,
    lots,
    names,
    place,
    scene_at,
    searched,
    sources,
)

from pickings.dice import Formula, Rolled
from pickings.errors import Invalid, Refused
from pickings.scavenging.campaign import own_categories as campaigns
from pickings.scavenging.campaign.campaign import AssignedTable
from pickings.scavenging.campaign.party import THIEVES_TOOLS
from pickings.scavenging.goods import keeping
from pickings.scavenging.goods.stash import lines_of
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.hauls import cards_of
from pickings.scavenging.location.place import ItemRange
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.visiting import attempts, loot, searching
from pickings.tables.starter import starter_table
from pickings.tables.table import Row, Table

D6 = Formula.parse("1d6")


def holding(*categories, campaign=CAMPAIGN, **changes):
    ranges = tuple(ItemRange(category, 1, 2) for category in categories)
    return scene_at(place(ranges=ranges, **changes), campaign=campaign)


def own(*rows, slot="armor", **changes):
    """A campaign that rolls on this table, and the way to find it."""
    table = Table("t", "Odds and ends", D6, rows, **changes)
    campaign = campaigns.assign_table(CAMPAIGN, slot, AssignedTable("t", table.name))
    return campaign, lambda table_id: table if table_id == "t" else starter_table(table_id)


def test_s36_all_seventeen_categories_give_a_named_item():
    scene = holding(*CAMPAIGN.item_categories)
    given = replace(sources(find=starter_table), dice=Rolled(Random(1)))
    scene = searching.search(scene, 1, CheckOptions(total=15), given)
    assert len({lot.item.category for lot in lots(scene)}) == len(lots(scene)) == 17
    assert all(lot.item.value for lot in lots(scene))
    assert all(event.rolls for event in scene.events[1:])


def test_s37_a_self_shield_is_one_item_from_its_brand_and_model():
    tables = {
        "starter-self-shield-brand": Table(
            "b", "Brand", D6, (Row(1, 6, "Aegis", "20 HP.", None, 300, 2, 3),)
        ),
        "starter-self-shield-model": Table(
            "m", "Model", D6, (Row(1, 3, "Lite"), Row(4, 6, "Max", "Hums.", None, 50, 1.5))
        ),
    }
    [lot] = lots(searched(holding("self-shields"), 15, 1, 4, find=tables.get))
    item = lot.item
    assert (item.name, item.value, item.weight, item.tech_level) == ("Aegis Max", 350, 3.5, 3)
    assert item.notes == "20 HP. Hums."


def test_s38_a_proficient_finder_gets_d100_of_scrap_to_split_among_their_tools():
    scene = searched(holding("junk"), 15, 73)
    [scrap] = lots(scene)
    assert (scrap.item.title, scrap.held, scene.events[-1].rolls[0].ask.sides) == ("Scrap", 73, 100)
    stash = keeping.split_scrap(scene.stash, scrap.id, {THIEVES_TOOLS: 33, "medical-kit": 40})
    assert stash.lot(scrap.id).by_tool == {THIEVES_TOOLS: 33, "medical-kit": 40}
    with pytest.raises(Invalid, match="add up to 80"):
        keeping.split_scrap(stash, scrap.id, {THIEVES_TOOLS: 40, "medical-kit": 40})
    with pytest.raises(Refused, match="proficient"):
        keeping.split_scrap(stash, scrap.id, {"Loom": 73})


def test_s38_any_other_finder_gets_d10_of_junk():
    scene = searched(holding("junk"), 15, 7, finder="cy")
    [junk] = lots(scene)
    assert (junk.item.title, junk.held, scene.events[-1].rolls[0].ask.sides) == ("Junk", 7, 10)


@pytest.mark.parametrize(
    ("adds_level", "level", "found"), [(False, 9, "Low"), (True, 2, "High"), (True, 30, "High")]
)
def test_s39_the_level_is_added_only_where_a_table_asks(adds_level, level, found):
    campaign, find = own(Row(1, 4, "Low"), Row(5, 8, "High"), adds_level=adds_level)
    scene = searched(holding("armor", campaign=campaign, level=level), 15, 3, find=find)
    assert names(scene) == [found]


def test_s39_a_starter_table_is_rolled_as_d20_and_level():
    def value(face, level):
        scene = searched(holding("armor", level=level), 15, face, find=starter_table)
        return lots(scene)[0].item.value

    assert value(5, 10) == value(15, 0) > value(5, 0)
    assert value(20, 20) == value(20, 60)


def test_quantity_dice_are_rolled_once():
    campaign, find = own(Row(1, 6, "Nails", quantity=Formula.parse("2d4"), value=2))
    scene = searched(holding("armor", campaign=campaign), 15, 1, 3, 4, find=find)
    assert (lots(scene)[0].quantity, lots(scene)[0].card.worth) == (7, 14)


def test_a_broken_table_is_named_and_costs_neither_the_search_nor_a_roll():
    campaign, find = own(Row(1, 3, "Vest"))
    scene = searched(holding("armor", campaign=campaign), 20, 5, find=find)
    assert (kinds(scene)[-1], names(scene), [*scene.here.state.owed.values()]) == (
        "owed",
        [],
        [1],
    )
    assert "Odds and ends" in scene.fault
    with pytest.raises(Refused, match="“Odds and ends”, for Armor, has been deleted"):
        searching.buy_roll(scene, "armor", "ada", sources(find=starter_table))
    scene = searching.collect(scene, 1, ["armor"], sources(2, find=find))
    scene = searching.take_extra_rolls(scene, ["armor"], sources(2, find=find))
    assert (names(scene), scene.here.open_ranges) == (["Vest", "Vest"], ())


def test_junk_can_be_given_a_table():
    campaign, find = own(Row(1, 6, "Tin can"), slot="junk")
    assert names(searched(holding("junk", campaign=campaign), 15, 1, find=find)) == ["Tin can"]


def test_a_re_roll_replaces_the_find_whoever_has_it_and_takes_no_roll_from_the_place():
    bolts = Row(1, 3, "Bolt", quantity=Formula(bonus=4))
    campaign, find = own(bolts, Row(4, 6, "Plate"))
    scene = searched(holding("armor", "junk", campaign=campaign), 15, 1, 50, find=find)
    three = keeping.some_of(lines_of(lots(scene)[:1], campaign)[0], 3)
    shared = replace(scene, stash=keeping.hand_over(scene.stash, campaign, [three], "bo")[0])
    assert cards_of(shared.stash, shared.here.state.finds)[0].quantity == 4
    again = loot.reroll(shared, lots(scene)[0].id, sources(6, find=find))
    haul = cards_of(again.stash, again.here.state.finds)
    assert [card.item.title for card in haul] == ["Plate", "Scrap"]
    assert (names(again), again.here.state.taken) == (["Scrap", "Plate"], scene.here.state.taken)
    used = replace(scene, stash=keeping.spend(scene.stash, [three], "used")[0])
    with pytest.raises(Refused, match="sold or used"):
        loot.reroll(used, lots(scene)[0].id, sources(6, find=find))


def test_a_roll_that_gave_two_things_is_rolled_again_as_one():
    campaign, find = own(Row(1, 6, "Vest"), Row(1, 3, "Hat"))
    scene = searched(holding("armor", campaign=campaign), 15, 1, find=find)
    assert names(loot.reroll(scene, lots(scene)[1].id, sources(2, find=find))) == ["Vest", "Hat"]


def test_s38_re_rolled_scrap_is_its_first_finders():
    scene = searched(holding("junk"), 15, 40, finder="bo")
    [scrap] = lots(loot.reroll(scene, lots(scene)[0].id, sources(9)))
    assert scrap.by_tool == {"engineering-kit": 9}


def test_s38_claimed_scrap_is_the_searchers_though_another_opened_the_box():
    box = Obstacle(2, "lock", guards="junk")
    scene = searched(scene_at(place(box, ranges=(ItemRange("junk", 0, 2),))), 15)
    scene = attempts.attempt(scene, 2, "force", alone("cy", total=30), Loaded())
    scene = searching.claim(attempts.finish_attempt(scene, "", Loaded()), 2, sources(55))
    assert [lot.by_tool for lot in lots(scene)] == [{THIEVES_TOOLS: 55}]


def test_s38_naming_another_finder_keeps_scrap_as_rolled_but_rolls_for_junk():
    scene = searched(holding("junk"), 15, 73)
    [bos] = lots(loot.name_finder(scene, lots(scene)[0].id, sources(finder="bo")))
    [cys] = lots(loot.name_finder(scene, lots(scene)[0].id, sources(4, finder="cy")))
    assert (bos.by_tool, cys.item.heap, cys.held) == ({"engineering-kit": 73}, "junk", 4)


def test_own_categories_are_added_and_removed():
    campaign = campaigns.add_item_category(CAMPAIGN, "Books", AssignedTable("t", "Titles"))
    campaign = campaigns.add_location_category(campaign, "Library", ("Books", "junk"))
    assert (campaign.usual_items("Library"), campaign.table_for("Books")) == (
        ("Books", "junk"),
        "t",
    )
    for taken in ("books", "ARMOR", "self-shield-brand"):
        with pytest.raises(Invalid, match="already"):
            campaigns.add_item_category(campaign, taken, None)
    campaign = campaigns.remove_item_category(campaign, "Books")
    assert (campaign.usual_items("Library"), campaign.tables) == (("junk",), {})
    scene = searched(holding("Books", campaign=campaign), 15, find=starter_table)
    assert scene.fault.startswith("This campaign has no item category called Books.")
