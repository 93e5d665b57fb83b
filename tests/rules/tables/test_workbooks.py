"""Excel workbooks."""

import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from workbooks import rewritten, workbook

from pickings import tables


def found(data):
    return {t.name: [(r.low, r.high, r.text) for r in t.rows] for t in tables.read(data)}


def test_every_sheet_and_several_tables_on_one():
    yard = [
        ["Shed", None, None, "Loft"],
        ["d4", "Item", None, "d2", "Item"],
        ["1-3", "Rope", None, 1, "Hay"],
        [4, "Lamp", None, 2, "Owl"],
        [],
        ["Well"],
        ["d2", "Item"],
        ["1-2", "Coin"],
    ]
    assert found(workbook(Yard=yard, Van=[[], [None, 1, "Jack"], [None, 2, "Map"]])) == {
        "Shed": [(1, 3, "Rope"), (4, 4, "Lamp")],
        "Well": [(1, 2, "Coin")],
        "Loft": [(1, 1, "Hay"), (2, 2, "Owl")],
        "Van": [(1, 1, "Jack"), (2, 2, "Map")],
    }


def test_a_sheet_of_lists_beside_a_sheet_with_rolls():
    lists = [["Tools", "Food"], ["Saw", "Jam"], ["Awl", "Tea"], [None, "Pie"], [None, "Egg"]]
    data = workbook(Van=[["1-3", "Jack"], [4, "Map"]], Pets=[["Cat"], ["Hen"]], Shed=lists)
    assert list(found(data)) == ["Van", "Pets", "Shed: Tools", "Shed: Food"]


def test_a_merged_cell_stands_for_each_of_its_rows():
    data = workbook(
        ["A1:B1", "B3:B4"], Sheet1=[["Shed"], ["d3", "Item"], [1, "Rope"], [2], [3, "Lamp"]]
    )
    assert found(data) == {"Shed": [(1, 1, "Rope"), (2, 2, "Rope"), (3, 3, "Lamp")]}


def test_a_formula_gives_its_stored_value():
    data = workbook(Van=[["Roll", "Item", "Value"], [1, "Jack", "=2*6"]])
    assert "no stored value" in tables.read(data)[0].problems[0].message
    [table] = tables.read(rewritten(data, rb"</f><v ?(/>|></v>)", b"</f><v>12</v>"))
    assert (table.rows[0].value, table.problems) == (12, ())


def test_ranges_that_became_dates():
    rows = [[datetime(2025, 1, 5), "Rope"], [datetime(2025, 10, 6), "Lamp"], ["11-20", "Saw"]]
    assert found(workbook(Van=rows)) == {"Van": [(1, 5, "Rope"), (6, 10, "Lamp"), (11, 20, "Saw")]}


def test_a_merge_of_the_whole_sheet_is_not_filled_in():
    data = workbook(["C1:D1"], Van=[[1, "Jack"], [2, "Map"]])
    assert len(found(rewritten(data, b"C1:D1", b"C1:XFD1048576"))["Van"]) == 2


def zipped(name, content):
    with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "size", "says"),
    [
        ("xl/workbook.xml", 5_000_000, "unpack to at most 4 MB"),
        ("xl/workbook.xml", 5, "damaged"),
        ("mimetype", 5, r"\.ods.*Save it as \.xlsx"),
        ("word/document.xml", 5, "not an .xlsx"),
    ],
)
def test_refusals_say_what_to_do(name, size, says):
    with pytest.raises(ValueError, match=says):
        tables.read(zipped(name, " " * size))
