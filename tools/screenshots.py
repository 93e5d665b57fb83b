"""Makes the README's screenshots by playing the built site."""

from base64 import b64encode

from playwright.sync_api import Page, sync_playwright

from tools import chromium
from tools.bench.starts import opened
from tools.places import DIST, ROOT
from tools.serve import Site, running

FOLDER = ROOT / "docs/screenshots"
TO_THE_TOP = "(part) => scrollBy(0, part.getBoundingClientRect().top - 59)"
SHEET = """<body style="margin: 0; padding: 16px; display: flex; gap: 16px; width: max-content">
<style>img { width: 360px; border-radius: 14px; border: 1px solid #8a7d69 }</style>"""


def _tap(page: Page, *names: str) -> None:
    for name in names:
        scope = page.locator("dialog[open]" if page.locator("dialog[open]").count() else "#root")
        controls = scope.locator("a, button").filter(has_text=name, visible=True)
        controls.first.click()


def _picture(page: Page, scheme: str = "light") -> bytes:
    page.emulate_media(color_scheme="dark" if scheme == "dark" else "light")
    page.mouse.move(0, 0)
    return page.screenshot(animations="disabled")


def _skirmish(page: Page) -> list[bytes]:
    _tap(page, "Skirmish", "9", "10")
    choice = _picture(page)
    _tap(page, "Stimpak", "Change crew", "The Culvert Saints")
    page.locator("#tabs").get_by_text("Game").click()
    _tap(page, "Set up the Game", "Start the Game", "Marguerite Flint")
    page.locator("#now .mark.harm").click()
    return [choice, _picture(page, "dark")]


def _scavenging(page: Page) -> list[bytes]:
    _tap(page, "Scavenging", "Surprise me")
    page.locator(".card:has(.plan)").first.evaluate(TO_THE_TOP)
    place = _picture(page)
    page.locator("#tabs").get_by_text("Locations").click()
    _tap(page, "A quiet place")
    page.locator('[data-do^="scavenging.search?real_dice"]').click()
    _tap(page, "20")
    if page.locator("dialog[open]").count():
        _tap(page, "Roll the rest")
    _tap(page, "Choose for us")
    page.locator(".haul").first.evaluate(TO_THE_TOP)
    return [place, _picture(page, "dark")]


def main() -> None:
    site = Site(DIST, "127.0.0.1", 0)
    with running(site), sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        phone = browser.new_context(viewport={"width": 360, "height": 740})
        phone.add_init_script(chromium.UNHURRIED)
        pictures = [
            picture
            for game in (_skirmish, _scavenging)
            for picture in game(opened(phone, site.url))
        ]
        sheet = browser.new_page()
        images = (f'<img src="data:image/png;base64,{b64encode(p).decode()}">' for p in pictures)
        sheet.set_content(SHEET + "".join(images))
        sheet.locator("body").screenshot(path=FOLDER / "overview.png", omit_background=True)


if __name__ == "__main__":
    main()
