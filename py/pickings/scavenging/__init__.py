"""Scavenging: building locations, getting into them, searching them, and the loot."""

from pickings.scavenging.location.levels import location_level
from pickings.scavenging.location.ranges import item_ranges
from pickings.scavenging.visiting.odds import SearchOutcome, search_outcome

__all__ = ["SearchOutcome", "item_ranges", "location_level", "search_outcome"]
