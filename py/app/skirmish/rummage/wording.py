"""The log's lines for a Rummage."""

from app.log import words
from app.ui.widgets import plural
from pickings.factions.chems import CHEMS
from pickings.factions.perks import PERKS
from pickings.factions.rummage import events


def _rerolled(e: events.Rerolled) -> str:
    how = f"with {e.spotter} as Spotter" if e.spotter else f"(Scouting Points spent: {e.points})"
    return f"{e.who} re-rolled {how}: total {e.total}."


words(events.DieSet, lambda e: f"{e.who} spent {CHEMS[e.chem].name} to set a die to {e.face}.")
words(events.Rummaged, lambda e: f"{e.who} Rummaged: total {e.total}.")
words(events.Rerolled, _rerolled)
words(
    events.CapsFound,
    lambda e: f"{e.who} found {plural(e.caps, 'Cap')} and {plural(e.parts, 'Part')}.",
)
words(events.RareRolled, lambda e: f"{e.who} rolled {CHEMS[e.chem].name} on the Rare Chem table.")
words(events.ChemFound, lambda e: f"{e.who} found a dose of {CHEMS[e.chem].name}.")
words(events.DoseDeclined, lambda e: f"{e.who} left a dose behind.")
words(
    events.PerkPaid,
    lambda e: f"{PERKS[e.perk].name} added {e.caps} to the Caps that {e.who} found.",
)
words(
    events.TokenSearched,
    lambda e: f"The Search Token {'becomes a Radiation Token' if e.radiation else 'is removed'}.",
)
