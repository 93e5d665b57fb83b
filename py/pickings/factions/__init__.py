"""The skirmish game: Rummage, chems, crews and the Games they play."""

from pickings.factions.chems import Chem
from pickings.factions.rummage.finds import Find, rummage_options

__all__ = ["Chem", "Find", "rummage_options"]
