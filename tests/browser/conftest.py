"""Browser tests play `dist/` under a sub-path. A console error or a foreign request fails one."""

from urllib.parse import urlsplit

import pytest
from player import NO_WORKER, PHONE, Player
from playwright.sync_api import expect, sync_playwright

from tools import chromium
from tools.places import DIST
from tools.serve import Site, running

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, "--host-resolver-rules=MAP table.test 127.0.0.1")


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


@pytest.fixture
def new_player(browser, site, complaints):
    """Makes a player with a device of their own, who has not yet opened the page."""
    contexts = []

    def make(url=site.url, *, snapshots=False, hurried=False, service_workers="block", **options):
        context = browser.new_context(
            **{"viewport": PHONE, "service_workers": service_workers} | options
        )
        contexts.append(context)
        context.set_default_timeout(20_000)
        if not snapshots:
            context.add_init_script(NO_WORKER)
        own = (urlsplit(url).netloc, "")
        context.on("request", lambda r: urlsplit(r.url).netloc in own or complaints.append(r.url))
        context.on("console", lambda m: m.type == "error" and complaints.append(m.text))
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        return Player(context, url, hurried)

    yield make
    for context in contexts:
        context.close()


@pytest.fixture(params=["by touch", "by keyboard"])
def any_player(player, request):
    player.keyboard_only = request.param == "by keyboard"
    return player


@pytest.fixture
def player(new_player):
    return new_player().open()
