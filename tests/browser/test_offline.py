"""No signal, a new build, and plain http."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tools.places import DIST, ROOT
from tools.serve import Site, running

LOOK_FOR_UPDATE = "navigator.serviceWorker.getRegistration().then((r) => r.update()).catch(() => 0)"
# As WebKit does, it denies one that no tap asked for.
WAKE_LOCKS = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  if (window.event?.type !== "click") throw new DOMException("Denied", "NotAllowedError");
  locks += 1;
  return { release: () => { locks -= 1; } };
} } });"""
WIPE = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


class Host(Site):
    """A host that can publish another build, lose files, or go down."""

    def __init__(self):
        super().__init__(DIST, "127.0.0.1", 0, "/pickings/")
        self.asked = []
        self.lost = ()

    def find(self, path):
        self.asked.append(path.removeprefix(self.prefix))
        return None if path.endswith(self.lost) else super().find(path)


@pytest.fixture
def host():
    served = Host()
    with running(served):
        yield served


@pytest.fixture(scope="module")
def build_b(tmp_path_factory):
    """The site after a change to the rules."""
    folder = tmp_path_factory.mktemp("b")
    shutil.copytree(ROOT / "py", folder / "py")
    chems = folder / "py/pickings/factions/chems.py"
    chems.write_text(chems.read_text().replace('"Rad-X"', '"Rad-Y"'))
    code = f"import pathlib, tools.build; tools.build.build(pathlib.Path({str(folder / 'dist')!r}))"
    changed = os.environ | {"PYTHONPATH": str(folder / "py")}
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=changed, check=True)
    return folder / "dist"


def visited(new_player, host):
    return new_player(host.url, service_workers="allow").open().sees("Ready to work with no signal")


def go_offline(player, host):
    host.lost = ("",)
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.context.set_offline(True)


def rummage(player):
    return player.open("/skirmish").tap("9").tap("8")


def test_after_one_visit_everything_works_with_the_network_off(new_player, host):
    player = visited(new_player, host)
    go_offline(player, host)
    rummage(player.reload()).sees("Stimpak").tap("Caps")
    player.open("/tables/import").page.locator("textarea").fill("1-3,Rope\n4-6,Lamp")
    player.tap("Preview").sees("Lamp").sees("1d6")
    player.open("/skirmish/import").type("one model a line", "2x Scav")
    player.tap("Preview").sees("Scav 2", "#listed")
    crew, *_ = player.page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':crew:'))")
    player.open(f"/data/share/crew/{crew.rpartition(':')[2]}")
    expect(player.page.locator(".qr svg")).to_be_visible()


def test_wiped_caches_are_owned_up_to_and_refilled_by_an_online_visit(new_player, host, complaints):
    player = visited(new_player, host)
    player.page.evaluate(WIPE)
    host.lost = ("",)
    player.tap("Backups").sees("Not yet ready to work with no signal")
    host.lost = ()
    player.reload().page.get_by_text("Ready to work with no signal.", exact=True).wait_for()
    go_offline(player, host)
    rummage(player.reload()).sees("Stimpak")
    complaints[:] = [text for text in complaints if "404" not in text]


def test_it_can_be_installed(new_player, host):
    player = visited(new_player, host)
    devtools = player.context.new_cdp_session(player.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = devtools.send("Page.getAppManifest")["manifest"]
    assert manifest["startUrl"] == host.url
    assert all(player.page.request.get(icon["url"]).ok for icon in manifest["icons"])


def test_one_tap_reaches_the_new_build_with_data_kept(new_player, host, build_b):
    player = rummage(visited(new_player, host)).sees("Rad-X")
    host.folder, host.asked = build_b, []
    player.page.evaluate(LOOK_FOR_UPDATE)
    player.sees("A new Pickings is ready")
    player.reload().sees("Rad-X")
    expect(player.control("Update")).to_be_visible()
    strip, bar = (player.page.locator(part).bounding_box() for part in ("#update", "#bar"))
    assert strip["y"] + strip["height"] <= bar["y"]
    with player.page.expect_navigation():
        player.tap("Update")
    player.ready().sees("Rad-Y")
    assert player.page.locator(".dice.large .die").all_inner_texts() == ["9", "8"]

    assert not [path for path in host.asked if path.startswith(("runtime-", "library-"))]
    used = player.page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert all((build_b / url.removeprefix(host.url)).is_file() for url in used)
    [old] = DIST.glob("app-*")
    assert not [name for name in player.page.evaluate("caches.keys()") if old.name in name]


def test_an_interrupted_update_leaves_the_old_build_working(new_player, host, build_b, complaints):
    player = visited(new_player, host)
    host.folder, host.lost = build_b, ("importers.zip",)
    state = player.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          return new Promise((go) => { installing.onstatechange = () => go(installing.state); });
        }"""
    )
    assert state == "redundant"
    go_offline(player, host)
    rummage(player.reload()).sees("Rad-X")
    expect(player.page.locator("#update")).to_be_hidden()
    complaints[:] = [text for text in complaints if "404" not in text]


def test_on_plain_http_everything_else_works(new_player, site):
    player = new_player(site.url.replace("127.0.0.1", "table.test"), snapshots=True).open()
    assert not player.page.evaluate("isSecureContext")
    player.page.locator("html[data-snapshot=kept]").wait_for(state="attached", timeout=120_000)
    rummage(player).reload().sees("Stimpak").tap("Caps")
    player.open("/data").tap("Copy as text").sees("Copied").sees("plain http")
    player.page.get_by_label("Or paste its text").press("ControlOrMeta+v")
    player.tap("Preview").sees("A full backup")


def test_the_screen_stays_awake_during_play_unless_switched_off(new_player):
    player = new_player()
    player.context.add_init_script(WAKE_LOCKS)
    assert player.open().page.evaluate("locks") == 0
    assert player.tap("Skirmish").page.evaluate("locks") == 1
    assert player.reload().page.evaluate("locks") == 0
    assert player.tap("Rummage", "#now").page.evaluate("locks") == 1
    player.open("/home/settings").tap("Keep the screen awake")
    assert player.open().tap("Skirmish").page.evaluate("locks") == 0
