"""What the players are shown, and what they are not."""

import json

import pytest
from phone import Phone
from scavenging_phone import add, build, items, location, total, unfold

from app import links

SECRETS = (
    "Sleeping horror",
    "Hidden mine",
    "Slow leak",
    "Secret vault",
    "Vault lock",
    "The mayor did it",
    "Demolitions",
    "Combat Accessories",
    "combat-accessories",
    "mostly",
    "Level",
    "difficulty 15",
)


@pytest.fixture
def visit(phone):
    build(phone).fill("notes", description="A rusty shutter.", notes="The mayor did it")
    add(phone, "Robots", name="Sleeping horror", traits=["dormant"])
    add(phone, "Trap", name="Hidden mine", aside="1")
    add(phone, "Occasional hazard", name="Slow leak")
    add(phone, "Mechanical lock", name="Front door").tap("An inner location")
    add(phone.fill("name", name="Secret vault"), "Electronic lock", name="Vault lock")
    return total(phone.tap("Garage").tap("Play").tap("Use the key"), 15)


def link(phone):
    return phone.find("Copy link").get("data-text").partition("#")[2]


def test_neither_the_page_nor_the_link_holds_a_secret(visit):
    known = ["Garage", "A rusty shutter.", "Front door", *(item.name for item in items(visit))]
    gms = visit.html + visit.tap("Secret vault").html
    assert [secret for secret in SECRETS if secret not in gms] == []
    address = link(visit.tap("Player view"))
    carried = json.dumps(links.unpack(address.rpartition("/")[2]), ensure_ascii=False)
    turned, elsewhere = visit.tap("Turn the phone round"), Phone(seed=5).open(address)
    for screen in (turned, elsewhere):
        assert all(word in screen.text for word in (*known, "10 min"))
    for shown in (carried, json.dumps(turned.reply), json.dumps(elsewhere.reply["html"])):
        assert [secret for secret in SECRETS if secret in shown] == []


def test_a_second_window_follows_what_the_gm_reveals(visit):
    window = Phone(visit.storage, address=f"/scavenging/players/{location(visit).id}")
    unfold(visit, "Hidden mine").tap("Players know of it", within="problem-3")
    visit.tap("Secret vault").tap("Use the password")
    shown = window.open(window.address).text
    assert all(word in shown for word in ("Hidden mine", "Secret vault", "Vault lock"))
    assert "Slow leak" not in shown


@pytest.mark.parametrize("data", ["x", links.pack([]), links.pack({"places": []})])
def test_a_bad_link_says_so(phone, data):
    assert phone.open(f"/scavenging/seen/{data}").reply["title"] == "Cannot be shown"


def test_a_shared_location_arrives_as_new(visit):
    address = link(visit.tap("Print or share").tap("Share"))
    arrived = location(Phone(seed=5).open(address).tap("Add"))
    assert (arrived.visit, arrived.top.state.finds, len(arrived.places)) == (None, (), 2)
    assert arrived.top.barriers


def window_on(phone):
    return Phone(phone.storage, address=f"/scavenging/players/{location(phone).id}")


def shown(window):
    return window.open(window.address).text


def test_a_failed_try_at_the_door_reveals_nothing_and_hiding_sticks(visit):
    window = window_on(visit)
    total(visit.tap("Done").tap("Secret vault"), 0)
    assert "ault" not in shown(window)
    visit.tap("Use the password")
    assert "now shows Secret vault, Vault lock" in visit.element("revealed").text
    visit.send("scavenging.disclose", subject=[location(visit).places[1].id, False])
    assert "You have hidden this place" in total(visit, 20).text
    assert "ault" not in shown(window)


def test_alerting_hidden_inhabitants_does_not_reveal_them(phone):
    add(build(phone), "Raiders", name="Lurkers").tap("Play").tap("Let them in unseen")
    window = window_on(unfold(phone, "Lurkers").tap("Alerted").tap("Unaware"))
    assert "Lurkers: alerted" in total(phone, 5).text
    assert "Lurkers" not in shown(window)
    phone.tap("Interrupted")
    assert "Met so far Lurkers" in shown(window)


def test_a_second_window_follows_play_and_counts_this_visit_only(visit):
    window = window_on(visit)
    assert "Finds 2" in shown(window)
    total(visit.tap("Done").tap("End the visit"), 14)
    assert "Finds 0" in shown(window)
    build(visit, "Still in the making").tap("Play")
    assert "Garage" in shown(window)
    total(visit, 14)
    assert "Still in the making" in shown(window)
    visit.tap("Locations").tap("Surprise me")
    assert location(visit).name in shown(window)


def test_a_laptop_says_when_the_second_window_is_left_behind(visit):
    visit.device["wide"] = True
    window = window_on(visit.tap("Player view"))
    assert "still shows" not in visit.tap("Here").text
    here = build(visit, "Mill").tap("Play").address
    assert "still shows another location" in visit.text
    assert "Garage" in shown(window)
    assert "still shows" not in visit.tap("Show them this one").text
    assert (visit.address, "Mill" in shown(window)) == (here, True)


def test_a_tap_does_not_leave_the_players_view(visit):
    [control] = window_on(visit).controls()
    assert (control.tag, control.has("data-do")) == ("button", False)


def test_marking_a_group_alerted_before_play_shows_no_room_and_can_be_taken_back(phone):
    add(build(phone), "Raiders").tap("Play")
    window = window_on(phone)
    outside = shown(window)
    unfold(phone, "Raiders").tap("Alerted")
    assert shown(window) == outside
    assert phone.tap("Unaware").find("Sneak in")
    phone.tap("Alerted").tap("Fought off")
    assert location(phone).visiting
    assert location(phone).top.plan.rooms[-1].name in shown(window)
