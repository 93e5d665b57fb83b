"""The skirmish game's screens."""
