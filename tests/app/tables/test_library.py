"""Browsing, rolling, editing and exporting."""

import pytest

from app.tables.records import TABLE

SHED = "Shed\nd6,Item,Value\n1-3,Rope,5\n4-5,2d6 bolts,\n6,Lamp,12"


def add(phone, text):
    return phone.open("/tables/import").tap("Preview", text=text).tap("Add")


def table(phone):
    return phone.records.get(TABLE, phone.address.partition("?")[0].split("/")[2])


def rows(phone):
    return [(row.low, row.high, row.text) for row in table(phone).rows]


def test_search_finds_names_and_rows(phone):
    add(phone, SHED).open("/tables").fill("search", q="BOLTS")
    assert "Shed" in phone.element("own").text
    phone.tap("Shed")
    assert "bolts" in phone.text
    assert "Rope" not in phone.text
    phone.open("/tables").fill("search", q="demolit")
    assert "Demolitions" in phone.text
    assert "None of your tables" in phone.text


def test_a_roll_from_the_library_survives_a_reload(phone):
    add(phone, SHED).open("/tables").will_roll(4, 5, 6).tap("Roll on Shed")
    assert "11 × bolts" in phone.reply["announce"]
    assert "11 × bolts" in phone.reload().element("rolled").text
    assert "11 × bolts" not in phone.tap("Put this roll away").text


def test_real_dice_are_asked_for_the_row_and_then_its_quantity(phone):
    add(phone, SHED).tap("With my dice").tap("5").give(7)
    assert "7 × bolts" in phone.element("rolled").text


def test_the_level_moves_both_the_chances_and_the_roll(phone):
    add(phone, "d4 + level,Item\n1-4,Rag\n5,Gem").fill("view", level=3)
    assert "3 in 4" in phone.element("row-2").text
    assert "Gem" in phone.will_roll(2).tap("Roll").element("rolled").text
    assert "whole number" in phone.fill("view", level="high").text


def test_a_starter_table_is_edited_through_a_copy(phone):
    phone.open("/tables/starter-armor")
    assert "Starter content" in phone.text
    assert "Make a copy" in phone.send("tables.describe", name="Mine", dice="d6").problem["message"]
    phone.tap("Copy to edit").tap("Edit", within="row-1")
    phone.tap("Save row", text="Bin lid", quantity="1d2", value="2,5", weight="", tech_level="1")
    row = table(phone).rows[0]
    assert (row.text, str(row.quantity), row.value, row.weight) == ("Bin lid", "1d2", 2.5, None)
    assert "Bin lid" not in phone.open("/tables/starter-armor").text


def test_a_table_from_nothing(phone):
    phone.open("/tables").tap("New table").fill("description", name="Van", dice="d4")
    phone.tap("Add a row").tap("Save, add another", text="Jack", high="2")
    phone.tap("Save, add another", text="Map", high="4").tap("Save row", text="Fuel")
    assert rows(phone) == [(1, 2, "Jack"), (3, 4, "Map"), (5, 5, "Fuel")]
    phone.tap("Roll 1d5 instead")
    assert not table(phone).problems
    phone.tap("Edit Map").tap("Delete row")
    assert "Gap at 3–4" in phone.text
    assert len(rows(phone.undo())) == 3


@pytest.mark.parametrize(
    ("field", "typed"),
    [("low", "x"), ("high", "0"), ("text", " "), ("quantity", "1001d6"), ("value", "-1")],
)
def test_a_wrong_entry_is_named_by_its_field(phone, field, typed):
    add(phone, SHED).tap("Edit Rope").refused("Save row", **{field: typed})
    assert phone.problem["field"] == field


def test_deleting_a_table_that_another_rolls_on(phone):
    shed = table(add(phone, SHED)).id
    yard = table(add(phone, "Yard\nd2,Item\n1-2,The shed")).id
    phone.tap("Edit The shed").tap("Save row", other=shed)
    assert "Lamp" in phone.will_roll(1, 6).tap("Roll").element("rolled").text
    phone.open(f"/tables/{shed}").tap("Delete table").open(f"/tables/{yard}")
    assert "In “Yard”" in phone.refused("Roll")
    assert "Rolls on Shed" in phone.undo().text


@pytest.mark.parametrize("button", ["CSV", "Markdown", "Foundry JSON"])
def test_an_export_comes_back_the_same_with_its_link(phone, button):
    shed = table(add(phone, SHED)).id
    before = table(add(phone, "Yard\nd2,Item,Roll on\n1-2,The shed,Shed"))
    assert before.rows[0].table == shed
    [file] = phone.tap(button).effects
    phone.open("/tables/import").upload("upload", "file", file["name"], file["text"].encode())
    after = table(phone.tap("Add to library"))
    assert after.id != before.id
    assert (after.name, after.dice, after.rows) == (before.name, before.dice, before.rows)


@pytest.mark.parametrize("rest", ["/row/0", "/row/4", "/row/x", "?page=99", "?level=-1&all=1"])
def test_odd_addresses_show_the_table(phone, rest):
    add(phone, SHED)
    assert phone.open(phone.address + rest).reply["title"] == "Shed"


def test_every_starter_item_can_be_looked_up_by_table_site_or_word(phone):
    phone.open("/tables/starter-utilities").tap("All that a site may give instead")
    assert "Sachet of brown sauce" in phone.text
    text = phone.fill("which", tag="money", q="float").text
    assert "Till float" in text
    assert "Milk float" not in text


def test_back_after_deleting_a_row_does_not_open_the_next(phone):
    editing = add(phone, SHED).tap("Edit Rope").address
    assert phone.tap("Delete row").open(editing).reply["title"] == "Shed"
    assert phone.undo().open(editing).reply["title"] == "Edit a row"


def test_search_takes_any_spelling(phone):
    add(phone, "Van\n1,Café owner’s keys\n2,Lamp").open("/tables").fill("search", q="cafe owner's")
    assert "Van" in phone.element("own").text
