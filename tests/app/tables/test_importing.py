"""From pasted text or a file, through the preview, to the library."""

import subprocess
import sys
from pathlib import Path
from random import Random

import app
from app.tables.records import TABLE

FLAWED = "Shed\nd8,Item\n1-2,Rope\n5-6,Saw\n6-8,Lamp\n9,Hay\noops,Owl"
TWO = "# Shed\n- Rope\n- Lamp\n# Loft\n- Hay\n- Owl"


def paste(phone, text):
    return phone.open("/tables/import").tap("Preview", text=text)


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
    phone.tap("Take back my changes").tap("Give 3–4 to “Rope”").tap("Start “Lamp” at 7")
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
    loft = paste(phone, TWO).element("choose").all("option")[1].get("value")
    assert "Hay" in phone.fill("choose", shown=loft).text
    assert list(library(phone.tap("Leave out").tap("Add to library"))) == ["Shed"]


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
    assert len(library(phone.tap("Add to library"))["Imported table"].rows) == 1000


def test_the_screens_load_no_importer():
    check = (
        "import sys, app.tables; "
        "sys.exit(any('importers' in name or 'markdown_it' in name for name in sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", check], cwd=Path(app.__file__).parents[1]).returncode
        == 0
    )
