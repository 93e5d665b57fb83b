"""The builder, the list of locations, and the campaign's own screens."""

import pytest
from phone import Memory, Phone
from scavenging_phone import add, build, campaign, editing, location, says, tab, total

KINDS = (
    "Animals",
    "Zombies",
    "Raiders",
    "Scavengers",
    "Robots",
    "Others",
    "Mechanical lock",
    "Electronic lock",
    "Collapse",
    "Trap",
    "Other obstacle",
    "Ongoing hazard",
    "Occasional hazard",
)


def test_the_card_shows_level_dc_time_and_ranges_with_their_working(phone):
    card = says(add(build(phone), "Zombies"), "card-1")
    assert "Level 2 = party 3 − 2 mostly searched + 1 problem" in card
    assert "Search difficulty 15 A search 10 min" in card
    assert "Heavy Weapons 1–2 Ammunition 1–2 Demolitions 0–2" in card
    assert card.endswith("Lost to earlier searchers 8 = mostly searched 4 × Small 2")
    assert "Nothing is guaranteed" in says(phone.fill("shape", degree="heavily"), "card-1")


def outputs(phone):
    """The location's card, and its screen in play."""
    here = phone.address
    card = says(phone, "card-1")
    playing = says(phone.tap("Play"), "screen")
    phone.open(here)
    return card, playing


def other_values(field, form):
    if field.tag == "select":
        chosen = form.values()[field.get("name")]
        return [[one.get("value")] for one in field.all("option") if [one.get("value")] != chosen]
    if field.get("type") == "radio":
        return [] if field.has("checked") else [[field.get("value")]]
    if field.get("type") == "checkbox":
        return [sorted({*form.values().get(field.get("name"), ())} ^ {field.get("value")})]
    return [["7"]]


def changes_nothing(phone, form):
    """The entries in this form that leave the outputs as they were."""
    before, idle = outputs(phone), []
    for field in form.all("input", "select", "textarea"):
        for value in other_values(field, form)[-2:]:
            phone.press(form, **{field.get("name"): value})
            assert not phone.problem, (field.get("name"), phone.problem)
            if outputs(phone) == before:
                idle.append((field.get("name"), value))
            phone.undo()
    return idle


@pytest.mark.parametrize("form", ["name", "shape", "own-level", "notes"])
def test_every_entry_of_the_builder_changes_some_output(phone, form):
    assert changes_nothing(build(phone), phone.element(form)) == []


@pytest.mark.parametrize("kind", KINDS)
def test_every_entry_of_a_problem_changes_some_output(phone, kind):
    tab(phone.open("/scavenging"), "Setup").tap("Add", within="settlements", name="Sump")
    add(build(phone, degree="untouched"), kind)
    # At level 4 "every 10 minutes" is what "by level" already gives.
    assert changes_nothing(phone, editing(phone)) in ([], [("every", ["10"])])


def test_the_reduction_is_spent_point_by_point_or_the_ranges_are_typed(phone):
    build(phone)
    assert "Every point is spent" in phone.refused("Spend a point on Ammunition")
    phone.tap("Take a point back from Utilities").tap("Spend a point on Ammunition")
    assert "Ammunition 0–2" in says(phone, "card-1")
    assert says(phone.tap("Take all back"), "points") == "8 points left"
    assert "Ammunition 1–2" in says(phone.tap("Share them out"), "card-1")
    phone.fill("ranges", **{"minimum-1": 3})
    assert phone.problem["field"] == "minimum-1"
    phone.tap("Set the ranges", **{"minimum-1": 3, "maximum-1": 6})
    assert "Ammunition 3–6" in says(phone, "card-1")
    assert "Dark Gear 0–2" in says(phone.tap("Dark Gear"), "card-1")


@pytest.mark.parametrize(
    ("form", "field", "typed"),
    [
        ("name", "name", " "),
        ("own-level", "level", "-1"),
        ("own-level", "level", "1000000000"),
        ("own-level", "level", "six"),
    ],
)
def test_a_wrong_entry_names_its_field_and_changes_nothing(phone, form, field, typed):
    before = location(build(phone))
    assert phone.fill(form, **{field: typed}).problem["field"] == field
    assert location(phone) == before


