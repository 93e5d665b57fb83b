"""The floor plan on the screen."""

from xml.etree import ElementTree

from scavenging_phone import add, build, location, says


def rooms(phone):
    return [room.name for room in location(phone).top.plan.rooms]


def test_a_plan_is_named_lists_its_rooms_and_leads_to_an_inner_location(phone):
    home = add(build(phone), "Zombies").address.partition("?")[0]
    phone.tap("A locked safe").open(home)
    assert "Floor plan of Garage" in [svg.get("aria-label") for svg in phone.page.all("svg")]
    listed = [item.text for item in phone.element("plan").all("li")]
    assert listed[-1] == "Safe (inner location): Safe lock (lock)"
    assert sum("Zombies (inhabitants)" in line for line in listed) == 1
    assert "Out to Garage" in says(phone.tap("Safe", within="plan"), "plan")


def test_a_room_is_renamed_which_pins_the_plan_or_is_searched_apart(phone):
    first = location(build(phone)).top.plan
    assert location(phone.tap("Re-roll the floor plan")).top.plan != first
    phone.tap("Workshop", within="plan")
    phone.press(phone.element("room").all("form")[0], room_name="Pit")
    assert "Pit" in rooms(phone)
    assert "pinned" in phone.refused("Re-roll the floor plan")
    top, pit = location(phone.tap("Search it apart")).places
    assert [room.place for room in top.plan.rooms if room.name == "Pit"] == [pit.id]


def test_the_players_download_is_sound_svg_with_no_secret(phone):
    home = add(build(phone, "A & <B>"), "Raiders").address
    phone.tap("A locked safe").open(home)
    for button, secret in (("Players’ SVG", False), ("GM’s SVG", True)):
        svg = ElementTree.fromstring(phone.tap(button).effects[0]["text"])
        assert "Workshop" in "".join(svg.itertext())
        assert ("Safe" in "".join(svg.itertext())) == secret
        assert any("inhabitants" in part.get("class", "") for part in svg.iter()) == secret


def test_a_room_that_shows_a_number_for_want_of_space_is_also_called_by_it(phone):
    name = "Antidisestablishmentarianism" * 4
    build(phone).open(f"{phone.address}?room=0").fill("room-0", room_name=name)
    [room] = [one for one in phone.element("plan").all("a") if one.has("aria-current")]
    assert room.name == f"{room.text} {name}"
    assert room.text.isdecimal()
