"""Ways in which table-side apps lose data, each on the built site."""

import json
from pathlib import Path

import pytest
from monkey import HOSTILE
from player import Player
from playwright.sync_api import expect

from tools.bench import limits
from tools.places import ROOT

SAVED = """Object.fromEntries(Object.entries(localStorage).filter(
  ([key]) => /^pickings:(?!screen|undo|snapshot)/.test(key)))"""
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other-site-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
BLOCK = """for (const name of ["localStorage", "indexedDB"]) {
  const get = () => { throw new DOMException("Denied", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = await files[0].text(); };
navigator.storage.persist = async () => { window.askedToPersist = true; return true; };"""
CHROMIUMS_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!/\\.(txt|csv)$/.test(file.name)) throw new DOMException("Denied", "NotAllowedError");
  window.shared = await file.text();
};"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


def crew_screen(player):
    return player.open("/skirmish").tap("Crew", "#tabs").tap("Name, faction")


def rename(player, name):
    return player.type("Name", name).tap("Save the crew")


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.tap(button)
    return Path(download.value.path())


def test_a_wrong_entry_is_explained_beside_its_field_and_kept(player):
    player.tap("Skirmish").tap("7").type("Or type it", "11").tap("Enter")
    field = player.page.get_by_label("Or type it")
    expect(field).to_have_accessible_description("A d10 gives 1 to 10, not 11.")
    expect(field).to_have_value("11")
    player.reload().sees("die 2 of 2").page.keyboard.press("Escape")

    crew_screen(player).type("Faction", "Unsent").type("Name", "  ").tap("Save the crew")
    player.sees("cannot be blank", "#rename").tap("Real dice")
    expect(player.page.get_by_label("Faction")).to_have_value("Unsent")


def test_hostile_names_stay_text_here_in_a_link_and_in_the_last_screen(player, new_player):
    crew_screen(player)
    for name in (*HOSTILE[:4], "倉庫 مخزن"):
        rename(player, name).sees(name, "#crew h2")
    rename(player, HOSTILE[0]).reload().sees(HOSTILE[0], "#crew h2").tap("Share")
    expect(player.page.locator(".qr svg")).to_be_visible()
    address = player.page.get_by_label("Link", exact=True).input_value().partition("#")[2]
    other = new_player().open(address).sees(HOSTILE[0], "#offer").tap("Add this crew")
    other.sees(HOSTILE[0], "#crew h2")
    expect(other.page.locator("script[type=py]")).to_have_count(1)


def test_back_and_forward_follow_the_screens(player):
    player.tap("Skirmish").tap("Chems").page.go_back()
    player.sees("Search the token").page.go_back()
    player.sees("I search it").page.go_forward()
    player.sees("Search the token")


def test_full_storage_says_not_saved_until_it_is(player):
    crew_screen(player).reload().tap("Name, faction")
    player.page.evaluate("localStorage.removeItem('pickings:screen:last')")
    player.page.evaluate(FILL)
    before = player.page.evaluate(SAVED)
    rename(player, "Rust " * 20).sees("Not saved").sees("storage is full").sees("Rust", "#crew h2")
    player.page.set_viewport_size({"width": 360, "height": 400})
    player.page.evaluate("scrollTo(0, 5000)")
    expect(player.page.locator("#not-saved")).to_be_in_viewport(ratio=1)
    assert player.page.evaluate(SAVED) == before
    assert "Rust Rust" in downloaded(player, "Back up now").read_text()

    player.page.evaluate("localStorage.removeItem('other-site-0')")
    player.tap("Chems")
    expect(player.page.locator("#not-saved")).to_have_count(0)
    player.tap("Crew", "#tabs").reload().sees("Rust", "#crew h2")
    assert player.page.evaluate("Object.keys(localStorage).some((key) => key.startsWith('other'))")


def test_blocked_storage_plays_on_in_memory_and_exports(new_player):
    player = new_player()
    player.context.add_init_script(BLOCK)
    rename(crew_screen(player), "Rust").sees("blocking storage").sees("Rust", "#crew h2")
    assert "Rust" in downloaded(player, "Back up now").read_text()


def test_two_tabs_edited_in_turn_each_show_the_other(player):
    other = Player(player.context, player.url).open("/skirmish")
    rename(crew_screen(player), "Rust")
    other.sees("Rust", "#holdings").tap("9").tap("4").tap("for the Stash")
    expect(player.page.locator("#stash dd").first).to_have_text("9")
    rename(player, "Dust")
    other.sees("Dust", "#holdings")
    expect(other.reload().page.locator("#stash dd").first).to_have_text("9")


def test_a_damaged_record_is_set_aside_and_can_be_downloaded(player):
    key = "pickings:crew:" + crew_screen(player).page.url.rpartition("/")[2]
    player.page.evaluate("(key) => localStorage[key] = localStorage[key].slice(0, -3)", key)
    damaged = player.page.evaluate(SAVED)[key]
    player.reload().sees("1 damaged record").open("/skirmish").tap("Rummage", "#now").open("/data")
    file = json.loads(downloaded(player, "Download damaged records").read_text())
    assert [record["text"] for record in file["damaged"]] == [damaged]


