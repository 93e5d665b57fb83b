"""Plays both main jobs and a reload in the system's WebKit and Firefox, through Selenium.

Needs `WebKitWebDriver` (Debian: webkit2gtk-driver) with a display, and Firefox with `geckodriver`.
"""

import shutil
import sys
from collections.abc import Callable

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.chromium import UNHURRIED
from tools.places import DIST, ROOT
from tools.serve import Site, running

PICTURES = ROOT / "build/engines"


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise SystemExit(f"{names[0]} is not installed. See docs/browsers.md.")
    return found


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


ENGINES: dict[str, Callable[[], WebDriver]] = {"webkit": webkit, "firefox": firefox}


class Table:
    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver
        self.wait = WebDriverWait(driver, 90, poll_frequency=0.1)

    def until(self, selector: str) -> None:
        self.wait.until(lambda d: d.find_elements(By.CSS_SELECTOR, selector), f"no {selector}")

    def tap(self, text: str, within: str = "main") -> None:
        path = f"//{within}//*[self::a or self::button][starts-with(normalize-space(), '{text}')]"
        control = self.wait.until(lambda d: d.find_element(By.XPATH, path), f"no {text} to tap")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        self.driver.execute_script(UNHURRIED)
        control.click()

    def text(self, selector: str = "main") -> str:
        script = "return document.querySelector(arguments[0]).textContent"
        return " ".join(self.driver.execute_script(script, selector).split())

    def sees(self, text: str, selector: str = "main") -> None:
        self.wait.until(lambda _: text in self.text(selector), f"no “{text}” in {selector}")

    def reload(self) -> None:
        before = self.text()
        self.driver.refresh()
        self.until("html[data-ready]")
        if self.text() != before:
            raise SystemExit(f"A reload changed the screen from\n{before}\nto\n{self.text()}")


def play(table: Table, url: str, name: str) -> None:
    table.driver.get(url)
    table.until("html[data-ready]")
    table.driver.find_element(By.CSS_SELECTOR, "[href='#/skirmish']").click()
    table.tap("9")
    table.tap("10", "dialog")
    table.sees("Total 19")
    table.until("html[data-snapshot=kept]")
    table.reload()
    table.until("html[data-start=snapshot]")
    table.driver.save_screenshot(PICTURES / f"{name}-rummage.png")
    table.tap("Take 10 Caps")
    table.sees("Radiation Token")

    table.driver.get(f"{url}#/scavenging")
    table.tap("A quiet place")
    table.driver.find_element(By.ID, "real-dice").click()
    table.tap("Search")
    table.tap("20", "dialog")
    if table.driver.find_elements(By.CSS_SELECTOR, "dialog[open]"):
        table.tap("Roll the rest", "dialog")
    table.driver.find_element(By.ID, "real-dice").click()
    table.tap("Choose for us")
    table.sees("Copy haul")
    table.reload()
    table.until("html[data-start=snapshot]")
    table.driver.save_screenshot(PICTURES / f"{name}-search.png")


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    site = Site(DIST, "127.0.0.1", 0, "/pickings/")
    with running(site):
        for name in sys.argv[1:] or ENGINES:
            with ENGINES[name]() as driver:
                driver.set_window_size(500, 900)
                play(Table(driver), site.url, name)
                version = driver.capabilities["browserVersion"]
                print(f"{name} {version}: both games and two reloads from the snapshot passed.")


if __name__ == "__main__":
    main()
