"""Loot on a GM's own tables, and what is copied out."""

import csv
import io

from scavenging_phone import add, build, campaign, items, location, tab, total

from app.tables.records import TABLE
from pickings.dice import Formula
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


def test_copies_and_the_csv_keep_a_users_text_as_text(phone):
    add(build(phone, "# [Den](x)"), "Zombies", name="*Them*").tap("Play").tap("Enter openly")
    total(phone.tap("Search anyway"), 15)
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
    assert "(Ammunition, +2 for the level)" in log
    assert "Found Acme (Heavy Weapons)." in log


def test_an_opened_category_leads_to_pasting_a_table(phone):
    assert (
        with_table(phone)
        .tap("Armor")
        .tap("Paste a table")
        .address.startswith("/tables/import?slot=")
    )


def test_an_own_category_is_renamed_wherever_it_is_used(phone):
    with_table(phone, Row(1, 2, "Atlas")).tap("Add the item category", name="Books", table="own")
    phone.tap("Add the location category", name="Library", offers=["Books"])
    total(build(phone, category="Library", degree="untouched").tap("Play"), 5)
    tab(phone, "Setup").tap("Loot tables").tap("Books")
    assert "already the name" in phone.refused("Rename", name="armor")
    phone.tap("Rename", name="Tomes").tap("Library yours")
    phone.tap("Rename", within="location-categories", name="Archive")
    place = location(tab(phone, "Here")).top
    assert (place.category, place.state.taken) == ("Archive", {"Tomes": 2})
    assert {item.category for item in items(phone.tap("Re-roll Atlas"))} == {"Tomes"}
