"""A whole town, through its screens."""

from phone import Phone
from scavenging_phone import campaign, location, says, tab

from app.scavenging.records import LOCATION


def found(phone):
    return phone.open("/scavenging").tap("A whole town")


def locations(phone):
    return [phone.records.get(LOCATION, head.id) for head in phone.records.heads(LOCATION)]


def test_a_town_is_one_tap_and_one_step_of_undo(phone):
    before = campaign(phone)
    assert 8 <= len(locations(found(phone))) <= 15
    assert all(one.top.plan and one.name in says(phone, "rumours") for one in locations(phone))
    assert (locations(phone.undo()), campaign(phone)) == ([], before)


def test_travel_ends_the_visit_and_both_take_time_on_the_clock(phone):
    town = found(phone).address
    first = location(phone.tap("Travel there"))
    on_arrival = campaign(phone).seconds
    assert on_arrival >= 20 * 60
    phone.send("scavenging.linger", minutes=7)
    phone.open(f"{town}?to=home").tap("Travel there")
    assert campaign(phone).seconds == 2 * on_arrival + 7 * 60
    assert f"{first.name} Visited" in says(phone, "rumours")
    assert f"The party travels to {first.name}" in tab(phone, "Log").text


def test_the_players_map_and_link_hold_only_what_has_been_told(phone):
    found(phone).press(phone.element("own-rumour").all("form")[0], rumour="Gold in the drains.")
    name = phone.element("stop").all("h2")[0].text
    assert "drains" not in phone.tap("Players’ map").text
    phone.open(phone.address.removesuffix("/show")).tap("Players have heard this")
    [code] = [e for e in phone.tap("Players’ map").page.walk() if e.has("data-qr")]
    theirs = Phone(address=code.get("data-qr").partition("#")[2])
    assert "Gold in the drains." in theirs.text
    assert [one.name for one in locations(phone) if one.name in theirs.html] == [name]


def test_a_group_keeps_a_place_on_the_map_and_a_copy_does_not(phone):
    town = found(phone).address
    pair = [one.id for one in locations(phone)[:2]]
    tab(phone, "Locations").tap("Group several").fill("choose", members=pair)
    phone.fill("group", name="Twin Lots").tap("Duplicate")
    assert says(phone.open(town), "rumours").count("Twin Lots") == 1


def test_renaming_a_town_takes_its_renown_and_trader_along(phone):
    town = found(phone).address
    phone.open(f"{town}?to=home").tap("trade")
    phone.send("scavenging.restock_trader")
    assert not phone.problem
    phone.open(town).tap("Rename", name="Hope")
    assert campaign(phone).renown == {"Hope": 0}
    assert [head.about["at"] for kind, head in phone.records.everything() if kind == "trader"] == [
        "Hope"
    ]


def test_deleting_a_town_keeps_the_places_that_were_visited(phone):
    town = found(phone).address
    visited = location(phone.tap("Travel there").send("scavenging.linger", minutes=1))
    phone.open(town).tap("Delete the town")
    assert [one.id for one in locations(phone)] == [visited.id]
    assert "Kept 1" in phone.said


def test_a_second_window_follows_the_party_along_the_road(phone):
    start = location(phone.open("/scavenging").tap("Surprise me"))
    window = Phone(phone.storage, address=f"/scavenging/players/{start.id}")
    there = location(found(phone).tap("Travel there"))
    assert window.open(window.address).reply["title"] == there.name


def test_travelling_back_opens_on_the_next_visit(phone):
    town = found(phone).address
    first = location(phone.tap("Travel there").send("scavenging.linger", minutes=1))
    phone.open(f"{town}?to=home").tap("Travel there")
    assert phone.open(f"{town}?to={first.id}").tap("Travel there").element("return").has("open")


def test_a_town_has_its_own_stocked_trader_even_with_its_renown_removed(phone):
    town = found(phone).address
    [name] = campaign(phone).renown
    tab(phone, "Setup").tap(f"Remove {name}").open(f"{town}?to=home").tap("trade")
    assert [head.about["at"] for kind, head in phone.records.everything() if kind == "trader"] == [
        name
    ]
    assert "The shelves are bare" not in phone.text
