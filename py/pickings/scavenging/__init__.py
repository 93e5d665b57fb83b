"""Scavenging: building locations, getting into them, searching them, and the loot."""

from pickings.scavenging.levels import location_level
from pickings.scavenging.odds import SearchOutcome, search_outcome
from pickings.scavenging.ranges import item_ranges

__all__ = ["SearchOutcome", "item_ranges", "location_level", "search_outcome"]
