"""Browser tests play `dist/` under a sub-path. A console error or a foreign request fails one."""

from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from player import NO_WORKER, PHONE, Player
from playwright.sync_api import expect, sync_playwright

from tools import chromium
from tools.places import DIST
from tools.serve import Site, running

expect.set_options(timeout=15_000)

FLAGS = (
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    # Optimising the wasm afresh in each short-lived page would double the suite's time.
    "--js-flags=--liftoff-only",
)
EMPTY = "(snapshot) => { localStorage.clear(); localStorage['pickings:snapshot'] = snapshot; }"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, *FLAGS)


@pytest.fixture(scope="session")
def site():
    assert (DIST / "index.html").exists(), "run `make build` first"
    served = Site(DIST, "127.0.0.1", 0, "/games/pickings/")
    with running(served):
        yield served


@pytest.fixture
def complaints():
    """What the browser objected to. A test that expects some takes them out."""
    found = []
    yield found
    assert not found


@contextmanager
def watched(context, url, complaints):
    own = (urlsplit(url).netloc, "")
    listeners = {
        "request": lambda r: urlsplit(r.url).netloc in own or complaints.append(r.url),
        "console": lambda m: m.type == "error" and complaints.append(m.text),
        "weberror": lambda error: complaints.append(str(error.error)),
    }
    context.set_default_timeout(20_000)
    for listener in listeners.items():
        context.on(*listener)
    yield
    for listener in listeners.items():
        context.remove_listener(*listener)


@pytest.fixture
def new_player(browser, site, complaints):
    """Makes a player with a device of their own, who has not yet opened the page."""

    def make(url=site.url, *, snapshots=False, hurried=False, service_workers="block", **options):
        options = {"viewport": PHONE, "service_workers": service_workers} | options
        context = devices.enter_context(browser.new_context(**options))
        devices.enter_context(watched(context, url, complaints))
        if not snapshots:
            context.add_init_script(NO_WORKER)
        return Player(context, url, hurried)

    with ExitStack() as devices:
        yield make


@pytest.fixture(scope="session")
def used_device(browser, site):
    """It has the memory snapshot, from which a page starts in a fraction of the time."""
    context = browser.new_context(viewport=PHONE, service_workers="block")
    page = Player(context, site.url).open().page
    page.locator("html[data-snapshot=kept]").wait_for(state="attached", timeout=240_000)
    snapshot = page.evaluate("localStorage['pickings:snapshot']")
    page.close()
    return context, snapshot


@pytest.fixture(params=["by touch", "by keyboard"])
def any_player(player, request):
    player.keyboard_only = request.param == "by keyboard"
    return player


@pytest.fixture
def player(used_device, site, complaints):
    """At the first screen, with no data. To change the device itself, take a `new_player`."""
    context, snapshot = used_device
    with watched(context, site.url, complaints):
        made = Player(context, site.url)
        made.page.goto(f"{site.url}licences.txt")
        made.page.evaluate(EMPTY, snapshot)
        yield made.open()
    for page in context.pages:
        page.close()