def test_a_save_from_a_newer_version_is_left_untouched(player):
    player.page.evaluate(
        "for (const id of 'ab') localStorage[`pickings:crew:${id}`] = '3|a later Pickings'"
    )
    before = player.page.evaluate(SAVED)
    player.reload().sees("from a newer Pickings").tap("Skirmish").tap("Rummage", "#now")
    assert player.page.evaluate(SAVED) == before


def test_deleting_can_be_undone_even_after_a_reload(player):
    rename(crew_screen(player), "Rust").tap("Delete this crew").reload()
    expect(player.page.locator("main")).not_to_contain_text("Rust")
    player.tap("Undo", "#bar").sees("Rust", "main")


def test_a_backup_moves_to_another_device_and_the_import_can_be_undone(player, new_player):
    rename(crew_screen(player), "Rust").open("/data").sees("Last backup: never")
    file = downloaded(player, "Export everything")
    player.sees("Last backup: just now")
    other = new_player().open("/data")
    chooser = other.page.get_by_label("A backup or exported file")
    cut = {"name": "cut.json", "mimeType": "text/plain", "buffer": file.read_bytes()[:-40]}
    chooser.set_input_files(cut)
    other.sees("cut short", "#import")
    chooser.set_input_files(file)
    assert other.sees("Rust", "#preview").faults() == []
    other.tap("Merge").open("/skirmish/crews").sees("Rust").open("/data").tap("Undo", "#bar")
    expect(other.open("/skirmish/crews").page.locator("main")).not_to_contain_text("Rust")


def test_an_iphone_is_warned_and_exports_through_its_share_sheet(new_player):
    player = new_player(user_agent=IPHONE, has_touch=True, is_mobile=True)
    player.context.add_init_script(SHARE_SHEET)
    player.context.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    player.open().tap("Keep yours safe").sees("Add to Home Screen", "#safari")
    player.tap("Export everything").sees("just now").sees("agreed to keep this data")
    assert json.loads(player.page.evaluate("shared"))["format"] == "pickings"
    assert player.page.evaluate("askedToPersist")
    assert player.faults() == []


@pytest.mark.parametrize(
    ("browser_name", "warned"),
    [("Version/18.0 Safari/605.1.15", True), ("Chrome/140.0.0.0 Safari/537.36", False)],
)
def test_safari_on_a_mac_is_warned_too(new_player, browser_name, warned):
    player = new_player(user_agent=f"{MAC} {browser_name}").open("/data")
    assert ("Add to Dock" in player.page.locator("main").inner_text()) == warned


def test_a_backup_reaches_chromiums_share_sheet_and_imports_from_there(new_player):
    player = new_player(has_touch=True, is_mobile=True)
    player.context.add_init_script(CHROMIUMS_SHEET)
    player.open("/data").tap("Export everything").sees(".txt", "#toast")
    text = player.page.evaluate("shared").encode()
    file = {"name": "backup.txt", "mimeType": "text/plain", "buffer": text}
    player.page.get_by_label("A backup or exported file").set_input_files(file)
    player.sees("A full backup")


def test_links_and_files_past_a_limit_are_refused_with_their_cause(player):
    for case in limits.cases():
        limits.give(player.page, case)
        player.sees(case.cause, "main")


def test_a_save_of_format_1_opens_and_its_finished_game_moves_to_a_file(new_player):
    moments = json.loads((ROOT / "tests/fixtures/moments-v1.json").read_text(encoding="utf-8"))
    player = new_player()
    player.page.goto(f"{player.url}licences.txt")
    player.page.evaluate(
        "(texts) => { for (const key in texts) localStorage[`pickings:${key}`] = texts[key]; }",
        moments["a finished Game"]["storage"],
    )
    file = downloaded(player.open("/data"), "Export and remove")
    player.sees("Moved to the file: 1 Game", "#toast").reload()
    assert not [key for key in player.page.evaluate(SAVED) if ":game:" in key]
    player.page.get_by_label("A backup or exported file").set_input_files(file)
    player.tap("Merge").open("/skirmish/games").sees("Reds v Blues")


def test_an_unexpected_error_shows_a_message_and_leaves_the_page_usable(player, complaints):
    # No control sends a file that is not in base 64, so nothing in Python expects one.
    player.open("/data").page.get_by_role("button", name="Preview").evaluate(
        "(button) => { button.dataset.do = 'data.read?file=name&file=x'; }"
    )
    before = player.page.evaluate(SAVED)
    player.tap("Preview").sees("Something went wrong", "#toast")
    assert player.page.evaluate(SAVED) == before
    [traceback] = complaints
    assert "app/forms.py" in traceback
    complaints.clear()
    player.open("/skirmish").tap("Rummage", "#now").sees("Total")


def test_unsent_typing_comes_back_with_its_screen(player):
    crew_screen(player).type("Faction", "Half a thought").tap("Chems").page.go_back()
    expect(player.sees("not yet saved").page.get_by_label("Faction")).to_have_value(
        "Half a thought"
    )


def test_python_that_got_into_the_page_would_not_run(player):
    player.page.evaluate(
        """document.querySelector("main").innerHTML +=
          '<button py-click="print">Trap</button><py-script>import js; js.ran = 1</py-script>'"""
    )
    player.tap("Trap").tap("Skirmish").sees("Search the token")
    assert not player.page.evaluate("window.ran")
