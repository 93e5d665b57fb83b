"""Floor plans and towns on the built site."""

import re
import struct

from playwright.sync_api import expect


def test_a_tap_on_a_room_goes_there_and_the_plan_downloads_as_a_png(player):
    player.tap("Scavenging").tap("Build a location").tap("A locked safe").tap("Out to")
    page = player.page
    plan = page.get_by_role("group", name="Floor plan of New location")
    plan.get_by_role("link", name="Kitchen").click()
    expect(page.locator("#room")).to_be_visible()
    player.tap("Download for a virtual tabletop")
    with page.expect_download() as download:
        player.tap("Players’ PNG")
    png = download.value.path().read_bytes()
    squares = re.fullmatch(r"new-location-(\d+)x(\d+)\.png", download.value.suggested_filename)
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == tuple(70 * int(n) for n in squares.groups())
    plan.get_by_role("link", name="Safe").click()
    expect(page.get_by_role("group", name="Floor plan of Safe")).to_be_attached()


def test_a_town_is_founded_and_travelled_with_the_next_step_in_view(any_player):
    player = any_player.tap("Scavenging").tap("A whole town")
    pins = player.page.get_by_role("group", name="Map of").get_by_role("link")
    name = pins.last.get_attribute("aria-label").rpartition(":")[0]
    pins.last.click()
    expect(player.page.locator("#stop h2")).to_have_text(name)
    expect(player.page.locator("#stop .primary")).to_be_in_viewport(ratio=1)
    player.tap("Travel there")
    expect(player.page.get_by_role("group", name=f"Floor plan of {name}")).to_be_attached()
