"""Before and after a Game: set-up, the Story Phase, and the season that they add up to."""

from app.skirmish.season import book as book
from app.skirmish.season import games as games
from app.skirmish.season import record as record
from app.skirmish.season import setup as setup
from app.skirmish.season import story as story
from app.skirmish.season import story_actions as story_actions
from app.skirmish.season import words as words
