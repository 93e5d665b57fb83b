"""The skirmish game's screens. Importing a module registers its screens and actions."""

from app.skirmish import crews as crews
from app.skirmish import doses as doses
from app.skirmish import game as game
from app.skirmish import logs as logs
from app.skirmish import phases as phases
from app.skirmish import rummage as rummage
from app.skirmish import season as season
