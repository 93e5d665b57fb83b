"""Loading, failing to load, and starting from the memory snapshot."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

STORED = "Object.fromEntries(Object.entries(localStorage).filter(([k]) => /:crew:/.test(k)))"
# Each fault is made in a spare copy of the first snapshot, since making another takes seconds.
SHELF = """async (change) => {
  const done = (request) => new Promise((go) => { request.onsuccess = () => go(request.result); });
  const database = await done(indexedDB.open("pickings"));
  const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
  let spare = await done(store().get("spare"));
  if (!spare) {
    const [key] = await done(store().getAllKeys());
    spare = [key, await done(store().get(key)), localStorage["pickings:snapshot"]];
    await done(store().put(spare, "spare"));
  }
  const [key, kept, trusted] = spare;
  localStorage["pickings:snapshot"] = trusted;
  const words = new Int32Array(await kept.pages.arrayBuffer());
  if (change === "read") return new TextDecoder("latin1").decode(words);
  if (change === "missing") return done(store().delete(key));
  if (change === "damaged") words[2_000_000] ^= 1;
  if (change === "another build's") kept.build += "old/";
  if (change === "poisoned") {
    // Whole by its checksum, but Python cannot run from it.
    words.fill(0, 10_000);
    kept.sum = words.reduce((sum, word) => (Math.imul(sum, 31) + word) | 0, words.length);
  }
  await done(store().put({ ...kept, pages: new Blob([words]) }, key));
}"""


def start_of(player):
    return player.page.locator("html").get_attribute("data-start")


def wait_for_snapshot(player):
    player.page.locator("html[data-snapshot=kept]").wait_for(state="attached", timeout=120_000)
    return player


def hold(player, pattern):
    """Keep the requests for a file waiting, until the test continues them."""
    held = []
    player.page.route(pattern, lambda route: held.append(route))
    return held


def test_ready_is_marked_and_the_policy_is_strict(player):
    assert player.page.evaluate("performance.getEntriesByName('ready').length") == 1
    policy = player.page.locator("meta[http-equiv]").get_attribute("content")
    assert "script-src 'self' 'wasm-unsafe-eval';" in policy
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert not [url for url in fetched if "importers" in url]


def test_the_frame_and_real_progress_show_while_python_loads(new_player):
    player = new_player()
    held = hold(player, "**/*.wasm")
    player.page.goto(player.url)
    player.sees("Pickings", ".bar").sees("Waking Python")
    player.page.locator("progress:not([value='0'])").wait_for()
    assert 0 < player.page.locator("progress").evaluate("(bar) => bar.value") < 0.5
    assert player.faults() == []
    held[0].continue_()
    player.ready().sees("Skirmish")
    expect(player.page.locator("#waking")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "answer", "why"),
    [
        ("*.wasm", {"status": 404}, "pyodide.asm.wasm could not be fetched (error 404)"),
        ("*.wasm", {"body": "", "content_type": "text/plain"}, "MIME type"),
        ("app.zip", {"body": "not an archive"}, "No module named 'app'"),
        ("core.js", {"status": 500}, "core.js"),
    ],
)
def test_a_failed_start_says_why_and_can_be_retried(new_player, complaints, file, answer, why):
    player = new_player()
    player.page.route(f"**/{file}", lambda route: route.fulfill(**answer))
    player.page.goto(player.url)
    player.sees(why, "#failed")
    player.page.unroute_all()
    player.tap("Try again").ready().sees("Skirmish")
    complaints.clear()


def test_a_start_that_hangs_is_given_up(new_player):
    player = new_player()
    player.page.clock.install()
    hold(player, "**/*.wasm")
    player.page.goto(player.url)
    player.page.locator("progress:not([value='0'])").wait_for()
    for _ in range(20):
        player.page.clock.fast_forward(31_000)
    player.sees("Loading has stalled", "#failed")


def test_without_python_the_shell_still_rescues_the_data(new_player, complaints):
    player = new_player().open().tap("Skirmish").tap("Rummage", "#now")
    crews = player.page.evaluate(STORED)
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.page.reload()
    with player.page.expect_download() as download:
        player.tap("Download my data")
    complaints.clear()
    assert json.loads(Path(download.value.path()).read_text())["format"] == "pickings-rescue"
    other = new_player().open("/data")
    other.page.get_by_label("A backup or exported file").set_input_files(download.value.path())
    other.tap("Replace everything").sees("Imported")
    assert other.page.evaluate(STORED) == crews


def waking(player):
    """Reload, and keep Python from starting until the result is called."""
    held = hold(player, "**/*.wasm")
    player.page.reload()
    player.sees("Waking Python")
    return lambda: (held[0].continue_(), player.ready())


def test_a_tap_on_the_last_screen_is_acknowledged_and_carried_out_once(player):
    shown = player.tap("Skirmish").page.locator("main").inner_text()
    wake = waking(player)
    assert player.page.locator("main").inner_text() == shown
    player.tap("Rummage", "#now").tap("Rummage", "#now").sees("Rummage: in a moment", "#waking")
    wake()
    player.sees("Total", "#now").tap("Undo", "#bar")
    assert player.page.locator("main").inner_text() == shown
    assert player.page.locator("#undo").get_attribute("aria-disabled") == "true"


def test_an_early_tap_on_what_has_changed_is_not_carried_out(player):
    player.tap("Skirmish").page.wait_for_timeout(600)
    picture = player.page.evaluate("localStorage['pickings:screen:last']")
    player.tap("Rummage", "#now")
    player.page.add_init_script(f"localStorage['pickings:screen:last'] = {json.dumps(picture)}")
    before, wake = player.page.evaluate(STORED), waking(player)
    player.tap("Rummage", "#now")
    wake()
    player.sees("“Rummage” was not done", "#toast")
    assert player.page.evaluate(STORED) == before


def test_typing_and_switches_while_waking_are_kept(player):
    player.open("/home/settings")
    wake = waking(player)
    player.tap("Soot")
    wake()
    assert player.page.locator("html").get_attribute("data-theme") == "dark"
    player.open("/rules")
    wake = waking(player)
    player.type("Search", "lockpicking")
    wake()
    player.sees("Picking a lock", "#found")


def test_starts_from_one_snapshot_roll_different_dice_and_make_different_ids(player):
    # The generator makes a new device's ids, and the faces of these rolls.
    ids, rolls = set(), set()
    for _ in range(2):
        player.page.evaluate(
            "Object.keys(localStorage).filter((key) => key !== 'pickings:snapshot')"
            ".forEach((key) => localStorage.removeItem(key))"
        )
        player.open("/skirmish").reload().open("/skirmish")
        assert start_of(player) == "snapshot"
        ids |= player.page.evaluate(STORED).keys()
        faces = []
        for _ in range(5):
            faces += (
                player.tap("Rummage", "#now").page.locator(".dice.large .die").all_inner_texts()
            )
            player.tap("Undo", "#bar")
        rolls.add(tuple(faces))
    assert len(ids) == 2 * len(player.page.evaluate(STORED)) > 0
    assert [len(faces) for faces in rolls] == [10, 10]


def test_an_ipad_restores_its_snapshot(new_player):
    player = new_player(snapshots=True)
    # An init script reaches the page and not its workers, which lack `maxTouchPoints` there too.
    player.context.add_init_script(
        """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]]) {
          Object.defineProperty(navigator, name, { value });
        }"""
    )
    assert start_of(wait_for_snapshot(player.open()).reload()) == "snapshot"
    player.open("/skirmish").tap("Rummage", "#now").sees("Total")


def test_a_snapshot_holds_no_user_data_and_any_bad_one_gives_an_ordinary_start(
    new_player, complaints
):
    player = new_player(snapshots=True).open("/skirmish")
    key, *_ = player.page.evaluate(STORED)
    memory = wait_for_snapshot(player).page.evaluate(SHELF, "read")
    assert "Rummage" in memory
    assert key.rpartition(":")[2] not in memory

    player.page.evaluate(SHELF, "no fault")
    assert start_of(player.reload()) == "snapshot"
    for fault in ("missing", "another build's", "damaged"):
        player.page.evaluate(SHELF, fault)
        assert start_of(player.reload()) == "ordinary", fault
    assert start_of(wait_for_snapshot(player).reload()) == "snapshot"

    # A tab that dies in the middle of a restore leaves the snapshot untrusted.
    hold(player, "**/*.wasm")
    player.page.reload()
    player.page.locator("progress[value='0.8']").wait_for()
    player.page.unroute_all(behavior="ignoreErrors")
    assert start_of(player.reload()) == "ordinary"

    assert not complaints
    player.page.evaluate(SHELF, "poisoned")
    assert start_of(player.reload()) == "ordinary"
    assert start_of(player.reload()) == "ordinary"
    complaints.clear()
