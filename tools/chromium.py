"""Finds a Chromium for Playwright to drive. Run as a command, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The headless shell first: it draws no windows of its own, and so starts a page sooner.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)

# A script taps faster than any hand, so its taps are dated late enough never to pass for a double.
UNHURRIED = """Object.defineProperty(PointerEvent.prototype, "timeStamp", {
  configurable: true, get: () => performance.now() + 1000,
})"""


def find(playwright: Playwright) -> str | None:
    installed = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES)]
    candidates = [*installed, playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=flags)


def apt_install(*packages: str) -> None:
    if not shutil.which("apt-get"):
        raise SystemExit(f"Please install {', '.join(packages)} and try again.")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    subprocess.run([*apt, "update", "-qq"], check=True)
    subprocess.run([*apt, "install", "-y", "-qq", *packages], check=True)


def main() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    download = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    if subprocess.run(download, check=False).returncode:
        apt_install("chromium-headless-shell")


if __name__ == "__main__":
    main()
