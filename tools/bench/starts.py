"""How long the page takes to start, on a first visit and on a returning one."""

import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler
from itertools import permutations
from pathlib import Path
from threading import Lock

from playwright.sync_api import BrowserContext, Page, Playwright

from tools import chromium
from tools.bench import report
from tools.places import DIST
from tools.serve import Site, running

BYTES_A_SECOND = 10_000_000 / 8
PACKET = 16_384
FIRST_VISITS = 5
BYTES_BEFORE_READY = """performance.getEntries()
  .filter(({ startTime }) => startTime < performance.getEntriesByName("ready")[0].startTime)
  .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
RETURNS_IN_EACH_ORDER = 3
HERALD = """new PerformanceObserver((marks) => {
  if (marks.getEntriesByName("ready").length) console.debug("ready");
  // The tab that is open already: a tap that the page must take, and that changes nothing.
  const tab = marks.getEntriesByName("readable").length && document.querySelector("[aria-current]");
  if (tab) tab.click();
  if (tab && tab.matches(".held")) performance.mark("accepted");
}).observe({ type: "mark" })"""


class Throttled(Site):
    """All of its connections share one 10 Mbit/s link."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "127.0.0.1", 0)
        self._free_at = 0.0
        self._lock = Lock()

    def deliver(self, handler: BaseHTTPRequestHandler, body: bytes) -> None:
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self._lock:
                begins = max(self._free_at, time.monotonic() - 0.005)
                arrives = self._free_at = begins + len(packet) / BYTES_A_SECOND
            time.sleep(max(0, arrives - time.monotonic()))
            handler.wfile.write(packet)


def opened(context: BrowserContext, url: str) -> Page:
    """The page says when it is ready. Polling it would take processor time from the start."""
    page = context.new_page()
    page.add_init_script(HERALD)
    with page.expect_console_message(lambda message: message.text == "ready", timeout=120_000):
        page.goto(url, wait_until="commit")
    return page


def mark(page: Page, name: str) -> float:
    return float(page.evaluate("(name) => performance.getEntriesByName(name)[0].startTime", name))


def first_visits(playwright: Playwright, stock: Path) -> None:
    sites = {"ours": Throttled(DIST), "stock": Throttled(stock)}
    urls = {name: site.url for name, site in sites.items()}
    urls["game"] = f"{urls['ours']}#/scavenging"
    ready, sent = defaultdict(list), defaultdict(list)
    browser = chromium.launch(playwright)
    with running(sites["ours"]), running(sites["stock"]):
        # The first round only lets the server gzip its files.
        for _ in range(1 + FIRST_VISITS):
            for name, url in urls.items():
                with browser.new_context() as context:
                    page = opened(context, url)
                    sent[name].append(page.evaluate(BYTES_BEFORE_READY) / 1000)
                    ready[name].append(mark(page, "ready"))
    browser.close()
    report.ratio(
        "First visit to ready, 10 Mbit/s", ready["ours"][1:], ready["stock"][1:], "ms", 0.85
    )
    game = "First visit by a link into a game, 10 Mbit/s"
    report.ratio(game, ready["game"][1:], ready["stock"][1:], "ms", 0.85)
    report.ratio("Gzipped bytes before ready", sent["ours"][1:], sent["stock"][1:], "kB", 0.88)


def returning_visits(context: BrowserContext, urls: dict[str, str]) -> None:
    """`urls` are "stock", "usual" and "large", each played before."""
    ready, readable, accepted = defaultdict(list), [], []
    # In every order, so that none always follows the same page's teardown.
    for order in list(permutations(urls)) * RETURNS_IN_EACH_ORDER:
        for name in order:
            page = opened(context, urls[name])
            ready[name].append(mark(page, "ready"))
            if name == "usual":
                readable.append(mark(page, "readable"))
                accepted.append(mark(page, "accepted"))
            page.wait_for_timeout(700)
            page.close()
            time.sleep(0.5)
    report.ratio("Returning visit until a tap is accepted", accepted, ready["stock"], "ms", 0.1)
    report.ratio("Returning visit to ready", ready["usual"], ready["stock"], "ms", 0.28)
    report.ratio("Returning visit to last screen, readable", readable, ready["stock"], "ms", 0.08)
    report.ratio("Ready, large campaign against usual", ready["large"], ready["usual"], "ms", 1.3)
