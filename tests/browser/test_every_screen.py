"""Every screen, in the states that play reaches: accessible, in view, and with nothing broken."""

import json
from pathlib import Path

import pytest
from builder_files import RATING
from monkey import HOSTILE, NAMES, Monkey, view_at
from phone import Phone
from player import WCAG
from scavenging_phone import add, build, total
from skirmish_boards import blues, reds
from skirmish_phone import started
from stills import SHOW, Still, still_page

from app import routing
from tools.places import NODE_MODULES

SCRIPTS = (NODE_MODULES / "axe-core/axe.min.js", Path(__file__).with_name("screen_faults.js"))
CHECK = """async ([checks, tags]) => {
  const found = [];
  for (const check of checks) found.push(...(await faults[check](tags)).slice(0, 2));
  return found;
}"""
# By width and theme. The markup of a laptop's screen is checked only if it differs from a phone's.
CHECKS = {
    (320, "light"): ["unfold", "sideways", "smallTargets", "markup", "axe", "contrast"],
    (360, "light"): ["nextStep", "unfold", "brokenWords", "coveredNames", "largeText"],
    (1280, "dark"): ["nextStep", "unfold", "brokenWords", "sideways", "smallTargets", "contrast"],
}
# These only redirect, or need a file: test_saves.py checks the import's preview.
NEVER_SHOWN = {
    "skirmish",
    "skirmish/crew/{crew}/play",
    "scavenging",
    "scavenging/location/{location}",
    "data/import",
}


def link_on(phone):
    """The address in its QR code, if it shows one."""
    links = (one.get("data-qr") for one in phone.page.walk() if one.has("data-qr"))
    return next(links, "").partition("#")[2]


def skirmish():
    phone = Phone(address="/skirmish/catalogues")
    for file in RATING.catalogue():
        phone.upload("catalogue-file", "file", "file", file)
    yield phone
    phone.open("/skirmish/crews").tap("The Culvert Saints")
    yield phone.tap("Rummage", "tabs").will_roll(9, 10).tap("Rummage", "now")
    yield phone.tap("Roll for a Rare Chem")
    phone.tap("Game", "tabs").tap("Set up the Game").tap("Start the Game").tap("Magpie", "now")
    yield phone.tap("Rummage", "now").will_roll(8, 10).tap("Roll the Rummage")
    yield phone.tap("for the Stash")
    yield phone.tap("End the Turn").tap("End the Game").tap("On to injuries").tap("On to Story")
    yield phone.tap("On to chems")
    yield started(phone, reds(), blues())
    yield phone.tap("End the Game").tap("On to injuries").tap("On to Story")


def scavenging():
    phone = add(build(Phone()), "Raiders")
    yield phone
    yield add(add(add(phone, "Ongoing hazard"), "Occasional hazard"), "Mechanical lock")
    yield phone.tap("A locked safe").tap("Garage").tap("Play")
    yield phone.tap("Let them past")
    yield phone.tap("Enter openly")
    yield phone.tap("Edit or print")
    yield total(phone.tap("Done").tap("Search anyway"), 5)
    yield phone.tap("Interrupted")
    yield total(phone.tap("Fought off").tap("Slow going"), 20)
    yield phone.tap("Player view")
    yield phone.open(link_on(phone))
    town = phone.open("/scavenging").tap("A whole town").address
    yield phone.open(f"{town}/show")
    yield phone.tap("Turn the phone round")
    yield phone.open(link_on(phone.open(f"{town}/show")))


def the_rest():
    phone = Phone()
    for address in ("/", "/home/settings", "/data", "/data/room", "/rules", "/rules/S1"):
        yield phone.open(address)
    yield build(phone).tap("Play").tap("Print or share").tap("Share")
    yield phone.open(link_on(phone))


# The states that random play may miss, its door, and how many taps it has in each of three runs.
PARTS = {
    "skirmish": (skirmish, "/skirmish", 500),
    "scavenging": (scavenging, "/scavenging", 500),
    "the rest": (the_rest, "/tables", 120),
}


def part_of(address):
    area = address.strip("/").partition("?")[0].partition("/")[0]
    return area if area in PARTS else "the rest"


def features(phone):
    """What can be done on a screen, which tells one state of it from another."""
    view = view_at(phone.address)
    actions = {control.get("data-do").partition("?")[0] for control in phone.page.walk()}
    return {action if "keypad" in action else (view, action) for action in actions}


def at_random(part, door, taps):
    for seed, words in enumerate((NAMES, NAMES, HOSTILE)):
        phone = Phone(seed=seed, address=door)
        monkey = Monkey(phone, seed, words)
        for _ in range(taps):
            yield monkey.step()
            if (link := link_on(phone)) and monkey.random.random() < 0.6:
                yield phone.open(link)
            if part_of(phone.address) != part:
                phone.open(door)


def explore(part):
    """Few states that between them show every action on every screen that play reached."""
    scripted, door, taps = PARTS[part]
    chosen, found, seen, wanted = [], [], set(), set()
    for phone in scripted():
        chosen.append(Still.of(phone))
        seen |= features(phone)
    for phone in at_random(part, door, taps):
        ours = part_of(phone.address) == part or phone.address.startswith("/data/")
        if ours and not (shown := features(phone) - seen) <= wanted:
            wanted |= shown
            found.append((shown, Still.of(phone)))
    while wanted:
        shown, state = max(found, key=lambda candidate: len(candidate[0] & wanted))
        wanted -= shown
        chosen.append(state)
    return chosen


@pytest.fixture(scope="session")
def pages(browser, site):
    context, made = browser.new_context(reduced_motion="reduce"), {}
    for width, scheme in CHECKS:
        page = made[width, scheme] = still_page(context, site.url)
        page.set_viewport_size({"width": width, "height": 740})
        page.emulate_media(color_scheme=scheme)
        for script in SCRIPTS:
            page.evaluate(script.read_text())
    yield made
    context.close()


@pytest.mark.parametrize("part", PARTS)
def test_every_screen_is_accessible_and_fits(pages, part):
    states, faults = explore(part), {}
    for number, state in enumerate(states):
        narrow, wide = state.drawn()
        for (width, scheme), checks in CHECKS.items():
            page, screen = pages[width, scheme], wide if width > 1000 else narrow
            page.evaluate(SHOW, screen)
            also = ["markup", "axe"] if screen != narrow else []
            if found := page.evaluate(CHECK, [checks + also, WCAG]):
                faults[f"{number} at {width}: {state.address[:80]}"] = found
    shown = {view_at(state.address) for state in states}
    missed = {"/".join(parts) for parts, view in routing.SCREENS.items() if view not in shown}
    if missed := [one for one in missed - NEVER_SHOWN if part_of(one) == part]:
        faults["never shown"] = missed
    assert not faults, json.dumps(faults, indent=1)


def test_reduced_motion_stills_the_dice(player):
    moving = "getComputedStyle(document.querySelector('.dice.large .die')).animationName"
    player.open("/skirmish").tap("Rummage", "#now")
    assert player.page.evaluate(moving) == "land"
    player.page.emulate_media(reduced_motion="reduce")
    assert player.page.evaluate(moving) == "none"
