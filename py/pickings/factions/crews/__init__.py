"""Crews: their models, Stash, doses and history."""
