"""A Game, from its first Round to its last."""

from app.skirmish.game import play as play
