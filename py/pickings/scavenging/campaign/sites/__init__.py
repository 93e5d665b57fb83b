"""Kinds of site (S40): what a location is, such as a pharmacy, and all that follows from that."""
