"""The list of locations plans an evening."""

import pytest
from scavenging_phone import add, build, says, tab, total


@pytest.fixture
def evening(phone):
    total(build(phone, "Attic", scale="tiny", degree="untouched").tap("Play"), 25)
    phone.tap("Choose for us").tap("End the visit")
    add(build(phone, "Barn", scale="large", degree="heavily"), "Ongoing hazard")
    add(add(add(build(phone, "Cellar", degree="partly"), "Zombies"), "Trap"), "Collapse")
    return tab(phone, "Locations")


def rows(phone):
    return [row.text for row in phone.element("locations").all("li")]


def test_each_row_has_level_danger_and_what_is_left(evening):
    barn, cellar, attic = rows(evening)
    assert barn.endswith("Up to 20 finds left · 1 hazard Level 1 Deadly")
    assert cellar.endswith("1 group, 1 hazard, 1 obstacle Level 5 Dangerous")
    assert attic.startswith("Attic Emptied")
    assert attic.endswith("Nothing left Level 3 Quiet")


@pytest.mark.parametrize(
    ("order", "initials"), [("name", "ABC"), ("level", "CAB"), ("danger", "BCA"), ("left", "BCA")]
)
def test_it_sorts(evening, order, initials):
    assert "".join(row[0] for row in rows(evening.fill("find", order=order))) == initials


def test_a_wide_screen_has_the_list_party_and_log_beside_the_place(evening):
    assert "desk-log" not in evening.tap("Barn").html
    evening.device["wide"] = True
    assert "Cellar Level 5 · Dangerous" in says(evening.reload(), "nearby")
    assert "Wren 1 Action Point" in says(evening, "desk-party")
    assert "The party leaves Attic" in says(evening, "desk-log")
