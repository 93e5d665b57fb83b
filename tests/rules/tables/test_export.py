"""What is written reads back the same, and what is read never crashes."""

import csv
import html
import io
import json
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pickings import tables
from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.tables.cells import inert, plain
from pickings.tables.export import as_csv, as_foundry, as_markdown
from pickings.tables.starter import STARTER_TABLES, starter_table
from pickings.tables.table import Row, Table
from pickings.tables.text import one_line, paragraphs

WRITERS = [as_csv, as_markdown, as_foundry]
PIECES = [
    *"|,;\t\n\"'\\*_`#<>[]{}&=+-@%!^~:./ 0159é",
    *(
        "1-3",
        "00",
        "d6",
        "2d6 ",
        "5-Jan",
        "0d6",
        "<![[",
        "Name",
        "Roll",
        "Item",
        "weight",
        "Low",
        "High",
        "none",
    ),
    *("[[1d4]]", "`dice: 1d6`", "<br>", "&amp;", "&#", "<table>", "<tr>", "<td>", "<li>", "<!["),
    *("\n|-|-|\n", "\n# ", "\n- ", "\n1. ", "\n2 ", "---", "Table:", "@UUID[a]{b}", "Rope", "11+"),
    "\n!import-table-item --a --",
]
noise = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=8).map("".join)
names = noise.map(one_line).filter(bool)
amounts = st.none() | st.floats(0, 1e9) | st.integers(0, 5000).map(lambda n: n / 8)
rows = st.builds(
    lambda low, width, **rest: Row(low, low + width, **rest),
    st.integers(-5, 120),
    st.integers(0, 20),
    text=names,
    notes=noise.map(paragraphs),
    quantity=st.none() | st.sampled_from(["3", "2d6", "1d4×10", "(1d4+1)×5"]).map(Formula.parse),
    value=amounts,
    weight=amounts,
    tech_level=st.none() | st.integers(0, 99),
    table=st.just("") | names.filter(lambda name: len(name) <= 120),
)
any_table = st.builds(
    Table,
    st.just(""),
    names.filter(lambda name: len(name) <= 120),
    st.sampled_from(["d6", "d10", "d66", "d100", "2d6", "d100-1", "d8+d12+3"]).map(Formula.parse),
    st.lists(rows, min_size=1, max_size=5).map(tuple),
    noise.map(paragraphs),
    st.booleans(),
)


def assert_survives(table, write):
    [back] = tables.read(write(table).encode())
    assert replace(back, id=table.id, remarks=()) == table
    assert {remark.kind for remark in back.remarks} <= {"missing"}


@pytest.mark.parametrize("write", WRITERS)
@settings(max_examples=150)
@given(any_table)
@example(Table("", "Shed", Formula.parse("d66"), (Row(11, 66, "Rope"),)))
@example(Table("", "Shed", Formula.parse("d66"), (Row(11, 66, "Rope"),), "", True))
@example(Table("", "Shed", Formula.parse("d6"), (Row(1, 6, "-"),)))
@example(Table("", "Shed", Formula.parse("d6"), (Row(1, 6, "-", tech_level=2),)))
@example(Table("", "Shed", Formula.parse("d6"), (Row(1, 6, "none", "Bare shelves"),)))
@example(Table("", "Shed", Formula.parse("d6"), (Row(1, 3, "{{a}}"), Row(4, 6, "[d6] b"))))
@example(Table("", "2", Formula.parse("d6"), (Row(1, 6, "Rope"),), "2"))
@example(Table("", "Shed", Formula.parse("d6"), (Row(1, 6, "Rope", table="shed!"),)))
@example(Table("", "Shed", Formula.parse("d6"), (Row(1, 6, "Rope", table="-"),), "@UUID[a]{b}"))
@example(Table("", "Shed", Formula.parse("d6"), (Row(1, 6, "1-3", "Bent"),)))
def test_any_table_survives_export_and_import(write, table):
    assert_survives(table, write)


@pytest.mark.parametrize("write", WRITERS)
def test_the_starter_tables_survive(write):
    for id in STARTER_TABLES:
        assert_survives(starter_table(id), write)


def test_a_spreadsheet_finds_no_date_or_formula():
    table = Table("t", "=Shed", Formula.parse("d6"), (Row(1, 5, "=1+1", "@x"), Row(6, 6, "3-4")))
    written = list(csv.reader(io.StringIO(as_csv(table))))
    assert written[0][1] == "'=Shed"
    assert [row[:4] for row in written[-2:]] == [["1", "5", "'=1+1", "'@x"], ["6", "6", "'3-4", ""]]


@given(noise)
def test_inert_text_starts_no_formula_and_can_be_undone(text):
    assert not inert(text).lstrip(" ").startswith(("=", "+", "-", "@"))
    assert plain(inert(text)) == text


@st.composite
def damaged_exports(draw):
    text = draw(st.sampled_from(WRITERS))(draw(any_table))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(noise) + text[start + draw(st.integers(0, 30)) :]


@settings(max_examples=400)
@given(st.binary() | st.lists(noise, max_size=12).map("\n".join) | damaged_exports())
def test_anything_gives_tables_or_a_refusal(data):
    with suppress(Invalid):
        for table in tables.read(data):
            assert table.rows
            assert all(problem.message for problem in table.problems)


@pytest.mark.parametrize("text", ["Mar 1", "1-Jan", "3:1", "1/2", "007", "1e5", "9 am", "50%"])
def test_whatever_a_spreadsheet_would_convert_is_guarded(text):
    assert inert(text) == f"'{text}"


@pytest.mark.parametrize("text", ["12", "2d6", "Marker 1", "10 gems", "Rope; frayed"])
def test_ordinary_text_is_left_alone(text):
    assert inert(text) == text


@pytest.mark.parametrize("separator", ";\t")
def test_no_formula_starts_where_a_spreadsheet_splits_otherwise(separator):
    row = Row(1, 6, "Rope;=1+1;x", 'Long\n@SUM(1);"+2\t-3')
    text = as_csv(Table("t", "Shed", Formula.parse("d6"), (row,)))
    cells = [cell for line in text.splitlines() for cell in line.split(separator)]
    assert not [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@"))]


def foundry_result(row):
    [result] = json.loads(as_foundry(Table("t", "Shed", Formula.parse("d6"), (row,))))["results"]
    return result


def test_foundry_acts_on_nothing_in_a_row():
    live = "@Macro[abc]{Potion} [[/r 1d20]] <b>"
    result = foundry_result(Row(1, 6, live, live))
    for key in ("name", "text", "description"):
        assert "<b>" not in result[key]
        assert not re.search(r"@\w+\[|\[\[", html.unescape(result[key]))


def test_every_version_of_foundry_has_the_dice_and_the_notes():
    result = foundry_result(Row(1, 6, "Bolts", "Rusty", Formula.parse("2d6")))
    assert result["name"] == "Bolts"
    assert result["text"] == result["description"] == "[[2d6]] Bolts<br>Rusty"
