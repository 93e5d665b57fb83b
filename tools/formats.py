"""Freezes a format before its release: `dictionary` first, and then `fixtures`.

Once a format is released, neither may be written again.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from app.store import stored
from app.store.storage import UNDO
from tools.bench import years
from tools.places import ROOT
from tools.playing import Hand

DICTIONARY = ROOT / "py/app/store/dictionary.txt"
DICTIONARY_SIZE = 12_000  # bytes. Every save of a record reads all of it.
WEEKS = 8

# What differs from one record to the next: ids, numbers and names.
_VARYING = re.compile(r'(?<=")[a-z0-9~.]{10,}(?=")|(?<=")[A-Z][^"]*|[0-9~]+[a-z0-9]*')


def dictionary() -> None:
    """The phrases that most records share, the most useful last, where deflate finds them best."""
    shelves = years.play(WEEKS).app.disk.shelves
    phrases: Counter[str] = Counter()
    for text in (text for name in shelves.keys() - {UNDO} for text in shelves[name].values()):
        phrases.update(set(_VARYING.split(stored.unpacked(text).partition("\n")[2])))
    kept = ""
    for phrase in sorted(phrases, key=lambda phrase: (-phrases[phrase], -len(phrase), phrase)):
        if phrase not in kept and len(kept) + len(phrase) <= DICTIONARY_SIZE:
            kept = phrase + kept
    DICTIONARY.write_text(kept, encoding="utf-8")


def _fixture(name: str) -> Path:
    return ROOT / f"tests/fixtures/{name}-v{stored.VERSION}.json"


def _left_in_mid_play(hand: Hand) -> None:
    hand.open("/tables/starter-armor")
    hand.do("tables.copy")
    hand.open("/scavenging")
    hand.do("scavenging.surprise", quiet=1)
    hand.do("scavenging.search")
    hand.game(hand.crew("Late Shift", 3), hand.crew("Dust Devils", 3), taps=40)


def fixtures() -> None:
    hand = years.play(2)
    _left_in_mid_play(hand)
    [file] = hand.app.answer({"address": "/data", "action": "data.export"})["effects"]
    _fixture("backup").write_text(file["text"], encoding="utf-8")
    texts = {key: text for key, text in hand.storage.texts.items() if not key.startswith(UNDO)}
    _fixture("storage").write_text(json.dumps(texts, ensure_ascii=False, indent=1), "utf-8")


if __name__ == "__main__":
    {"dictionary": dictionary, "fixtures": fixtures}[sys.argv[1]]()
