"""The skirmish game: Rummage, chems, crews and the Games they play."""

from collections.abc import Sequence
from dataclasses import replace

from pickings.errors import Invalid
from pickings.factions.chems import Chem
from pickings.factions.crews.listing import Catalogue, Listing
from pickings.factions.rummage.finds import Find, rummage_options

__all__ = ["Chem", "Find", "read_catalogue", "read_crew", "rummage_options"]


def read_crew(data: bytes | str) -> Listing:
    """A crew from a New Recruit or BattleScribe roster, a spreadsheet's rows or a typed list."""
    from pickings.factions.rosters import crews

    listing = crews.read(data)
    if question := listing.unanswered:
        raise Invalid(
            f"Line {question.line} is ambiguous. Is it “{'” or “'.join(question.readings)}”? "
            "Put a comma after the name."
        )
    return replace(listing, name=listing.name or "Imported crew")


def read_catalogue(files: Sequence[bytes]) -> Catalogue:
    """A faction's models and weapon sets, from its catalogue and game system in any order."""
    from pickings.factions.rosters import catalogues

    return catalogues.read_all(files)
