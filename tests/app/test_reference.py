import re

import pytest

from app.rules import BOOKS
from tools.places import ROOT

IDS = [rule.id for book in BOOKS.values() for rule in book.rules]


def test_every_numbered_rule_is_there_once():
    numbered = {f"F{n}" for n in range(1, 24)} | {f"S{n}" for n in range(1, 40)}
    assert numbered <= set(IDS)
    assert len(IDS) == len(set(IDS))


def test_every_rule_that_the_code_cites_is_in_the_reference():
    sources = [path for path in (ROOT / "py").rglob("*") if path.suffix in (".py", ".html")]
    cited = {rule for path in sources for rule in re.findall(r'"([FS]\d+)"', path.read_text())}
    assert len(cited) > 40
    assert cited <= set(IDS)


def test_a_search_covers_both_games_and_shows_origins(phone):
    text = phone.open("/rules").fill("rule-search", q="JAM").text
    assert "Scavenging:" in text
    assert "Skirmish:" not in text
    assert "It is not official" in phone.open("/rules/S27").text
    assert "No rule mentions" in phone.open("/rules?q=xylophone").text


def test_a_working_links_to_its_rule(phone):
    phone.open("/scavenging").tap("A quiet place")
    workings = [e for e in phone.page.all("p") if e.get("class") == "working"]
    level = next(working for working in workings if working.text.startswith("Level"))
    assert "Rule S9" in phone.press(level.all("a")[0]).text


@pytest.mark.parametrize("typed", ["reroll", "rummaging", "lockpicking", "helping", "radx"])
def test_the_search_finds_words_as_people_type_them(phone, typed):
    assert phone.open(f"/rules?q={typed}").element("found").all("a")


@pytest.mark.parametrize("typed", ["lock", "lockpicking"])
def test_the_best_title_leads(phone, typed):
    assert phone.open(f"/rules?q={typed}").element("found").text.startswith("Picking a lock")
