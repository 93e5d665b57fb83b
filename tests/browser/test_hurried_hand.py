"""Double taps with real timing, and typing that is left in every way there is."""

import time

import pytest
from playwright.sync_api import expect


@pytest.fixture
def hand(new_player):
    return new_player(hurried=True, has_touch=True).open()


def tap(player, control, times=1):
    """On one spot, after a pause to see the screen. Each touch is dated 140 ms after the last."""
    control = player.control(control) if isinstance(control, str) else control
    control.evaluate("(control) => control.scrollIntoView({ block: 'center' })")
    player.page.wait_for_timeout(400)
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen, start = player.context.new_cdp_session(player.page), time.time()
    for number in range(times):
        at = start + 0.14 * number
        time.sleep(max(0, at - time.time()))
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            screen.send("Input.dispatchTouchEvent", touch)
    player.page.wait_for_timeout(100)


def field(player, label):
    return player.page.get_by_label(label, exact=True)


def setup(player):
    player.open("/scavenging").page.locator("#tabs a[href$='/setup']").dispatch_event("click")
    return player


def test_a_double_tap_is_one_tap_but_quick_taps_on_a_counter_all_count(hand):
    tap(hand, hand.open("/skirmish").control("Rummage", "#now"), times=2)
    tap(hand, hand.page.locator("#undo"))
    expect(hand.page.locator("#undo")).to_have_attribute("aria-disabled", "true")

    for name in ("Ash", "Brine", "Cinder"):
        setup(hand).type("Settlement", name).page.keyboard.press("Enter")
    tap(hand, "Remove Ash", times=2)
    expect(hand.page.locator("[aria-label^='Renown with']")).to_have_count(2)

    tap(hand, hand.open("/skirmish").control("Crew", "#tabs"))
    tap(hand, "Correct the Stash")
    tap(hand, "Caps: one more", times=3)
    expect(field(hand, "Caps")).to_have_value("3")
    hand.control("Caps: one more").focus()
    for _ in range(2):
        hand.page.keyboard.press("Enter")
    expect(field(hand, "Caps")).to_have_value("5")


def test_the_first_tap_after_typing_is_not_lost_to_the_redraw(player):
    player.tap("Scavenging").tap("Build a location")
    player.type("Name", "A name so long that the chips above it must wrap " * 2)
    box = player.control("Large").bounding_box()
    player.page.mouse.click(box["x"] + 10, box["y"] + box["height"] / 2, delay=80)
    player.reload()
    expect(player.control("Large")).to_be_checked()
    player.sees("A name so long")


@pytest.mark.parametrize("leaving", ["back", "reload", "close"])
def test_a_self_saving_field_is_saved_however_it_is_left(player, leaving):
    player.tap("Scavenging").tap("Build a location").type("For the GM alone", "Half a wo")
    address = player.page.url
    if leaving == "back":
        player.page.go_back()
        expect(player.page.locator("[name=notes]")).to_have_count(0)
        player.page.go_forward()
    elif leaving == "reload":
        player.reload()
    else:
        with player.page.expect_event("close"):
            player.page.close(run_before_unload=True)
        player.page = player.context.new_page()
        player.open(address.partition("#")[2])
    expect(player.page.locator("[name=notes]")).to_have_js_property("defaultValue", "Half a wo")


def test_unsent_typing_outlasts_other_buttons_and_a_reload_but_not_a_new_value(player):
    player.tap("Skirmish").tap("Crew", "#tabs").tap("Correct the Stash")
    field(player, "Caps").fill("60")
    player.tap("Real dice", "#bar").reload()
    expect(field(player, "Caps")).to_have_value("60")
    player.tap("Parts: one more")
    expect(field(player, "Caps")).to_have_value("60")
    player.tap("Save the Stash").reload().tap("Correct the Stash")
    expect(field(player, "Caps")).to_have_js_property("defaultValue", "60")
    field(player, "Caps").fill("7")
    player.tap("Undo", "#bar")
    expect(field(player, "Caps")).to_have_value("0")


def test_one_wrong_entry_holds_back_no_other_and_is_not_left_in_silence(player):
    player.tap("Scavenging").tap("Party", "#tabs").tap("Moth")
    field(player, "Level").fill("5.")
    field(player, "Name").fill("Mothball")
    player.tap("Done").sees("whole number", "#problem")
    expect(field(player, "Level")).to_have_value("5.")
    player.tap("Done").sees("Mothball", "main").sees("One entry was not saved", "#toast")


def test_a_self_saving_form_is_saved_while_an_archive_is_on_its_way(new_player):
    player, held = new_player(), []
    player.context.route("**/games.zip", lambda route: held.append(route))
    player.open("/home/settings").page.evaluate("location.hash = '/rules'")
    player.sees("Fetching the games", "#toast").tap("Soot")
    held[0].continue_()
    player.sees("Where a rule comes from", "main")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_refused_chip_does_not_stay_lit(player):
    player.tap("Scavenging").tap("Build a location").tap("Add: Raiders")
    player.page.get_by_role("radio", name="Tiny").first.click()
    player.sees("cannot have inhabitants")
    expect(player.page.get_by_role("radio", name="Tiny").first).not_to_be_checked()


def test_back_finds_the_scroll_and_a_link_starts_at_the_top(player):
    page = player.open("/rules").page
    link = page.locator("main a[href^='#/rules/']:visible").last
    link.hover()
    page.evaluate("new Promise(requestAnimationFrame)")
    left_at = page.evaluate("scrollY")
    assert left_at > 0
    link.click()
    page.go_back()
    expect(page.locator("html")).to_have_js_property("scrollTop", left_at)
    page.locator("#bar > a").click()
    player.tap("Rules")
    assert page.evaluate("scrollY") == 0
