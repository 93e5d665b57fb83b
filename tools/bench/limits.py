"""Links and files past each limit, and how long the built page takes to refuse them."""

import json
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from dataclasses import dataclass

from playwright.sync_api import Page

from tools.bench import report

# From the link being opened, or the file chosen, until the page has changed.
GIVE = """([text, link]) => new Promise((done) => {
  const began = performance.now();
  new MutationObserver(() => done(performance.now() - began))
    .observe(document.getElementById("root"), { childList: true, subtree: true });
  if (link) location.hash = text;
  else {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "file.json"));
    const input = document.getElementById("import-form").elements.file;
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }
})"""


@dataclass(frozen=True)
class Case:
    name: str
    text: str
    cause: str
    link: bool = False


def _crew(**fields: object) -> str:
    record = {"kind": "crew", "data": {"id": "a", "name": "Horde", **fields}}
    file = {"format": "pickings", "version": 2, "records": [record]}
    return json.dumps(file, separators=(",", ":"))


def _link(name: str, text: str, cause: str, screen: str = "/data/add") -> Case:
    packed = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()
    return Case(f"A link {name}", f"{screen}/{packed}", cause, link=True)


def cases() -> Iterator[Case]:
    deep = '{"a":' * 10_000 + "1" + "}" * 10_000
    yield _link("of 200,000 empty models", _crew(models=[{}] * 200_000), "too large")
    yield _link("of 400,000 numbers", _crew(models=[0] * 400_000), "at most 20,000")
    yield _link("of 15,000 empty models", _crew(models=[{}] * 15_000), "models[0]")
    yield _link("that unpacks to 50 MB", " " * 50_000_000, "unpacks to more than")
    yield _link("nested 10,000 deep", deep, "nested more than")
    yield _link("for players, nested 10,000 deep", deep, "nested more than", "/scavenging/seen")
    yield Case("A file of 200,000 empty models", _crew(models=[{}] * 200_000), "at most 20,000")
    wrong = {f"chem {number}": "x" for number in range(19_000)}
    yield Case("A file of 19,000 wrong doses", _crew(doses=wrong), "whole number")
    yield Case("A file nested 10,000 deep", deep, "nested more than")


def give(page: Page, case: Case) -> float:
    page.evaluate("location.hash = '/data'")
    page.locator("#import-form").wait_for()
    return float(page.evaluate(GIVE, [case.text, case.link]))


def measure(page: Page) -> None:
    for case in cases():
        report.ratio(f"{case.name}, refused", [give(page, case) for _ in range(3)], [1000], "ms", 1)
