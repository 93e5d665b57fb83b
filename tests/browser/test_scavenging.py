"""Scavenging on the built site."""

import pytest
from playwright.sync_api import expect


def build(player, name, category, scale, degree):
    player.tap("Scavenging").tap("Setup").tap("Generous").tap("Locations")
    player.tap("Build a location").type("Name", name)
    return player.tap(category).tap(scale).tap(degree)


def give(player, *numbers):
    for number in numbers:
        player.page.locator("dialog[open] input").first.fill(str(number))
        player.tap("Enter")
    return player


def roll(player, name, *numbers):
    """With real dice, leaving to the app whatever follows these numbers."""
    give(player.tap(f"With my dice: {name}"), *numbers)
    if player.page.locator("dialog[open]").count():
        player.tap("rest")
    return player


def finds(player):
    return player.page.locator(".find")


def test_a_search_is_three_taps_from_the_first_screen_and_its_loot_is_seen_within_six(player):
    player.tap("Scavenging").tap("A quiet place").tap("Search", "#now")
    assert player.taps == 3
    expect(player.page.locator("#result")).to_be_in_viewport(ratio=1)
    while not finds(player).count():
        player.tap("Search", "#now")
    player.tap("Stash", "#tabs")
    assert player.page.locator("#stash li a").count() >= 4
    assert player.taps <= 6


def test_the_garage(any_player):
    player = any_player
    build(player, "Garage", "Industry", "Small", "Mostly searched")
    player.sees("Level 1 · 2 to 10 finds").sees("Difficulty 15 · 10 min").tap("Play")
    for helper in ("Moth", "Solder", "Brick"):
        player.tap(f"{helper} helps")
    roll(player.sees("55%", "#chances"), "Search", 4).sees("1 complication")
    player.reload().sees("9 against 15").tap("Slow going").sees("15 min on the clock")
    roll(player, "Search", 16).sees("Choose 1 extra find").tap("Demolitions", "#now")
    assert player.page.evaluate(
        """() => document.querySelector("#haul .worth").getBoundingClientRect().bottom
          <= document.querySelector("#now .dock").getBoundingClientRect().top"""
    )
    player.tap("Another find, for an Action Point?").tap("Utilities", "#now")
    expect(finds(player)).to_have_count(4)
    player.tap("Undo")
    expect(finds(player)).to_have_count(3)
    player.tap("Redo").tap("End the visit", "#running-it").sees("25 min", "#now")
    assert player.faults() == []


def test_the_shop_and_its_safe(player):
    build(player, "Pawnshop", "Commercial", "Average", "Mostly searched").tap("A locked safe")
    player.tap("Mechanical lock").tap("Ordinary 15").sees("Level 4", "#running").sees(
        "Difficulty 5 · 1 min"
    ).tap("Play")
    roll(player, "Pick the lock", 9, 1).sees("is damaged").sees("30 min on the clock")
    roll(player, "Pick the lock", 10).reload().tap("Moth has 1").sees("45 min on the clock")
    roll(player, "Search", 10).tap("Choose for us").sees("has been emptied")
    expect(finds(player)).to_have_count(5)
    player.tap("Back to").sees("against 15", "#chances")


def test_the_irradiated_hospital_with_zombies(player):
    build(player, "Hospital", "Medical", "Large", "Partly searched")
    player.tap("Add: Zombies").tap("Add: Ongoing hazard").tap("An inner location")
    player.type("Name", "Quarantine ward").tap("Untouched").tap("Add: Electronic lock")
    player.tap("Hospital").tap("Play").sees("4 of level 4").sees("against 14", "#chances")
    roll(player, "Sneak in", 9).sees("unseen")
    expect(player.page.locator("#now").get_by_text("about 42 each (12d6)")).to_be_in_viewport()
    player.tap("Moth", "#check")
    roll(player, "Search", 3).sees("Zombies: alerted").tap("Interrupted")
    player.tap("Roll the rest").tap("Fought off")
    player.sees("radiation", "#blow-0").tap("Protection").tap("Solder: None")
    player.sees("Solder takes 0")
    assert player.faults() == []
    player.tap("On to").tap("Use the password")
    roll(player, "Search", 2).sees("(3d6)").sees("2 h 30 min on the clock")


