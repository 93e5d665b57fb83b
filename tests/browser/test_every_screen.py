"""Every screen, in the states that random play reaches: accessible, narrow, and with large text."""

import fcntl
import json

import pytest
from builder_files import RATING
from monkey import HOSTILE, NAMES, Monkey, view_at
from phone import Phone

from app import routing

LOAD = """async ([texts, address]) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(`pickings:${key}`, text);
  // By way of another screen, so that the folds are as they first would be.
  history.replaceState(null, "", "#/nowhere");
  dispatchEvent(new HashChangeEvent("hashchange"));
  history.replaceState(null, "", `#${address}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
  // A screen may have to wait for an archive.
  for (let waits = 0; waits < 100 && document.title.startsWith("Not here"); waits++) {
    await new Promise((go) => setTimeout(go, 20));
  }
  scrollTo(0, 0);
}"""
OPEN_FOLDS = 'for (const fold of document.querySelectorAll("details")) fold.open = true'
BROKEN_WORDS = r"""() => {
  const walker = document.createTreeWalker(document.getElementById("root"), NodeFilter.SHOW_TEXT);
  const range = new Range();
  const broken = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement.closest(".unseen, textarea, pre, svg")) continue;
    for (const { 0: word, index } of node.data.matchAll(/(?<!\S)\w{2,13}(?=[.,:]?(\s|$))/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) broken.push(`“${word}” breaks in ${node.parentElement.outerHTML}`);
    }
  }
  return broken.slice(0, 2).map((fault) => fault.slice(0, 150));
}"""
# In play, the main button and the odds beside it must be seen without scrolling, and uncovered.
NEXT_STEP_HIDDEN = """() => [...document.querySelectorAll("#now button.primary, #now .thumb .odds")]
  .filter((part) => part.checkVisibility() && !document.querySelector("dialog[open]"))
  .filter((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }).slice(0, 1).map((part) => `out of view: ${part.outerHTML.slice(0, 150)}`)"""
SMALL_TARGETS = """
[...document.querySelectorAll("button, .button, .chip, summary, select, .tabs a")]
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return width && Math.min(width, height) < 43.5;
  }).map((control) => control.outerHTML.slice(0, 150))"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# These only redirect, or need a file: test_saves.py checks the import's preview.
NEVER_SHOWN = {
    "skirmish",
    "skirmish/crew/{crew}/play",
    "scavenging",
    "scavenging/location/{location}",
    "data/import",
}


def features(phone):
    """What can be done on a screen, which tells one state of it from another."""
    view = view_at(phone.address)
    actions = {control.get("data-do").partition("?")[0] for control in phone.page.walk()}
    return {(view, action) for action in actions if "keypad" not in action} | (
        {action for action in actions if "keypad" in action}
    )


def explore():
    """Few states that between them show every action on every screen that play reached."""
    found, seen = [], set()
    for seed in range(6):
        phone = Phone(seed=seed)
        monkey = Monkey(phone, seed, HOSTILE if seed % 3 == 2 else NAMES)
        for _ in range(700):
            monkey.step()
            for link in [e.get("data-qr") for e in phone.page.walk() if e.has("data-qr")]:
                phone.open(
                    link.partition("#")[2] if monkey.random.random() < 0.4 else phone.address
                )
            if not (shown := frozenset(features(phone))) <= seen:
                seen |= shown
                found.append((shown, dict(phone.storage.texts), phone.address))
    chosen = [
        (Phone().storage.texts, address) for address in ("/home/settings", "/data", "/data/room")
    ]
    phone = Phone(address="/skirmish/catalogues")
    for file in RATING.catalogue():
        phone.upload("catalogue-file", "file", "file", file)
    chosen.append((dict(phone.storage.texts), phone.address))
    town = phone.open("/scavenging").tap("A whole town").address
    [link] = [e.get("data-qr") for e in phone.open(f"{town}/show").page.walk() if e.has("data-qr")]
    chosen.append((phone.storage.texts, link.partition("#")[2]))
    while seen:
        shown, *state = max(found, key=lambda candidate: len(candidate[0] & seen))
        seen -= shown
        chosen.append(state)
    return chosen


@pytest.fixture(scope="session")
def states(tmp_path_factory, worker_id):
    """Explored by the first worker that needs them, and read by the others."""
    folder = tmp_path_factory.getbasetemp()
    with ((folder if worker_id == "master" else folder.parent) / "states.json").open("a+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not file.seek(0, 2):
            json.dump(explore(), file)
        file.seek(0)
        return json.load(file)


def each_state(player, states, unfolded=True):
    for texts, address in states:
        player.page.evaluate(LOAD, [texts, address])
        if unfolded:
            player.page.evaluate(OPEN_FOLDS)
        yield address[:80]


def test_the_states_cover_every_screen(states):
    shown = {view_at(address) for _, address in states}
    missed = {"/".join(parts) for parts, view in routing.SCREENS.items() if view not in shown}
    assert missed == NEVER_SHOWN


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_axe_finds_nothing_and_targets_are_large(player, states, scheme, width):
    player.page.set_viewport_size({"width": width, "height": 740})
    player.page.emulate_media(color_scheme=scheme)
    faults = {}
    for address in each_state(player, states):
        player.page.evaluate("document.documentElement.dataset.theme = 'auto'")
        if found := player.faults() + player.page.evaluate(SMALL_TARGETS)[:2]:
            faults[address] = found
    assert not faults, json.dumps(faults, indent=1)


@pytest.mark.parametrize("width", [360, 1280])
def test_the_next_step_is_in_view_and_no_word_breaks(player, states, width):
    page, faults = player.page, {}
    page.set_viewport_size({"width": width, "height": 740})
    for number, address in enumerate(each_state(player, states, unfolded=False)):
        # A name of 120 letters, or a notice above, may push anything down.
        plain = not any(page.locator(one).count() for one in ("#main > .notice", "text=WWWW"))
        found = page.evaluate(NEXT_STEP_HIDDEN) if plain else []
        page.evaluate(OPEN_FOLDS)
        if found := found + page.evaluate(BROKEN_WORDS):
            faults[f"{number} {address}"] = found
    assert not faults, json.dumps(faults, indent=1)


def test_nothing_scrolls_sideways_with_text_at_200_percent(player, states):
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert [
        address for address in each_state(player, states) if player.page.evaluate(OVERFLOW)
    ] == []


def test_reduced_motion_stills_the_dice(player):
    moving = "getComputedStyle(document.querySelector('.dice.large .die')).animationName"
    player.open("/skirmish").tap("Rummage", "#now")
    assert player.page.evaluate(moving) == "land"
    player.page.emulate_media(reduced_motion="reduce")
    assert player.page.evaluate(moving) == "none"
