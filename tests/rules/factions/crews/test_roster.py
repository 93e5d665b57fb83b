from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from skirmish_boards import reds

from pickings.errors import Invalid
from pickings.factions.chems import CHEMS
from pickings.factions.crews import roster
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model
from pickings.factions.perks import PERKS
from pickings.factions.rulebook import RULES
from pickings.factions.traits import CRITICALS, TRAITS


def pasted(text):
    ids = map(str, count())
    return roster.paste(Crew("c", "C"), text, lambda: next(ids)).crew.models


@pytest.mark.parametrize(
    "line",
    [
        "Boss, Leader, 1 2 3 4 5 6 7, 3",
        "Boss Leader 1 2 3 4 5 6 7 3",
        "Boss, Leader 1 2 3 4 5 6 7, 3",
        "Boss\tleader\t1\t2\t3\t4\t5\t6\t7\t3",
        "\n  Boss ; 1,2,3,4,5,6,7,3; LEADER,\r\n",
    ],
)
def test_a_pasted_line(line):
    assert pasted(line) == (Model("0", "Boss", "leader", 1, 2, 3, 4, 5, 6, 7, 3),)


def test_without_commas_a_name_keeps_its_number_and_perks_are_read():
    [model] = pasted("Scav 2 Champion 1 2 3 4 5 6 7 3 Machine Strong Back, Toughness")
    assert (model.name, model.rank, model.luck, model.health) == ("Scav 2", "Champion", 7, 3)
    assert (model.perk_ids, model.notes) == (("machine", "strong-back"), "Toughness")


def test_a_name_is_enough_and_perks_can_follow():
    assert pasted("Pip\n雷, strong back") == (
        Model("0", "Pip"),
        Model("1", "雷", perks=(Ability("Strong Back"),)),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "one model a line"),
        ("Pip\n\nRex, Grunt, 4 4 4 4 4 2, 1", "Line 3: Give seven .* has 6"),
        ("Rex Grunt 4 4 4 4 4 2", "Line 1: Give seven .* has 6"),
        ("Boss, 5 5 5", "Line 1: Give seven"),
        ("Boss, 5 5 5 5 5 5 -1", "Line 1: Luck must be"),
        ("Boss, 5 5 5 5 5 5 5, 0", "Line 1: Health must be"),
        (", Leader", "Line 1: A model’s name cannot be blank"),
        ("Pip\n" * 41, "at most 40"),
    ],
)
def test_a_wrong_line_is_named(text, message):
    with pytest.raises(Invalid, match=message) as error:
        pasted(text)
    assert error.value.field == "lines"


@given(st.text("Ab ,\t\n-0159²٣", max_size=40))
def test_any_text_gives_a_model_a_line_or_a_message(text):
    try:
        models = pasted(text)
    except Invalid:
        return
    assert len(models) == sum(bool(line.strip()) for line in text.splitlines())


def test_duplicates_are_numbered_and_sit_by_the_original():
    crew = roster.duplicated(roster.duplicated(reds(), "bo", "x"), "x", "y")
    assert [model.name for model in crew.models] == ["Ada", "Bo", "Bo 2", "Bo 3", "Cy"]


def test_the_rulebook_has_every_rule_perk_and_chem_once():
    assert [rule.id for rule in RULES] == [
        *(f"F{n}" for n in range(1, 28)),
        *TRAITS,
        *CRITICALS,
        *PERKS,
        *CHEMS,
    ]
    source = {rule.id for rule in RULES if rule.origins[0] == "Source"}
    assert source == {"F1", "F2", "F4", "F5", "F7", "F8", *CHEMS}
