"""Inhabitants at the table."""

import pytest
from scavenging_phone import add, build, location, says, total, unfold


@pytest.fixture
def raiders(phone):
    """Level 2, with a leader of level 3."""
    return add(build(phone), "Raiders", leader="1").tap("Play")


def mood(phone):
    return location(phone).top.inhabitants[0].state.mood


def test_the_alerted_come_before_the_search(raiders):
    now = says(raiders.tap("Enter openly"), "now")
    assert "Deal with Raiders" in now
    assert "2 of them, level 2 Armor Class 12 · 16 hit points · 30 ft" in now
    assert "level 3 Armor Class 13 · 31 hit points" in now
    assert "still alerted" in says(raiders.tap("Search anyway"), "now")
    raiders.tap("Deal with them").tap("Fought off")
    assert mood(raiders) == "gone"
    assert "Wren succeeds" in says(raiders, "chances")


def test_a_party_that_retreated_can_come_back_by_stealth(raiders):
    assert "The visit is over" in says(raiders.tap("Enter openly").tap("Retreat"), "now")
    assert mood(raiders) == "alerted"
    raiders.will_roll(20).tap("Sneak in")
    assert (mood(raiders), location(raiders).visit.number) == ("unaware", 2)


def test_a_retreat_from_an_inner_place_goes_on_with_the_visit(phone):
    add(build(phone, scale="average").tap("An inner location"), "Zombies").tap("Play")
    total(phone.tap("Let them in unseen"), 0).tap("Interrupted").tap("Retreat")
    assert phone.address.endswith("/1")
    assert "Wren succeeds" in says(phone, "chances")
    assert phone.tap("On to").find("Sneak in")


def test_friends_stay_friends_when_the_party_hides_from_them(raiders):
    total(raiders.tap("Enter openly").tap("Won over"), 10).tap("Interrupted")
    assert "hides the party" in says(total(raiders, 30), "news")
    assert mood(raiders) == "friendly"


def test_a_stat_block_is_edited_printed_and_copied(raiders):
    unfold(raiders, "Raiders").tap("Edit or print")
    raiders.fill("edit-story", leader_name="Big *Al*", wants="A toll")
    raiders.fill("edit-leader", hit_points="50", attacks="Flail: +9\nHorn")
    assert raiders.fill("edit-rest", armor_class="0").problem["field"] == "armor_class"
    [copied] = raiders.reload().tap("Copy as Markdown").effects
    leader = "**Big \\*Al\\*, level 3:** Armor Class 13, 50 hit points, speed 30 ft"
    assert f"{leader}\n\n- Flail: +9\n- Horn" in copied["text"]
    assert "- **They want:** A toll" in copied["text"]
    assert "50 hit points" in says(raiders.tap("Done").tap("Print or share"), "card-1")
    assert leader in raiders.tap("Copy as Markdown").effects[0]["text"]
    unfold(raiders.tap("Here"), "Raiders").tap("Edit or print").tap("Back to the suggested figures")
    assert "31 hit points" in says(raiders, "group")
