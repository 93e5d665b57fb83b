"""Loot on a GM's own tables, the stash, and what is copied out."""

import csv
import io

from scavenging_phone import add, build, campaign, items, location, says, tab, total

from app.scavenging.records import STASH
from app.tables.records import TABLE
from pickings.dice import Formula
from pickings.scavenging.campaign.stash import Item, Stash
from pickings.tables.table import Row, Table


def store(phone, kind, record):
    phone.records.put(kind, record)
    phone.app.disk.commit(phone.records.draft)


def with_table(phone, *rows):
    store(phone, TABLE, Table("own", "My finds", Formula.parse("1d2"), rows))
    return tab(phone.open("/scavenging"), "Setup").tap("Loot tables")


def test_own_tables_serve_a_category_and_a_shields_two_rolls(phone):
    with_table(phone, Row(1, 2, "Acme", value=5))
    for slot in ("Heavy Weapons", "Self Shield brand", "Self Shield model"):
        phone.tap(slot).fill("assign", table="own")
    build(phone).tap("Self Shields").tap("Play")
    total(phone, 20).tap("Self Shields")
    weapon, *_, shield = ((item.name, item.value) for item in items(phone))
    assert (weapon, shield) == (("Acme", 5), ("Acme Acme", 10))


def test_own_item_and_location_categories_build_and_give_loot(phone):
    with_table(phone, Row(1, 2, "Atlas")).tap("Add the item category", name="Books", table="own")
    phone.tap("Add the location category", name="Library", offers=["Books"])
    total(build(phone, category="Library", degree="untouched").tap("Play"), 5)
    assert [item.name for item in items(phone)] == ["Atlas", "Atlas"]


def test_a_deleted_table_is_named_costs_nothing_and_leaves_all_readable(phone):
    with_table(phone, Row(1, 2, "Acme")).tap("Heavy Weapons").fill("assign", table="own")
    total(build(phone).tap("Play"), 15)
    phone.open("/tables/own").tap("Delete")
    tab(phone.open("/scavenging"), "Here")
    assert "“My finds”" in phone.refused("Heavy Weapons")
    assert [one.ap for one in campaign(phone).party] == [1] * 4
    assert location(phone).top.taken(location(phone).top.ranges[0]) == 1
    for label in ("Here", "Stash", "Log"):
        assert "Acme" in tab(phone, label).text
    assert "has been deleted" in tab(phone, "Setup").tap("Loot tables").text


def test_rolls_owed_by_a_broken_table_are_made_once_it_is_replaced(phone):
    with_table(phone).tap("Heavy Weapons").fill("assign", table="own")
    total(build(phone).tap("Play"), 15)
    assert "“My finds” is empty" in phone.said
    phone.tap("Roll Ammunition").tap("Loot tables").tap("Heavy Weapons").tap("Reset")
    tab(phone, "Here").tap("Roll Heavy Weapons")
    assert [item.category for item in items(phone)] == ["ammunition", "heavy-weapons"]


def test_scrap_is_split_and_a_find_is_edited_or_re_rolled(phone):
    build(phone, category="residential", degree="untouched").tap("Play")
    solder = campaign(phone).party[2]
    total(phone, 5).fill("finder", finder=solder.id).will_roll(60).tap("Junk or Scraps")
    assert "60 cr · for Engineering Kit" in says(phone, "finds")
    phone.tap("Scrap", within="finds")
    assert "add up to 50" in phone.refused("Split the 60", shares=["25", "25"])
    phone.tap("Split the 60", shares=["25", "35"]).fill("edit-item", name="Good scrap")
    phone.tap("Back to the finds")
    assert "60 cr · 25 for Engineering Kit · 35 for Gunsmith’s Tools" in says(phone, "finds")
    assert location(phone).top.state.finds[-1].name == "Good scrap"
    phone.will_roll(9).tap("Re-roll Good scrap")
    assert (items(phone)[-1].name, items(phone)[-1].value) == ("Scrap", 9)


def test_items_are_added_moved_used_and_sold_with_totals(phone):
    tab(phone.open("/scavenging"), "Stash")
    phone.tap("Add to the stash", name="Rations", quantity="10", value="2,5", weight="0.5")
    assert "Credits 0 Goods’ worth 25 Pounds 5" in says(phone, "stash")
    phone.tap("Rations").tap("Brick", count="3").tap("Use up", count="1").tap("Sell", count="2")
    phone.tap("Sell", price="100")
    assert "Credits 105 Goods’ worth 7.5 Pounds 1.5" in says(phone, "stash")
    assert "Carried by Brick" in says(phone, "stash")


def test_a_long_stash_is_paged_searched_and_printed_whole(phone):
    owner = campaign(phone).id
    store(phone, STASH, Stash(owner, owner, tuple(Item(f"i{n}", f"Can {n}") for n in range(70))))
    tab(phone.open("/scavenging"), "Stash")
    assert says(phone, "stash").count("Can ") == 30
    assert says(phone.tap("Show all"), "stash").count("Can ") == 70
    assert says(phone.fill("filter", q="can 69"), "stash").count("Can ") == 1


def test_copies_and_the_csv_keep_a_users_text_as_text(phone):
    add(build(phone, "# [Den](x)"), "Zombies", name="*Them*").tap("Play").tap("Enter openly")
    total(phone, 15)
    first = items(phone)[0].name
    haul = phone.tap("Copy haul").effects[0]["text"]
    assert haul.startswith("## Haul from \\# \\[Den\\](x)\n")
    assert first in haul
    card = phone.tap("Print or share").tap("Copy as Markdown").effects[0]["text"]
    assert "- **\\*Them\\*** (alerted)" in card
    assert "- Heavy Weapons: 1–2 (1 taken)" in card
    assert "(1d20: " in tab(phone, "Log").tap("Copy as Markdown").effects[0]["text"]
    tab(phone, "Stash").tap("Add to the stash", name="=cmd()").tap("Export CSV")
    rows = list(csv.reader(io.StringIO(phone.effects[0]["text"])))
    assert [row[0] for row in rows[1::2]] == [first, "'=cmd()"]
    assert "\\=cmd()" in phone.tap("Copy as Markdown").effects[0]["text"]


def test_the_log_says_what_level_a_loot_roll_added(phone):
    with_table(phone, Row(1, 2, "Acme")).tap("Heavy Weapons").fill("assign", table="own")
    log = tab(total(build(phone, degree="partly").tap("Play"), 10), "Log").text
    assert "(Ammunition: roll + 2 for the location’s level)" in log
    assert "Found Acme (Heavy Weapons)." in log


def test_an_opened_category_leads_to_pasting_a_table(phone):
    assert (
        with_table(phone)
        .tap("Armor")
        .tap("Paste a table")
        .address.startswith("/tables/import?slot=")
    )


def test_selling_is_an_items_one_prominent_button(phone):
    tab(phone.open("/scavenging"), "Stash").tap("Add to the stash", name="Rations").tap("Rations")
    assert [one.name for one in phone.controls() if "primary" in one.get("class")] == ["Sell"]
    assert phone.tap("Back to the stash").address.endswith("/stash")
