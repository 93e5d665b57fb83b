"""A Game, from its first Round to its last."""

from app.skirmish.game import cards as cards
from app.skirmish.game import play as play
from app.skirmish.game import pools as pools
from app.skirmish.game import turns as turns
from app.skirmish.game import wording as wording
