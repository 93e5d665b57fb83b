"""What stands in the way of a move, and whether the player may go ahead regardless."""

from dataclasses import dataclass

from pickings.errors import Refused
from pickings.factions.perks import perks_called


@dataclass(frozen=True)
class Bar:
    """Only a `firm` bar binds. The others are Context rules, which a player's book may not have."""

    reason: str
    rule: str = ""
    firm: bool = False


def insist(bar: Bar | None, anyway: bool = False) -> None:
    if bar and (bar.firm or not anyway):
        raise Refused(bar.reason, bar.rule)


def chem_use_bar(name: str, perks: tuple[str, ...]) -> Bar | None:
    for perk in perks_called(perks):
        if perk.no_chems:
            return Bar(f"{name} is a {perk.name} and cannot use chems.", perk.id)
    return None
