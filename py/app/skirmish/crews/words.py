"""The words for a crew's season, which its card, its log and its reports share."""

from collections.abc import Mapping

from app.log import words
from app.ui.widgets import plural, signed
from pickings.factions.chems import CHEMS
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.corrections import DoseAdded, StashCorrected
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.history import Fate, GameSummary, Meaning, Outcome, Result
from pickings.factions.crews.model import Career, Injury, Model, Upgrade
from pickings.factions.crews.stash import STASH_LABELS, Haul

RESULTS: dict[Result, str] = {"won": "Won", "drew": "Drew", "lost": "Lost"}
OUTCOMES: dict[Outcome, str] = {
    "unharmed": "Unharmed",
    "absent": "Absent",
    "injured": "Changed statistic",
    "captured": "Captured",
    "dead": "Dead",
    "serious": "Serious Injury",  # last: it leads on at once, even when arrow keys only pass it
}
_COUNTED = {"caps": "Cap", "parts": "Part", "scouting": "Scouting Point"}


def amount_of(name: str, count: int) -> str:
    return plural(count, _COUNTED[name]) if name in _COUNTED else f"{count:,} {STASH_LABELS[name]}"


def amounts(change: Mapping[str, int], sign: int = 1) -> str:
    """The gains, or with a sign of -1 the costs."""
    return ", ".join(amount_of(name, sign * n) for name, n in change.items() if sign * n > 0)


def dealt(change: Mapping[str, int]) -> str:
    costs, gains = amounts(change, -1), amounts(change)
    return ", ".join(filter(None, (costs and f"paid {costs}", gains and f"gained {gains}")))


def haul(found: Haul) -> str:
    doses = [CHEMS[chem].name + (f" × {n}" if n > 1 else "") for chem, n in found.doses.items()]
    things = amounts({"caps": found.caps, "parts": found.parts}), *doses
    return ", ".join(filter(None, things)) or "nothing"


def upgrade(one: Upgrade) -> str:
    return f"{one.figure.title()} +1" if one.figure else one.perk


def injury(one: Injury) -> str:
    name = one.name or ("Injury" if one.roll is None else f"Injury, rolled {one.roll}")
    return f"{name} ({one.figure.title()} {signed(one.change)})" if one.figure else name


def state(model: Model) -> str:
    said = {"": "", "absent": "Absent", "captured": "Captured"}[model.state]
    return f"{said}: {model.cause}" if said and model.cause else said


def absence(crew: Crew, model: Model) -> str:
    """Its state. With no cause in the player's words, the Game in which it fell."""
    falls = (past for past in crew.history[-1:] for one in past.fates if one.model == model.name)
    past = None if model.cause else next(falls, None)
    if past is None:
        return state(model)
    against = f"against {past.opponent}" if past.opponent else "in the last Game"
    return f"{state(model)}: Incapacitated {against}"


def effect(meaning: Meaning) -> str:
    if meaning.outcome == "injured":
        change = f"{meaning.figure.title()} {signed(meaning.change)}" if meaning.figure else "hurt"
        return change + (" and Absent for a Game" if meaning.absent else "")
    said = {"": "", "absent": "Absent for a Game", "serious": "a Serious Injury"}
    return said.get(meaning.outcome, meaning.outcome)


def meaning(one: Meaning) -> str:
    """A name that only repeats the effect, such as Dead, is said once."""
    return ", ".join({text.lower(): text for text in (one.name, effect(one)) if text}.values())


def fate(one: Fate) -> str:
    said = meaning(one.meaning)
    rolled = "" if one.roll is None else f"rolled {one.roll}"
    said = f"{said} ({rolled})" if said and rolled else said or rolled or "no result recorded"
    return f"{one.model}: {said}" if one.model else said


def career(one: Career) -> str:
    counts = (
        plural(one.games, "Game"),
        one.rummages and plural(one.rummages, "Rummage"),
        one.takedowns and plural(one.takedowns, "enemy downed", "enemies downed"),
        one.falls and plural(one.falls, "fall"),
    )
    return ", ".join(count for count in counts if count)


def record(crew: Crew) -> str:
    counts = [f"{crew.games(result)} {word.lower()}" for result, word in RESULTS.items()]
    return ", ".join(counts).replace("drew", "drawn")


def game_title(past: GameSummary) -> str:
    against = past.opponent and f"against {past.opponent}"
    return " ".join(filter(None, (RESULTS.get(past.result, "Played"), against)))


def game_lines(past: GameSummary) -> list[str]:
    played = f"{plural(past.rummages, 'Rummage')} in {plural(past.rounds, 'Round')}."
    sold = f" Sold chems for {plural(past.sold, 'Cap')}." if past.sold else ""
    found = f"{played} Found: {haul(past.found)}." if past.rounds else ""
    when = " · ".join(filter(None, (past.date, past.scenario)))
    return [line for line in (when, (found + sold).strip(), *map(fate, past.fates)) if line]


def explained(*abilities: Ability) -> list[Ability]:
    return list({ability.key: ability for ability in abilities if ability.text}.values())


words(StashCorrected, lambda e: f"{STASH_LABELS[e.what]} set to {e.value} by hand.")
words(DoseAdded, lambda e: f"A dose of {CHEMS[e.chem].name} added by hand.")
