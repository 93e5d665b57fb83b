"""Crews: their models, weapons, Stash and Quest, and bringing them in from list builders."""

from app.skirmish.crews import card as card
from app.skirmish.crews import catalogues as catalogues
from app.skirmish.crews import crews as crews
from app.skirmish.crews import importing as importing
from app.skirmish.crews import marks as marks
from app.skirmish.crews import models as models
from app.skirmish.crews import weapons as weapons
