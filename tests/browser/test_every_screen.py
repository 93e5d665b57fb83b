"""Every screen, in the states that random play reaches: accessible, narrow, and with large text."""

import json
from functools import cache

import pytest
from monkey import HOSTILE, NAMES, Monkey, view_at
from phone import Phone

from app import routing

LOAD = """([texts, address]) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(`pickings:${key}`, text);
  history.replaceState(null, "", `#${address}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
  for (const fold of document.querySelectorAll("details")) fold.open = true;
}"""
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


@cache
def states():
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
    chosen = [(Phone().storage.texts, address) for address in ("/home/settings", "/data")]
    while seen:
        shown, *state = max(found, key=lambda candidate: len(candidate[0] & seen))
        seen -= shown
        chosen.append(state)
    return chosen


def each_state(player):
    for texts, address in states():
        player.page.evaluate(LOAD, [texts, address])
        yield address[:80]


def test_the_states_cover_every_screen():
    shown = {view_at(address) for _, address in states()}
    missed = {"/".join(parts) for parts, view in routing.SCREENS.items() if view not in shown}
    assert missed == NEVER_SHOWN


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_axe_finds_nothing_and_targets_are_large(new_player, scheme, width):
    player = new_player(viewport={"width": width, "height": 740}, color_scheme=scheme).open()
    faults = {}
    for address in each_state(player):
        player.page.evaluate("document.documentElement.dataset.theme = 'auto'")
        if found := player.faults() + player.page.evaluate(SMALL_TARGETS)[:2]:
            faults[address] = found
    assert not faults, json.dumps(faults, indent=1)


def test_nothing_scrolls_sideways_with_text_at_200_percent(player):
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert [address for address in each_state(player) if player.page.evaluate(OVERFLOW)] == []


def test_reduced_motion_stills_the_dice(new_player):
    moving = "getComputedStyle(document.querySelector('.dice.large .die')).animationName"
    player = new_player().open("/skirmish").tap("Rummage", "#now")
    assert player.page.evaluate(moving) == "land"
    player.page.emulate_media(reduced_motion="reduce")
    assert player.page.evaluate(moving) == "none"
