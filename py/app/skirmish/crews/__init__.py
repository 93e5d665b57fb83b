"""Crews: their models, Stash, doses and history."""

from app.skirmish.crews import crews as crews
from app.skirmish.crews import models as models
