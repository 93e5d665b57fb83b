"""Runs the parts that the command line names, or all of them."""

import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from app.store.storage import CAPACITY
from tools import chromium
from tools.bench import campaigns, importing, limits, report, starts, stock, taps, years
from tools.bench.campaigns import Campaign
from tools.places import DIST
from tools.serve import Site, running

IN_THE_BROWSER = ("first", "returning", "taps", "leaks", "limits")
PARTS = (*IN_THE_BROWSER, "importing", "years")
LOAD = """(texts) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(`pickings:${key}`, text);
}"""


def _settle_in(context: BrowserContext, site: str, campaign: Campaign) -> str:
    """Make this a device that has played the campaign, and give the address that it was left at."""
    page = context.new_page()
    page.goto(f"{site}licences.txt")
    page.evaluate(LOAD, campaign.storage.texts)
    page.close()
    page = starts.opened(context, url := f"{site}#{campaign.game}")
    page.locator("html[data-snapshot=kept]").wait_for(state="attached", timeout=120_000)
    page.close()
    return url


def _in_the_browser(parts: tuple[str, ...]) -> None:
    made = {"usual": campaigns.make(1), "large": campaigns.make(10)}
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        baseline = stock.write(scratch / "stock")
        if "first" in parts:
            starts.first_visits(playwright, baseline)
        # A port each, so an origin each, and a profile on disk, so that caches work as on a phone.
        folders = {"stock": baseline, "usual": DIST, "large": DIST}
        sites = {name: Site(folder, "127.0.0.1", 0) for name, folder in folders.items()}
        for site in sites.values():
            stack.enter_context(running(site))
        context = playwright.chromium.launch_persistent_context(
            scratch / "profile",
            executable_path=chromium.find(playwright),
            viewport={"width": 360, "height": 740},
        )
        stack.enter_context(context)
        urls = {size: _settle_in(context, sites[size].url, made[size]) for size in made}
        counting = f"{sites['stock'].url}counter.html"
        for name, url in (urls | {"stock": counting}).items():
            with starts.opened(context, url) as page:
                taps.play(page, made.get(name))
        if "returning" in parts:
            starts.returning_visits(context, urls | {"stock": sites["stock"].url})
        context.add_init_script(taps.STOPWATCH)
        if "taps" in parts:
            counter = starts.opened(context, counting)
            ours = {size: (starts.opened(context, urls[size]), made[size]) for size in made}
            taps.speed(counter, ours)
            for page in (counter, *(page for page, _ in ours.values())):
                page.close()
        if "leaks" in parts:
            taps.leaks(starts.opened(context, urls["usual"]), made["usual"])
        if "limits" in parts:
            limits.measure(starts.opened(context, urls["usual"]))
    for size, campaign in made.items():
        used = [campaign.storage.used()]
        report.ratio(f"The {size} campaign, characters stored", used, [CAPACITY], "", 0.8)


def main(parts: tuple[str, ...]) -> None:
    report.heading()
    if set(parts) & set(IN_THE_BROWSER):
        _in_the_browser(parts)
    if "importing" in parts:
        importing.measure()
    if "years" in parts:
        years.measure()


main(tuple(sys.argv[1:]) or PARTS)
