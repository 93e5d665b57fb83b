"""S36 to S39, a campaign's own tables and categories, and the stash."""

import csv
import io
from dataclasses import replace
from random import Random

import pytest
from scavenging_scenes import CAMPAIGN, kinds, names, place, scene_at, searched, sources

from pickings.dice import Formula, Rolled
from pickings.errors import Invalid, Refused
from pickings.scavenging.campaign import own_categories as campaigns
from pickings.scavenging.campaign import stash as goods
from pickings.scavenging.campaign.campaign import AssignedTable
from pickings.scavenging.campaign.party import THIEVES_TOOLS
from pickings.scavenging.campaign.spreadsheet import stash_csv
from pickings.scavenging.campaign.stash import Item, Stash
from pickings.scavenging.location.place import ItemRange
from pickings.scavenging.visiting import loot, searching
from pickings.scavenging.visiting.checks import CheckOptions
from pickings.tables.starter import starter_table
from pickings.tables.table import Row, Table

D6 = Formula.parse("1d6")
ROUNDS = Stash("c", "c", (Item("r", "Rounds", 10, 2.5, 0.1),))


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
    assert len({item.category for item in scene.stash.items}) == len(scene.stash.items) == 17
    assert all(item.value for item in scene.stash.items)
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
    [item] = searched(holding("self-shields"), 15, 1, 4, find=tables.get).stash.items
    assert (item.name, item.value, item.weight, item.tech_level) == ("Aegis Max", 350, 3.5, 3)
    assert item.notes == "20 HP. Hums."


def test_s38_a_proficient_finder_gets_d100_of_scrap_to_split_among_their_tools():
    scene = searched(holding("junk"), 15, 73)
    [scrap] = scene.stash.items
    assert (scrap.name, scrap.value, scene.events[-1].rolls[0].ask.sides) == ("Scrap", 73, 100)
    stash = goods.split_scrap(scene.stash, scrap.id, {THIEVES_TOOLS: 33, "medical-kit": 40})
    assert goods.spend_scrap(stash, scrap.id, "medical-kit", 15).items[0].value == 58
    with pytest.raises(Invalid, match="add up to 80"):
        goods.split_scrap(stash, scrap.id, {THIEVES_TOOLS: 40, "medical-kit": 40})
    with pytest.raises(Refused, match="proficient"):
        goods.split_scrap(stash, scrap.id, {"Loom": 73})
    with pytest.raises(Invalid, match="1 to 33"):
        goods.spend_scrap(stash, scrap.id, THIEVES_TOOLS, 34)


def test_s38_any_other_finder_gets_d10_of_junk():
    scene = searched(holding("junk"), 15, 7, finder="cy")
    [junk] = scene.stash.items
    assert (junk.name, junk.value, scene.events[-1].rolls[0].ask.sides) == ("Junk", 7, 10)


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
        return scene.stash.items[0].value

    assert value(5, 10) == value(15, 0) > value(5, 0)
    assert value(20, 20) == value(20, 60)


def test_quantity_dice_are_rolled_once():
    campaign, find = own(Row(1, 6, "Nails", quantity=Formula.parse("2d4"), value=2))
    scene = searched(holding("armor", campaign=campaign), 15, 1, 3, 4, find=find)
    assert (scene.stash.items[0].quantity, goods.totals(scene.stash.items)) == (7, (14, 0))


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


def test_a_re_roll_replaces_the_find_and_takes_no_roll_from_the_place():
    campaign, find = own(Row(1, 3, "Vest"), Row(4, 6, "Plate"))
    scene = searched(holding("armor", "junk", campaign=campaign), 15, 1, 50, find=find)
    again = loot.reroll(scene, scene.stash.items[0].id, sources(6, find=find))
    assert [find.name for find in again.here.state.finds] == ["Plate", "Scrap"]
    assert (sorted(names(again)), again.here.ranges) == (["Plate", "Scrap"], scene.here.ranges)
    amended = loot.amend(scene, replace(scene.stash.items[0], name="Lucky vest"))
    assert amended.here.state.finds[0].name == names(amended)[0] == "Lucky vest"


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
    assert scene.fault.startswith("Books has no table.")


def test_items_are_handed_over_used_and_sold_in_part_or_whole():
    stash = goods.hand_over(ROUNDS, "r", "bo", 4, "part")
    held = goods.by_holder(stash, CAMPAIGN)
    assert [[item.quantity for item in items] for items in held.values()] == [[6], [], [4], []]
    assert len(goods.by_holder(stash, CAMPAIGN.without_character("bo"))[""]) == 2
    stash = goods.sell(goods.sell(goods.use_up(stash, "r", 1), "r", 2), "part", 4, price=7)
    assert (stash.credits, goods.totals(stash.items)) == (12, (7.5, pytest.approx(0.3)))
    with pytest.raises(Invalid, match="1 to 3"):
        goods.use_up(stash, "r", 4)


def test_a_name_in_the_csv_never_becomes_a_formula():
    stash = ROUNDS.with_items(Item("x", "=1+1", notes='@SUM(A1), "so"', holder="ada"))
    _, rounds, hostile = csv.reader(io.StringIO(stash_csv(stash, CAMPAIGN)))
    assert rounds == ["Rounds", "10", "2.5", "0.1", "", "", "Stash", ""]
    assert (hostile[0], hostile[6], hostile[7]) == ("'=1+1", "Ada", '\'@SUM(A1), "so"')
