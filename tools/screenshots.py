"""Makes the manual's screenshots: seeded play on CPython, shown by the built site."""

from base64 import b64decode, b64encode
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from app.skirmish.records import CREW
from app.store.storage import PREFIX
from tools import chromium
from tools.memory import Memory
from tools.places import DIST, ROOT
from tools.playing import Hand
from tools.serve import Site, running

FOLDER = ROOT / "docs/screenshots"
PHONE, LAPTOP, HEIGHT = 360, 1280, 740
RIVALS = ("Captain Ledger", "Big Sorrow", "Whistler", "Pockets", "Aunt Vinegar", "Spanner")

STORE = """([prefix, texts]) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(prefix + key, text);
}"""
JOIN = """async (sources) => {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const width = images.reduce((sum, image) => sum + image.width + 16, -16);
  const canvas = Object.assign(document.createElement("canvas"), { width });
  canvas.height = images[0].height;
  const pen = Object.assign(canvas.getContext("2d"), { strokeStyle: "#8a7d69" });
  for (const image of images) {
    pen.drawImage(image, 0, 0);
    pen.strokeRect(0.5, 0.5, image.width - 1, image.height - 1);
    pen.translate(image.width + 16, 0);
  }
  return canvas.toDataURL("image/webp", 0.85).split(",")[1];
}"""


class Shot(NamedTuple):
    hand: Hand
    width: int = PHONE
    dark: bool = False


def _play(hand: Hand, *moves: str) -> Hand:
    for move in moves:
        button = next(button for button in hand.buttons() if button.move == move)
        hand.send(button.action, button.fields)
    return hand


def _rummage() -> Hand:
    hand = Hand(Memory(), 1)
    hand.open("/skirmish")
    hand.do("skirmish.rummage", first_face=9)
    hand.do("keypad.give", numbers=10)
    return hand


def _game(*moves: str) -> Hand:
    hand = Hand(Memory(), 2)
    first, second = hand.crew("The Culvert Saints", 6), hand.crew("The Tollmen", 6)
    rivals = hand.app.records.get(CREW, second)
    assert rivals
    models = (replace(one, name=name) for one, name in zip(rivals.models, RIVALS, strict=True))
    hand.put(CREW, replace(rivals, models=tuple(models)))
    hand.open("/skirmish/games")
    hand.do("skirmish.new_game", first=first, second=second)
    hand.do("skirmish.start")
    return _play(hand, *moves)


def _surprise() -> Hand:
    """A large one with a lock, late in an evening."""
    hand = Hand(Memory(), 7)
    hand.evening(3)
    while not ("Large ·" in hand.html and "Pick the lock" in hand.html):
        hand.open("/scavenging")
        hand.do("scavenging.surprise")
    return hand


def _rare_find() -> Hand:
    def searched(seed: int) -> Hand:
        hand = Hand(Memory(), seed)
        hand.open("/scavenging")
        hand.do("scavenging.surprise", quiet=1)
        _play(hand, "search")
        if any(button.move == "extra_roll" for button in hand.buttons()):
            hand.do("scavenging.extra_roll")
        return hand

    return next(hand for hand in map(searched, count()) if "Rare find" in hand.html)


def _picture(page: Page, url: str, shot: Shot) -> str:
    page.goto(f"{url}licences.txt")
    page.evaluate(STORE, [PREFIX, shot.hand.storage.texts])
    page.set_viewport_size({"width": shot.width, "height": HEIGHT})
    page.emulate_media(color_scheme="dark" if shot.dark else "light")
    page.goto(f"{url}#{shot.hand.address}")
    page.locator("html[data-ready] #tabs").wait_for(timeout=120_000)
    return f"data:image/png;base64,{b64encode(page.screenshot(animations='disabled')).decode()}"


def main() -> None:
    turn, surprise, rare = _game("pick"), _surprise(), Shot(_rare_find(), dark=True)
    sheets = {
        "overview": [Shot(_rummage()), Shot(turn, dark=True), Shot(surprise), rare],
        "league-night": [Shot(turn, LAPTOP), Shot(_game("pick", "ranged", "aim"), dark=True)],
        "evening": [Shot(surprise, LAPTOP), rare],
    }
    site = Site(DIST, "127.0.0.1", 0)
    with running(site), sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page, easel = browser.new_page(service_workers="block"), browser.new_page()
        for name, shots in sheets.items():
            joined = easel.evaluate(JOIN, [_picture(page, site.url, shot) for shot in shots])
            (FOLDER / f"{name}.webp").write_bytes(b64decode(joined))


if __name__ == "__main__":
    main()
