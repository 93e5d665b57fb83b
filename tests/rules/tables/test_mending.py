"""A table's problems, their repairs, and its odds."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pickings import tables
from pickings.dice import Formula
from pickings.errors import Invalid, Refused
from pickings.tables.odds import chances
from pickings.tables.repairs import renumbered, repairs
from pickings.tables.table import Row, Table

spans = st.lists(st.tuples(st.integers(-1, 15), st.integers(0, 5)), min_size=1, max_size=6)


def table_of(spans, dice="2d6", adds_level=False):
    rows = tuple(Row(low, low + width, f"Row {n}") for n, (low, width) in enumerate(spans))
    return Table("t", "Shed", Formula.parse(dice), rows, adds_level=adds_level)


@given(spans)
def test_problems_agree_with_trying_every_result(spans):
    table = table_of(spans)
    hits = {n: sum(row.low <= n <= row.high for row in table.rows) for n in range(2, 13)}

    def reported(kind):
        return {n for p in table.problems if p.kind == kind for n in range(p.low, p.high + 1)}

    assert reported("gap") == {n for n in hits if hits[n] == 0}
    assert reported("overlap") == {n for n in hits if hits[n] > 1}
    unreachable = [p.rows[0] for p in table.problems if p.kind == "unreachable"]
    assert unreachable == [n for n, row in enumerate(table.rows) if row.high < 2 or row.low > 12]


@given(spans, st.booleans(), st.integers(0, 12))
def test_chances_agree_with_trying_every_throw(spans, adds_level, level):
    table = table_of(spans, "2d4+1d6-1", adds_level)
    throws = [sum(faces) - 1 for faces in product(range(1, 5), range(1, 5), range(1, 7))]
    found = [table.rows_at(total + level * adds_level) for total in throws]
    expected = [Fraction(sum(row in rows for rows in found), 96) for row in table.rows]
    assert chances(table, table.rows, level) == expected


def test_chances_on_huge_dice():
    one_die, many = table_of([(1, 4)], "d1000000"), table_of([(1, 4)], "1000d1000")
    assert chances(one_die, one_die.rows) == [Fraction(1, 200_000)]
    assert chances(many, many.rows) is None


@pytest.mark.parametrize(
    ("text", "die", "mended"),
    [
        ("d6,Item\n1-2,Rope 3-4 A saw\n5-6,Lamp", "1d6", ["1-2 Rope", "3-4 A saw", "5-6 Lamp"]),
        ("d6,Item\n1-2,Rope\n5-6,Lamp", "1d6", ["1-4 Rope", "5-6 Lamp"]),
        ("d7,Item\n1-3,Rope\n4-6,Lamp", "1d6", ["1-3 Rope", "4-6 Lamp"]),
        ("d12,Item\n2-7,Rope\n8-12,Lamp", "2d6", ["2-7 Rope", "8-12 Lamp"]),
        ("d6,Item\n1-4,Rope\n4-6,Lamp", "1d6", ["1-4 Rope", "5-6 Lamp"]),
        ("d6,Item\n1-6,Rope\n6,Lamp", "1d6", ["1-5 Rope", "6-6 Lamp"]),
        ("d6,Item\n1-6,Rope\n7-8,Lamp", "1d8", ["1-6 Rope", "7-8 Lamp"]),
    ],
)
def test_the_first_repair_is_the_evident_one(text, die, mended):
    [table] = tables.read(text)
    [problem] = table.problems
    after = repairs(table, problem)[0].table
    assert [f"{row.low}-{row.high} {row.text}" for row in after.rows] == mended
    assert (str(after.dice), after.problems) == (die, ())


def test_zero_on_a_d10_can_be_read_as_ten():
    [table] = tables.read("d10,Item\n1-9,Rope\n0,Lamp")
    after = repairs(table, table.problems[-1])[0].table
    assert (after.rows[1].low, after.problems) == (10, ())


def test_rows_that_share_a_whole_range_have_no_evident_repair():
    table = table_of([(1, 5), (1, 5)], "d6")
    assert repairs(table, table.problems[0]) == []


@given(spans, st.booleans())
def test_a_repair_mends_its_problem_and_loses_no_row(spans, adds_level):
    table = table_of(spans, adds_level=adds_level)
    for problem in table.problems:
        for repair in repairs(table, problem):
            assert problem not in repair.table.problems
            assert [row.text for row in repair.table.rows] == [row.text for row in table.rows]


def test_renumbering_keeps_widths_on_one_die_only():
    after = renumbered(table_of([(1, 1), (2, 2), (9, 0)], "d10"))
    assert [(row.low, row.high) for row in after.rows] == [(1, 2), (3, 5), (6, 6)]
    assert str(after.dice) == "1d6"
    with pytest.raises(Refused):
        renumbered(table_of([(2, 3)], "2d6"))


@pytest.mark.parametrize(
    ("field", "value"),
    [("high", 0), ("text", " "), ("value", float("nan")), ("weight", -1), ("tech_level", 100)],
)
def test_a_row_checks_itself(field, value):
    with pytest.raises(Invalid) as refusal:
        Row(**{"low": 1, "high": 2, "text": "Rope", field: value})
    assert refusal.value.field == field
