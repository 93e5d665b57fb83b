"""The Rummage, and the chems that it finds."""

from app.skirmish.rummage import chems as chems
from app.skirmish.rummage import quick as quick
from app.skirmish.rummage import steps as steps
from app.skirmish.rummage import wording as wording
