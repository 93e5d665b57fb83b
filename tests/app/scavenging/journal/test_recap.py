"""The log by visit, and the recap of an evening."""

import pytest
from scavenging_phone import add, build, items, location, says, tab, total, unfold

HOUR = 60 * 60


@pytest.fixture
def evening(phone):
    """Last week the Mill. Tonight the Garage, a trade, the *Shed*, and the Garage again."""
    total(build(phone, "Mill").tap("Play"), 15).send("scavenging.finish_haul")
    phone.send("scavenging.end_visit").now += 7 * 24 * HOUR
    add(build(phone), "Mechanical lock", name="Brass padlock").tap("Play").tap("Use the key")
    garage = total(phone, 15).send("scavenging.finish_haul").address
    tab(phone, "Stash").tap(items(phone)[0].name).tap("Sell", price=99).now += HOUR
    total(build(phone, "*Shed*").tap("Play"), 14).send("scavenging.end_visit")
    phone.open(garage).send("scavenging.end_visit")
    return phone


def headings(phone):
    return [one.text for one in phone.element("screen").all("h2", "h3")]


def test_the_log_is_grouped_by_visit(evening):
    assert headings(tab(evening, "Log"))[1:] == [
        "Garage",
        "*Shed*",
        "Between visits",
        "Garage",
        "Mill",
    ]
    assert "\n## \\*Shed\\*\n" in evening.tap("Copy as Markdown").effects[0]["text"]


def test_the_recap_is_one_evening_by_visit_and_copies_as_text_or_markdown(evening):
    tab(evening, "Log").tap("Recap")
    assert headings(evening)[1:] == [
        "Garage",
        "Best finds",
        "*Shed*",
        "Between visits",
        "Who has what",
    ]
    text = evening.tap("Copy as text").effects[0]["text"]
    assert (
        "*Shed*:\n\n10 min, 0 finds.\n\n- Wren searches *Shed* for 10 min, and finds nothing."
        in text
    )
    assert "- The stash: 99 credits; " in text
    assert items(evening)[-1].name in text
    assert "\n### \\*Shed\\*\n" in evening.tap("Copy as Markdown").effects[0]["text"]
    assert headings(evening.tap("The evening before"))[1] == "Mill"


def test_the_players_recap_has_no_dc_and_nothing_hidden_again(evening):
    lock = location(evening).top.obstacles[0]
    assert "Brass padlock" in tab(evening, "Log").tap("Recap").text
    tab(evening, "Here").send("scavenging.disclose", subject=[lock.id, False])
    players = tab(evening, "Log").tap("Recap").tap("Copy as text").effects[0]["text"]
    gms = says(evening.fill("audience", **{"for": "gm"}), "recap")
    assert [(secret in players, secret in gms) for secret in ("Brass", "difficulty 15")] == [
        (False, True)
    ] * 2


def recap_text(phone):
    return tab(phone, "Log").tap("Recap").tap("Copy as text").effects[0]["text"]


def test_what_the_gm_prepares_is_no_visit_in_the_players_recap(phone):
    add(build(phone, "Mill"), "Raiders", name="Millers").tap("Play").tap("Enter openly")
    mill = phone.tap("Retreat").address
    phone.now += 7 * 24 * HOUR
    unfold(phone.open(mill), "Millers").tap("Friendly").tap("One more arrives")
    unfold(add(build(phone, "Ambush"), "Raiders").tap("Play"), "Raiders").tap("Alerted")
    total(build(phone).tap("Play"), 14)
    text = recap_text(phone)
    assert "Garage:\n\n10 min, 0 finds." in text
    assert [secret for secret in ("Mill", "Ambush") if secret in text] == []


def test_travel_is_no_part_of_a_visit_that_was_left_open(phone):
    total(build(phone).tap("Play"), 14)
    tab(phone, "Locations").tap("A whole town").tap("Travel there")
    assert "Between visits:\n\n- The party travels" in recap_text(phone)


@pytest.mark.parametrize("audience", ["players", "gm"])
def test_a_find_that_is_renamed_has_one_name_in_the_recap(phone, audience):
    tab(phone.open("/scavenging"), "Stash").tap("Add to the stash", name="Bolt", quantity=4)
    phone.tap("Bolt", within="stash").tap("Use up", count=1).tap("Save", name="Quarrel")
    text = tab(phone, "Log").tap("Recap").fill("audience", **{"for": audience}).text
    assert "Used up Quarrel." in text
    assert "Bolt" not in text
