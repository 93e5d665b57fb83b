"""From pasted text or a file, through the preview, to the library."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from phone import Phone

import app
from app.tables.records import TABLE
from app.tables.slots import all_slots, import_address
from tools.memory import Memory

FLAWED = "Shed\nd8,Item\n1-2,Rope\n5-6,Saw\n6-8,Lamp\n9,Hay\noops,Owl"
TWO = "# Shed\n- Rope\n- Lamp\n# Loft\n- Hay\n- Owl"


def paste(phone, text):
    return phone.open("/tables/import").tap("Preview", text=text)


def slots(phone):
    return all_slots(phone.app._request("/", {}))


def library(phone):
    return {head.name: phone.records.get(TABLE, head.id) for head in phone.records.heads(TABLE)}


def test_the_preview_shows_every_problem_and_adds_nothing(phone):
    paste(phone, FLAWED).reload()
    for words in ("Gap at 3–4", "Overlap at 6", "“Hay” is unreachable", "Line 7 was skipped"):
        assert words in phone.text
    assert "Die inferred" not in phone.text
    assert not library(phone.tap("Discard"))


def test_repairs_can_be_taken_back_and_are_what_is_added(phone):
    paste(phone, FLAWED).tap("Renumber all rows for 1d8")
    assert "Gap at" not in phone.text
    phone.undo().tap("Give 3–4 to “Rope”").tap("Start “Lamp” at 7")
    shed = library(phone.tap("Roll 1d9 instead").tap("Add to library"))["Shed"]
    assert [(row.low, row.high) for row in shed.rows] == [(1, 4), (5, 6), (7, 8), (9, 9)]
    assert not shed.problems
    assert not library(phone.undo())


def test_a_stale_repair_changes_nothing(phone):
    button = paste(phone, FLAWED).find("Give 3–4 to “Rope”")
    assert "no longer" in phone.press(button).press(button).problem["message"]


def test_an_inferred_die_says_so_and_can_be_changed(phone):
    assert "Die inferred" in paste(phone, "2-6 Rope\n7-12 Lamp").text
    phone.fill("description", name="Shed", dice="d12")
    assert "Die inferred" not in phone.text
    assert "Gap at 1" in phone.text
    assert phone.fill("description", dice="7").problem["field"] == "dice"


def test_a_refusal_stands_beside_what_was_given(phone):
    phone.open("/tables/import").refused("Preview", text="Nothing much.")
    assert phone.problem["field"] == "text"
    assert phone.upload("upload", "file", "loot.xlsx", b"PK\3\4\0\0").problem["field"] == "file"


def test_a_file_names_a_table_that_has_no_title(phone):
    phone.open("/tables/import").upload(
        "upload", "file", "Van.csv", "1;Café\n2;Map".encode("cp1252")
    )
    assert library(phone.tap("Add to library"))["Van"].rows[0].text == "Café"


def test_one_of_several_tables_can_be_left_out(phone):
    assert "Hay" in paste(phone, TWO).tap("Loft 1d2").element("sheet").text
    assert list(library(phone.tap("Include Loft").tap("Add to library"))) == ["Shed"]


def test_what_is_no_roll_table_starts_unticked(phone):
    paste(phone, "# Shed\n1-2 Rope\n3-4 Lamp\n# Moods\n|Mood|Meaning|\n|-|-|\n|Wary|Keeps away|")
    assert phone.find("Include Moods").get("aria-checked") == "false"
    assert "was left out" in phone.element("problems").text
    assert "was left out" not in phone.tap("Include Moods").text
    assert list(library(phone.tap("Add 2 tables"))) == ["Moods", "Shed"]


def test_a_title_that_became_a_row_is_put_right_in_a_tap(phone):
    paste(phone, "Curio\nA glass eye\nA bent key\nA lock of hair").tap("Make it the title")
    assert len(library(phone.tap("Add to library"))["Curio"].rows) == 3


def test_a_grid_for_two_dice_shows_its_source_and_can_be_several_tables(phone):
    paste(phone, "d66,1-3,4-6\n1-2,Rope,Lamp\n3-6,Saw,Hat")
    assert "Rope Lamp" in phone.element("line-1").text
    assert "1d36" in phone.element("about").text
    assert len(library(phone.tap("Each column is its own table").tap("Add 2 tables"))) == 2


def test_nothing_ticked_says_why(phone):
    paste(phone, TWO).tap("Include Shed").tap("Include Loft")
    assert "ticked" in phone.refused("Add to library")


def added_rows(phone):
    tables = library(phone.tap("Add")).values()
    return [[(row.low, row.high, row.text) for row in table.rows] for table in tables]


def test_each_column_can_be_its_own_table(phone):
    paste(phone, "d4,Attic,Barn\n1-2,Doll,Hay\n3-4,Map,Owl").tap("Each column is its own table")
    assert "thing to check" not in phone.reload().text
    assert added_rows(phone) == [[(1, 2, "Doll"), (3, 4, "Map")], [(1, 2, "Hay"), (3, 4, "Owl")]]


def test_the_heading_can_be_the_item(phone):
    paste(phone, "d2,Bolts,Where\n1,2d6,Shelf\n2,3,Floor").fill("reread", layout="headings")
    phone.fill("reread", **{"role-2": "notes"})
    assert added_rows(phone) == [[(1, 1, "Bolts"), (2, 2, "Bolts")]]


def test_lines_can_be_cut_into_columns_and_put_back(phone):
    paste(phone, "1-2 Rope - frayed\n3 Lamp\n4 Saw - blunt - bent")
    [cuts] = [one for one in phone.page.all("select") if one.get("name") == "cut"]
    dash = next(one.get("value") for one in cuts.all("option") if one.text == "“-”")
    phone.fill("reread", cut=dash).fill("reread", cut="")
    assert "Rope - frayed" in phone.text
    phone.fill("reread", cut=dash).reload()
    assert added_rows(phone) == [[(1, 2, "Rope"), (3, 3, "Lamp"), (4, 4, "Saw")]]


def test_a_column_takes_over_a_role(phone):
    paste(phone, "3: Ruby\n1: Opal\n2: Jade").fill("reread", **{"role-0": "chance"})
    assert added_rows(phone) == [[(1, 3, "Ruby"), (4, 4, "Opal"), (5, 6, "Jade")]]


def test_a_reading_that_gives_no_table_can_be_put_right(phone):
    paste(phone, "1 Rope\n2 Lamp").fill("reread", **{"role-1": "ignore"})
    assert "No column holds the names" in phone.text
    assert added_rows(phone.fill("reread", **{"role-1": "name"})) == [
        [(1, 1, "Rope"), (2, 2, "Lamp")]
    ]


def test_the_heading_row_can_be_a_row(phone):
    paste(phone, "Rope,Long\nLamp,Bright").fill("reread", heading=-1)
    assert added_rows(phone) == [[(1, 1, "Rope"), (2, 2, "Lamp")]]


@pytest.mark.parametrize(
    ("text", "button", "last"),
    [
        ("1-2 Rope\n3-4 Hat\nCrowbar", "Make it a row", (5, 5, "Crowbar")),
        ("1-2 Rope\n3-4 Hat\nCrowbar", "Join it", (3, 4, "Hat Crowbar")),
        ("1-2 Rope\n3-4 Hat\nof felt", "Drop it", (3, 4, "Hat")),
        ("1-2 Rope\n3-4 A box of\n5 nails", "Make it a row", (5, 5, "nails")),
    ],
)
def test_a_line_is_put_right_in_one_tap(phone, text, button, last):
    assert added_rows(paste(phone, text).tap(button))[0][-1] == last


def test_undo_in_the_preview_takes_back_only_what_was_done_there(phone):
    paste(phone, TWO).tap("Add 2 tables")
    assert "nothing to undo" in paste(phone, FLAWED).refused("Undo", within="bar")
    phone.tap("Give 3–4 to “Rope”")
    assert phone.find("Undo", within="bar").name == "Undo: Repair the table"
    assert "Gap at 3–4" in phone.undo().text
    assert "Gap at 3–4" not in phone.redo().text
    phone.open("/tables/import").press(phone.find("Undo", within="bar"))
    assert list(library(phone)) == ["Loft", "Shed"]


def test_untitled_pastes_get_names_that_differ(phone):
    for text in ("1 Rope\n2 Lamp", "1 Hay\n2 Owl"):
        assert "Replace" not in paste(phone, text).text
        phone.tap("Add to library")
    assert list(library(phone)) == ["Pasted table", "Pasted table 2"]


def test_a_renamed_table_is_still_rolled_on(phone):
    paste(phone, "|d2|Item|\n|-|-|\n|1-2|`dice: [[#^b]]`|\n\n|d2|Tool|\n|-|-|\n|1-2|Saw|\n^b")
    tables = library(phone.tap("b 1d2").fill("description", name="Kit").tap("Add 2 tables"))
    assert tables["Pasted table"].rows[0].table == tables["Kit"].id


def test_a_table_pasted_for_a_category_is_assigned_and_leads_back(phone):
    slot = next(slot for slot in slots(phone) if slot.name == "Armor")
    phone.open(import_address(slot.id, "/scavenging")).tap("Preview", text="1 Lid\n2 Mat")
    assert phone.reload().tap("Add to library").address.startswith("/scavenging")
    assert {s.id: s.table for s in slots(phone)}[slot.id] == library(phone)["Armor 2"].id


def test_a_table_is_assigned_from_its_screen_and_deleting_it_says_so(phone):
    slot = next(slot for slot in slots(phone) if slot.name == "Armor")
    paste(phone, "1 Lid\n2 Mat").tap("Add to library").tap("Assign", slot=slot.id)
    assert str(slot) in phone.element("uses").text
    assert f"It was used for {slot}" in phone.tap("Delete table").said
    assert phone.reply["offer"]["label"] == "Undo"


def test_an_import_that_waited_in_format_1_is_still_there():
    old = json.loads((Path(__file__).parents[2] / "fixtures/moments-v1.json").read_text())
    moment = old["a table being imported"]
    phone = Phone(Memory(moment["storage"]), address=moment["address"])
    assert [(1, 3, "Rope"), (4, 6, "Lamp")] in added_rows(phone)


def test_a_replacement_keeps_its_place_in_whatever_used_it(phone):
    before = library(paste(phone, TWO).tap("Add 2 tables"))["Shed"]
    after = library(paste(phone, "# Shed\n- Saw\n- Axe").tap("Replace my table"))["Shed"]
    assert (after.id, after.rows[0].text) == (before.id, "Saw")


def test_a_row_finds_its_table_when_that_is_imported_later(phone):
    paste(phone, "Yard\nd2,Item,Roll on\n1-2,Go in,Shed")
    assert "rolls on a table that is missing" in phone.text
    tables = library(paste(phone.tap("Add to library"), TWO).tap("Add 2 tables"))
    assert tables["Yard"].rows[0].table == tables["Shed"].id


def test_five_thousand_rows_are_paged(phone):
    paste(phone, "".join(f"{n},Thing {n}\n" for n in range(1, 5001))).tap("Add to library")
    assert len(phone.element("sheet").all("li")) == 50
    assert "Thing 51" in phone.tap("Next").text
    assert "1 in 5,000" in phone.fill("view", find="thing 4999").element("row-4999").text


def test_all_of_many_problems_can_be_listed(phone):
    paste(phone, "".join(f"{n},Thing\n" for n in range(1, 40, 2)))
    assert "Gap at 38" not in phone.text
    assert "Gap at 38" in phone.tap("List all 19").text


def test_a_preview_too_large_to_store_still_works(phone):
    noise = Random(1)
    paste(phone, "".join(f"{n},Thing,{noise.randbytes(1200).hex()}\n" for n in range(1, 1001)))
    assert "too large to store" in phone.text
    assert phone.storage.used() < 50_000
    assert len(library(phone.tap("Add to library"))["Pasted table"].rows) == 1000


def test_the_screens_load_no_importer():
    check = (
        "import sys, app.tables; "
        "sys.exit(any('importers' in name or 'markdown_it' in name for name in sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", check], cwd=Path(app.__file__).parents[1]).returncode
        == 0
    )
