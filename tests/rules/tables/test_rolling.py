import pytest
from loaded_dice import Loaded

from pickings.dice import DiceNeeded, Formula, Typed
from pickings.errors import Refused
from pickings.tables.rolling import draw
from pickings.tables.table import Row, Table

D6 = Formula.parse("d6")
AMMO = Table(
    "ammo", "Ammo", D6, (Row(1, 3, "Bolts", quantity=Formula.parse("2d6")), Row(4, 6, "Cell"))
)


def table(*rows, name="Shed", **more):
    return Table(name.lower(), name, D6, rows, **more)


def roll(first, *faces, level=0, others=()):
    dice = Loaded(*faces)
    [drawn] = draw([(first, level)], dice, {t.id: t for t in (first, *others)}.get)
    assert not dice.left
    return [(result.row.text, result.quantity) for result in drawn.results]


def test_quantity_dice_roll_once():
    assert roll(AMMO, 2, 5, 6) == [("Bolts", 11)]
    assert roll(AMMO, 4) == [("Cell", 1)]


def test_a_quantity_is_at_least_one():
    assert roll(table(Row(1, 6, "Nails", quantity=Formula.parse("1d4-2"))), 1, 1) == [("Nails", 1)]


def test_table_dice_are_asked_together_and_then_quantities():
    wanted = [(AMMO, 0), (AMMO, 0)]
    with pytest.raises(DiceNeeded) as first:
        draw(wanted, Typed([]), {}.get)
    assert [ask.notation for ask in first.value.asks] == ["1d6", "1d6"]
    answers = [ask.answered([1]) for ask in first.value.asks]
    with pytest.raises(DiceNeeded) as second:
        draw(wanted, Typed(answers), {}.get)
    assert [ask.notation for ask in second.value.asks] == ["2d6", "2d6"]


def test_each_draw_keeps_its_own_dice():
    one, two = draw([(AMMO, 0), (AMMO, 0)], Loaded(5, 1, 3, 4), {}.get)
    assert [r.value for r in one.rolls] == [5]
    assert [r.value for r in two.rolls] == [1, 7]


@pytest.mark.parametrize(
    ("adds", "level", "found"),
    [(False, 9, "Rag"), (True, 0, "Rag"), (True, 3, "Gem"), (True, 30, "Gem")],
)
def test_the_level_is_added_only_where_the_table_says(adds, level, found):
    shed = table(Row(1, 6, "Rag"), Row(7, 8, "Gem"), adds_level=adds)
    assert roll(shed, 4, level=level) == [(found, 1)]


def test_overlapping_rows_all_come_up():
    assert roll(table(Row(1, 4, "Rope"), Row(4, 6, "Lamp")), 4) == [("Rope", 1), ("Lamp", 1)]


def test_a_row_rolls_on_another_table_as_often_as_its_quantity():
    shed = table(Row(1, 6, "Ammo box", quantity=Formula.parse("d4"), table="ammo"))
    assert roll(shed, 1, 2, 6, 1, 2, 2, others=[AMMO]) == [("Cell", 1), ("Bolts", 4)]


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ((), "“Shed” is empty"),
        ((Row(4, 6, "Lamp"),), "“Shed” has no row for 1"),
        ((Row(1, 6, "Box", table="gone"),), "In “Shed”, the row “Box”"),
        ((Row(1, 6, "Again", table="shed"),), "“Shed” → “Shed”"),
        ((Row(1, 6, "Up", table="loft"),), "“Shed” → “Loft” → “Shed”"),
        ((Row(1, 6, "Crate", quantity=Formula(bonus=500), table="loft"),), "“Shed” led to more"),
        ((Row(1, 6, "Rag"),) * 101, "“Shed” led to more"),
    ],
)
def test_a_roll_that_cannot_end_well_names_the_table(rows, says):
    loft = table(Row(1, 6, "Down", table="shed"), name="Loft")
    with pytest.raises(Refused, match=says):
        roll(table(*rows), 1, 1, others=[loft])
