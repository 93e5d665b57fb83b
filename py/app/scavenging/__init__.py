"""The scavenging game's screens. Importing a module registers its screens and actions."""

from app.scavenging import arranging as arranging
from app.scavenging import builder as builder
from app.scavenging import campaigns as campaigns
from app.scavenging import house as house
from app.scavenging import items as items
from app.scavenging import locations as locations
from app.scavenging import loot_tables as loot_tables
from app.scavenging import moves as moves
from app.scavenging import party as party
from app.scavenging import play as play
from app.scavenging import players as players
from app.scavenging import problems as problems
from app.scavenging import stash as stash
from app.scavenging import wording as wording
