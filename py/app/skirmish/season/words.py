"""The words for set-up and the Story Phase."""

from app.log import words
from app.skirmish.crews.words import RESULTS, amounts, dealt, fate
from app.ui.widgets import plural, signed
from pickings.factions.chems import CHEMS
from pickings.factions.crews.book import Priced
from pickings.factions.crews.story_state import Deed, StoryStep
from pickings.factions.season import events
from pickings.factions.season.injuries import ROLLS

STEPS: dict[StoryStep, str] = {
    "result": "Result",
    "injuries": "Injuries",
    "actions": "Actions",
    "chems": "Chems",
    "done": "Report",
}
PRICED: dict[Priced, str] = {
    "recruit": "Recruit",
    "train": "Crew Training",
    "modify": "Modify Weapons",
    "recuperate": "Recuperate",
    "barter": "Barter",
    "scout": "Scout",
    "own": "Another action",
    "won": "Rewards for a win",
    "drew": "Rewards for a draw",
    "lost": "Rewards for a loss",
}


def deed(one: Deed) -> str:
    price = one.price
    raised = f"{price.figure.title()} +1" if price.figure else price.name
    healed = price.name or f"a lasting injury{price.figure and ' to '}{price.figure.title()}"
    said = {
        "recruit": f"Recruited {one.model}",
        "train": f"{one.model} trained: {raised}",
        "modify": f"{one.model}’s {one.weapon} modified: {price.name}",
        "recuperate": f"{one.model} recovered from {healed}"
        if price.name or price.figure
        else f"{one.model} recuperated",
    }.get(price.kind, price.name or PRICED[price.kind])
    rating = price.rating and f"Rating {signed(price.rating)}"
    terms = ", ".join(term for term in (dealt(price.change), rating) if term)
    return f"{said} ({terms})" if terms else said


def _rewarded(event: events.Rewarded) -> str:
    gained = event.rewards and f"gained {amounts(event.rewards)}"
    said = (RESULTS.get(event.result, "").lower(), gained)
    return f"{event.crew} {' and '.join(part for part in said if part)}."


def _rolled(event: events.InjuryRolled) -> str:
    again = ", re-rolled" if event.again else ""
    return f"{event.model}’s {ROLLS[event.roll]}{again}: {event.row or event.number}."


words(
    events.ChemTraded,
    lambda e: f"{e.crew} {'sold' if e.sold else 'bought'} {CHEMS[e.chem].name} for {e.caps} Caps.",
)
words(
    events.GameStarted,
    lambda e: f"The Game began: {plural(e.rounds, 'Round')}, {plural(e.tokens, 'Search Token')}.",
)
words(events.Rewarded, _rewarded)
words(events.InjuryRolled, _rolled)
words(events.FateSettled, lambda e: f"{fate(e.fate)}.")
words(events.DeedDone, lambda e: f"{e.crew}: {deed(e.deed)}.")
words(
    events.StoryFinished,
    lambda e: f"{e.crew} finished the Story Phase, discarding {plural(e.discarded, 'dose')}.",
)
