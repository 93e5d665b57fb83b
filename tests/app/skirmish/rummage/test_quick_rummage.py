import pytest

from app.skirmish.records import CREW
from pickings.factions.crews.stash import Stash


@pytest.fixture
def door(phone):
    return phone.tap("Skirmish")


def crew(phone):
    return phone.records.get(CREW, phone.address.split("/")[3])


def rolled(phone, *faces):
    return phone.will_roll(*faces).tap("Rummage", within="now")


def choices(phone):
    return [button.name.split()[0] for button in phone.element("now").all("button")]


def test_both_options_are_shown_and_one_is_banked(door):
    rolled(door, 2, 7)
    assert choices(door)[:5] == ["Take", "Rad-X", "Psycho", "Nuka-Cola", "Stimpak"]
    assert "Recover up to 2 Harm" in door.text
    door.tap("7 Caps and 2 Parts")
    assert crew(door).stash == Stash(7, 2)
    assert "Remove the Search Token" in door.text


def test_a_low_roll_says_why_there_is_no_chem(door):
    assert "needs a total of 5" in rolled(door, 1, 3).text


def test_real_dice_and_the_rare_roll(door):
    door.tap("10", within="now").tap("8").reload().tap("Roll for a Rare Chem").give(3)
    assert crew(door).doses == {"med-x": 1}
    assert "Replace the Search Token with a Radiation Token" in door.text


def test_a_reload_or_an_undo_returns_to_the_same_dice(door):
    before = rolled(door, 6, 5).element("now").text
    assert door.reload().element("now").text == before
    assert door.tap("Steady").undo().element("now").text == before
    assert crew(door).doses == {}
    assert crew(door.redo()).doses == {"steady": 1}


def test_calmex_is_offered_before_the_next_roll(door):
    rolled(door, 9, 9).will_roll(9).tap("Rare Chem").tap("Calmex: 10")
    assert crew(door).doses == {}
    assert crew(door.tap("2", within="now")).rummage.faces == (10, 2)


def test_context_rules_are_named_and_can_be_overruled(door):
    for _ in range(3):
        rolled(door, 3, 3).tap("Psycho")
    assert "the limit is 3." in rolled(door, 1, 1).will_roll(5).tap("the 1 anyway").text
    assert crew(door.tap("Psycho")).doses == {"psycho": 4}


def test_a_models_perks_can_be_used_without_a_game(door):
    door.tap("Change crew").tap("Culvert").tap("Rummage", within="tabs").tap("Tuppence")
    rolled(door, 1, 4).will_roll(6).tap("Free re-roll of the 1").tap("12 Caps and 8 Parts")
    assert crew(door).stash == Stash(52, 14, 3)
    assert "Culvert" in door.open("/skirmish").text


def test_the_log_is_copied_as_markdown_with_its_dice(door):
    door.tap("Crew", within="tabs").tap("Save the crew", name="*Rats*")
    rolled(door.tap("Rummage", within="tabs"), 4, 2).tap("Psycho")
    [copied] = door.tap("Log").tap("Copy as Markdown").effects
    assert copied["text"].splitlines()[2:] == [
        r"- \*Rats\* Rummaged: total 6. (2d10: 4, 2)",
        r"- \*Rats\* found a dose of Psycho.",
        "- The Search Token is removed.",
    ]


@pytest.fixture
def saints(door):
    return door.tap("Change crew").tap("Culvert").tap("Rummage", within="tabs")


def test_calmex_is_folded_away_after_the_keys_for_ones_own_dice(saints):
    keys = saints.element("now").all("button")
    names = [key.name for key in keys]
    assert names.index("10") < names.index("Calmex: 1")
    assert not saints.find("Calmex: 1").closest("details").has("open")


def test_odds_do_not_mention_what_cannot_happen(door):
    assert "No chem is in reach 6%" in door.text
    for _ in range(2):
        rolled(door, 9, 9).will_roll(9).tap("Rare Chem")
    assert "No chem is in reach" not in door.tap("Calmex: 4").text


def test_real_dice_are_asked_for_to_the_end_and_fortune_finders_is_shown(saints):
    saints.tap("Magpie").tap("3", within="now").tap("1").tap("Re-roll the 1").give(4)
    found = saints.tap("4 Caps").give(10).element("now").text
    assert "14 Caps" in found
    assert "Fortune Finder added 10 Caps" in found
    assert not saints.tap("Magpie").tap("Rummage", within="now").tap("for the Stash").keypad


def test_rerolls_come_first_with_distinct_titles(saints):
    names = [button.name for button in rolled(saints, 3, 3).element("now").all("button")]
    assert names[1:6:2] == [f"With my dice: {name}" for name in names[:6:2]]
    assert names[:6:2] == ["Free re-roll of the 3", "Re-roll the 3", "Re-roll both"]


def test_real_dice_are_offered_beside_every_later_roll(saints):
    rolled(saints.tap("Magpie"), 9, 3).tap("With my dice: Re-roll the 3").give(9)
    saints.tap("With my dice: Roll for a Rare Chem").give(1)
    assert crew(saints.tap("Take no second chem", real_dice=1).give(7)).rummage.caps_die == 7