def test_locations_are_nested_split_duplicated_grouped_archived_and_found(phone):
    build(phone, "Hospital", "medical", "large").tap("An inner location").fill("name", name="Ward")
    phone.tap("A locked safe").tap("Outer + 3")
    assert "Level 4 = outer location 1 + 3 secured" in phone.text
    build(phone, "Station", scale="average").tap("Split", names="Shop\nGarage")
    assert [place.name for place in location(phone).places] == ["Station", "Shop", "Garage"]
    phone.tap("Duplicate").tap("Archive")
    assert "Station (copy)" not in says(phone, "locations")
    assert "Station (copy)" in says(phone.tap("Archive"), "locations")
    home = phone.address.partition("?")[0]
    assert says(phone.open(f"{home}?q=WARD"), "locations").count("holds") == 1
    phone.open(home).tap("Group several")
    phone.fill("choose", members=[box.get("value") for box in phone.page.all("input")[1:3]])
    phone.tap("Group 2 locations", name="Main Street")
    assert len(location(phone).places) == 7
    phone.tap("Delete")
    assert "Main Street" not in says(phone, "locations")
    assert "Main Street" in says(phone.undo(), "locations")


def test_a_surprise_keeps_its_pins_through_a_re_roll(phone):
    first = location(phone.open("/scavenging").tap("Surprise me")).top
    phone.fill("pins", pinned=["name", "scale"]).tap("Re-roll the rest")
    second = location(phone).top
    assert (second.name, second.scale) == (first.name, first.scale)
    assert second.site == first.site
    assert second != first


def test_a_character_needs_only_a_name_and_their_sheet_feeds_the_checks(phone):
    tab(phone.open("/scavenging"), "Party").tap("Add", within="recruit", name="Ivy").tap("Ivy")
    phone.fill("character", level="13", investigation="+9", proficiencies="Loom, Kiln")
    assert campaign(phone).party[-1].proficiencies == ("Loom", "Kiln")
    assert phone.fill("character", stealth="high").problem["field"] == "stealth"
    assert "party 5" in build(phone).text
    assert "Ivy +9 best" in phone.tap("Play").text


def test_a_long_rest_is_one_tap(phone):
    tab(phone.open("/scavenging"), "Party").tap("Wren’s Action Points: one less").tap(
        "Moth’s Action Points: one more"
    )
    assert [one.ap for one in campaign(phone).party] == [0, 2, 1, 1]
    assert [one.ap for one in campaign(phone.tap("Long rest")).party] == [1, 1, 1, 1]


def test_a_house_rule_applies_from_now_on_and_can_be_reset(phone):
    total(build(phone).tap("Play"), 14)
    tab(phone, "Setup").tap("House rules")
    assert "Default 10 · Borrowed" in says(phone, "figure-3-2")
    assert phone.fill("figure-3-2", value="0").problem["field"] == "value"
    tab(phone.fill("figure-3-2", value="25"), "Here")
    assert says(phone, "latest") == "10 min on the clock"
    assert says(total(phone, 14), "latest") == "35 min on the clock"
    tab(phone, "Setup").tap("House rules").tap("Reset Minutes to search: Small")
    assert not campaign(phone).house.changed


def test_the_door_copes_with_no_campaign_and_deleting_one_can_be_undone(phone):
    build(phone)
    tab(phone, "Setup").tap("Delete")
    elsewhere = Phone(Memory(phone.storage.texts)).open("/scavenging")
    assert "There is no campaign" in elsewhere.text
    assert "Wren" in elsewhere.tap("Start the campaign", name="Second").text
    assert "Garage" in phone.undo().tap("My campaign", within="campaigns").text


def test_the_rising_dc_says_that_it_counts_earlier_successes(phone):
    tab(total(build(phone).tap("Play"), 15).tap("Done"), "Setup").tap("House rules")
    assert "all of a place’s successes" in says(phone.fill("figure-1-1", value="2"), "figure-1-1")
    assert "against 17" in says(tab(phone, "Here"), "check")


def test_a_problem_added_by_hand_has_a_line_that_follows_its_kind_until_rewritten(phone):
    def cue():
        return location(phone).top.problems[0].lines.cue

    add(build(phone), "Mechanical lock")
    assert "keyhole" in cue()
    phone.press(editing(phone), kind="collapse")
    assert "rubble" in cue()
    phone.press(editing(phone), cue="A heap of prams.").press(editing(phone), kind="trap")
    assert cue() == "A heap of prams."
