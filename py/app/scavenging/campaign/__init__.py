"""A campaign: its party, house rules, categories and goods."""

from app.scavenging.campaign import campaigns as campaigns
from app.scavenging.campaign import house_rules as house_rules
from app.scavenging.campaign import items as items
from app.scavenging.campaign import log as log
from app.scavenging.campaign import loot_tables as loot_tables
from app.scavenging.campaign import party as party
from app.scavenging.campaign import setup as setup
from app.scavenging.campaign import stash as stash
from app.scavenging.campaign import wording as wording
