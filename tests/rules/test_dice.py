from collections import Counter
from itertools import product
from random import Random

import pytest
from loaded_dice import Loaded

from pickings.dice import Ask, DiceNeeded, Formula, Roll, Rolled, Typed

RUMMAGE = Ask("the Rummage", 2, 10, "faces")
CHECK = Ask("the search", 3, 20, "highest")


@pytest.mark.parametrize(
    ("text", "written", "lowest", "highest"),
    [
        ("2d6", "2d6", 2, 12),
        ("D%", "1d100", 1, 100),
        (" 1d4 + 1 ", "1d4+1", 2, 5),
        ("d8+d12", "1d8+1d12", 2, 20),
        ("1d6−1", "1d6-1", 0, 5),
        ("2d4 x 10", "2d4×10", 20, 80),
        ("(1d4+1)*5", "(1d4+1)×5", 10, 25),
        ("12", "12", 12, 12),
    ],
)
def test_notation(text, written, lowest, highest):
    formula = Formula.parse(text)
    assert (str(formula), formula.lowest, formula.highest) == (written, lowest, highest)
    assert Formula.parse(written) == formula


@pytest.mark.parametrize(
    "text", ["", "d", "2 3", "0d6", "1d0", "1001d6", "600d6+600d4", "1d4+1*10", "9" * 5000]
)
def test_bad_notation_is_refused(text):
    with pytest.raises(ValueError, match=r"dice|sides|brackets"):
        Formula.parse(text)


def test_ways_equal_brute_force():
    faces = product(range(1, 5), range(1, 5), range(1, 7))
    assert Formula.parse("(2d4+1d6-2)*3").ways() == Counter((sum(f) - 2) * 3 for f in faces)


def test_rolled_dice_show_every_face_and_no_other():
    [roll] = Rolled(Random(1)).roll(Ask("damage", 200, 6))
    assert set(roll.faces) == {1, 2, 3, 4, 5, 6}
    assert roll.value == sum(roll.faces)


def test_a_check_keeps_one_die_of_a_tie():
    roll = CHECK.showing([17, 4, 17])
    assert (roll.value, roll.kept) == (17, (True, False, False))


def test_a_face_marked_0_is_10_but_no_hits_are_none():
    assert RUMMAGE.answered([0, 3]).faces == (10, 3)
    assert Ask("the Test", 4, 10, "hits", 5).answered([0]).value == 0


@pytest.mark.parametrize(
    ("ask", "numbers", "message"),
    [
        (RUMMAGE, [11, 1], "A d10 gives 1 to 10, not 11"),
        (Ask("damage", 30, 6), [29], "30d6 gives 30 to 180, not 29"),
        (Ask("the Test", 4, 10, "hits", 5), [5], "4d10 gives 0 to 4 Hits, not 5"),
    ],
)
def test_impossible_answers_are_refused(ask, numbers, message):
    with pytest.raises(ValueError, match=message):
        ask.answered(numbers)


def test_a_roll_must_match_its_faces():
    with pytest.raises(ValueError, match="cannot have given"):
        Roll(RUMMAGE, 20, (1, 2))


def test_typed_dice_ask_only_for_what_is_missing():
    first = RUMMAGE.answered([9, 10])
    with pytest.raises(DiceNeeded, match="I need 3d20 for the search") as needed:
        Typed([first]).roll(RUMMAGE, CHECK)
    assert (needed.value.answered, needed.value.asks) == ((first,), (CHECK,))


def test_an_answer_to_another_question_is_asked_again():
    with pytest.raises(DiceNeeded) as needed:
        Typed([CHECK.answered([12])]).roll(Ask("the search", 2, 20, "highest"))
    assert needed.value.answered == ()


def test_the_rest_can_be_rolled_for_the_player():
    rolls = Typed([CHECK.answered([12])], rest=Loaded(3, 4)).roll(CHECK, RUMMAGE)
    assert [(roll.value, roll.typed) for roll in rolls] == [(12, True), (7, False)]
