"""Five years of weekly play on one device: does it fit, and does its backup restore on another?"""

from collections import Counter
from random import Random

from app.loop import App
from app.store.storage import CAPACITY, size
from tools.bench import report
from tools.memory import Memory
from tools.playing import Hand

WEEKS, MODELS, LOCATIONS_AN_EVENING = 260, 6, 3
WEEK = 7 * 86_400


def play(weeks: int) -> Hand:
    hand = Hand(Memory(), seed=5)
    crews = hand.crew("Rust Rats", MODELS), hand.crew("The Ninth Ward", MODELS)
    for _ in range(weeks):
        hand.now += WEEK
        hand.game(*crews)
        hand.evening(LOCATIONS_AN_EVENING)
        if hand.app.disk.trouble:
            raise SystemExit(f"Storage is {hand.app.disk.trouble}.")
    return hand


def restored(hand: Hand) -> tuple[int, App]:
    """The size of its backup, and a new device that has imported that."""
    [file] = hand.app.answer({"address": "/data", "action": "data.export"})["effects"]
    other = App(Memory(), Random(1), lambda: hand.now)
    other.answer({"address": "/data", "action": "data.read", "fields": {"text": [file["text"]]}})
    merge = {"address": "/data", "action": "data.import", "fields": {"mode": ["merge"]}}
    if other.answer(merge).get("say") != "Imported.":
        raise SystemExit("The backup does not restore.")
    return len(file["text"].encode()), other


def measure(weeks: int = WEEKS) -> None:
    hand = play(weeks)
    shelves: Counter[str] = Counter()
    for key, text in hand.storage.texts.items():
        shelves[key.partition(":")[0]] += size(key, text)
    backup, other = restored(hand)
    years = f"{weeks} Games and {weeks} evenings"
    report.ratio(f"{years}, characters stored", [shelves.total()], [CAPACITY], "", 0.8)
    report.ratio("The same, restored on a new device", [other.disk.used], [CAPACITY], "", 0.8)
    parts = ", ".join(f"{name} {used:,}" for name, used in shelves.most_common(6))
    print(f"\n{hand.taps.total():,} taps. Characters: {parts}. The backup is {backup:,} bytes.")
