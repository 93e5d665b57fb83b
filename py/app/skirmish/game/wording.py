"""The log's lines for a Game."""

from app.log import words
from pickings.factions.chems import CHEMS
from pickings.factions.game import events
from pickings.factions.game.marks import MARKS
from pickings.factions.game.state import Kind
from pickings.factions.perks import PERKS

DEEDS: dict[events.Deed, str] = {
    "picked": "{} is Active.",
    "ended": "{}’s Turn ended.",
    "handed": "The Turn went to {}.",
    "passed": "{} passed.",
    "acted": "{} took an Action.",
    "engaged": "{} is Engaged.",
    "unengaged": "{} is Unengaged.",
    "incapacitated": "{} is Incapacitated.",
    "fled": "{} fled.",
    "restored": "{} is back in play.",
    "critical": "A Luck Hit triggers {}’s Critical Effect.",
    "confused": "{} took 1 Fatigue from Confusion.",
}
ROLLED: dict[Kind, str] = {
    "test": "tested",
    "melee": "made a Melee Attack with",
    "ranged": "made a Ranged Attack with",
    "confusion": "took a Confusion Test with",
    "incoming": "was attacked with",
}

words(events.RoundStarted, lambda e: f"Round {e.round} began. All Fatigue is cleared.")
words(events.GameEnded, lambda e: f"The Game ended in Round {e.round}.")
words(events.Did, lambda e: DEEDS[e.what].format(e.name))
words(events.Marked, lambda e: f"{e.model}: {MARKS[e.mark]} now {e.value}.")
words(events.DoseTaken, lambda e: f"{e.model} took {CHEMS[e.chem].name}: {CHEMS[e.chem].effect}.")
words(events.DoseEnded, lambda e: f"{CHEMS[e.chem].name} ended early for {e.model}.")
words(events.FatigueRecovered, lambda e: f"{e.model} recovered Fatigue from {CHEMS[e.chem].name}.")
words(events.TestRolled, lambda e: f"{e.model} {ROLLED[e.kind]} {e.pool}. Hits: {e.hits}.")
words(
    events.Damaged,
    lambda e: f"{e.target or 'The target'}: {e.damage} (Hits {e.hits}, Endurance {e.endurance}).",
)
words(
    events.Unconfused,
    lambda e: f"{e.model} passes the Confusion Test without rolling: {PERKS[e.perk].name} perk.",
)
