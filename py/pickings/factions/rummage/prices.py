"""What chems cost and fetch for a crew, whose perks may change both."""

from collections.abc import Iterable

from pickings.factions.chems import RARE_PRICE, Chem
from pickings.factions.crews.crew import Crew
from pickings.factions.perks import perks_called


def crew_perks(crew: Crew) -> tuple[str, ...]:
    """The perks that serve the whole crew, each once."""
    found = (
        perk.id
        for model in crew.models
        for perk in perks_called(model.perk_ids)
        if perk.for_crew and not (perk.needs_presence and model.state)
    )
    return tuple(dict.fromkeys(found))


def cost(chem: Chem, perks: Iterable[str]) -> int:
    """Of a Common Chem, in Caps or against a Rummage's total."""
    return chem.cost - sum(perk.discount for perk in perks_called(perks))


def sale_price(perks: Iterable[str]) -> int:
    """Of one Rare dose."""
    return RARE_PRICE * max((perk.sale_times for perk in perks_called(perks)), default=1)
