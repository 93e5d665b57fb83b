"""The DC and wealth presets, and choosing tables from either side."""

import json

import pytest
from phone import Phone
from scavenging_phone import campaign, tab

from tools.memory import Memory
from tools.places import ROOT

DEGREES = ("untouched", "partly", "mostly", "heavily")


def dcs(phone):
    return [campaign(phone).house[f"dc-{degree}"] for degree in DEGREES]


def setup(phone):
    return tab(phone.open("/scavenging"), "Setup")


def test_a_new_campaign_is_standard_and_the_others_are_a_tap_away(phone):
    assert dcs(setup(phone)) == [10, 15, 20, 25]
    assert dcs(phone.tap("Lean")) == [15, 19, 22, 25]
    assert dcs(phone.tap("Generous")) == [5, 10, 15, 20]
    assert campaign(phone).house.wealth_rows == 0
    assert campaign(phone.send("scavenging.wealth", preset="lean")).house.wealth_rows == -1


def test_a_typed_dc_stands_on_its_preset_until_another_is_chosen(phone):
    setup(phone).tap("Lean").send("scavenging.house_rule", figure="dc-partly", value=15)
    assert dcs(phone) == [15, 15, 22, 25]
    assert "Your own totals" in phone.text
    assert dcs(phone.tap("Generous")) == [5, 10, 15, 20]
    assert "replace those that you typed" in phone.said


def test_a_campaign_of_format_1_keeps_its_dcs_and_its_party():
    phone = Phone(Memory(json.loads((ROOT / "tests/fixtures/storage-v1.json").read_text())))
    assert dcs(phone) == [5, 10, 15, 20]
    text = tab(phone.open("/scavenging"), "Party").text
    assert "Sleight of Hand +3" in text
    assert "Proficient with Engineering Kit, Gunsmith’s Tools." in text


@pytest.fixture
def pasted(phone):
    setup(phone).tap("Loot tables").tap("Armor").tap("Paste a table")
    return phone.tap("Preview", text="1 Tin hat\n2 Pot lid").tap("Add")


def test_a_pasted_table_is_assigned_and_leads_back_to_loot_tables(pasted):
    assert pasted.reply["title"] == "Loot tables"
    assert list(campaign(pasted).tables) == ["armor"]


def test_deleting_a_table_in_use_says_what_used_it(pasted):
    assert "Armor in My campaign" in pasted.tap("See the table").tap("Delete").said
