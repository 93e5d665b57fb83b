"""The skirmish game's screens. Importing a module registers its screens and actions."""

from app.skirmish import cards as cards
from app.skirmish import crews as crews
from app.skirmish import games as games
from app.skirmish import models as models
from app.skirmish import pools as pools
from app.skirmish import reading as reading
from app.skirmish import rummaging as rummaging
from app.skirmish import story as story
from app.skirmish import turns as turns
from app.skirmish import wording as wording
