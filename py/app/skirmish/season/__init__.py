"""Before and after a Game: set-up and the Story Phase."""

from app.skirmish.season import games as games
from app.skirmish.season import setup as setup
from app.skirmish.season import story as story