def test_a_problem_opens_under_the_finger_and_back_still_leaves(player):
    build(player, "Hospital", "Medical", "Large", "Partly searched")
    page = player.tap("Add: Zombies").tap("Add: Ongoing hazard").tap("Play").page
    zombies, hazard = page.locator("#contents .unfolds").all()
    zombies.click()
    hazard.evaluate("(row) => row.scrollIntoView({ block: 'center' })")
    top = hazard.bounding_box()["y"]
    hazard.click()
    expect(zombies).to_have_attribute("aria-expanded", "false")
    assert hazard.bounding_box()["y"] == pytest.approx(top, abs=2)
    page.go_back()
    expect(page.locator("#contents")).to_have_count(0)


def test_a_second_window_follows_the_search_and_shows_no_secret(player):
    build(player, "Garage", "Industry", "Small", "Untouched").tap("Add: Occasional hazard")
    player.tap("Play").tap("Player view")
    expect(player.page.locator(".qr svg")).to_be_visible()
    with player.context.expect_page() as opened:
        player.tap("Second window")
    window = opened.value
    expect(window.locator("#screen")).to_contain_text("Nothing yet", timeout=120_000)
    player.tap("Here").tap("Search", "#now")
    expect(window.locator("#screen")).to_contain_text("10 min")
    expect(window.locator("#screen")).not_to_contain_text("Nothing yet")
    assert "Falling masonry" not in window.content()


def test_a_search_can_be_played_by_keyboard_and_is_announced(player):
    player.keyboard_only = True
    player.tap("Scavenging").tap("A quiet place").tap("Search")
    expect(player.page.locator("#latest")).to_be_focused()
    expect(player.page.get_by_role("status").filter(has_text="Wren searches")).to_have_count(1)


def test_credits_in_hand_are_saved_on_leaving_the_field(player):
    player.tap("Scavenging").tap("Stash", "#tabs").type("The party’s credits", 250)
    player.tap("Party", "#tabs").tap("Stash", "#tabs").sees("250", "#stash")


def test_a_phone_shows_every_category_above_the_button_that_chooses(player):
    build(player, "Garage", "Industry", "Small", "Mostly searched").tap("Play")
    player.tap("Working and adjustments").type("give the total", 20).tap("Use this total")
    player.reload().page.evaluate("scrollTo(0, 0)")
    last = player.page.locator(".picks button").last.bounding_box()
    assert last["y"] + last["height"] <= player.control("Choose for us").bounding_box()["y"]


def uncovered(locator):
    """On the first screenful, with nothing lying over its middle."""
    expect(locator).to_be_in_viewport(ratio=1)
    return locator.evaluate(
        """(one) => {
          const { x, y, width, height } = one.getBoundingClientRect();
          return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


@pytest.mark.parametrize("width", [360, 1280])
def test_the_roll_and_all_that_informs_it_are_on_the_first_screenful(new_player, width):
    player = new_player(viewport={"width": width, "height": 740}).open()
    build(player, "Bunker", "Military", "Large", "Untouched").tap("Add: Ongoing hazard")
    player.tap("Add: Mechanical lock").type("What the players see", "Concrete. " * 120)
    player.tap("Play")
    for part in ("#ways", "#check .people", "#chances", "#check .roll"):
        assert uncovered(player.page.locator(part)), part
    player.tap("Let them past")
    for part in ("#check .people", "#chances", "#check .exposure", "#check .roll"):
        assert uncovered(player.page.locator(part)), part
    for part in ("#nearby", "#desk-party", "#desk-log") if width > 1000 else ():
        expect(player.page.locator(part)).to_be_in_viewport()


def test_a_phone_reaches_the_plan_in_one_tap(player):
    player.tap("Scavenging").tap("A quiet place").tap("Go to the floor plan")
    assert uncovered(player.page.locator("#plan .sketch"))


def test_leaving_the_players_view_takes_a_long_press_or_its_keys(player):
    player.tap("Scavenging").tap("A quiet place")
    lock, notes = player.page.locator("[data-hold]"), player.page.locator("#contents")
    player.tap("Player view").tap("Turn the phone round")
    lock.dblclick()
    lock.press("Enter")
    player.sees("press and hold", "#toast").page.wait_for_timeout(1000)
    expect(notes).to_have_count(0)
    lock.click(delay=1200)
    expect(notes).to_be_visible()
    player.tap("Player view").tap("Turn the phone round")
    lock.press("Shift+Enter")
    expect(notes).to_be_visible()
