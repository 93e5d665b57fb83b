"""From a real click to the painted result, and whether thousands of taps leave anything behind."""

from collections import defaultdict
from random import Random

from playwright.sync_api import Page

from tools.bench import report
from tools.bench.campaigns import Campaign
from tools.chromium import UNHURRIED

ROUNDS = 60
WARM_UP = 5

# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = (
    UNHURRIED
    + """;
addEventListener("click", (event) => {
  const began = Reflect.get(Event.prototype, "timeStamp", event);
  window.painted = new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now() - began);
    port2.postMessage(0);
  }));
}, true);
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  window.wasmMemory ??= made.exports?.memory ?? imports?.env?.memory;
  return made;
};"""
)

ROLL = '[data-do="skirmish.rummage"]'
BANK = '[data-do="skirmish.take_caps"]'
HARM = '[data-do*="what=harm"]'
SHOOT = '[data-do="skirmish.move?name=roll"]'
SURPRISE = '[data-do="scavenging.surprise"]'
DEAL = '[data-do="scavenging.deal"]'
SEARCH = '.primary[data-do^="scavenging.search"]'
# Each with its target, against the counter.
TAPS = {
    "Rummage choice": 3,
    "Harm on a card": 3,
    "A shot": 3,
    "A surprise location with its plan": 3,
    "A trade": 3,
    "A search": 3,
    "Undo": 2.5,
    "Changing screen": 3,
}

_phase = Random(1)


def _timed(page: Page, selector: str) -> float:
    control = page.locator(selector).filter(visible=True).first
    control.hover()
    # Let the page settle, and land anywhere between two frames, as a finger does.
    page.wait_for_timeout(40 + 17 * _phase.random())
    page.mouse.down()
    page.mouse.up()
    time = float(page.evaluate("painted"))
    if page.locator("#problem, #toast.danger:visible").count():
        raise SystemExit(f"{selector} was refused, so its time would mean nothing.")
    return time


def _press(page: Page, selector: str) -> None:
    page.evaluate("(selector) => document.querySelector(selector).click()", selector)


def _go(page: Page, address: str) -> None:
    page.evaluate(
        """(address) => new Promise((done) => {
          if (location.hash === `#${address}`) done();
          addEventListener("hashchange", done, { once: true });
          location.hash = address;
        })""",
        address,
    )


def _round(page: Page, campaign: Campaign) -> tuple[float, ...]:
    """One of each tap, leaving the campaign as it was."""
    _go(page, campaign.rummage)
    _press(page, ROLL)
    choice = _timed(page, BANK)
    _press(page, "#undo")
    _press(page, "#undo")
    undone = []
    for address, control in (
        (campaign.game, HARM),
        (campaign.shot, SHOOT),
        (campaign.locations, SURPRISE),
        (campaign.trade, DEAL),
    ):
        _go(page, address)
        undone.append(_timed(page, control))
        _press(page, "#undo")
    _go(page, campaign.location)
    search = _timed(page, SEARCH)
    undo = _timed(page, "#undo")
    return choice, *undone, search, undo, _timed(page, "#tabs a")


def play(page: Page, campaign: Campaign | None) -> None:
    """A short visit, to the counter if there is no campaign. Chromium keeps wasm that ran hot."""
    page.evaluate(f"() => {{ {STOPWATCH} }}")
    if campaign:
        for _ in range(WARM_UP):
            _round(page, campaign)
        _go(page, campaign.game)
    else:
        for _ in range(WARM_UP * len(TAPS)):
            _timed(page, "#count")
    page.wait_for_timeout(3000)


def speed(counter: Page, ours: dict[str, tuple[Page, Campaign]]) -> None:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    baseline = []
    for _ in range(WARM_UP + ROUNDS):
        counter.bring_to_front()
        baseline += [_timed(counter, "#count") for _ in range(2)]
        for size, (page, campaign) in ours.items():
            page.bring_to_front()
            for tap, time in zip(TAPS, _round(page, campaign), strict=True):
                times[size, tap].append(time)
    for tap, target in TAPS.items():
        usual = times["usual", tap][WARM_UP:]
        report.ratio(
            f"{tap}, tap to paint", usual, baseline[2 * WARM_UP :], "ms", target, tail=True
        )
    for tap in TAPS:
        large, usual = (times[size, tap][WARM_UP:] for size in ("large", "usual"))
        report.ratio(f"{tap}, large campaign against usual", large, usual, "ms", 1.3)
    large, usual = (
        [sum(pair) for pair in zip(times[size, "A search"], times[size, "Undo"], strict=True)]
        for size in ("large", "usual")
    )
    both = "A search and its undo, 1,900 finds in the stash against 200"
    report.ratio(both, large[WARM_UP:], usual[WARM_UP:], "ms", 1.3)


def _footprint(page: Page) -> tuple[list[float], list[float]]:
    devtools = page.context.new_cdp_session(page)
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    heaps = devtools.send("Runtime.getHeapUsage")["usedSize"]
    heaps += page.evaluate("wasmMemory.buffer.byteLength")
    return [heaps / 1e6], [devtools.send("Memory.getDOMCounters")["nodes"]]


def leaks(page: Page, campaign: Campaign) -> None:
    """Ten taps a round. Rummages and Harm are not undone, so logs and histories grow."""
    footprints = []
    for rounds in (20, 180):
        for _ in range(rounds):
            _go(page, campaign.rummage)
            _press(page, ROLL)
            _press(page, BANK)
            _go(page, campaign.game)
            _press(page, HARM)
            _press(page, HARM)
            _go(page, campaign.location)
            _press(page, SEARCH)
            _press(page, "#undo")
            _press(page, "#tabs a")
        page.wait_for_timeout(1000)
        footprints.append(_footprint(page))
    (early_memory, early_nodes), (late_memory, late_nodes) = footprints
    report.ratio("Memory, 2,000 taps against 200", late_memory, early_memory, "MB", 1.2)
    report.ratio("DOM nodes, 2,000 taps against 200", late_nodes, early_nodes, "", 1.2)
