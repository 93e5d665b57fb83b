"""What a location is, as built and in play, and its figures."""
